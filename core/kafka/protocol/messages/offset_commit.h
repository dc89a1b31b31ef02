#pragma once

#include "core/kafka/protocol/messages/committed_topic.h"

namespace vitrine::protocol {

struct OffsetCommitResponse {
    static constexpr Version flexibleSince = 8;
    static constexpr Version topicIdSince = 10;

    using Partition = PartitionError;
    using Topic = CommittedTopic<Partition, topicIdSince>;

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(3));
        f("Topics", topics);
    }
};

struct OffsetCommitRequest {
    using Response = OffsetCommitResponse;
    static constexpr ApiKey apiKey = ApiKey::OffsetCommit;
    static constexpr Versions versions = between(2, 10);
    static constexpr Version flexibleSince = 8;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset committedOffset{};
        LeaderEpoch committedLeaderEpoch = noEpoch;
        std::optional<std::string> committedMetadata;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("CommittedOffset", committedOffset);
            f("CommittedLeaderEpoch", committedLeaderEpoch, since(6));
            f("CommittedMetadata", committedMetadata);
        }
    };

    using Topic = CommittedTopic<Partition, Response::topicIdSince>;

    std::string groupId;
    int32_t generationIdOrMemberEpoch = -1;
    std::string memberId;
    std::optional<std::string> groupInstanceId;
    int64_t retentionTimeMs = -1;
    std::vector<Topic> topics;

    void describe(auto& f) {
        f("GroupId", groupId);
        f("GenerationIdOrMemberEpoch", generationIdOrMemberEpoch);
        f("MemberId", memberId);
        f("GroupInstanceId", groupInstanceId, since(7));
        f("RetentionTimeMs", retentionTimeMs, between(2, 4));
        f("Topics", topics);
    }
};

} // namespace vitrine::protocol
