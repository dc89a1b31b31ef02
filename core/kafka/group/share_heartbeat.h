#pragma once

#include "core/kafka/group/membership.h"
#include "core/kafka/group/share_roster.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"

namespace vitrine::group {

using SharePlan = HeartbeatPlan<protocol::ShareGroupHeartbeatResponse>;

/// For a member that joins or stays. The request is valid.
Result<SharePlan> planHeartbeat(const ShareRoster& group, const protocol::ShareGroupHeartbeatRequest& request,
                                const Caller& caller, const Services& services);

} // namespace vitrine::group
