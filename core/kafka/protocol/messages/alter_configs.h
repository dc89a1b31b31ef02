#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct AlterConfigsResponse {
    static constexpr Version flexibleSince = 2;

    using Resource = AlteredResource;

    int32_t throttleTimeMs = 0;
    std::vector<Resource> responses;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Responses", responses);
    }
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

        void describe(auto& f) {
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("Configs", configs);
        }
    };

    std::vector<Resource> resources;
    bool validateOnly = false;

    void describe(auto& f) {
        f("Resources", resources);
        f("ValidateOnly", validateOnly);
    }
};

} // namespace vitrine::protocol
