#include "core/kafka/controller/partition_control.h"

#include "core/base/check.h"
#include "core/base/planted.h"

#include <fmt/format.h>

namespace vitrine::controller {

using metadata::contains;
using metadata::joined;
using metadata::NodeIds;
using metadata::PartitionState;
using metadata::without;
using namespace protocol;

namespace {

/// A reassignment first adds the new replicas, and drops the old ones only once all the new ones are in sync
/// (KIP-455). One that lowers the replication factor also waits until all that remain are in sync.
void finishReassignment(PartitionState& partition) {
    const NodeIds isr = without(partition.isr, partition.removing);
    const NodeIds replicas = without(partition.replicas, partition.removing);
    const bool shrinks = partition.adding.size() < partition.removing.size();
    if (without(partition.adding, isr).empty() && !isr.empty() &&
        (!shrinks || isr.size() == replicas.size())) {
        partition.isr = isr;
        partition.replicas = replicas;
        partition.adding.clear();
        partition.removing.clear();
    }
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

/// A replica that has found damage asks for the ISR without itself. Kafka takes proposals only from the
/// leader.
bool isLeaving(NodeId sender, const PartitionState& partition, const NodeIds& isr) {
    return contains(partition.replicas, sender) && isr == without(partition.isr, {sender});
}

} // namespace

void PartitionControl::forEachPartition(
    const std::function<void(const metadata::Topic&, int32_t, const PartitionState&)>& visit) const {
    for (const auto& [name, topic] : writer_.image().topics()) {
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
                   causes::UncleanShutdown{broker});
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
            change(topic, index, {.isr = partition.isr, .preferred = preferred},
                   causes::PreferredReplica{preferred});
        }
    });
}

void PartitionControl::electRecovered(const TopicPartition& partition, NodeId leader) {
    change(*writer_.image().topic(partition.topic), partition.partition, {.isr = {leader}},
           causes::LongestLog{leader});
}

// Followers truncate to match their leader, so a leader must have every committed record. Those in the ISR
// do. If the ISR is empty, so do the eligible leader replicas (KIP-966).
NodeId PartitionControl::chooseLeader(const PartitionState& partition, const Proposal& proposal) const {
    const NodeIds candidates = joined({proposal.preferred, partition.leader}, partition.replicas);
    NodeIds eligible = partition.isr.empty() ? without(partition.elr, {proposal.unclean}) : partition.isr;
    VITRINE_PLANT(ElectOutsideIsr, eligible = candidates);
    for (const NodeId candidate : candidates) {
        if (contains(eligible, candidate) && writer_.image().isActive(candidate)) {
            return candidate;
        }
    }
    return noNode;
}

void PartitionControl::change(const metadata::Topic& topic, int32_t index, const Proposal& proposal,
                              const Cause& cause) {
    const PartitionState& before = topic.partitions[index];
    PartitionState after = before;
    after.isr = proposal.isr;
    if (const auto& assignment = proposal.assignment) {
        std::tie(after.replicas, after.adding, after.removing) =
            std::tie(assignment->replicas, assignment->adding, assignment->removing);
    }
    if (after.isReassigning()) {
        finishReassignment(after);
    }
    const NodeIds gone = without(before.replicas, after.replicas);

    after.leader = chooseLeader(after, proposal);
    // An unclean election gives up committed records to make the partition available, so it must
    // be asked for.
    bool unclean = false;
    if (after.leader == noNode &&
        (proposal.mayLoseData || config_.ofTopic(topic.configs, "unclean.leader.election.enable").flag())) {
        const auto alive =
            std::ranges::find_if(after.replicas, [&](NodeId id) { return writer_.image().isActive(id); });
        unclean = alive != after.replicas.end();
        after.leader = unclean ? *alive : noNode;
    }
    if (after.leader != noNode && !contains(after.isr, after.leader)) {
        after.isr = {after.leader};
    }

    // Below min ISR the high watermark stands still. So a replica that leaves the ISR now keeps all that is
    // committed, and stays eligible to lead until the ISR is large enough again (KIP-966).
    after.elr = after.lastKnownElr = {};
    if (std::ssize(after.isr) < metadata::minInsyncReplicas(config_, topic, after) && !unclean) {
        const NodeIds left = without(joined(before.elr, before.isr), joined(after.isr, gone));
        after.elr = without(left, {proposal.unclean});
        after.lastKnownElr =
            without(joined(before.lastKnownElr, left), joined(joined(after.isr, after.elr), gone));
    }
    after.leaderEpoch = proposal.newEpoch ? next(before.leaderEpoch) : before.leaderEpoch;
    if (after != before) {
        record(topic, index, after,
               unclean ? Cause(causes::UncleanElection{after.leader})
                       : (gone.empty() ? cause : Cause(causes::Reassigned{})));
    }
}

