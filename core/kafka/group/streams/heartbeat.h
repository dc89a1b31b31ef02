#pragma once

#include "core/kafka/group/membership.h"
#include "core/kafka/group/streams/state.h"

namespace vitrine::group::streams {

using Heartbeat = protocol::StreamsGroupHeartbeatRequest;
using HeartbeatResponse = protocol::StreamsGroupHeartbeatResponse;

/// What the coordinator keeps of a heartbeat once its records are written, beside those.
struct Aftermath {
    Memory memory;
    Progress progress;
};

struct Plan {
    HeartbeatPlan<HeartbeatResponse> heartbeat;
    Aftermath aftermath;
};

/// For a member that joins or stays, with a valid request. It changes nothing. Unless `topicsMayDiffer`, the
/// group's topics are taken to be those that it was configured for.
Result<Plan> planHeartbeat(const State& group, const Heartbeat& request, const Caller& caller,
                           const Services& services, bool topicsMayDiffer);

} // namespace vitrine::group::streams
