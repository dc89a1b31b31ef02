#pragma once

#include "core/kafka/broker/services.h"

#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// Serves the requests that need the controller: administration, and the creation of missing topics.
class Forwarder {
public:
    Forwarder(const Services& services, const raft::RaftNode& raft);

    void serve(rpc::Router& router);
    void onQuorumChanged() { controller_.onQuorumChanged(); }
    /// Asks for the topic with the cluster's defaults, and does not wait.
    void autoCreate(const std::string& topic);

private:
    /// `timedOut` makes the response for when no controller answers.
    template <typename Request, typename TimedOut>
    void forward(rpc::Router& router, TimedOut timedOut);

    const Services& services_;
    raft::ControllerChannel controller_;

    std::set<std::string> creating_;
};

} // namespace vitrine::broker
