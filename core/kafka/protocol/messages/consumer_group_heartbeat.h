#pragma once

#include "core/kafka/protocol/messages/topic_id_partitions.h"

namespace vitrine::protocol {

struct ConsumerGroupHeartbeatResponse {
    static constexpr Version flexibleSince = 0;

    struct Assignment {
        std::vector<TopicIdPartitions> topicPartitions;
        VITRINE_IN_EVERY_VERSION(topicPartitions)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::optional<std::string> memberId;
    int32_t memberEpoch = 0;
    int32_t heartbeatIntervalMs = 0;
    std::optional<Assignment> assignment;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, memberId, memberEpoch,
                             heartbeatIntervalMs, assignment)
};

struct ConsumerGroupHeartbeatRequest {
    using Response = ConsumerGroupHeartbeatResponse;
    static constexpr ApiKey apiKey = ApiKey::ConsumerGroupHeartbeat;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::string groupId;
    std::string memberId;
    int32_t memberEpoch = 0;
    std::optional<std::string> instanceId;
    std::optional<std::string> rackId;
    int32_t rebalanceTimeoutMs = -1;
    std::optional<std::vector<std::string>> subscribedTopicNames;
    std::optional<std::string> subscribedTopicRegex;
    std::optional<std::string> serverAssignor;
    std::optional<std::vector<TopicIdPartitions>> topicPartitions;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("MemberId", memberId);
        f("MemberEpoch", memberEpoch);
        f("InstanceId", instanceId);
        f("RackId", rackId);
        f("RebalanceTimeoutMs", rebalanceTimeoutMs);
        f("SubscribedTopicNames", subscribedTopicNames);
        f("SubscribedTopicRegex", subscribedTopicRegex, since(1));
        f("ServerAssignor", serverAssignor);
        f("TopicPartitions", topicPartitions);
    }
};

} // namespace vitrine::protocol
