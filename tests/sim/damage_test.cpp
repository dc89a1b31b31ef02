#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "tests/sim/stage.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::test;
using namespace vitrine::protocol;

/// What a cluster does about damaged files. `EveryFileTest` tries each file in turn.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr NodeId victim{1};
    const TopicPartition orders{"orders", 0};

    /// Sixty batches of 1,070 bytes, in three segments.
    std::vector<std::string> fill(Stage& stage, const std::vector<int32_t>& replicas) const {
        stage.createTopic("orders", {replicas}, {{"segment.ms", "1000"}});
        std::vector<std::string> values;
        for (int index = 0; index < 60; ++index) {
            stage.world.runFor(index % 20 == 0 ? 2s : 0s);
            stage.produce(victim, orders, {values.emplace_back(1000, static_cast<char>('0' + index))});
        }
        stage.awaitHealthy();
        return values;
    }

    std::vector<std::string> fillAndStop(Stage& stage, const std::vector<int32_t>& replicas) const {
        auto values = fill(stage, replicas);
        // The last to stop is the first choice for a leader.
        for (const NodeId broker : ids({3, 2, 1})) {
            stage.stop(broker);
        }
        return values;
    }

    static void stopAll(Stage& stage) {
        for (const NodeId node : stage.nodes()) {
            stage.stop(node, false);
        }
    }

    static void copyDirectory(sim::Disk& from, sim::Disk& to, const std::string& directory) {
        to.remove(directory);
        for (const std::string& name : from.list(directory)) {
            to.open(directory + '/' + name)->append(from.open(directory + '/' + name)->readAll());
        }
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
        stage.start(victim);
        stage.world.runFor(1s);
        stage.recover();
        stage.awaitHealthy();
        stage.await([&] { return stage.partition(orders).leader == victim; });

        for (int64_t offset = 0; offset < 60; ++offset) {
            const auto fetched = fetch(stage, offset);
            QVERIFY(sound.contains(fetched.records.bytes.view()));
        }
        QCOMPARE(stage.eventsOf<events::LogDamaged>().size(), isFoundByAReader ? 1U : 0U);
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
        QVERIFY(stage.storedBytes(victim, "orders-0") == sound);
    }

    void aRunningLeaderHandsOverOnlyTheDamagedPartition() {
        Stage stage({.timing = Timing::Kafka});
        stage.createTopic("other", {{1, 2, 3}});
        const auto values = fill(stage, {1, 2, 3});
        const Bytes sound = stage.storedBytes(victim, "orders-0");
        stage.world.disk(victim).overwrite(segment(20), 1070 + 7, "\x17");
        QCOMPARE(splitBatches(fetch(stage, 20).records.bytes.view()).size(), 1U);
        QCOMPARE(fetch(stage, 21).errorCode, ErrorCode::KafkaStorageError);
        stage.awaitHealthy();
        QVERIFY(stage.partition(orders).leader != victim);
        QCOMPARE(stage.partition({"other", 0}).leaderEpoch, LeaderEpoch{0});
        QCOMPARE(stage.consume(orders), values);
        QVERIFY(stage.storedBytes(victim, "orders-0") == sound);
        QCOMPARE(stage.storedBytes(victim, "orders-0.1-stray").size(), 40U * 1070);
    }

    void aDamagedLeaderThatIsAloneHandsOverToOneThatCrashed() {
        Stage stage;
        const auto values = fill(stage, {1, 2, 3});
        stage.stop(NodeId{3});
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        stage.world.disk(victim).overwrite(segment(20), 100, "?");
        QCOMPARE(fetch(stage, 20).errorCode, ErrorCode::KafkaStorageError);
        QCOMPARE(stage.partition(orders).leader, victim);
        stage.start(NodeId{2});
        stage.await([&] { return stage.partition(orders).leader == NodeId{2}; });
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
    }

    void theLastInSyncDoesNotCutTheOthersBack() {
        Stage stage({.settings = {{"min.insync.replicas", "1"}}});
        const auto values = fillAndStop(stage, {1, 2, 3});
        stage.world.disk(victim).open(segment(40))->truncate(5 * 1070);
        stage.start(victim);
        stage.world.runFor(5s);
        QCOMPARE(stage.partition(orders).leader, noNode);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
    }

    void theOnlyReplicaServesAllButTheDamage() {
        Stage stage;
        const auto values = fillAndStop(stage, {1});
        const Bytes first = stage.world.disk(victim).open(segment(0))->readAll();
        const Bytes second = stage.world.disk(victim).open(segment(20))->readAll();
        stage.world.disk(victim).overwrite(segment(0), 3000, "?");
        stage.world.disk(victim).open(segment(20))->truncate(5000);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(splitBatches(fetch(stage, 0).records.bytes.view()).size(), 2U);
        QCOMPARE(fetch(stage, 2).errorCode, ErrorCode::CorruptMessage);
        QCOMPARE(splitBatches(fetch(stage, 3).records.bytes.view()).size(), 17U);
        QCOMPARE(fetch(stage, 24).errorCode, ErrorCode::CorruptMessage);
        QCOMPARE(splitBatches(fetch(stage, 40).records.bytes.view()).size(), 20U);
        QCOMPARE(stage.partition(orders).highWatermark, Offset{60});
        QCOMPARE(stage.world.disk(victim).open(segment(20))->size(), 5000);
        QCOMPARE(std::get<events::LogDamaged>(stage.eventsOf<events::LogDamaged>().at(0).body).file,
                 segment(20));

        stage.stop(victim);
        stage.world.disk(victim).replace(segment(0), first);
        stage.world.disk(victim).replace(segment(20), second);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
    }

    void theOnlyReplicaNeverUsesALostOffsetAgain() {
        Stage stage;
        fillAndStop(stage, {1});
        stage.world.disk(victim).remove(segment(40));
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.produce(victim, orders, {"next"}).baseOffset, Offset{60});
        QCOMPARE(fetch(stage, 40).errorCode, ErrorCode::CorruptMessage);
    }

    void theOnlyReplicaKeepsTheOffsetsAfterItsDamage() {
        Stage stage;
        fillAndStop(stage, {1});
        stage.recover();
        stage.awaitHealthy();
        // An old timestamp keeps it in the same segment.
        BatchBuilder batch;
        batch.add(1, std::nullopt, "60");
        stage.call(victim,
                   ProduceRequest{.acks = 1,
                                  .topicData = {{.name = "orders",
                                                 .partitionData = {{0, {SharedBytes(batch.finish())}}}}}},
                   12);
        stage.kill(victim);
        stage.world.disk(victim).overwrite(segment(40), (19 * 1070) + 100, "?");
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.produce(victim, orders, {"next"}).baseOffset, Offset{61});
    }

    void aDamagedLeaderDoesNotHandOverToAWipedFollower() {
        Stage stage({.brokers = 2, .settings = {{"min.insync.replicas", "2"}}});
        fill(stage, {1, 2});
        stage.wipe(NodeId{2});
        stage.world.disk(victim).overwrite(segment(20), 100, "?");
        stage.start(NodeId{2});
        stage.world.runFor(30s);
        QCOMPARE(stage.partition(orders).leaderEpoch, LeaderEpoch{0});
        QCOMPARE(splitBatches(fetch(stage, 40).records.bytes.view()).size(), 20U);
    }

    void twoWipedControllersDoNotOutvoteTheSoundOne() {
        Stage stage;
        fill(stage, {1});
        stopAll(stage);
        const Bytes sound = stage.storedBytes(NodeId{103}, "__cluster_metadata-0");
        const size_t elections = stage.eventsOf<events::ControllerElected>().size();
        stage.world.onEvent = [](const Event&) {};
        for (const NodeId node : ids({101, 102, 103})) {
            if (node != NodeId{103}) {
                stage.world.disk(node).wipe();
            }
            stage.start(node);
            stage.world.runFor(5s);
        }
        QCOMPARE(stage.eventsOf<events::ControllerElected>().size(), elections);
        QVERIFY(stage.storedBytes(NodeId{103}, "__cluster_metadata-0") == sound);
        QVERIFY(flatten(stage.eventsOf<events::NodeCrashed>().at(0).cause)
                    .detail.contains("on controllers 101, 102"));

        for (const NodeId node : ids({101, 102})) {
            stage.kill(node);
            copyDirectory(stage.world.disk(victim), stage.world.disk(node), "__cluster_metadata-0");
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders).size(), 60U);
    }

    void aLogIsDeletedOnlyIfItsTopicIsKnownToBe_data() {
        QTest::addColumn<bool>("isKnown");
        QTest::newRow("replayed") << true;
        QTest::newRow("behind a snapshot") << false;
    }

    void aLogIsDeletedOnlyIfItsTopicIsKnownToBe() {
        QFETCH(bool, isKnown);
        Stage stage({.settings = isKnown ? Settings()
                                         : Settings{{"metadata.log.max.record.bytes.between.snapshots", "1"},
                                                    {"metadata.max.retention.bytes", "1"}}});
        fill(stage, {1});
        stage.stop(victim);
        stage.act(cluster::actions::DeleteTopic{"orders"}).value();
        stage.world.runFor(1s);
        stage.recover();
        stage.awaitHealthy();
        QVERIFY(!stage.world.disk(victim).exists("orders-0"));
        QCOMPARE(stage.storedBytes(victim, "orders-0.1-stray").size(), isKnown ? 0U : 60U * 1070);
        QCOMPARE(stage.eventsOf<events::LogSetAside>().size(), isKnown ? 0U : 1U);
    }

    void brokersRefuseAControllerThatHasForgotten_data() {
        QTest::addColumn<int>("controllers");
        QTest::addColumn<int>("restarts");
        QTest::newRow("one, in its first epoch") << 1 << 0;
        QTest::newRow("one, in a later epoch") << 1 << 2;
        QTest::newRow("all three") << 3 << 2;
    }

    void brokersRefuseAControllerThatHasForgotten() {
        QFETCH(int, controllers);
        QFETCH(int, restarts);
        Stage stage({.brokers = 1, .controllers = controllers});
        const auto values = fill(stage, {1});
        for (stopAll(stage); restarts-- > 0; stopAll(stage)) {
            stage.recover();
            stage.awaitHealthy();
        }
        for (int index = 0; index < controllers; ++index) {
            stage.world.disk(stage.spec().controllerId(index)).wipe();
        }
        stage.world.onEvent = [](const Event&) {};
        for (const size_t attempt : {1, 2, 3, 4}) {
            stage.recover();
            stage.world.runFor(3s);
            const auto crashes = stage.eventsOf<events::NodeCrashed>();
            QCOMPARE(crashes.size(), attempt);
            QVERIFY(flatten(crashes.back().cause).detail.starts_with("The controllers have lost metadata"));
            std::ranges::for_each(stage.nodes(), [&](NodeId node) { stage.kill(node); });
        }

        for (int index = 0; index < controllers; ++index) {
            copyDirectory(stage.world.disk(victim), stage.world.disk(stage.spec().controllerId(index)),
                          "__cluster_metadata-0");
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
    }

    void aLogThatWasSetAsideCanBePutBack() {
        Stage earlier({.brokers = 1, .controllers = 1, .combined = true});
        earlier.createTopic("orders", {{1}});
        for (const char* value : {"a", "b", "c"}) {
            earlier.recover();
            earlier.awaitHealthy();
            earlier.produce(victim, orders, {value});
            earlier.stop(victim);
        }
        Stage stage(earlier.spec(), 2, Stage::Stopped);
        sim::Disk& disk = stage.world.disk(victim);
        copyDirectory(earlier.world.disk(victim), disk, "orders-0");
        stage.world.onEvent = [](const Event&) {};
        stage.recover();
        stage.world.runFor(1s);
        QVERIFY(flatten(stage.eventsOf<events::NodeCrashed>().at(0).cause)
                    .detail.starts_with("__cluster_metadata-0 is missing"));

        disk.open("__cluster_metadata-0/any");
        disk.remove("__cluster_metadata-0/any");
        stage.recover();
        stage.awaitHealthy();
        const auto stray = std::get<events::LogSetAside>(stage.eventsOf<events::LogSetAside>().at(0).body);
        stage.createTopic("orders", {{1}});
        stage.stop(victim);
        disk.rename(stray.keptIn, "orders-0");
        disk.remove("orders-0/log-manifest");
        disk.remove("orders-0/partition.metadata");
        for (const char* value : {"d", "e"}) {
            stage.recover();
            stage.awaitHealthy();
            stage.produce(victim, orders, {value});
            stage.kill(victim);
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), (std::vector<std::string>{"a", "b", "c", "d", "e"}));
    }

    void flushMessagesSyncsBeforeItAcknowledges_data() {
        QTest::addColumn<int>("brokers");
        QTest::addColumn<int>("acks");
        QTest::newRow("one broker, acks=1") << 1 << 1;
        QTest::newRow("one broker, acks=all") << 1 << -1;
        QTest::newRow("each of three brokers") << 3 << -1;
    }

    void flushMessagesSyncsBeforeItAcknowledges() {
        QFETCH(int, brokers);
        QFETCH(int, acks);
        for (uint64_t seed = 1; seed <= 10; ++seed) {
            Stage stage({.brokers = brokers}, seed);
            stage.createTopic("orders", {brokers == 1 ? std::vector{1} : std::vector{1, 2, 3}},
                              {{"flush.messages", "1"}});
            stage.world.weather.slowSync = 0.3;
            for (uint64_t count = 0; count < seed; ++count) {
                QCOMPARE(stage.produce(victim, orders, {"v"}, static_cast<int16_t>(acks)).errorCode,
                         ErrorCode::None);
            }
            for (int broker = 1; broker <= brokers; ++broker) {
                stage.cutPower(NodeId{broker});
                QCOMPARE(splitBatches(stage.storedBytes(NodeId{broker}, "orders-0")).size(), seed);
            }
            stage.recover();
            stage.awaitHealthy();
            QCOMPARE(stage.consume(orders).size(), seed);
        }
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
        QVERIFY(stage.world.disk(victim).exists("__cluster_metadata-0.1-stray"));
    }

    void aDamagedControllerDoesNotVoteUntilItHasCaughtUp_data() {
        QTest::addColumn<std::function<void(sim::Disk&)>>("damage");
        const auto row = [](const char* name, const std::function<void(sim::Disk&)>& damage) {
            QTest::newRow(name) << damage;
        };
        const std::string file = fmt::format("__cluster_metadata-0/{:020}.log", 0);
        row("a record", [](auto& disk) { damageMetadata(disk, ".log"); });
        row("a header", [=](auto& disk) { disk.overwrite(file, 0, Bytes(61, '\0')); });
        row("a shorter tail", [=](auto& disk) { disk.open(file)->truncate(500); });
        row("a missing segment", [=](auto& disk) { disk.remove(file); });
        row("a missing directory", [](auto& disk) { disk.wipe(); });
    }

    /// The damaged one and the leader had committed a topic, which the third lacks.
    void aDamagedControllerDoesNotVoteUntilItHasCaughtUp() {
        QFETCH(std::function<void(sim::Disk&)>, damage);
        Stage stage;
        const NodeId leader = stage.awaitController();
        const auto others = metadata::without(ids({101, 102, 103}), {leader});
        const NodeId damaged = others[0];
        stage.kill(others[1]);
        stage.createTopic("orders", {{1}});
        stage.kill(leader);
        stage.kill(damaged);
        damage(stage.world.disk(damaged));
        const size_t elections = stage.eventsOf<events::ControllerElected>().size();
        stage.start(others[1]);
        for (int life = 0; life < 2; ++life) {
            stage.kill(damaged);
            stage.start(damaged);
            stage.world.runFor(10s);
        }
        QCOMPARE(stage.eventsOf<events::ControllerElected>().size(), elections);

        stage.start(leader);
        stage.world.runFor(5s);
        QVERIFY(stage.storedBytes(damaged, "__cluster_metadata-0") ==
                stage.storedBytes(leader, "__cluster_metadata-0"));
        stage.kill(leader);
        stage.createTopic("more", {{1}});
        QVERIFY(stage.view().partition(orders) != nullptr);
    }

    void theOnlyControllerDoesNotStartDamaged_data() {
        aDamagedControllerDoesNotVoteUntilItHasCaughtUp_data();
    }

    void theOnlyControllerDoesNotStartDamaged() {
        QFETCH(std::function<void(sim::Disk&)>, damage);
        Stage stage({.brokers = 1, .controllers = 1});
        const NodeId controller = stage.awaitController();
        const auto values = fill(stage, {1});
        stage.kill(controller);
        stage.kill(victim);
        damage(stage.world.disk(controller));
        stage.world.onEvent = [](const Event&) {};
        for (const size_t attempt : {1, 2}) {
            stage.recover();
            stage.world.runFor(1s);
            const auto crashes = stage.eventsOf<events::NodeCrashed>();
            QCOMPARE(crashes.size(), attempt);
            QVERIFY(flatten(crashes.back().cause).detail.contains("__cluster_metadata-0"));
        }

        stage.kill(controller);
        stage.kill(victim);
        copyDirectory(stage.world.disk(victim), stage.world.disk(controller), "__cluster_metadata-0");
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.consume(orders), values);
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
