#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DeleteRecordsResponse {
    static constexpr Version flexibleSince = 2;

    struct PartitionResult {
        int32_t partitionIndex = 0;
        Offset lowWatermark{};
        ErrorCode errorCode = ErrorCode::None;
        VITRINE_IN_EVERY_VERSION(partitionIndex, lowWatermark, errorCode)
    };

    using TopicResult = PartitionsByName<PartitionResult>;

    int32_t throttleTimeMs = 0;
    std::vector<TopicResult> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct DeleteRecordsRequest {
    using Response = DeleteRecordsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteRecords;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset offset{};
        VITRINE_IN_EVERY_VERSION(partitionIndex, offset)
    };

    using Topic = PartitionsByName<Partition>;

    std::vector<Topic> topics;
    int32_t timeoutMs = 0;
    VITRINE_IN_EVERY_VERSION(topics, timeoutMs)
};

} // namespace vitrine::protocol
