#include "core/kafka/controller/batch_results.h"
#include "core/kafka/controller/partition_control.h"
#include "core/kafka/controller/placement.h"

#include <fmt/format.h>

// The part of `PartitionControl` that an administrator drives: elections and reassignments.

namespace vitrine::controller {

using metadata::joined;
using metadata::NodeIds;
using metadata::PartitionState;
using metadata::without;
using namespace protocol;

namespace {

Result<const metadata::Topic*> topicWith(const metadata::Image& image, const std::string& name,
                                         int32_t index) {
    const metadata::Topic* topic = image.topic(name);
    if (topic == nullptr) {
        return metadata::unknownTopic(name);
    }
    if (topic->partition(index) == nullptr) {
        return fail(ErrorCode::UnknownTopicOrPartition,
                    fmt::format("The topic {} has no partition {}.", name, index));
    }
    return topic;
}

} // namespace

Result<> PartitionControl::elect(const std::string& name, int32_t index, bool unclean) {
    const auto topic = topicWith(writer_.image(), name, index);
    if (!topic) {
        return std::unexpected(topic.error());
    }
    const PartitionState& partition = (*topic)->partitions[index];
    const NodeId preferred = partition.replicas.front();
    const auto isSettled = [&] {
        return unclean ? partition.leader != noNode : partition.leader == preferred;
    };
    if (isSettled()) {
        return fail(ErrorCode::ElectionNotNeeded, "The partition has such a leader already.");
    }
    change(**topic, index, {.isr = partition.isr, .preferred = preferred, .mayLoseData = unclean},
           causes::PreferredReplica{preferred});
    if (!isSettled()) {
        return unclean
                   ? fail(ErrorCode::EligibleLeadersNotAvailable, "No replica is running.")
                   : fail(ErrorCode::PreferredLeaderNotAvailable, "The preferred replica is not in sync.");
    }
    return {};
}

ElectLeadersResponse PartitionControl::electLeaders(const ElectLeadersRequest& request) {
    if (request.electionType != 0 && request.electionType != 1) {
        return {.errorCode = ErrorCode::InvalidRequest};
    }
    auto topics = request.topicPartitions.value_or(decltype(request.topicPartitions)::value_type());
    if (!request.topicPartitions) {
        forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState&) {
            (index == 0 ? topics.emplace_back(topic.name) : topics.back()).partitions.push_back(index);
        });
    }
    ElectLeadersResponse response;
    for (const auto& [name, indexes] : topics) {
        auto& results = response.replicaElectionResults.emplace_back(name).partitionResult;
        for (const int32_t index : indexes) {
            const auto result = withError(ElectLeadersResponse::PartitionResult{index},
                                          elect(name, index, request.electionType == 1));
            if (request.topicPartitions || result.errorCode != ErrorCode::ElectionNotNeeded) {
                results.push_back(result);
            }
        }
    }
    return response;
}

Result<> PartitionControl::reassign(const std::string& name, int32_t index,
                                    const std::optional<NodeIds>& target, bool mayResize) {
    const auto topic = topicWith(writer_.image(), name, index);
    if (!topic) {
        return std::unexpected(topic.error());
    }
    const PartitionState& partition = (*topic)->partitions[index];
    const NodeIds original = without(partition.replicas, partition.adding);
    Proposal proposal{.isr = partition.isr};
    if (target) {
        if (const auto valid = validateReplicas(writer_.image(), *target, target->size()); !valid) {
            return valid;
        }
        if (!mayResize && target->size() != without(partition.replicas, partition.removing).size()) {
            return fail(ErrorCode::InvalidReplicationFactor,
                        "The request does not allow the replication factor to change.");
        }
        proposal.assignment = {joined(*target, partition.replicas), without(*target, original),
                               without(partition.replicas, *target)};
    } else if (!partition.isReassigning()) {
        return fail(ErrorCode::NoReassignmentInProgress, "The partition is not being reassigned.");
    } else if (without(partition.isr, partition.adding).empty()) {
        return fail(ErrorCode::InvalidReplicaAssignment,
                    "None of the original replicas is in sync, so going back would lose records.");
    } else {
        proposal = {.isr = without(partition.isr, partition.adding), .assignment = Assignment{original}};
    }
    change(**topic, index, proposal, causes::Reassigned{});
    return {};
}

AlterPartitionReassignmentsResponse
PartitionControl::alterReassignments(const AlterPartitionReassignmentsRequest& request) {
    AlterPartitionReassignmentsResponse response{.allowReplicationFactorChange =
                                                     request.allowReplicationFactorChange};
    for (const auto& topic : request.topics) {
        auto& results = response.responses.emplace_back(topic.name).partitions;
        for (const auto& [index, replicas] : topic.partitions) {
            results.push_back(
                withError(AlterPartitionReassignmentsResponse::ReassignablePartition{index},
                          reassign(topic.name, index, replicas, request.allowReplicationFactorChange)));
        }
    }
    return response;
}

ListPartitionReassignmentsResponse
PartitionControl::listReassignments(const ListPartitionReassignmentsRequest& request) const {
    const auto isWanted = [&](const std::string& name, int32_t index) {
        return !request.topics || std::ranges::any_of(*request.topics, [&](const auto& wanted) {
            return wanted.name == name && std::ranges::count(wanted.partitionIndexes, index) > 0;
        });
    };
    ListPartitionReassignmentsResponse response;
    forEachPartition([&](const metadata::Topic& topic, int32_t index, const PartitionState& partition) {
        if (partition.isReassigning() && isWanted(topic.name, index)) {
            if (response.topics.empty() || response.topics.back().name != topic.name) {
                response.topics.push_back({topic.name});
            }
            response.topics.back().partitions.push_back(
                {index, partition.replicas, partition.adding, partition.removing});
        }
    });
    return response;
}

} // namespace vitrine::controller
