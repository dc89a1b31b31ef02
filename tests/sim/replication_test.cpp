#include "core/kafka/protocol/messages/broker_registration.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::ids;
using test::Stage;

class ReplicationTest : public QObject {
    Q_OBJECT

    using Values = std::vector<std::string>;
    static constexpr NodeId one{1};
    static constexpr NodeId two{2};
    static constexpr NodeId three{3};
    const TopicPartition orders{"orders", 0};

    void awaitLeader(Stage& stage, NodeId leader) const {
        stage.await([&] { return stage.partition(orders).leader == leader; });
        stage.world.runFor(200ms);
    }

    void awaitIsr(Stage& stage, const std::vector<NodeId>& isr) const {
        stage.await([&] { return stage.partition(orders).isr == isr; });
        stage.world.runFor(200ms);
    }

    static bool replicasAgree(Stage& stage) {
        stage.awaitHealthy();
        const Bytes first = stage.storedBytes(one, "orders-0");
        return !first.empty() && first == stage.storedBytes(two, "orders-0") &&
               first == stage.storedBytes(three, "orders-0");
    }

private Q_SLOTS:
    void aKilledLeaderIsReplacedAndComesBack() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        QCOMPARE(stage.produce(one, orders, {"a", "b"}).baseOffset, Offset{0});
        const Timestamp killed = stage.world.wallClock();
        stage.kill(one);
        awaitLeader(stage, two);
        QVERIFY(is<causes::ConnectionRefused>(stage.eventsOf<events::BrokerFenced>().at(0).cause));
        QVERIFY(stage.eventsOf<events::LeaderChanged>().at(0).time - killed < 50);
        QCOMPARE(stage.partition(orders).isr, ids({2, 3}));
        QCOMPARE(stage.produce(two, orders, {"c"}).baseOffset, Offset{2});

