#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DeleteRecordsResponse {
    static constexpr Version flexibleSince = 2;

    struct PartitionResult {
        int32_t partitionIndex = 0;
        Offset lowWatermark{};
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("LowWatermark", lowWatermark);
            f("ErrorCode", errorCode);
        }
    };

    using TopicResult = PartitionsByName<PartitionResult>;

    int32_t throttleTimeMs = 0;
    std::vector<TopicResult> topics;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Topics", topics);
    }
};

struct DeleteRecordsRequest {
    using Response = DeleteRecordsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteRecords;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset offset{};

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("Offset", offset);
        }
    };

    using Topic = PartitionsByName<Partition>;

    std::vector<Topic> topics;
    int32_t timeoutMs = 0;

    void describe(auto& f) {
        f("Topics", topics);
        f("TimeoutMs", timeoutMs);
    }
};

} // namespace vitrine::protocol
