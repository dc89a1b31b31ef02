#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ConsumerGroupDescribeResponse {
    static constexpr Version flexibleSince = 0;

    struct TopicPartitions {
        Uuid topicId;
        std::string topicName;
        std::vector<int32_t> partitions;

        void describe(auto& f) {
            f("TopicId", topicId);
            f("TopicName", topicName);
            f("Partitions", partitions);
        }
    };

    struct Assignment {
        std::vector<TopicPartitions> topicPartitions;

        void describe(auto& f) { f("TopicPartitions", topicPartitions); }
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

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("GroupId", groupId);
            f("GroupState", groupState);
            f("GroupEpoch", groupEpoch);
            f("AssignmentEpoch", assignmentEpoch);
            f("AssignorName", assignorName);
            f("Members", members);
            f("AuthorizedOperations", authorizedOperations);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<DescribedGroup> groups;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Groups", groups);
    }
};

struct ConsumerGroupDescribeRequest {
    using Response = ConsumerGroupDescribeResponse;
    static constexpr ApiKey apiKey = ApiKey::ConsumerGroupDescribe;
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> groupIds;
    bool includeAuthorizedOperations = false;

    void describe(auto& f) {
        f("GroupIds", groupIds);
        f("IncludeAuthorizedOperations", includeAuthorizedOperations);
    }
};

} // namespace vitrine::protocol