void PartitionControl::record(const metadata::Topic& topic, int32_t index, const PartitionState& after,
                              const Cause& cause) {
    const PartitionState& before = topic.partitions[index];
    VITRINE_CHECK(after.leader == noNode ||
                  (contains(after.isr, after.leader) && writer_.image().isActive(after.leader)));
    VITRINE_CHECK(without(after.elr, after.isr) == after.elr);
    PartitionChangeRecord change{.partitionId = index,
                                 .topicId = topic.id,
                                 .isr = ifChanged(before.isr, after.isr),
                                 .replicas = ifChanged(before.replicas, after.replicas),
                                 .removingReplicas = ifChanged(before.removing, after.removing),
                                 .addingReplicas = ifChanged(before.adding, after.adding),
                                 .eligibleLeaderReplicas = ifChanged(before.elr, after.elr),
                                 .lastKnownElr = ifChanged(before.lastKnownElr, after.lastKnownElr)};
    const TopicPartition name{topic.name, index};
    if (change.replicas) {
        change.directories = std::vector<Uuid>(after.replicas.size());
        writer_.recordOnCommit(events::ReplicasChanged{name, before.replicas, after.replicas},
                               causes::Reassigned{});
    }
    if (after.leader != before.leader) {
        change.leader = after.leader;
        writer_.recordOnCommit(
            events::LeaderChanged{name, before.leader, after.leader, next(before.leaderEpoch)}, cause);
    } else if (after.leaderEpoch != before.leaderEpoch) {
        change.leader = after.leader;
    }
    if (change.isr) {
        writer_.recordOnCommit(events::IsrChanged{name, before.isr, after.isr,
                                                  metadata::minInsyncReplicas(config_, topic, after)},
                               cause);
    }
    writer_.write(change);
}

ErrorCode PartitionControl::validate(NodeId sender, const PartitionState* partition,
                                     const AlterPartitionRequest::PartitionData& wanted) const {
    if (partition == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    // Only the controller changes an ISR, and only from the state that the sender saw (KIP-497). Otherwise a
    // deposed leader or a delayed request could add a replica that lacks committed records. A sender that has
    // seen a later state shows that this controller is the deposed one.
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
    if (isLeaving(sender, *partition, isr)) {
        return ErrorCode::None;
    }
    if (sender != partition->leader || !contains(isr, sender) || !without(isr, partition->replicas).empty()) {
        return ErrorCode::InvalidRequest;
    }
    // A fenced or stopping broker may not be in an ISR, since it could not lead (KIP-841). Nor may one that
    // has registered again since it fetched: it may have come back with an empty disk (KIP-903).
    const auto isStale = [&](const auto& member) {
        return member.brokerEpoch != noBrokerEpoch &&
               member.brokerEpoch != writer_.image().broker(member.brokerId)->epoch;
    };
    const bool eligible = std::ranges::all_of(isr, [&](NodeId id) { return writer_.image().isActive(id); }) &&
                          std::ranges::none_of(wanted.newIsrWithEpochs, isStale);
    return eligible ? ErrorCode::None : ErrorCode::IneligibleReplica;
}

AlterPartitionResponse PartitionControl::alterPartition(const AlterPartitionRequest& request) {
    const metadata::BrokerRegistration* sender = writer_.image().broker(request.brokerId);
    if (sender == nullptr || sender->epoch != request.brokerEpoch) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    AlterPartitionResponse response;
    for (const auto& wantedTopic : request.topics) {
        const metadata::Topic* topic = writer_.image().topic(wantedTopic.topicId);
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
            if (isLeaving(sender->id, partition, isr)) {
                change(*topic, index, {.isr = isr, .unclean = sender->id, .newEpoch = true},
                       causes::DamagedLog{fmt::format("the log of broker {} is damaged", sender->id),
                                          sender->id});
                response.topics.back().partitions.push_back({index, ErrorCode::NewLeaderElected});
                continue;
            }
            const NodeIds joining = without(isr, partition.isr);
            const NodeIds leaving = without(partition.isr, isr);
            const NodeIds replicas = partition.replicas;
            constexpr auto lagSetting = "replica.lag.time.max.ms";
            change(*topic, index, {.isr = isr},
                   leaving.empty()
                       ? Cause(causes::CaughtUp{joining.empty() ? noNode : joining.front()})
                       : Cause(causes::Timeout{lagSetting, config_[lagSetting].number(), leaving.front()}));
            // The answer cannot tell a leader that a reassignment has ended, so it has to wait for the
            // metadata.
            const bool superseded = partition.leader != sender->id || partition.replicas != replicas;
            response.topics.back().partitions.push_back(
                {.partitionIndex = index,
                 .errorCode = superseded ? ErrorCode::NewLeaderElected : ErrorCode::None,
                 .leaderId = partition.leader,
                 .leaderEpoch = partition.leaderEpoch,
                 .isr = partition.isr,
                 .partitionEpoch = partition.partitionEpoch});
        }
    }
    return response;
}

} // namespace vitrine::controller
