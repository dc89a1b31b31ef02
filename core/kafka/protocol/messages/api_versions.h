#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ApiVersionsResponse {
    static constexpr Version flexibleSince = 3;

    struct ApiVersion {
        int16_t apiKey = 0;
        int16_t minVersion = 0;
        int16_t maxVersion = 0;
        VITRINE_IN_EVERY_VERSION(apiKey, minVersion, maxVersion)
    };

    struct SupportedFeatureKey {
        std::string name;
        int16_t minVersion = 0;
        int16_t maxVersion = 0;

        void describe(auto& f) {
            f("Name", name, since(3));
            f("MinVersion", minVersion, since(3));
            f("MaxVersion", maxVersion, since(3));
        }
        bool operator==(const SupportedFeatureKey&) const = default;
    };

    struct FinalizedFeatureKey {
        std::string name;
        int16_t maxVersionLevel = 0;
        int16_t minVersionLevel = 0;

        void describe(auto& f) {
            f("Name", name, since(3));
            f("MaxVersionLevel", maxVersionLevel, since(3));
            f("MinVersionLevel", minVersionLevel, since(3));
        }
        bool operator==(const FinalizedFeatureKey&) const = default;
    };

    ErrorCode errorCode = ErrorCode::None;
    std::vector<ApiVersion> apiKeys;
    int32_t throttleTimeMs = 0;
    std::vector<SupportedFeatureKey> supportedFeatures;
    int64_t finalizedFeaturesEpoch = -1;
    std::vector<FinalizedFeatureKey> finalizedFeatures;
    bool zkMigrationReady = false;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("ApiKeys", apiKeys);
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f.tagged(0, "SupportedFeatures", supportedFeatures, since(3));
        f.tagged(1, "FinalizedFeaturesEpoch", finalizedFeaturesEpoch, since(3), int64_t{-1});
        f.tagged(2, "FinalizedFeatures", finalizedFeatures, since(3));
        f.tagged(3, "ZkMigrationReady", zkMigrationReady, since(3));
    }
};

struct ApiVersionsRequest {
    using Response = ApiVersionsResponse;
    static constexpr ApiKey apiKey = ApiKey::ApiVersions;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 3;

    std::string clientSoftwareName;
    std::string clientSoftwareVersion;
    /// The node that the client means to reach: both, or neither.
    std::optional<std::string> clusterId;
    NodeId nodeId = noNode;

    void describe(auto& f) {
        f("ClientSoftwareName", clientSoftwareName, since(3));
        f("ClientSoftwareVersion", clientSoftwareVersion, since(3));
        f("ClusterId", clusterId, since(5));
        f("NodeId", nodeId, since(5));
    }
};

} // namespace vitrine::protocol
