#pragma once

#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/consumer_group.h"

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

    /// Null under the other protocol.
    ClassicGroup* classic() const { return dynamic_cast<ClassicGroup*>(members.get()); }
    ConsumerGroup* consumer() const { return dynamic_cast<ConsumerGroup*>(members.get()); }

    bool isPending(const TopicPartition& partition) const;
    /// Those with an offset, committed or pending.
    std::set<TopicPartition> partitions() const;
    /// Pending offsets too: their transaction must not bring the partition back.
    void eraseOffset(const TopicPartition& partition);
    /// A committed offset takes effect unless a later one in the log already has.
    void endTransaction(ProducerId producer, bool committed);
};

} // namespace vitrine::group
