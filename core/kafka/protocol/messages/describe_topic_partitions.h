#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeTopicPartitionsResponse {
    static constexpr Version flexibleSince = 0;

    struct Partition {
        ErrorCode errorCode = ErrorCode::None;
        int32_t partitionIndex = 0;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch = noEpoch;
        std::vector<NodeId> replicaNodes;
        std::vector<NodeId> isrNodes;
        std::optional<std::vector<NodeId>> eligibleLeaderReplicas;
        std::optional<std::vector<NodeId>> lastKnownElr;
        std::vector<NodeId> offlineReplicas;
        VITRINE_IN_EVERY_VERSION(errorCode, partitionIndex, leaderId, leaderEpoch, replicaNodes, isrNodes,
                                 eligibleLeaderReplicas, lastKnownElr, offlineReplicas)
    };

    struct Topic {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> name;
        Uuid topicId;
        bool isInternal = false;
        std::vector<Partition> partitions;
        int32_t topicAuthorizedOperations = INT32_MIN;
        VITRINE_IN_EVERY_VERSION(errorCode, name, topicId, isInternal, partitions, topicAuthorizedOperations)
    };

    struct Cursor {
        std::string topicName;
        int32_t partitionIndex = 0;
        VITRINE_IN_EVERY_VERSION(topicName, partitionIndex)
    };

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    std::optional<Cursor> nextCursor;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics, nextCursor)
};

struct DescribeTopicPartitionsRequest {
    using Response = DescribeTopicPartitionsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeTopicPartitions;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct TopicRequest {
        std::string name;
        VITRINE_IN_EVERY_VERSION(name)
    };

    struct Cursor {
        std::string topicName;
        int32_t partitionIndex = 0;
        VITRINE_IN_EVERY_VERSION(topicName, partitionIndex)
    };

    std::vector<TopicRequest> topics;
    int32_t responsePartitionLimit = 2000;
    std::optional<Cursor> cursor;
    VITRINE_IN_EVERY_VERSION(topics, responsePartitionLimit, cursor)
};

} // namespace vitrine::protocol
