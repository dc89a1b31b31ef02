#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DeleteGroupsResponse {
    static constexpr Version flexibleSince = 2;

    struct DeletableGroupResult {
        std::string groupId;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("GroupId", groupId);
            f("ErrorCode", errorCode);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DeletableGroupResult> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Results", results);
    }
};

struct DeleteGroupsRequest {
    using Response = DeleteGroupsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteGroups;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    std::vector<std::string> groupsNames;

    void describe(auto& f) { f("GroupsNames", groupsNames); }
};

} // namespace vitrine::protocol
