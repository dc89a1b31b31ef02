#pragma once

#include "core/kafka/group/consumer_state.h"
#include "core/kafka/group/membership.h"

namespace vitrine::group {

/// What a ConsumerGroupHeartbeat leads to, if its records can be written.
struct HeartbeatPlan {
    GroupRecords records;
    protocol::ConsumerGroupHeartbeatResponse response;
    /// Set if the group's epoch rises.
    Cause cause;
    /// The client id of the member, if it leaves for good.
    std::optional<std::string> leaver;
    /// As in Kafka, what a new regular expression matches is assigned only at a later heartbeat.
    bool regexIsPending = false;
};

/// The checks that need no group.
Result<> validateHeartbeat(const protocol::ConsumerGroupHeartbeatRequest& request, protocol::Version version);

/// Changes nothing. The request is valid and has a member id. Unless `topicsMayDiffer`, the group's topics
/// are taken to be those of its hash.
Result<HeartbeatPlan> planHeartbeat(const ConsumerState& group,
                                    const protocol::ConsumerGroupHeartbeatRequest& request,
                                    const Caller& caller, const Services& services, bool topicsMayDiffer);
/// The same for a consumer group that does not exist yet.
Result<HeartbeatPlan> planFirstHeartbeat(const protocol::ConsumerGroupHeartbeatRequest& request,
                                         const Caller& caller, const Services& services);

} // namespace vitrine::group
