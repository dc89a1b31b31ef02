#include "core/kafka/group/share_handlers.h"

#include "core/kafka/coordinator/gather.h"
#include "core/kafka/group/requests.h"
#include "core/kafka/group/share_group.h"
#include "core/kafka/group/share_lag.h"
#include "core/kafka/group/share_states.h"

namespace vitrine::group {

using namespace protocol;

namespace {

Result<> validateShareHeartbeat(const ShareGroupHeartbeatRequest& request) {
    const auto& topics = request.subscribedTopicNames;
    return refuseIf({
        {isBlank(request.memberId), "MemberId can't be empty."},
        {request.memberId.size() > 36, "MemberId can't be longer than 36 characters."},
        {isBlank(request.groupId), "GroupId can't be empty."},
        {isBlank(request.rackId), "RackId can't be empty."},
        {request.memberEpoch == joinEpoch && (!topics || topics->empty()),
         "A member must name its topics when it joins."},
        {request.memberEpoch < leaveEpoch, "MemberEpoch is invalid."},
    });
}

/// A share group never takes over the id of another kind, even of one without members.
Result<SharePlan> planShareHeartbeat(const Group* group, const ShareGroupHeartbeatRequest& request,
                                     const Caller& caller, const Services& services) {
    if (const ShareGroup* own = group != nullptr ? group->members->asShare() : nullptr) {
        return own->plan(request, caller);
    }
    if (group != nullptr || request.memberEpoch != joinEpoch) {
        return std::unexpected(notOfKind(request.groupId, group, GroupKind::Share));
    }
    return planHeartbeat(ShareRoster{{request.groupId}}, request, caller, services);
}

template <typename Response>
Response refusedShareRequest(const Error& error) {
    return {.errorCode = error.code, .errorMessage = error.text()};
}

constexpr const char* noSuchSharePartition = "There is no such topic or partition.";

struct ShareHandlers {
    GroupCoordinator& coordinator;
    ShareStates& states;
    ShareLag& lag;

    void operator()(const ShareGroupHeartbeatRequest& request,
                    rpc::Reply<ShareGroupHeartbeatResponse> reply) const {
        const auto shard = coordinator.shardOf(request.groupId);
        if (const auto valid = validateShareHeartbeat(request); !valid) {
            reply(refusedShareRequest<ShareGroupHeartbeatResponse>(valid.error()));
        } else if (shard) {
            auto plan = planShareHeartbeat((*shard)->find(request.groupId), request,
                                           callerOf(reply.context()), coordinator.services());
            if ((*shard)->answerHeartbeat(std::move(plan), std::move(reply))) {
                states.initializeMissing(request.groupId);
            }
        } else {
            reply({.errorCode = shard.error()});
        }
    }

    void operator()(const ShareGroupDescribeRequest& request,
                    rpc::Reply<ShareGroupDescribeResponse> reply) const {
        ShareGroupDescribeResponse response;
        for (const std::string& id : request.groupIds) {
            response.groups.push_back(describeGroup<ShareGroupDescribeResponse::DescribedGroup>(
                coordinator.shardOfNamed(id), id, GroupKind::Share, request.includeAuthorizedOperations,
                [](Membership& members) { return members.asShare()->describe(); }));
        }
        reply(response);
    }

    // Only the list of all its partitions needs the group's coordinator.
    void operator()(const DescribeShareGroupOffsetsRequest& request,
                    rpc::Reply<DescribeShareGroupOffsetsResponse> reply) const {
        const auto all = coordinator::gather(request.groups.size(), std::move(reply));
        all->response.groups.resize(request.groups.size());
        for (size_t index = 0; index < request.groups.size(); ++index) {
            const auto done = [all, index](ShareLag::Described group) {
                all->response.groups[index] = std::move(group);
                all->countDown();
            };
            const auto& [id, topics] = request.groups[index];
            if (const auto shard = coordinator.shardOf(id); topics || shard) {
                lag.describe(id, topics ? *topics : initializedIn((*shard)->find(id)), done);
            } else {
                done({.groupId = id, .errorCode = shard.error(), .errorMessage = errorName(shard.error())});
            }
        }
    }

