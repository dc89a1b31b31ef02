#include "ui/widgets/trend_chart.h"

#include "ui/model/format.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <cmath>

namespace vitrine::ui {
namespace {

using AxisTicks = std::vector<std::pair<QString, double>>;

/// Qt Charts clips to its plot area, which so has to leave room for the width of a line.
constexpr double strokeRoom = 2;

/// Each change makes the chart lay all its labels out again, so those that are right stay.
void setTicks(QCategoryAxis& axis, const AxisTicks& ticks) {
    AxisTicks before;
    for (const QString& label : axis.categoriesLabels()) {
        before.emplace_back(label, axis.endValue(label));
    }
    if (before == ticks) {
        return;
    }
    for (const auto& [label, value] : before) {
        axis.remove(label);
    }
    axis.setStartValue(-1e18);
    for (const auto& [label, value] : ticks) {
        axis.append(label, value);
    }
}

/// With one more on each side, so that a line runs to the edge.
std::span<const cluster::LagSample> samplesIn(std::span<const cluster::LagSample> all, TimeSpan span) {
    const auto first = std::ranges::lower_bound(all, span.from, {}, &cluster::LagSample::time);
    const auto last = std::ranges::upper_bound(all, span.to, {}, &cluster::LagSample::time);
    return {first == all.begin() ? first : first - 1, last == all.end() ? last : last + 1};
}

} // namespace

Timestamp TrendChart::startFor(Timestamp oldest, Timestamp now) {
    constexpr Timestamp minute = 60'000;
    return now - (std::clamp<Timestamp>((now - oldest + minute - 1) / minute, 1, 5) * minute);
}

TrendChart::TrendChart(const QString& name, const QString& accessibleName)
    : times_(new QCategoryAxis), figures_(new QCategoryAxis),
      showAll_(smallButton("showAll", tr("Show all"), Look::Quiet)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMinimumHeight(76);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFrameShape(NoFrame);
    setStyleSheet("QGraphicsView { background: transparent; }");
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);

    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(times_, Qt::AlignBottom);
    chart()->addAxis(figures_, Qt::AlignLeft);
    for (QCategoryAxis* axis : {times_, figures_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        axis->setGridLineVisible(false);
        axis->setTruncateLabels(false);
    }
    times_->setLabelsFont(sans(11));
    figures_->setLabelsFont(mono(10));
    QLegend* legend = chart()->legend();
    legend->detachFromChart();
    legend->layout()->setContentsMargins(0, 0, 0, 0);
    legend->setFont(sans(11));
    legend->setMarkerShape(QLegend::MarkerShapeFromSeries);

    showAll_->setParent(this);
    showAll_->hide();
    connect(showAll_, &QPushButton::clicked, this, [this] { setZoom({}); });
}

void TrendChart::present(Picture picture) {
    if (picture != picture_ || styled_.empty() || styled_.front() != colors().muted) {
        picture_ = std::move(picture);
        redraw();
    }
}

void TrendChart::setZoom(const TimeZoom& zoom) {
    if (std::exchange(zoom_, zoom) != zoom) {
        redraw();
        Q_EMIT zoomed(zoom);
    }
}

void TrendChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    redraw();
}

TrendChart::Plot TrendChart::addPlot(Series::Shape shape) {
    const auto add = [this](auto* series) {
        chart()->addSeries(series);
        series->attachAxis(times_);
        series->attachAxis(figures_);
        return series;
    };
    Plot plot;
    if (shape == Series::Shape::Bars) {
        plot.fill = add(new QAreaSeries(new QLineSeries(this)));
        plot.fill->setPen(Qt::NoPen);
        chart()->legend()->markers(plot.fill).front()->setShape(QLegend::MarkerShapeCircle);
    } else {
        plot.stroke = add(new QLineSeries);
    }
    return plot;
}

void TrendChart::redraw() {
    if (picture_.write == nullptr) {
        return;
    }
    while (plots_.size() < picture_.series.size()) {
        plots_.push_back(addPlot(picture_.series[plots_.size()].shape));
    }
    restyle();
    layOutAxes();
    for (size_t index = 0; index < picture_.series.size(); ++index) {
        feed(plots_[index], picture_.series[index]);
    }
    showAll_->setVisible(zoom_ != TimeZoom());
    showAll_->setGeometry(QRect({width() - showAll_->sizeHint().width() - 4, -2}, showAll_->sizeHint()));
    pointAt(pointer_);
}

