#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct BeginQuorumEpochResponse {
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

    using TopicData = PartitionsByTopicName<PartitionData>;
    using LeaderEndpoint = QuorumLeaderEndpoint;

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
