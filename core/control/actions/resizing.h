#pragma once

#include "core/kafka/rpc/client.h"
#include "core/observe/view/view.h"
#include "core/spec/cluster_spec.h"

// What both worlds do to remove a broker, before and after they stop it.

namespace vitrine::cluster {

Result<> checkRemovable(const ClusterSpec& spec, const ClusterView& view, NodeId broker);
/// Asks the active controller, on a connection that it makes in `client`.
void unregisterBroker(Env& env, std::optional<rpc::Client>& client, const ClusterView& view, NodeId broker,
                      Callback<Result<>> done);

} // namespace vitrine::cluster
