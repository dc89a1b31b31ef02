#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct EndTxnResponse {
    static constexpr Version flexibleSince = 3;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    ProducerId producerId = noProducer;
    int16_t producerEpoch = -1;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ProducerId", producerId, since(5));
        f("ProducerEpoch", producerEpoch, since(5));
    }
};

struct EndTxnRequest {
    using Response = EndTxnResponse;
    static constexpr ApiKey apiKey = ApiKey::EndTxn;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 3;

    std::string transactionalId;
    ProducerId producerId{};
    int16_t producerEpoch = 0;
    bool committed = false;
    VITRINE_IN_EVERY_VERSION(transactionalId, producerId, producerEpoch, committed)
};

} // namespace vitrine::protocol
