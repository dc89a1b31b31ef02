#pragma once

#include "core/kafka/protocol/messages/topic_id_partitions.h"

// The records of KIP-848's groups. Each value names the number that starts its key. The key then holds the
// group's id and, if the value is `perMember`, the member's.

namespace vitrine::protocol {

struct ConsumerGroupMemberKey {
    static constexpr Version flexibleSince = neverFlexible;

    std::string groupId;
    std::string memberId;
    VITRINE_IN_EVERY_VERSION(groupId, memberId)
};

struct ConsumerGroupMetadataValue {
    static constexpr int16_t keyType = 3;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t epoch = 0;
    int64_t metadataHash = 0;

    void describe(auto& f) {
        f("Epoch", epoch);
        f.tagged(0, "MetadataHash", metadataHash, always);
    }
};

struct ConsumerGroupMemberMetadataValue {
    static constexpr int16_t keyType = 5;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct ClassicProtocol {
        std::string name;
        Blob metadata;
        VITRINE_IN_EVERY_VERSION(name, metadata)
        bool operator==(const ClassicProtocol&) const = default;
    };

    struct ClassicMemberMetadata {
        int32_t sessionTimeoutMs = 0;
        std::vector<ClassicProtocol> supportedProtocols;
        VITRINE_IN_EVERY_VERSION(sessionTimeoutMs, supportedProtocols)
        bool operator==(const ClassicMemberMetadata&) const = default;
    };

    std::optional<std::string> instanceId;
    std::optional<std::string> rackId;
    std::string clientId;
    std::string clientHost;
    std::vector<std::string> subscribedTopicNames;
    std::optional<std::string> subscribedTopicRegex = "";
    int32_t rebalanceTimeoutMs = -1;
    std::optional<std::string> serverAssignor;
    std::optional<ClassicMemberMetadata> classicMemberMetadata;

    void describe(auto& f) {
        f("InstanceId", instanceId);
        f("RackId", rackId);
        f("ClientId", clientId);
        f("ClientHost", clientHost);
        f("SubscribedTopicNames", subscribedTopicNames);
        f("SubscribedTopicRegex", subscribedTopicRegex);
        f("RebalanceTimeoutMs", rebalanceTimeoutMs);
        f("ServerAssignor", serverAssignor);
        // In a tag, a null structure is the byte 0. It must be written: without the tag, Kafka takes the
        // member for a classic one.
        int8_t present = classicMemberMetadata ? 1 : 0;
        if (present == 0) {
            f.tagged(0, "ClassicMemberMetadata", present, always, int8_t{1});
        }
        if (present != 0) {
            f.tagged(0, "ClassicMemberMetadata", classicMemberMetadata, always);
        }
    }
    bool operator==(const ConsumerGroupMemberMetadataValue&) const = default;
};

struct ConsumerGroupTargetAssignmentMetadataValue {
    static constexpr int16_t keyType = 6;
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

struct ConsumerGroupTargetAssignmentMemberValue {
    static constexpr int16_t keyType = 7;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::vector<TopicIdPartitions> topicPartitions;
    VITRINE_IN_EVERY_VERSION(topicPartitions)
};

struct ConsumerGroupCurrentMemberAssignmentValue {
    static constexpr int16_t keyType = 8;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct TopicPartitions {
        Uuid topicId;
        std::vector<int32_t> partitions;
        /// The epoch in which the member got each of them. Older records lack it.
        std::optional<std::vector<int32_t>> assignmentEpochs;

        void describe(auto& f) {
            f("TopicId", topicId);
            f("Partitions", partitions);
            f.tagged(0, "AssignmentEpochs", assignmentEpochs, always);
        }
    };

    int32_t memberEpoch = 0;
    int32_t previousMemberEpoch = 0;
    int8_t state = 0;
    std::vector<TopicPartitions> assignedPartitions;
    std::vector<TopicPartitions> partitionsPendingRevocation;
    VITRINE_IN_EVERY_VERSION(memberEpoch, previousMemberEpoch, state, assignedPartitions,
                             partitionsPendingRevocation)
};

} // namespace vitrine::protocol
