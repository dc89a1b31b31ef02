#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct EnvelopeResponse {
    static constexpr Version flexibleSince = 0;

    std::optional<Blob> responseData;
    ErrorCode errorCode = ErrorCode::None;

    void describe(auto& f) {
        f("ResponseData", responseData);
        f("ErrorCode", errorCode);
    }
};

struct EnvelopeRequest {
    using Response = EnvelopeResponse;
    static constexpr ApiKey apiKey = ApiKey::Envelope;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    Blob requestData;
    std::optional<Blob> requestPrincipal;
    Blob clientHostAddress;

    void describe(auto& f) {
        f("RequestData", requestData);
        f("RequestPrincipal", requestPrincipal);
        f("ClientHostAddress", clientHostAddress);
    }
};

} // namespace vitrine::protocol
