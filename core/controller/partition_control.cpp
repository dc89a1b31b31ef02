#include "core/controller/partition_control.h"

namespace vitrine::controller {

using metadata::contains;
using metadata::NodeIds;
using metadata::PartitionState;
using namespace protocol;

namespace {

NodeIds without(NodeIds nodes, const NodeIds& unwanted) {
    std::erase_if(nodes, [&](NodeId node) { return contains(unwanted, node); });
    return nodes;
}

NodeIds joined(NodeIds nodes, const NodeIds& more) {
    std::ranges::copy(without(more, nodes), std::back_inserter(nodes));
    return nodes;
}

std::optional<NodeIds> ifChanged(const NodeIds& before, const NodeIds& after) {
    return before == after ? std::nullopt : std::optional(after);
}

NodeIds isrOf(const AlterPartitionRequest::PartitionData& wanted) {
    NodeIds isr = wanted.newIsr;
    for (const auto& member : wanted.newIsrWithEpochs) {
        isr.push_back(member.brokerId);
    }
    return isr;
}

} // namespace

template <typename Visit>
void PartitionControl::forEachPartition(Visit visit) {
    for (const auto& [name, topic] : journal_.image().topics()) {
        for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
            visit(topic, index, topic.partitions[index]);
        }
    }
}

void PartitionControl::removeFromIsrs(NodeId broker, const Cause& cause) {
    forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState& partition) {
        if (contains(partition.isr, broker)) {
            change(topic, index, {.isr = without(partition.isr, {broker})}, cause);
        }
    });
}

void PartitionControl::removeAsUnclean(NodeId broker) {
    forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState& partition) {
        if (contains(partition.isr, broker) || contains(partition.elr, broker)) {
            change(topic, index, {.isr = without(partition.isr, {broker}), .unclean = broker},
                   {CauseKind::UncleanShutdown, broker});
        }
    });
}

void PartitionControl::electWhereLeaderless(const Cause& cause) {
    forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState& partition) {
        if (partition.leader == noNode) {
            change(topic, index, {.isr = partition.isr}, cause);
        }
    });
}

void PartitionControl::electPreferredLeaders() {
    forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState& partition) {
        const NodeId preferred = partition.replicas.front();
        if (partition.leader != preferred && contains(partition.isr, preferred)) {
            change(topic, index, {.isr = partition.isr, .favourite = preferred},
                   {CauseKind::PreferredReplica, preferred});
        }
    });
}

void PartitionControl::electRecovered(const TopicPartition& partition, NodeId leader) {
    change(*journal_.image().topic(partition.topic), partition.partition, {.isr = {leader}},
           {CauseKind::LongestLog, leader});
}

NodeId PartitionControl::chooseLeader(const PartitionState& partition, const Proposal& proposal) const {
    const NodeIds eligible = proposal.isr.empty() ? without(partition.elr, {proposal.unclean}) : proposal.isr;
    for (const NodeId candidate : joined({proposal.favourite, partition.leader}, partition.replicas)) {
        if (contains(eligible, candidate) && journal_.image().isActive(candidate)) {
            return candidate;
        }
    }
    return noNode;
}

void PartitionControl::change(const metadata::Topic& topic, int32_t index, const Proposal& proposal,
                              const Cause& cause) {
    const PartitionState before = topic.partitions[index];
    PartitionState after{.isr = proposal.isr, .leader = chooseLeader(before, proposal)};
    bool unclean = false;
    if (after.leader == noNode && config_.ofTopic(topic.configs, "unclean.leader.election.enable").flag()) {
        const auto alive =
            std::ranges::find_if(before.replicas, [&](NodeId id) { return journal_.image().isActive(id); });
        unclean = alive != before.replicas.end();
        after.leader = unclean ? *alive : noNode;
    }
    if (after.leader != noNode && !contains(after.isr, after.leader)) {
        after.isr = {after.leader};
    }

    // Below min ISR the high watermark stands still, so whoever leaves now keeps all that was committed.
    const int32_t minIsr = metadata::minInsyncReplicas(config_, topic, before);
    if (std::ssize(after.isr) < minIsr && !unclean) {
        const NodeIds left = without(joined(before.elr, before.isr), after.isr);
        after.elr = without(left, {proposal.unclean});
        after.lastKnownElr = without(without(joined(before.lastKnownElr, left), after.isr), after.elr);
    }

    PartitionChangeRecord record{.partitionId = index,
                                 .topicId = topic.id,
                                 .isr = ifChanged(before.isr, after.isr),
                                 .eligibleLeaderReplicas = ifChanged(before.elr, after.elr),
                                 .lastKnownElr = ifChanged(before.lastKnownElr, after.lastKnownElr)};
    const TopicPartition name{topic.name, index};
    if (after.leader != before.leader) {
        record.leader = after.leader;
        journal_.tell(events::LeaderChanged{name, before.leader, after.leader, next(before.leaderEpoch)},
                      unclean ? Cause{CauseKind::UncleanElection, after.leader} : cause);
    }
    if (record.isr) {
        journal_.tell(events::IsrChanged{name, before.isr, after.isr, minIsr}, cause);
    }
    if (after.leader != before.leader || record.isr || record.eligibleLeaderReplicas || record.lastKnownElr) {
        journal_.write(record);
    }
}

