// What `Surveyor` asks each broker about its replicas.

#include "core/kafka/client/admin.h"
#include "core/kafka/protocol/messages/describe_log_dirs.h"
#include "core/kafka/protocol/messages/describe_producers.h"
#include "core/kafka/protocol/messages/describe_transactions.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/protocol/messages/list_transactions.h"
#include "core/kafka/protocol/messages/offset_for_leader_epoch.h"
#include "core/worlds/attach/surveyor.h"

#include <algorithm>
#include <ranges>

namespace vitrine::attach {

using namespace protocol;
using client::entryFor;

namespace {

/// As which a client may ask followers too, and learns the log's end rather than the high watermark.
constexpr NodeId debugger{-2};
/// Each costs a round of requests.
constexpr int maxEpochsAsked = 8;

bool leads(NodeId broker, const ReplicaReport& replica) {
    return replica.leader == broker;
}

template <typename Request>
std::optional<Request> unlessEmpty(Request request) {
    return request.topics.empty() ? std::nullopt : std::optional(std::move(request));
}

} // namespace

ReplicaReport* Surveyor::replicaOf(NodeId broker, const std::string& topic, int32_t partition) {
    auto& replicas = survey_.nodes.at(broker).replicas;
    const auto found = replicas.find({topic, partition});
    return found != replicas.end() ? &found->second : nullptr;
}

void Surveyor::placeReplicas() {
    std::map<NodeId, std::map<TopicPartition, ReplicaReport>> before;
    for (auto& [id, node] : survey_.nodes) {
        before[id] = std::exchange(node.replicas, {});
    }
    for (const auto& [topicName, topic] : survey_.topics) {
        for (int32_t index = 0; const PartitionReport& partition : topic.partitions) {
            const TopicPartition name{topicName, index++};
            for (const NodeId broker : partition.replicas) {
                Survey::Node& node = survey_.nodes[broker];
                node.broker = node.broker.value_or(Endpoint());
                ReplicaReport& replica = node.replicas[name] = std::move(before[broker][name]);
                if (replica.partition != name || replica.topicId != topic.id) {
                    replica = {.partition = name, .topicId = topic.id, .logEnd = noOffset};
                }
                replica.leader = partition.leader;
                replica.leaderEpoch = partition.leaderEpoch;
            }
        }
    }
    std::erase_if(epochsKnownIn_,
                  [this](const auto& entry) { return !survey_.topics.contains(entry.first.topic); });
}

// Each of these can only be at or beyond the one before.
void Surveyor::askOffsets() {
    using enum client::Isolation;
    const auto any = [](NodeId, const ReplicaReport&) { return true; };
    listOffsets(any, debugger, client::earliestOffset, ReadUncommitted, &ReplicaReport::logStart);
    listOffsets(leads, noNode, client::latestOffset, ReadCommitted, &ReplicaReport::lastStableOffset);
    listOffsets(leads, noNode, client::latestOffset, ReadUncommitted, &ReplicaReport::highWatermark);
    listOffsets(any, debugger, client::latestOffset, ReadUncommitted, &ReplicaReport::logEnd);
}

void Surveyor::listOffsets(const Choice& chosen, NodeId asker, Timestamp time, client::Isolation isolation,
                           Offset ReplicaReport::* field) {
    const auto make = [&](NodeId broker) {
        ListOffsetsRequest request{.replicaId = asker, .isolationLevel = raw(isolation)};
        for (const auto& [name, replica] : survey_.nodes.at(broker).replicas) {
            if (chosen(broker, replica)) {
                entryFor(request.topics, &ListOffsetsRequest::Topic::name, name.topic)
                    .partitions.push_back({.partitionIndex = name.partition, .timestamp = time});
            }
        }
        return unlessEmpty(std::move(request));
    };
    const auto take = [&](NodeId broker, const ListOffsetsResponse& response) {
        for (const auto& topic : response.topics) {
            for (const auto& each : topic.partitions) {
                ReplicaReport* replica = replicaOf(broker, topic.name, each.partitionIndex);
                if (replica != nullptr && isFine(each.errorCode, "some offsets") && each.offset >= Offset{}) {
                    replica->*field = each.offset;
                }
            }
        }
    };
    askBrokers<ListOffsetsRequest>(make, take, between(2, 7));
}

void Surveyor::askProducers() {
    const auto make = [&](NodeId broker) {
        DescribeProducersRequest request;
        for (auto& [name, replica] : survey_.nodes.at(broker).replicas) {
            replica.openTransactions.clear();
            if (leads(broker, replica) && replica.lastStableOffset < replica.highWatermark) {
                entryFor(request.topics, &DescribeProducersRequest::TopicRequest::name, name.topic)
                    .partitionIndexes.push_back(name.partition);
            }
        }
        return unlessEmpty(std::move(request));
    };
    const auto take = [&](NodeId broker, const DescribeProducersResponse& response) {
        for (const auto& topic : response.topics) {
            for (const auto& each : topic.partitions) {
                ReplicaReport* replica = replicaOf(broker, topic.name, each.partitionIndex);
                if (replica == nullptr || each.errorCode != ErrorCode::None) {
                    continue;
                }
                // The two offsets were asked for in turn, so records may just have come in between.
                replica->lastStableOffset = replica->highWatermark;
                for (const auto& producer : each.activeProducers) {
                    if (producer.currentTxnStartOffset != noOffset) {
                        replica->openTransactions[producer.producerId] = producer.currentTxnStartOffset;
                        replica->lastStableOffset =
                            std::min(replica->lastStableOffset, producer.currentTxnStartOffset);
                    }
                }
            }
        }
    };
    askBrokers<DescribeProducersRequest>(make, take);
}

// A partition knows only the producer's id. Its coordinator knows the transactional id that goes with it.
void Surveyor::askTransactions() {
    std::set<ProducerId> producers;
    for (Survey::Node& node : std::views::values(survey_.nodes)) {
        node.transactions.clear();
        for (const ReplicaReport& replica : std::views::values(node.replicas)) {
            std::ranges::copy(std::views::keys(replica.openTransactions),
                              std::inserter(producers, producers.end()));
        }
    }
    if (producers.empty()) {
        return;
    }
    std::map<NodeId, DescribeTransactionsRequest> wanted;
    const auto list = [&](NodeId /*broker*/) {
        return ListTransactionsRequest{.producerIdFilters = {producers.begin(), producers.end()}};
    };
    const auto takeIds = [&](NodeId broker, const ListTransactionsResponse& response) {
        isFine(response.errorCode, "about its transactions");
        for (const auto& each : response.transactionStates) {
            wanted[broker].transactionalIds.push_back(each.transactionalId);
        }
    };
    askBrokers<ListTransactionsRequest>(list, takeIds);
    const auto describe = [&](NodeId broker) {
        return wanted.contains(broker) ? std::optional(wanted.at(broker)) : std::nullopt;
    };
    const auto take = [&](NodeId broker, const DescribeTransactionsResponse& response) {
        for (const auto& each : response.transactionStates) {
            if (each.errorCode == ErrorCode::None && each.transactionState == "Ongoing") {
                survey_.nodes.at(broker).transactions.push_back({each.transactionalId, each.producerId,
                                                                 each.transactionStartTimeMs,
                                                                 each.transactionTimeoutMs});
            }
        }
    };
    askBrokers<DescribeTransactionsRequest>(describe, take);
}

// A leader tells where an epoch ends, and so where the next begins. That leads back, one epoch at a time.
void Surveyor::askEpochs() {
    std::map<TopicPartition, LeaderEpoch> unplaced;
    for (auto& [id, node] : survey_.nodes) {
        for (auto& [name, replica] : node.replicas) {
            const std::pair now(replica.topicId, replica.leaderEpoch);
            if (node.answers && leads(id, replica) &&
                (replica.epochs.empty() || epochsKnownIn_[name] != now)) {
                epochsKnownIn_[name] = now;
                replica.epochs.clear();
                replica.leaderEpoch > LeaderEpoch{} ? void(unplaced[name] = replica.leaderEpoch)
                                                    : replica.epochs.push_back({LeaderEpoch{}, Offset{}});
            }
        }
    }
    for (int round = 0; round < maxEpochsAsked && !unplaced.empty(); ++round) {
        const auto asked = std::exchange(unplaced, {});
        const auto make = [&](NodeId broker) {
            OffsetForLeaderEpochRequest request{.replicaId = noNode};
            for (const auto& [name, epoch] : asked) {
                if (const ReplicaReport* replica = replicaOf(broker, name.topic, name.partition);
                    replica != nullptr && leads(broker, *replica)) {
                    entryFor(request.topics, &OffsetForLeaderEpochRequest::OffsetForLeaderTopic::topic,
                             name.topic)
                        .partitions.push_back(
                            {name.partition, replica->leaderEpoch, LeaderEpoch{raw(epoch) - 1}});
                }
            }
            return unlessEmpty(std::move(request));
        };
        const auto take = [&](NodeId broker, const OffsetForLeaderEpochResponse& response) {
            for (const auto& topic : response.topics) {
                for (const auto& each : topic.partitions) {
                    ReplicaReport* replica = replicaOf(broker, topic.topic, each.partition);
                    const auto epoch = asked.find({topic.topic, each.partition});
                    if (replica == nullptr || epoch == asked.end() || each.errorCode != ErrorCode::None ||
                        each.endOffset < Offset{}) {
                        continue;
                    }
                    auto& epochs = replica->epochs;
                    epochs.insert(epochs.begin(), {epoch->second, each.endOffset});
                    if (each.endOffset > replica->logStart) {
                        each.leaderEpoch > LeaderEpoch{}
                            ? void(unplaced[epoch->first] = each.leaderEpoch)
                            : void(epochs.insert(epochs.begin(), {LeaderEpoch{}, Offset{}}));
                    }
                }
            }
        };
        askBrokers<OffsetForLeaderEpochRequest>(make, take, between(3, 4));
    }
}

void Surveyor::askSizes() {
    const auto take = [&](NodeId broker, const DescribeLogDirsResponse& response) {
        isFine(response.errorCode, "the sizes of its logs");
        for (const auto& directory : response.results) {
            for (const auto& topic : directory.topics) {
                for (const auto& each : topic.partitions) {
                    if (ReplicaReport* replica = replicaOf(broker, topic.name, each.partitionIndex);
                        replica != nullptr && !each.isFutureKey) {
                        replica->bytes = each.partitionSize;
                    }
                }
            }
        }
    };
    askBrokers<DescribeLogDirsRequest>([](NodeId) { return DescribeLogDirsRequest(); }, take);
}

// Only a leader tells the high watermark and the epochs. They hold for whoever is in sync with it.
void Surveyor::completeFollowers() {
    for (const auto& [topicName, topic] : survey_.topics) {
        for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
            const PartitionReport& partition = topic.partitions[static_cast<size_t>(index)];
            const ReplicaReport* leader = survey_.nodes.contains(partition.leader)
                                              ? replicaOf(partition.leader, topicName, index)
                                              : nullptr;
            for (const NodeId broker : leader != nullptr ? partition.isr : std::vector<NodeId>()) {
                ReplicaReport* follower =
                    survey_.nodes.contains(broker) ? replicaOf(broker, topicName, index) : nullptr;
                if (follower != nullptr && follower != leader && survey_.nodes.at(broker).answers) {
                    follower->highWatermark =
                        std::min(leader->highWatermark, std::max(follower->logEnd, Offset{}));
                    follower->epochs = leader->epochs;
                    follower->openTransactions = leader->openTransactions;
                }
            }
        }
    }
}

} // namespace vitrine::attach
