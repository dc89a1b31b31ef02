#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct UpdateFeaturesResponse {
    static constexpr Version flexibleSince = 0;

    struct UpdatableFeatureResult {
        std::string feature;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(feature, errorCode, errorMessage)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<UpdatableFeatureResult> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("Results", results, between(0, 1));
    }
};

struct UpdateFeaturesRequest {
    using Response = UpdateFeaturesResponse;
    static constexpr ApiKey apiKey = ApiKey::UpdateFeatures;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    enum class UpgradeType : int8_t { Upgrade = 1, SafeDowngrade, UnsafeDowngrade };

    struct FeatureUpdateKey {
        std::string feature;
        int16_t maxVersionLevel = 0;
        bool allowDowngrade = false;
        UpgradeType upgradeType = UpgradeType::Upgrade;

        void describe(auto& f) {
            f("Feature", feature);
            f("MaxVersionLevel", maxVersionLevel);
            f("AllowDowngrade", allowDowngrade, between(0, 0));
            f("UpgradeType", upgradeType, since(1));
        }
    };

    int32_t timeoutMs = 60000;
    std::vector<FeatureUpdateKey> featureUpdates;
    bool validateOnly = false;

    void describe(auto& f) {
        f("TimeoutMs", timeoutMs);
        f("FeatureUpdates", featureUpdates);
        f("ValidateOnly", validateOnly, since(1));
    }
};

} // namespace vitrine::protocol
