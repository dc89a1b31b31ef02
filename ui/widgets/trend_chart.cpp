#include "ui/widgets/trend_chart.h"

#include <cmath>

namespace vitrine::ui {

Timestamp TrendChart::startFor(Timestamp oldest, Timestamp now) {
    constexpr Timestamp minute = 60'000;
    return now - (std::clamp<Timestamp>((now - oldest + minute - 1) / minute, 1, 5) * minute);
}

TrendChart::TrendChart(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMinimumHeight(68);
}

void TrendChart::present(Picture picture) {
    if (picture != picture_) {
        picture_ = std::move(picture);
        update();
    }
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.write == nullptr) {
        return;
    }
    Painter painter(this);
    int64_t top = LagScale({}, 0, 0, {}, picture_.limit).top();
    for (const Series& series : picture_.series) {
        top = LagScale(series.samples, picture_.from, picture_.to, {}, top).top();
    }
    const double gutter =
        std::max(textWidth(picture_.write(top), mono(10)), textWidth(picture_.write(top / 2), mono(10)));
    const QRectF area = QRectF(rect()).adjusted(std::max(gutter + 16, leastGutter_), 14, -12, -22);
    const LagScale frame({}, picture_.from, picture_.to, area, top);
    paintGrid(painter, frame, area);
    paintMoments(painter, frame, area);
    for (const Series& series : picture_.series) {
        const QPolygonF points = LagScale(series.samples, picture_.from, picture_.to, area, top).points();
        if (series.shape == Series::Shape::Bars) {
            for (const QPointF point : points) {
                painter.box(QRectF(QPointF(point.x() - 1.5, std::min(point.y(), area.bottom() - 2)),
                                   QPointF(point.x() + 1.5, area.bottom())),
                            1, series.color);
            }
        } else if (!points.isEmpty()) {
            series.shape == Series::Shape::Area ? painter.area(points, area.bottom(), series.color)
                                                : painter.curve(points, dashed(series.color, 1.5));
            painter.dot(points.last(), 3, series.color);
        }
    }
}

void TrendChart::paintMoments(Painter& painter, const LagScale& scale, const QRectF& area) const {
    const Moment* labelled = nullptr;
    for (const Moment& moment : picture_.moments) {
        if (const double x = std::round(scale.x(std::min(moment.time, picture_.to))) + 0.5;
            x >= area.left()) {
            painter.line({x, area.top()}, {x, area.bottom()},
                         dashed(moment.label.isEmpty() ? colors().faint : colors().accent));
            labelled = moment.label.isEmpty() ? labelled : &moment;
        }
    }
    if (labelled != nullptr) {
        const double wide = textWidth(labelled->label, sans(11));
        painter.text(QRectF(std::min(scale.x(labelled->time) - (wide / 2), width() - wide), 0, wide, 13),
                     labelled->label, sans(11), colors().accent);
    }
    if (picture_.limit > 0) {
        const double y = std::round(scale.y(picture_.limit)) + 0.5;
        painter.line({area.left(), y}, {area.right(), y}, dashed(colors().bad));
        painter.text(QRectF(area.left() + 4, y - 14, 100, 13), tr("alert"), sans(11), colors().bad);
    }
}

void TrendChart::paintGrid(Painter& painter, const LagScale& scale, const QRectF& area) const {
    const bool isEmpty =
        std::ranges::all_of(picture_.series, [](const Series& each) { return each.samples.empty(); });
    for (const int64_t figure : {int64_t{0}, scale.top() / 2, scale.top()}) {
        const double y = std::round(scale.y(figure));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1),
                         faded(colors().border, figure == 0 ? 1 : 0.45));
        if (figure == 0 || (!isEmpty && picture_.write(figure) != picture_.write(0))) {
            painter.text(QRectF(0, y - 8, area.left() - 8, 16), picture_.write(figure), mono(10),
                         colors().muted, Qt::AlignRight);
        }
    }
    const Timestamp span = picture_.to - picture_.from;
    const Timestamp step = area.width() < 380 ? span
                           : span <= 60'000   ? 15'000
                           : span <= 120'000  ? 30'000
                                              : 60'000;
    for (Timestamp age = 0; age <= span; age += std::max<Timestamp>(step, 1)) {
        const double x = scale.x(picture_.to - age);
        const Qt::Alignment side = age == 0 ? Qt::AlignRight : age == span ? Qt::AlignLeft : Qt::AlignHCenter;
        const QRectF label =
            QRectF(x - 70, area.bottom() + 5, 140, 16).intersected(area.adjusted(0, 0, 0, 22));
        const QString ago =
            step < 60'000 ? tr("%1 s ago").arg(age / 1000) : tr("%1 min ago").arg(age / 60'000);
        painter.text(label, age == 0 ? tr("now") : ago, sans(11), colors().muted, side);
    }
}

} // namespace vitrine::ui
