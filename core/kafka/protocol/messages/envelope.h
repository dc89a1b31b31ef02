#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct EnvelopeResponse {
    static constexpr Version flexibleSince = 0;

    std::optional<Blob> responseData;
    ErrorCode errorCode = ErrorCode::None;
    VITRINE_IN_EVERY_VERSION(responseData, errorCode)
};

struct EnvelopeRequest {
    using Response = EnvelopeResponse;
    static constexpr ApiKey apiKey = ApiKey::Envelope;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    Blob requestData;
    std::optional<Blob> requestPrincipal;
    Blob clientHostAddress;
    VITRINE_IN_EVERY_VERSION(requestData, requestPrincipal, clientHostAddress)
};

} // namespace vitrine::protocol
