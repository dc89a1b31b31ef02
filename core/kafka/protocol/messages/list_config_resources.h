#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ListConfigResourcesResponse {
    static constexpr Version flexibleSince = 0;

    struct Resource {
        std::string resourceName;
        int8_t resourceType = 16;

        void describe(auto& f) {
            f("ResourceName", resourceName);
            f("ResourceType", resourceType, since(1));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<Resource> configResources;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, configResources)
};

struct ListConfigResourcesRequest {
    using Response = ListConfigResourcesResponse;
    static constexpr ApiKey apiKey = ApiKey::ListConfigResources;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    /// Empty for all.
    std::vector<int8_t> resourceTypes;

    void describe(auto& f) { f("ResourceTypes", resourceTypes, since(1)); }
};

} // namespace vitrine::protocol
