#pragma once

#include "core/kafka/protocol/message.h"

// Only sent, to a cluster that is attached. Vitrine's own brokers have no authentication.

namespace vitrine::protocol {

struct SaslHandshakeResponse {
    static constexpr Version flexibleSince = neverFlexible;

    ErrorCode errorCode = ErrorCode::None;
    std::vector<std::string> mechanisms;
    VITRINE_IN_EVERY_VERSION(errorCode, mechanisms)
};

struct SaslHandshakeRequest {
    using Response = SaslHandshakeResponse;
    static constexpr ApiKey apiKey = ApiKey::SaslHandshake;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = neverFlexible;

    std::string mechanism;
    VITRINE_IN_EVERY_VERSION(mechanism)
};

struct SaslAuthenticateResponse {
    static constexpr Version flexibleSince = 2;

    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    Blob authBytes;
    int64_t sessionLifetimeMs = 0;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("AuthBytes", authBytes);
        f("SessionLifetimeMs", sessionLifetimeMs, since(1));
    }
};

struct SaslAuthenticateRequest {
    using Response = SaslAuthenticateResponse;
    static constexpr ApiKey apiKey = ApiKey::SaslAuthenticate;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 2;

    Blob authBytes;
    VITRINE_IN_EVERY_VERSION(authBytes)
};

} // namespace vitrine::protocol
