#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DescribeTransactionsResponse {
    static constexpr Version flexibleSince = 0;

    using TopicData = PartitionsByTopic<int32_t>;

    struct TransactionState {
        ErrorCode errorCode = ErrorCode::None;
        std::string transactionalId;
        std::string transactionState;
        int32_t transactionTimeoutMs = 0;
        int64_t transactionStartTimeMs = 0;
        ProducerId producerId{};
        int16_t producerEpoch = 0;
        std::vector<TopicData> topics;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("TransactionalId", transactionalId);
            f("TransactionState", transactionState);
            f("TransactionTimeoutMs", transactionTimeoutMs);
            f("TransactionStartTimeMs", transactionStartTimeMs);
            f("ProducerId", producerId);
            f("ProducerEpoch", producerEpoch);
            f("Topics", topics);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<TransactionState> transactionStates;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("TransactionStates", transactionStates);
    }
};

struct DescribeTransactionsRequest {
    using Response = DescribeTransactionsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeTransactions;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> transactionalIds;

    void describe(auto& f) { f("TransactionalIds", transactionalIds); }
};

} // namespace vitrine::protocol
