#include "core/events/sink.h"
#include "core/kafka/group/shard.h"

// The ways into a group, and out of it.

namespace vitrine::group {

using namespace protocol;

// A consumer or Streams group without members gives way to a classic one, which keeps its offsets.
void Shard::join(JoinGroupRequest request, const Caller& caller, JoinReply reply) {
    const Group* group = find(request.groupId);
    const auto givesWay = [](const Membership& members) {
        return members.isVacant() &&
               (members.kind() == GroupKind::Consumer || members.kind() == GroupKind::Streams);
    };
    ErrorCode error = ErrorCode::None;
    if (group == nullptr || givesWay(*group->members)) {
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
    if (request.rebalanceTimeoutMs < 0) {
        request.rebalanceTimeoutMs = request.sessionTimeoutMs;
    }
    Membership& members = *findOrCreate(request.groupId).members;
    members.join(std::move(request), caller, std::move(reply));
}

ErrorCode Shard::apply(const Change& change) {
    const ErrorCode error = write({change.records});
    const bool written = error == ErrorCode::None;
    // The replay may have made the group, or replaced its members.
    const Group* group = find(change.group);
    if (group == nullptr) {
        return error;
    }
    Membership& members = *group->members;
    if (written) {
        for (const Change::Departure& member : change.departures) {
            tellRemoved(services_.env, change.group, member,
                        is<causes::MemberLeft>(change.cause) ? causes::MemberLeft{member.memberId}
                                                             : change.cause);
        }
    }
    if (written && change.migrates) {
        services_.env.events().record(
            events::GroupMigrated{change.group, members.kind() == GroupKind::Consumer},
            change.sender.empty() ? change.cause : causes::MemberJoined{change.sender});
    }
    members.onChange(change, written);
    if (written && change.migrates) {
        members.onLoaded();
    }
    return error;
}

bool Shard::applyAndAnswer(const Change& change, Callback<ErrorCode> answer) {
    if (const ErrorCode refusal = apply(change); refusal != ErrorCode::None) {
        answer(refusal);
        return false;
    }
    // librdkafka hangs or fails if a rebalance begins between a subscribe and an unsubscribe right after it.
    // The time that Kafka takes to write keeps it from that. -1 leaves the linger to the coordinator.
    constexpr Milliseconds usualLinger = 5ms;
    const Milliseconds asked(services_.config["group.coordinator.append.linger.ms"].number());
    const Milliseconds linger = change.records.empty() ? 0ms : asked < 0ms ? usualLinger : asked;
    afterCommit([&env = services_.env, linger, answer = std::move(answer)](ErrorCode error) mutable {
        env.schedule(linger, [error, answer = std::move(answer)]() mutable { answer(error); });
    });
    return true;
}

Decision<> Shard::expireSessions(const std::string& id, const std::optional<std::string>& member) {
    const Group* group = find(id);
    return {.error = group != nullptr ? group->members->expireEarly(member) : ErrorCode::GroupIdNotFound,
            .batch = GroupBatch{}};
}

} // namespace vitrine::group
