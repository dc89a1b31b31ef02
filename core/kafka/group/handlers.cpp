#include "core/kafka/group/streams/handlers.h"
#include "core/base/letter_case.h"
#include "core/kafka/coordinator/gather.h"
#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/consumer_handlers.h"
#include "core/kafka/group/offset_commit.h"
#include "core/kafka/group/offset_fetch.h"
#include "core/kafka/group/requests.h"
#include "core/kafka/group/share_handlers.h"
#include "core/kafka/group/share_states.h"
#include "core/kafka/group/subscriptions.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/list_groups.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

namespace {

bool passesFilter(const std::vector<std::string>& filter, std::string_view name) {
    return filter.empty() || std::ranges::any_of(filter, [&](const std::string& wanted) {
               return lowerCase(wanted) == lowerCase(name);
           });
}

} // namespace

/// Finds the shard and group of each request on offsets or of the classic protocol, and hides the differences
/// between versions from them.
class GroupCoordinator::Handlers {
public:
    explicit Handlers(GroupCoordinator& coordinator) : coordinator_(coordinator) {}

    void operator()(JoinGroupRequest request, rpc::Reply<JoinGroupResponse> reply) const {
        const metadata::Config& config = coordinator_.services_.config;
        const bool isTimeoutValid =
            request.sessionTimeoutMs >= config["group.min.session.timeout.ms"].number() &&
            request.sessionTimeoutMs <= config["group.max.session.timeout.ms"].number();
        if (request.groupId.empty() || !isTimeoutValid) {
            reply({.errorCode =
                       request.groupId.empty() ? ErrorCode::InvalidGroupId : ErrorCode::InvalidSessionTimeout,
                   .memberId = request.memberId});
            return;
        }
        const auto shard = coordinator_.shardOf(request.groupId);
        if (!shard) {
            reply({.errorCode = shard.error()});
            return;
        }
        const Caller caller = callerOf(reply.context());
        (*shard)->join(std::move(request), caller, std::move(reply));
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
            const rpc::Context context = reply.context();
            coordinator_.submit(
                shard, [&](Shard& own) { return own.commitOffsets(request, context); },
                answerCommit(std::move(reply)));
        } else {
            reply(refusedWith(shard.error(),
                              screenCommit(request, reply.context().version, coordinator_.services_.image)));
        }
    }

    void commitInTransaction(TxnOffsetCommitRequest request, rpc::Reply<TxnOffsetCommitResponse> reply,
                             const AddOrVerify& addOrVerify) const {
        if (const auto shard = shardOfNamed(request.groupId); !shard) {
            refuse(request, shard.error(), coordinator_.services_.image, reply);
            return;
        }
        const bool addIfMissing = reply.context().version >= 5;
        const int32_t partition = coordinator::partitionFor(
            request.groupId, coordinator_.services_.image.topic(offsetsTopic)->partitions.size());
        const auto held = std::make_shared<const TxnOffsetCommitRequest>(std::move(request));
        auto commit = [&groups = coordinator_, held, reply = std::move(reply)](ErrorCode error) mutable {
            const auto shard = groups.shardOf(held->groupId);
            if (shard && error == ErrorCode::None) {
                const rpc::Context context = reply.context();
                groups.submit(
                    shard, [&](Shard& own) { return own.commitOffsets(*held, context); },
                    answerCommit(std::move(reply)));
            } else {
                refuse(*held, shard ? coordinator::asCoordinatorError(error) : shard.error(),
                       groups.services_.image, reply);
            }
        };
        addOrVerify(held->transactionalId, held->producerId, held->producerEpoch, partition, addIfMissing,
                    coordinator_.lifetime_.guard(std::move(commit)));
    }

    void operator()(const OffsetFetchRequest& request, rpc::Reply<OffsetFetchResponse> reply) const {
        const Version version = reply.context().version;
        if (version < 8) {
            fetch(soleGroupOf(request), request.requireStable, version,
                  [reply = std::move(reply)](const auto& group) mutable { reply(asSoleGroup(group)); });
            return;
        }
        const auto all = coordinator::gather(request.groups.size(), std::move(reply));
        all->response.groups.resize(request.groups.size());
        for (size_t index = 0; index < request.groups.size(); ++index) {
            fetch(request.groups[index], request.requireStable, version, [all, index](const auto& group) {
                all->response.groups[index] = group;
                all->countDown();
            });
        }
    }

    void operator()(const OffsetDeleteRequest& request, rpc::Reply<OffsetDeleteResponse> reply) const {
        coordinator_.submit(
            shardOfNamed(request.groupId), [&](Shard& shard) { return shard.deleteOffsets(request); },
            [reply = std::move(reply)](ErrorCode error, const OffsetDeleteResponse& response) mutable {
                reply(error == ErrorCode::None ? response
                                               : OffsetDeleteResponse{.errorCode = asOffsetsError(error)});
            });
    }

    void operator()(const DeleteGroupsRequest& request, rpc::Reply<DeleteGroupsResponse> reply) const {
        const std::vector<std::string> ids = distinctNames(request.groupsNames);
        const auto all = coordinator::gather(ids.size(), std::move(reply));
        for (const std::string& id : ids) {
            auto done = [all, index = all->response.results.size()](ErrorCode error, std::monostate = {}) {
                all->response.results[index].errorCode = asOffsetsError(error);
                all->countDown();
            };
            all->response.results.push_back({id});
            if (coordinator_.isShareGroup(id)) {
                coordinator_.shareStates_->deleteGroup(id, std::move(done));
            } else {
                coordinator_.submit(
                    coordinator_.shardOf(id), [&](Shard& shard) { return shard.deleteGroup(id); },
                    std::move(done));
            }
        }
    }

    void operator()(const DescribeGroupsRequest& request, rpc::Reply<DescribeGroupsResponse> reply) const {
        DescribeGroupsResponse response;
        for (const std::string& id : request.groups) {
            auto& group = response.groups.emplace_back(describeGroup<DescribeGroupsResponse::DescribedGroup>(
                coordinator_.shardOf(id), id, GroupKind::Classic, request.includeAuthorizedOperations,
                [](Membership& members) { return members.asClassic()->describe(); }));
            if (group.errorCode == ErrorCode::GroupIdNotFound) {
                group.groupState = "Dead";
            }
            if (group.errorCode == ErrorCode::GroupIdNotFound && reply.context().version < 6) {
                group.errorCode = ErrorCode::None;
                group.authorizedOperations =
                    request.includeAuthorizedOperations ? groupOperations : group.authorizedOperations;
            }
        }
        reply(response);
    }

    void operator()(const ListGroupsRequest& request, rpc::Reply<ListGroupsResponse> reply) const {
        if (coordinator_.isLoading()) {
            reply({.errorCode = ErrorCode::CoordinatorLoadInProgress});
            return;
        }
        ListGroupsResponse response;
        for (const auto& [partition, shard] : coordinator_.shards()) {
            for (const auto& [id, group] : shard.groups()) {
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
    Found shardOfNamed(const std::string& id) const { return coordinator_.shardOfNamed(id); }

    std::expected<Membership*, ErrorCode> membersOf(const std::string& id) const {
        const auto shard = shardOfNamed(id);
        if (const Group* group = shard ? (*shard)->find(id) : nullptr) {
            return group->members.get();
        }
        return std::unexpected(shard ? ErrorCode::UnknownMemberId : shard.error());
    }

    /// The error goes to each partition that has none of its own.
    template <typename Response>
    static Response refusedWith(ErrorCode error, Response response) {
        for (auto& topic : response.topics) {
            for (auto& partition : topic.partitions) {
                if (partition.errorCode == ErrorCode::None) {
                    partition.errorCode = error;
                }
            }
        }
        return response;
    }

    template <typename Response>
    static Callback<ErrorCode, Response> answerCommit(rpc::Reply<Response> reply) {
        return [reply = std::move(reply)](ErrorCode error, Response response) mutable {
            reply(refusedWith(asOffsetsError(error), std::move(response)));
        };
    }

    static void refuse(const TxnOffsetCommitRequest& request, ErrorCode error, const metadata::Image& image,
                       rpc::Reply<TxnOffsetCommitResponse>& reply) {
        // Older clients take these errors for fatal ones.
        const Version version = reply.context().version;
        if (error == ErrorCode::CoordinatorLoadInProgress && version < 2) {
            error = ErrorCode::CoordinatorNotAvailable;
        } else if (error == ErrorCode::TransactionAbortable && version < 4) {
            error = ErrorCode::InvalidTxnState;
        }
        reply(refusedWith(error, screenCommit(request, version, image)));
    }

    void fetch(const OffsetFetchRequest::Group& asked, bool requireStable, Version version,
               Callback<const OffsetFetchResponse::Group&> done) const {
        using Topics = std::vector<OffsetFetchResponse::TopicEntry>;
        const auto read = [&](Shard& shard) -> Decision<Topics> {
            const Group* group = shard.find(asked.groupId);
            const ErrorCode refusal = group != nullptr
                                          ? group->members->validateFetch(asked.memberId, asked.memberEpoch)
                                          : ErrorCode::None;
            if (refusal != ErrorCode::None) {
                return {refusal};
            }
            return {.response = version >= 10 ? fetchedOffsetsById(group, asked, requireStable,
                                                                   coordinator_.services_.image)
                                              : fetchedOffsets(group, asked, requireStable),
                    .batch = GroupBatch()};
        };
        coordinator_.submit(
            coordinator_.shardOf(asked.groupId), read,
            [asked, version, done = std::move(done)](ErrorCode error, Topics topics) mutable {
                if (error != ErrorCode::None) {
                    // The oldest version has no error but those of its partitions.
                    topics = version < 2 ? fetchedOffsets(nullptr, asked, false) : Topics();
                }
                done({.groupId = asked.groupId, .topics = std::move(topics), .errorCode = error});
            });
    }

    GroupCoordinator& coordinator_;
};

void GroupCoordinator::serve(rpc::Router& router, AddOrVerify addOrVerify) {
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
    router.on<TxnOffsetCommitRequest>(
        [handlers, addOrVerify = std::move(addOrVerify)](auto request, auto reply) {
            handlers.commitInTransaction(std::move(request), std::move(reply), addOrVerify);
        });
    serveConsumerGroups(router, *this);
    serveShareGroups(router, *this, *shareStates_, *shareLag_);
    serveStreamsGroups(router, *this);
}

} // namespace vitrine::group
