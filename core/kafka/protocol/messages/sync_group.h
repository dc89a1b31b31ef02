#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct SyncGroupResponse {
    static constexpr Version flexibleSince = 4;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> protocolType;
    std::optional<std::string> protocolName;
    Blob assignment;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("ErrorCode", errorCode);
        f("ProtocolType", protocolType, since(5));
        f("ProtocolName", protocolName, since(5));
        f("Assignment", assignment);
    }
};

struct SyncGroupRequest {
    using Response = SyncGroupResponse;
    static constexpr ApiKey apiKey = ApiKey::SyncGroup;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 4;

    struct Assignment {
        std::string memberId;
        Blob assignment;
        VITRINE_IN_EVERY_VERSION(memberId, assignment)
    };

    std::string groupId;
    int32_t generationId = 0;
    std::string memberId;
    std::optional<std::string> groupInstanceId;
    std::optional<std::string> protocolType;
    std::optional<std::string> protocolName;
    std::vector<Assignment> assignments;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("GenerationId", generationId);
        f("MemberId", memberId);
        f("GroupInstanceId", groupInstanceId, since(3));
        f("ProtocolType", protocolType, since(5));
        f("ProtocolName", protocolName, since(5));
        f("Assignments", assignments);
    }
};

} // namespace vitrine::protocol
