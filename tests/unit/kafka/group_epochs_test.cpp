#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_heartbeater.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class GroupEpochsTest : public QObject {
    Q_OBJECT

    static ErrorCode commitAt(Heartbeater& member, int32_t epoch, const group::PartitionId& partition) {
        const OffsetCommitRequest request{"shop", epoch, member.id,
                                          {},     -1,    {{"", {{partition.index}}, partition.topic}}};
        return GroupPeer::errorOf(member.send(request, 10).get());
    }

private Q_SLOTS:
    void membersThatComeTogetherShareOneAssignment() {
        GroupBench bench(Settings{{"group.consumer.assignment.interval.ms", "1000"}});
        Heartbeater a(bench, "a");
        Heartbeater b(bench, "b");
        Heartbeater c(bench, "c");
        QVERIFY(converge({&a}) && a.owned.size() == 6);
        bench.failOver();
        QVERIFY(!converge({&b, &c, &a}));
        QCOMPARE(a.described().groupState, "Assigning");
        QVERIFY(a.owned.size() == 6 && b.owned.empty() && b.generation == 2);
        bench.world.runFor(1s);
        QVERIFY(converge({&a, &b, &c}));
        QVERIFY(a.owned.size() == 2 && b.owned.size() == 2 && a.generation == 4);
        // The first member of a group that has emptied does not wait.
        for (Heartbeater* member : {&a, &b, &c}) {
            member->beatAs(-1);
        }
        QVERIFY(a.beatAs(0) == ErrorCode::None && a.owned.size() == 6);
    }

    void aTopicIsGivenUpWithoutWaitingForTheAssignment() {
        GroupBench bench(Settings{{"group.consumer.assignment.interval.ms", "1000"}});
        Heartbeater a(bench, "a");
        a.names = {"orders", "payments"};
        QVERIFY(converge({&a}) && a.owned.size() == 9);
        a.names = {"payments"};
        QCOMPARE(a.listen(), ErrorCode::None);
        QVERIFY(a.assigned.size() == 3 && a.generation == 2);
        QCOMPARE(a.described().members.at(0).assignment.topicPartitions.size(), 2U);
        a.owned = a.assigned;
        QCOMPARE(a.beat(), ErrorCode::None);
        QCOMPARE(a.described().members.at(0).assignment.topicPartitions.size(), 1U);
    }

    void anOlderEpochMayCommitWhatItHasHeldEverSince() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        Heartbeater b(bench, "b");
        QVERIFY(converge({&a}) && converge({&a, &b}));
        const group::PartitionId kept = *a.owned.begin();
        const group::PartitionId lent = *b.owned.begin();
        QCOMPARE(commitAt(a, 2, lent), ErrorCode::StaleMemberEpoch);
        b.beatAs(-1);
        QVERIFY(converge({&a}) && a.generation == 4);
        for (int life = 0; life < 2; ++life) {
            QCOMPARE(commitAt(a, 2, kept), ErrorCode::None);
            QCOMPARE(commitAt(a, 1, kept), ErrorCode::StaleMemberEpoch);
            QCOMPARE(commitAt(a, 3, lent), ErrorCode::StaleMemberEpoch);
            QCOMPARE(commitAt(a, 4, lent), ErrorCode::None);
            bench.compactAndFailOver();
        }
        const TxnOffsetCommitRequest late{
            "txn", "shop", ProducerId{1}, 0, 3, "a", {}, {{"orders", {{lent.index}}, lent.topic}}};
        QCOMPARE(a.send(late, 5).get().topics.at(0).partitions.at(0).errorCode, ErrorCode::IllegalGeneration);
        QCOMPARE(a.send(late, 6).get().topics.at(0).partitions.at(0).errorCode, ErrorCode::StaleMemberEpoch);
    }

    void theEpochRisesWhenThePreferredAssignorChanges() {
        GroupBench bench;
        Heartbeater a(bench, "a");
        a.assignor = "uniform";
        QVERIFY(converge({&a}) && a.generation == 2);
        a.assignor = "range";
        QVERIFY(converge({&a}) && a.generation == 3);
    }

    // These are the values that format 1 stored: no classic member, no timestamp, no assignment epochs.
    void aGroupStoredByFormatOneLoads() {
        using namespace std::string_literals;
        GroupBench bench;
        const Bytes orders = "\2\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\1\2\0\0\0\0\0"s;
        const std::vector<std::pair<Bytes, Bytes>> stored{
            {"\0\5\0\4shop\0\1a"s, "\0\0\0\0\2a\2/\2\7orders\1\0\0\x4e\x20\0\1\0\1\0"s},
            {"\0\3\0\4shop"s, "\0\0\0\0\0\1\0"s},
            {"\0\7\0\4shop\0\1a"s, "\0\0"s + orders + '\0'},
            {"\0\6\0\4shop"s, "\0\0\0\0\0\1\0"s},
            {"\0\x08\0\4shop\0\1a"s, "\0\0\0\0\0\1\0\0\0\0\0"s + orders + "\1\0"s}};
        BatchBuilder batch(protocol::BatchOptions{});
        for (const auto& [key, value] : stored) {
            batch.add(bench.world.wallClock(), key, value);
        }
        QCOMPARE(bench.writer->append(SharedBytes(batch.finish())), ErrorCode::None);
        bench.failOver();
        Heartbeater a(bench, "a");
        const auto described = a.described();
        QVERIFY(described.groupState == "Stable" && described.groupEpoch == 1);
        const auto& member = described.members.at(0);
        QVERIFY(member.memberType == 1 && member.subscribedTopicNames == std::vector{"orders"s});
        QCOMPARE(member.assignment.topicPartitions.at(0).topicName, "orders");
        a.generation = 1;
        QVERIFY(converge({&a}) && a.owned.size() == 6 && a.generation == 2);
        QCOMPARE(commitAt(a, 1, {{1, 1}, 0}), ErrorCode::None);
        QCOMPARE(commitAt(a, 1, {{1, 1}, 1}), ErrorCode::StaleMemberEpoch);
    }
};

VITRINE_TEST(GroupEpochsTest)
#include "group_epochs_test.moc"
