// The calls of `Admin` about share groups.

#include "core/kafka/client/admin_calls.h"
#include "core/kafka/protocol/messages/share_group_describe.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"

namespace vitrine::client {

using namespace protocol;

namespace {

Result<ShareOffsets> readShareOffsets(const DescribeShareGroupOffsetsResponse& response) {
    if (const auto checked = checkSole(response.groups); !checked) {
        return std::unexpected(checked.error());
    }
    ShareOffsets offsets;
    for (const auto& topic : response.groups[0].topics) {
        for (const auto& partition : topic.partitions) {
            if (const auto checked = check(partition.errorCode, partition.errorMessage); checked) {
                offsets[{topic.topicName, partition.partitionIndex}] = {partition.startOffset, partition.lag};
            } else if (partition.errorCode != ErrorCode::UnknownTopicOrPartition) {
                return std::unexpected(checked.error());
            }
        }
    }
    return offsets;
}

Result<GroupDescription> readShareGroup(const ShareGroupDescribeResponse& response) {
    if (const auto checked = checkSole(response.groups); !checked) {
        return std::unexpected(checked.error());
    }
    GroupDescription description{response.groups[0].groupState, "share"};
    for (const auto& member : response.groups[0].members) {
        description.members.push_back({member.memberId, std::nullopt, member.clientId, {}});
        for (const auto& topic : member.assignment.topicPartitions) {
            for (const int32_t index : topic.partitions) {
                description.members.back().assignment.insert({topic.topicName, index});
            }
        }
    }
    return description;
}

} // namespace

void Admin::fetchShareOffsets(const std::string& group, Done<ShareOffsets> done) {
    askCoordinator(group, DescribeShareGroupOffsetsRequest{.groups = {{.groupId = group}}}, std::move(done),
                   readShareOffsets);
}

void Admin::describeShareGroup(const std::string& group, Done<GroupDescription> done) {
    askCoordinator(group, ShareGroupDescribeRequest{.groupIds = {group}}, std::move(done), readShareGroup);
}

} // namespace vitrine::client
