#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct ElectLeadersResponse {
    static constexpr Version flexibleSince = 2;

    struct PartitionResult {
        int32_t partitionId = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(partitionId, errorCode, errorMessage)
    };

    struct ReplicaElectionResult {
        std::string topic;
        std::vector<PartitionResult> partitionResult;
        VITRINE_IN_EVERY_VERSION(topic, partitionResult)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<ReplicaElectionResult> replicaElectionResults;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode, since(1));
        f("ReplicaElectionResults", replicaElectionResults);
    }
};

struct ElectLeadersRequest {
    using Response = ElectLeadersResponse;
    static constexpr ApiKey apiKey = ApiKey::ElectLeaders;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    using TopicPartitions = PartitionsByTopic<int32_t>;

    int8_t electionType = 0;
    std::optional<std::vector<TopicPartitions>> topicPartitions;
    int32_t timeoutMs = 60000;

    void describe(auto& f) {
        f("ElectionType", electionType, since(1));
        f("TopicPartitions", topicPartitions);
        f("TimeoutMs", timeoutMs);
    }
};

} // namespace vitrine::protocol
