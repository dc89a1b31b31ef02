#include "core/protocol/messages/fetch.h"
#include "tests/sim/stage.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::test;
using namespace vitrine::protocol;

/// Files that were damaged while the cluster was down, after it had stopped cleanly.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr NodeId victim{1};
    const TopicPartition orders{"orders", 0};

    /// Sixty batches of 1,070 bytes, in three segments.
    std::vector<std::string> fillAndStop(Stage& stage, const std::vector<int32_t>& replicas) const {
        stage.createTopic("orders", {replicas}, {{"segment.ms", "1000"}});
        std::vector<std::string> values;
        for (int index = 0; index < 60; ++index) {
            stage.world.runFor(index % 20 == 0 ? 2s : 0s);
            stage.produce(victim, orders, {values.emplace_back(1000, static_cast<char>('0' + index))});
        }
        stage.awaitHealthy();
        // The last to stop is the first choice for a leader.
        for (const NodeId broker : ids({3, 2, 1})) {
            stage.stop(broker);
        }
        return values;
    }

    static std::string segment(int base, std::string_view suffix = ".log") {
        return fmt::format("orders-0/{:020}{}", base, suffix);
    }

    /// In the first batch's records, which only its CRC can tell.
    static void damageMetadata(sim::Disk& disk, std::string_view suffix) {
        for (const std::string& name : disk.list("__cluster_metadata-0")) {
            if (name.ends_with(suffix)) {
                disk.overwrite("__cluster_metadata-0/" + name, BatchView::headerSize + 2, "??");
            }
        }
    }

    FetchResponse::PartitionData fetch(Stage& stage, int64_t offset) const {
        const FetchRequest::Partition wanted{.fetchOffset = Offset{offset}, .partitionMaxBytes = 1 << 20};
        const auto answer =
            stage.call(stage.spec().bootstrap().front(),
                       FetchRequest{.topics = {{.topic = "orders", .partitions = {wanted}}}}, 12);
        return answer ? answer->responses.at(0).partitions.at(0)
                      : FetchResponse::PartitionData{.errorCode = ErrorCode::NetworkException};
    }

