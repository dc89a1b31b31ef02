#pragma once

#include "core/kafka/raft/controller_channel.h"

namespace vitrine::txn {

/// Hands out producer ids, from blocks that the controller gives this broker (KIP-730). The rest of a
/// block is lost with the process, so no id is ever given twice.
class ProducerIds {
public:
    ProducerIds(Env& env, const raft::RaftNode& raft, BrokerEpoch epoch)
        : controller_(env, raft), self_(raft.options().self), epoch_(epoch) {}

    void onQuorumChanged() { controller_.onQuorumChanged(); }
    bool isEmpty() const { return next_ >= end_; }
    /// With none at hand, it asks for more.
    std::optional<ProducerId> take();
    /// `done` comes once the controller has answered, or has failed to.
    void requestBlock(Task done);

private:
    raft::ControllerChannel controller_;
    NodeId self_;
    BrokerEpoch epoch_;
    int64_t next_ = 0;
    int64_t end_ = 0;
    bool requesting_ = false;
    std::vector<Task> waiting_;
};

} // namespace vitrine::txn
