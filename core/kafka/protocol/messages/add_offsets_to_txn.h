#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct AddOffsetsToTxnResponse {
    static constexpr Version flexibleSince = 3;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode)
};

struct AddOffsetsToTxnRequest {
    using Response = AddOffsetsToTxnResponse;
    static constexpr ApiKey apiKey = ApiKey::AddOffsetsToTxn;
    static constexpr Versions versions = between(0, 4);
    static constexpr Version flexibleSince = 3;

    std::string transactionalId;
    ProducerId producerId{};
    int16_t producerEpoch = 0;
    std::string groupId;
    VITRINE_IN_EVERY_VERSION(transactionalId, producerId, producerEpoch, groupId)
};

} // namespace vitrine::protocol
