#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct HeartbeatResponse {
    static constexpr Version flexibleSince = 4;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("ErrorCode", errorCode);
    }
};

struct HeartbeatRequest {
    using Response = HeartbeatResponse;
    static constexpr ApiKey apiKey = ApiKey::Heartbeat;
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 4;

    std::string groupId;
    int32_t generationId = 0;
    std::string memberId;
    std::optional<std::string> groupInstanceId;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("GenerationId", generationId);
        f("MemberId", memberId);
        f("GroupInstanceId", groupInstanceId, since(3));
    }
};

} // namespace vitrine::protocol
