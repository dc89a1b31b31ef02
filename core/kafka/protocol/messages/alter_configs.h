#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct AlterConfigsResponse {
    static constexpr Version flexibleSince = 2;

    using Resource = AlteredResource;

    int32_t throttleTimeMs = 0;
    std::vector<Resource> responses;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, responses)
};

struct AlterConfigsRequest {
    using Response = AlterConfigsResponse;
    static constexpr ApiKey apiKey = ApiKey::AlterConfigs;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    using AlterableConfig = NamedValue;

    struct Resource {
        int8_t resourceType = 0;
        std::string resourceName;
        std::vector<AlterableConfig> configs;
        VITRINE_IN_EVERY_VERSION(resourceType, resourceName, configs)
    };

    std::vector<Resource> resources;
    bool validateOnly = false;
    VITRINE_IN_EVERY_VERSION(resources, validateOnly)
};

} // namespace vitrine::protocol
