#include "core/kafka/log/cleaner.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_bench.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class GroupOffsetsTest : public QObject {
    Q_OBJECT

    static ErrorCode deleteGroup(GroupPeer& admin) {
        return admin.send(DeleteGroupsRequest{{"shop"}}).get().results.at(0).errorCode;
    }

    static Result<> rewind(GroupBench& bench, int64_t offset, const std::string& group = "shop") {
        Result<> result = fail("no answer");
        bench.coordinator.rewind(group, {{{"orders", 0}, Offset{offset}}},
                                 [&](Result<> got) { result = got; });
        bench.world.runFor(1ms);
        return result;
    }

private Q_SLOTS:
    void theLatestVersionsNameTopicsById() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        const Uuid orders{1, 1};
        const Uuid unknown{9, 9};
        const OffsetCommitRequest commit{
            .groupId = "shop", .topics = {{"", {{0, Offset{7}}, {6}}, orders}, {"", {{0}}, unknown}}};
        const auto topics = peer.send(commit, 10).get().topics;
        QVERIFY(topics.at(0).topicId == orders && topics.at(1).topicId == unknown);
        QCOMPARE(topics.at(0).partitions.at(0).errorCode, ErrorCode::None);
        QCOMPARE(topics.at(0).partitions.at(1).errorCode, ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(topics.at(1).partitions.at(0).errorCode, ErrorCode::UnknownTopicId);
        QCOMPARE(peer.committed(), 7);

        OffsetFetchRequest fetch{.groups = {{"shop"}}};
        QVERIFY(peer.send(fetch, 10).get().groups.at(0).topics.at(0).topicId == orders);
        fetch.groups.at(0).topics = {{"", {0}, unknown}, {"", {0}, orders}};
        const auto fetched = peer.send(fetch, 10).get().groups.at(0).topics;
        QCOMPARE(fetched.at(0).partitions.at(0).committedOffset, Offset{7});
        QCOMPARE(fetched.at(1).partitions.at(0).errorCode, ErrorCode::UnknownTopicId);
    }

    void anOffsetDoesNotOutliveATopicThatWasMadeAgainBetweenTwoCoordinators() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        QCOMPARE(peer.commit(7), ErrorCode::None);
        bench.coordinator.resignAll();
        bench.setTopic("orders", {8, 8}, 6);
        bench.failOver();
        QCOMPARE(peer.committed(), -1);
    }

    void fetchesWhatWasCommittedInEveryVersion() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        const auto nothing = peer.startFetch().get().topics.at(0).partitions.at(0);
        QVERIFY(nothing.committedOffset == noOffset && nothing.metadata == "");
        QCOMPARE(GroupPeer::errorOf(peer.startCommit(7, "orders", "note").get()), ErrorCode::None);
        bench.failOver();
        for (Version version = 1; version <= 7; ++version) {
            const auto found = peer.startFetch("orders", version).get().topics.at(0).partitions.at(0);
            QVERIFY(found.committedOffset == Offset{7} && found.metadata == "note");
            QCOMPARE(found.committedLeaderEpoch, version >= 5 ? LeaderEpoch{4} : noEpoch);
        }
        const auto groups = peer.send(OffsetFetchRequest{.groups = {{"other"}, {"shop"}}}).get().groups;
        QVERIFY(groups.at(0).topics.empty());
        QCOMPARE(groups.at(1).topics.at(0).partitions.at(0).committedOffset, Offset{7});
    }

    void refusesCommitsThatAreNotAllowed() {
        GroupBench bench;
        GroupPeer outsider(bench, "outsider");
        QCOMPARE(outsider.commit(1, "missing"), ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(GroupPeer::errorOf(outsider.startCommit(1, "orders", Bytes(4097, 'x')).get()),
                 ErrorCode::OffsetMetadataTooLarge);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        QCOMPARE(outsider.commit(1), ErrorCode::CoordinatorNotAvailable);
        bench.refusal = ErrorCode::MessageTooLarge;
        QCOMPARE(outsider.commit(1), ErrorCode::InvalidCommitOffsetSize);
        bench.refusal = ErrorCode::None;
        QCOMPARE(outsider.describe().errorCode, ErrorCode::GroupIdNotFound);
        GroupPeer member(bench, "member");
        formGroup({&member});
        QCOMPARE(outsider.commit(1), ErrorCode::UnknownMemberId);
        QCOMPARE(outsider.committed(), -1);
    }

    void showsNothingThatIsNotCommitted() {
        GroupBench bench;
        GroupPeer writer(bench, "writer");
        GroupPeer reader(bench, "reader");
        bench.hold();
        const auto commit = writer.startCommit(7);
        QVERIFY(!commit.arrivesWithin(1s));
        const auto fetch = reader.startFetch();
        QVERIFY(!fetch.arrivesWithin(1s));
        bench.log->truncateTo(Offset{0});
        bench.failOver();
        QCOMPARE(GroupPeer::errorOf(commit.get()), ErrorCode::NotCoordinator);
        QCOMPARE(fetch.get().errorCode, ErrorCode::NotCoordinator);
        QCOMPARE(reader.committed(), -1);
    }

    void saysThatItIsLoading() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        peer.commit(7);
        auto away = std::move(bench.log);
        bench.failOver();
        QCOMPARE(peer.startFetch().get().errorCode, ErrorCode::CoordinatorLoadInProgress);
        QCOMPARE(peer.startFetch("orders", 1).get().topics.at(0).partitions.at(0).errorCode,
                 ErrorCode::CoordinatorLoadInProgress);
        QCOMPARE(peer.commit(8), ErrorCode::CoordinatorLoadInProgress);
        QCOMPARE(peer.send(ListGroupsRequest{}).get().errorCode, ErrorCode::CoordinatorLoadInProgress);
        QCOMPARE(rewind(bench, 0).error().code, ErrorCode::CoordinatorLoadInProgress);
        bench.log = std::move(away);
        bench.world.runFor(1s);
        QCOMPARE(peer.committed(), 7);
    }

    void loadsTheSameStateFromACompactedLog() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        formGroup({&peer});
        for (int64_t offset = 0; offset <= 100; ++offset) {
            GroupPeer::errorOf(
                peer.startCommit(offset, offset % 2 == 0 ? "orders" : "payments", Bytes(4000, 'x')).get());
        }
        const auto before = bench.coordinator.takeReports();
        for (const bool compact : {false, true}) {
            bench.log->roll();
            bool done = !compact;
            const log::Cleaner cleaner(*bench.log, compact ? bench.log->endOffset() : Offset{0},
                                       [&] { done = true; });
            QVERIFY(bench.world.runUntil([&] { return done; }));
            bench.failOver();
            auto after = bench.coordinator.takeReports();
            after.at(0).coordinatorEpoch = LeaderEpoch{1};
            QVERIFY(after == before);
        }
        QCOMPARE(bench.records().size(), 3U);
    }

    void listsAndDeletes() {
        GroupBench bench;
        GroupPeer member(bench, "member");
        formGroup({&member});
        member.commit(1);
        member.commit(2, "payments");
        QCOMPARE(member.send(ListGroupsRequest{{"STABLE"}, {"Classic"}}).get().groups.size(), 1U);
        QVERIFY(member.send(ListGroupsRequest{{"Empty"}}).get().groups.empty());
        QCOMPARE(deleteGroup(member), ErrorCode::NonEmptyGroup);

        const auto topics =
            member.send(OffsetDeleteRequest{"shop", {{"orders", {{0}}}, {"payments", {{0}}}}}).get().topics;
        QCOMPARE(topics.at(0).partitions.at(0).errorCode, ErrorCode::GroupSubscribedToTopic);
        QCOMPARE(member.committed("payments"), -1);

        bench.world.runFor(11s);
        QCOMPARE(deleteGroup(member), ErrorCode::None);
        QCOMPARE(bench.coordinator.takeReports().at(0).state, GroupState::Dead);
        bench.failOver();
        QCOMPARE(deleteGroup(member), ErrorCode::GroupIdNotFound);
        const auto described = member.send(DescribeGroupsRequest{{"shop"}}, 5).get().groups.at(0);
        QVERIFY(described.errorCode == ErrorCode::None && described.groupState == "Dead");
    }

    void dropsTheCommitsOfDeletedTopics() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        peer.commit(1);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        bench.coordinator.onTopicDeleted("orders");
        QCOMPARE(peer.committed(), -1);
        QVERIFY(peer.send(OffsetFetchRequest{.groups = {{"shop"}}}).get().groups.at(0).topics.empty());
        QVERIFY(bench.coordinator.takeReports().at(0).offsets.empty());
        bench.refusal = ErrorCode::None;
        peer.commit(2, "payments");
        // Deleted while no coordinator was there to hear of it.
        bench.removeTopic("payments");
        bench.failOver();
        QCOMPARE(peer.committed(), -1);
        QCOMPARE(peer.committed("payments"), -1);
    }

    void writesADeletedTopicsTombstonesInBatchesThatFit() {
        for (const size_t limit : {10'000, 150, 70}) {
            GroupBench bench;
            GroupPeer peer(bench, "app");
            OffsetCommitRequest request{.groupId = "shop", .topics = {{"orders"}}};
            for (int32_t index = 0; index < 6; ++index) {
                request.topics[0].partitions.push_back({index, Offset{1}});
            }
            peer.send(request).get();
            bench.maxBatchBytes = limit;
            bench.appends = 0;
            bench.coordinator.onTopicDeleted("orders");
            QCOMPARE(bench.appends == 1, limit == 10'000);
            // No tombstone fits into the smallest limit. They are given up, and hold no later write back.
            QCOMPARE(bench.log->endOffset(), Offset{limit == 70 ? 6 : 12});
            QCOMPARE(peer.committed(), -1);
            bench.maxBatchBytes = SIZE_MAX;
            bench.appends = 0;
            QCOMPARE(peer.commit(2, "payments"), ErrorCode::None);
            QCOMPARE(bench.appends, 1);
        }
    }

    void keepsACommitForANewTopicOfTheSameName() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        peer.commit(100);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        bench.coordinator.onTopicDeleted("orders");
        bench.refusal = ErrorCode::None;
        QCOMPARE(peer.commit(1), ErrorCode::None);
        QCOMPARE(peer.committed(), 1);
        bench.failOver();
        QCOMPARE(peer.committed(), 1);
    }

    void expiresOffsetsThatNobodyUses() {
        GroupBench bench(
            Settings{{"offsets.retention.minutes", "1"}, {"offsets.retention.check.interval.ms", "1000"}});
        GroupPeer member(bench, "member");
        formGroup({&member});
        member.commit(1);
        member.commit(2, "payments");
        for (int i = 0; i < 15; ++i) {
            bench.world.runFor(5s);
            member.heartbeat();
        }
        QCOMPARE(member.committed("payments"), -1);
        bench.world.runFor(65s);
        QCOMPARE(member.committed(), 1);
        bench.world.runFor(10s);
        bench.failOver();
        QCOMPARE(member.describe().errorCode, ErrorCode::GroupIdNotFound);
    }

    void rewindsPastCommitsInFlight() {
        GroupBench bench;
        GroupPeer old(bench, "old");
        GroupPeer fresh(bench, "fresh");
        formGroup({&old});
        bench.hold();
        const auto inFlight = old.startCommit(100);
        QVERIFY(!inFlight.arrivesWithin(1s));
        std::optional<Result<>> result;
        bench.coordinator.rewind("shop", {{{"orders", 0}, Offset{10}}}, [&](Result<> got) { result = got; });
        fresh.adopt(fresh.startJoin());
        const auto assignment = fresh.sync();
        QVERIFY(!assignment.arrivesWithin(1s) && !result);
        bench.release();
        QVERIFY(result.value());
        QCOMPARE(old.commit(101), ErrorCode::UnknownMemberId);
        QCOMPARE(old.heartbeat(), ErrorCode::UnknownMemberId);
        QCOMPARE(fresh.committed(), 10);
        QVERIFY(bench.eventsOf<events::GroupRewound>().at(0).body ==
                events::Body(events::GroupRewound{"shop", 1, 1, 90}));
        QVERIFY(is<causes::Rewound>(bench.eventsOf<events::RebalanceStarted>().back().cause));
    }

    void neverFencesOrHeedsARewoundMember() {
        GroupBench bench;
        GroupPeer old(bench, "app", "pod-1");
        formGroup({&old});
        QVERIFY(rewind(bench, 10));
        bench.failOver();
        const int32_t generation = std::exchange(old.generation, -1);
        QCOMPARE(old.commit(100), ErrorCode::UnknownMemberId);
        old.generation = generation;

        GroupPeer again(bench, "app", "pod-1");
        formGroup({&again});
        bench.failOver();
        QCOMPARE(old.commit(100), ErrorCode::UnknownMemberId);
        QCOMPARE(old.heartbeat(), ErrorCode::UnknownMemberId);
        old.id = "";
        QCOMPARE(old.commit(100), ErrorCode::UnknownMemberId);
        QCOMPARE(again.committed(), 10);
    }

    void makesARewoundStaticMemberGiveUpItsPartitions() {
        GroupBench bench;
        GroupPeer peer(bench, "app", "pod-1");
        GroupPeer idle(bench, "idle");
        formGroup({&peer, &idle});
        peer.subscription.ownedPartitions = {{"orders", {0}}};
        const auto joining = peer.startJoin();
        QVERIFY(rewind(bench, 10));
        QCOMPARE(peer.adopt(joining).errorCode, ErrorCode::UnknownMemberId);
        // Of the errors that a join may get, librdkafka revokes its partitions on this one.
        QCOMPARE(peer.adopt(peer.startJoin()).errorCode, ErrorCode::MemberIdRequired);
        peer.subscription.ownedPartitions = {};
        formGroup({&peer});
        QCOMPARE(peer.describe().members.at(0).groupInstanceId, "pod-1");
    }

    void changesNothingWhenARewindFails() {
        GroupBench bench;
        GroupPeer member(bench, "member");
        formGroup({&member});
        member.commit(50);
        QCOMPARE(rewind(bench, 10, "typo").error().code, ErrorCode::GroupIdNotFound);
        QCOMPARE(rewind(bench, -5).error().code, ErrorCode::InvalidRequest);
        bench.refusal = ErrorCode::NotEnoughReplicas;
        QCOMPARE(rewind(bench, 10).error().code, ErrorCode::CoordinatorNotAvailable);
        QCOMPARE(member.heartbeat(), ErrorCode::None);
        bench.refusal = ErrorCode::None;

        // The coordinator dies before any follower has the batch.
        const Offset end = bench.log->endOffset();
        bench.hold();
        ErrorCode error = ErrorCode::None;
        bench.coordinator.rewind("shop", {{{"orders", 0}, Offset{10}}},
                                 [&](Result<> result) { error = result.error().code; });
        bench.log->truncateTo(end);
        bench.failOver();
        QCOMPARE(error, ErrorCode::NotCoordinator);
        QCOMPARE(member.heartbeat(), ErrorCode::None);
        QCOMPARE(member.committed(), 50);
    }
};

VITRINE_TEST(GroupOffsetsTest)
#include "group_offsets_test.moc"
