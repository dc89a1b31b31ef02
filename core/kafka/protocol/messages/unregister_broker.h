#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct UnregisterBrokerResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
    }
};

struct UnregisterBrokerRequest {
    using Response = UnregisterBrokerResponse;
    static constexpr ApiKey apiKey = ApiKey::UnregisterBroker;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};

    void describe(auto& f) { f("BrokerId", brokerId); }
};

} // namespace vitrine::protocol
