#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ListTransactionsResponse {
    static constexpr Version flexibleSince = 0;

    struct TransactionState {
        std::string transactionalId;
        ProducerId producerId{};
        std::string transactionState;
        VITRINE_IN_EVERY_VERSION(transactionalId, producerId, transactionState)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<std::string> unknownStateFilters;
    std::vector<TransactionState> transactionStates;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, unknownStateFilters, transactionStates)
};

struct ListTransactionsRequest {
    using Response = ListTransactionsResponse;
    static constexpr ApiKey apiKey = ApiKey::ListTransactions;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> stateFilters;
    std::vector<ProducerId> producerIdFilters;
    int64_t durationFilter = -1;
    std::optional<std::string> transactionalIdPattern;

    void describe(auto& f) {
        f("StateFilters", stateFilters);
        f("ProducerIdFilters", producerIdFilters);
        f("DurationFilter", durationFilter, since(1));
        f("TransactionalIdPattern", transactionalIdPattern, since(2));
    }
};

} // namespace vitrine::protocol
