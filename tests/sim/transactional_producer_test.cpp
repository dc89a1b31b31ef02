#include "core/kafka/client/transactional_producer.h"
#include "tests/sim/client_rig.h"

using namespace vitrine;
using namespace vitrine::client;

class TransactionalProducerTest : public QObject {
    Q_OBJECT

    using State = TransactionalProducer::State;
    using Values = std::vector<std::string>;

    /// A producer whose calls wait.
    struct Writer {
        explicit Writer(test::ClientRig& stage, std::string id = "tx", Duration timeout = 60s,
                        Duration deliveryTimeout = 2min)
            : rig(stage),
              producer(rig.env(), {.client = rig.clientConfig(), .deliveryTimeout = deliveryTimeout},
                       {std::move(id), timeout}) {
            rig.resultOf<void>([&](auto done) { producer.init(done); }).value();
        }

        Result<Delivery> write(const std::string& value, int32_t partition = 0) {
            if (producer.state() == State::Ready) {
                producer.begin().value();
            }
            return rig.resultOf<Delivery>([&](auto done) {
                producer.send({.topic = "t", .partition = partition, .value = value}, done).value();
            });
        }
        Result<> sendOffsets(const Positions& positions, const GroupMetadata& group) {
            return rig.resultOf<void>(
                [&](auto done) { producer.sendOffsets(positions, group, done).value(); });
        }
        Result<> commit() {
            return rig.resultOf<void>([&](auto done) { producer.commit(done); });
        }
        Result<> abort() {
            return rig.resultOf<void>([&](auto done) { producer.abort(done); });
        }

        test::ClientRig& rig;
        TransactionalProducer producer;
    };

    static ConsumerConfig readerConfig(const test::ClientRig& rig) {
        return {.client = rig.clientConfig(),
                .offsetReset = OffsetReset::Earliest,
                .autoCommitInterval = std::nullopt,
                .isolation = Isolation::ReadCommitted};
    }

    static Values read(test::ClientRig& rig, ConsumerConfig config, int32_t partition = 0) {
        test::EagerReader reader(rig.env(), std::move(config));
        reader.consumer.assign({{"t", partition}});
        rig.world.runFor(3s);
        Values values;
        for (const ConsumerRecord& record : reader.records) {
            values.push_back(record.value.value());
        }
        return values;
    }

private Q_SLOTS:
    void aCommittedReaderSeesOnlyWhatIsCommitted() {
        test::ClientRig rig(1, 1);
        rig.addTopic("t", 1);
        Writer one(rig, "one");
        Writer two(rig, "two");
        QVERIFY(one.write("a") && two.write("B") && one.write("c") && one.abort());
        QVERIFY(one.write("D") && two.commit() && two.write("e") && one.commit() && two.abort());
        QVERIFY(one.write("open") && two.write("F") && two.commit());
        QCOMPARE(rig.readAll("t").at(0), (Values{"a", "B", "c", "D", "e", "open", "F"}));

        ConsumerConfig config = readerConfig(rig);
        QCOMPARE(read(rig, config), (Values{"B", "D"}));
        // One batch in each response.
        config.partitionFetchBytes = 1;
        QCOMPARE(read(rig, config), (Values{"B", "D"}));

        config.offsetReset = OffsetReset::Latest;
        test::EagerReader late(rig.env(), config);
        late.consumer.assign({{"t", 0}});
        rig.world.runFor(3s);
        QVERIFY(late.records.empty());
        QCOMPARE(late.consumer.lag(), 0);
        QVERIFY(one.commit());
        QVERIFY(rig.eventually([&] { return late.records.size() == 2; }));
        QCOMPARE(late.records[0].value.value(), "open");
    }

