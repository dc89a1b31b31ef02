#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeGroupsResponse {
    static constexpr Version flexibleSince = 5;

    struct DescribedGroupMember {
        std::string memberId;
        std::optional<std::string> groupInstanceId;
        std::string clientId;
        std::string clientHost;
        Blob memberMetadata;
        Blob memberAssignment;

        void describe(auto& f) {
            f("MemberId", memberId);
            f("GroupInstanceId", groupInstanceId, since(4));
            f("ClientId", clientId);
            f("ClientHost", clientHost);
            f("MemberMetadata", memberMetadata);
            f("MemberAssignment", memberAssignment);
        }
    };

    struct DescribedGroup {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::string groupId;
        std::string groupState;
        std::string protocolType;
        std::string protocolData;
        std::vector<DescribedGroupMember> members;
        int32_t authorizedOperations = INT32_MIN;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage, since(6));
            f("GroupId", groupId);
            f("GroupState", groupState);
            f("ProtocolType", protocolType);
            f("ProtocolData", protocolData);
            f("Members", members);
            f("AuthorizedOperations", authorizedOperations, since(3));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DescribedGroup> groups;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("Groups", groups);
    }
};

struct DescribeGroupsRequest {
    using Response = DescribeGroupsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeGroups;
    static constexpr Versions versions = between(0, 6);
    static constexpr Version flexibleSince = 5;

    std::vector<std::string> groups;
    bool includeAuthorizedOperations = false;

    void describe(auto& f) {
        f("Groups", groups);
        f("IncludeAuthorizedOperations", includeAuthorizedOperations, since(3));
    }
};

} // namespace vitrine::protocol
