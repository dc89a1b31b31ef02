#pragma once

#include "core/kafka/group/consumer_state.h"
#include "core/kafka/group/membership.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"

namespace vitrine::group {

using ConsumerPlan = HeartbeatPlan<protocol::ConsumerGroupHeartbeatResponse>;

/// For a member that joins or stays. The request is valid and has a member id. Unless `topicsMayDiffer`, the
/// group's topics are taken to be those of its hash.
Result<ConsumerPlan> planHeartbeat(const ConsumerState& group,
                                   const protocol::ConsumerGroupHeartbeatRequest& request,
                                   const Caller& caller, const Services& services, bool topicsMayDiffer);

} // namespace vitrine::group
