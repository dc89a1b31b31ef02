#include "ui/theme/painter.h"

#include <cmath>

namespace vitrine::ui {

Painter::Painter(QPaintDevice* device) : QPainter(device) {
    setRenderHint(Antialiasing);
}

void Painter::box(const QRectF& rect, double radius, const QBrush& fill, const QPen& outline) {
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    setPen(outline);
    setBrush(fill);
    drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void Painter::dot(QPointF center, double radius, const QColor& color) {
    setPen(Qt::NoPen);
    setBrush(color);
    drawEllipse(center, radius, radius);
}

void Painter::line(QPointF from, QPointF to, const QPen& pen) {
    setPen(pen);
    drawLine(from, to);
}

double Painter::text(const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                     Qt::Alignment alignment) {
    if (text.isEmpty() || rect.width() <= 0) {
        return 0;
    }
    const QString shown =
        QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width(), Qt::TextSingleLine);
    setFont(font);
    setPen(color);
    QRectF taken;
    drawText(rect, (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine | Qt::TextDontClip, shown,
             &taken);
    return taken.width();
}

void Painter::name(const QRectF& rect, const QString& name, const QFont& font, const QColor& color) {
    text(rect, QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, rect.width()), font, color);
}

void Painter::curve(const QPolygonF& points, const QPen& pen) {
    setPen(pen);
    drawPolyline(points);
}

void Painter::arrow(QPointF from, QPointF to, const QPen& pen) {
    const QPointF along = (to - from) / std::max(QLineF(from, to).length(), 1.0);
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - (along * 7);
    line(from, neck, pen);
    setPen(Qt::NoPen);
    setBrush(pen.color());
    drawPolygon(QPolygonF{to, neck + (across * 3.5), neck - (across * 3.5)});
}

void Painter::cross(QPointF center, const QColor& color, const QColor& ground) {
    dot(center, 7, ground);
    line(center + QPointF(-3.5, -3.5), center + QPointF(3.5, 3.5), QPen(color, 2));
    line(center + QPointF(-3.5, 3.5), center + QPointF(3.5, -3.5), QPen(color, 2));
}

void Painter::highlight(const QRectF& rect, double radius) {
    box(rect, radius, faded(colors().warning, 0.08), QPen(colors().warning, 2.5));
}

void Painter::area(const QPolygonF& points, double baseline, const QColor& color) {
    if (points.size() < 2) {
        return;
    }
    QLinearGradient wash(0, points.boundingRect().top(), 0, baseline);
    wash.setColorAt(0, faded(color, 0.22));
    wash.setColorAt(1, faded(color, 0.02));
    QPolygonF closed = points;
    closed << QPointF(points.last().x(), baseline) << QPointF(points.first().x(), baseline);
    setPen(Qt::NoPen);
    setBrush(wash);
    drawPolygon(closed);
    setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    drawPolyline(points);
}

double textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

QPen dashed(const QColor& color, double width) {
    QPen pen(color, width, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({4 / width, 3 / width});
    return pen;
}

} // namespace vitrine::ui
