#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/sync_group.h"
#include "tests/bench/load/light.h"

#include <thread>

namespace vitrine::load {

using namespace protocol;

namespace {

/// Two connections take turns, so that no notes of their writes can merge. Returns the first offset.
Offset writeByTurns(Caller& caller, const Arguments& arguments, const std::string& name) {
    const Endpoint leader = arguments.endpoints("leader").front();
    rpc::Client one(caller.env, leader, name + "-one");
    rpc::Client other(caller.env, leader, name + "-other");
    ProduceRequest request = writeOf(arguments);
    const Offset first = offsetIn(caller.call(one, request, namingVersion));
    for (int64_t left = arguments.number("batches") - 1; left > 0; --left) {
        offsetIn(caller.call(left % 2 == 0 ? one : other, request, namingVersion));
    }
    // This one is refused.
    request.acks = 2;
    caller.call(one, request, namingVersion);
    return first;
}

/// In a group of its own, which it deletes, since the brokers would keep that for a week.
void consumeOnce(Caller& caller, const Arguments& arguments, const std::string& name, Offset from) {
    // The last in which a member needs no id to join, and in which one leaves alone.
    constexpr Version joinVersion = 3;
    constexpr Version leaveVersion = 2;
    rpc::Client leader(caller.env, arguments.endpoints("leader").front(), name);
    rpc::Client coordinator(caller.env, arguments.endpoints("coordinator").front(), name);
    const JoinGroupRequest join{.groupId = name,
                                .sessionTimeoutMs = 600'000,
                                .rebalanceTimeoutMs = 600'000,
                                .protocolType = "load",
                                .protocols = {{"none"}}};
    const JoinGroupResponse joined = caller.call(coordinator, join, joinVersion);
    requireNone(joined.errorCode);
    caller.call(coordinator, SyncGroupRequest{name, joined.generationId, joined.memberId}, joinVersion);
    const auto commit = [&](Offset offset) {
        const OffsetCommitRequest request{.groupId = name,
                                          .generationIdOrMemberEpoch = joined.generationId,
                                          .memberId = joined.memberId,
                                          .topics = {{arguments.text("topic"), {{0, offset}}}}};
        requireNone(
            caller.call(coordinator, request, lastCommitByName).topics.at(0).partitions.at(0).errorCode);
    };
    commit(from);
    commit(offsetIn(caller.call(leader, fetchOf(arguments, from), namingVersion)));
    requireNone(caller.call(coordinator, LeaveGroupRequest{name, joined.memberId}, leaveVersion).errorCode);
    requireNone(caller.call(coordinator, DeleteGroupsRequest{{name}}).results.at(0).errorCode);
}

} // namespace

Figures visitors(const Arguments& arguments) {
    Caller caller;
    const auto start = Clock::now();
    for (int64_t index = 0; index < arguments.number("count"); ++index) {
        std::this_thread::sleep_until(start + 1000ms * index / arguments.number("rate"));
        const std::string name = fmt::format("visitor-{}", arguments.number("first") + index);
        consumeOnce(caller, arguments, name, writeByTurns(caller, arguments, name));
    }
    return {{"seconds", secondsSince(start)}};
}

} // namespace vitrine::load
