#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct OffsetFetchResponse {
    static constexpr Version flexibleSince = 6;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset committedOffset{};
        LeaderEpoch committedLeaderEpoch = noEpoch;
        std::optional<std::string> metadata;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex, between(0, 7));
            f("CommittedOffset", committedOffset, between(0, 7));
            f("CommittedLeaderEpoch", committedLeaderEpoch, between(5, 7));
            f("Metadata", metadata, between(0, 7));
            f("ErrorCode", errorCode, between(0, 7));
        }
    };

    struct Topic {
        std::string name;
        std::vector<Partition> partitions;

        void describe(auto& f) {
            f("Name", name, between(0, 7));
            f("Partitions", partitions, between(0, 7));
        }
    };

    struct PartitionEntry {
        int32_t partitionIndex = 0;
        Offset committedOffset{};
        LeaderEpoch committedLeaderEpoch = noEpoch;
        std::optional<std::string> metadata;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex, since(8));
            f("CommittedOffset", committedOffset, since(8));
            f("CommittedLeaderEpoch", committedLeaderEpoch, since(8));
            f("Metadata", metadata, since(8));
            f("ErrorCode", errorCode, since(8));
        }
    };

    struct TopicEntry {
        std::string name;
        std::vector<PartitionEntry> partitions;
        Uuid topicId;

        void describe(auto& f) {
            f("Name", name, between(8, 9));
            f("TopicId", topicId, since(10));
            f("Partitions", partitions, since(8));
        }
    };

    struct Group {
        std::string groupId;
        std::vector<TopicEntry> topics;
        ErrorCode errorCode = ErrorCode::None;

        void describe(auto& f) {
            f("GroupId", groupId, since(8));
            f("Topics", topics, since(8));
            f("ErrorCode", errorCode, since(8));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<Topic> topics;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<Group> groups;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs, since(3));
        f("Topics", topics, between(0, 7));
        f("ErrorCode", errorCode, between(2, 7));
        f("Groups", groups, since(8));
    }
};

struct OffsetFetchRequest {
    using Response = OffsetFetchResponse;
    static constexpr ApiKey apiKey = ApiKey::OffsetFetch;
    static constexpr Versions versions = between(1, 10);
    static constexpr Version flexibleSince = 6;

    struct Topic {
        std::string name;
        std::vector<int32_t> partitionIndexes;

        void describe(auto& f) {
            f("Name", name, between(0, 7));
            f("PartitionIndexes", partitionIndexes, between(0, 7));
        }
    };

    struct TopicEntry {
        std::string name;
        std::vector<int32_t> partitionIndexes;
        Uuid topicId;

        void describe(auto& f) {
            f("Name", name, between(8, 9));
            f("TopicId", topicId, since(10));
            f("PartitionIndexes", partitionIndexes, since(8));
        }
    };

    struct Group {
        std::string groupId;
        std::optional<std::string> memberId;
        int32_t memberEpoch = -1;
        std::optional<std::vector<TopicEntry>> topics;

        void describe(auto& f) {
            f("GroupId", groupId, since(8));
            f("MemberId", memberId, since(9));
            f("MemberEpoch", memberEpoch, since(9));
            f("Topics", topics, since(8));
        }
    };

    std::string groupId;
    std::optional<std::vector<Topic>> topics;
    std::vector<Group> groups;
    bool requireStable = false;

    void describe(auto& f) {
        f("GroupId", groupId, between(0, 7));
        f("Topics", topics, between(0, 7).nullableSince(2));
        f("Groups", groups, since(8));
        f("RequireStable", requireStable, since(7));
    }
};

} // namespace vitrine::protocol
