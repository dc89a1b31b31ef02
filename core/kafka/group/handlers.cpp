#include "core/base/letter_case.h"
#include "core/kafka/group/coordinator.h"
#include "core/kafka/group/offset_fetch.h"
#include "core/kafka/group/partition_for.h"
#include "core/kafka/group/shard.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/rpc/router.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

bool passesFilter(const std::vector<std::string>& filter, std::string_view name) {
    return filter.empty() || std::ranges::any_of(filter, [&](const std::string& wanted) {
               return lowerCase(wanted) == lowerCase(name);
           });
}

/// With no access control, all that applies to a group: read, delete, describe and its two of configs.
constexpr int32_t allGroupOperations = 1 << 3 | 1 << 6 | 1 << 8 | 1 << 10 | 1 << 11;

Caller callerOf(const rpc::Context& context) {
    return {context.version, context.clientId, "/" + context.peer.host};
}

/// The answer to a commit that cannot be tried.
template <typename Request>
Request::Response refusalOf(const Request& request, ErrorCode error) {
    typename Request::Response response;
    for (const auto& topic : request.topics) {
        response.topics.push_back({topic.name});
        for (const auto& partition : topic.partitions) {
            response.topics.back().partitions.push_back({partition.partitionIndex, error});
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
        }
        if (!shard) {
            reply({.errorCode = shard.error(), .memberId = request.memberId});
            return;
        }
        const Caller caller = callerOf(reply.context());
        (*shard)->join(std::move(request), caller, std::move(reply));
    }

    void operator()(ConsumerGroupHeartbeatRequest request,
                    rpc::Reply<ConsumerGroupHeartbeatResponse> reply) const {
        const Caller caller = callerOf(reply.context());
        if (const auto valid = validateHeartbeat(request, caller.version); !valid) {
            reply({.errorCode = valid.error().code, .errorMessage = valid.error().message});
        } else if (const auto shard = coordinator_.shardOf(request.groupId)) {
            (*shard)->heartbeat(std::move(request), caller, std::move(reply));
        } else {
            reply({.errorCode = shard.error()});
        }
    }

    void operator()(const SyncGroupRequest& request, rpc::Reply<SyncGroupResponse> reply) const {
        if (reply.context().version >= 5 && (!request.protocolType || !request.protocolName)) {
            reply({.errorCode = ErrorCode::InconsistentGroupProtocol});
        } else if (const auto members = membersOf(request.groupId)) {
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
        if (const auto members = membersOf<Membership>(request.groupId)) {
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
        reply(refusalOf(request, shard.error()));
    }

    void commitInTransaction(TxnOffsetCommitRequest request, rpc::Reply<TxnOffsetCommitResponse> reply,
                             const Enrol& enrol) const {
        if (const auto shard = shardOfNamed(request.groupId); !shard) {
            refuse(request, shard.error(), reply);
            return;
        }
        const bool addIfMissing = reply.context().version >= 5;
        const int32_t partition =
            partitionFor(request.groupId, coordinator_.services_->host.offsetsPartitionCount());
        const auto held = std::make_shared<const TxnOffsetCommitRequest>(std::move(request));
        enrol(held->transactionalId, held->producerId, held->producerEpoch, partition, addIfMissing,
              coordinator_.lifetime_.guard(
                  [self = *this, held, reply = std::move(reply)](ErrorCode error) mutable {
                      const auto shard = self.coordinator_.shardOf(held->groupId);
                      if (shard && error == ErrorCode::None) {
                          (*shard)->commitOffsets(*held, std::move(reply));
                      } else {
                          refuse(*held, shard ? asCoordinatorError(error) : shard.error(), reply);
                      }
                  }));
    }

    void operator()(const OffsetFetchRequest& request, rpc::Reply<OffsetFetchResponse> reply) const {
        if (reply.context().version < 8) {
            const bool hasGroupError = reply.context().version >= 2;
            fetch(soleGroupOf(request), request.requireStable, !hasGroupError,
                  [reply = std::move(reply)](const auto& group) mutable { reply(asSoleGroup(group)); });
            return;
        }
        const auto all = gather<OffsetFetchResponse>(request.groups.size(), std::move(reply));
        all->response.groups.resize(request.groups.size());
        for (size_t index = 0; index < request.groups.size(); ++index) {
            fetch(request.groups[index], request.requireStable, false, [all, index](const auto& group) {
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
        DescribeGroupsResponse response;
        for (const std::string& id : request.groups) {
            auto& group = response.groups.emplace_back(describe(id, reply.context().version));
            if (request.includeAuthorizedOperations && group.errorCode == ErrorCode::None) {
                group.authorizedOperations = allGroupOperations;
            }
        }
        reply(response);
    }

    void operator()(const ConsumerGroupDescribeRequest& request,
                    rpc::Reply<ConsumerGroupDescribeResponse> reply) const {
        ConsumerGroupDescribeResponse response;
        for (const std::string& id : request.groupIds) {
            auto& group = response.groups.emplace_back(describeConsumerGroup(id));
            if (request.includeAuthorizedOperations && group.errorCode == ErrorCode::None) {
                group.authorizedOperations = allGroupOperations;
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
                auto listed = group.members->listing();
                if (passesFilter(request.statesFilter, listed.groupState) &&
                    passesFilter(request.typesFilter, listed.groupType)) {
                    response.groups.push_back(std::move(listed));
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

    /// A group that is not of that kind has no member that the caller could be.
    template <typename Kind = ClassicGroup>
    std::expected<Kind*, ErrorCode> membersOf(const std::string& id) const {
        const auto shard = shardOfNamed(id);
        const Group* group = shard ? (*shard)->find(id) : nullptr;
        if (auto* members = group != nullptr ? dynamic_cast<Kind*>(group->members.get()) : nullptr) {
            return members;
        }
        return std::unexpected(shard ? ErrorCode::UnknownMemberId : shard.error());
    }

    static void refuse(const TxnOffsetCommitRequest& request, ErrorCode error,
                       rpc::Reply<TxnOffsetCommitResponse>& reply) {
        // Older clients take these errors for fatal ones.
        const Version version = reply.context().version;
        if (error == ErrorCode::CoordinatorLoadInProgress && version < 2) {
            error = ErrorCode::CoordinatorNotAvailable;
        } else if (error == ErrorCode::TransactionAbortable && version < 4) {
            error = ErrorCode::InvalidTxnState;
        }
        reply(refusalOf(request, error));
    }

    void fetch(const OffsetFetchRequest::Group& asked, bool requireStable, bool listOnError,
               Callback<const OffsetFetchResponse::Group&> done) const {
        const auto shard = coordinator_.shardOf(asked.groupId);
        const Group* group = shard ? (*shard)->find(asked.groupId) : nullptr;
        ErrorCode refusal = shard ? ErrorCode::None : shard.error();
        if (group != nullptr && group->consumer() != nullptr) {
            refusal = group->consumer()->admitFetch(asked.memberId, asked.memberEpoch);
        }
        OffsetFetchResponse::Group found{asked.groupId, fetchedOffsets(group, asked, requireStable)};
        auto answer = [asked, listOnError, found = std::move(found),
                       done = std::move(done)](ErrorCode error) mutable {
            if (error != ErrorCode::None) {
                found.errorCode = error;
                found.topics = listOnError ? fetchedOffsets(nullptr, asked, false) : decltype(found.topics)();
            }
            done(found);
        };
        if (refusal == ErrorCode::None) {
            (*shard)->awaitCommit(std::move(answer));
        } else {
            answer(refusal);
        }
    }

    DescribeGroupsResponse::DescribedGroup describe(const std::string& id, Version version) const {
        const auto shard = coordinator_.shardOf(id);
        if (!shard) {
            return {.errorCode = shard.error(), .groupId = id};
        }
        const Group* group = (*shard)->find(id);
        if (group != nullptr && group->classic() != nullptr) {
            return group->classic()->describe();
        }
        return {.errorCode = version >= 6 ? ErrorCode::GroupIdNotFound : ErrorCode::None,
                .errorMessage = fmt::format("Group {:.1000} {}.", id,
                                            group != nullptr ? "is not a classic group" : "not found"),
                .groupId = id,
                .groupState = std::string(stateName(GroupState::Dead))};
    }

    ConsumerGroupDescribeResponse::DescribedGroup describeConsumerGroup(const std::string& id) const {
        const auto shard = shardOfNamed(id);
        if (!shard) {
            return {.errorCode = shard.error(), .groupId = id};
        }
        const Group* group = (*shard)->find(id);
        if (group != nullptr && group->consumer() != nullptr) {
            return group->consumer()->describe();
        }
        // This is the error at which clients go on to DescribeGroups.
        return {.errorCode = ErrorCode::GroupIdNotFound,
                .errorMessage = fmt::format("Group {:.1000} {}.", id,
                                            group != nullptr ? "is not a consumer group" : "not found"),
                .groupId = id};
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
    router.on<ConsumerGroupHeartbeatRequest>(handlers);
    router.on<ConsumerGroupDescribeRequest>(handlers);
}

void GroupCoordinator::serveTransactions(rpc::Router& router, Enrol enrol) {
    router.on<TxnOffsetCommitRequest>(
        [handlers = Handlers(*this), enrol = std::move(enrol)](TxnOffsetCommitRequest request,
                                                               rpc::Reply<TxnOffsetCommitResponse> reply) {
            handlers.commitInTransaction(std::move(request), std::move(reply), enrol);
        });
}

} // namespace vitrine::group
