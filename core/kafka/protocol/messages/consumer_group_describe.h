#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ConsumerGroupDescribeResponse {
    static constexpr Version flexibleSince = 0;

    struct TopicPartitions {
        Uuid topicId;
        std::string topicName;
        std::vector<int32_t> partitions;
        VITRINE_IN_EVERY_VERSION(topicId, topicName, partitions)
    };

    struct Assignment {
        std::vector<TopicPartitions> topicPartitions;
        VITRINE_IN_EVERY_VERSION(topicPartitions)
    };

    struct Member {
        std::string memberId;
        std::optional<std::string> instanceId;
        std::optional<std::string> rackId;
        int32_t memberEpoch = 0;
        std::string clientId;
        std::string clientHost;
        std::vector<std::string> subscribedTopicNames;
        std::optional<std::string> subscribedTopicRegex;
        Assignment assignment;
        Assignment targetAssignment;
        int8_t memberType = -1;

        void describe(auto& f) {
            f("MemberId", memberId);
            f("InstanceId", instanceId);
            f("RackId", rackId);
            f("MemberEpoch", memberEpoch);
            f("ClientId", clientId);
            f("ClientHost", clientHost);
            f("SubscribedTopicNames", subscribedTopicNames);
            f("SubscribedTopicRegex", subscribedTopicRegex);
            f("Assignment", assignment);
            f("TargetAssignment", targetAssignment);
            f("MemberType", memberType, since(1));
        }
    };

    struct DescribedGroup {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::string groupId;
        std::string groupState;
        int32_t groupEpoch = 0;
        int32_t assignmentEpoch = 0;
        std::string assignorName;
        std::vector<Member> members;
        int32_t authorizedOperations = INT32_MIN;
        VITRINE_IN_EVERY_VERSION(errorCode, errorMessage, groupId, groupState, groupEpoch, assignmentEpoch,
                                 assignorName, members, authorizedOperations)
    };

    int32_t throttleTimeMs = 0;
    std::vector<DescribedGroup> groups;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, groups)
};

struct ConsumerGroupDescribeRequest {
    using Response = ConsumerGroupDescribeResponse;
    static constexpr ApiKey apiKey = ApiKey::ConsumerGroupDescribe;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> groupIds;
    bool includeAuthorizedOperations = false;
    VITRINE_IN_EVERY_VERSION(groupIds, includeAuthorizedOperations)
};

} // namespace vitrine::protocol
