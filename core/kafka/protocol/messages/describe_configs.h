#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeConfigsResponse {
    static constexpr Version flexibleSince = 4;

    struct Synonym {
        std::string name;
        std::optional<std::string> value;
        int8_t source = 0;
        VITRINE_IN_EVERY_VERSION(name, value, source)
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
        VITRINE_IN_EVERY_VERSION(errorCode, errorMessage, resourceType, resourceName, configs)
    };

    int32_t throttleTimeMs = 0;
    std::vector<ResultEntry> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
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
        VITRINE_IN_EVERY_VERSION(resourceType, resourceName, configurationKeys)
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
