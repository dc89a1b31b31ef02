#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct TxnOffsetCommitResponse {
    static constexpr Version flexibleSince = 3;

    using Partition = PartitionError;
    using Topic = PartitionsByName<Partition>;

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct TxnOffsetCommitRequest {
    using Response = TxnOffsetCommitResponse;
    static constexpr ApiKey apiKey = ApiKey::TxnOffsetCommit;
    static constexpr Versions versions = between(0, 5);
    static constexpr Version flexibleSince = 3;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset committedOffset{};
        LeaderEpoch committedLeaderEpoch = noEpoch;
        std::optional<std::string> committedMetadata;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("CommittedOffset", committedOffset);
            f("CommittedLeaderEpoch", committedLeaderEpoch, since(2));
            f("CommittedMetadata", committedMetadata);
        }
    };

    using Topic = PartitionsByName<Partition>;

    std::string transactionalId;
    std::string groupId;
    ProducerId producerId{};
    int16_t producerEpoch = 0;
    int32_t generationId = -1;
    std::string memberId;
    std::optional<std::string> groupInstanceId;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("TransactionalId", transactionalId);
        f("GroupId", groupId);
        f("ProducerId", producerId);
        f("ProducerEpoch", producerEpoch);
        f("GenerationId", generationId, since(3));
        f("MemberId", memberId, since(3));
        f("GroupInstanceId", groupInstanceId, since(3));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
