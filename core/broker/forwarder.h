#pragma once

#include "core/broker/services.h"
#include "core/protocol/messages/init_producer_id.h"
#include "core/rpc/router.h"

namespace vitrine::broker {

/// Serves the requests that need the controller: administration, topic auto-creation and producer ids.
class Forwarder {
public:
    Forwarder(const Services& services, const raft::RaftNode& raft, BrokerEpoch epoch);

    void serve(rpc::Router& router);
    void onQuorumChanged() { controller_.onQuorumChanged(); }
    /// Asks for the topic with the cluster's defaults, and does not wait.
    void autoCreate(const std::string& topic);

private:
    /// `timedOut` makes the response for when no controller answers.
    template <typename Request, typename TimedOut>
    void forward(rpc::Router& router, TimedOut timedOut);
    void handOutProducerIds();

    const Services& services_;
    raft::ControllerChannel controller_;
    BrokerEpoch epoch_;
    std::set<std::string> creating_;
    std::deque<rpc::ReplyTo<protocol::InitProducerIdRequest>> wantingIds_;
    int64_t nextProducerId_ = 0;
    int64_t producerIdsEnd_ = 0;
    bool allocating_ = false;
};

} // namespace vitrine::broker
