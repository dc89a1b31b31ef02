#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct ListPartitionReassignmentsResponse {
    static constexpr Version flexibleSince = 0;

    struct OngoingPartitionReassignment {
        int32_t partitionIndex = 0;
        std::vector<NodeId> replicas;
        std::vector<NodeId> addingReplicas;
        std::vector<NodeId> removingReplicas;
        VITRINE_IN_EVERY_VERSION(partitionIndex, replicas, addingReplicas, removingReplicas)
    };

    using OngoingTopicReassignment = PartitionsByName<OngoingPartitionReassignment>;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<OngoingTopicReassignment> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, topics)
};

struct ListPartitionReassignmentsRequest {
    using Response = ListPartitionReassignmentsResponse;
    static constexpr ApiKey apiKey = ApiKey::ListPartitionReassignments;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    using Topic = IndexesByName;

    int32_t timeoutMs = 60000;
    std::optional<std::vector<Topic>> topics;
    VITRINE_IN_EVERY_VERSION(timeoutMs, topics)
};

} // namespace vitrine::protocol
