#include "core/kafka/client/partitioner.h"
#include "tests/sim/doctor_rig.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;

/// The doctor on producers, topics and transactions. Each mistake is played with a twin that is healthy.
class DoctorTest : public QObject {
    Q_OBJECT

    using Rig = test::DoctorRig;

    /// Writes twenty keys, each to the partition that `place` gives.
    static void writeKeys(Rig& rig, const std::string& clientId, int32_t (*place)(ByteView, int32_t)) {
        client::Producer producer(rig.env(), rig.producerConfig(clientId));
        const auto partitions = static_cast<int32_t>(rig.view().topic("orders")->partitions.size());
        for (int number = 0; number < 20; ++number) {
            const std::string key = fmt::format("customer-{}", number);
            rig.send(producer, {"orders", place(key, partitions), key, "v"}).value();
        }
        rig.world.runFor(1500ms);
    }

    static void writeValue(Rig& rig, const std::string& clientId, const std::string& topic,
                           const Bytes& value,
                           protocol::Compression compression = protocol::Compression::None) {
        client::ProducerConfig config = rig.producerConfig(clientId);
        config.compression = compression;
        config.maxRecordBytes = config.bufferBytes;
        client::Producer producer(rig.env(), config);
        static_cast<void>(rig.send(producer, {.topic = topic, .value = value}));
        rig.world.runFor(1500ms);
    }

private Q_SLOTS:
    void theRiskOfAcksOneBecomesALoss() {
        for (const std::string acks : {"1", "all"}) {
            Rig rig(1, 3);
            rig.add("checkout", AppKind::Producer, {{"acks", acks}});
            rig.world.runFor(2s);
            QCOMPARE(rig.complaints(), acks == "1" ? "warning acks_not_all" : "");
            QCOMPARE(rig.finding("acks_not_all").clientId, acks == "1" ? "checkout" : "");
            rig.isolate(rig.leaderOf({"orders", 0}));
            rig.world.runFor(8s);
            rig.act(Recover{}).value();
            rig.world.runFor(15s);
            QCOMPARE(rig.complaints(), acks == "1" ? "error records_lost" : "");
            if (acks == "1") {
                QCOMPARE(rig.headline("records_lost"),
                         fmt::format("{} acknowledged records of orders-0 are gone",
                                     rig.workload().ledger.total.lost));
                QCOMPARE(rig.finding("records_lost").cureSettings, "acks=all, enable.idempotence=true");
            }
        }
    }

    void oneBrokerCannotBeSafer() {
        Rig rig;
        rig.add("checkout", AppKind::Producer, {{"acks", "1"}});
        QCOMPARE(rig.complaintsWithin(2s), "");
        rig.add("checkout", AppKind::Producer, {{"acks", "0"}});
        QCOMPARE(rig.complaintsWithin(2s), "warning acks_not_all");
        QCOMPARE(rig.finding("acks_not_all").lesson, "acks-0");
        rig.add("checkout", AppKind::Producer);
        rig.world.runFor(2s);
        QCOMPARE(rig.complaints(), "");
    }

    void lostRepliesAreOneFindingOfDuplicates() {
        for (const bool idempotent : {false, true}) {
            Rig rig;
            rig.add("checkout", AppKind::Producer, {{"enable.idempotence", idempotent ? "true" : "false"}});
            rig.world.runFor(2050ms);
            QCOMPARE(rig.complaints(), "");
            QCOMPARE(rig.finding("no_idempotence").code.empty(), idempotent);
            for (int time = 0; time < 14; ++time) {
                rig.act(LoseReplies{NodeId{1}, {1}}).value();
                rig.world.runFor(1s);
            }
            rig.world.runFor(2s);
            QCOMPARE(rig.complaints(), idempotent ? "" : "error records_duplicated");
            QCOMPARE(rig.finding("records_duplicated").lesson, idempotent ? "" : "retries");
            QCOMPARE(rig.finding("no_idempotence").code, "");
        }
    }

    void weakTopicsWarnOnceTheyHoldRecords() {
        Rig rig(1, 3);
        rig.fill("orders", 1);
        for (const CreateTopic& topic :
             {CreateTopic{"weak", 1, 1}, CreateTopic{"weak", 1, 3, {{"min.insync.replicas", "1"}}},
              CreateTopic{"weak", 1, 3, {{"unclean.leader.election.enable", "true"}}}}) {
            rig.act(topic).value();
            QCOMPARE(rig.complaintsWithin(1s), "");
            QCOMPARE(rig.finding("weak_topic").topic, "weak");
            rig.fill("weak", 1);
            QCOMPARE(rig.complaintsWithin(1s), "warning weak_topic");
            rig.act(DeleteTopic{"weak"}).value();
            rig.world.runFor(1s);
        }
        QCOMPARE(rig.finding("weak_topic").code, "");
    }