private Q_SLOTS:
    void aReplicaHealsFromTheOthers_data() {
        QTest::addColumn<std::function<void(sim::Disk&)>>("damage");
        QTest::addColumn<bool>("isFoundByAReader");
        const auto row = [](const char* name, const std::function<void(sim::Disk&)>& damage,
                            bool late = false) { QTest::newRow(name) << damage << late; };
        row("a record", [](auto& disk) { disk.overwrite(segment(20), 3000, "?"); }, true);
        row("a header", [](auto& disk) { disk.overwrite(segment(0), 2 * 1070, Bytes(61, '\0')); }, true);
        row("an offset", [](auto& disk) { disk.overwrite(segment(20), 1070 + 5, "?"); }, true);
        row("a torn segment", [](auto& disk) { disk.open(segment(20))->truncate(5000); });
        row("a shorter tail", [](auto& disk) { disk.open(segment(40))->truncate(5 * 1070); });
        row("a missing segment", [](auto& disk) { disk.remove(segment(20)); });
        row("a missing directory", [](auto& disk) { disk.remove("orders-0"); });
        for (const std::string& file :
             {segment(20, ".index"), segment(20, ".timeindex"), segment(60, ".snapshot"),
              std::string("orders-0/leader-epoch-checkpoint"), std::string("orders-0/partition.metadata"),
              std::string("replication-offset-checkpoint"), std::string("log-start-offset-checkpoint")}) {
            row(file.c_str(), [file](auto& disk) { disk.overwrite(file, 0, "garbage"); });
        }
    }

    void aReplicaHealsFromTheOthers() {
        QFETCH(std::function<void(sim::Disk&)>, damage);
        QFETCH(bool, isFoundByAReader);
        Stage stage;
        const auto values = fillAndStop(stage, {1, 2, 3});
        const Bytes sound = stage.storedBytes(victim, "orders-0");
        damage(stage.world.disk(victim));
        stage.world.onEvent = [](const Event&) {};
        stage.start(victim);
        stage.world.runFor(1s);
        stage.recover();
        stage.awaitHealthy();
        stage.await([&] { return stage.partition(orders).leader == victim; });

        for (int64_t offset = 0; offset < 60; ++offset) {
            const auto fetched = fetch(stage, offset);
            QVERIFY(sound.contains(fetched.records.bytes.view()));
        }
        const auto crashes = stage.eventsOf<events::NodeCrashed>();
        QCOMPARE(crashes.size(), isFoundByAReader ? 1U : 0U);
        QVERIFY(crashes.empty() || crashes.front().cause.detail.starts_with("orders-0 is damaged at offset"));
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
        QVERIFY(stage.storedBytes(victim, "orders-0") == sound);
    }

    void theOnlyReplicaServesAllButTheDamage() {
        Stage stage;
        fillAndStop(stage, {1});
        stage.world.disk(victim).overwrite(segment(0), 3000, "?");
        stage.world.disk(victim).open(segment(20))->truncate(5000);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(splitBatches(fetch(stage, 0).records.bytes.view()).size(), 2U);
        QCOMPARE(fetch(stage, 2).errorCode, ErrorCode::CorruptMessage);
        QCOMPARE(splitBatches(fetch(stage, 3).records.bytes.view()).size(), 17U);
        QCOMPARE(splitBatches(fetch(stage, 24).records.bytes.view()).front().baseOffset(), Offset{40});
        QCOMPARE(stage.partition(orders).highWatermark, Offset{60});
        QCOMPARE(stage.eventsOf<events::LogRepaired>().size(), 1U);
    }

    void aBrokerFetchesItsDamagedMetadataAgain_data() {
        QTest::addColumn<std::string>("suffix");
        QTest::addColumn<Settings>("settings");
        QTest::newRow("log") << std::string(".log") << Settings();
        QTest::newRow("snapshot") << std::string(".checkpoint")
                                  << Settings{{"metadata.log.max.record.bytes.between.snapshots", "100"}};
    }

    void aBrokerFetchesItsDamagedMetadataAgain() {
        QFETCH(std::string, suffix);
        QFETCH(Settings, settings);
        Stage stage({.settings = settings});
        const auto values = fillAndStop(stage, {1});
        damageMetadata(stage.world.disk(victim), suffix);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
        const auto repairs = stage.eventsOf<events::LogRepaired>();
        QCOMPARE(repairs.size(), 1U);
        QVERIFY(repairs.front().cause.detail.contains("is damaged"));
    }

    void aControllerWithDamagedMetadataDoesNotStart_data() {
        QTest::addColumn<std::function<void(sim::Disk&)>>("damage");
        const auto row = [](const char* name, const std::function<void(sim::Disk&)>& damage) {
            QTest::newRow(name) << damage;
        };
        const std::string file = fmt::format("__cluster_metadata-0/{:020}.log", 0);
        row("a record", [](auto& disk) { damageMetadata(disk, ".log"); });
        row("a header", [=](auto& disk) { disk.overwrite(file, 0, Bytes(61, '\0')); });
        row("a shorter tail", [=](auto& disk) { disk.open(file)->truncate(500); });
        row("a missing segment", [=](auto& disk) { disk.remove(file); });
    }

    void aControllerWithDamagedMetadataDoesNotStart() {
        using namespace cluster::actions;
        QFETCH(std::function<void(sim::Disk&)>, damage);
        Stage stage;
        const NodeId controller = stage.awaitController();
        stage.createTopic("orders", {{1}});
        stage.stop(controller);
        damage(stage.world.disk(controller));
        stage.world.onEvent = [](const Event&) {};
        for (const size_t attempt : {1, 2}) {
            QVERIFY(!stage.act(ControlNode{NodeVerb::Start, controller}));
            const auto crashes = stage.eventsOf<events::NodeCrashed>();
            QCOMPARE(crashes.size(), attempt);
            QVERIFY(crashes.back().cause.detail.contains("__cluster_metadata-0 is damaged"));
        }

        stage.world.disk(controller).remove("__cluster_metadata-0");
        QVERIFY(stage.act(ControlNode{NodeVerb::Start, controller}));
        stage.world.runFor(5s);
        QVERIFY(stage.storedBytes(controller, "__cluster_metadata-0") ==
                stage.storedBytes(stage.awaitController(), "__cluster_metadata-0"));
    }

    void aLaptopSleepsForAnHour() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(victim, orders, {"before"});
        for (const bool asleep : {true, false}) {
            for (const NodeId node : stage.nodes()) {
                stage.setFrozen(node, asleep);
            }
            stage.world.runFor(asleep ? 3600s : 5s);
        }
        stage.awaitHealthy();
        QCOMPARE(stage.produce(stage.partition(orders).leader, orders, {"after"}).errorCode, ErrorCode::None);
        QCOMPARE(stage.consume(orders), (std::vector<std::string>{"before", "after"}));
    }
};

VITRINE_TEST(DamageTest)
#include "damage_test.moc"
