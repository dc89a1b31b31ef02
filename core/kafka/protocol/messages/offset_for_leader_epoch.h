#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct OffsetForLeaderEpochResponse {
    static constexpr Version flexibleSince = 4;

    struct EpochEndOffset {
        ErrorCode errorCode = ErrorCode::None;
        int32_t partition = 0;
        LeaderEpoch leaderEpoch = noEpoch;
        Offset endOffset = noOffset;
        VITRINE_IN_EVERY_VERSION(errorCode, partition, leaderEpoch, endOffset)
    };

    using OffsetForLeaderTopicResult = PartitionsByTopic<EpochEndOffset>;

    int32_t throttleTimeMs = 0;
    std::vector<OffsetForLeaderTopicResult> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct OffsetForLeaderEpochRequest {
    using Response = OffsetForLeaderEpochResponse;
    static constexpr ApiKey apiKey = ApiKey::OffsetForLeaderEpoch;
    static constexpr Versions versions = between(2, 4);
    static constexpr Version flexibleSince = 4;

    struct OffsetForLeaderPartition {
        int32_t partition = 0;
        LeaderEpoch currentLeaderEpoch = noEpoch;
        LeaderEpoch leaderEpoch{};
        VITRINE_IN_EVERY_VERSION(partition, currentLeaderEpoch, leaderEpoch)
    };

    using OffsetForLeaderTopic = PartitionsByTopic<OffsetForLeaderPartition>;

    NodeId replicaId{-2};
    std::vector<OffsetForLeaderTopic> topics;

    void describe(auto& f) {
        f("ReplicaId", replicaId, since(3));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