    void anOpenTransactionBlocksOnlyCommittedReaders() {
        for (const std::string isolation : {"read_committed", "read_uncommitted"}) {
            Rig rig;
            rig.add("importer", AppKind::Producer,
                    {{"transactional.id", "import-1"}, {"transaction.records", "12"}});
            rig.add("shipping", AppKind::Consumer, {{"isolation.level", isolation}});
            rig.add("checkout", AppKind::Producer);
            QCOMPARE(rig.complaintsWithin(12s), "");
            QCOMPARE(rig.finding("blocked_by_transaction").code, "");
            rig.await([&] { return rig.workload().ledger.producers.at("importer").sent % 12 / 4 == 1; });
            rig.control(AppVerb::Hang, "importer");
            const bool blocks = isolation == "read_committed";
            QCOMPARE(rig.complaintsWithin(12s), blocks ? "error blocked_by_transaction" : "");
            const cluster::Finding finding = rig.finding("blocked_by_transaction");
            QCOMPARE(finding.group, blocks ? "shipping" : "");
            QVERIFY(toText(finding.why).starts_with("importer has kept its transaction import-1 open for 1"));
            rig.control(AppVerb::Resume, "importer");
            rig.world.runFor(3s);
            QCOMPARE(rig.finding("blocked_by_transaction").code, "");
        }
    }

    void producersFightButASuccessorOnlyTakesOver() {
        Rig rig;
        const auto start = [&](const std::string& name) {
            rig.add(name, AppKind::Producer, {{"transactional.id", "pay"}, {"transaction.records", "5"}});
        };
        start("blue");
        rig.world.runFor(2s);
        start("green");
        QCOMPARE(rig.complaintsWithin(4s), "");
        QCOMPARE(rig.finding("producer_fenced").clientId, "blue");
        start("blue");
        QCOMPARE(rig.complaintsWithin(4s), "error producer_fenced");
        QCOMPARE(rig.headline("producer_fenced"), "Producers fight over the transactional.id pay");
    }

