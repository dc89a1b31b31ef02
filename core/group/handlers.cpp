#include "core/group/coordinator.h"
#include "core/group/shard.h"
#include "core/protocol/messages/delete_groups.h"
#include "core/protocol/messages/heartbeat.h"
#include "core/protocol/messages/list_groups.h"
#include "core/protocol/messages/offset_fetch.h"
#include "core/rpc/router.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

bool passesFilter(const std::vector<std::string>& filter, std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return filter.empty() || std::ranges::any_of(filter, [&](const std::string& wanted) {
               return std::ranges::equal(wanted, name, {}, lower, lower);
           });
}

OffsetFetchResponse::PartitionEntry fetchedOffset(const Group* group, const TopicPartition& partition) {
    if (group == nullptr || !group->offsets.contains(partition)) {
        return {partition.partition, noOffset, noEpoch, ""};
    }
    const OffsetCommitValue& commit = group->offsets.at(partition);
    return {partition.partition, commit.offset, commit.leaderEpoch, commit.metadata};
}

std::vector<OffsetFetchResponse::TopicEntry> fetchedOffsets(const Group* group,
                                                            const OffsetFetchRequest::Group& asked) {
    std::vector<OffsetFetchResponse::TopicEntry> topics;
    if (asked.topics) {
        for (const auto& topic : *asked.topics) {
            topics.push_back({topic.name});
            for (const int32_t index : topic.partitionIndexes) {
                topics.back().partitions.push_back(fetchedOffset(group, {topic.name, index}));
            }
        }
    } else if (group != nullptr) {
        for (const auto& [partition, commit] : group->offsets) {
            if (topics.empty() || topics.back().name != partition.topic) {
                topics.push_back({partition.topic});
            }
            topics.back().partitions.push_back(fetchedOffset(group, partition));
        }
    }
    return topics;
}

/// Before version 8, OffsetFetch names one group, in fields of its own.
OffsetFetchRequest::Group soleGroupOf(const OffsetFetchRequest& request) {
    OffsetFetchRequest::Group group{request.groupId};
    if (request.topics) {
        group.topics.emplace();
        for (const auto& topic : *request.topics) {
            group.topics->push_back({topic.name, topic.partitionIndexes});
        }
    }
    return group;
}

OffsetFetchResponse asSoleGroup(const OffsetFetchResponse::Group& group) {
    OffsetFetchResponse response{.errorCode = group.errorCode};
    for (const auto& topic : group.topics) {
        response.topics.push_back({topic.name});
        for (const auto& entry : topic.partitions) {
            response.topics.back().partitions.push_back({entry.partitionIndex, entry.committedOffset,
                                                         entry.committedLeaderEpoch, entry.metadata,
                                                         group.errorCode});
        }
    }
    return response;
}

} // namespace

/// Finds each request's shard and group, and hides the differences between versions from them.
class GroupCoordinator::Handlers {
public:
    explicit Handlers(GroupCoordinator& coordinator) : coordinator_(coordinator) {}

    void operator()(JoinGroupRequest request, rpc::Reply<JoinGroupResponse> reply) const {
        const GroupSettings& settings = coordinator_.services_->settings;
        auto shard = shardOfNamed(request.groupId);
        if (shard && (request.sessionTimeoutMs < settings.minSessionTimeoutMs ||
                      request.sessionTimeoutMs > settings.maxSessionTimeoutMs)) {
            shard = std::unexpected(ErrorCode::InvalidSessionTimeout);
        } else if (shard && !request.memberId.empty() && (*shard)->find(request.groupId) == nullptr) {
            shard = std::unexpected(ErrorCode::UnknownMemberId);
        }
        if (!shard) {
            reply({.errorCode = shard.error(), .memberId = request.memberId});
            return;
        }
        const Caller caller{reply.context().version, reply.context().clientId,
                            "/" + reply.context().peer.host};
        ClassicGroup& members = (*shard)->findOrCreate(request.groupId).members;
        members.join(std::move(request), caller, std::move(reply));
    }

    void operator()(const SyncGroupRequest& request, rpc::Reply<SyncGroupResponse> reply) const {
        if (const auto members = membersOf(request.groupId)) {
            (*members)->sync(request, std::move(reply));
        } else {
            // Clients do not expect that error here. Rejoining makes them wait for the loading.
            const bool loading = members.error() == ErrorCode::CoordinatorLoadInProgress;
            reply({.errorCode = loading ? ErrorCode::RebalanceInProgress : members.error()});
        }
    }

