#pragma once

#include "core/worlds/sim/sim_cluster.h"

namespace vitrine::fuzz {

/// One simulated node that is broker and controller. It is the same each time, ids included.
class SmallCluster : public sim::SimCluster {
public:
    static constexpr NodeId node{1};

    SmallCluster();

    /// Starts the node, and gives it the topics `t` and `out`.
    void open();
    /// Whether it was done.
    bool act(cluster::Action action);
    /// Lets transactions and both kinds of group work for a while.
    void work();
};

} // namespace vitrine::fuzz
