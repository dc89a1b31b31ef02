#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct CreateTopicsResponse {
    static constexpr Version flexibleSince = 5;

    struct CreatableTopicConfigs {
        std::string name;
        std::optional<std::string> value;
        bool readOnly = false;
        int8_t configSource = -1;
        bool isSensitive = false;

        void describe(auto& f) {
            f("Name", name, since(5));
            f("Value", value, since(5));
            f("ReadOnly", readOnly, since(5));
            f("ConfigSource", configSource, since(5));
            f("IsSensitive", isSensitive, since(5));
        }
    };

    struct CreatableTopicResult {
        std::string name;
        Uuid topicId;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        ErrorCode topicConfigErrorCode = ErrorCode::None;
        int32_t numPartitions = -1;
        int16_t replicationFactor = -1;
        std::optional<std::vector<CreatableTopicConfigs>> configs;

        void describe(auto& f) {
            f("Name", name);
            f("TopicId", topicId, since(7));
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("NumPartitions", numPartitions, since(5));
            f("ReplicationFactor", replicationFactor, since(5));
            f("Configs", configs, since(5));
            f.tagged(0, "TopicConfigErrorCode", topicConfigErrorCode, since(5));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<CreatableTopicResult> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct CreateTopicsRequest {
    using Response = CreateTopicsResponse;
    static constexpr ApiKey apiKey = ApiKey::CreateTopics;
    static constexpr Versions versions = between(2, 7);
    static constexpr Version flexibleSince = 5;

    struct CreatableReplicaAssignment {
        int32_t partitionIndex = 0;
        std::vector<NodeId> brokerIds;
        VITRINE_IN_EVERY_VERSION(partitionIndex, brokerIds)
    };

    using CreatableTopicConfig = NamedValue;

    struct CreatableTopic {
        std::string name;
        int32_t numPartitions = 0;
        int16_t replicationFactor = 0;
        std::vector<CreatableReplicaAssignment> assignments;
        std::vector<CreatableTopicConfig> configs;
        VITRINE_IN_EVERY_VERSION(name, numPartitions, replicationFactor, assignments, configs)
    };

    std::vector<CreatableTopic> topics;
    int32_t timeoutMs = 60000;
    bool validateOnly = false;
    VITRINE_IN_EVERY_VERSION(topics, timeoutMs, validateOnly)
};

} // namespace vitrine::protocol
