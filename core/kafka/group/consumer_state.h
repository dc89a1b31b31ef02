#pragma once

#include "core/kafka/group/assignors.h"
#include "core/kafka/group/records.h"

#include <map>

// What the log holds of a group under the consumer protocol (KIP-848).
//
// A change of members, subscriptions or topics raises the group's epoch. The next heartbeat computes a target
// assignment for that epoch. Each member then moves to its target alone, and takes the epoch once it has
// given up what it must.

namespace vitrine::group {

inline constexpr int32_t joinEpoch = 0;
inline constexpr int32_t leaveEpoch = -1;
/// A static member that means to come back.
inline constexpr int32_t staticLeaveEpoch = -2;

PartitionIds toPartitionIds(const std::vector<protocol::TopicIdPartitions>& topics);
std::vector<protocol::TopicIdPartitions> byTopic(const PartitionIds& partitions);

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

    bool isReconciledTo(int32_t assignmentEpoch) const {
        return state == MemberState::Stable && epoch == assignmentEpoch;
    }
    bool holds(const PartitionId& partition) const {
        return assigned.contains(partition) || revoking.contains(partition);
    }
    protocol::ConsumerGroupCurrentMemberAssignmentValue value() const;
    bool operator==(const CurrentAssignment&) const = default;
};

struct ConsumerMember {
    protocol::ConsumerGroupMemberMetadataValue metadata;
    PartitionIds target;
    CurrentAssignment current;
};

struct ConsumerState {
    using Members = std::map<std::string, ConsumerMember>;
    using Entry = Members::value_type;

    std::string id;
    int32_t epoch = 0;
    /// Of the subscribed topics' ids, sizes and numbers of subscribers at that epoch.
    int64_t topicsHash = 0;
    int32_t assignmentEpoch = 0;
    Members members;

    /// Null if there is none.
    const Entry* findStatic(const std::string& instanceId) const;
    /// By its instance id if it gives one. Fails with `UnknownMemberId` or `FencedInstanceId`.
    Result<const Entry*> identify(const std::string& memberId,
                                  const std::optional<std::string>& instanceId) const;

    void addTombstones(const std::string& memberId, GroupRecords& records) const;
    /// The records of a next epoch without these members.
    GroupRecords without(const std::set<std::string>& memberIds) const;
    void replay(const ConsumerRecord& record);
};

/// The one that most of them ask for.
std::string preferredAssignor(const std::vector<const ConsumerMember*>& members);

} // namespace vitrine::group
