#include "core/kafka/replica/isr_updater.h"

namespace vitrine::replica {

using namespace protocol;

IsrUpdater::IsrUpdater(Env& env, const raft::RaftNode& raft, NodeId self, BrokerEpoch epoch, Find find)
    : controller_(env, raft), self_(self), epoch_(epoch), find_(std::move(find)), timer_(env) {}

void IsrUpdater::submit(const Partition& partition) {
    unsent_.insert(partition.id());
    if (!inFlight_ && !timer_.isActive()) {
        timer_.start(0ms, [this] { send(); });
    }
}

void IsrUpdater::send() {
    AlterPartitionRequest request{self_, epoch_};
    std::map<Key, int32_t> sent;
    for (const Key& key : std::exchange(unsent_, {})) {
        const Partition* partition = find_(key.first, key.second);
        if (const auto proposal = partition != nullptr ? partition->isrProposal() : std::nullopt) {
            if (request.topics.empty() || request.topics.back().topicId != key.first) {
                request.topics.push_back({key.first});
            }
            request.topics.back().partitions.push_back(*proposal);
            sent[key] = proposal->partitionEpoch;
        }
    }
    inFlight_ = !sent.empty();
    if (inFlight_) {
        controller_.send(std::move(request), 60s,
                         [this, sent = std::move(sent)](const AlterPartitionResponse& response) {
                             onResponse(sent, response);
                         });
    }
}

void IsrUpdater::onResponse(std::map<Key, int32_t> unanswered, const AlterPartitionResponse& response) {
    for (const auto& topic : response.topics) {
        for (const auto& answer : topic.partitions) {
            const auto asked = unanswered.find({topic.topicId, answer.partitionIndex});
            Partition* partition = find_(topic.topicId, answer.partitionIndex);
            if (asked != unanswered.end() &&
                (partition == nullptr || !partition->onIsrAnswer(asked->second, answer))) {
                unanswered.erase(asked);
            }
        }
    }
    for (const auto& [key, epoch] : unanswered) {
        unsent_.insert(key);
    }
    inFlight_ = false;
    timer_.start(unanswered.empty() ? 0ms : 50ms, [this] { send(); });
}

} // namespace vitrine::replica