    void operator()(const HeartbeatRequest& request, rpc::Reply<HeartbeatResponse> reply) const {
        const auto members = membersOf(request.groupId);
        const ErrorCode error =
            members ? (*members)->heartbeat({request.memberId, request.groupInstanceId, request.generationId})
                    : members.error();
        // No session runs while the group is loading.
        reply({.errorCode = error == ErrorCode::CoordinatorLoadInProgress ? ErrorCode::None : error});
    }

    void operator()(LeaveGroupRequest request, rpc::Reply<LeaveGroupResponse> reply) const {
        const bool single = reply.context().version < 3;
        if (single) {
            request.members = {{request.memberId}};
        }
        LeaveGroupResponse response;
        if (const auto members = membersOf(request.groupId)) {
            response.members = (*members)->leave(request.members);
        } else if (members.error() == ErrorCode::UnknownMemberId) {
            for (const auto& leaver : request.members) {
                response.members.push_back({leaver.memberId, leaver.groupInstanceId, members.error()});
            }
        } else {
            response.errorCode = members.error();
        }
        if (single && !response.members.empty()) {
            response.errorCode = response.members.front().errorCode;
        }
        reply(response);
    }

    void operator()(const OffsetCommitRequest& request, rpc::Reply<OffsetCommitResponse> reply) const {
        const auto shard = coordinator_.shardOf(request.groupId);
        if (shard) {
            const Version version = reply.context().version;
            (*shard)->commitOffsets(request, version, std::move(reply));
            return;
        }
        OffsetCommitResponse response;
        for (const auto& topic : request.topics) {
            response.topics.push_back({topic.name});
            for (const auto& partition : topic.partitions) {
                response.topics.back().partitions.push_back({partition.partitionIndex, shard.error()});
            }
        }
        reply(response);
    }

    void operator()(const OffsetFetchRequest& request, rpc::Reply<OffsetFetchResponse> reply) const {
        if (reply.context().version < 8) {
            const bool hasGroupError = reply.context().version >= 2;
            fetch(soleGroupOf(request), !hasGroupError,
                  [reply = std::move(reply)](const auto& group) mutable { reply(asSoleGroup(group)); });
            return;
        }
        const auto all = gather<OffsetFetchResponse>(request.groups.size(), std::move(reply));
        all->response.groups.resize(request.groups.size());
        for (size_t index = 0; index < request.groups.size(); ++index) {
            fetch(request.groups[index], false, [all, index](const auto& group) {
                all->response.groups[index] = group;
                all->settleOne();
            });
        }
        all->settleOne();
    }

    void operator()(const OffsetDeleteRequest& request, rpc::Reply<OffsetDeleteResponse> reply) const {
        if (const auto shard = shardOfNamed(request.groupId)) {
            (*shard)->deleteOffsets(request, std::move(reply));
        } else {
            reply({.errorCode = shard.error()});
        }
    }

    void operator()(const DeleteGroupsRequest& request, rpc::Reply<DeleteGroupsResponse> reply) const {
        const auto all = gather<DeleteGroupsResponse>(request.groupsNames.size(), std::move(reply));
        for (const std::string& id : request.groupsNames) {
            const auto settle = [all, index = all->response.results.size()](ErrorCode error) {
                all->response.results[index].errorCode = error;
                all->settleOne();
            };
            all->response.results.push_back({id});
            if (const auto shard = coordinator_.shardOf(id)) {
                (*shard)->deleteGroup(id, settle);
            } else {
                settle(shard.error());
            }
        }
        all->settleOne();
    }

    void operator()(const DescribeGroupsRequest& request, rpc::Reply<DescribeGroupsResponse> reply) const {
        // With no access control, all that applies to a group: read, delete, describe and its two of configs.
        constexpr int32_t allOperations = 1 << 3 | 1 << 6 | 1 << 8 | 1 << 10 | 1 << 11;
        DescribeGroupsResponse response;
        for (const std::string& id : request.groups) {
            auto& group = response.groups.emplace_back(describe(id, reply.context().version));
            if (request.includeAuthorizedOperations && group.errorCode == ErrorCode::None) {
                group.authorizedOperations = allOperations;
            }
        }
        reply(response);
    }