    std::vector<DescribeShareGroupOffsetsRequest::Topic> initializedIn(const Group* group) const {
        std::vector<DescribeShareGroupOffsetsRequest::Topic> topics;
        const ShareGroup* shared = group != nullptr ? group->members->asShare() : nullptr;
        if (shared != nullptr && shared->roster().partitions) {
            const PartitionIds& ready = shared->roster().partitions->initialized;
            for (const auto& topic : withTopicNames(ready, coordinator.services().image).topicPartitions) {
                topics.push_back({topic.topicName, topic.partitions});
            }
        }
        return topics;
    }

    void operator()(const AlterShareGroupOffsetsRequest& request,
                    rpc::Reply<AlterShareGroupOffsetsResponse> reply) const {
        AlterShareGroupOffsetsResponse response;
        ShareStates::Starts starts;
        for (const auto& [name, partitions] : request.topics) {
            const metadata::Topic* topic = coordinator.services().image.topic(name);
            response.responses.push_back({name, topic != nullptr ? topic->id : Uuid()});
            for (const auto& [index, start] : partitions) {
                auto& result = response.responses.back().partitions.emplace_back();
                result.partitionIndex = index;
                if (topic != nullptr && topic->partition(index) != nullptr) {
                    starts[{topic->id, index}] = start;
                } else {
                    result.errorCode = ErrorCode::UnknownTopicOrPartition;
                    result.errorMessage = noSuchSharePartition;
                }
            }
        }
        states.alter(
            request.groupId, std::move(starts),
            [response, reply = std::move(reply)](const Result<ShareStates::Failures>& failures) mutable {
                reply(failures ? withFailures(std::move(response), *failures)
                               : refusedShareRequest<AlterShareGroupOffsetsResponse>(failures.error()));
            });
    }

    static AlterShareGroupOffsetsResponse withFailures(AlterShareGroupOffsetsResponse response,
                                                       const ShareStates::Failures& failures) {
        for (auto& topic : response.responses) {
            for (auto& result : topic.partitions) {
                if (const auto found = failures.find({topic.topicId, result.partitionIndex});
                    found != failures.end()) {
                    result = {result.partitionIndex, found->second.code, found->second.text()};
                }
            }
        }
        return response;
    }

    void operator()(const DeleteShareGroupOffsetsRequest& request,
                    rpc::Reply<DeleteShareGroupOffsetsResponse> reply) const {
        DeleteShareGroupOffsetsResponse response;
        std::set<Uuid> ids;
        for (const auto& [name] : request.topics) {
            const metadata::Topic* topic = coordinator.services().image.topic(name);
            response.responses.push_back({name, topic != nullptr ? topic->id : Uuid()});
            ids.insert(response.responses.back().topicId);
        }
        states.deleteTopics(
            request.groupId, std::move(ids),
            [response,
             reply = std::move(reply)](const Result<std::optional<ShareStates::Deleted>>& deleted) mutable {
                if (!deleted) {
                    reply(refusedShareRequest<DeleteShareGroupOffsetsResponse>(deleted.error()));
                } else {
                    reply(*deleted ? withResults(std::move(response), **deleted)
                                   : DeleteShareGroupOffsetsResponse());
                }
            });
    }

    static DeleteShareGroupOffsetsResponse withResults(DeleteShareGroupOffsetsResponse response,
                                                       const ShareStates::Deleted& deleted) {
        for (auto& topic : response.responses) {
            const std::optional<ErrorCode> error = deleted.at(topic.topicId);
            if (!error) {
                topic = {topic.topicName, Uuid(), ErrorCode::UnknownTopicOrPartition,
                         topic.topicId.isZero() ? noSuchSharePartition
                                                : "The group has no offsets in that topic."};
            } else if (error != ErrorCode::None) {
                topic = {topic.topicName, topic.topicId, *error, errorName(*error)};
            }
        }
        return response;
    }
};

} // namespace

void serveShareGroups(rpc::Router& router, GroupCoordinator& coordinator, ShareStates& states,
                      ShareLag& lag) {
    const ShareHandlers handlers{coordinator, states, lag};
    router.on<ShareGroupHeartbeatRequest>(handlers);
    router.on<ShareGroupDescribeRequest>(handlers);
    router.on<DescribeShareGroupOffsetsRequest>(handlers);
    router.on<AlterShareGroupOffsetsRequest>(handlers);
    router.on<DeleteShareGroupOffsetsRequest>(handlers);
}

} // namespace vitrine::group
