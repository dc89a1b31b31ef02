#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct ListOffsetsResponse {
    static constexpr Version flexibleSince = 6;

    struct Partition {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        int64_t timestamp = -1;
        Offset offset = noOffset;
        LeaderEpoch leaderEpoch = noEpoch;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ErrorCode", errorCode);
            f("Timestamp", timestamp);
            f("Offset", offset);
            f("LeaderEpoch", leaderEpoch, since(4));
        }
    };

    using Topic = PartitionsByName<Partition>;

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(2));
        f("Topics", topics);
    }
};

struct ListOffsetsRequest {
    using Response = ListOffsetsResponse;
    static constexpr ApiKey apiKey = ApiKey::ListOffsets;
    static constexpr Versions versions = between(1, 11);
    static constexpr Version flexibleSince = 6;

    struct Partition {
        int32_t partitionIndex = 0;
        LeaderEpoch currentLeaderEpoch = noEpoch;
        int64_t timestamp = 0;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("CurrentLeaderEpoch", currentLeaderEpoch, since(4));
            f("Timestamp", timestamp);
        }
    };

    using Topic = PartitionsByName<Partition>;

    NodeId replicaId{};
    int8_t isolationLevel = 0;
    std::vector<Topic> topics;
    int32_t timeoutMs = 0;

    void describe(auto& f) {
        f("ReplicaId", replicaId);
        f("IsolationLevel", isolationLevel, since(2));
        f("Topics", topics);
        f("TimeoutMs", timeoutMs, since(10));
    }
};

} // namespace vitrine::protocol
