#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct AlterPartitionResponse {
    static constexpr Version flexibleSince = 0;

    struct PartitionData {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        NodeId leaderId{};
        LeaderEpoch leaderEpoch{};
        std::vector<NodeId> isr;
        int8_t leaderRecoveryState = 0;
        int32_t partitionEpoch = 0;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, leaderId, leaderEpoch, isr, leaderRecoveryState,
                                 partitionEpoch)
    };

    using TopicData = PartitionsByTopicId<PartitionData>;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<TopicData> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, topics)
};

struct AlterPartitionRequest {
    using Response = AlterPartitionResponse;
    static constexpr ApiKey apiKey = ApiKey::AlterPartition;
    static constexpr Versions versions = between(2, 3);
    static constexpr Version flexibleSince = 0;

    struct BrokerState {
        NodeId brokerId{};
        BrokerEpoch brokerEpoch = noBrokerEpoch;

        void describe(auto& f) {
            f("BrokerId", brokerId, since(3));
            f("BrokerEpoch", brokerEpoch, since(3));
        }
    };

    struct PartitionData {
        int32_t partitionIndex = 0;
        LeaderEpoch leaderEpoch{};
        std::vector<NodeId> newIsr;
        std::vector<BrokerState> newIsrWithEpochs;
        int8_t leaderRecoveryState = 0;
        int32_t partitionEpoch = 0;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("LeaderEpoch", leaderEpoch);
            f("NewIsr", newIsr, between(0, 2));
            f("NewIsrWithEpochs", newIsrWithEpochs, since(3));
            f("LeaderRecoveryState", leaderRecoveryState);
            f("PartitionEpoch", partitionEpoch);
        }
    };

    using TopicData = PartitionsByTopicId<PartitionData>;

    NodeId brokerId{};
    BrokerEpoch brokerEpoch = noBrokerEpoch;
    std::vector<TopicData> topics;
    VITRINE_IN_EVERY_VERSION(brokerId, brokerEpoch, topics)
};

} // namespace vitrine::protocol
