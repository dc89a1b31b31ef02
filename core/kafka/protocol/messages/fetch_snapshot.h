#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct FetchSnapshotResponse {
    static constexpr Version flexibleSince = 0;

    using SnapshotId = SnapshotEnd;

    struct LeaderIdAndEpoch {
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};
        VITRINE_IN_EVERY_VERSION(leaderId, leaderEpoch)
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

    using TopicSnapshot = PartitionsByName<PartitionSnapshot>;
    using NodeEndpoint = VoterEndpoint;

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

    using SnapshotId = SnapshotEnd;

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

    using TopicSnapshot = PartitionsByName<PartitionSnapshot>;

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
