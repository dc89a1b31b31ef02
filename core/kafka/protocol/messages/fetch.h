#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct FetchResponse {
    static constexpr Version flexibleSince = 12;

    struct EpochEndOffset {
        LeaderEpoch epoch = noEpoch;
        Offset endOffset = noOffset;

        void describe(auto& f) {
            f("Epoch", epoch, since(12));
            f("EndOffset", endOffset, since(12));
        }
        bool operator==(const EpochEndOffset&) const = default;
    };

    struct LeaderIdAndEpoch {
        NodeId leaderId = noNode;
        LeaderEpoch leaderEpoch = noEpoch;

        void describe(auto& f) {
            f("LeaderId", leaderId, since(12));
            f("LeaderEpoch", leaderEpoch, since(12));
        }
        bool operator==(const LeaderIdAndEpoch&) const = default;
    };

    struct SnapshotId {
        Offset endOffset = noOffset;
        LeaderEpoch epoch = noEpoch;
        VITRINE_IN_EVERY_VERSION(endOffset, epoch)
        bool operator==(const SnapshotId&) const = default;
    };

    struct AbortedTransaction {
        ProducerId producerId{};
        Offset firstOffset{};
        VITRINE_IN_EVERY_VERSION(producerId, firstOffset)
    };

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        Offset highWatermark{};
        Offset lastStableOffset = noOffset;
        Offset logStartOffset = noOffset;
        EpochEndOffset divergingEpoch;
        LeaderIdAndEpoch currentLeader;
        SnapshotId snapshotId;
        std::optional<std::vector<AbortedTransaction>> abortedTransactions;
        NodeId preferredReadReplica = noNode;
        Records records;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ErrorCode", errorCode);
            f("HighWatermark", highWatermark);
            f("LastStableOffset", lastStableOffset);
            f("LogStartOffset", logStartOffset, since(5));
            f("AbortedTransactions", abortedTransactions);
            f("PreferredReadReplica", preferredReadReplica, since(11));
            f("Records", records);
            f.tagged(0, "DivergingEpoch", divergingEpoch, since(12));
            f.tagged(1, "CurrentLeader", currentLeader, since(12));
            f.tagged(2, "SnapshotId", snapshotId, since(12));
        }
    };

    struct FetchableTopic {
        std::string topic;
        Uuid topicId;
        std::vector<PartitionData> partitions;

        void describe(auto& f) {
            f("Topic", topic, between(0, 12));
            f("TopicId", topicId, since(13));
            f("Partitions", partitions);
        }
    };

    struct NodeEndpoint {
        NodeId nodeId{};
        std::string host;
        int32_t port = 0;
        std::optional<std::string> rack;

        void describe(auto& f) {
            f("NodeId", nodeId, since(16));
            f("Host", host, since(16));
            f("Port", port, since(16));
            f("Rack", rack, since(16));
        }
        bool operator==(const NodeEndpoint&) const = default;
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    int32_t sessionId = 0;
    std::vector<FetchableTopic> responses;
    std::vector<NodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode, since(7));
        f("SessionId", sessionId, since(7));
        f("Responses", responses);
        f.tagged(0, "NodeEndpoints", nodeEndpoints, since(16));
    }
};

struct FetchRequest {
    using Response = FetchResponse;
    static constexpr ApiKey apiKey = ApiKey::Fetch;
    static constexpr Versions versions = between(4, 18);
    static constexpr Version flexibleSince = 12;

    struct ReplicaState {
        NodeId replicaId = noNode;
        BrokerEpoch replicaEpoch = noBrokerEpoch;

        void describe(auto& f) {
            f("ReplicaId", replicaId, since(15));
            f("ReplicaEpoch", replicaEpoch, since(15));
        }
        bool operator==(const ReplicaState&) const = default;
    };

    struct Partition {
        int32_t partition = 0;
        LeaderEpoch currentLeaderEpoch = noEpoch;
        Offset fetchOffset{};
        LeaderEpoch lastFetchedEpoch = noEpoch;
        Offset logStartOffset = noOffset;
        int32_t partitionMaxBytes = 0;
        Uuid replicaDirectoryId;
        Offset highWatermark{INT64_MAX};

        void describe(auto& f) {
            f("Partition", partition);
            f("CurrentLeaderEpoch", currentLeaderEpoch, since(9));
            f("FetchOffset", fetchOffset);
            f("LastFetchedEpoch", lastFetchedEpoch, since(12));
            f("LogStartOffset", logStartOffset, since(5));
            f("PartitionMaxBytes", partitionMaxBytes);
            f.tagged(0, "ReplicaDirectoryId", replicaDirectoryId, since(17));
            f.tagged(1, "HighWatermark", highWatermark, since(18), Offset{INT64_MAX});
        }
    };

    struct Topic {
        std::string topic;
        Uuid topicId;
        std::vector<Partition> partitions;

        void describe(auto& f) {
            f("Topic", topic, between(0, 12));
            f("TopicId", topicId, since(13));
            f("Partitions", partitions);
        }
    };

    struct ForgottenTopic {
        std::string topic;
        Uuid topicId;
        std::vector<int32_t> partitions;

        void describe(auto& f) {
            f("Topic", topic, between(7, 12));
            f("TopicId", topicId, since(13));
            f("Partitions", partitions, since(7));
        }
    };

    std::optional<std::string> clusterId;
    NodeId replicaId = noNode;
    ReplicaState replicaState;
    int32_t maxWaitMs = 0;
    int32_t minBytes = 0;
    int32_t maxBytes = INT32_MAX;
    int8_t isolationLevel = 0;
    int32_t sessionId = 0;
    int32_t sessionEpoch = -1;
    std::vector<Topic> topics;
    std::vector<ForgottenTopic> forgottenTopicsData;
    std::string rackId;

    void describe(auto& f) {
        f("ReplicaId", replicaId, between(0, 14));
        f("MaxWaitMs", maxWaitMs);
        f("MinBytes", minBytes);
        f("MaxBytes", maxBytes);
        f("IsolationLevel", isolationLevel);
        f("SessionId", sessionId, since(7));
        f("SessionEpoch", sessionEpoch, since(7));
        f("Topics", topics);
        f("ForgottenTopicsData", forgottenTopicsData, since(7));
        f("RackId", rackId, since(11));
        f.tagged(0, "ClusterId", clusterId, since(12));
        f.tagged(1, "ReplicaState", replicaState, since(15));
    }
};

} // namespace vitrine::protocol
