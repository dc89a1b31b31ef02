#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeConfigsResponse {
    static constexpr Version flexibleSince = 4;

    struct Synonym {
        std::string name;
        std::optional<std::string> value;
        int8_t source = 0;

        void describe(auto& f) {
            f("Name", name);
            f("Value", value);
            f("Source", source);
        }
    };

    struct ResourceResult {
        std::string name;
        std::optional<std::string> value;
        bool readOnly = false;
        int8_t configSource = -1;
        bool isSensitive = false;
        std::vector<Synonym> synonyms;
        int8_t configType = 0;
        std::optional<std::string> documentation;

        void describe(auto& f) {
            f("Name", name);
            f("Value", value);
            f("ReadOnly", readOnly);
            f("ConfigSource", configSource);
            f("IsSensitive", isSensitive);
            f("Synonyms", synonyms);
            f("ConfigType", configType, since(3));
            f("Documentation", documentation, since(3));
        }
    };

    struct ResultEntry {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        int8_t resourceType = 0;
        std::string resourceName;
        std::vector<ResourceResult> configs;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("Configs", configs);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<ResultEntry> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Results", results);
    }
};

struct DescribeConfigsRequest {
    using Response = DescribeConfigsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeConfigs;
    static constexpr Versions versions = between(1, 4);
    static constexpr Version flexibleSince = 4;

    struct Resource {
        int8_t resourceType = 0;
        std::string resourceName;
        std::optional<std::vector<std::string>> configurationKeys;

        void describe(auto& f) {
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("ConfigurationKeys", configurationKeys);
        }
    };

    std::vector<Resource> resources;
    bool includeSynonyms = false;
    bool includeDocumentation = false;

    void describe(auto& f) {
        f("Resources", resources);
        f("IncludeSynonyms", includeSynonyms);
        f("IncludeDocumentation", includeDocumentation, since(3));
    }
};

} // namespace vitrine::protocol
