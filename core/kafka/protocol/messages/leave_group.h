#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct LeaveGroupResponse {
    static constexpr Version flexibleSince = 4;

    struct Member {
        std::string memberId;
        std::optional<std::string> groupInstanceId;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("MemberId", memberId, since(3));
            f("GroupInstanceId", groupInstanceId, since(3));
            f("ErrorCode", errorCode, since(3));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<Member> members;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("ErrorCode", errorCode);
        f("Members", members, since(3));
    }
};

struct LeaveGroupRequest {
    using Response = LeaveGroupResponse;
    static constexpr ApiKey apiKey = ApiKey::LeaveGroup;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 4;

    struct MemberIdentity {
        std::string memberId;
        std::optional<std::string> groupInstanceId;
        std::optional<std::string> reason;

        void describe(auto& f) {
            f("MemberId", memberId, since(3));
            f("GroupInstanceId", groupInstanceId, since(3));
            f("Reason", reason, since(5));
        }
    };

    std::string groupId;
    std::string memberId;
    std::vector<MemberIdentity> members;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("MemberId", memberId, between(0, 2));
        f("Members", members, since(3));
    }
};

} // namespace vitrine::protocol
