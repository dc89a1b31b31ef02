#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct FindCoordinatorResponse {
    static constexpr Version flexibleSince = 3;

    struct Coordinator {
        std::string key;
        NodeId nodeId{};
        std::string host;
        int32_t port = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("Key", key, since(4));
            f("NodeId", nodeId, since(4));
            f("Host", host, since(4));
            f("Port", port, since(4));
            f("ErrorCode", errorCode, since(4));
            f("ErrorMessage", errorMessage, since(4));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    NodeId nodeId{};
    std::string host;
    int32_t port = 0;
    std::vector<Coordinator> coordinators;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(1));
        f("ErrorCode", errorCode, between(0, 3));
        f("ErrorMessage", errorMessage, between(1, 3));
        f("NodeId", nodeId, between(0, 3));
        f("Host", host, between(0, 3));
        f("Port", port, between(0, 3));
        f("Coordinators", coordinators, since(4));
    }
};

struct FindCoordinatorRequest {
    using Response = FindCoordinatorResponse;
    static constexpr ApiKey apiKey = ApiKey::FindCoordinator;
    static constexpr Versions versions = between(0, 6);
    static constexpr Version flexibleSince = 3;

    std::string key;
    int8_t keyType = 0;
    std::vector<std::string> coordinatorKeys;

    void describe(auto& f) {
        f("Key", key, between(0, 3));
        f("KeyType", keyType, since(1));
        f("CoordinatorKeys", coordinatorKeys, since(4));
    }
};

} // namespace vitrine::protocol
