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

} // namespace

LogRecovery::LogRecovery(Env& env, Journal& journal, PartitionControl& partitions)
    : env_(env), journal_(journal), partitions_(partitions), timer_(env) {
    wake();
}

void LogRecovery::wake() {
    asked_.clear();
    timer_.start(0ms, [this] { ask(); });
}

void LogRecovery::ask() {
    const metadata::Image& image = journal_.image();
    std::map<NodeId, ListOffsetsRequest> requests;
    const auto earlier = std::exchange(surveys_, {});
    for (const auto& [name, topic] : image.topics()) {
        for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
            const metadata::PartitionState& partition = topic.partitions[index];
            if (partition.leader != noNode || !partition.elr.empty() || partition.lastKnownElr.empty() ||
                !std::ranges::all_of(partition.lastKnownElr, [&](NodeId id) { return image.isActive(id); })) {
                continue;
            }
            const auto last = earlier.find({name, index});
            const bool asksAll = last != earlier.end() &&
                                 metadata::without(partition.lastKnownElr, last->second.suspects).empty();
            const metadata::NodeIds candidates =
                asksAll ? metadata::joined(partition.lastKnownElr, partition.replicas)
                        : partition.lastKnownElr;
            surveys_[{name, index}] = {topic.id, partition.partitionEpoch};
            for (const NodeId broker : candidates) {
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
            const auto survey = surveys_.find({topic.name, partition.partitionIndex});
            const bool isSuspect = partition.errorCode == ErrorCode::CorruptMessage;
            if (survey == surveys_.end() || (partition.errorCode != ErrorCode::None && !isSuspect)) {
                continue;
            }
            survey->second.logEnds[broker] = {partition.leaderEpoch, partition.offset};
            if (isSuspect) {
                survey->second.suspects.push_back(broker);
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
    const metadata::Image& image = journal_.image();
    for (const auto& [name, survey] : surveys_) {
        const metadata::Topic* topic = image.topic(survey.topicId);
        if (topic == nullptr || topic->partitions[name.partition].partitionEpoch != survey.partitionEpoch) {
            continue;
        }
        const metadata::PartitionState& partition = topic->partitions[name.partition];
        const bool needsAll = metadata::without(partition.lastKnownElr, survey.suspects).empty();
        const metadata::NodeIds& needed = needsAll ? partition.replicas : partition.lastKnownElr;
        // An answer holds only for the life of the broker that gave it.
        const bool allAnswered = std::ranges::all_of(needed, [&, &ends = survey.logEnds](NodeId id) {
            return ends.contains(id) && image.isActive(id) && image.broker(id)->epoch == askedEpochs_.at(id);
        });
        if (allAnswered) {
            partitions_.electRecovered(name, longestOf(needed, survey.suspects, survey.logEnds));
        }
    }
    journal_.commit();
}

} // namespace vitrine::controller
