#include "ui/partitions/offset_axis.h"

#include <algorithm>

namespace vitrine::ui {
namespace {

int64_t roundStepAbove(double least) {
    int64_t power = 1;
    for (; power < INT64_MAX / 100; power *= 10) {
        for (const int64_t factor : {1, 2, 5}) {
            if (static_cast<double>(factor * power) >= least) {
                return factor * power;
            }
        }
    }
    return power;
}

} // namespace

OffsetAxis::OffsetAxis(Offset start, Offset end, double left, double right)
    : start_(start), end_(std::max(start, end)), tailStart_(start), left_(left), tailLeft_(left) {
    const double width = std::max(right - left, 4 * minCell);
    const auto records = static_cast<double>(end_ - start_);
    if (records * minCell <= width) {
        cell_ = std::min(maxCell, width / std::max(records, 1.0));
        return;
    }
    const auto cells = static_cast<int64_t>(width * tailShare / minCell);
    tailStart_ = end_ - cells;
    tailLeft_ = left + width - (static_cast<double>(cells) * minCell);
}

OffsetAxis OffsetAxis::zoomed(Offset start, Offset end, double left, double right) {
    constexpr double narrowestCell = 7;
    OffsetAxis axis(start, end, left, right);
    axis.cell_ = (right - left) / static_cast<double>(std::max<int64_t>(end - start, 1));
    axis.tailStart_ = axis.cell_ < narrowestCell ? end : start;
    axis.tailLeft_ = axis.cell_ < narrowestCell ? right : left;
    return axis;
}

Offset OffsetAxis::offsetAt(double x) const {
    if (x >= tailLeft_ || !hasHistory()) {
        return std::clamp(tailStart_ + static_cast<int64_t>((x - tailLeft_) / cell_), start_, end_);
    }
    return start_ + static_cast<int64_t>(std::max(x - left_, 0.0) / (tailLeft_ - left_) *
                                         static_cast<double>(tailStart_ - start_));
}

double OffsetAxis::x(Offset offset) const {
    offset = std::clamp(offset, start_, end_);
    if (offset >= tailStart_) {
        return tailLeft_ + (static_cast<double>(offset - tailStart_) * cell_);
    }
    return left_ + ((tailLeft_ - left_) * static_cast<double>(offset - start_) /
                    static_cast<double>(tailStart_ - start_));
}

std::vector<Offset> OffsetAxis::ticks(double spacing) const {
    std::vector<Offset> ticks;
    const auto addBetween = [&](Offset from, Offset to, double pixelsPerRecord) {
        const int64_t step = roundStepAbove(spacing / pixelsPerRecord);
        for (Offset tick{(raw(from) + step - 1) / step * step}; tick < to; tick = tick + step) {
            if (tick >= tailStart_ || tailStart_ == end_ || x(tick) + spacing <= tailLeft_) {
                ticks.push_back(tick);
            }
        }
    };
    if (hasHistory()) {
        addBetween(start_, tailStart_, (tailLeft_ - left_) / static_cast<double>(tailStart_ - start_));
    }
    addBetween(tailStart_, end_, cell_);
    return ticks;
}

std::vector<RecordSpan> spansOf(const ReplicaReport& replica, const std::vector<EpochStart>& leaderEpochs,
                                Offset highWatermark) {
    std::vector<RecordSpan> spans;
    const auto addEpoch = [&](LeaderEpoch epoch, Offset from, Offset to) {
        from = std::max(from, replica.logStart);
        to = std::max(from, std::min(to, replica.logEnd));
        // In the leader's log, an epoch ends where the next one begins.
        const auto later = std::ranges::upper_bound(leaderEpochs, epoch, {}, &EpochStart::epoch);
        const Offset agreed =
            later == leaderEpochs.end() || epoch == noEpoch ? to : std::clamp(later->startOffset, from, to);
        const Offset committed = std::clamp(highWatermark, from, agreed);
        spans.push_back({from, committed, epoch, RecordSpan::Kind::Committed});
        spans.push_back({committed, agreed, epoch, RecordSpan::Kind::Pending});
        spans.push_back({agreed, to, epoch, RecordSpan::Kind::Diverged});
    };
    EpochStart current{noEpoch, replica.logStart};
    for (const EpochStart& following : replica.epochs) {
        addEpoch(current.epoch, current.startOffset, following.startOffset);
        current = following;
    }
    addEpoch(current.epoch, current.startOffset, replica.logEnd);
    std::erase_if(spans, [](const RecordSpan& span) { return span.from == span.to; });
    return spans;
}

} // namespace vitrine::ui
