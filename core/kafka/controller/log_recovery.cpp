#include "core/kafka/controller/log_recovery.h"

#include "core/kafka/protocol/constants.h"

namespace vitrine::controller {

using namespace protocol;

namespace {

NodeId longestOf(const metadata::NodeIds& replicas, const metadata::NodeIds& suspects,
                 const std::map<NodeId, std::pair<LeaderEpoch, Offset>>& ends) {
    // A log that retention has emptied has no last epoch, but all before its end was committed.
    Offset committed{};
    for (const auto& [replica, end] : ends) {
        committed = end.first == noEpoch ? std::max(committed, end.second) : committed;
    }
    return std::ranges::max(replicas, {}, [&](NodeId id) {
        return std::tuple(ends.at(id).second >= committed, ends.at(id), !metadata::contains(suspects, id));
    });
}

/// The last known ELR had all that was committed, until they crashed. If every one of them knows that it has
/// lost records, any other replica may have more.
const metadata::NodeIds& candidatesOf(const metadata::PartitionState& partition,
                                      const metadata::NodeIds& suspects) {
    return metadata::without(partition.lastKnownElr, suspects).empty() ? partition.replicas
                                                                       : partition.lastKnownElr;
}

} // namespace

LogRecovery::LogRecovery(Env& env, MetadataWriter& writer, PartitionControl& partitions)
    : env_(env), writer_(writer), partitions_(partitions), timer_(env) {
    wake();
}

void LogRecovery::wake() {
    asked_.clear();
    timer_.start(0ms, [this] { ask(); });
}

void LogRecovery::ask() {
    const metadata::Image& image = writer_.image();
    std::map<NodeId, ListOffsetsRequest> requests;
    auto earlier = std::exchange(recoveries_, {});
    for (const auto& [name, topic] : image.topics()) {
        for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
            const metadata::PartitionState& partition = topic.partitions[index];
            if (partition.leader != noNode || !partition.elr.empty() || partition.lastKnownElr.empty() ||
                !std::ranges::all_of(partition.lastKnownElr, [&](NodeId id) { return image.isActive(id); })) {
                continue;
            }
            recoveries_[{name, index}] = {topic.id, partition.partitionEpoch};
            for (const NodeId broker : candidatesOf(partition, earlier[{name, index}].suspects)) {
                if (image.isActive(broker)) {
                    requests[broker].topics.push_back(
                        {name, {{.partitionIndex = index, .timestamp = latestTimestamp}}});
                }
            }
        }
    }
    for (auto& [broker, request] : requests) {
        request.replicaId = debuggingReplica;
        askedEpochs_[broker] = image.broker(broker)->epoch;
        asked_
            .try_emplace(broker, env_, image.broker(broker)->interBrokerEndpoint(),
                         std::string(controllerClientId))
            .first->second.send(request, 5s,
                                [this, id = broker](const auto& answer) { onAnswer(id, answer); });
    }
}

void LogRecovery::onAnswer(NodeId broker, const rpc::Outcome<ListOffsetsResponse>& answer) {
    const auto response = answer.value_or(ListOffsetsResponse());
    for (const auto& topic : response.topics) {
        for (const auto& partition : topic.partitions) {
            const auto recovery = recoveries_.find({topic.name, partition.partitionIndex});
            const bool isSuspect = partition.errorCode == ErrorCode::CorruptMessage;
            if (recovery == recoveries_.end() || (partition.errorCode != ErrorCode::None && !isSuspect)) {
                continue;
            }
            recovery->second.logEnds[broker] = {partition.leaderEpoch, partition.offset};
            if (isSuspect) {
                recovery->second.suspects.push_back(broker);
            }
        }
    }
    asked_.erase(broker);
    if (asked_.empty()) {
        elect();
        timer_.start(50ms, [this] { ask(); });
    }
}

void LogRecovery::elect() {
    const metadata::Image& image = writer_.image();
    for (const auto& [name, recovery] : recoveries_) {
        const metadata::Topic* topic = image.topic(recovery.topicId);
        if (topic == nullptr || topic->partitions[name.partition].partitionEpoch != recovery.partitionEpoch) {
            continue;
        }
        const metadata::PartitionState& partition = topic->partitions[name.partition];
        const metadata::NodeIds& needed = candidatesOf(partition, recovery.suspects);
        // A broker that has restarted since it answered may have lost more of its log.
        const bool allAnswered = std::ranges::all_of(needed, [&, &ends = recovery.logEnds](NodeId id) {
            return ends.contains(id) && image.isActive(id) && image.broker(id)->epoch == askedEpochs_.at(id);
        });
        if (allAnswered) {
            partitions_.electRecovered(name, longestOf(needed, recovery.suspects, recovery.logEnds));
        }
    }
    writer_.commit();
}

} // namespace vitrine::controller
