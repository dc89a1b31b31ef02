#include "ui/theme/painter.h"

#include <cmath>

namespace vitrine::ui {

void Shapes::box(const QRectF& rect, double radius, const QBrush& fill, const QPen& outline) {
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter_.setPen(outline);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void Shapes::dot(QPointF center, double radius, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawEllipse(center, radius, radius);
}

void Shapes::line(QPointF from, QPointF to, const QPen& pen) {
    painter_.setPen(pen);
    painter_.drawLine(from, to);
}

double Shapes::text(const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                    Qt::Alignment alignment) {
    if (text.isEmpty() || rect.width() <= 0) {
        return 0;
    }
    const QString shown =
        QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width(), Qt::TextSingleLine);
    painter_.setFont(font);
    painter_.setPen(color);
    QRectF taken;
    painter_.drawText(rect, (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                      shown, &taken);
    return taken.width();
}

void Shapes::name(const QRectF& rect, const QString& name, const QFont& font, const QColor& color) {
    text(rect, QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, rect.width()), font, color);
}

void Shapes::curve(const QPolygonF& points, const QPen& pen) {
    painter_.setPen(pen);
    painter_.drawPolyline(points);
}

void Shapes::arrow(QPointF from, QPointF to, const QPen& pen) {
    const QPointF along = (to - from) / std::max(QLineF(from, to).length(), 1.0);
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - (along * 7);
    line(from, neck, pen);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.color());
    painter_.drawPolygon(QPolygonF{to, neck + (across * 3.5), neck - (across * 3.5)});
}

void Shapes::cross(QPointF center, const QColor& color, const QColor& ground) {
    dot(center, 7, ground);
    line(center + QPointF(-3.5, -3.5), center + QPointF(3.5, 3.5), QPen(color, 2));
    line(center + QPointF(-3.5, 3.5), center + QPointF(3.5, -3.5), QPen(color, 2));
}

void Shapes::highlight(const QRectF& rect, double radius) {
    box(rect, radius, faded(colors().warning, 0.08), QPen(colors().warning, 2.5));
}

void Shapes::area(const QPolygonF& points, double baseline, const QColor& color) {
    if (points.size() < 2) {
        return;
    }
    QLinearGradient wash(0, points.boundingRect().top(), 0, baseline);
    wash.setColorAt(0, faded(color, 0.22));
    wash.setColorAt(1, faded(color, 0.02));
    QPolygonF closed = points;
    closed << QPointF(points.last().x(), baseline) << QPointF(points.first().x(), baseline);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(wash);
    painter_.drawPolygon(closed);
    painter_.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    painter_.drawPolyline(points);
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
