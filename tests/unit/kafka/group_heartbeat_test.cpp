#include "core/kafka/group/consumer_state.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_heartbeater.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class GroupHeartbeatTest : public QObject {
    Q_OBJECT

    static Cause lastCause(const GroupBench& bench) {
        Cause cause;
        for (const Event& event : bench.world.events()) {
            if (std::holds_alternative<events::RebalanceCompleted>(event.body)) {
                cause = event.cause;
            }
        }
        return cause;
    }

private Q_SLOTS:
    void handsOverOnlyWhatWasGivenUp() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        Heartbeater b(bench, "b");
        QCOMPARE(a.beat(), ErrorCode::None);
        QVERIFY(a.generation == 2 && a.owned.size() == 6);
        QCOMPARE(b.beat(), ErrorCode::None);
        for (int life = 0; life < 2; ++life) {
            QCOMPARE(a.listen(), ErrorCode::None);
            QVERIFY(a.generation == 2 && a.assigned.size() == 3);
            // Silence about its partitions confirms nothing.
            const auto brief = a.send(ConsumerGroupHeartbeatRequest{"shop", "a", 2}).get();
            QVERIFY(brief.memberEpoch == 2 && !brief.assignment && brief.heartbeatIntervalMs == 5000);
            QCOMPARE(b.beat(), ErrorCode::None);
            QVERIFY(b.generation == 3 && b.owned.empty());
            QCOMPARE(a.commit(4), ErrorCode::None);
            QCOMPARE(a.described().groupState, "Reconciling");
            bench.compactAndFailOver();
        }
        a.owned = a.assigned;
        QVERIFY(converge({&a, &b}));
        QVERIFY(a.generation == 3 && b.owned.size() == 3);
        const GroupReport report = bench.coordinator.takeReports().at(0);
        QVERIFY(report.state == GroupState::Stable && report.protocol == "uniform" && report.generation == 3);
        QCOMPARE(report.members.at(1).assignment.size(), 3);
        const Offset end = bench.log->endOffset();
        QVERIFY(converge({&a, &b}));
        QCOMPARE(bench.log->endOffset(), end);
        QCOMPARE(b.beatAs(-1), ErrorCode::None);
        QCOMPARE(a.described().groupState, "Assigning");
        QVERIFY(converge({&a}) && a.owned.size() == 6);
    }

    void acceptsThePreviousEpochOnlyAfterALostReply() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        Heartbeater b(bench, "b");
        QVERIFY(converge({&a}));
        b.beat();
        a.beat();
        QCOMPARE(a.send(a.request()).get().memberEpoch, 3);
        auto greedy = a.request();
        greedy.topicPartitions = {{{{1, 1}, {0, 1, 2, 3, 4, 5}}}};
        QCOMPARE(a.send(greedy).get().errorCode, ErrorCode::FencedMemberEpoch);
        QCOMPARE(a.beat(), ErrorCode::None);
        QCOMPARE(a.generation, 3);
        QCOMPARE(a.beatAs(4), ErrorCode::FencedMemberEpoch);
        QCOMPARE(a.beatAs(0), ErrorCode::None);
        QCOMPARE(a.owned.size(), 3);
    }

    void aHeartbeatThatWritesIsAnsweredAfterTheLinger() {
        for (const auto& [setting, linger] : {std::pair("20", 20ms), std::pair("-1", 5ms)}) {
            GroupBench bench(Settings{{"group.coordinator.append.linger.ms", setting}});
            Heartbeater a(bench, "a");
            QVERIFY(converge({&a}));
            QVERIFY(a.send(a.request()).arrivesWithin(1ms));
            a.names.emplace_back("payments");
            const auto response = a.send(a.request());
            QVERIFY(!response.arrivesWithin(linger - 1ms));
            QVERIFY(response.arrivesWithin(2ms));
        }
    }

    void refusesBadRequests() {
        GroupBench bench(Settings{{"group.consumer.max.size", "1"}});
        Heartbeater a(bench, "a");
        const auto errorWith = [&](const std::function<void(ConsumerGroupHeartbeatRequest&)>& change) {
            auto request = a.request();
            change(request);
            return a.send(request).get().errorCode;
        };
        QCOMPARE(errorWith([](auto& r) { r.groupId = " "; }), ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.memberId = ""; }), ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.memberEpoch = -2; }), ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.topicPartitions.reset(); }), ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.topicPartitions = {{{{1, 1}, {0}}}}; }),
                 ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.subscribedTopicNames.reset(); }), ErrorCode::InvalidRequest);
        QCOMPARE(errorWith([](auto& r) { r.serverAssignor = "fair"; }), ErrorCode::UnsupportedAssignor);
        QCOMPARE(errorWith([](auto& r) { r.subscribedTopicRegex = "(?=a)"; }),
                 ErrorCode::InvalidRegularExpression);
        QCOMPARE(errorWith([](auto& r) { r.memberEpoch = 1; }), ErrorCode::GroupIdNotFound);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        QCOMPARE(a.beat(), ErrorCode::CoordinatorNotAvailable);
        bench.refusal = ErrorCode::None;
        QCOMPARE(a.described().errorCode, ErrorCode::GroupIdNotFound);
        a.id = "";
        QCOMPARE(a.send(a.request(), 0).get().memberId.value().size(), 22);
        QCOMPARE(Heartbeater(bench, "b").beat(), ErrorCode::GroupMaxSizeReached);
    }

    void answersOnlyOnceTheAssignmentIsCommitted() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        bench.hold();
        const auto reply = a.send(a.request());
        QVERIFY(!reply.arrivesWithin(1s));
        bench.failOver();
        QCOMPARE(reply.get().errorCode, ErrorCode::NotCoordinator);
        QVERIFY(converge({&a}) && a.owned.size() == 6);
    }

    void removesMembersThatAreSilentOrDoNotGiveUp() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        Heartbeater b(bench, "b");
        a.beat();
        b.beat();
        a.listen();
        bench.world.runFor(19s);
        QCOMPARE(a.listen(), ErrorCode::None);
        bench.world.runFor(2s);
        QCOMPARE(a.listen(), ErrorCode::UnknownMemberId);
        QVERIFY(converge({&b}) && b.owned.size() == 6);
        QVERIFY(flatten(lastCause(bench)).setting == "max.poll.interval.ms" &&
                flatten(lastCause(bench)).detail == "a");
        bench.world.runFor(40s);
        bench.failOver();
        bench.world.runFor(44s);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        bench.world.runFor(5s);
        QCOMPARE(b.described().members.size(), 1);
        bench.refusal = ErrorCode::None;
        bench.world.runFor(1s);
        QCOMPARE(b.described().groupState, "Empty");
    }

    void aStaticMemberComesBackToItsPartitions() {
        GroupBench bench;
        Heartbeater a(bench, "a", "left");
        Heartbeater b(bench, "b", "right");
        QVERIFY(converge({&a, &b}));
        const group::PartitionIds before = a.owned;
        Heartbeater again(bench, "z", "left");
        QCOMPARE(again.beat(), ErrorCode::UnreleasedInstanceId);
        QCOMPARE(a.beatAs(-2), ErrorCode::None);
        QVERIFY(b.beat() == ErrorCode::None && b.owned.size() == 3);
        QCOMPARE(again.beat(), ErrorCode::None);
        bench.compactAndFailOver();
        QVERIFY(converge({&again, &b}) && again.owned == before && again.generation == 3);
        QCOMPARE(a.beatAs(3), ErrorCode::FencedInstanceId);
        QCOMPARE(a.send(LeaveGroupRequest{.groupId = "shop", .members = {{"", "left"}}})
                     .get()
                     .members.at(0)
                     .errorCode,
                 ErrorCode::None);
        QVERIFY(converge({&b}) && b.owned.size() == 6);
    }

    void assignsWhatARegexMatchesAfterWhatIsNamed() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        a.names = {"orders"};
        a.regex = "pay.*";
        const size_t named = a.send(a.request()).get().assignment.value().topicPartitions.size();
        QCOMPARE(named, 1U);
        QVERIFY(converge({&a}));
        QCOMPARE(group::byTopic(a.owned).size(), 2U);
    }

    void followsTopicsThatAppearGrowAndVanish() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        a.names = {"later"};
        a.regex = "pay.*|order";
        a.assignor = "range";
        const auto ownedAfterChange = [&] { return converge({&a}) ? std::ssize(a.owned) : -1; };
        QCOMPARE(ownedAfterChange(), 3);
        bench.setTopic("later", {3, 3}, 1);
        bench.setTopic("payouts", {4, 4}, 2);
        QCOMPARE(ownedAfterChange(), 6);
        bench.setTopic("payouts", {4, 4}, 4);
        bench.failOver();
        QCOMPARE(ownedAfterChange(), 8);
        bench.removeTopic("payments");
        bench.setTopic("later", {5, 5}, 1);
        QCOMPARE(ownedAfterChange(), 5);
        QVERIFY(a.owned.contains({{5, 5}, 0}));
        const int32_t epoch = a.generation;
        bench.setTopic("unrelated", {6, 6}, 1);
        QVERIFY(ownedAfterChange() == 5 && a.generation == epoch);
        a.regex = "";
        QVERIFY(converge({&a}) && a.owned.size() == 1);
        QCOMPARE(a.described().assignorName, "range");
    }

    void checksEpochsOnOffsets() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        GroupPeer admin(bench, "admin");
        const auto inTransaction = [](GroupPeer& peer) {
            const TxnOffsetCommitRequest request{"txn",   "shop", ProducerId{1},      0, peer.generation,
                                                 peer.id, {},     {{"orders", {{1}}}}};
            return peer.send(request).get().topics.at(0).partitions.at(0).errorCode;
        };
        QVERIFY(converge({&a}));
        QCOMPARE(a.commit(3), ErrorCode::None);
        QCOMPARE(a.fetchAsMember(), ErrorCode::None);
        QVERIFY(inTransaction(a) == ErrorCode::None && inTransaction(admin) == ErrorCode::None);
        const OffsetCommitRequest old{"shop", a.generation, "a", {}, -1, {{"orders", {{0}}}}};
        QCOMPARE(GroupPeer::errorOf(a.send(old, 8).get()), ErrorCode::UnsupportedVersion);
        QCOMPARE(admin.commit(9), ErrorCode::UnknownMemberId);
        ++a.generation;
        QCOMPARE(a.commit(9), ErrorCode::StaleMemberEpoch);
        QCOMPARE(a.fetchAsMember(), ErrorCode::StaleMemberEpoch);
        QCOMPARE(inTransaction(a), ErrorCode::IllegalGeneration);
        QCOMPARE(admin.committed(), 3);
    }

    void anEmptyGroupChangesProtocolAndKeepsItsOffsets() {
        GroupBench bench(Settings{{"group.consumer.migration.policy", "disabled"},
                                  {"group.initial.rebalance.delay.ms", "100"}});
        GroupPeer classic(bench, "classic");
        Heartbeater modern(bench, "modern");
        const auto listed = [&] {
            const auto group = classic.send(ListGroupsRequest{}).get().groups.at(0);
            return group.groupType + " " + group.groupState;
        };
        formGroup({&classic});
        classic.commit(7);
        QCOMPARE(modern.beat(), ErrorCode::GroupIdNotFound);
        QCOMPARE(modern.described().errorCode, ErrorCode::GroupIdNotFound);
        classic.send(LeaveGroupRequest{.groupId = "shop", .members = {{classic.id}}}).get();
        QVERIFY(converge({&modern}));
        bench.compactAndFailOver();
        QCOMPARE(listed(), "consumer Stable");
        QCOMPARE(classic.committed(), 7);
        QCOMPARE(classic.heartbeat(), ErrorCode::UnknownMemberId);
        QCOMPARE(classic.describe().errorCode, ErrorCode::GroupIdNotFound);
        classic.id = "";
        QCOMPARE(classic.send(classic.joinRequest()).get().errorCode, ErrorCode::InconsistentGroupProtocol);
        modern.beatAs(-1);
        formGroup({&classic});
        bench.compactAndFailOver();
        QCOMPARE(listed(), "classic Stable");
        QCOMPARE(classic.committed(), 7);
    }

    void keepsWhatItSubscribesToUntilItIsEmpty() {
        for (const bool byExpiry : {false, true}) {
            GroupBench bench(Settings{{"offsets.retention.minutes", "1"},
                                      {"offsets.retention.check.interval.ms", "1000"},
                                      {"group.consumer.session.timeout.ms", "600000"}});
            Heartbeater a(bench, "a");
            const auto deleteGroup = [&] {
                return a.send(DeleteGroupsRequest{{"shop"}}).get().results.at(0).errorCode;
            };
            a.names = {};
            a.regex = "ord.*";
            QVERIFY(converge({&a}));
            a.commit(1);
            a.commit(2, "payments");
            QCOMPARE(deleteGroup(), ErrorCode::NonEmptyGroup);
            const auto deleted = a.send(OffsetDeleteRequest{"shop", {{"orders", {{0}}}}}).get();
            QCOMPARE(deleted.topics.at(0).partitions.at(0).errorCode, ErrorCode::GroupSubscribedToTopic);
            bench.world.runFor(2min);
            QVERIFY(a.committed() == 1 && a.committed("payments") == -1);
            a.beatAs(-1);
            if (byExpiry) {
                bench.world.runFor(2s);
            } else {
                QCOMPARE(deleteGroup(), ErrorCode::None);
            }
            QVERIFY(a.send(ListGroupsRequest{}).get().groups.empty());
            bench.failOver();
            QVERIFY(a.send(ListGroupsRequest{}).get().groups.empty());
        }
    }

    void noMemberUndoesARewind() {
        GroupBench bench;
        Heartbeater a(bench, "a", "left");
        QVERIFY(converge({&a}));
        a.commit(50);
        const int32_t oldEpoch = a.generation;
        bench.coordinator.rewind("shop", {{{"orders", 0}, Offset{10}}},
                                 [](Result<> result) { QVERIFY(result); });
        for (int life = 0; life < 2; ++life) {
            a.generation = -1;
            QCOMPARE(a.commit(51), ErrorCode::UnknownMemberId);
            a.generation = oldEpoch;
            QCOMPARE(a.commit(51), ErrorCode::UnknownMemberId);
            QCOMPARE(a.fetchAsMember(), ErrorCode::None);
            QCOMPARE(a.beat(), ErrorCode::UnknownMemberId);
            bench.failOver();
        }
        QCOMPARE(a.beatAs(0), ErrorCode::None);
        QCOMPARE(a.owned.size(), 6);
        a.generation = oldEpoch;
        QCOMPARE(a.commit(51), ErrorCode::StaleMemberEpoch);
        QCOMPARE(a.committed(), 10);
    }
};

VITRINE_TEST(GroupHeartbeatTest)
#include "group_heartbeat_test.moc"
