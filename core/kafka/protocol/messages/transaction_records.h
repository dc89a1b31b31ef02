#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct TransactionLogKey {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = neverFlexible;

    std::string transactionalId;
    VITRINE_IN_EVERY_VERSION(transactionalId)
};

struct TransactionLogValue {
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 1;

    struct PartitionsSchema {
        std::string topic;
        std::vector<int32_t> partitionIds;
        VITRINE_IN_EVERY_VERSION(topic, partitionIds)
    };

    ProducerId producerId{};
    ProducerId previousProducerId = noProducer;
    ProducerId nextProducerId = noProducer;
    int16_t producerEpoch = 0;
    int16_t nextProducerEpoch = -1;
    int32_t transactionTimeoutMs = 0;
    int8_t transactionStatus = 0;
    std::optional<std::vector<PartitionsSchema>> transactionPartitions;
    int64_t transactionLastUpdateTimestampMs = 0;
    int64_t transactionStartTimestampMs = 0;
    int16_t clientTransactionVersion = 0;

    void describe(auto& f) {
        f("ProducerId", producerId);
        f("ProducerEpoch", producerEpoch);
        f("TransactionTimeoutMs", transactionTimeoutMs);
        f("TransactionStatus", transactionStatus);
        f("TransactionPartitions", transactionPartitions);
        f("TransactionLastUpdateTimestampMs", transactionLastUpdateTimestampMs);
        f("TransactionStartTimestampMs", transactionStartTimestampMs);
        f.tagged(0, "PreviousProducerId", previousProducerId, since(1), noProducer);
        f.tagged(1, "NextProducerId", nextProducerId, since(1), noProducer);
        f.tagged(2, "ClientTransactionVersion", clientTransactionVersion, since(1));
        f.tagged(3, "NextProducerEpoch", nextProducerEpoch, since(1), int16_t{-1});
    }
};

} // namespace vitrine::protocol
