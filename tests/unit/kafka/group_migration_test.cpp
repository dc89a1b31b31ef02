#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_heartbeater.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

namespace {

/// A cooperative consumer of `orders` under the classic protocol. As a leader, it takes all for itself.
struct ClassicConsumer : GroupPeer {
    using GroupPeer::GroupPeer;

    std::vector<int32_t> owned;
    std::optional<Blob> userData;

    ErrorCode rejoin() {
        subscription.ownedPartitions.clear();
        if (!owned.empty()) {
            subscription.ownedPartitions.push_back({"orders", owned});
        }
        const JoinGroupResponse joined = adopt(startJoin());
        if (joined.errorCode != ErrorCode::None) {
            return joined.errorCode;
        }
        const Blob all = group::encodeAssignment({{{"orders", {0, 1, 2, 3, 4, 5}}}, userData}, "");
        const SyncGroupResponse synced = sync({{id, all}}).get();
        if (synced.errorCode == ErrorCode::None) {
            owned.clear();
            for (const TopicPartition& partition : group::parseAssignment(synced.assignment.bytes)) {
                owned.push_back(partition.partition);
            }
        }
        return synced.errorCode;
    }

    std::string listed() {
        const auto group = send(ListGroupsRequest{}).get().groups.at(0);
        return group.groupType + " " + group.groupState;
    }
};

Settings withPolicy(const std::string& policy) {
    return {{"group.consumer.migration.policy", policy}, {"group.initial.rebalance.delay.ms", "0"}};
}

/// Until each has three partitions. False as soon as both have the same one.
bool settleMixed(ClassicConsumer& classic, Heartbeater& modern) {
    for (int round = 0; round < 4; ++round) {
        if (modern.beat() != ErrorCode::None ||
            std::ranges::any_of(classic.owned,
                                [&](int32_t index) { return modern.owned.contains({{1, 1}, index}); }) ||
            (classic.heartbeat() == ErrorCode::RebalanceInProgress && classic.rejoin() != ErrorCode::None)) {
            return false;
        }
    }
    return classic.owned.size() == 3 && modern.owned.size() == 3 && classic.listed() == "consumer Stable";
}

} // namespace

class GroupMigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunningGroupGoesUpAndComesDownAgain() {
        GroupBench bench(withPolicy("bidirectional"));
        ClassicConsumer classic(bench, "classic");
        Heartbeater modern(bench, "modern");
        QCOMPARE(classic.rejoin(), ErrorCode::None);
        classic.commit(7);
        QVERIFY(modern.beat() == ErrorCode::None && modern.owned.empty() && modern.generation == 2);
        bench.compactAndFailOver();
        QCOMPARE(classic.heartbeat(), ErrorCode::RebalanceInProgress);
        QCOMPARE(classic.commit(8), ErrorCode::None);
        QVERIFY(settleMixed(classic, modern));
        QCOMPARE(classic.generation, 2);
        const GroupReport report = bench.coordinator.takeReports().at(0);
        QVERIFY(report.kind == GroupKind::Consumer && report.members.at(0).classic &&
                !report.members.at(1).classic);
        QCOMPARE(modern.described().members.at(0).memberType, 0);

