#pragma once

#include "core/events/reports.h"

namespace vitrine::ui {

/// Places offsets on a line. A long log has two scales: its history is squeezed into the left part, so that
/// each of the last records, where replicas differ, has a cell of its own in the right part.
class OffsetAxis {
public:
    static constexpr double minCell = 15;
    static constexpr double maxCell = 60;
    static constexpr double tailShare = 0.4;

    OffsetAxis(Offset start, Offset end, double left, double right);
    /// A part of a log on one scale. Its records have cells if there is room for that.
    static OffsetAxis zoomed(Offset start, Offset end, double left, double right);

    Offset start() const { return start_; }
    Offset end() const { return end_; }
    bool shows(Offset boundary) const { return boundary >= start_ && boundary <= end_; }
    /// The record there, or the nearer end.
    Offset offsetAt(double x) const;

    /// The left edge of that offset's record. One outside the log is at the nearer end.
    double x(Offset offset) const;
    /// The first offset that has a cell.
    Offset tailStart() const { return tailStart_; }
    bool hasHistory() const { return tailStart_ > start_; }
    double cell() const { return cell_; }
    /// Round offsets, at least `spacing` apart.
    std::vector<Offset> ticks(double spacing) const;

private:
    Offset start_;
    Offset end_;
    Offset tailStart_;
    double left_;
    double tailLeft_;
    double cell_ = minCell;
};

/// Records that are drawn alike.
struct RecordSpan {
    /// `Diverged` records are not in the leader's log, and will be truncated.
    enum class Kind : uint8_t { Committed, Pending, Diverged };

    Offset from{};
    Offset to{};
    LeaderEpoch epoch = noEpoch;
    Kind kind = Kind::Committed;
    bool operator==(const RecordSpan&) const = default;
};

/// A replica's log, cut where its epoch changes, at the high watermark, and where it leaves the leader's.
std::vector<RecordSpan> spansOf(const ReplicaReport& replica, const std::vector<EpochStart>& leaderEpochs,
                                Offset highWatermark);

} // namespace vitrine::ui
