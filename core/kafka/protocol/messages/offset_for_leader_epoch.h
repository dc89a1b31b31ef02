#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct OffsetForLeaderEpochResponse {
    static constexpr Version flexibleSince = 4;

    struct EpochEndOffset {
        ErrorCode errorCode = ErrorCode::None;
        int32_t partition = 0;
        LeaderEpoch leaderEpoch = noEpoch;
        Offset endOffset = noOffset;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("Partition", partition);
            f("LeaderEpoch", leaderEpoch);
            f("EndOffset", endOffset);
        }
    };

    using OffsetForLeaderTopicResult = PartitionsByTopic<EpochEndOffset>;

    int32_t throttleTimeMs = 0;
    std::vector<OffsetForLeaderTopicResult> topics;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Topics", topics);
    }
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

        void describe(auto& f) {
            f("Partition", partition);
            f("CurrentLeaderEpoch", currentLeaderEpoch);
            f("LeaderEpoch", leaderEpoch);
        }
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
