#pragma once

#include "core/kafka/broker/services.h"
#include "core/kafka/coordinator/topic_creator.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// Serves the requests that need the controller: administration, and the creation of missing topics.
class Forwarder {
public:
    Forwarder(const Services& services, const raft::RaftNode& raft);

    void serve(rpc::Router& router);
    void onQuorumChanged() { controller_.onQuorumChanged(); }
    /// Asks for a topic that a client missed, with the cluster's defaults, and does not wait.
    void autoCreate(const std::string& topic) { create(true, {topic}, nullptr); }
    coordinator::TopicCreator creator() { return std::bind_front(&Forwarder::create, this, false); }

private:
    template <typename Request>
    void forward(rpc::Router& router);
    void create(bool wasMissed, const coordinator::WantedTopic& topic, Callback<Result<>> done);
    void onCreated(const std::string& topic, const Result<>& result);

    const Services& services_;
    raft::ControllerChannel controller_;
    /// Who waits for each topic.
    std::map<std::string, std::vector<Callback<Result<>>>> creating_;
    Lifetime lifetime_;
};

} // namespace vitrine::broker
