#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DeleteGroupsResponse {
    static constexpr Version flexibleSince = 2;

    struct DeletableGroupResult {
        std::string groupId;
        ErrorCode errorCode = ErrorCode::None;
        VITRINE_IN_EVERY_VERSION(groupId, errorCode)
    };

    int32_t throttleTimeMs = 0;
    std::vector<DeletableGroupResult> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
};

struct DeleteGroupsRequest {
    using Response = DeleteGroupsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteGroups;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    std::vector<std::string> groupsNames;
    VITRINE_IN_EVERY_VERSION(groupsNames)
};

} // namespace vitrine::protocol
