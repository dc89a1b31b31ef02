// The read-out and the zoom of `TrendChart`.

#include "ui/model/format.h"
#include "ui/widgets/trend_chart.h"

#include <QMouseEvent>
#include <QPushButton>
#include <cmath>

namespace vitrine::ui {
namespace {

/// In pixels. A shorter drag is a click.
constexpr double shortestDrag = 6;
/// How far from the pointer a sample still counts as pointed at.
constexpr double pointerReach = 8;

} // namespace

Timestamp TrendChart::timeAt(double x) const {
    const double share = std::clamp((x - area_.left()) / area_.width(), 0.0, 1.0);
    return shown().from + std::llround(share * static_cast<double>(shown().length()));
}

void TrendChart::zoomBy(double factor, Timestamp around) {
    const auto moved = [&](Timestamp time) {
        return around + std::llround(static_cast<double>(time - around) * factor);
    };
    setZoom({{moved(shown().from), moved(shown().to)}, picture_.span});
}

void TrendChart::pointAt(std::optional<double> x) {
    pointer_ =
        x && !area_.isEmpty() ? std::optional(std::clamp(*x, area_.left(), area_.right())) : std::nullopt;
    setAccessibleDescription(readOut());
    // The read-out takes the legend's place.
    chart()->legend()->setVisible(!pointer_);
    viewport()->update();
}

void TrendChart::mousePressEvent(QMouseEvent* event) {
    pointAt(event->position().x());
    dragStart_ = event->button() == Qt::LeftButton ? pointer_ : std::nullopt;
}

void TrendChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    pointAt(dragStart_ || x >= area_.left() - pointerReach ? std::optional(x) : std::nullopt);
}

void TrendChart::mouseReleaseEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (const auto start = std::exchange(dragStart_, {}); start && std::abs(x - *start) >= shortestDrag) {
        setZoom({{timeAt(std::min(*start, x)), timeAt(std::max(*start, x))}, picture_.span});
    }
    pointAt(x);
}

void TrendChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setZoom({});
}

// The wheel alone scrolls the page, most of which is charts.
void TrendChart::wheelEvent(QWheelEvent* event) {
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier) && !area_.isEmpty());
    if (event->isAccepted()) {
        zoomBy(std::pow(0.5, event->angleDelta().y() / 240.0), timeAt(event->position().x()));
    }
}

void TrendChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        pointAt(pointer_ ? *pointer_ + (key == Qt::Key_Left ? -4 : 4) : area_.right());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 2 : 0.5, pointer_ ? timeAt(*pointer_) : shown().to);
    } else if (key == Qt::Key_0) {
        setZoom({});
    } else {
        event->ignore();
    }
}

void TrendChart::leaveEvent(QEvent* /*event*/) {
    pointAt({});
}

void TrendChart::focusOutEvent(QFocusEvent* event) {
    QChartView::focusOutEvent(event);
    pointAt({});
}

std::vector<const cluster::LagSample*> TrendChart::pointedSamples() const {
    const LagScale scale = frame();
    const double x = pointer_.value_or(0);
    const auto distance = [&](const cluster::LagSample& each) { return std::abs(scale.x(each.time) - x); };
    // Zoomed in, samples that are a second apart lie further from each other.
    const double reach = std::max(pointerReach, scale.x(1000) - scale.x(0));
    std::vector<const cluster::LagSample*> pointed;
    for (const Series& series : picture_.series) {
        const auto nearest = std::ranges::min_element(series.samples, {}, distance);
        pointed.push_back(nearest != series.samples.end() && distance(*nearest) <= reach ? &*nearest
                                                                                         : nullptr);
    }
    return pointed;
}

QString TrendChart::readOut() const {
    if (!pointer_) {
        return {};
    }
    QStringList parts{Format::clock(timeAt(*pointer_))};
    for (size_t index = 0; const cluster::LagSample* sample : pointedSamples()) {
        if (const Series& series = picture_.series[index++]; sample != nullptr) {
            parts.front() = Format::clock(sample->time);
            parts << series.name + ' ' + picture_.write(sample->lag);
        }
    }
    return Format::dotted(parts);
}

void TrendChart::paintPointer(Painter& painter) const {
    if (hasFocus()) {
        painter.box(rect(), 6, Qt::NoBrush, QPen(colors().accent, 1));
    }
    if (!pointer_) {
        return;
    }
    const double x = std::round(*pointer_) + 0.5;
    if (dragStart_) {
        painter.fillRect(QRectF(QPointF(*dragStart_, area_.top()), QPointF(x, area_.bottom())).normalized(),
                         faded(colors().accent, 0.18));
    }
    painter.line({x, bandHeight}, {x, area_.bottom()}, QPen(colors().muted, 1));
    for (size_t index = 0; const cluster::LagSample* sample : pointedSamples()) {
        const QColor color = picture_.series[index++].color;
        if (sample != nullptr && sample->time >= shown().from && sample->time <= shown().to) {
            const QPointF point(frame().x(sample->time), frame().y(sample->lag));
            painter.dot(point, 5, colors().panel);
            painter.dot(point, 3.5, color);
        }
    }
    const QString text = accessibleDescription();
    const double room = showAll_->isVisible() ? showAll_->x() : width();
    const double wide = std::min(textWidth(text, sans(11, QFont::Medium)) + 16, room);
    const QRectF pill(std::clamp(x - (wide / 2), 0.0, room - wide), 0, wide, bandHeight);
    painter.box(pill, 6, colors().raised, QPen(colors().border, 1));
    painter.text(pill, text, sans(11, QFont::Medium), colors().text, Qt::AlignHCenter);
}

} // namespace vitrine::ui
