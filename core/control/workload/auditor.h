#pragma once

#include "core/control/workload/tag.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/protocol/messages/metadata.h"

namespace vitrine::workload {

/// Tells the ledger what the logs hold, as an ordinary `read_committed` client.
class Auditor {
public:
    Auditor(Env& env, const std::vector<Endpoint>& bootstrap, Ledger& ledger, const Tagger& tagger);

    /// Call it before each `Ledger::review`.
    void catchUp();

private:
    struct EndQuery;

    void read();
    void learnPolicies();
    void queryShareGroups();
    void queryLogEnds();
    void askReplicas(const std::shared_ptr<EndQuery>& query, const protocol::MetadataResponse& metadata);

    Ledger& ledger_;
    const Tagger& tagger_;
    client::ConsumerConfig config_;
    client::Consumer consumer_;
    client::Admin admin_;
    client::Connections connections_;
    /// Whether each topic is compacted. Nothing while that is being asked.
    std::map<std::string, std::optional<bool>> policies_;
    std::weak_ptr<EndQuery> query_;
    std::set<std::string> shareGroupsAsked_;
};

} // namespace vitrine::workload
