#include "core/kafka/group/consumer_handlers.h"

#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/consumer_group.h"
#include "core/kafka/group/requests.h"

#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

Result<> validateConsumerHeartbeat(const ConsumerGroupHeartbeatRequest& request, Version version) {
    const bool joins = request.memberEpoch == joinEpoch;
    Result<> valid = refuseIf({
        // From version 1, the client chooses its id.
        {isBlank(request.memberId) && (version >= 1 || !joins), "MemberId can't be empty."},
        {isBlank(request.groupId), "GroupId can't be empty."},
        {isBlank(request.instanceId), "InstanceId can't be empty."},
        {isBlank(request.rackId), "RackId can't be empty."},
        {joins && request.rebalanceTimeoutMs == -1, "RebalanceTimeoutMs must be provided in first request."},
        {joins && (!request.topicPartitions || !request.topicPartitions->empty()),
         "TopicPartitions must be empty when (re-)joining."},
        {joins && !request.subscribedTopicNames && !request.subscribedTopicRegex,
         "Either SubscribedTopicNames or SubscribedTopicRegex must be non-null when (re-)joining."},
        {request.memberEpoch == staticLeaveEpoch && !request.instanceId, "InstanceId can't be null."},
        {request.memberEpoch < staticLeaveEpoch, "MemberEpoch is invalid."},
    });
    if (valid && request.serverAssignor && findAssignor(*request.serverAssignor) == nullptr) {
        return fail(ErrorCode::UnsupportedAssignor,
                    fmt::format("ServerAssignor {} is not supported. Supported assignors: uniform, range.",
                                *request.serverAssignor));
    }
    return valid;
}

/// A member that joins makes the group, or turns a classic group into a consumer group. One without members
/// starts afresh, and keeps only its offsets.
Result<ConsumerPlan> planConsumerHeartbeat(const Group* group, const ConsumerGroupHeartbeatRequest& request,
                                           const Caller& caller, const Services& services) {
    if (const ConsumerGroup* own = group != nullptr ? group->members->asConsumer() : nullptr) {
        return own->plan(request, caller);
    }
    const ClassicGroup* classic = group != nullptr ? group->members->asClassic() : nullptr;
    if (request.memberEpoch != joinEpoch || (group != nullptr && classic == nullptr)) {
        return std::unexpected(notOfKind(request.groupId, group, GroupKind::Consumer));
    }
    const bool migrates = classic != nullptr && classic->state() != GroupState::Empty;
    const Result<ConsumerState> start = migrates ? classic->upgraded() : ConsumerState{{request.groupId}};
    if (!start) {
        return std::unexpected(start.error());
    }
    auto plan = planHeartbeat(*start, request, caller, services, true);
    if (plan && classic != nullptr) {
        GroupRecords records = classic->tombstones();
        extend(records, migrates ? start->records() : GroupRecords());
        extend(records, plan->change.records);
        plan->change.records = std::move(records);
        plan->change.migrates = migrates;
    }
    return plan;
}

} // namespace

void serveConsumerGroups(rpc::Router& router, GroupCoordinator& coordinator) {
    router.on<ConsumerGroupHeartbeatRequest>(
        [&coordinator](ConsumerGroupHeartbeatRequest request,
                       rpc::Reply<ConsumerGroupHeartbeatResponse> reply) {
            const Caller caller = callerOf(reply.context());
            if (const auto valid = validateConsumerHeartbeat(request, caller.version); !valid) {
                reply({.errorCode = valid.error().code, .errorMessage = valid.error().message});
            } else if (const auto shard = coordinator.shardOf(request.groupId)) {
                if (request.memberId.empty()) {
                    request.memberId = (*shard)->newMemberId();
                }
                (*shard)->answerHeartbeat(planConsumerHeartbeat((*shard)->find(request.groupId), request,
                                                                caller, coordinator.services()),
                                          std::move(reply));
            } else {
                reply({.errorCode = shard.error()});
            }
        });
    // Java's admin client tries this first, and goes on to DescribeGroups after `GroupIdNotFound`.
    router.on<ConsumerGroupDescribeRequest>([&coordinator](const ConsumerGroupDescribeRequest& request,
                                                           rpc::Reply<ConsumerGroupDescribeResponse> reply) {
        ConsumerGroupDescribeResponse response;
        for (const std::string& id : request.groupIds) {
            response.groups.push_back(describeGroup<ConsumerGroupDescribeResponse::DescribedGroup>(
                coordinator.shardOfNamed(id), id, GroupKind::Consumer, request.includeAuthorizedOperations,
                [](Membership& members) { return members.asConsumer()->describe(); }));
        }
        reply(response);
    });
}

} // namespace vitrine::group
