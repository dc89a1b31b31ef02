#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

template <typename Partition>
struct ShareOffsetsTopic {
    std::string topicName;
    Uuid topicId;
    std::vector<Partition> partitions;
    VITRINE_IN_EVERY_VERSION(topicName, topicId, partitions)
};

struct DescribeShareGroupOffsetsResponse {
    static constexpr Version flexibleSince = 0;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset startOffset{};
        LeaderEpoch leaderEpoch{};
        int64_t lag = -1;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("PartitionIndex", partitionIndex);
            f("StartOffset", startOffset);
            f("LeaderEpoch", leaderEpoch);
            f("Lag", lag, since(1));
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
        }
    };

    using Topic = ShareOffsetsTopic<Partition>;

    struct Group {
        std::string groupId;
        std::vector<Topic> topics;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(groupId, topics, errorCode, errorMessage)
    };

    int32_t throttleTimeMs = 0;
    std::vector<Group> groups;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, groups)
};

struct DescribeShareGroupOffsetsRequest {
    using Response = DescribeShareGroupOffsetsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeShareGroupOffsets;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    using Topic = PartitionsByTopicName<int32_t>;

    struct Group {
        std::string groupId;
        std::optional<std::vector<Topic>> topics;
        VITRINE_IN_EVERY_VERSION(groupId, topics)
    };

    std::vector<Group> groups;
    VITRINE_IN_EVERY_VERSION(groups)
};

struct AlterShareGroupOffsetsResponse {
    static constexpr Version flexibleSince = 0;

    struct Partition {
        int32_t partitionIndex = 0;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode, errorMessage)
    };

    using Topic = ShareOffsetsTopic<Partition>;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<Topic> responses;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, responses)
};

struct AlterShareGroupOffsetsRequest {
    using Response = AlterShareGroupOffsetsResponse;
    static constexpr ApiKey apiKey = ApiKey::AlterShareGroupOffsets;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct Partition {
        int32_t partitionIndex = 0;
        Offset startOffset{};
        VITRINE_IN_EVERY_VERSION(partitionIndex, startOffset)
    };

    using Topic = PartitionsByTopicName<Partition>;

    std::string groupId;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(groupId, topics)
};

struct DeleteShareGroupOffsetsResponse {
    static constexpr Version flexibleSince = 0;

    struct Topic {
        std::string topicName;
        Uuid topicId;
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(topicName, topicId, errorCode, errorMessage)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<Topic> responses;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, responses)
};

struct DeleteShareGroupOffsetsRequest {
    using Response = DeleteShareGroupOffsetsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteShareGroupOffsets;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct Topic {
        std::string topicName;
        VITRINE_IN_EVERY_VERSION(topicName)
    };

    std::string groupId;
    std::vector<Topic> topics;
    VITRINE_IN_EVERY_VERSION(groupId, topics)
};

} // namespace vitrine::protocol
