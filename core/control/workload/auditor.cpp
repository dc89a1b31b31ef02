#include "core/control/workload/auditor.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/list_offsets.h"

namespace vitrine::workload {

using namespace protocol;

/// Where some partitions' logs end. It lasts until every request for it has had its answer.
struct Auditor::EndQuery {
    int64_t round = 0;
    /// The replicas that have yet to answer, and the highest end so far.
    std::map<TopicPartition, std::pair<size_t, Offset>> ends;
};

Auditor::Auditor(Env& env, const std::vector<Endpoint>& bootstrap, Ledger& ledger, const Tagger& tagger)
    : ledger_(ledger), tagger_(tagger), config_{.client = {.bootstrap = bootstrap,
                                                           .clientId = std::string(operatorClientId),
                                                           .requestTimeout = 3s,
                                                           .metadataMaxAge = 10s,
                                                           .allowAutoCreateTopics = false},
                                                .offsetReset = client::OffsetReset::Earliest,
                                                .isolation = client::Isolation::ReadCommitted},
      consumer_(env, config_,
                {.onOutOfRange = [this](const TopicPartition& partition) { ledger_.loseTrack(partition); }}),
      admin_(env, config_.client), connections_(env, config_.client) {}

void Auditor::catchUp() {
    const auto partitions = ledger_.partitions();
    consumer_.assign({partitions.begin(), partitions.end()});
    read();
    learnPolicies();
    queryLogEnds();
    queryShareGroups();
}

void Auditor::read() {
    for (const client::ConsumerRecord& record : consumer_.poll()) {
        ledger_.store(record.partition, record.offset, tagger_.numberOf(record));
    }
    for (const auto& [partition, position] : consumer_.positions()) {
        ledger_.reach(partition, position);
    }
}

void Auditor::learnPolicies() {
    for (const TopicPartition& partition : ledger_.partitions()) {
        const auto [policy, isNew] = policies_.try_emplace(partition.topic);
        if (policy->second) {
            ledger_.setCompacted(partition, *policy->second);
        } else if (isNew) {
            admin_.describeConfigs(
                partition.topic, [this, topic = partition.topic](Result<Settings> configs) {
                    if (configs) {
                        policies_[topic] = (*configs)["cleanup.policy"].contains("compact");
                    } else {
                        policies_.erase(topic);
                    }
                });
        }
    }
}

// A window's start is stored only with its next change, so the last records show only in a lag of 0.
void Auditor::queryShareGroups() {
    for (const std::string& group : ledger_.stalledShareGroups()) {
        if (!shareGroupsAsked_.insert(group).second) {
            continue;
        }
        admin_.fetchShareOffsets(
            group, [this, group, read = consumer_.positions()](const Result<client::ShareOffsets>& offsets) {
                shareGroupsAsked_.erase(group);
                for (const auto& [partition, window] : offsets.value_or(client::ShareOffsets())) {
                    const bool isDone = window.lag == 0 && read.contains(partition);
                    ledger_.confirmFinished(
                        group, partition, isDone ? std::max(window.start, read.at(partition)) : window.start);
                }
            });
    }
}

// A reader cannot tell a record that is gone from one above the high watermark, but the replicas can.
void Auditor::queryLogEnds() {
    const auto overdue = ledger_.overdue();
    if (overdue.empty() || !query_.expired()) {
        return;
    }
    const auto query = std::make_shared<EndQuery>(EndQuery{ledger_.round()});
    query_ = query;
    MetadataRequest request{.allowAutoTopicCreation = false};
    auto& topics = request.topics.emplace();
    for (const TopicPartition& partition : overdue) {
        query->ends[partition];
        if (topics.empty() || topics.back().name != partition.topic) {
            topics.push_back({.name = partition.topic});
        }
    }
    connections_.send(connections_.any(), request, [this, query](const Result<MetadataResponse>& metadata) {
        connections_.moveOnFrom(connections_.any());
        askReplicas(query, metadata.value_or(MetadataResponse()));
    });
}

void Auditor::askReplicas(const std::shared_ptr<EndQuery>& query, const MetadataResponse& metadata) {
    std::map<NodeId, ListOffsetsRequest> requests;
    for (const auto& topic : metadata.topics) {
        for (const auto& partition : topic.partitions) {
            const auto wanted = query->ends.find({topic.name.value_or(""), partition.partitionIndex});
            for (const NodeId replica :
                 wanted != query->ends.end() ? partition.replicaNodes : std::vector<NodeId>()) {
                ++wanted->second.first;
                client::entryFor(requests[replica].topics, &ListOffsetsRequest::Topic::name,
                                 wanted->first.topic)
                    .partitions.push_back(
                        {.partitionIndex = partition.partitionIndex, .timestamp = latestTimestamp});
            }
        }
    }
    const auto onAnswer = [this, query](const Result<ListOffsetsResponse>& answer) {
        const auto response = answer.value_or(ListOffsetsResponse());
        for (const auto& topic : response.topics) {
            for (const auto& partition : topic.partitions) {
                const TopicPartition name{topic.name, partition.partitionIndex};
                auto& [unanswered, end] = query->ends[name];
                end = std::max(end, partition.offset);
                if (partition.errorCode == ErrorCode::None && --unanswered == 0) {
                    ledger_.confirmEnd(name, end, query->round);
                }
            }
        }
    };
    for (const auto& broker : metadata.brokers) {
        if (auto request = requests.extract(broker.nodeId)) {
            request.mapped().replicaId = debuggingReplica;
            connections_.send({broker.host, static_cast<uint16_t>(broker.port)}, request.mapped(), onAnswer);
        }
    }
}

} // namespace vitrine::workload
