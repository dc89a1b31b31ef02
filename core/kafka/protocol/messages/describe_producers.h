#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DescribeProducersResponse {
    static constexpr Version flexibleSince = 0;

    struct ProducerState {
        ProducerId producerId{};
        int32_t producerEpoch = 0;
        int32_t lastSequence = -1;
        int64_t lastTimestamp = -1;
        int32_t coordinatorEpoch = 0;
        Offset currentTxnStartOffset = noOffset;
        VITRINE_IN_EVERY_VERSION(producerId, producerEpoch, lastSequence, lastTimestamp, coordinatorEpoch,
                                 currentTxnStartOffset)
    };

    struct Partition {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::vector<ProducerState> activeProducers;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, errorMessage, activeProducers)
    };

    using Topic = PartitionsByName<Partition>;

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct DescribeProducersRequest {
    using Response = DescribeProducersResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeProducers;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    using TopicRequest = IndexesByName;

    std::vector<TopicRequest> topics;
    VITRINE_IN_EVERY_VERSION(topics)
};

} // namespace vitrine::protocol
