#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct AllocateProducerIdsResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    ProducerId producerIdStart{};
    int32_t producerIdLen = 0;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ProducerIdStart", producerIdStart);
        f("ProducerIdLen", producerIdLen);
    }
};

struct AllocateProducerIdsRequest {
    using Response = AllocateProducerIdsResponse;
    static constexpr ApiKey apiKey = ApiKey::AllocateProducerIds;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch = noBrokerEpoch;

    void describe(auto& f) {
        f("BrokerId", brokerId);
        f("BrokerEpoch", brokerEpoch);
    }
};

} // namespace vitrine::protocol
