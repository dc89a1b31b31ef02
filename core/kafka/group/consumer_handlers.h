#pragma once

#include "core/kafka/group/coordinator.h"

namespace vitrine::group {

/// ConsumerGroupHeartbeat and ConsumerGroupDescribe (KIP-848).
void serveConsumerGroups(rpc::Router& router, GroupCoordinator& coordinator);

} // namespace vitrine::group
