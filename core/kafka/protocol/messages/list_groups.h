#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ListGroupsResponse {
    static constexpr Version flexibleSince = 3;

    struct ListedGroup {
        std::string groupId;
        std::string protocolType;
        std::string groupState;
        std::string groupType;

        void describe(auto& f) {
            f("GroupId", groupId);
            f("ProtocolType", protocolType);
            f("GroupState", groupState, since(4));
            f("GroupType", groupType, since(5));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<ListedGroup> groups;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("ErrorCode", errorCode);
        f("Groups", groups);
    }
};

struct ListGroupsRequest {
    using Response = ListGroupsResponse;
    static constexpr ApiKey apiKey = ApiKey::ListGroups;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 3;

    std::vector<std::string> statesFilter;
    std::vector<std::string> typesFilter;

    void describe(auto& f) {
        f("StatesFilter", statesFilter, since(4));
        f("TypesFilter", typesFilter, since(5));
    }
};

} // namespace vitrine::protocol
