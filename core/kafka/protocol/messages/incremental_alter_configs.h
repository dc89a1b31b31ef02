#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct IncrementalAlterConfigsResponse {
    static constexpr Version flexibleSince = 1;

    using AlterConfigsResource = AlteredResource;

    int32_t throttleTimeMs = 0;
    std::vector<AlterConfigsResource> responses;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, responses)
};

struct IncrementalAlterConfigsRequest {
    using Response = IncrementalAlterConfigsResponse;
    static constexpr ApiKey apiKey = ApiKey::IncrementalAlterConfigs;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 1;

    struct AlterableConfig {
        std::string name;
        int8_t configOperation = 0;
        std::optional<std::string> value;
        VITRINE_IN_EVERY_VERSION(name, configOperation, value)
    };

    struct AlterConfigsResource {
        int8_t resourceType = 0;
        std::string resourceName;
        std::vector<AlterableConfig> configs;
        VITRINE_IN_EVERY_VERSION(resourceType, resourceName, configs)
    };

    std::vector<AlterConfigsResource> resources;
    bool validateOnly = false;
    VITRINE_IN_EVERY_VERSION(resources, validateOnly)
};

} // namespace vitrine::protocol
