#include "core/kafka/group/consumer_heartbeat.h"
#include "core/kafka/group/shard.h"

// The two ways into a group, and a way out. A group without members takes the protocol of whoever comes
// first.

namespace vitrine::group {

using namespace protocol;

void Shard::join(JoinGroupRequest request, const Caller& caller, JoinReply reply) {
    const Group* group = find(request.groupId);
    ErrorCode error = ErrorCode::None;
    if (group == nullptr || (group->members->kind() != GroupKind::Classic && group->members->isVacant())) {
        if (!request.memberId.empty()) {
            error = ErrorCode::UnknownMemberId;
        } else if (group != nullptr) {
            error = write({group->members->tombstones()});
        }
    }
    if (error != ErrorCode::None) {
        reply({.errorCode = error, .memberId = request.memberId});
        return;
    }
    Membership& members = *findOrCreate(request.groupId).members;
    members.join(std::move(request), caller, std::move(reply));
}

void Shard::heartbeat(ConsumerGroupHeartbeatRequest request, const Caller& caller,
                      rpc::Reply<ConsumerGroupHeartbeatResponse> reply) {
    if (request.memberId.empty()) {
        request.memberId = services_.random.uuid().toString();
    }
    const Group* group = find(request.groupId);
    auto plan = group != nullptr ? group->members->plan(request, caller)
                                 : planFirstHeartbeat(request, caller, services_);
    if (!plan) {
        reply({.errorCode = plan.error().code, .errorMessage = plan.error().message});
        return;
    }
    const ErrorCode refusal = write({plan->records});
    // The replay may have made the group.
    if (const Group* written = find(request.groupId)) {
        written->members->onHeartbeat(*plan, refusal == ErrorCode::None);
    }
    if (refusal != ErrorCode::None) {
        reply({.errorCode = refusal});
        return;
    }
    // librdkafka hangs or fails if a rebalance begins between a subscribe and an unsubscribe right after it.
    // Kafka's linger keeps it from that.
    const Duration linger =
        plan->records.empty() ? 0ms : services_.config["group.coordinator.append.linger.ms"].duration();
    afterCommit([&env = services_.env, linger, response = std::move(plan->response),
                 reply = std::move(reply)](ErrorCode error) mutable {
        env.schedule(linger, [error, response = std::move(response), reply = std::move(reply)]() mutable {
            reply(error == ErrorCode::None ? response : ConsumerGroupHeartbeatResponse{.errorCode = error});
        });
    });
}

Decision<> Shard::expireSessions(const std::string& id, const std::optional<std::string>& member) {
    const Group* group = find(id);
    return {.error = group != nullptr ? group->members->expireEarly(member) : ErrorCode::GroupIdNotFound,
            .batch = GroupBatch{}};
}

} // namespace vitrine::group
