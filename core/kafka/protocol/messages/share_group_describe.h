#pragma once

#include "core/kafka/protocol/messages/consumer_group_describe.h"

namespace vitrine::protocol {

struct ShareGroupDescribeResponse {
    static constexpr Version flexibleSince = 0;

    using TopicPartitions = ConsumerGroupDescribeResponse::TopicPartitions;
    using Assignment = ConsumerGroupDescribeResponse::Assignment;

    struct Member {
        std::string memberId;
        std::optional<std::string> rackId;
        int32_t memberEpoch = 0;
        std::string clientId;
        std::string clientHost;
        std::vector<std::string> subscribedTopicNames;
        Assignment assignment;
        VITRINE_IN_EVERY_VERSION(memberId, rackId, memberEpoch, clientId, clientHost, subscribedTopicNames,
                                 assignment)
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

struct ShareGroupDescribeRequest {
    using Response = ShareGroupDescribeResponse;
    static constexpr ApiKey apiKey = ApiKey::ShareGroupDescribe;
    static constexpr Versions versions = between(1, 1);
    static constexpr Version flexibleSince = 0;

    std::vector<std::string> groupIds;
    bool includeAuthorizedOperations = false;
    VITRINE_IN_EVERY_VERSION(groupIds, includeAuthorizedOperations)
};

} // namespace vitrine::protocol
