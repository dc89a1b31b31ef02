#pragma once

#include "core/base/ids.h"

namespace vitrine::events {

/// A running group changed between the classic and the consumer protocol.
struct GroupMigrated {
    std::string group;
    bool toConsumerProtocol = true;
    VITRINE_FIELDS(GroupMigrated, group, toConsumerProtocol)
};

// Share groups, told by a partition's leader. `first` is the lowest of `count` offsets.

/// The cause is the `Timeout`.
struct LocksExpired {
    std::string group;
    TopicPartition partition;
    std::string clientId;
    Offset first{};
    int64_t count = 0;
    VITRINE_FIELDS(LocksExpired, group, partition, clientId, first, count)
};

/// The group gave up on them. The cause is the `Limit` of deliveries, or `Requested` if `clientId` rejected
/// them.
struct RecordsArchived {
    std::string group;
    TopicPartition partition;
    std::string clientId;
    Offset first{};
    int64_t count = 0;
    /// Where they were written, if the group has such a topic.
    std::string deadLetterTopic;
    VITRINE_FIELDS(RecordsArchived, group, partition, clientId, first, count, deadLetterTopic)
};

/// The leader sent a consumer to a follower in the consumer's own rack (KIP-392).
struct ReadReplicaChosen {
    TopicPartition partition;
    std::string clientId;
    NodeId replica = noNode;
    std::string rack;
    VITRINE_FIELDS(ReadReplicaChosen, partition, clientId, replica, rack)
};

} // namespace vitrine::events
