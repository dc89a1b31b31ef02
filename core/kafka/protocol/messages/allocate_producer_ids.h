#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct AllocateProducerIdsResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    ProducerId producerIdStart{};
    int32_t producerIdLen = 0;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, producerIdStart, producerIdLen)
};

struct AllocateProducerIdsRequest {
    using Response = AllocateProducerIdsResponse;
    static constexpr ApiKey apiKey = ApiKey::AllocateProducerIds;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch = noBrokerEpoch;
    VITRINE_IN_EVERY_VERSION(brokerId, brokerEpoch)
};

} // namespace vitrine::protocol
