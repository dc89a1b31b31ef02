#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct WriteTxnMarkersResponse {
    static constexpr Version flexibleSince = 1;

    struct WritableTxnMarkerPartitionResult {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("ErrorCode", errorCode);
        }
    };

    struct WritableTxnMarkerTopicResult {
        std::string name;
        std::vector<WritableTxnMarkerPartitionResult> partitions;

        void describe(auto& f) {
            f("Name", name);
            f("Partitions", partitions);
        }
    };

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

    struct WritableTxnMarkerTopic {
        std::string name;
        std::vector<int32_t> partitionIndexes;

        void describe(auto& f) {
            f("Name", name);
            f("PartitionIndexes", partitionIndexes);
        }
    };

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
