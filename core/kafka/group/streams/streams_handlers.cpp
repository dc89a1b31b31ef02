#include "core/kafka/group/requests.h"
#include "core/kafka/group/streams/handlers.h"
#include "core/kafka/group/streams/streams_group.h"
#include "core/kafka/protocol/messages/streams_group_topology_description_update.h"

namespace vitrine::group {

using namespace protocol;

namespace {

template <typename Item, typename KeyOf>
bool hasRepeats(const std::optional<std::vector<Item>>& items, KeyOf keyOf) {
    std::set<std::invoke_result_t<KeyOf, const Item&>> seen;
    return items &&
           !std::ranges::all_of(*items, [&](const Item& item) { return seen.insert(keyOf(item)).second; });
}

/// The checks that need no group.
Result<> validateStreamsHeartbeat(const streams::Heartbeat& request) {
    if (auto valid = request.topology ? streams::validateTopology(*request.topology) : Result<>(); !valid) {
        return valid;
    }
    const bool joins = request.memberEpoch == joinEpoch;
    const std::array lists = {&request.activeTasks, &request.standbyTasks, &request.warmupTasks};
    const auto given = std::ranges::count_if(lists, [](const auto* list) { return list->has_value(); });
    const bool ownsNothing =
        std::ranges::all_of(lists, [](const auto* list) { return *list && (*list)->empty(); });
    const auto badOffsets = [](const std::optional<std::vector<StreamsTaskOffset>>& offsets) {
        return (offsets && std::ssize(*offsets) > streams::maxTasks) ||
               hasRepeats(offsets,
                          [](const auto& each) { return TaskId{each.subtopologyId, each.partition}; });
    };
    return refuseIf({
        {isBlank(request.memberId), "MemberId can't be empty."},
        {isBlank(request.groupId), "GroupId can't be empty."},
        {isBlank(request.instanceId), "InstanceId can't be empty."},
        {isBlank(request.rackId), "RackId can't be empty."},
        {joins && request.rebalanceTimeoutMs == -1, "RebalanceTimeoutMs must be provided in first request."},
        {joins && !ownsNothing, "A member that joins must send three empty lists of tasks."},
        {joins != request.topology.has_value(),
         "A member must send its topology when it joins, and only then."},
        {request.memberEpoch == staticLeaveEpoch && !request.instanceId, "InstanceId can't be null."},
        {request.memberEpoch < staticLeaveEpoch, "MemberEpoch is invalid."},
        {given != 0 && given != std::ssize(lists), "A member must send all three lists of tasks, or none."},
        {badOffsets(request.taskOffsets) || badOffsets(request.taskEndOffsets),
         "A member can give only one offset for each task."},
        {hasRepeats(request.clientTags, [](const auto& tag) { return tag.key; }),
         "A member can give only one value for each client tag."},
    });
}

/// For a group that is not a Streams group yet. One that merely keeps offsets may become one.
Result<streams::Plan> planFounding(const Group* group, const streams::Heartbeat& request,
                                   const Caller& caller, const Services& services) {
    const bool givesWay = group == nullptr || (group->members->kind() == GroupKind::Classic &&
                                               group->members->state() == GroupState::Empty);
    if (request.memberEpoch != joinEpoch || !givesWay) {
        return std::unexpected(notOfKind(request.groupId, group, GroupKind::Streams));
    }
    auto plan = streams::planHeartbeat({{request.groupId}}, request, caller, services, true);
    if (plan && group != nullptr) {
        GroupRecords& records = plan->heartbeat.change.records;
        records.insert(records.begin(), ClassicRecord{request.groupId});
    }
    return plan;
}

void answerStreamsHeartbeat(Shard& shard, const Services& services, const streams::Heartbeat& request,
                            rpc::Reply<streams::HeartbeatResponse> reply) {
    const Caller caller = callerOf(reply.context());
    const Group* group = shard.find(request.groupId);
    StreamsGroup* known = group != nullptr ? group->members->asStreams() : nullptr;
    if (known != nullptr && request.memberEpoch < joinEpoch) {
        shard.answerHeartbeat(known->planLeaving(request), std::move(reply));
        return;
    }
    auto plan =
        known != nullptr ? known->plan(request, caller) : planFounding(group, request, caller, services);
    if (!plan) {
        reply({.errorCode = plan.error().code, .errorMessage = plan.error().message});
    } else if (shard.answerHeartbeat<streams::HeartbeatResponse>(std::move(plan->heartbeat),
                                                                 std::move(reply))) {
        shard.find(request.groupId)
            ->members->asStreams()
            ->afterHeartbeat(request.memberId, std::move(plan->aftermath));
    }
}

StreamsGroupDescribeResponse describeStreamsGroups(GroupCoordinator& coordinator,
                                                   const StreamsGroupDescribeRequest& request) {
    using Response = StreamsGroupDescribeResponse;
    const auto describe = [&](Membership& members) {
        Response::DescribedGroup group = members.asStreams()->describe();
        if (request.includeTopologyDescription) {
            group.topologyDescriptionStatus = Response::DescriptionStatus::NotStored;
        }
        return group;
    };
    Response response;
    for (const std::string& id : request.groupIds) {
        response.groups.push_back(
            describeGroup<Response::DescribedGroup>(coordinator.shardOfNamed(id), id, GroupKind::Streams,
                                                    request.includeAuthorizedOperations, describe));
    }
    return response;
}

} // namespace

void serveStreamsGroups(rpc::Router& router, GroupCoordinator& coordinator) {
    router.on<StreamsGroupHeartbeatRequest>(
        [&coordinator](const streams::Heartbeat& request, rpc::Reply<streams::HeartbeatResponse> reply) {
            if (const auto valid = validateStreamsHeartbeat(request); !valid) {
                reply({.errorCode = valid.error().code, .errorMessage = valid.error().message});
            } else if (const auto shard = coordinator.shardOf(request.groupId)) {
                answerStreamsHeartbeat(**shard, coordinator.services(), request, std::move(reply));
            } else {
                reply({.errorCode = shard.error()});
            }
        });
    router.on<StreamsGroupDescribeRequest>([&coordinator](const StreamsGroupDescribeRequest& request,
                                                          rpc::Reply<StreamsGroupDescribeResponse> reply) {
        reply(describeStreamsGroups(coordinator, request));
    });
    // Kafka needs a plug-in for this, and has none by default. No heartbeat asks a client to send it.
    router.on<StreamsGroupTopologyDescriptionUpdateRequest>(
        [](const StreamsGroupTopologyDescriptionUpdateRequest& /*request*/,
           rpc::Reply<StreamsGroupTopologyDescriptionUpdateResponse> reply) {
            reply({.errorCode = ErrorCode::UnsupportedVersion,
                   .errorMessage = "This broker does not store descriptions of topologies."});
        });
}

} // namespace vitrine::group
