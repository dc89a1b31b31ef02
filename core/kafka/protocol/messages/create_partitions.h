#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct CreatePartitionsResponse {
    static constexpr Version flexibleSince = 2;

    struct TopicResult {
        std::string name;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(name, errorCode, errorMessage)
    };

    int32_t throttleTimeMs = 0;
    std::vector<TopicResult> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
};

struct CreatePartitionsRequest {
    using Response = CreatePartitionsResponse;
    static constexpr ApiKey apiKey = ApiKey::CreatePartitions;
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = 2;

    struct Assignment {
        std::vector<NodeId> brokerIds;
        VITRINE_IN_EVERY_VERSION(brokerIds)
    };

    struct Topic {
        std::string name;
        int32_t count = 0;
        std::optional<std::vector<Assignment>> assignments;
        VITRINE_IN_EVERY_VERSION(name, count, assignments)
    };

    std::vector<Topic> topics;
    int32_t timeoutMs = 0;
    bool validateOnly = false;
    VITRINE_IN_EVERY_VERSION(topics, timeoutMs, validateOnly)
};

} // namespace vitrine::protocol
