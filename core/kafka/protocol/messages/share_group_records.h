#pragma once

#include "core/kafka/protocol/messages/topic_id_partitions.h"

// The records of share groups in __consumer_offsets. Their keys are like those in consumer_group_records.h.

namespace vitrine::protocol {

struct ShareGroupMemberMetadataValue {
    static constexpr int16_t keyType = 10;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> rackId;
    std::string clientId;
    std::string clientHost;
    std::vector<std::string> subscribedTopicNames;
    VITRINE_IN_EVERY_VERSION(rackId, clientId, clientHost, subscribedTopicNames)
    bool operator==(const ShareGroupMemberMetadataValue&) const = default;
};

struct ShareGroupMetadataValue {
    static constexpr int16_t keyType = 11;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t epoch = 0;
    int64_t metadataHash = 0;
    VITRINE_IN_EVERY_VERSION(epoch, metadataHash)
};

struct ShareGroupTargetAssignmentMetadataValue {
    static constexpr int16_t keyType = 12;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t assignmentEpoch = 0;
    int64_t assignmentTimestamp = 0;

    void describe(auto& f) {
        f("AssignmentEpoch", assignmentEpoch);
        f.tagged(0, "AssignmentTimestamp", assignmentTimestamp, always);
    }
};

struct ShareGroupTargetAssignmentMemberValue {
    static constexpr int16_t keyType = 13;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::vector<TopicIdPartitions> topicPartitions;
    VITRINE_IN_EVERY_VERSION(topicPartitions)
};

struct ShareGroupCurrentMemberAssignmentValue {
    static constexpr int16_t keyType = 14;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t memberEpoch = 0;
    int32_t previousMemberEpoch = 0;
    int8_t state = 0;
    std::vector<TopicIdPartitions> assignedPartitions;
    VITRINE_IN_EVERY_VERSION(memberEpoch, previousMemberEpoch, state, assignedPartitions)
};

struct ShareGroupStatePartitionMetadataValue {
    static constexpr int16_t keyType = 15;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct TopicPartitionsInfo {
        Uuid topicId;
        std::string topicName;
        std::vector<int32_t> partitions;
        VITRINE_IN_EVERY_VERSION(topicId, topicName, partitions)
    };

    struct TopicInfo {
        Uuid topicId;
        std::string topicName;
        VITRINE_IN_EVERY_VERSION(topicId, topicName)
    };

    std::vector<TopicPartitionsInfo> initializingTopics;
    std::vector<TopicPartitionsInfo> initializedTopics;
    std::vector<TopicInfo> deletingTopics;
    VITRINE_IN_EVERY_VERSION(initializingTopics, initializedTopics, deletingTopics)
};

} // namespace vitrine::protocol
