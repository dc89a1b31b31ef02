#pragma once

#include "core/kafka/protocol/messages/streams_shared.h"

namespace vitrine::protocol {

struct StreamsGroupDescribeResponse {
    static constexpr Version flexibleSince = 0;

    struct Subtopology {
        std::string subtopologyId;
        std::vector<std::string> sourceTopics;
        std::vector<std::string> repartitionSinkTopics;
        std::vector<StreamsTopicInfo> stateChangelogTopics;
        std::vector<StreamsTopicInfo> repartitionSourceTopics;
        VITRINE_IN_EVERY_VERSION(subtopologyId, sourceTopics, repartitionSinkTopics, stateChangelogTopics,
                                 repartitionSourceTopics)
    };

    struct Topology {
        int32_t epoch = 0;
        std::optional<std::vector<Subtopology>> subtopologies;
        VITRINE_IN_EVERY_VERSION(epoch, subtopologies)
    };

    struct Member {
        std::string memberId;
        int32_t memberEpoch = 0;
        std::optional<std::string> instanceId;
        std::optional<std::string> rackId;
        std::string clientId;
        std::string clientHost;
        int32_t topologyEpoch = 0;
        std::string processId;
        std::optional<StreamsEndpoint> userEndpoint;
        std::vector<StreamsKeyValue> clientTags;
        std::vector<StreamsTaskOffset> taskOffsets;
        std::vector<StreamsTaskOffset> taskEndOffsets;
        StreamsAssignment assignment;
        StreamsAssignment targetAssignment;
        bool isClassic = false;
        VITRINE_IN_EVERY_VERSION(memberId, memberEpoch, instanceId, rackId, clientId, clientHost,
                                 topologyEpoch, processId, userEndpoint, clientTags, taskOffsets,
                                 taskEndOffsets, assignment, targetAssignment, isClassic)
    };

    enum class DescriptionStatus : int8_t { NotRequested, NotStored, Error, Available };

    struct DescribedGroup {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::string groupId;
        std::string groupState;
        int32_t groupEpoch = 0;
        int32_t assignmentEpoch = 0;
        std::optional<Topology> topology;
        std::vector<Member> members;
        int32_t authorizedOperations = INT32_MIN;
        std::optional<StreamsTopologyDescription> topologyDescription;
        DescriptionStatus topologyDescriptionStatus = DescriptionStatus::NotRequested;
        std::optional<std::string> assignorName;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("GroupId", groupId);
            f("GroupState", groupState);
            f("GroupEpoch", groupEpoch);
            f("AssignmentEpoch", assignmentEpoch);
            f("Topology", topology);
            f("Members", members);
            f("AuthorizedOperations", authorizedOperations);
            f("TopologyDescription", topologyDescription, since(1));
            f("TopologyDescriptionStatus", topologyDescriptionStatus, since(1));
            f("AssignorName", assignorName, since(1));
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DescribedGroup> groups;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, groups)
};

struct StreamsGroupDescribeRequest {
    using Response = StreamsGroupDescribeResponse;
    static constexpr ApiKey apiKey = ApiKey::StreamsGroupDescribe;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> groupIds;
    bool includeAuthorizedOperations = false;
    bool includeTopologyDescription = false;

    void describe(auto& f) {
        f("GroupIds", groupIds);
        f("IncludeAuthorizedOperations", includeAuthorizedOperations);
        f("IncludeTopologyDescription", includeTopologyDescription, since(1));
    }
};

} // namespace vitrine::protocol
