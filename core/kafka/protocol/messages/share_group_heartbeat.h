#pragma once

#include "core/kafka/protocol/messages/topic_id_partitions.h"

namespace vitrine::protocol {

struct ShareGroupHeartbeatResponse {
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

struct ShareGroupHeartbeatRequest {
    using Response = ShareGroupHeartbeatResponse;
    static constexpr ApiKey apiKey = ApiKey::ShareGroupHeartbeat;
    static constexpr Versions versions = between(1, 1);
    static constexpr Version flexibleSince = 0;

    std::string groupId;
    std::string memberId;
    int32_t memberEpoch = 0;
    std::optional<std::string> rackId;
    std::optional<std::vector<std::string>> subscribedTopicNames;
    VITRINE_IN_EVERY_VERSION(groupId, memberId, memberEpoch, rackId, subscribedTopicNames)
};

} // namespace vitrine::protocol
