#include "ui/widgets/lag_scale.h"

#include <algorithm>

namespace vitrine::ui {
namespace {

int64_t roundTopFor(std::span<const cluster::LagSample> samples, int64_t least) {
    const int64_t highest =
        samples.empty() ? least
                        : std::max(least, std::ranges::max(samples, {}, &cluster::LagSample::lag).lag);
    for (int64_t power = 1; power <= INT64_MAX / 100; power *= 10) {
        for (const int64_t step : {10, 20, 30, 40, 60, 80}) {
            if (step * power >= highest) {
                return step * power;
            }
        }
    }
    return highest;
}

} // namespace

LagScale::LagScale(std::span<const cluster::LagSample> samples, Timestamp from, Timestamp to, QRectF area,
                   int64_t least)
    : samples_(std::ranges::lower_bound(samples, from, {}, &cluster::LagSample::time), samples.end()),
      from_(from), to_(std::max(to, from + 1)), area_(area), top_(roundTopFor(samples_, least)) {}

double LagScale::x(Timestamp time) const {
    return area_.left() +
           (area_.width() * static_cast<double>(time - from_) / static_cast<double>(to_ - from_));
}

double LagScale::y(int64_t lag) const {
    return area_.bottom() -
           (area_.height() * static_cast<double>(std::max<int64_t>(lag, 0)) / static_cast<double>(top_));
}

QPolygonF LagScale::points() const {
    QPolygonF points;
    for (const cluster::LagSample& sample : samples_) {
        points << QPointF(x(sample.time), y(sample.lag));
    }
    return points;
}

} // namespace vitrine::ui