    void aLateAnswerIsNotTakenForTheNextTransactions() {
        test::ClientRig rig(3);
        rig.addTopic("t", 3);
        Writer writer(rig, "tx", 60s, 2s);
        QVERIFY(writer.write("0", 0) && writer.write("1", 1) && writer.write("2", 2) && writer.commit());
        const auto coordinators = rig.view().topic(transactionsTopic)->partitions;
        const NodeId coordinator =
            std::ranges::max(coordinators, {}, &cluster::PartitionView::highWatermark).leader;
        const int32_t partition = rig.leaderOf({"t", 0}) == coordinator ? 1 : 0;

        QVERIFY(rig.act(cluster::actions::DelayLink{rig.leaderOf({"t", partition}), std::nullopt, 20'000}));
        QVERIFY(!writer.write("expired", partition) && writer.abort());
        rig.world.scheduler().after(500ms, [&] { rig.recover(); });
        QCOMPARE(writer.write("next", partition).value().offset, Offset{4});
        QVERIFY(writer.commit());
        QCOMPARE(read(rig, readerConfig(rig), partition), (Values{std::to_string(partition), "next"}));
    }

    void offsetsShareTheFateOfTheirTransaction() {
        test::ClientRig rig(2);
        rig.addTopic("t", 1);
        rig.addTopic("in", 1);
        rig.fill("in", 10);
        ConsumerConfig config = readerConfig(rig);
        config.groupId = "g";
        Consumer consumer(rig.env(), config);
        consumer.subscribe({"in"});
        Writer writer(rig);
        Admin admin(rig.env(), rig.clientConfig());
        const auto committed = [&] {
            return rig.resultOf<Offsets>([&](auto done) { admin.fetchOffsets("g", done); }).value();
        };
        for (const bool commits : {false, true}) {
            QVERIFY(rig.eventually([&] { return consumer.lag() == 10; }));
            consumer.mark();
            QCOMPARE(consumer.poll(4).at(0).offset, Offset{0});
            QVERIFY(writer.write("x") && writer.sendOffsets(consumer.progress(), consumer.groupMetadata()));
            QVERIFY(commits ? writer.commit() : writer.abort());
            commits ? consumer.release() : consumer.rewind();
            QVERIFY(committed() == (commits ? Offsets{{{"in", 0}, Offset{4}}} : Offsets{}));
        }

        const GroupMetadata stale = consumer.groupMetadata();
        Consumer newcomer(rig.env(), config);
        newcomer.subscribe({"in"});
        QVERIFY(rig.eventually([&] { return newcomer.generation() > stale.generation; }));
        QVERIFY(writer.write("y"));
        QCOMPARE(writer.sendOffsets({{{"in", 0}, {Offset{9}}}}, stale).error().code,
                 ErrorCode::IllegalGeneration);
        const Error refused = writer.commit().error();
        QCOMPARE(refused.code, ErrorCode::TransactionAbortable);
        QVERIFY(refused.message.contains("has rebalanced"));
        QVERIFY(writer.abort());
        QCOMPARE(committed().at({"in", 0}), Offset{4});
        QCOMPARE(read(rig, readerConfig(rig)), Values{"x"});
    }

    void ridesOutTheDeathOfEachBroker() {
        test::ClientRig rig(3);
        rig.addTopic("t", 3);
        Writer writer(rig);
        Values expected;
        for (const NodeId broker : test::ids({1, 2, 3})) {
            for (const bool beforeTheEnd : {false, true}) {
                expected.push_back(std::to_string(expected.size()));
                QVERIFY(writer.write(expected.back(), 0));
                if (!beforeTheEnd) {
                    rig.kill(broker);
                }
                QVERIFY(writer.write(expected.back(), 1) && writer.write(expected.back(), 2));
                if (beforeTheEnd) {
                    rig.kill(broker);
                }
                QVERIFY(writer.commit());
                rig.start(broker);
                rig.awaitHealthy();
            }
        }
        for (const int32_t partition : {0, 1, 2}) {
            QCOMPARE(read(rig, readerConfig(rig), partition), expected);
        }
    }

    void aSuccessorFencesItForGood() {
        test::ClientRig rig(4, 1);
        rig.addTopic("t", 1);
        Writer old(rig);
        QVERIFY(old.write("a"));
        Writer successor(rig);
        QCOMPARE(old.write("b").error().code, ErrorCode::InvalidProducerEpoch);
        QCOMPARE(old.producer.state(), State::MustAbort);
        QCOMPARE(old.abort().error().code, ErrorCode::ProducerFenced);
        QCOMPARE(old.producer.state(), State::Failed);
        QVERIFY(old.producer.begin().error().message.contains("another has taken the id 'tx'"));
        QVERIFY(successor.write("C") && successor.commit());
        QCOMPARE(read(rig, readerConfig(rig)), Values{"C"});
    }

    void goesOnAfterAbortingWhatTimedOut() {
        test::ClientRig rig(5, 1);
        rig.addTopic("t", 1);
        Writer writer(rig, "tx", 2s);
        QVERIFY(writer.write("a"));
        rig.world.runFor(15s);
        QVERIFY(!writer.write("b"));
        QCOMPARE(writer.commit().error().code, ErrorCode::TransactionAbortable);
        QVERIFY(writer.abort() && writer.write("C") && writer.commit());
        QCOMPARE(read(rig, readerConfig(rig)), Values{"C"});
    }

    void anEndWhoseOutcomeIsUnknownCanOnlyBeRepeated() {
        test::ClientRig rig(6, 1);
        rig.addTopic("t", 1);
        Writer writer(rig, "tx", 10min);
        QVERIFY(writer.write("A"));
        rig.setFrozen(NodeId{1}, true);
        QCOMPARE(writer.commit().error().code, ErrorCode::RequestTimedOut);
        QCOMPARE(writer.abort().error().message, "Cannot abort now: the transaction is being committed.");
        rig.recover();
        QVERIFY(writer.commit());
        rig.awaitHealthy();
        QCOMPARE(read(rig, readerConfig(rig)), Values{"A"});
    }

    void refusesCallsOutOfTurnAndDropsWhatIsUnsent() {
        test::ClientRig rig(7, 1);
        rig.addTopic("t", 1);
        Writer writer(rig);
        QCOMPARE(writer.producer.send({.topic = "t"}).error().message,
                 "Cannot send a record now: no transaction is open.");
        QCOMPARE(writer.commit().error().code, ErrorCode::InvalidTxnState);
        QVERIFY(writer.producer.begin() && !writer.producer.begin() && writer.commit());

        QVERIFY(writer.write("a"));
        ErrorCode fate = ErrorCode::None;
        QVERIFY(writer.producer.send({.topic = "t", .value = "b"}, [&](const Result<Delivery>& delivery) {
            fate = delivery ? ErrorCode::None : delivery.error().code;
        }));
        QVERIFY(writer.abort() && writer.write("C") && writer.commit());
        QCOMPARE(fate, ErrorCode::TransactionAbortable);
        QCOMPARE(rig.readAll("t").at(0), (Values{"a", "C"}));
    }
};

VITRINE_TEST(TransactionalProducerTest)
#include "transactional_producer_test.moc"
