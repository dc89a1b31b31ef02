#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/protocol/messages/describe_transactions.h"
#include "core/kafka/protocol/messages/end_txn.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/txn/transaction.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

class TransactionTest : public QObject {
    Q_OBJECT

    using Values = std::vector<std::string>;

    static cluster::ClusterSpec small() {
        return {.settings = {{"transaction.state.log.num.partitions", "1"}}};
    }

    /// A transactional producer that speaks the protocol step by step, in its older form or KIP-890's.
    struct Writer {
        Stage& stage;
        bool bumps;
        std::string id = "tx";
        txn::Producer producer;
        std::map<int32_t, int32_t> sequences;

        NodeId coordinator() const {
            for (;; stage.world.runFor(100ms)) {
                const NodeId asked =
                    std::ranges::find_if(stage.view().nodes, &cluster::NodeView::serving)->id;
                const auto found = stage.call(asked, FindCoordinatorRequest{.key = id, .keyType = 1}, 3);
                if (found.errorCode == ErrorCode::None && stage.isRunning(found.nodeId)) {
                    return found.nodeId;
                }
            }
        }

        template <typename Request>
        auto persist(const Request& request, Version version) const {
            auto response = stage.call(coordinator(), request, version);
            for (int tries = 0; tries < 100 && isTransient(response.errorCode); ++tries) {
                stage.world.runFor(100ms);
                response = stage.call(coordinator(), request, version);
            }
            return response;
        }

        static bool isTransient(ErrorCode error) {
            using enum ErrorCode;
            return error == ConcurrentTransactions || error == CoordinatorLoadInProgress ||
                   error == NotCoordinator || error == CoordinatorNotAvailable;
        }

        ErrorCode init(int32_t timeoutMs = 60'000) {
            const auto response = persist(InitProducerIdRequest{id, timeoutMs}, 5);
            producer = {response.producerId, response.producerEpoch};
            sequences.clear();
            return response.errorCode;
        }

        ErrorCode send(int32_t partition, const std::string& value, bool enrol = true,
                       const std::string& key = "k") {
            if (!bumps && enrol) {
                stage.call(
                    coordinator(),
                    AddPartitionsToTxnRequest{{}, id, producer.id, producer.epoch, {{"t", {partition}}}}, 3);
            }
            BatchBuilder batch(
                {.producer = {producer.id, producer.epoch, sequences[partition]}, .transactional = true});
            batch.add(stage.world.wallClock(), key, value);
            const ProduceRequest request{
                id, -1, 2000, {{.name = "t", .partitionData = {{partition, {SharedBytes(batch.finish())}}}}}};
            const auto error = stage.call(stage.partition({"t", partition}).leader, request, bumps ? 12 : 9)
                                   .responses.at(0)
                                   .partitionResponses.at(0)
                                   .errorCode;
            sequences[partition] += error == ErrorCode::None ? 1 : 0;
            return error;
        }

        ErrorCode end(bool commit) {
            const auto response =
                persist(EndTxnRequest{id, producer.id, producer.epoch, commit}, bumps ? 5 : 3);
            if (bumps && response.errorCode == ErrorCode::None) {
                producer = {response.producerId, response.producerEpoch};
                sequences.clear();
            }
            stage.world.runFor(bumps ? 0ms : 20ms);
            return response.errorCode;
        }
    };

    /// As a `read_committed` consumer does it, one batch at a time.
    static Values readCommittedFrom(Stage& stage, int32_t partition) {
        stage.world.runFor(500ms);
        Values values;
        for (Offset offset{};;) {
            const FetchRequest request{
                .isolationLevel = readCommitted,
                .topics = {{.topic = "t", .partitions = {{.partition = partition, .fetchOffset = offset}}}}};
            const auto data = stage.call(stage.partition({"t", partition}).leader, request, 12)
                                  .responses.at(0)
                                  .partitions.at(0);
            if (data.records.size() == 0) {
                return values;
            }
            const BatchView batch(data.records.bytes.view());
            const bool aborted =
                std::ranges::any_of(data.abortedTransactions.value(), [&](const auto& transaction) {
                    return transaction.producerId == batch.producerId() &&
                           transaction.firstOffset <= batch.lastOffset();
                });
            for (RecordReader reader(batch);
                 const Record* record = batch.isControl() || aborted ? nullptr : reader.next();) {
                values.emplace_back(record->value.value());
            }
            offset = batch.nextOffset();
        }
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("bumps");
        QTest::newRow("older protocol") << false;
        QTest::newRow("KIP-890") << true;
    }

