#pragma once

#include "core/kafka/group/partition_ids.h"
#include "core/kafka/group/roster.h"

// What __consumer_offsets holds of a share group (KIP-932). What became of its records is with the share
// coordinators.

namespace vitrine::group {

/// It never waits for a partition or gives one up first, since many members may read the same one.
struct ShareMember {
    protocol::ShareGroupMemberMetadataValue metadata;
    PartitionIds target;
    int32_t epoch = joinEpoch;
    int32_t previousEpoch = -1;
    PartitionIds assigned;
};

/// The partitions in which the group has state with a share coordinator. A change is noted before it is asked
/// for, so that a deletion of the group finds all that may exist.
struct SharePartitions {
    PartitionIds initializing;
    /// Only these are assigned.
    PartitionIds initialized;
    std::set<Uuid> deleting;

    /// It leaves out the topics that have been deleted, whose state the share coordinators drop themselves.
    ShareRecord record(const std::string& group, const metadata::Image& image) const;
};

struct ShareRoster : Roster<ShareRecord, ShareMember> {
    /// Nothing until the first is initialized.
    std::optional<SharePartitions> partitions;

    /// Of all members but these.
    std::set<std::string> topicNames(const std::set<std::string>& except = {}) const;
    /// Where each subscribed partition starts that is not initialized yet.
    std::map<PartitionId, Offset> missingStarts(const metadata::Image& image) const;
    /// None if it has no partition of a deleted topic.
    GroupRecords withoutDeletedTopics(const metadata::Image& image) const;
    void replay(const ShareRecord& record);
};

/// Of the topics' ids and sizes.
int64_t shareTopicsHash(const std::set<std::string>& names, const metadata::Image& image);

} // namespace vitrine::group
