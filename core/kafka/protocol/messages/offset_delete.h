#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct OffsetDeleteResponse {
    static constexpr Version flexibleSince = neverFlexible;

    using Partition = PartitionError;
    using Topic = PartitionsByName<Partition>;

    ErrorCode errorCode = ErrorCode::None;
    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("ThrottleTimeMs", throttleTimeMs);
        f("Topics", topics);
    }
};

struct OffsetDeleteRequest {
    using Response = OffsetDeleteResponse;
    static constexpr ApiKey apiKey = ApiKey::OffsetDelete;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    struct Partition {
        int32_t partitionIndex = 0;

        void describe(auto& f) { f("PartitionIndex", partitionIndex); }
    };

    using Topic = PartitionsByName<Partition>;

    std::string groupId;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