    void aDeposedCoordinatorEndsNoProducer() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        Writer writer{stage, bumps};
        QCOMPARE(writer.init(), ErrorCode::None);
        const NodeId deposed = writer.coordinator();
        stage.isolate(deposed);
        stage.await([&] { return stage.partition({std::string(transactionsTopic), 0}).leader != deposed; });
        stage.world.runFor(1s);
        const NodeId successor = stage.partition({std::string(transactionsTopic), 0}).leader;
        const auto next = stage.call(successor, InitProducerIdRequest{"tx", 60'000}, 5);
        QCOMPARE(next.errorCode, ErrorCode::None);
        const auto stale = stage.call(deposed, EndTxnRequest{"tx", next.producerId, next.producerEpoch, true},
                                      bumps ? 5 : 3);
        QVERIFY2(Writer::isTransient(stale.errorCode), errorName(stale.errorCode).c_str());
    }

    void theLogsSegmentsMayBeSmallerThanATopicsCan() {
        QFETCH_GLOBAL(const bool, bumps);
        cluster::ClusterSpec spec = small();
        spec.settings["transaction.state.log.segment.bytes"] = "300";
        Stage stage(spec);
        Writer writer{stage, bumps};
        for (int life = 0; life < 10; ++life) {
            QCOMPARE(writer.init(), ErrorCode::None);
        }
        QVERIFY(!stage.eventsOf<events::SegmentRolled>().empty());
    }

    void readersSeeOnlyWhatWasCommitted() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        stage.createTopic("t", {{1, 2, 3}, {2, 3, 1}}, {{"internal.segment.bytes", "200"}});
        Writer writer{stage, bumps};
        Writer other{stage, bumps, "other"};
        QCOMPARE(writer.init(), ErrorCode::None);
        QCOMPARE(other.init(), ErrorCode::None);
        for (const bool commit : {true, false, true}) {
            QCOMPARE(writer.send(0, commit ? "kept" : "dropped"), ErrorCode::None);
            QCOMPARE(writer.send(1, commit ? "kept" : "dropped"), ErrorCode::None);
            QCOMPARE(writer.end(commit), ErrorCode::None);
        }
        QCOMPARE(other.send(0, "slow"), ErrorCode::None);
        writer.send(0, "behind");
        writer.end(true);
        QCOMPARE(readCommittedFrom(stage, 0), (Values{"kept", "kept"}));

        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(readCommittedFrom(stage, 0), (Values{"kept", "kept"}));
        QCOMPARE(other.end(false), ErrorCode::None);
        QCOMPARE(readCommittedFrom(stage, 0), (Values{"kept", "kept", "behind"}));
        QCOMPARE(readCommittedFrom(stage, 1), (Values{"kept", "kept"}));
    }

