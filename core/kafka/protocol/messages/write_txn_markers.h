#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct WriteTxnMarkersResponse {
    static constexpr Version flexibleSince = 1;

    using WritableTxnMarkerPartitionResult = PartitionError;
    using WritableTxnMarkerTopicResult = PartitionsByName<WritableTxnMarkerPartitionResult>;

    struct WritableTxnMarkerResult {
        ProducerId producerId{};
        std::vector<WritableTxnMarkerTopicResult> topics;
        VITRINE_IN_EVERY_VERSION(producerId, topics)
    };

    std::vector<WritableTxnMarkerResult> markers;
    VITRINE_IN_EVERY_VERSION(markers)
};

struct WriteTxnMarkersRequest {
    using Response = WriteTxnMarkersResponse;
    static constexpr ApiKey apiKey = ApiKey::WriteTxnMarkers;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 1;

    using WritableTxnMarkerTopic = IndexesByName;

    struct WritableTxnMarker {
        ProducerId producerId{};
        int16_t producerEpoch = 0;
        bool transactionResult = false;
        std::vector<WritableTxnMarkerTopic> topics;
        int32_t coordinatorEpoch = 0;
        int8_t transactionVersion = 0;

        void describe(auto& f) {
            f("ProducerId", producerId);
            f("ProducerEpoch", producerEpoch);
            f("TransactionResult", transactionResult);
            f("Topics", topics);
            f("CoordinatorEpoch", coordinatorEpoch);
            f("TransactionVersion", transactionVersion, since(2));
        }
    };

    std::vector<WritableTxnMarker> markers;
    VITRINE_IN_EVERY_VERSION(markers)
};

} // namespace vitrine::protocol
