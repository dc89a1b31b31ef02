#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_bench.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class GroupMembershipTest : public QObject {
    Q_OBJECT

    static Cause lastRebalanceCause(const GroupBench& bench) {
        return bench.eventsOf<events::RebalanceStarted>().back().cause;
    }

    static void keepAlive(GroupPeer& peer, int seconds) {
        for (; seconds > 0; --seconds) {
            peer.heartbeat();
            peer.bench.world.runFor(1s);
        }
    }

private Q_SLOTS:
    void aSyncMustNameItsProtocolFromVersion5() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        const SyncGroupRequest request{"shop", 1, "someone"};
        QCOMPARE(peer.send(request, 5).get().errorCode, ErrorCode::InconsistentGroupProtocol);
        QCOMPARE(peer.send(request, 4).get().errorCode, ErrorCode::UnknownMemberId);
    }

    void theLeaderIsAnsweredWithAMemberThatSyncsAMomentLater() {
        GroupBench bench;
        GroupPeer leader(bench, "a");
        GroupPeer other(bench, "b");
        const auto first = leader.startJoin();
        const auto second = other.startJoin();
        QCOMPARE(leader.adopt(first).leader, leader.id);
        other.adopt(second);
        const auto leaders = leader.sync({});
        QVERIFY(!leaders.arrivesWithin(3ms));
        QCOMPARE(other.sync({}).get().errorCode, ErrorCode::None);
        QVERIFY(leaders.arrivesWithin(1ms));
    }

    void expiringAllSessionsSparesNobody() {
        GroupBench bench;
        GroupPeer fixed(bench, "a", "instance");
        GroupPeer joining(bench, "b");
        GroupPeer pending(bench, "c");
        formGroup({&fixed});
        const auto join = joining.startJoin();
        pending.id = pending.send(pending.joinRequest()).get().memberId;
        bool isDone = false;
        bench.coordinator.expireSessions("shop", {},
                                         [&](const Result<>& result) { isDone = result.has_value(); });
        QVERIFY(bench.world.runUntil([&] { return isDone; }, 1s));
        QCOMPARE(join.get().errorCode, ErrorCode::UnknownMemberId);
        QCOMPARE(fixed.heartbeat(), ErrorCode::UnknownMemberId);
        QCOMPARE(pending.send(pending.joinRequest()).get().errorCode, ErrorCode::UnknownMemberId);
        bench.failOver();
        QCOMPARE(fixed.describe().groupState, "Empty");
    }

    void choosesPartitionsAsJavaDoes() {
        QCOMPARE(coordinator::partitionFor("hello", INT32_MAX), 99'162'322);
        QCOMPARE(coordinator::partitionFor("polygenelubricants", 50), 0);
        QCOMPARE(coordinator::partitionFor("shop.fraud", INT32_MAX), 2088296812);
        QCOMPARE(coordinator::partitionFor("é€😀", INT32_MAX), 16752006);
    }

    void joinsInEveryVersion() {
        for (Version version = 0; version <= JoinGroupRequest::versions.max; ++version) {
            GroupBench bench;
            GroupPeer peer(bench, "app");
            auto response = peer.adopt(peer.send(peer.joinRequest(), version));
            if (version >= 4) {
                QCOMPARE(response.errorCode, ErrorCode::MemberIdRequired);
                response = peer.adopt(peer.send(peer.joinRequest(), version));
            }
            QVERIFY(peer.id.starts_with("app-"));
            QCOMPARE(response.generationId, 1);
            QCOMPARE(response.leader, peer.id);
            QCOMPARE(response.protocolName, "range");
            QVERIFY(response.members.at(0).metadata == peer.joinRequest().protocols[0].metadata);
        }
    }

    void refusesJoinsThatCannotWork() {
        GroupBench bench(Settings{{"group.initial.rebalance.delay.ms", "0"}, {"group.max.size", "1"}});
        GroupPeer first(bench, "a");
        GroupPeer second(bench, "b");
        const auto refusal = [&](const auto& change) {
            auto request = second.joinRequest();
            change(request);
            return second.send(request).get().errorCode;
        };
        QCOMPARE(refusal([](auto& request) { request.groupId = ""; }), ErrorCode::InvalidGroupId);
        QCOMPARE(refusal([](auto& request) { request.sessionTimeoutMs = 1; }),
                 ErrorCode::InvalidSessionTimeout);
        QCOMPARE(refusal([](auto& request) { request.memberId = "x"; }), ErrorCode::UnknownMemberId);
        QCOMPARE(refusal([](auto& request) { request.protocols = {}; }),
                 ErrorCode::InconsistentGroupProtocol);
        QCOMPARE(refusal([](auto& request) { request.groupInstanceId = Bytes(32'767, 'x'); }),
                 ErrorCode::InvalidRequest);
        formGroup({&first});
        QCOMPARE(refusal([](auto&) {}), ErrorCode::GroupMaxSizeReached);
        bench.settings = metadata::Config({}, Timing::Kafka);
        QCOMPARE(refusal([](auto& request) { request.protocolType = "connect"; }),
                 ErrorCode::InconsistentGroupProtocol);
        QCOMPARE(refusal([](auto& request) { request.protocols[0].name = "sticky"; }),
                 ErrorCode::InconsistentGroupProtocol);
        QCOMPARE(first.heartbeat(), ErrorCode::None);
    }

    void waitsForMoreMembersAtFirstAndLetsThemVote() {
        GroupBench bench(Settings{});
        GroupPeer a(bench, "a");
        GroupPeer b(bench, "b");
        GroupPeer c(bench, "c");
        a.protocols = {"own", "range", "sticky"};
        b.protocols = c.protocols = {"sticky", "range"};
        formGroup({&a, &b, &c});
        const auto completed = bench.eventsOf<events::RebalanceCompleted>();
        QCOMPARE(completed.size(), 1U);
        const auto event = std::get<events::RebalanceCompleted>(completed[0].body);
        QCOMPARE(event.members, 3);
        QCOMPARE(event.protocol, "sticky");
        QCOMPARE(event.durationMs / 1000, 6);
    }

    void answersByPhase() {
        GroupBench bench;
        GroupPeer old(bench, "old");
        GroupPeer young(bench, "young");
        formGroup({&old});
        const auto joining = young.startJoin();
        QCOMPARE(lastRebalanceCause(bench), (Cause(causes::MemberJoined{young.id})));
        QCOMPARE(old.heartbeat(), ErrorCode::RebalanceInProgress);
        QCOMPARE(old.sync().get().errorCode, ErrorCode::RebalanceInProgress);
        QCOMPARE(old.commit(5), ErrorCode::None);

        QCOMPARE(old.adopt(old.startJoin()).members.size(), 2U);
        QVERIFY(young.adopt(joining).members.empty());
        QCOMPARE(old.heartbeat(), ErrorCode::None);
        QCOMPARE(old.commit(6), ErrorCode::RebalanceInProgress);

        bench.hold();
        const auto leftOut = young.sync();
        const auto assigned = old.sync({{old.id, {"opaque"}}});
        QVERIFY(!assigned.arrivesWithin(1s));
        bench.release();
        QCOMPARE(assigned.get().assignment.bytes, "opaque");
        QCOMPARE(leftOut.get().errorCode, ErrorCode::None);
        QCOMPARE(leftOut.get().assignment.bytes, "");

        QCOMPARE(young.adopt(young.startJoin()).generationId, 2);
        --young.generation;
        QCOMPARE(young.heartbeat(), ErrorCode::IllegalGeneration);
        QCOMPARE(old.describe().groupState, "Stable");
    }

    void rebalancesWhenAnAssignmentCannotBeStored() {
        GroupBench bench;
        GroupPeer peer(bench, "a");
        peer.adopt(peer.startJoin());
        bench.refusal = ErrorCode::NotEnoughReplicas;
        QCOMPARE(peer.sync().get().errorCode, ErrorCode::CoordinatorNotAvailable);
        bench.refusal = ErrorCode::None;
        formGroup({&peer});
        QCOMPARE(peer.generation, 2);
    }

    void removesTheSilentAndTheLate() {
        GroupBench bench;
        GroupPeer steady(bench, "steady");
        GroupPeer silent(bench, "silent");
        formGroup({&steady, &silent});
        keepAlive(steady, 11);
        QCOMPARE(lastRebalanceCause(bench),
                 (Cause(causes::MemberTimeout{"session.timeout.ms", 10'000, silent.id})));
        QCOMPARE(silent.heartbeat(), ErrorCode::UnknownMemberId);

        GroupPeer late(bench, "late");
        formGroup({&late, &steady});
        steady.subscription.topics = {"payments"};
        const auto joining = steady.startJoin();
        keepAlive(late, 61);
        QCOMPARE(steady.adopt(joining).members.size(), 1U);

        // It heartbeats, but never syncs.
        keepAlive(steady, 61);
        QCOMPARE(flatten(lastRebalanceCause(bench)).setting, "max.poll.interval.ms");
        QCOMPARE(steady.describe().groupState, "Empty");
    }

    void waitsForAnUnusedIdOnlyUntilItExpires() {
        GroupBench bench;
        GroupPeer member(bench, "member");
        GroupPeer ghost(bench, "ghost");
        formGroup({&member});
        ghost.send(ghost.joinRequest()).get();
        const auto joining = member.startJoin();
        QVERIFY(!joining.arrivesWithin(9s));
        QVERIFY(joining.arrivesWithin(2s));
    }

    void letsMembersLeave() {
        GroupBench bench;
        GroupPeer dynamic(bench, "a");
        GroupPeer fixed(bench, "b", "pod-1");
        formGroup({&dynamic, &fixed});
        QCOMPARE(dynamic.send(LeaveGroupRequest{"shop", "nobody"}, 0).get().errorCode,
                 ErrorCode::UnknownMemberId);
        QCOMPARE(dynamic.send(LeaveGroupRequest{"shop", dynamic.id}, 2).get().errorCode, ErrorCode::None);
        QVERIFY(is<causes::MemberLeft>(lastRebalanceCause(bench)));
        const auto results =
            dynamic.send(LeaveGroupRequest{"shop", "", {{"other", "pod-1"}, {"", "pod-1"}, {"", "pod-2"}}})
                .get()
                .members;
        QCOMPARE(results.at(0).errorCode, ErrorCode::FencedInstanceId);
        QCOMPARE(results.at(1).errorCode, ErrorCode::None);
        QCOMPARE(results.at(2).errorCode, ErrorCode::UnknownMemberId);
        bench.failOver();
        QCOMPARE(dynamic.describe().groupState, "Empty");
    }

    void replacesAStaticMemberWithoutARebalance() {
        for (const Version version : {Version{5}, Version{9}}) {
            GroupBench bench;
            GroupPeer before(bench, "app", "pod-1");
            GroupPeer after(bench, "app", "pod-1");
            formGroup({&before});
            const auto response = after.adopt(after.send(after.joinRequest(), version));
            QVERIFY(after.id.starts_with("pod-1-") && after.id != before.id);
            QCOMPARE(response.generationId, 1);
            QCOMPARE(response.skipAssignment, version == 9);
            QCOMPARE(response.leader, version == 9 ? after.id : before.id);
            bench.failOver();
            QCOMPARE(after.sync().get().assignment.bytes, before.id);
            QCOMPARE(before.heartbeat(), ErrorCode::FencedInstanceId);
            QCOMPARE(before.commit(1), ErrorCode::FencedInstanceId);
            QCOMPARE(bench.eventsOf<events::RebalanceStarted>().size(), 1U);
        }
    }

    void carriesOnAcrossAFailover() {
        GroupBench bench;
        GroupPeer steady(bench, "steady");
        GroupPeer gone(bench, "gone");
        formGroup({&steady, &gone});
        bench.failOver();
        QCOMPARE(steady.heartbeat(), ErrorCode::None);
        QCOMPARE(steady.describe().members.size(), 2U);
        QCOMPARE(bench.eventsOf<events::RebalanceStarted>().size(), 1U);
        keepAlive(steady, 11);
        QCOMPARE(flatten(lastRebalanceCause(bench)).detail, gone.id);

        GroupPeer waiting(bench, "waiting");
        const auto joining = waiting.startJoin();
        bench.coordinator.onResignation(0);
        QCOMPARE(joining.get().errorCode, ErrorCode::NotCoordinator);
        QCOMPARE(steady.heartbeat(), ErrorCode::NotCoordinator);
    }

    void reportsWhatChanged() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        peer.adopt(peer.startJoin());
        peer.sync({{peer.id, {Bytes(2, '\0') + encode(ConsumerProtocolAssignment{{{"orders", {1, 0}}}}, 0)}}})
            .get();
        peer.commit(7);
        const MemberReport member{peer.id,   {}, "app", "127.0.0.1", true, {{"orders", 0}, {"orders", 1}},
                                  {"orders"}};
        const GroupReport expected{"shop",  LeaderEpoch{1}, GroupState::Stable,          1, "consumer",
                                   "range", {member},       {{{"orders", 0}, Offset{7}}}};
        QVERIFY(bench.coordinator.takeReports() == std::vector{expected});
        peer.heartbeat();
        QVERIFY(bench.coordinator.takeReports().empty());
    }
};

VITRINE_TEST(GroupMembershipTest)
#include "group_membership_test.moc"
