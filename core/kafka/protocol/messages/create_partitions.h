#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct CreatePartitionsResponse {
    static constexpr Version flexibleSince = 2;

    struct TopicResult {
        std::string name;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("Name", name);
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<TopicResult> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Results", results);
    }
};

struct CreatePartitionsRequest {
    using Response = CreatePartitionsResponse;
    static constexpr ApiKey apiKey = ApiKey::CreatePartitions;
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = 2;

    struct Assignment {
        std::vector<NodeId> brokerIds;

        void describe(auto& f) { f("BrokerIds", brokerIds); }
    };

    struct Topic {
        std::string name;
        int32_t count = 0;
        std::optional<std::vector<Assignment>> assignments;

        void describe(auto& f) {
            f("Name", name);
            f("Count", count);
            f("Assignments", assignments);
        }
    };

    std::vector<Topic> topics;
    int32_t timeoutMs = 0;
    bool validateOnly = false;

    void describe(auto& f) {
        f("Topics", topics);
        f("TimeoutMs", timeoutMs);
        f("ValidateOnly", validateOnly);
    }
};

} // namespace vitrine::protocol
