#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct BrokerRegistrationResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    BrokerEpoch brokerEpoch = noBrokerEpoch;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, brokerEpoch)
};

struct BrokerRegistrationRequest {
    using Response = BrokerRegistrationResponse;
    static constexpr ApiKey apiKey = ApiKey::BrokerRegistration;
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 0;

    using Listener = BrokerListener;
    using Feature = SupportedFeatureRange;

    NodeId brokerId{};
    std::string clusterId;
    Uuid incarnationId;
    std::vector<Listener> listeners;
    std::vector<Feature> features;
    std::optional<std::string> rack;
    bool isMigratingZkBroker = false;
    std::vector<Uuid> logDirs;
    BrokerEpoch previousBrokerEpoch = noBrokerEpoch;

    void describe(auto& f) {
        f("BrokerId", brokerId);
        f("ClusterId", clusterId);
        f("IncarnationId", incarnationId);
        f("Listeners", listeners);
        f("Features", features);
        f("Rack", rack);
        f("IsMigratingZkBroker", isMigratingZkBroker, since(1));
        f("LogDirs", logDirs, since(2));
        f("PreviousBrokerEpoch", previousBrokerEpoch, since(3));
    }
};

} // namespace vitrine::protocol
