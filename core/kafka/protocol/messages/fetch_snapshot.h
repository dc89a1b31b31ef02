#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct FetchSnapshotResponse {
    static constexpr Version flexibleSince = 0;

    struct SnapshotId {
        Offset endOffset{};
        LeaderEpoch epoch{};

        void describe(auto& f) {
            f("EndOffset", endOffset);
            f("Epoch", epoch);
        }
    };

    struct LeaderIdAndEpoch {
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};

        void describe(auto& f) {
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
        }
        bool operator==(const LeaderIdAndEpoch&) const = default;
    };

    struct PartitionSnapshot {
        int32_t index = 0;
        ErrorCode errorCode = ErrorCode::None;
        SnapshotId snapshotId;
        LeaderIdAndEpoch currentLeader;
        int64_t size = 0;
        int64_t position = 0;
        Records unalignedRecords;

        void describe(auto& f) {
            f("Index", index);
            f("ErrorCode", errorCode);
            f("SnapshotId", snapshotId);
            f("Size", size);
            f("Position", position);
            f("UnalignedRecords", unalignedRecords);
            f.tagged(0, "CurrentLeader", currentLeader, always);
        }
    };

    struct TopicSnapshot {
        std::string name;
        std::vector<PartitionSnapshot> partitions;

        void describe(auto& f) {
            f("Name", name);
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

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<TopicSnapshot> topics;
    std::vector<NodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("Topics", topics);
        f.tagged(0, "NodeEndpoints", nodeEndpoints, since(1));
    }
};

struct FetchSnapshotRequest {
    using Response = FetchSnapshotResponse;
    static constexpr ApiKey apiKey = ApiKey::FetchSnapshot;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    struct SnapshotId {
        Offset endOffset{};
        LeaderEpoch epoch{};

        void describe(auto& f) {
            f("EndOffset", endOffset);
            f("Epoch", epoch);
        }
    };

    struct PartitionSnapshot {
        int32_t partition = 0;
        LeaderEpoch currentLeaderEpoch{};
        SnapshotId snapshotId;
        int64_t position = 0;
        Uuid replicaDirectoryId;

        void describe(auto& f) {
            f("Partition", partition);
            f("CurrentLeaderEpoch", currentLeaderEpoch);
            f("SnapshotId", snapshotId);
            f("Position", position);
            f.tagged(0, "ReplicaDirectoryId", replicaDirectoryId, since(1));
        }
    };

    struct TopicSnapshot {
        std::string name;
        std::vector<PartitionSnapshot> partitions;

        void describe(auto& f) {
            f("Name", name);
            f("Partitions", partitions);
        }
    };

    std::optional<std::string> clusterId;
    NodeId replicaId = noNode;
    int32_t maxBytes = INT32_MAX;
    std::vector<TopicSnapshot> topics;

    void describe(auto& f) {
        f("ReplicaId", replicaId);
        f("MaxBytes", maxBytes);
        f("Topics", topics);
        f.tagged(0, "ClusterId", clusterId, always);
    }
};

} // namespace vitrine::protocol
