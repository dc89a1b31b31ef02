#pragma once

#include "core/base/callback.h"
#include "core/observe/view/fold.h"

namespace vitrine::cluster {

class ManagedNode;

/// Where a cluster's nodes run: this computer, or the simulator. With `ManagedNode`, it is all that
/// `NodeControl` needs from a world.
class Machine {
public:
    virtual ~Machine() = default;

    virtual const ClusterSpec& spec() const = 0;
    /// Makes `spec` the cluster's, for good, and gives a new broker its port. After an error, nothing has
    /// changed.
    virtual Result<> adopt(ClusterSpec spec) = 0;
    /// The spec's nodes, in the order in which they start. Each lasts as long as the machine, even if its
    /// broker is removed.
    virtual std::vector<ManagedNode*> managedNodes() = 0;

    virtual void tell(NodeId node, events::Body event, Cause cause) = 0;
    virtual void apply(Update update) = 0;
    virtual std::shared_ptr<const ClusterView> freshView() = 0;

    /// A node has changed its state or has reported. `NodeControl` sets it.
    std::function<void()> onNodeChanged = [] {};
};

} // namespace vitrine::cluster
