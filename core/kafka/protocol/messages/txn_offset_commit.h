#pragma once

#include "core/kafka/protocol/messages/committed_topic.h"

namespace vitrine::protocol {

struct TxnOffsetCommitResponse {
    static constexpr Version flexibleSince = 3;
    static constexpr Version topicIdSince = 6;

    using Partition = PartitionError;
    using Topic = CommittedTopic<Partition, topicIdSince>;

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, topics)
};

struct TxnOffsetCommitRequest {
    using Response = TxnOffsetCommitResponse;
    static constexpr ApiKey apiKey = ApiKey::TxnOffsetCommit;
    static constexpr Versions versions = between(0, 6);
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

    using Topic = CommittedTopic<Partition, Response::topicIdSince>;

    std::string transactionalId;
    std::string groupId;
    ProducerId producerId{};
    int16_t producerEpoch = 0;
    int32_t generationIdOrMemberEpoch = -1;
    std::string memberId;
    std::optional<std::string> groupInstanceId;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("TransactionalId", transactionalId);
        f("GroupId", groupId);
        f("ProducerId", producerId);
        f("ProducerEpoch", producerEpoch);
        f("GenerationIdOrMemberEpoch", generationIdOrMemberEpoch, since(3));
        f("MemberId", memberId, since(3));
        f("GroupInstanceId", groupInstanceId, since(3));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
