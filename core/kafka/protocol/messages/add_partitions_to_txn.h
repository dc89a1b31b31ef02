#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct AddPartitionsToTxnResponse {
    static constexpr Version flexibleSince = 3;

    struct PartitionResult {
        int32_t partitionIndex = 0;
        ErrorCode partitionErrorCode = ErrorCode::None;
        VITRINE_IN_EVERY_VERSION(partitionIndex, partitionErrorCode)
    };

    struct TopicResult {
        std::string name;
        std::vector<PartitionResult> resultsByPartition;
        VITRINE_IN_EVERY_VERSION(name, resultsByPartition)
    };

    struct ResultEntry {
        std::string transactionalId;
        std::vector<TopicResult> topicResults;

        void describe(auto& f) {
            f("TransactionalId", transactionalId, since(4));
            f("TopicResults", topicResults, since(4));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<ResultEntry> resultsByTransaction;
    std::vector<TopicResult> resultsByTopicV3AndBelow;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode, since(4));
        f("ResultsByTransaction", resultsByTransaction, since(4));
        f("ResultsByTopicV3AndBelow", resultsByTopicV3AndBelow, between(0, 3));
    }
};

struct AddPartitionsToTxnRequest {
    using Response = AddPartitionsToTxnResponse;
    static constexpr ApiKey apiKey = ApiKey::AddPartitionsToTxn;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 3;

    struct Topic {
        std::string name;
        std::vector<int32_t> partitions;
        VITRINE_IN_EVERY_VERSION(name, partitions)
    };

    struct Transaction {
        std::string transactionalId;
        ProducerId producerId{};
        int16_t producerEpoch = 0;
        bool verifyOnly = false;
        std::vector<Topic> topics;

        void describe(auto& f) {
            f("TransactionalId", transactionalId, since(4));
            f("ProducerId", producerId, since(4));
            f("ProducerEpoch", producerEpoch, since(4));
            f("VerifyOnly", verifyOnly, since(4));
            f("Topics", topics, since(4));
        }
    };

    std::vector<Transaction> transactions;
    std::string v3AndBelowTransactionalId;
    ProducerId v3AndBelowProducerId{};
    int16_t v3AndBelowProducerEpoch = 0;
    std::vector<Topic> v3AndBelowTopics;

    void describe(auto& f) {
        f("Transactions", transactions, since(4));
        f("V3AndBelowTransactionalId", v3AndBelowTransactionalId, between(0, 3));
        f("V3AndBelowProducerId", v3AndBelowProducerId, between(0, 3));
        f("V3AndBelowProducerEpoch", v3AndBelowProducerEpoch, between(0, 3));
        f("V3AndBelowTopics", v3AndBelowTopics, between(0, 3));
    }
};

} // namespace vitrine::protocol
