#pragma once

#include "core/kafka/rpc/router.h"
#include "core/kafka/share/group.h"

namespace vitrine::share {

/// The leaders' side of one broker, like Kafka's `SharePartitionManager`. It checks ShareFetch and
/// ShareAcknowledge against their sessions, passes them to their groups, and builds the responses.
class Manager {
public:
    Manager(const Services& services, Persister& persister);

    void serve(rpc::Router& router);
    void onConnectionClosed(uint64_t connection);
    void onLeadershipChanged(TopicIdPartition key);
    void onSettingsChanged();
    void report(std::vector<SharePartitionReport>& reports);

private:
    using Outcomes = std::map<TopicIdPartition, Result<>>;
    using Acknowledgements = std::vector<protocol::PartitionsByTopicId<protocol::AcknowledgedPartition>>;
    using FoundSession = std::expected<std::shared_ptr<Session>, ErrorCode>;
    struct Exchange;

    void handle(const protocol::ShareFetchRequest& request, rpc::Reply<protocol::ShareFetchResponse> reply);
    void handle(const protocol::ShareAcknowledgeRequest& request,
                rpc::Reply<protocol::ShareAcknowledgeResponse> reply);
    void onRewound(const protocol::ShareAcknowledgeRequest& notice);

    FoundSession sessionFor(const protocol::ShareFetchRequest& request, const rpc::Context& context);
    FoundSession openSession(const std::string& group, Holder holder);
    FoundSession continueSession(const std::string& group, const std::string& member, int32_t epoch);
    void acknowledge(Group& group, const Holder& holder, const Acknowledgements& topics, bool mayRenew,
                     Callback<Outcomes> done);
    void finish(Exchange& exchange) const;
    template <typename Partition, typename Response>
    void addTo(Response& response, TopicIdPartition key, Partition partition,
               const rpc::Context& context) const;

    const Services& services_;
    coordinator::Peers peers_;
    Leader leader_;
    size_t maxSessions_;
    int32_t maxFetchBytes_ = 0;
    std::map<std::string, Group> groups_;
    Timer sweep_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::share
