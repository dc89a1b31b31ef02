#pragma once

#include "core/control/scenario/pointer.h"
#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"

namespace vitrine::ui {

/// Whether a pointer's name is that partition, or its topic.
bool namesPartition(const scenario::Pointer& pointer, const TopicPartition& partition);

/// The records of one partition that are worth drawing: the newest, or those that a lesson points at.
class LaneRecords {
public:
    LaneRecords(Viewer& viewer, TopicPartition name, std::function<void()> arrived);

    /// Reads again if the log, the pointer or `back`, which counts offsets from the end, has changed.
    void follow(const cluster::ClusterView& view, const scenario::Pointer& pointer, int64_t back);
    /// At most `room` of them, in order. Where the pointer's are far apart, those between are left out.
    std::vector<const inspect::StoredRecord*> choose(size_t room) const;

    bool isPointedAt(const inspect::StoredRecord& record) const;
    /// How many offsets lie from the first record that is pointed at to the last.
    size_t pointedSpan() const;
    size_t pointedCount() const;
    /// The offset of the marker that is pointed at, if it is in this partition.
    std::optional<Offset> pointedMarker() const { return marker_; }
    /// Of the replica that is read.
    Offset logStart() const { return logStart_; }
    Offset logEnd() const { return logEnd_; }

private:
    TopicPartition name_;
    std::function<void()> arrived_;
    scenario::Pointer pointer_;
    std::optional<Offset> marker_;
    Offset logStart_{};
    Offset logEnd_{};
    std::optional<std::tuple<NodeId, inspect::OffsetRange, int64_t>> asked_;
    std::vector<inspect::StoredRecord> records_;
    Inquiry inquiry_;
};

} // namespace vitrine::ui
