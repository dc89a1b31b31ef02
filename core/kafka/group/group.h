#pragma once

#include "core/kafka/group/membership.h"

namespace vitrine::group {

struct StoredOffset : protocol::OffsetCommitValue {
    /// Rises with its place in the log.
    int64_t order = 0;
};

using StoredOffsets = std::map<TopicPartition, StoredOffset>;

/// A group's members and its offsets. One that only keeps offsets is a classic group without members.
struct Group {
    std::unique_ptr<Membership> members;
    StoredOffsets offsets;
    /// Those of open transactions. None of these maps is empty.
    std::map<ProducerId, StoredOffsets> pending;
    /// Partitions of deleted topics. Their offsets are hidden until their tombstones are written
    /// and replayed.
    std::set<TopicPartition> stale;

    /// Null if there is none, or it is stale.
    const StoredOffset* committed(const TopicPartition& partition) const;
    bool isPending(const TopicPartition& partition) const;
    /// Those with an offset, committed or pending.
    std::set<TopicPartition> partitions() const;
    /// Pending offsets too: their transaction must not bring the partition back.
    void eraseOffset(const TopicPartition& partition);
    /// A committed offset takes effect unless a later one in the log already has. Compaction keeps the last
    /// record of each key, so any other rule would change the state when the log is compacted.
    void endTransaction(ProducerId producer, bool committed);
};

} // namespace vitrine::group
