#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct EndQuorumEpochResponse {
    static constexpr Version flexibleSince = 1;

    using PartitionData = QuorumEpochAnswer;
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

struct EndQuorumEpochRequest {
    using Response = EndQuorumEpochResponse;
    static constexpr ApiKey apiKey = ApiKey::EndQuorumEpoch;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 1;

    struct ReplicaInfo {
        NodeId candidateId{};
        Uuid candidateDirectoryId;

        void describe(auto& f) {
            f("CandidateId", candidateId, since(1));
            f("CandidateDirectoryId", candidateDirectoryId, since(1));
        }
    };

    struct PartitionData {
        int32_t partitionIndex = 0;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};
        std::vector<NodeId> preferredSuccessors;
        std::vector<ReplicaInfo> preferredCandidates;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("LeaderId", leaderId);
            f("LeaderEpoch", leaderEpoch);
            f("PreferredSuccessors", preferredSuccessors, between(0, 0));
            f("PreferredCandidates", preferredCandidates, since(1));
        }
    };

    using TopicData = PartitionsByTopicName<PartitionData>;
    using LeaderEndpoint = QuorumLeaderEndpoint;

    std::optional<std::string> clusterId;
    std::vector<TopicData> topics;
    std::vector<LeaderEndpoint> leaderEndpoints;

    void describe(auto& f) {
        f("ClusterId", clusterId);
        f("Topics", topics);
        f("LeaderEndpoints", leaderEndpoints, since(1));
    }
};

} // namespace vitrine::protocol
