#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct BrokerHeartbeatResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    bool isCaughtUp = false;
    bool isFenced = true;
    bool shouldShutDown = false;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, isCaughtUp, isFenced, shouldShutDown)
};

struct BrokerHeartbeatRequest {
    using Response = BrokerHeartbeatResponse;
    static constexpr ApiKey apiKey = ApiKey::BrokerHeartbeat;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch = noBrokerEpoch;
    Offset currentMetadataOffset{};
    bool wantFence = false;
    bool wantShutDown = false;
    std::vector<Uuid> offlineLogDirs;
    std::optional<std::vector<Uuid>> cordonedLogDirs;

    void describe(auto& f) {
        f("BrokerId", brokerId);
        f("BrokerEpoch", brokerEpoch);
        f("CurrentMetadataOffset", currentMetadataOffset);
        f("WantFence", wantFence);
        f("WantShutDown", wantShutDown);
        f.tagged(0, "OfflineLogDirs", offlineLogDirs, since(1));
        f.tagged(1, "CordonedLogDirs", cordonedLogDirs, since(2));
    }
};

} // namespace vitrine::protocol
