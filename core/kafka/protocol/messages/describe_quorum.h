#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DescribeQuorumResponse {
    static constexpr Version flexibleSince = 0;

    struct ReplicaState {
        NodeId replicaId{};
        Uuid replicaDirectoryId;
        Offset logEndOffset{};
        int64_t lastFetchTimestamp = -1;
        int64_t lastCaughtUpTimestamp = -1;

        void describe(auto& f) {
            f("ReplicaId", replicaId);
            f("ReplicaDirectoryId", replicaDirectoryId, since(2));
            f("LogEndOffset", logEndOffset);
            f("LastFetchTimestamp", lastFetchTimestamp, since(1));
            f("LastCaughtUpTimestamp", lastCaughtUpTimestamp, since(1));
        }
    };

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};
        Offset highWatermark{};
        std::vector<ReplicaState> currentVoters;
        std::vector<ReplicaState> observers;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage, since(2));
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
            f("HighWatermark", highWatermark);
            f("CurrentVoters", currentVoters);
            f("Observers", observers);
        }
    };

    using TopicData = PartitionsByTopicName<PartitionData>;

    struct Listener {
        std::string name;
        std::string host;
        uint16_t port = 0;

        void describe(auto& f) {
            f("Name", name, since(2));
            f("Host", host, since(2));
            f("Port", port, since(2));
        }
    };

    struct Node {
        NodeId nodeId{};
        std::vector<Listener> listeners;

        void describe(auto& f) {
            f("NodeId", nodeId, since(2));
            f("Listeners", listeners, since(2));
        }
    };

    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<TopicData> topics;
    std::vector<Node> nodes;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage, since(2));
        f("Topics", topics);
        f("Nodes", nodes, since(2));
    }
};

struct DescribeQuorumRequest {
    using Response = DescribeQuorumResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeQuorum;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    struct PartitionData {
        int32_t partitionIndex = 0;
        VITRINE_IN_EVERY_VERSION(partitionIndex)
    };

    using TopicData = PartitionsByTopicName<PartitionData>;

    std::vector<TopicData> topics;
    VITRINE_IN_EVERY_VERSION(topics)
};

} // namespace vitrine::protocol
