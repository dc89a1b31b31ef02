#pragma once

#include "core/kafka/raft/controller_channel.h"

namespace vitrine::txn {

/// Hands out producer ids, from blocks that the controller gives this broker.
class ProducerIds {
public:
    ProducerIds(Env& env, const raft::RaftNode& raft, BrokerEpoch epoch)
        : controller_(env, raft), self_(raft.options().self), epoch_(epoch) {}

    void onQuorumChanged() { controller_.onQuorumChanged(); }
    /// With none at hand, it asks for more.
    std::optional<ProducerId> take();
    /// Runs `task` once there is an id to take, or the controller has failed to answer. That may be at once.
    void whenStocked(Task task);

private:
    void restock();

    raft::ControllerChannel controller_;
    NodeId self_;
    BrokerEpoch epoch_;
    int64_t next_ = 0;
    int64_t end_ = 0;
    bool restocking_ = false;
    std::vector<Task> waiting_;
};

} // namespace vitrine::txn