    void aRefusedRecordNamesTheLimit() {
        Rig rig;
        writeValue(rig, "checkout", "orders", Bytes(900'000, 'x'));
        QCOMPARE(rig.complaints(), "");
        writeValue(rig, "checkout", "orders", Bytes(2'000'000, 'x'));
        writeValue(rig, "checkout", "orders", Bytes(2'000'000, 'x'));
        QCOMPARE(rig.complaints(), "error request_refused");
        const cluster::Finding finding = rig.finding("request_refused");
        QCOMPARE(toText(finding.what), "2 writes of checkout to orders were refused");
        QVERIFY(toText(finding.why).contains("max.message.bytes is 1048588 B"));
        QCOMPARE(finding.cureSettings, "max.message.bytes=2097152");
    }

    void anInjectedErrorIsSaidToBeOne() {
        Rig rig;
        rig.act(FaultRequests{{.error = ErrorCode::NotEnoughReplicas}}).value();
        writeValue(rig, "checkout", "orders", "v");
        QCOMPARE(rig.complaints(), "");
        rig.act(FaultRequests{{.error = ErrorCode::InvalidRecord}}).value();
        writeValue(rig, "checkout", "orders", "v");
        QCOMPARE(rig.complaints(), "error request_refused");
        QVERIFY(toText(rig.finding("request_refused").why).contains("injected INVALID_RECORD"));
    }

    void aMisspelledTopicGetsItsName() {
        for (const bool creates : {true, false}) {
            Rig rig;
            const auto askFor = [&](const std::string& topic) {
                client::ConsumerConfig config = rig.consumerConfig("billing");
                config.client.allowAutoCreateTopics = creates;
                test::EagerReader reader(rig.env(), config);
                reader.consumer.assign({{topic, 0}});
                return rig.complaintsWithin(4s);
            };
            QCOMPARE(askFor("invoices"), "");
            QCOMPARE(rig.finding("unknown_topic").topic, creates ? "" : "invoices");
            static_cast<void>(rig.act(CreateTopic{"invoices"}));
            QCOMPARE(askFor("ordres"), "warning unknown_topic");
            QVERIFY(toText(rig.finding("unknown_topic").why).ends_with("Did you mean orders?"));
        }
    }

    void twoHashesSplitAKey() {
        Rig rig(3);
        writeKeys(rig, "java", client::partitionForKey);
        writeKeys(rig, "chooser", [](ByteView, int32_t) { return 0; });
        QCOMPARE(rig.finding("partitioner_mismatch").code, "");
        rig.act(GrowTopic{"orders", 5}).value();
        rig.world.runFor(1s);
        writeKeys(rig, "grown", client::partitionForKey);
        writeKeys(rig, "stale", [](ByteView key, int32_t) { return client::partitionForKey(key, 3); });
        QCOMPARE(rig.finding("partitioner_mismatch").code, "");
        writeKeys(rig, "python", client::librdkafkaPartitionForKey);
        QCOMPARE(rig.complaints(), "warning partitioner_mismatch");
        const cluster::Finding finding = rig.finding("partitioner_mismatch");
        QVERIFY(toText(finding.what).starts_with("The key customer-"));
        QVERIFY(toText(finding.why).starts_with("python hashes keys with CRC32"));
        QVERIFY(finding.records.at(0).partition != finding.records.at(1).partition);
    }

    void valuesAreHeldAgainstTheRegistry() {
        using namespace std::string_literals;
        for (const Bytes& odd : {"\0\0\0\0\7x"s, "{\"plain\": true}"s}) {
            Rig rig;
            rig.act(RegisterSchema{"orders-value", R"("string")"}).value();
            writeValue(rig, "checkout", "orders", "\0\0\0\0\1\2x"s, protocol::Compression::Zstd);
            // Counts in eight bytes, as Kafka Streams writes them, and a batch that is too large to look
            // into.
            writeValue(rig, "counter", "counts", "\0\0\0\0\0\0\0\7"s);
            writeValue(rig, "bulk", "orders", Bytes(4'000'000, 'x'), protocol::Compression::Zstd);
            QCOMPARE(rig.finding("schema_mismatch").code, "");
            writeValue(rig, "legacy", "orders", odd);
            QCOMPARE(rig.complaints(), "warning schema_mismatch");
            const cluster::Finding finding = rig.finding("schema_mismatch");
            QCOMPARE(finding.clientId, "legacy");
            QCOMPARE(finding.records.at(0).from, Offset{2});
        }
    }

    void habitsThatCostSpeedAreHints() {
        for (const bool wasteful : {true, false}) {
            Rig rig(3);
            rig.add("checkout", AppKind::Producer,
                    {{"records.per.second", "100"},
                     {"keys", wasteful ? "1" : "50"},
                     {"linger.ms", wasteful ? "0" : "200"}});
            QCOMPARE(rig.complaintsWithin(7s), "");
            QCOMPARE(rig.finding("hot_partition").topic, wasteful ? "orders" : "");
            QCOMPARE(rig.finding("tiny_batches").cureSettings, wasteful ? "linger.ms=20" : "");
        }
    }

    void aProducerForEachRecordIsNoticed() {
        Rig rig;
        client::Producer shared(rig.env(), rig.producerConfig("thrifty"));
        for (int number = 0; number < 12; ++number) {
            QCOMPARE(rig.finding("client_per_record").code, "");
            rig.send(shared, {.topic = "orders", .value = "v"}).value();
            client::Producer own(rig.env(), rig.producerConfig("checkout"));
            rig.send(own, {.topic = "orders", .value = "v"}).value();
        }
        // Only a hint, since the simulator has no processes that tell one run from twelve.
        QCOMPARE(rig.complaintsWithin(1s), "");
        QCOMPARE(rig.headline("client_per_record"), "checkout makes a new producer for each record");
    }

    void safeProgramsAreNotBlamedForABrokenCluster() {
        Rig rig(2, 3);
        rig.addTopic("invoices", 2);
        rig.add("checkout", AppKind::Producer, {{"records.per.second", "5"}});
        rig.add("billing", AppKind::Processor,
                {{"output.topic", "invoices"}, {"transactional.id", "billing"}});
        rig.add(
            "mailer", AppKind::Consumer,
            {{"topic", "invoices"}, {"isolation.level", "read_committed"}, {"session.timeout.ms", "6000"}});
        rig.add("audit", AppKind::Consumer, {{"group.protocol", "consumer"}, {"commit", "after"}});
        QCOMPARE(rig.complaintsWithin(5s), "");
        const auto [one, two, three] = std::tuple(NodeId{1}, NodeId{2}, NodeId{3});
        const std::vector<std::vector<cluster::Action>> mishaps{
            {ControlNode{NodeVerb::Freeze, one}},
            {Isolate{two}},
            {ControlNode{NodeVerb::Kill, two}, ControlNode{NodeVerb::Kill, three}},
            {ControlNode{NodeVerb::Kill, one}, ControlNode{NodeVerb::Kill, two},
             ControlNode{NodeVerb::Kill, three}}};
        for (const auto& mishap : mishaps) {
            for (const cluster::Action& action : mishap) {
                rig.act(action).value();
            }
            QCOMPARE(rig.complaintsWithin(40s), "");
            rig.act(Recover{}).value();
            QCOMPARE(rig.complaintsWithin(25s), "");
        }
    }

    void theShopIsLeftAloneWhileBrokersAreKilled() {
        Rig rig(1, 3);
        rig.act(StartDemo{}).value();
        QCOMPARE(rig.complaintsWithin(20s), "");
        for (const NodeId broker : test::ids({1, 2, 3})) {
            rig.kill(broker);
            QCOMPARE(rig.complaintsWithin(6s), "");
            rig.start(broker);
            QCOMPARE(rig.complaintsWithin(6s), "");
        }
        QVERIFY(rig.examine()->findings.empty());
    }
};

VITRINE_TEST(DoctorTest)
#include "doctor_test.moc"
