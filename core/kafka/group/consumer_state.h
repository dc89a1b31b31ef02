#pragma once

#include "core/kafka/group/partition_ids.h"
#include "core/kafka/group/roster.h"

// What the log holds of a group under the consumer protocol (KIP-848).

namespace vitrine::group {

/// Numbered as in the log.
enum class MemberState : int8_t {
    Stable,
    /// It has yet to confirm that it gave up some partitions.
    UnrevokedPartitions,
    /// It waits for others to give up theirs.
    UnreleasedPartitions,
};

struct CurrentAssignment {
    int32_t epoch = joinEpoch;
    int32_t previousEpoch = -1;
    MemberState state = MemberState::Stable;
    PartitionIds assigned;
    PartitionIds revoking;
    /// The epoch in which it got each of those.
    std::map<PartitionId, int32_t> heldSince;

    static CurrentAssignment from(const protocol::ConsumerGroupCurrentMemberAssignmentValue& value);

    bool isReconciledTo(int32_t assignmentEpoch) const {
        return state == MemberState::Stable && epoch == assignmentEpoch;
    }
    bool holds(const PartitionId& partition) const { return heldSince.contains(partition); }
    PartitionIds held() const;
    /// Brings `heldSince` into line with `assigned` and `revoking`. What is new dates from `since`.
    void date(int32_t since);
    protocol::ConsumerGroupCurrentMemberAssignmentValue value() const;
    bool operator==(const CurrentAssignment&) const = default;
};

struct ConsumerMember {
    protocol::ConsumerGroupMemberMetadataValue metadata;
    PartitionIds target;
    CurrentAssignment current;

    /// It speaks the classic protocol, and the coordinator translates.
    bool isClassic() const { return metadata.classicMemberMetadata.has_value(); }
};

/// Its `topicsHash` is of the subscribed topics' ids, sizes and numbers of subscribers.
struct ConsumerState : Roster<ConsumerRecord, ConsumerMember> {
    /// The one that most members ask for.
    std::string assignor() const;
    /// Whether a member but `except` holds it.
    bool isHeld(const PartitionId& partition, const Entry* except) const;
    /// All of it, for a group that the log does not have yet.
    GroupRecords records() const;
    void replay(const ConsumerRecord& record);
};

std::string preferredAssignor(const std::vector<const ConsumerMember*>& members);
int64_t consumerTopicsHash(const std::vector<SubscribedTopic>& topics);

} // namespace vitrine::group
