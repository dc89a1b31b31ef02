#pragma once

#include "core/kafka/group/coordinator.h"

namespace vitrine::group {

/// ShareGroupHeartbeat, ShareGroupDescribe, and the three requests on a share group's offsets (KIP-932).
void serveShareGroups(rpc::Router& router, GroupCoordinator& coordinator, ShareStates& states, ShareLag& lag);

} // namespace vitrine::group
