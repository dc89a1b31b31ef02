#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct OffsetDeleteResponse {
    static constexpr Version flexibleSince = neverFlexible;

    using Partition = PartitionError;
    using Topic = PartitionsByName<Partition>;

    ErrorCode errorCode = ErrorCode::None;
    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(errorCode, throttleTimeMs, topics)
};

struct OffsetDeleteRequest {
    using Response = OffsetDeleteResponse;
    static constexpr ApiKey apiKey = ApiKey::OffsetDelete;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    struct Partition {
        int32_t partitionIndex = 0;
        VITRINE_IN_EVERY_VERSION(partitionIndex)
    };

    using Topic = PartitionsByName<Partition>;

    std::string groupId;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(groupId, topics)
};

} // namespace vitrine::protocol
