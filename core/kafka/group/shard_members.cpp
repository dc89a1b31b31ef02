#include "core/kafka/group/shard.h"

#include <fmt/format.h>

// The two ways into a group. A group without members takes the protocol of whoever comes first.

namespace vitrine::group {

using namespace protocol;

namespace {

using HeartbeatReply = Callback<const ConsumerGroupHeartbeatResponse&>;

HeartbeatReply delayed(Env& env, Duration delay, HeartbeatReply reply) {
    return [&env, delay, reply = std::move(reply)](const ConsumerGroupHeartbeatResponse& response) mutable {
        env.schedule(delay, [response, reply = std::move(reply)]() mutable { reply(response); });
    };
}

} // namespace

void Shard::join(JoinGroupRequest request, const Caller& caller, ClassicGroup::JoinReply reply) {
    const Group* group = find(request.groupId);
    ErrorCode error = ErrorCode::None;
    if (group != nullptr && group->consumer() != nullptr && !group->members->isVacant()) {
        error = ErrorCode::InconsistentGroupProtocol;
    } else if (!request.memberId.empty() && (group == nullptr || group->classic() == nullptr)) {
        error = ErrorCode::UnknownMemberId;
    } else if (group != nullptr && group->consumer() != nullptr) {
        error = apply(group->members->tombstones());
    }
    if (error != ErrorCode::None) {
        reply({.errorCode = error, .memberId = request.memberId});
        return;
    }
    ClassicGroup* members = findOrCreate(request.groupId).classic();
    members->join(std::move(request), caller, std::move(reply));
}

Result<HeartbeatPlan> Shard::plan(const ConsumerGroupHeartbeatRequest& request, const Caller& caller) {
    const Group* group = find(request.groupId);
    if (group != nullptr && group->consumer() != nullptr) {
        return group->consumer()->plan(request, caller);
    }
    if (request.memberEpoch != joinEpoch) {
        return fail(ErrorCode::GroupIdNotFound, fmt::format("Consumer group {} not found.", request.groupId));
    }
    if (group != nullptr && group->members->state() != GroupState::Empty) {
        return fail(
            ErrorCode::GroupIdNotFound,
            fmt::format("Group {} has members that use the classic protocol. Stop them all before you "
                        "change to group.protocol=consumer.",
                        request.groupId));
    }
    auto first = planHeartbeat({request.groupId}, request, caller, services_, true);
    if (first && group != nullptr) {
        first->records.emplace(first->records.begin(), MembershipRecord{request.groupId});
    }
    return first;
}

void Shard::heartbeat(ConsumerGroupHeartbeatRequest request, const Caller& caller,
                      Callback<const ConsumerGroupHeartbeatResponse&> reply) {
    if (request.memberId.empty()) {
        request.memberId = services_.random.uuid().toString();
    }
    auto planned = plan(request, caller);
    if (!planned) {
        reply({.errorCode = planned.error().code, .errorMessage = planned.error().message});
        return;
    }
    const ErrorCode refusal = apply(planned->records);
    const Group* group = find(request.groupId);
    if (ConsumerGroup* members = group != nullptr ? group->consumer() : nullptr) {
        // It is not the member's fault if the log refuses.
        members->renewSession(request.memberId);
        if (refusal == ErrorCode::None) {
            members->onPlanApplied(*planned);
        }
    }
    if (refusal != ErrorCode::None) {
        reply({.errorCode =
                   refusal == ErrorCode::InvalidCommitOffsetSize ? ErrorCode::UnknownServerError : refusal});
        return;
    }
    if (!planned->records.empty()) {
        // librdkafka hangs or fails if a rebalance begins between a subscribe and an unsubscribe right after
        // it. Kafka's linger keeps it from that.
        reply = delayed(services_.env, Milliseconds(services_.settings.appendLingerMs), std::move(reply));
    }
    awaitCommit([response = std::move(planned->response), reply = std::move(reply)](ErrorCode error) mutable {
        reply(error == ErrorCode::None ? response : ConsumerGroupHeartbeatResponse{.errorCode = error});
    });
}

} // namespace vitrine::group
