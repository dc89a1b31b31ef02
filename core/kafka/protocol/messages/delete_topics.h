#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DeleteTopicsResponse {
    static constexpr Version flexibleSince = 4;

    struct DeletableTopicResult {
        std::optional<std::string> name;
        Uuid topicId;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("Name", name, always.nullableSince(6));
            f("TopicId", topicId, since(6));
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage, since(5));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DeletableTopicResult> responses;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, responses)
};

struct DeleteTopicsRequest {
    using Response = DeleteTopicsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteTopics;
    static constexpr Versions versions = between(1, 6);
    static constexpr Version flexibleSince = 4;

    struct DeleteTopicState {
        std::optional<std::string> name;
        Uuid topicId;

        void describe(auto& f) {
            f("Name", name, since(6));
            f("TopicId", topicId, since(6));
        }
    };

    std::vector<DeleteTopicState> topics;
    std::vector<std::string> topicNames;
    int32_t timeoutMs = 0;

    void describe(auto& f) {
        f("Topics", topics, since(6));
        f("TopicNames", topicNames, between(0, 5));
        f("TimeoutMs", timeoutMs);
    }
};

} // namespace vitrine::protocol
