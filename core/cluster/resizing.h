#pragma once

#include "core/cluster/spec.h"
#include "core/cluster/view.h"
#include "core/rpc/client.h"

// What both worlds do to remove a broker, before and after they stop it.

namespace vitrine::cluster {

Result<> checkRemovable(const ClusterSpec& spec, const ClusterView& view, NodeId broker);
/// Asks the active controller, on a connection that it makes in `client`.
void unregisterBroker(Env& env, std::optional<rpc::Client>& client, const ClusterView& view, NodeId broker,
                      Callback<Result<>> done);

} // namespace vitrine::cluster
