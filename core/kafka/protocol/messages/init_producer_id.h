#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct InitProducerIdResponse {
    static constexpr Version flexibleSince = 2;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    ProducerId producerId = noProducer;
    int16_t producerEpoch = 0;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, producerId, producerEpoch)
};

struct InitProducerIdRequest {
    using Response = InitProducerIdResponse;
    static constexpr ApiKey apiKey = ApiKey::InitProducerId;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 2;

    std::optional<std::string> transactionalId;
    int32_t transactionTimeoutMs = 0;
    ProducerId producerId = noProducer;
    int16_t producerEpoch = -1;

    void describe(auto& f) {
        f("TransactionalId", transactionalId);
        f("TransactionTimeoutMs", transactionTimeoutMs);
        f("ProducerId", producerId, since(3));
        f("ProducerEpoch", producerEpoch, since(3));
    }
};

} // namespace vitrine::protocol