        QCOMPARE(modern.beatAs(-1), ErrorCode::None);
        QCOMPARE(classic.listed(), "classic PreparingRebalance");
        QCOMPARE(classic.heartbeat(), ErrorCode::RebalanceInProgress);
        QVERIFY(classic.rejoin() == ErrorCode::None && classic.owned.size() == 6 && classic.generation == 3);
        bench.compactAndFailOver();
        QCOMPARE(classic.listed(), "classic Stable");
        QCOMPARE(classic.committed(), 8);
        const auto migrations = bench.told<events::GroupMigrated>();
        QVERIFY(migrations.size() == 2 && migrations[0].toConsumerProtocol &&
                !migrations[1].toConsumerProtocol);
    }

    void aMemberThatWaitsInARebalanceJoinsTheSuccessor() {
        GroupBench bench(withPolicy("upgrade"));
        ClassicConsumer first(bench, "first");
        ClassicConsumer second(bench, "second");
        Heartbeater modern(bench, "modern");
        first.rejoin();
        const auto waiting = second.startJoin();
        bench.refusal = ErrorCode::NotEnoughReplicas;
        QCOMPARE(modern.beat(), ErrorCode::CoordinatorNotAvailable);
        QVERIFY(!waiting.arrivesWithin(10ms));
        bench.refusal = ErrorCode::None;
        QCOMPARE(modern.beat(), ErrorCode::None);
        QCOMPARE(waiting.get().errorCode, ErrorCode::RebalanceInProgress);
        QVERIFY(second.rejoin() == ErrorCode::None && second.owned.empty());
        QCOMPARE(second.heartbeat(), ErrorCode::None);
        QVERIFY(first.rejoin() == ErrorCode::None && first.rejoin() == ErrorCode::None);
        QCOMPARE(second.heartbeat(), ErrorCode::RebalanceInProgress);
        QVERIFY(second.rejoin() == ErrorCode::None && second.owned.size() == 2);
    }

    void withoutADowngradeTheClassicMembersStillTakeOver() {
        GroupBench bench(withPolicy("upgrade"));
        ClassicConsumer classic(bench, "classic");
        Heartbeater modern(bench, "modern");
        classic.rejoin();
        QVERIFY(settleMixed(classic, modern));
        modern.beatAs(-1);
        QCOMPARE(classic.heartbeat(), ErrorCode::RebalanceInProgress);
        QVERIFY(classic.rejoin() == ErrorCode::None && classic.owned.size() == 6);
        QCOMPARE(classic.listed(), "consumer Stable");
    }

    void anUpgradeIsRefusedIfItWouldLoseSomething() {
        for (const std::string reason : {"policy", "data of its own", "malformed"}) {
            GroupBench bench(withPolicy(reason == "policy" ? "downgrade" : "bidirectional"));
            ClassicConsumer classic(bench, "classic");
            Heartbeater modern(bench, "modern");
            classic.userData = Blob{reason == "policy" ? "" : "x"};
            if (reason == "malformed") {
                formGroup({&classic});
            } else {
                classic.rejoin();
            }
            const auto response = modern.send(modern.request()).get();
            QCOMPARE(response.errorCode, ErrorCode::GroupIdNotFound);
            QVERIFY(response.errorMessage.value().contains(reason));
            QCOMPARE(classic.heartbeat(), ErrorCode::None);
        }
    }

    void classicMembersKeepTheirOwnTimeouts() {
        GroupBench bench(withPolicy("bidirectional"));
        Heartbeater modern(bench, "modern");
        ClassicConsumer silent(bench, "silent");
        ClassicConsumer stubborn(bench, "stubborn");
        modern.beat();
        QVERIFY(stubborn.rejoin() == ErrorCode::None && silent.rejoin() == ErrorCode::None);
        for (int seconds = 0; seconds < 59; ++seconds) {
            QCOMPARE(stubborn.heartbeat(), ErrorCode::RebalanceInProgress);
            modern.beat();
            bench.world.runFor(1s);
            QVERIFY(seconds == 9 || modern.described().members.size() == (seconds < 9 ? 3U : 2U));
        }
        bench.world.runFor(2s);
        QCOMPARE(stubborn.heartbeat(), ErrorCode::UnknownMemberId);
    }

    void theLastSessionOfTheNewProtocolEndsInADowngrade() {
        GroupBench bench(withPolicy("bidirectional"));
        ClassicConsumer classic(bench, "classic");
        Heartbeater modern(bench, "modern");
        classic.rejoin();
        QVERIFY(settleMixed(classic, modern));
        while (classic.heartbeat() == ErrorCode::None) {
            bench.world.runFor(3s);
        }
        QCOMPARE(classic.listed(), "classic PreparingRebalance");
        QCOMPARE(bench.told<events::MemberRemoved>().at(0).member, "modern");
        bench.world.runFor(11s);
        QCOMPARE(classic.listed(), "classic Empty");
    }

    void aStaticMemberChangesProtocolWithoutARebalance() {
        GroupBench bench(withPolicy("bidirectional"));
        ClassicConsumer classic(bench, "classic", "one");
        Heartbeater modern(bench, "modern", "one");
        classic.rejoin();
        QVERIFY(modern.beat() == ErrorCode::None && modern.owned.size() == 6 && modern.generation == 1);
        QCOMPARE(classic.heartbeat(), ErrorCode::FencedInstanceId);
        ClassicConsumer back(bench, "back", "one");
        QVERIFY(back.rejoin() == ErrorCode::None && back.owned.size() == 6 && back.generation == 1);
        QCOMPARE(back.listed(), "classic Stable");
        QCOMPARE(bench.told<events::RebalanceStarted>().size(), 1U);
    }

    void aStaticMemberThatChangesProtocolInMidRebalanceGetsItsPartitions() {
        GroupBench bench(withPolicy("bidirectional"));
        ClassicConsumer classic(bench, "classic", "one");
        Heartbeater modern(bench, "modern", "one");
        QCOMPARE(classic.adopt(classic.startJoin()).errorCode, ErrorCode::None);
        QCOMPARE(modern.beat(), ErrorCode::None);
        QCOMPARE(modern.owned.size(), 6U);
    }

    void aClassicMemberCannotCarryItsPartitionsOverARewind() {
        GroupBench bench(withPolicy("bidirectional"));
        ClassicConsumer classic(bench, "classic");
        Heartbeater modern(bench, "modern");
        classic.rejoin();
        QVERIFY(settleMixed(classic, modern));
        bench.coordinator.rewind("shop", {{{"orders", 0}, Offset{1}}},
                                 [](Result<> result) { QVERIFY(result); });
        QCOMPARE(modern.beatAs(0), ErrorCode::None);
        QCOMPARE(classic.commit(9), ErrorCode::UnknownMemberId);
        auto request = classic.joinRequest();
        const ConsumerProtocolSubscription claim{
            {"orders"}, {}, {{"orders", classic.owned}}, classic.generation};
        request.protocols.at(0).metadata = {Bytes("\0\2", 2) + encode(claim, 2)};
        QCOMPARE(classic.send(request).get().errorCode, ErrorCode::UnknownMemberId);
    }
};

VITRINE_TEST(GroupMigrationTest)
#include "group_migration_test.moc"
