#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct AlterPartitionReassignmentsResponse {
    static constexpr Version flexibleSince = 0;

    struct ReassignablePartition {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, errorMessage)
    };

    using ReassignableTopic = PartitionsByName<ReassignablePartition>;

    int32_t throttleTimeMs = 0;
    bool allowReplicationFactorChange = true;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<ReassignableTopic> responses;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("AllowReplicationFactorChange", allowReplicationFactorChange, since(1));
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("Responses", responses);
    }
};

struct AlterPartitionReassignmentsRequest {
    using Response = AlterPartitionReassignmentsResponse;
    static constexpr ApiKey apiKey = ApiKey::AlterPartitionReassignments;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    struct ReassignablePartition {
        int32_t partitionIndex = 0;
        std::optional<std::vector<NodeId>> replicas;
        VITRINE_IN_EVERY_VERSION(partitionIndex, replicas)
    };

    using ReassignableTopic = PartitionsByName<ReassignablePartition>;

    int32_t timeoutMs = 60000;
    bool allowReplicationFactorChange = true;
    std::vector<ReassignableTopic> topics;

    void describe(auto& f) {
        f("TimeoutMs", timeoutMs);
        f("AllowReplicationFactorChange", allowReplicationFactorChange, since(1));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
