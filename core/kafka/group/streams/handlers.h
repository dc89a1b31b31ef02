#pragma once

#include "core/kafka/rpc/router.h"

namespace vitrine::group {

class GroupCoordinator;

/// Registers the requests of Streams groups.
void serveStreamsGroups(rpc::Router& router, GroupCoordinator& coordinator);

} // namespace vitrine::group