        stage.start(one);
        awaitLeader(stage, one);
        QVERIFY(is<causes::PreferredReplica>(stage.eventsOf<events::LeaderChanged>().back().cause));
        QVERIFY(replicasAgree(stage));
        QCOMPARE(stage.consume(orders), (Values{"a", "b", "c"}));
    }

    void aParkedFetchOfManyPartitionsHoldsUpNoNewOne() {
        Stage stage(
            {.settings = {{"replica.fetch.wait.max.ms", "5000"}, {"replica.lag.time.max.ms", "30000"}}});
        stage.createTopic("wide", std::vector<std::vector<int32_t>>(200, {2, 1, 3}));
        stage.createTopic("orders", {{1, 2, 3}});
        stage.world.runFor(1s);
        const Instant began = stage.world.now();
        stage.createTopic("late", {{2, 1, 3}});
        QCOMPARE(stage.produce(two, {"late", 0}, {"a"}).errorCode, ErrorCode::None);
        stage.kill(one);
        awaitLeader(stage, two);
        QCOMPARE(stage.produce(two, orders, {"b"}).errorCode, ErrorCode::None);
        QVERIFY(stage.world.now() - began < 1s);
        QCOMPARE(stage.partition(orders).isr, ids({2, 3}));
    }

    void kafkaTimingWaitsForTheSessionAndSoDoesTheNextLife() {
        Stage stage({.timing = Timing::Kafka});
        stage.createTopic("orders", {{1, 2, 3}});
        const Timestamp killed = stage.world.wallClock();
        stage.kill(one);
        stage.start(one);
        awaitLeader(stage, two);
        const Event fenced = stage.eventsOf<events::BrokerFenced>().at(0);
        QCOMPARE(flatten(fenced.cause).setting, std::string("broker.session.timeout.ms"));
        QVERIFY(fenced.time - killed >= 7000);
        stage.awaitHealthy();
        QVERIFY(stage.eventsOf<events::BrokerRegistered>().back().time >= fenced.time);
    }

    void aFrozenLeaderIsFencedAndFollowsWhenItThaws() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.setFrozen(one, true);
        awaitLeader(stage, two);
        QVERIFY(is<causes::Timeout>(stage.eventsOf<events::BrokerFenced>().at(0).cause));
        QCOMPARE(stage.produce(two, orders, {"a"}).errorCode, ErrorCode::None);
        stage.setFrozen(one, false);
        QVERIFY(replicasAgree(stage));
    }

    void aControlledShutdownHandsOverFirst() {
        Stage stage({.timing = Timing::Kafka});
        stage.createTopic("orders", {{1, 2, 3}});
        const Instant asked = stage.world.now();
        stage.stop(one);
        QVERIFY(stage.world.now() - asked < 500ms);
        QVERIFY(is<causes::ControlledShutdown>(stage.eventsOf<events::LeaderChanged>().at(0).cause));
        QCOMPARE(stage.produce(two, orders, {"a"}).errorCode, ErrorCode::None);
        stage.start(one);
        QVERIFY(replicasAgree(stage));
        QVERIFY(is<causes::Startup>(stage.eventsOf<events::BrokerRegistered>().back().cause));
    }

    void aLaggingFollowerLeavesTheIsrAndReturns() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.world.wires().cut(one, three);
        QCOMPARE(stage.produce(one, orders, {"a"}).errorCode, ErrorCode::RequestTimedOut);
        QCOMPARE(stage.consume(orders), Values{});
        awaitIsr(stage, ids({1, 2}));
        QCOMPARE(flatten(stage.eventsOf<events::IsrChanged>().back().cause).setting,
                 std::string("replica.lag.time.max.ms"));
        QCOMPARE(stage.consume(orders), Values{"a"});
        stage.recover();
        QVERIFY(replicasAgree(stage));
        QVERIFY(is<causes::CaughtUp>(stage.eventsOf<events::IsrChanged>().back().cause));
    }

    void aWriteAfterALongSilenceShrinksNothing() {
        Stage stage({.settings = {{"replica.lag.time.max.ms", "1000"}}});
        stage.createTopic("orders", {{1, 2, 3}});
        for (int i = 0; i < 10; ++i) {
            stage.world.runFor(3s);
            stage.setFrozen(three, true);
            stage.produce(one, orders, {"a"}, 1);
            stage.world.runFor(600ms);
            stage.setFrozen(three, false);
        }
        QCOMPARE(stage.eventsOf<events::IsrChanged>().size(), 0U);
    }

    void belowMinIsrNothingIsCommitted() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.kill(two);
        stage.kill(three);
        awaitIsr(stage, ids({1}));
        const auto refused = stage.produce(one, orders, {"refused"});
        QCOMPARE(refused.errorCode, ErrorCode::NotEnoughReplicas);
        QCOMPARE(refused.baseOffset, noOffset);
        QCOMPARE(stage.produce(one, orders, {"hidden"}, 1).errorCode, ErrorCode::None);
        QCOMPARE(stage.consume(orders), Values{});
        stage.start(two);
        awaitIsr(stage, ids({1, 2}));
        QCOMPARE(stage.consume(orders), Values{"hidden"});
    }

    void anIsolatedLeaderLosesItsAcksOneWrites() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"kept"});
        stage.isolate(one);
        QCOMPARE(stage.produce(one, orders, {"lost", "lost"}, 1).errorCode, ErrorCode::None);
        awaitLeader(stage, two);
        QCOMPARE(stage.partition(orders).replicas[0].report->leader, one);
        QCOMPARE(stage.produce(one, orders, {"lost"}).errorCode, ErrorCode::RequestTimedOut);
        QCOMPARE(stage.produce(two, orders, {"new"}).baseOffset, Offset{1});
        stage.recover();
        QVERIFY(replicasAgree(stage));
        QCOMPARE(std::get<events::LogTruncated>(stage.eventsOf<events::LogTruncated>().at(0).body),
                 (events::LogTruncated{orders, Offset{4}, Offset{1}}));
        QCOMPARE(stage.consume(orders), (Values{"kept", "new"}));
    }

    void onlyAnUncleanElectionChoosesAStaleReplica_data() {
        QTest::addColumn<bool>("unclean");
        QTest::newRow("by default") << false;
        QTest::newRow("allowed") << true;
    }

    void onlyAnUncleanElectionChoosesAStaleReplica() {
        QFETCH(const bool, unclean);
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}},
                          unclean ? Settings{{"unclean.leader.election.enable", "true"}} : Settings());
        stage.produce(one, orders, {"early"});
        stage.kill(three);
        awaitIsr(stage, ids({1, 2}));
        QCOMPARE(stage.produce(one, orders, {"late"}).errorCode, ErrorCode::None);
        stage.kill(one);
        stage.kill(two);
        awaitLeader(stage, noNode);
        stage.start(three);
        stage.world.runFor(30s);
        QCOMPARE(stage.partition(orders).leader, unclean ? three : noNode);
        stage.recover();
        QVERIFY(replicasAgree(stage));
        QCOMPARE(stage.consume(orders), (unclean ? Values{"early"} : Values{"early", "late"}));
    }

    void anEligibleReplicaLeadsWhenTheLastOfTheIsrLosesPower() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"acknowledged"});
        stage.kill(three);
        stage.isolate(two);
        awaitIsr(stage, ids({1}));
        stage.cutPower(one);
        stage.start(one);
        stage.world.runFor(10s);
        QCOMPARE(stage.partition(orders).leader, noNode);
        QVERIFY(stage.act(cluster::actions::Heal{}));
        awaitLeader(stage, two);
        stage.recover();
        QVERIFY(replicasAgree(stage));
        QCOMPARE(stage.consume(orders), Values{"acknowledged"});
    }

    void whenAllCrashedTheLongestLogLeads() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"acknowledged"});
        stage.kill(three);
        awaitIsr(stage, ids({1, 2}));
        stage.kill(two);
        awaitIsr(stage, ids({1}));
        stage.cutPower(one);
        stage.recover();
        QVERIFY(replicasAgree(stage));
        const auto changes = stage.eventsOf<events::LeaderChanged>();
        QCOMPARE(changes.at(1).cause, (Cause(causes::LongestLog{two})));
        QCOMPARE(stage.consume(orders), Values{"acknowledged"});
    }

    void aLogThatRetentionEmptiedIsStillTheLongest() {
        Stage stage({.settings = {{"log.retention.check.interval.ms", "20000"}}});
        stage.createTopic("orders", {{1, 2}}, {{"retention.ms", "1000"}});
        stage.produce(one, orders, {"synced"});
        stage.stop(two);
        stage.recover();
        stage.awaitHealthy();
        stage.produce(one, orders, {"unsynced"});
        stage.kill(two);
        stage.world.disk(two).cutPower();
        stage.await([&] { return stage.partition(orders).logStart == Offset{2}; });
        stage.kill(one);
        stage.world.runFor(1s);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.eventsOf<events::LeaderChanged>().back().cause, (Cause(causes::LongestLog{one})));
        QCOMPARE(stage.produce(one, orders, {"next"}).baseOffset, Offset{2});
    }

    void aBrokerOutlivesALateRegistrationOfItsLastLife() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"a"});
        const Endpoint own = stage.spec().bootstrap().front();
        const BrokerRegistrationRequest late{.brokerId = one,
                                             .clusterId = stage.spec().clusterId,
                                             .incarnationId = {1, 2},
                                             .listeners = {{"PLAINTEXT", own.host, own.port}}};
        const auto answer = stage.call(stage.view().node(stage.awaitController())->controller.value(), late);
        stage.await(
            [&] { return stage.view().node(one)->registration.value().epoch > answer.value().brokerEpoch; });
        QVERIFY(replicasAgree(stage));
        QCOMPARE(stage.consume(orders), Values{"a"});
    }

    void aFollowerThatDivergedStillLearnsTheHighWatermark() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.kill(three);
        awaitIsr(stage, ids({1, 2}));
        QVERIFY(stage.act(cluster::actions::CutLink{two, one, true}));
        stage.produce(one, orders, {"copied"}, 1);
        stage.produce(one, orders, {"not copied"}, 1);
        stage.kill(one);
        awaitLeader(stage, two);
        QVERIFY(stage.act(cluster::actions::Heal{}));
        stage.start(three);
        stage.await([&] { return stage.partition(orders).highWatermark == Offset{1}; });
        stage.start(one);
        stage.await([&] {
            const auto report = stage.partition(orders).replicas.at(0).report;
            return report && report->logEnd == Offset{1} && report->highWatermark == Offset{1};
        });
        QCOMPARE(stage.eventsOf<events::LogTruncated>().size(), 1U);
    }

    void aCleanStopLosesNothingToAPowerCut() {
        Stage stage({.timing = Timing::Kafka});
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"a"});
        for (const NodeId node : stage.nodes()) {
            stage.stop(node, false);
            stage.world.disk(node).cutPower();
        }
        const Instant restarted = stage.world.now();
        stage.recover();
        QVERIFY(replicasAgree(stage));
        QVERIFY(stage.world.now() - restarted < 7s);
        QCOMPARE(stage.consume(orders), Values{"a"});
    }

    void aRetryIsRecognisedAfterFailoverAndRestart() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        const ProducerId id = stage.call(one, InitProducerIdRequest{}).producerId;
        QVERIFY(id != stage.call(two, InitProducerIdRequest{}).producerId);
        stage.produce(one, orders, {"a"}, -1, {id, 0, 0});
        stage.produce(one, orders, {"b"}, -1, {id, 0, 1});
        stage.kill(one);
        awaitLeader(stage, two);
        QCOMPARE(stage.produce(two, orders, {"b"}, -1, {id, 0, 1}).baseOffset, Offset{1});
        QCOMPARE(stage.produce(two, orders, {"d"}, -1, {id, 0, 3}).errorCode,
                 ErrorCode::OutOfOrderSequenceNumber);
        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.produce(stage.partition(orders).leader, orders, {"a"}, -1, {id, 0, 0}).baseOffset,
                 Offset{0});
        QCOMPARE(stage.consume(orders), (Values{"a", "b"}));
        QVERIFY(stage.call(one, InitProducerIdRequest{}).producerId > id);
    }

    void aFollowerBehindRetentionStartsAfresh() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}},
                          {{"internal.segment.bytes", "300"}, {"retention.bytes", "600"}});
        stage.produce(one, orders, {"first"});
        stage.kill(three);
        for (int i = 0; i < 30; ++i) {
            stage.produce(one, orders, {std::string(100, 'x')});
        }
        stage.await([&] { return stage.partition(orders).logStart > Offset{20}; });
        stage.start(three);
        QVERIFY(replicasAgree(stage));
        QVERIFY(is<causes::BehindLogStart>(stage.eventsOf<events::LogTruncated>().at(0).cause));
    }

    void aTopicMadeAnewInheritsNothing() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"old", "old"});
        stage.stop(three);
        QCOMPARE(stage.call(one, DeleteTopicsRequest{.topics = {{"orders"}}}).responses.at(0).errorCode,
                 ErrorCode::None);
        stage.createTopic("orders", {{1, 2, 3}});
        QCOMPARE(stage.produce(one, orders, {"new"}).baseOffset, Offset{0});
        stage.start(three);
        QVERIFY(replicasAgree(stage));
        QCOMPARE(stage.consume(orders), Values{"new"});
    }

    void aTopicMadeAnewDoesNotAdoptALogThatLostItsId() {
        Stage stage;
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"old"});
        stage.kill(three);
        stage.world.disk(three).overwrite("orders-0/partition.metadata", 0, "garbled");
        QCOMPARE(stage.call(one, DeleteTopicsRequest{.topics = {{"orders"}}}).responses.at(0).errorCode,
                 ErrorCode::None);
        stage.createTopic("orders", {{1, 2, 3}});
        stage.produce(one, orders, {"new"});
        stage.start(three);
        QVERIFY(replicasAgree(stage));
    }
};

VITRINE_TEST(ReplicationTest)
#include "replication_test.moc"
