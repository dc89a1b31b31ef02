#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct MetadataResponse {
    static constexpr Version flexibleSince = 9;

    struct Broker {
        NodeId nodeId{};
        std::string host;
        int32_t port = 0;
        std::optional<std::string> rack;

        void describe(auto& f) {
            f("NodeId", nodeId);
            f("Host", host);
            f("Port", port);
            f("Rack", rack, since(1));
        }
    };

    struct Partition {
        ErrorCode errorCode = ErrorCode::None;
        int32_t partitionIndex = 0;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch = noEpoch;
        std::vector<NodeId> replicaNodes;
        std::vector<NodeId> isrNodes;
        std::vector<NodeId> offlineReplicas;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("PartitionIndex", partitionIndex);
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch, since(7));
            f("ReplicaNodes", replicaNodes);
            f("IsrNodes", isrNodes);
            f("OfflineReplicas", offlineReplicas, since(5));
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
            f("Name", name, always.nullableSince(12));
            f("TopicId", topicId, since(10));
            f("IsInternal", isInternal, since(1));
            f("Partitions", partitions);
            f("TopicAuthorizedOperations", topicAuthorizedOperations, since(8));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<Broker> brokers;
    std::optional<std::string> clusterId;
    NodeId controllerId = noNode;
    std::vector<Topic> topics;
    int32_t clusterAuthorizedOperations = INT32_MIN;
    ErrorCode errorCode = ErrorCode::None;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(3));
        f("Brokers", brokers);
        f("ClusterId", clusterId, since(2));
        f("ControllerId", controllerId, since(1));
        f("Topics", topics);
        f("ClusterAuthorizedOperations", clusterAuthorizedOperations, between(8, 10));
        f("ErrorCode", errorCode, since(13));
    }
};

struct MetadataRequest {
    using Response = MetadataResponse;
    static constexpr ApiKey apiKey = ApiKey::Metadata;
    static constexpr Versions versions = between(0, 13);
    static constexpr Version flexibleSince = 9;

    struct Topic {
        Uuid topicId;
        std::optional<std::string> name;

        void describe(auto& f) {
            f("TopicId", topicId, since(10));
            f("Name", name, always.nullableSince(10));
        }
    };

    std::optional<std::vector<Topic>> topics;
    bool allowAutoTopicCreation = true;
    bool includeClusterAuthorizedOperations = false;
    bool includeTopicAuthorizedOperations = false;

    void describe(auto& f) {
        f("Topics", topics, always.nullableSince(1));
        f("AllowAutoTopicCreation", allowAutoTopicCreation, since(4));
        f("IncludeClusterAuthorizedOperations", includeClusterAuthorizedOperations, between(8, 10));
        f("IncludeTopicAuthorizedOperations", includeTopicAuthorizedOperations, since(8));
    }
};

} // namespace vitrine::protocol
