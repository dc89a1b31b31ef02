#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct JoinGroupResponse {
    static constexpr Version flexibleSince = 6;

    struct Member {
        std::string memberId;
        std::optional<std::string> groupInstanceId;
        Blob metadata;

        void describe(auto& f) {
            f("MemberId", memberId);
            f("GroupInstanceId", groupInstanceId, since(5));
            f("Metadata", metadata);
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    int32_t generationId = -1;
    std::optional<std::string> protocolType;
    std::optional<std::string> protocolName;
    std::string leader;
    bool skipAssignment = false;
    std::string memberId;
    std::vector<Member> members;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(2));
        f("ErrorCode", errorCode);
        f("GenerationId", generationId);
        f("ProtocolType", protocolType, since(7));
        f("ProtocolName", protocolName, always.nullableSince(7));
        f("Leader", leader);
        f("SkipAssignment", skipAssignment, since(9));
        f("MemberId", memberId);
        f("Members", members);
    }
};

struct JoinGroupRequest {
    using Response = JoinGroupResponse;
    static constexpr ApiKey apiKey = ApiKey::JoinGroup;
    static constexpr Versions versions = between(0, 9);
    static constexpr Version flexibleSince = 6;

    struct Protocol {
        std::string name;
        Blob metadata;
        VITRINE_IN_EVERY_VERSION(name, metadata)
    };

    std::string groupId;
    int32_t sessionTimeoutMs = 0;
    int32_t rebalanceTimeoutMs = -1;
    std::string memberId;
    std::optional<std::string> groupInstanceId;
    std::string protocolType;
    std::vector<Protocol> protocols;
    std::optional<std::string> reason;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("SessionTimeoutMs", sessionTimeoutMs);
        f("RebalanceTimeoutMs", rebalanceTimeoutMs, since(1));
        f("MemberId", memberId);
        f("GroupInstanceId", groupInstanceId, since(5));
        f("ProtocolType", protocolType);
        f("Protocols", protocols);
        f("Reason", reason, since(8));
    }
};

} // namespace vitrine::protocol