    void operator()(const ListGroupsRequest& request, rpc::Reply<ListGroupsResponse> reply) const {
        ListGroupsResponse response;
        for (const auto& [partition, shard] : coordinator_.shards_) {
            if (!shard->isLoaded()) {
                reply({.errorCode = ErrorCode::CoordinatorLoadInProgress});
                return;
            }
            for (const auto& [id, group] : shard->groups()) {
                const std::string state(stateName(group.members.state()));
                if (passesFilter(request.statesFilter, state) &&
                    passesFilter(request.typesFilter, "classic")) {
                    response.groups.push_back({id, group.members.protocolType(), state, "classic"});
                }
            }
        }
        reply(response);
    }

private:
    /// A response to which several shards contribute. It is sent when the last has.
    template <typename Response>
    struct Gathering {
        Response response;
        size_t missing = 0;
        Callback<const Response&> reply;

        void settleOne() {
            if (--missing == 0) {
                reply(response);
            }
        }
    };

    /// Waits for one more than `parts`, which the handler settles itself when it has asked them all.
    template <typename Response>
    static std::shared_ptr<Gathering<Response>> gather(size_t parts, Callback<const Response&> reply) {
        return std::make_shared<Gathering<Response>>(Gathering<Response>{{}, parts + 1, std::move(reply)});
    }

    /// Only a group that merely keeps offsets may have an empty id.
    std::expected<Shard*, ErrorCode> shardOfNamed(const std::string& id) const {
        return id.empty() ? std::unexpected(ErrorCode::InvalidGroupId) : coordinator_.shardOf(id);
    }

    std::expected<ClassicGroup*, ErrorCode> membersOf(const std::string& id) const {
        const auto shard = shardOfNamed(id);
        if (Group* group = shard ? (*shard)->find(id) : nullptr) {
            return &group->members;
        }
        return std::unexpected(shard ? ErrorCode::UnknownMemberId : shard.error());
    }

    void fetch(const OffsetFetchRequest::Group& asked, bool listOnError,
               Callback<const OffsetFetchResponse::Group&> done) const {
        const auto shard = coordinator_.shardOf(asked.groupId);
        OffsetFetchResponse::Group found{
            asked.groupId, fetchedOffsets(shard ? (*shard)->find(asked.groupId) : nullptr, asked)};
        auto answer = [asked, listOnError, found = std::move(found),
                       done = std::move(done)](ErrorCode error) mutable {
            if (error != ErrorCode::None) {
                found.errorCode = error;
                found.topics = listOnError ? fetchedOffsets(nullptr, asked) : decltype(found.topics)();
            }
            done(found);
        };
        if (shard) {
            (*shard)->awaitCommit(std::move(answer));
        } else {
            answer(shard.error());
        }
    }

    DescribeGroupsResponse::DescribedGroup describe(const std::string& id, Version version) const {
        const auto shard = coordinator_.shardOf(id);
        if (!shard) {
            return {.errorCode = shard.error(), .groupId = id};
        }
        if (const Group* group = (*shard)->find(id)) {
            return group->members.describe();
        }
        return {.errorCode = version >= 6 ? ErrorCode::GroupIdNotFound : ErrorCode::None,
                .errorMessage = fmt::format("Group {:.1000} not found.", id),
                .groupId = id,
                .groupState = std::string(stateName(GroupState::Dead))};
    }

    GroupCoordinator& coordinator_;
};

void GroupCoordinator::serve(rpc::Router& router) {
    const Handlers handlers(*this);
    router.on<JoinGroupRequest>(handlers);
    router.on<SyncGroupRequest>(handlers);
    router.on<HeartbeatRequest>(handlers);
    router.on<LeaveGroupRequest>(handlers);
    router.on<OffsetCommitRequest>(handlers);
    router.on<OffsetFetchRequest>(handlers);
    router.on<OffsetDeleteRequest>(handlers);
    router.on<DeleteGroupsRequest>(handlers);
    router.on<DescribeGroupsRequest>(handlers);
    router.on<ListGroupsRequest>(handlers);
}

} // namespace vitrine::group
