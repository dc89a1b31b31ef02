#pragma once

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
        VITRINE_IN_EVERY_VERSION(errorCode, transactionalId, transactionState, transactionTimeoutMs,
                                 transactionStartTimeMs, producerId, producerEpoch, topics)
    };

    int32_t throttleTimeMs = 0;
    std::vector<TransactionState> transactionStates;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, transactionStates)
};

struct DescribeTransactionsRequest {
    using Response = DescribeTransactionsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeTransactions;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> transactionalIds;
    VITRINE_IN_EVERY_VERSION(transactionalIds)
};

} // namespace vitrine::protocol
