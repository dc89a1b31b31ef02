#pragma once

#include "core/kafka/protocol/messages/shared.h"
#include "core/kafka/protocol/messages/streams_shared.h"

namespace vitrine::protocol {

enum class StreamsStatusCode : int8_t {
    StaleTopology,
    MissingSourceTopics,
    IncorrectlyPartitionedTopics,
    MissingInternalTopics,
    ShutdownApplication,
    AssignmentDelayed,
    MissingClientTags,
};

struct StreamsStatus {
    StreamsStatusCode statusCode{};
    std::string statusDetail;
    VITRINE_IN_EVERY_VERSION(statusCode, statusDetail)
};

struct StreamsGroupHeartbeatResponse {
    static constexpr Version flexibleSince = 0;

    struct EndpointToPartitions {
        StreamsEndpoint userEndpoint;
        std::vector<PartitionsByTopic<int32_t>> activePartitions;
        std::vector<PartitionsByTopic<int32_t>> standbyPartitions;
        VITRINE_IN_EVERY_VERSION(userEndpoint, activePartitions, standbyPartitions)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::string memberId;
    int32_t memberEpoch = 0;
    int32_t heartbeatIntervalMs = 0;
    int32_t acceptableRecoveryLagLegacy = 0;
    int32_t taskOffsetIntervalMs = 0;
    int64_t acceptableRecoveryLag = -1;
    std::optional<std::vector<StreamsStatus>> status = std::vector<StreamsStatus>();
    std::optional<std::vector<StreamsTaskIds>> activeTasks;
    std::optional<std::vector<StreamsTaskIds>> standbyTasks;
    std::optional<std::vector<StreamsTaskIds>> warmupTasks;
    bool topologyDescriptionRequired = false;
    int32_t endpointInformationEpoch = 0;
    std::optional<std::vector<EndpointToPartitions>> partitionsByUserEndpoint;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("MemberId", memberId);
        f("MemberEpoch", memberEpoch);
        f("HeartbeatIntervalMs", heartbeatIntervalMs);
        f("AcceptableRecoveryLagLegacy", acceptableRecoveryLagLegacy, between(0, 0));
        f("TaskOffsetIntervalMs", taskOffsetIntervalMs);
        f("AcceptableRecoveryLag", acceptableRecoveryLag, since(1));
        f("Status", status);
        f("ActiveTasks", activeTasks);
        f("StandbyTasks", standbyTasks);
        f("WarmupTasks", warmupTasks);
        f("TopologyDescriptionRequired", topologyDescriptionRequired, since(1));
        f("EndpointInformationEpoch", endpointInformationEpoch);
        f("PartitionsByUserEndpoint", partitionsByUserEndpoint);
    }
};

struct StreamsGroupHeartbeatRequest {
    using Response = StreamsGroupHeartbeatResponse;
    static constexpr ApiKey apiKey = ApiKey::StreamsGroupHeartbeat;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::string groupId;
    std::string memberId;
    int32_t memberEpoch = 0;
    int32_t endpointInformationEpoch = 0;
    std::optional<std::string> instanceId;
    std::optional<std::string> rackId;
    int32_t rebalanceTimeoutMs = -1;
    std::optional<StreamsTopology> topology;
    std::optional<std::vector<StreamsTaskIds>> activeTasks;
    std::optional<std::vector<StreamsTaskIds>> standbyTasks;
    std::optional<std::vector<StreamsTaskIds>> warmupTasks;
    std::optional<std::string> processId;
    std::optional<StreamsEndpoint> userEndpoint;
    std::optional<std::vector<StreamsKeyValue>> clientTags;
    std::optional<std::vector<StreamsTaskOffset>> taskOffsets;
    std::optional<std::vector<StreamsTaskOffset>> taskEndOffsets;
    bool shutdownApplication = false;
    VITRINE_IN_EVERY_VERSION(groupId, memberId, memberEpoch, endpointInformationEpoch, instanceId, rackId,
                             rebalanceTimeoutMs, topology, activeTasks, standbyTasks, warmupTasks, processId,
                             userEndpoint, clientTags, taskOffsets, taskEndOffsets, shutdownApplication)
};

} // namespace vitrine::protocol
