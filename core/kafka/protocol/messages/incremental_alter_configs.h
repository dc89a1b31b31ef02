#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct IncrementalAlterConfigsResponse {
    static constexpr Version flexibleSince = 1;

    using AlterConfigsResource = AlteredResource;

    int32_t throttleTimeMs = 0;
    std::vector<AlterConfigsResource> responses;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Responses", responses);
    }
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

        void describe(auto& f) {
            f("Name", name);
            f("ConfigOperation", configOperation);
            f("Value", value);
        }
    };

    struct AlterConfigsResource {
        int8_t resourceType = 0;
        std::string resourceName;
        std::vector<AlterableConfig> configs;

        void describe(auto& f) {
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("Configs", configs);
        }
    };

    std::vector<AlterConfigsResource> resources;
    bool validateOnly = false;

    void describe(auto& f) {
        f("Resources", resources);
        f("ValidateOnly", validateOnly);
    }
};

} // namespace vitrine::protocol
