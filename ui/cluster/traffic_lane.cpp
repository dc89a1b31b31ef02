#include "ui/cluster/traffic_lane.h"

#include "ui/theme/painter.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>

namespace vitrine::ui {

int Curve::dotsFor(double bytesPerSecond) {
    return std::clamp(static_cast<int>(std::log10(std::max(bytesPerSecond, 1.0))) - 2, 1, 4);
}

QPointF Curve::at(double progress, double width) const {
    const double rest = 1 - progress;
    const double cube = progress * progress * progress;
    return {reach > 0 ? 4 * reach * rest * progress : width * ((1.5 * rest * progress) + cube),
            fromY + ((toY - fromY) * ((3 * rest * progress * progress) + cube))};
}

TrafficLane::TrafficLane(QWidget* page) : QWidget(page) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    clock_.start();
}

void TrafficLane::setCurves(std::vector<Curve> curves) {
    curves.resize(std::min(curves.size(), maxCurves));
    if (curves != curves_) {
        curves_ = std::move(curves);
        backdrop_ = {};
        update();
    }
}

void TrafficLane::setMoving(bool moving) {
    if (std::exchange(moving_, moving) != moving) {
        clock_.restart();
        update();
    }
}

bool TrafficLane::hasDots() const {
    return std::ranges::any_of(curves_, [](const Curve& curve) { return curve.dots > 0; });
}

void TrafficLane::drawBackdrop() {
    ground_ = colors().window;
    backdrop_ = QPixmap(size() * devicePixelRatio());
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(colors().window);
    Painter painter(&backdrop_);
    paintCurves(painter);
}

void TrafficLane::paintCurves(Painter& painter) const {

    for (const Curve& curve : curves_) {
        QPainterPath path(QPointF(0, curve.fromY));
        const bool bendsBack = curve.reach > 0;
        const double bend = bendsBack ? curve.reach * 4.0 / 3 : width() / 2.0;
        const QPen pen(faded(curve.color, curve.dimmed ? 0.13 : bendsBack ? 0.7 : 0.42), 1.3);
        path.cubicTo(bend, curve.fromY, bend, curve.toY, bendsBack ? 0 : width(), curve.toY);
        painter.strokePath(path, pen);
        if (bendsBack) {
            painter.arrow(curve.at(0.92, width()), QPointF(1, curve.toY), pen);
        }
    }
}

void TrafficLane::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    // The backdrop would be blurred in a picture that is enlarged or exported.
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.deviceTransform().m11() != devicePixelRatio()) {
        painter.fill(rect(), colors().window);
        paintCurves(painter);
    } else {
        if (backdrop_.size() != size() * devicePixelRatio() || ground_ != colors().window) {
            drawBackdrop();
        }
        painter.drawPixmap(0, 0, backdrop_);
    }
    constexpr std::array spacing{0.0, 0.5, 0.25, 0.75};
    seconds_ += moving_ ? static_cast<double>(clock_.restart()) / 1000 : 0;
    for (const Curve& curve : curves_) {
        const double trip = 1.4 + (std::abs(curve.toY - curve.fromY) / 160.0);
        // Unrelated phases, so that the dots do not march in step.
        const double phase = (seconds_ / trip) + (curve.fromY * 0.377) + (curve.toY * 0.618);
        for (size_t i = 0; i < static_cast<size_t>(curve.dots); ++i) {
            const double progress = std::fmod(phase + spacing.at(i), 1.0);
            const double opacity =
                std::min({1.0, progress * 10, (1 - progress) * 10}) * (curve.dimmed ? 0.25 : 1);
            painter.dot(curve.at(progress, width()), 2.8, faded(curve.color, opacity));
        }
    }
    painted_ = true;
    if (moving_ && hasDots() && !frames_.isActive()) {
        constexpr int frameMs = 33;
        frames_.start(frameMs, this);
    }
}

// Painting starts the frames, and a frame that was not painted stops them: the lane is then out of sight.
void TrafficLane::timerEvent(QTimerEvent* /*event*/) {
    if (!std::exchange(painted_, false) || !hasDots() || !moving_) {
        frames_.stop();
    }
    update();
}

} // namespace vitrine::ui
