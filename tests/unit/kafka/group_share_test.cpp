#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/share_group_describe.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_heartbeater.h"

#include <deque>

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

namespace {

/// A member of the share group `shop`, or its administrator.
struct ShareHeartbeater : GroupPeer {
    std::vector<std::string> names{"payments"};
    group::PartitionIds assigned;

    ShareHeartbeater(GroupBench& on, const std::string& name) : GroupPeer(on, name) {
        id = name;
        generation = 0;
    }

    ErrorCode beat() {
        const auto response = send(ShareGroupHeartbeatRequest{"shop", id, generation, {}, names}).get();
        if (response.errorCode == ErrorCode::None) {
            generation = std::max(response.memberEpoch, 0);
            assigned = response.assignment ? group::toPartitionIds(response.assignment->topicPartitions)
                                           : group::PartitionIds();
        }
        return response.errorCode;
    }
    ErrorCode beatAs(int32_t epoch) {
        generation = epoch;
        return beat();
    }
    /// How many partitions it has, once a new topic's state is initialized.
    int64_t settled() {
        return beat() == ErrorCode::None && beat() == ErrorCode::None ? std::ssize(assigned) : -1;
    }

    auto described() { return send(ShareGroupDescribeRequest{{"shop"}}).get().groups.at(0); }
    auto startDeleting() { return send(DeleteGroupsRequest{{"shop"}}); }
    ErrorCode deleteGroup() { return startDeleting().get().results.at(0).errorCode; }
    auto alter(int32_t partition, int64_t start) {
        return send(AlterShareGroupOffsetsRequest{"shop", {{"payments", {{partition, Offset{start}}}}}})
            .get();
    }
    auto offsets() { return send(DescribeShareGroupOffsetsRequest{{{"shop"}}}).get().groups.at(0).topics; }
};

constexpr Uuid paymentsId{2, 2};

} // namespace

class GroupShareTest : public QObject {
    Q_OBJECT

    using State = FakePersister::State;

private Q_SLOTS:
    void assignsOnlyWhatIsInitialized() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        bench.persister.refusal = ErrorCode::CoordinatorNotAvailable;
        QVERIFY(a.settled() == 0 && a.generation == 2);
        bench.persister.refusal = ErrorCode::None;
        bench.world.runFor(10ms);
        bench.compactAndFailOver();
        QVERIFY(a.settled() == 3 && a.generation == 3);
        QVERIFY(bench.persister.states.at({paymentsId, 2}) == (State{2, noOffset}));
        QCOMPARE(bench.told<events::RebalanceCompleted>().size(), 1U);

