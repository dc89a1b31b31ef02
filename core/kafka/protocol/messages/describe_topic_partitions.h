#pragma once

#include "core/kafka/protocol/api_key.h"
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

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("PartitionIndex", partitionIndex);
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
            f("ReplicaNodes", replicaNodes);
            f("IsrNodes", isrNodes);
            f("EligibleLeaderReplicas", eligibleLeaderReplicas);
            f("LastKnownElr", lastKnownElr);
            f("OfflineReplicas", offlineReplicas);
        }
    };

    struct Topic {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> name;
        Uuid topicId;
        bool isInternal = false;
        std::vector<Partition> partitions;
        int32_t topicAuthorizedOperations = INT32_MIN;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("Name", name);
            f("TopicId", topicId);
            f("IsInternal", isInternal);
            f("Partitions", partitions);
            f("TopicAuthorizedOperations", topicAuthorizedOperations);
        }
    };

    struct Cursor {
        std::string topicName;
        int32_t partitionIndex = 0;

        void describe(auto& f) {
            f("TopicName", topicName);
            f("PartitionIndex", partitionIndex);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    std::optional<Cursor> nextCursor;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Topics", topics);
        f("NextCursor", nextCursor);
    }
};

struct DescribeTopicPartitionsRequest {
    using Response = DescribeTopicPartitionsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeTopicPartitions;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct TopicRequest {
        std::string name;

        void describe(auto& f) { f("Name", name); }
    };

    struct Cursor {
        std::string topicName;
        int32_t partitionIndex = 0;

        void describe(auto& f) {
            f("TopicName", topicName);
            f("PartitionIndex", partitionIndex);
        }
    };

    std::vector<TopicRequest> topics;
    int32_t responsePartitionLimit = 2000;
    std::optional<Cursor> cursor;

    void describe(auto& f) {
        f("Topics", topics);
        f("ResponsePartitionLimit", responsePartitionLimit);
        f("Cursor", cursor);
    }
};

} // namespace vitrine::protocol
