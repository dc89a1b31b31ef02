#pragma once

#include "core/observe/inspect/records.h"
#include "core/observe/view/view.h"

namespace vitrine::cluster {

/// The broker whose files tell most of a partition: its leader, or else the one that came furthest.
NodeId sourceOf(const PartitionView& partition);

/// The part of a backlog that is still in the log. Of a share group, only what lies beyond its window.
inspect::OffsetRange unreadOf(const ClusterView& view, const GroupPartitionView& progress);

/// How much of each group's backlog is records, rather than markers, aborted records or gaps.
class RecordsToRead {
public:
    /// Knows of none.
    RecordsToRead() = default;
    /// Counts in the logs that `logsOf` gives, and reads no batch twice. It gives up on a log that cannot be
    /// read, and after about a million batches.
    RecordsToRead(const ClusterView& view, std::span<const GroupView> groups,
                  const std::function<inspect::Logs&(NodeId)>& logsOf);

    /// Nothing for what was not counted.
    std::optional<int64_t> of(const GroupPartitionView& progress) const;
    std::optional<int64_t> of(const GroupView& group) const;

private:
    /// By partition and backlog.
    std::map<std::pair<TopicPartition, int64_t>, int64_t> counts_;
};

} // namespace vitrine::cluster
