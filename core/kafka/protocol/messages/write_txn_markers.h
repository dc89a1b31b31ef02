#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct WriteTxnMarkersResponse {
    static constexpr Version flexibleSince = 1;

    using WritableTxnMarkerPartitionResult = PartitionError;
    using WritableTxnMarkerTopicResult = PartitionsByName<WritableTxnMarkerPartitionResult>;

    struct WritableTxnMarkerResult {
        ProducerId producerId{};
        std::vector<WritableTxnMarkerTopicResult> topics;

        void describe(auto& f) {
            f("ProducerId", producerId);
            f("Topics", topics);
        }
    };

    std::vector<WritableTxnMarkerResult> markers;

    void describe(auto& f) { f("Markers", markers); }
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

    void describe(auto& f) { f("Markers", markers); }
};

} // namespace vitrine::protocol
