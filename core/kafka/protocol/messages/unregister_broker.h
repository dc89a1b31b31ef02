#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct UnregisterBrokerResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage)
};

struct UnregisterBrokerRequest {
    using Response = UnregisterBrokerResponse;
    static constexpr ApiKey apiKey = ApiKey::UnregisterBroker;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    VITRINE_IN_EVERY_VERSION(brokerId)
};

} // namespace vitrine::protocol
