#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct BeginQuorumEpochResponse {
    static constexpr Version flexibleSince = 1;

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ErrorCode", errorCode);
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
        }
    };

    struct TopicData {
        std::string topicName;
        std::vector<PartitionData> partitions;

        void describe(auto& f) {
            f("TopicName", topicName);
            f("Partitions", partitions);
        }
    };

    struct NodeEndpoint {
        NodeId nodeId{};
        std::string host;
        uint16_t port = 0;

        void describe(auto& f) {
            f("NodeId", nodeId, since(1));
            f("Host", host, since(1));
            f("Port", port, since(1));
        }
        bool operator==(const NodeEndpoint&) const = default;
    };

    ErrorCode errorCode = ErrorCode::None;
    std::vector<TopicData> topics;
    std::vector<NodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("Topics", topics);
        f.tagged(0, "NodeEndpoints", nodeEndpoints, since(1));
    }
};

struct BeginQuorumEpochRequest {
    using Response = BeginQuorumEpochResponse;
    static constexpr ApiKey apiKey = ApiKey::BeginQuorumEpoch;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 1;

    struct PartitionData {
        int32_t partitionIndex = 0;
        Uuid voterDirectoryId;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("VoterDirectoryId", voterDirectoryId, since(1));
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
        }
    };

    struct TopicData {
        std::string topicName;
        std::vector<PartitionData> partitions;

        void describe(auto& f) {
            f("TopicName", topicName);
            f("Partitions", partitions);
        }
    };

    struct LeaderEndpoint {
        std::string name;
        std::string host;
        uint16_t port = 0;

        void describe(auto& f) {
            f("Name", name, since(1));
            f("Host", host, since(1));
            f("Port", port, since(1));
        }
    };

    std::optional<std::string> clusterId;
    NodeId voterId = noNode;
    std::vector<TopicData> topics;
    std::vector<LeaderEndpoint> leaderEndpoints;

    void describe(auto& f) {
        f("ClusterId", clusterId);
        f("VoterId", voterId, since(1));
        f("Topics", topics);
        f("LeaderEndpoints", leaderEndpoints, since(1));
    }
};

} // namespace vitrine::protocol