        bench.persister.states.at({paymentsId, 0}).start = Offset{40};
        bench.change(metadata::toRecord(paymentsId, 3, {}));
        bench.compactAndFailOver();
        QCOMPARE(a.settled(), 4);
        QCOMPARE(bench.persister.states.at({paymentsId, 0}).start, Offset{40});
        QCOMPARE(bench.persister.states.at({paymentsId, 3}).start, Offset{0});
        const Offset end = bench.log->endOffset();
        QVERIFY(a.settled() == 4 && bench.log->endOffset() == end);
    }

    void theIntentionIsCommittedBeforeAShareCoordinatorIsAsked() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        bench.hold();
        const auto reply = a.send(ShareGroupHeartbeatRequest{"shop", "a", 0, {}, a.names});
        QVERIFY(!reply.arrivesWithin(1s) && bench.persister.states.empty());
        bench.failOver();
        QCOMPARE(reply.get().errorCode, ErrorCode::NotCoordinator);
        QCOMPARE(a.settled(), 3);
    }

    void membersSharePartitionsAndAreRemovedWhenSilent() {
        GroupBench bench(Settings{{"group.share.max.size", "4"}});
        std::deque<ShareHeartbeater> members;
        for (const char* name : {"a", "b", "c", "d"}) {
            QVERIFY(members.emplace_back(bench, name).settled() > 0);
        }
        QCOMPARE(ShareHeartbeater(bench, "e").beat(), ErrorCode::GroupMaxSizeReached);
        int64_t held = 0;
        for (ShareHeartbeater& member : members) {
            held += member.settled();
        }
        QCOMPARE(held, 6);
        const GroupReport report = bench.coordinator.takeReports().at(0);
        QVERIFY(report.kind == GroupKind::Share && report.protocol == "simple" && report.members.size() == 4);
        bench.coordinator.expireSessions("shop", "b", [](Result<> result) { QVERIFY(result); });
        QCOMPARE(members[1].beat(), ErrorCode::UnknownMemberId);
        bench.world.runFor(40s);
        members[0].beat();
        bench.world.runFor(6s);
        QCOMPARE(members[0].settled(), 3);
        QCOMPARE(bench.told<events::MemberRemoved>().size(), 3U);
    }

    void fencesAllButTheLastTwoEpochs() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        QCOMPARE(a.beatAs(2), ErrorCode::GroupIdNotFound);
        QVERIFY(a.beatAs(0) == ErrorCode::None && a.settled() == 3 && a.generation == 3);
        QCOMPARE(a.beatAs(1), ErrorCode::FencedMemberEpoch);
        QCOMPARE(a.beatAs(4), ErrorCode::FencedMemberEpoch);
        QVERIFY(a.beatAs(2) == ErrorCode::None && a.generation == 3);
        QVERIFY(a.beatAs(0) == ErrorCode::None && a.generation == 3);
        QCOMPARE(a.beatAs(-2), ErrorCode::InvalidRequest);
    }

    void keepsApartFromTheOtherKinds() {
        GroupBench bench(Settings{{"offsets.retention.minutes", "1"}});
        ShareHeartbeater a(bench, "a");
        GroupPeer classic(bench, "classic");
        QCOMPARE(classic.commit(1), ErrorCode::None);
        QCOMPARE(a.beat(), ErrorCode::GroupIdNotFound);
        QCOMPARE(a.deleteGroup(), ErrorCode::None);
        QVERIFY(a.settled() == 3 && a.beatAs(-1) == ErrorCode::None);
        QCOMPARE(classic.commit(1), ErrorCode::GroupIdNotFound);
        QCOMPARE(classic.send(classic.joinRequest()).get().errorCode, ErrorCode::InconsistentGroupProtocol);
        QCOMPARE(Heartbeater(bench, "modern").beat(), ErrorCode::GroupIdNotFound);
        bench.world.runFor(30min);
        const auto listed = a.send(ListGroupsRequest{}).get().groups.at(0);
        QVERIFY(listed.groupType == "share" && listed.protocolType == "share" &&
                listed.groupState == "Empty");
    }

    void offsetsChangeOnlyWithoutMembers() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        QCOMPARE(a.alter(3, 5).responses.at(0).partitions.at(0).errorCode,
                 ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(a.alter(1, 5).responses.at(0).partitions.at(0).errorCode, ErrorCode::None);
        bench.compactAndFailOver();
        QCOMPARE(a.offsets().at(0).partitions.at(0).startOffset, Offset{5});
        QCOMPARE(a.settled(), 3);
        QCOMPARE(bench.persister.states.at({paymentsId, 1}).start, Offset{5});
        const DeleteShareGroupOffsetsRequest deletion{"shop", {{"payments"}, {"orders"}}};
        QCOMPARE(a.alter(1, 0).errorCode, ErrorCode::NonEmptyGroup);
        QCOMPARE(a.send(deletion).get().errorCode, ErrorCode::NonEmptyGroup);
        QCOMPARE(a.deleteGroup(), ErrorCode::NonEmptyGroup);
        a.beatAs(-1);
        const auto deleted = a.send(deletion).get().responses;
        QCOMPARE(deleted.at(0).errorCode, ErrorCode::None);
        QCOMPARE(deleted.at(1).errorCode, ErrorCode::UnknownTopicOrPartition);
        QVERIFY(bench.persister.states.empty() && a.offsets().empty());
    }

    void aDeletionThatFailsIsFinishedByTheNextOne() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        QVERIFY(a.settled() == 3 && a.beatAs(-1) == ErrorCode::None);
        bench.persister.refusal = ErrorCode::CoordinatorNotAvailable;
        QCOMPARE(a.deleteGroup(), ErrorCode::CoordinatorNotAvailable);
        bench.persister.refusal = ErrorCode::None;
        bench.compactAndFailOver();
        QCOMPARE(a.deleteGroup(), ErrorCode::None);
        bench.compactAndFailOver();
        QVERIFY(bench.persister.states.empty() && a.described().errorCode == ErrorCode::GroupIdNotFound);
    }

    void aMemberThatJoinsDuringADeletionEndsUpWithState() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        ShareHeartbeater admin(bench, "admin");
        QVERIFY(a.settled() == 3 && a.beatAs(-1) == ErrorCode::None);
        bench.persister.delay = 1s;
        const auto deletion = admin.startDeleting();
        bench.world.runFor(10ms);
        bench.persister.delay = 1ms;
        QCOMPARE(a.settled(), 0);
        QCOMPARE(deletion.get().results.at(0).errorCode, ErrorCode::NonEmptyGroup);
        a.beat();
        bench.world.runFor(10ms);
        QVERIFY(a.settled() == 3 && bench.persister.states.size() == 3);
    }

    void aTopicThatIsMadeAgainGetsNewState() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        QCOMPARE(a.settled(), 3);
        const Offset end = bench.log->endOffset();
        bench.setTopic("payments", {7, 7}, 1);
        bench.coordinator.onTopicDeleted("payments");
        QCOMPARE(bench.log->endOffset(), end + 1);
        QVERIFY(a.settled() == 1 && a.assigned.contains({{7, 7}, 0}));
        QCOMPARE(bench.persister.states.at({{7, 7}, 0}).start, noOffset);
    }

    void aRewindRaisesTheStateEpochAndKeepsTheMembers() {
        GroupBench bench;
        ShareHeartbeater a(bench, "a");
        QCOMPARE(a.settled(), 3);
        bench.persister.states.at({paymentsId, 0}).start = Offset{40};
        for (const int64_t start : {10, 4}) {
            bench.coordinator.rewind("shop", {{{"payments", 0}, Offset{start}}},
                                     [](Result<> result) { QVERIFY(result); });
        }
        bench.world.runFor(50ms);
        QVERIFY(bench.persister.rewinds == 2 &&
                bench.persister.states.at({paymentsId, 0}) == (State{5, Offset{4}}));
        QVERIFY(a.settled() == 3 && a.generation == 5);
        const auto told = bench.told<events::GroupRewound>();
        QVERIFY(told.size() == 2 && told[0].recordsBack == 30 && told[1].recordsBack == 6);
    }
};

VITRINE_TEST(GroupShareTest)
#include "group_share_test.moc"
