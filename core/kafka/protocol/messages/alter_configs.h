#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct AlterConfigsResponse {
    static constexpr Version flexibleSince = 2;

    struct Resource {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        int8_t resourceType = 0;
        std::string resourceName;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
        }
    };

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

    struct AlterableConfig {
        std::string name;
        std::optional<std::string> value;

        void describe(auto& f) {
            f("Name", name);
            f("Value", value);
        }
    };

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
