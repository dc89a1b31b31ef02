#pragma once

#include "core/kafka/raft/controller_channel.h"
#include "core/kafka/replica/partition.h"

namespace vitrine::replica {

/// Sends leaders' ISR proposals to the controller, many to a request and one request at a time.
class IsrUpdater {
public:
    using Find = std::function<Partition*(Uuid topicId, int32_t index)>;

    IsrUpdater(Env& env, const raft::RaftNode& raft, NodeId self, BrokerEpoch epoch, Find find);

    void submit(const Partition& partition);
    void onQuorumChanged() { controller_.onQuorumChanged(); }

private:
    using Key = TopicIdPartition;

    void send();
    void onResponse(std::map<Key, int32_t> unanswered, const protocol::AlterPartitionResponse& response);

    raft::ControllerChannel controller_;
    NodeId self_;
    BrokerEpoch epoch_;
    Find find_;
    std::set<Key> unsent_;
    bool inFlight_ = false;
    Timer timer_;
};

} // namespace vitrine::replica
