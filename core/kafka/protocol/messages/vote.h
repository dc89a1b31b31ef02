#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct VoteResponse {
    static constexpr Version flexibleSince = 0;

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};
        bool voteGranted = false;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, leaderId, leaderEpoch, voteGranted)
    };

    using TopicData = PartitionsByTopicName<PartitionData>;
    using NodeEndpoint = VoterEndpoint;

    ErrorCode errorCode = ErrorCode::None;
    std::vector<TopicData> topics;
    std::vector<NodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("Topics", topics);
        f.tagged(0, "NodeEndpoints", nodeEndpoints, since(1));
    }
};

struct VoteRequest {
    using Response = VoteResponse;
    static constexpr ApiKey apiKey = ApiKey::Vote;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    struct PartitionData {
        int32_t partitionIndex = 0;
        LeaderEpoch replicaEpoch{};
        NodeId replicaId{};
        Uuid replicaDirectoryId;
        Uuid voterDirectoryId;
        LeaderEpoch lastOffsetEpoch{};
        Offset lastOffset{};
        bool preVote = false;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ReplicaEpoch", replicaEpoch);
            f("ReplicaId", replicaId);
            f("ReplicaDirectoryId", replicaDirectoryId, since(1));
            f("VoterDirectoryId", voterDirectoryId, since(1));
            f("LastOffsetEpoch", lastOffsetEpoch);
            f("LastOffset", lastOffset);
            f("PreVote", preVote, since(2));
        }
    };

    using TopicData = PartitionsByTopicName<PartitionData>;

    std::optional<std::string> clusterId;
    NodeId voterId = noNode;
    std::vector<TopicData> topics;

    void describe(auto& f) {
        f("ClusterId", clusterId);
        f("VoterId", voterId, since(1));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
