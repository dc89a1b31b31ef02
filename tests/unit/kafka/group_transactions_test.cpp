#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_bench.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class GroupTransactionsTest : public QObject {
    Q_OBJECT

    static ErrorCode stage(GroupPeer& peer, int64_t producer, int64_t offset, Version version = 5) {
        const TxnOffsetCommitRequest request{
            "txn",           "shop",  ProducerId{producer}, 3,
            peer.generation, peer.id, peer.instanceId,      {{"orders", {{0, Offset{offset}}}}}};
        return peer.send(request, version).get().topics.at(0).partitions.at(0).errorCode;
    }

    static void end(GroupBench& bench, int64_t producer, bool committed) {
        BatchBuilder marker({.producer = {ProducerId{producer}, 3}, .transactional = true});
        marker.addControl(bench.world.wallClock(), committed ? ControlType::Commit : ControlType::Abort,
                          Bytes(6, '\0'));
        bench.writer->append(SharedBytes(marker.finish()));
        bench.coordinator.onTransactionEnded(0, ProducerId{producer}, committed);
    }

    static ErrorCode stability(GroupPeer& peer) {
        const OffsetFetchRequest request{
            .groupId = "shop", .topics = {{{"orders", {0}}}}, .requireStable = true};
        return peer.send(request, 7).get().topics.at(0).partitions.at(0).errorCode;
    }

    /// The live state, and that which the log gives.
    static bool settlesAt(GroupPeer& peer, int64_t offset) {
        const bool live = peer.committed() == offset && stability(peer) == ErrorCode::None;
        peer.bench.failOver();
        return live && peer.committed() == offset && stability(peer) == ErrorCode::None;
    }

private Q_SLOTS:
    void offsetsWaitForTheMarker() {
        for (const bool committed : {true, false}) {
            GroupBench bench;
            GroupPeer peer(bench, "app");
            QCOMPARE(peer.commit(1), ErrorCode::None);
            QCOMPARE(stage(peer, 7, 5), ErrorCode::None);
            for (int life = 0; life < 2; ++life) {
                QCOMPARE(peer.committed(), 1);
                QCOMPARE(stability(peer), ErrorCode::UnstableOffsetCommit);
                const auto all =
                    peer.send(OffsetFetchRequest{.groups = {{"shop"}}, .requireStable = true}).get();
                QCOMPARE(all.groups.at(0).topics.at(0).partitions.at(0).errorCode,
                         ErrorCode::UnstableOffsetCommit);
                bench.failOver();
            }
            end(bench, 7, committed);
            QVERIFY(settlesAt(peer, committed ? 5 : 1));
        }
    }

    void writesTheBatchAsItsProducer() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        QCOMPARE(stage(peer, 7, 5), ErrorCode::None);
        const Bytes bytes = bench.log->reader().readBatches(Offset{0}, 1000, bench.log->endOffset()).value();
        const BatchView batch = splitBatches(bytes).at(0);
        QVERIFY(batch.isTransactional() && batch.producerId() == ProducerId{7});
        QVERIFY(batch.producerEpoch() == 3 && batch.baseSequence() == 0);
    }

    void theLaterRecordWinsWhateverEndsLast() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        stage(peer, 7, 5);
        peer.commit(6);
        end(bench, 7, true);
        QVERIFY(settlesAt(peer, 6));
        stage(peer, 7, 20);
        stage(peer, 8, 10);
        end(bench, 8, true);
        end(bench, 7, true);
        QVERIFY(settlesAt(peer, 10));
    }

    void aMarkerMayComeWhileLoading() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        stage(peer, 7, 5);
        bench.coordinator.onElection(bench.nextWriter());
        end(bench, 7, true);
        QVERIFY(settlesAt(peer, 5));
    }

    void passesOnWhatTheTransactionCoordinatorAndTheLogSay() {
        GroupBench bench;
        GroupPeer peer(bench, "app");
        bench.verification = ErrorCode::TransactionAbortable;
        QCOMPARE(stage(peer, 7, 5, 3), ErrorCode::InvalidTxnState);
        QCOMPARE(stage(peer, 7, 5, 4), ErrorCode::TransactionAbortable);
        QVERIFY(!bench.askedToAdd);
        bench.verification = ErrorCode::NotEnoughReplicas;
        QCOMPARE(stage(peer, 7, 5), ErrorCode::CoordinatorNotAvailable);
        QVERIFY(bench.askedToAdd);
        bench.verification = ErrorCode::None;
        bench.refusal = ErrorCode::InvalidProducerEpoch;
        QCOMPARE(stage(peer, 7, 5), ErrorCode::InvalidProducerEpoch);
        QCOMPARE(bench.log->endOffset(), Offset{0});
        QVERIFY(settlesAt(peer, -1));
    }

    void fencesMembersThatNameThemselves() {
        GroupBench bench;
        GroupPeer member(bench, "member");
        GroupPeer anonymous(bench, "old");
        member.generation = 1;
        QCOMPARE(stage(member, 7, 5), ErrorCode::IllegalGeneration);
        formGroup({&member});
        QCOMPARE(stage(member, 7, 5), ErrorCode::None);
        QCOMPARE(stage(anonymous, 8, 5), ErrorCode::None);
        ++member.generation;
        QCOMPARE(stage(member, 7, 5), ErrorCode::IllegalGeneration);
        member.id = "stranger";
        QCOMPARE(stage(member, 7, 5), ErrorCode::UnknownMemberId);
    }

    void aCommitDoesNotUndoADeletionOrARewind() {
        const std::vector<std::pair<int64_t, std::function<void(GroupPeer&)>>> changes{
            {-1, [](GroupPeer& admin) { admin.send(DeleteGroupsRequest{{"shop"}}).get(); }},
            {-1,
             [](GroupPeer& admin) { admin.send(OffsetDeleteRequest{"shop", {{"orders", {{0}}}}}).get(); }},
            {-1, [](GroupPeer& admin) { admin.bench.coordinator.onTopicDeleted("orders"); }},
            {2, [](GroupPeer& admin) {
                 admin.bench.coordinator.rewind("shop", {{{"orders", 0}, Offset{2}}}, [](Result<>) {});
             }}};
        for (const auto& [expected, change] : changes) {
            GroupBench bench;
            GroupPeer peer(bench, "app");
            QCOMPARE(stage(peer, 7, 5), ErrorCode::None);
            change(peer);
            end(bench, 7, true);
            QVERIFY(settlesAt(peer, expected));
        }
    }

    void expirySkipsPendingOffsets() {
        GroupBench bench(
            Settings{{"offsets.retention.minutes", "1"}, {"offsets.retention.check.interval.ms", "1000"}});
        GroupPeer peer(bench, "app");
        peer.commit(1);
        stage(peer, 7, 5);
        bench.world.runFor(3min);
        QCOMPARE(peer.committed(), 1);
        end(bench, 7, true);
        QCOMPARE(peer.committed(), 5);
        bench.world.runFor(2s);
        QCOMPARE(peer.describe().errorCode, ErrorCode::GroupIdNotFound);
    }
};

VITRINE_TEST(GroupTransactionsTest)
#include "group_transactions_test.moc"