void TrendChart::restyle() {
    std::vector wanted{colors().muted};
    std::ranges::transform(picture_.series, std::back_inserter(wanted), &Series::color);
    if (std::exchange(styled_, wanted) == wanted) {
        return;
    }
    times_->setLabelsColor(colors().muted);
    figures_->setLabelsColor(colors().muted);
    chart()->legend()->setLabelColor(colors().muted);
    for (size_t index = 0; index < picture_.series.size(); ++index) {
        const Series& series = picture_.series[index];
        const auto [fill, stroke] = plots_[index];
        if (stroke != nullptr) {
            // Each segment is drawn alone, so round caps would be slow.
            stroke->setPen(series.shape == Series::Shape::Dashes ? dashed(series.color, 1.5)
                                                                 : QPen(series.color, 1.5));
        } else {
            fill->setColor(series.color);
            chart()->legend()->markers(fill).front()->setPen(QPen(series.color));
        }
    }
}

// Across, a point lies at its distance in milliseconds from the right edge, so the labels mostly stand still.
void TrendChart::layOutAxes() {
    const TimeSpan span = shown();
    top_ = LagScale({}, 0, 0, {}, picture_.limit).top();
    bool isEmpty = true;
    for (const Series& series : picture_.series) {
        top_ = LagScale(samplesIn(series.samples, span), span.from, span.to, {}, top_).top();
        isEmpty &= series.samples.empty();
    }
    AxisTicks figures;
    double gutter = 0;
    for (const int64_t figure : {int64_t{0}, top_ / 2, top_}) {
        const QString label = picture_.write(figure);
        gutter = std::max(gutter, textWidth(label, mono(10)));
        const bool hasRoom = figure == top_ || height() >= 90;
        if (figures.empty() || (!isEmpty && hasRoom && label != figures.back().first)) {
            figures.emplace_back(label, figure);
        }
    }
    area_ =
        QRectF(rect()).adjusted(std::max({gutter + 16, leastGutter_, 36.0}), bandHeight + 2.5, -12, -22.5);
    if (area_.isEmpty()) {
        return;
    }
    if (const QRectF plotArea = area_.adjusted(0, -strokeRoom, 0, strokeRoom);
        plotArea != chart()->plotArea()) {
        chart()->setPlotArea(plotArea);
        // That moves only the series, and would leave the axes' labels where they were.
        chart()->layout()->invalidate();
    }
    chart()->legend()->setGeometry(QRectF(area_.left() - 2, -2, area_.width() + 16, bandHeight + 4));
    const double room = static_cast<double>(top_) * strokeRoom / area_.height();
    figures_->setRange(-room, static_cast<double>(top_) + room);
    setTicks(*figures_, figures);

    constexpr auto steps = std::to_array<Timestamp>({1, 2, 5, 10, 15, 30, 60, 120, 300});
    const Timestamp step =
        1000 * *std::ranges::find_if(steps, [&](Timestamp each) {
            return each == steps.back() || area_.width() * 1000 * static_cast<double>(each) >=
                                               90.0 * static_cast<double>(span.length());
        });
    const bool isPast = span.to < picture_.span.to;
    AxisTicks times;
    for (Timestamp age = isPast ? span.to % step : 0; age <= span.length(); age += step) {
        const QString ago =
            step < 60'000 ? tr("%1 s ago").arg(age / 1000) : tr("%1 min ago").arg(age / 60'000);
        const QString label = isPast ? Format::clock(span.to - age) : age == 0 ? tr("now") : ago;
        if (frame().x(span.to - age) + (textWidth(label, sans(11)) / 2) <= width() || !isPast) {
            times.emplace(times.begin(), label, -age);
        }
    }
    times_->setRange(static_cast<double>(-span.length()), 0);
    setTicks(*times_, times);
}

