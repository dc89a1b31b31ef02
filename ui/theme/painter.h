#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

namespace vitrine::ui {

/// The few shapes that the window is made of, drawn with somebody else's painter, such as a delegate's.
class Shapes {
public:
    explicit Shapes(QPainter& painter) : painter_(painter) {}

    void fill(const QRectF& rect, const QBrush& brush) { painter_.fillRect(rect, brush); }

    /// A rounded rectangle whose outline stays inside `rect`.
    void box(const QRectF& rect, double radius, const QBrush& fill, const QPen& outline = Qt::NoPen);
    void dot(QPointF center, double radius, const QColor& color);
    void line(QPointF from, QPointF to, const QPen& pen);
    /// One line of plain text, centred vertically and elided to fit. Returns the width that it took.
    double text(const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                Qt::Alignment alignment = Qt::AlignLeft);
    /// The same, but it keeps both ends, since names often differ only at their end.
    void name(const QRectF& rect, const QString& name, const QFont& font, const QColor& color);
    void curve(const QPolygonF& points, const QPen& pen);
    /// A line with a head at `to`.
    void arrow(QPointF from, QPointF to, const QPen& pen);
    /// The mark of a cut link, on a disc of `ground`.
    void cross(QPointF center, const QColor& color, const QColor& ground);
    /// Outlines what the selected event touched.
    void highlight(const QRectF& rect, double radius);
    /// A curve through `points`, with a fading wash between it and `baseline`.
    void area(const QPolygonF& points, double baseline, const QColor& color);

private:
    QPainter& painter_;
};

/// An antialiased painter that knows those shapes.
class Painter : public QPainter, public Shapes {
public:
    explicit Painter(QPaintDevice* device) : QPainter(device), Shapes(*static_cast<QPainter*>(this)) {
        setRenderHint(Antialiasing);
    }
};

double textWidth(const QString& text, const QFont& font);
QPen dashed(const QColor& color, double width = 1);

} // namespace vitrine::ui
