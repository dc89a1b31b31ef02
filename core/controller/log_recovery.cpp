#include "core/controller/log_recovery.h"

#include "core/protocol/constants.h"

namespace vitrine::controller {

using namespace protocol;

namespace {

NodeId longestOf(const metadata::NodeIds& replicas,
                 const std::map<NodeId, std::pair<LeaderEpoch, Offset>>& ends) {
    // A log that retention has emptied has no last epoch, but all before its end was committed.
    Offset committed{};
    for (const auto& [replica, end] : ends) {
        committed = end.first == noEpoch ? std::max(committed, end.second) : committed;
    }
    return std::ranges::max(
        replicas, {}, [&](NodeId id) { return std::pair(ends.at(id).second >= committed, ends.at(id)); });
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
    surveys_.clear();
    for (const auto& [name, topic] : image.topics()) {
        for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
            const metadata::PartitionState& partition = topic.partitions[index];
            if (partition.leader != noNode || !partition.elr.empty() || partition.lastKnownElr.empty() ||
                !std::ranges::all_of(partition.lastKnownElr, [&](NodeId id) { return image.isActive(id); })) {
                continue;
            }
            surveys_[{name, index}] = {topic.id, partition.partitionEpoch};
            for (const NodeId broker : partition.lastKnownElr) {
                requests[broker].topics.push_back(
                    {name, {{.partitionIndex = index, .timestamp = latestTimestamp}}});
            }
        }
    }
    for (auto& [broker, request] : requests) {
        request.replicaId = debuggingReplica;
        askedEpochs_[broker] = image.broker(broker)->epoch;
        asked_.try_emplace(broker, env_, image.broker(broker)->endpoint, std::string(controllerClientId))
            .first->second.send(request, 5s,
                                [this, id = broker](const auto& answer) { onAnswer(id, answer); });
    }
}

void LogRecovery::onAnswer(NodeId broker, const rpc::Outcome<ListOffsetsResponse>& answer) {
    const auto response = answer.value_or(ListOffsetsResponse());
    for (const auto& topic : response.topics) {
        for (const auto& partition : topic.partitions) {
            const auto survey = surveys_.find({topic.name, partition.partitionIndex});
            if (survey != surveys_.end() && partition.errorCode == ErrorCode::None) {
                survey->second.logEnds[broker] = {partition.leaderEpoch, partition.offset};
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
        // An answer holds only for the life of the broker that gave it.
        const bool allAnswered =
            std::ranges::all_of(partition.lastKnownElr, [&, &ends = survey.logEnds](NodeId id) {
                return ends.contains(id) && image.isActive(id) &&
                       image.broker(id)->epoch == askedEpochs_.at(id);
            });
        if (allAnswered) {
            partitions_.electRecovered(name, longestOf(partition.lastKnownElr, survey.logEnds));
        }
    }
    journal_.commit();
}

} // namespace vitrine::controller