void TrendChart::feed(const Plot& plot, const Series& series) const {
    const TimeSpan span = shown();
    QList<QPointF> points;
    for (const cluster::LagSample& sample : samplesIn(series.samples, span)) {
        const QPointF point(static_cast<double>(sample.time - span.to), static_cast<double>(sample.lag));
        if (series.shape == Series::Shape::Bars) {
            // The outline of a bar that is three pixels wide and at least two tall, from below the plot.
            const double half = 1.5 * static_cast<double>(span.length()) / area_.width();
            const double tall = std::max(point.y(), -figures_->min());
            points << QPointF(point.x() - half, figures_->min()) << QPointF(point.x() - half, tall)
                   << QPointF(point.x() + half, tall) << QPointF(point.x() + half, figures_->min());
        } else if (points.size() > 1 && points.last().y() == point.y() &&
                   points[points.size() - 2].y() == point.y()) {
            points.last() = point;
        } else {
            points << point;
        }
    }
    if (plot.fill != nullptr) {
        plot.fill->setName(series.name);
        plot.fill->upperSeries()->replace(points);
    } else {
        plot.stroke->setName(series.name);
        plot.stroke->replace(points);
    }
}

// An axis's own grid would also rule the edges of the plot area, just beside these lines.
void TrendChart::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    for (const int64_t figure : {int64_t{0}, top_ / 2, top_}) {
        painter->fillRect(QRectF(area_.left(), std::floor(frame().y(figure)), area_.width(), 1),
                          faded(colors().border, figure == 0 ? 1 : 0.45));
    }
    // As an area series, the wash under a line would cost as much again as the line.
    painter->save();
    painter->setClipRect(area_);
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(Qt::NoPen);
    for (size_t index = 0; index < plots_.size(); ++index) {
        const Series& series = picture_.series[index];
        if (series.shape != Series::Shape::Area || plots_[index].stroke->count() < 2) {
            continue;
        }
        const QPolygonF points = plots_[index].stroke->points();
        QPolygonF outline = points;
        outline << QPointF(points.last().x(), 0) << QPointF(points.first().x(), 0);
        outline = QTransform(area_.width() / static_cast<double>(shown().length()), 0, 0,
                             -area_.height() / static_cast<double>(top_), area_.right(), area_.bottom())
                      .map(outline);
        QLinearGradient wash(0, outline.boundingRect().top(), 0, area_.bottom());
        wash.setStops({{0, faded(series.color, 0.22)}, {1, faded(series.color, 0.02)}});
        painter->setBrush(wash);
        painter->drawPolygon(outline);
    }
    painter->restore();
}

void TrendChart::paintEvent(QPaintEvent* event) {
    QChartView::paintEvent(event);
    if (picture_.write == nullptr) {
        return;
    }
    Painter painter(viewport());
    paintMoments(painter);
    for (const Series& series : picture_.series) {
        if (series.shape != Series::Shape::Bars && !series.samples.empty() &&
            series.samples.back().time >= shown().from && series.samples.back().time <= shown().to) {
            painter.dot({frame().x(series.samples.back().time), frame().y(series.samples.back().lag)}, 3,
                        series.color);
        }
    }
    paintPointer(painter);
}

void TrendChart::paintMoments(Painter& painter) const {
    const LagScale scale = frame();
    const Moment* labelled = nullptr;
    for (const Moment& moment : picture_.moments) {
        if (const double x = std::round(scale.x(std::min(moment.time, picture_.span.to))) + 0.5;
            x >= area_.left() && x <= area_.right() + 1) {
            painter.line({x, area_.top()}, {x, area_.bottom()},
                         dashed(moment.label.isEmpty() ? colors().faint : colors().accent));
            labelled = moment.label.isEmpty() ? labelled : &moment;
        }
    }
    if (labelled != nullptr) {
        const double wide = textWidth(labelled->label, sans(11));
        const double x = scale.x(labelled->time);
        painter.text(QRectF(x - wide - 4 < area_.left() ? x + 5 : x - wide - 4, area_.top() + 2, wide, 13),
                     labelled->label, sans(11), colors().accent);
    }
    if (picture_.limit > 0) {
        const double y = std::round(scale.y(picture_.limit) - 0.5) + 0.5;
        painter.line({area_.left(), y}, {area_.right(), y}, dashed(colors().bad));
        painter.text(QRectF(area_.left() + 4, y - 14 < area_.top() ? y + 2 : y - 14, 100, 13), tr("alert"),
                     sans(11), colors().bad);
    }
}

} // namespace vitrine::ui
