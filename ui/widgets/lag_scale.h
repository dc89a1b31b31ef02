#pragma once

#include "core/observe/view/view.h"

#include <QPolygonF>
#include <QRectF>

#include <span>

namespace vitrine::ui {

/// Places lag samples in a rectangle: time across, from 0 to a round number upward.
class LagScale {
public:
    /// Shows the samples from `from` to `to`. Its top is at least `least`, so that small noise looks small.
    LagScale(std::span<const cluster::LagSample> samples, Timestamp from, Timestamp to, QRectF area,
             int64_t least = 0);

    /// A round number at or above every sample shown. Half of it is whole too.
    int64_t top() const { return top_; }
    double x(Timestamp time) const;
    double y(int64_t lag) const;
    QPolygonF points() const;

private:
    std::span<const cluster::LagSample> samples_;
    Timestamp from_;
    Timestamp to_;
    QRectF area_;
    int64_t top_;
};

} // namespace vitrine::ui