ErrorCode PartitionControl::validate(NodeId sender, const PartitionState* partition,
                                     const AlterPartitionRequest::PartitionData& wanted) const {
    if (partition == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    if (wanted.leaderEpoch > partition->leaderEpoch || wanted.partitionEpoch > partition->partitionEpoch) {
        return ErrorCode::NotController;
    }
    if (wanted.leaderEpoch < partition->leaderEpoch) {
        return ErrorCode::FencedLeaderEpoch;
    }
    if (wanted.partitionEpoch < partition->partitionEpoch) {
        return ErrorCode::InvalidUpdateVersion;
    }
    const NodeIds isr = isrOf(wanted);
    if (sender != partition->leader || !contains(isr, sender) || !without(isr, partition->replicas).empty()) {
        return ErrorCode::InvalidRequest;
    }
    // A follower that has registered again since it fetched may have come back empty.
    const auto isStale = [&](const auto& member) {
        return member.brokerEpoch != noBrokerEpoch &&
               member.brokerEpoch != journal_.image().broker(member.brokerId)->epoch;
    };
    const bool eligible =
        std::ranges::all_of(isr, [&](NodeId id) { return journal_.image().isActive(id); }) &&
        std::ranges::none_of(wanted.newIsrWithEpochs, isStale);
    return eligible ? ErrorCode::None : ErrorCode::IneligibleReplica;
}

AlterPartitionResponse PartitionControl::alterPartition(const AlterPartitionRequest& request) {
    const metadata::BrokerRegistration* sender = journal_.image().broker(request.brokerId);
    if (sender == nullptr || sender->epoch != request.brokerEpoch) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    AlterPartitionResponse response;
    for (const auto& wantedTopic : request.topics) {
        const metadata::Topic* topic = journal_.image().topic(wantedTopic.topicId);
        response.topics.push_back({wantedTopic.topicId});
        for (const auto& wanted : wantedTopic.partitions) {
            const int32_t index = wanted.partitionIndex;
            const ErrorCode error = topic == nullptr ? ErrorCode::UnknownTopicId
                                                     : validate(sender->id, topic->partition(index), wanted);
            if (error != ErrorCode::None) {
                response.topics.back().partitions.push_back({index, error});
                continue;
            }
            const PartitionState& partition = topic->partitions[index];
            const NodeIds isr = isrOf(wanted);
            const NodeIds joining = without(isr, partition.isr);
            const NodeIds leaving = without(partition.isr, isr);
            constexpr auto lagSetting = "replica.lag.time.max.ms";
            change(*topic, index, {.isr = isr},
                   leaving.empty() ? Cause{CauseKind::CaughtUp, joining.empty() ? noNode : joining.front()}
                                   : Cause{CauseKind::Timeout, leaving.front(), lagSetting,
                                           config_[lagSetting].number()});
            response.topics.back().partitions.push_back({.partitionIndex = index,
                                                         .leaderId = partition.leader,
                                                         .leaderEpoch = partition.leaderEpoch,
                                                         .isr = partition.isr,
                                                         .partitionEpoch = partition.partitionEpoch});
        }
    }
    return response;
}

} // namespace vitrine::controller
