#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DeleteGroupsResponse {
    static constexpr Version flexibleSince = 2;

    struct DeletableGroupResult {
        std::string groupId;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("GroupId", groupId);
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage, since(3));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DeletableGroupResult> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
};

struct DeleteGroupsRequest {
    using Response = DeleteGroupsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteGroups;
    static constexpr Versions versions = between(0, 3);
    static constexpr Version flexibleSince = 2;

    std::vector<std::string> groupsNames;
    VITRINE_IN_EVERY_VERSION(groupsNames)
};

} // namespace vitrine::protocol