    void aNewProducerFencesTheZombie() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        stage.createTopic("t", {{1, 2, 3}, {2, 3, 1}});
        Writer zombie{stage, bumps};
        Writer heir{stage, bumps};
        zombie.init();
        zombie.send(0, "dropped");
        QCOMPARE(heir.init(), ErrorCode::None);
        QCOMPARE(stage.eventsOf<events::TransactionAborted>().size(), 1U);
        QCOMPARE(zombie.send(0, "late"), ErrorCode::InvalidProducerEpoch);
        QCOMPARE(zombie.send(1, "late"), ErrorCode::InvalidProducerEpoch);
        QCOMPARE(zombie.end(true), ErrorCode::ProducerFenced);
        heir.send(0, "kept");
        heir.end(true);
        QCOMPARE(readCommittedFrom(stage, 0), Values{"kept"});
    }

    void aCommitThatLostToTheTimeoutIsFenced() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        stage.createTopic("t", {{1, 2, 3}});
        Writer writer{stage, bumps};
        QCOMPARE(writer.init(1'000'000), ErrorCode::InvalidTransactionTimeout);
        writer.init(1000);
        writer.send(0, "dropped");
        stage.world.runFor(3s);
        QVERIFY(is<causes::Timeout>(stage.eventsOf<events::TransactionAborted>().at(0).cause));
        QCOMPARE(writer.end(true), ErrorCode::ProducerFenced);
        stage.produce(NodeId{1}, {"t", 0}, {"plain"});
        QCOMPARE(readCommittedFrom(stage, 0), Values{"plain"});
    }

    void expiringOnRequestFencesAsTheTimeoutDoes() {
        QFETCH_GLOBAL(const bool, bumps);
        const auto aftermath = [bumps](bool onRequest) {
            Stage stage(small());
            stage.createTopic("t", {{1, 2, 3}});
            Writer writer{stage, bumps};
            writer.init(onRequest ? 60'000 : 1000);
            writer.send(0, "dropped");
            if (onRequest) {
                stage.act(cluster::actions::ExpireTransaction{"tx"}).value();
            }
            stage.world.runFor(3s);
            const auto described =
                stage.call(writer.coordinator(), DescribeTransactionsRequest{{"tx"}}).transactionStates.at(0);
            const ErrorCode sent = writer.send(0, "late");
            const ErrorCode ended = writer.end(true);
            stage.produce(NodeId{1}, {"t", 0}, {"plain"});
            return std::tuple(described.transactionState, described.producerEpoch, sent, ended,
                              readCommittedFrom(stage, 0));
        };
        const auto early = aftermath(true);
        QVERIFY(early == aftermath(false));
        QCOMPARE(std::get<0>(early), "CompleteAbort");
        QCOMPARE(std::get<3>(early), ErrorCode::ProducerFenced);
        QCOMPARE(std::get<4>(early), Values{"plain"});
    }

    void aRepeatedEndSucceedsAndTheOppositeFails() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        stage.createTopic("t", {{1, 2, 3}});
        Writer writer{stage, bumps};
        writer.init();
        QCOMPARE(writer.end(true), ErrorCode::InvalidTxnState);
        writer.send(0, "kept");
        const Writer before = writer;
        writer.end(true);
        QCOMPARE(Writer(before).end(true), ErrorCode::None);
        QCOMPARE(Writer(before).end(false), ErrorCode::InvalidTxnState);
        // A write that was delayed past the marker must not open a transaction that nobody will end.
        QCOMPARE(Writer(before).send(0, "late", false),
                 bumps ? ErrorCode::InvalidProducerEpoch : ErrorCode::InvalidTxnState);
    }

    void theNextCoordinatorFinishesACommit() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage({.brokers = 4, .settings = small().settings});
        Writer writer{stage, bumps};
        writer.init();
        const NodeId coordinator = writer.coordinator();
        stage.world.runFor(200ms);
        const auto& keepers = stage.partition({"__transaction_state", 0}).isr;
        const NodeId outsider{10 - raw(keepers[0]) - raw(keepers[1]) - raw(keepers[2])};
        stage.createTopic("t", {{raw(outsider)}});
        writer.send(0, "kept");
        stage.world.wires().cut(coordinator, outsider);
        QCOMPARE(writer.end(true), ErrorCode::None);
        QCOMPARE(readCommittedFrom(stage, 0), Values{});
        stage.kill(coordinator);
        QCOMPARE(readCommittedFrom(stage, 0), Values{"kept"});
        const auto described =
            stage.call(writer.coordinator(), DescribeTransactionsRequest{{"tx"}}).transactionStates.at(0);
        QCOMPARE(described.transactionState, std::string("CompleteCommit"));

        // The old coordinator's marker arrives at last, in the middle of the next transaction.
        writer.send(0, "open");
        stage.world.wires().heal();
        QCOMPARE(readCommittedFrom(stage, 0), Values{"kept"});
    }

    void compactionDropsAbortedRecordsAndThenTheirMarkers() {
        QFETCH_GLOBAL(const bool, bumps);
        Stage stage(small());
        stage.createTopic("t", {{1, 2, 3}},
                          {{"cleanup.policy", "compact"},
                           {"internal.segment.bytes", "1000"},
                           {"min.cleanable.dirty.ratio", "0"},
                           {"delete.retention.ms", "2000"}});
        Writer writer{stage, bumps};
        Writer open{stage, bumps, "open"};
        writer.init();
        open.init();
        writer.send(0, "kept");
        writer.end(true);
        for (int i = 0; i < 60; ++i) {
            writer.send(0, "dropped");
            writer.end(false);
            stage.world.runFor(200ms);
            QCOMPARE(readCommittedFrom(stage, 0), Values{"kept"});
        }
        const Bytes stored = stage.storedBytes(NodeId{1}, "t-0");
        QVERIFY(splitBatches(stored).size() < 50);

        open.send(0, "undecided");
        for (int i = 0; i < 20; ++i) {
            writer.send(0, "filler", true, "other");
            writer.end(true);
        }
        stage.world.runFor(10s);
        open.end(false);
        QCOMPARE(readCommittedFrom(stage, 0).at(0), std::string("kept"));
    }

    void nobodyWritesInTheEpochThatIsKeptForFencing() {
        txn::Transaction transaction{.producer = {ProducerId{7}, INT16_MAX - 1},
                                     .state = txn::State::Ongoing};
        transaction.fence();
        transaction.complete();
        QCOMPARE(transaction.add({ProducerId{7}, INT16_MAX}, {{"t", 0}}, 0), ErrorCode::ProducerFenced);
    }

    void exhaustedEpochsBringANewProducerId() {
        QFETCH_GLOBAL(const bool, bumps);
        const txn::Producer last{ProducerId{7}, INT16_MAX - 1};
        const txn::Producer fresh{ProducerId{8}, 0};
        const auto takeId = [&] { return fresh.id; };
        txn::Transaction transaction{.producer = last, .state = txn::State::Ongoing};
        QCOMPARE(transaction.end(last, true, bumps, takeId), ErrorCode::None);
        transaction = txn::Transaction::decode(transaction.encode());
        transaction.complete();
        QCOMPARE(bumps ? transaction.end(last, true, true, takeId) : transaction.initialize(last, takeId),
                 ErrorCode::None);
        transaction = txn::Transaction::decode(transaction.encode());
        QCOMPARE(transaction.initialize(last, takeId), ErrorCode::None);
        QVERIFY(transaction.producer == fresh);
    }
};

VITRINE_TEST(TransactionTest)
#include "transaction_test.moc"
