#pragma once

#include "core/kafka/protocol/messages/streams_shared.h"

// The records of Streams groups. Their keys are made like those in consumer_group_records.h.

namespace vitrine::protocol {

struct StreamsGroupMetadataValue {
    static constexpr int16_t keyType = 17;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int32_t epoch = 0;
    int64_t metadataHash = 0;
    int32_t validatedTopologyEpoch = -1;
    std::optional<std::vector<StreamsKeyValue>> lastAssignmentConfigs;
    int32_t storedDescriptionTopologyEpoch = -1;
    int32_t failedDescriptionTopologyEpoch = -1;

    void describe(auto& f) {
        f("Epoch", epoch);
        f("MetadataHash", metadataHash);
        f.tagged(0, "ValidatedTopologyEpoch", validatedTopologyEpoch, always, -1);
        f.tagged(1, "LastAssignmentConfigs", lastAssignmentConfigs, always);
        f.tagged(2, "StoredDescriptionTopologyEpoch", storedDescriptionTopologyEpoch, always, -1);
        f.tagged(3, "FailedDescriptionTopologyEpoch", failedDescriptionTopologyEpoch, always, -1);
    }
    bool operator==(const StreamsGroupMetadataValue&) const = default;
};

struct StreamsGroupMemberMetadataValue {
    static constexpr int16_t keyType = 19;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::optional<std::string> instanceId;
    std::optional<std::string> rackId;
    std::string clientId;
    std::string clientHost;
    int32_t rebalanceTimeoutMs = -1;
    int32_t topologyEpoch = 0;
    std::string processId;
    std::optional<StreamsEndpoint> userEndpoint;
    std::vector<StreamsKeyValue> clientTags;
    VITRINE_IN_EVERY_VERSION(instanceId, rackId, clientId, clientHost, rebalanceTimeoutMs, topologyEpoch,
                             processId, userEndpoint, clientTags)
    bool operator==(const StreamsGroupMemberMetadataValue&) const = default;
};

struct StreamsGroupTargetAssignmentMetadataValue {
    static constexpr int16_t keyType = 20;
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

struct StreamsGroupTargetAssignmentMemberValue : StreamsAssignment {
    static constexpr int16_t keyType = 21;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;
};

struct StreamsGroupCurrentMemberAssignmentValue {
    static constexpr int16_t keyType = 22;
    static constexpr bool perMember = true;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    struct TaskIds {
        std::string subtopologyId;
        std::vector<int32_t> partitions;
        /// Of active tasks: the epoch in which the member got each.
        std::optional<std::vector<int32_t>> assignmentEpochs;

        void describe(auto& f) {
            f("SubtopologyId", subtopologyId);
            f("Partitions", partitions);
            f.tagged(0, "AssignmentEpochs", assignmentEpochs, always);
        }
    };

    int32_t memberEpoch = 0;
    int32_t previousMemberEpoch = 0;
    int8_t state = 0;
    std::vector<TaskIds> activeTasks;
    std::vector<TaskIds> standbyTasks;
    std::vector<TaskIds> warmupTasks;
    std::vector<TaskIds> activeTasksPendingRevocation;
    std::vector<TaskIds> standbyTasksPendingRevocation;
    std::vector<TaskIds> warmupTasksPendingRevocation;
    VITRINE_IN_EVERY_VERSION(memberEpoch, previousMemberEpoch, state, activeTasks, standbyTasks, warmupTasks,
                             activeTasksPendingRevocation, standbyTasksPendingRevocation,
                             warmupTasksPendingRevocation)
};

struct StreamsGroupTopologyValue : StreamsTopology {
    static constexpr int16_t keyType = 23;
    static constexpr bool perMember = false;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;
};

} // namespace vitrine::protocol
