#include "core/kafka/client/admin.h"
#include "core/kafka/client/transactional_producer.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/sim/client_rig.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::ClientRig;
using test::Stage;

class AgingTest : public QObject {
    Q_OBJECT

    static constexpr int64_t day = 86'400'000;
    static inline const TopicPartition orders{"orders", 0};
    using Lines = std::vector<std::string>;

    static Lines age(Stage& stage, int64_t ms, bool dryRun = false) {
        const cluster::Outcome outcome = stage.act(Age{ms, dryRun}).value();
        Lines lines;
        for (const Expiry& expiry : outcome.expiries) {
            lines.push_back(fmt::format("{} {} {}", expiry.name, expiry.count, expiry.setting));
        }
        return lines;
    }

    static void write(Stage& stage, const Lines& values, int16_t acks = -1) {
        QCOMPARE(stage.produce(stage.partition(orders).leader, orders, values, acks).errorCode,
                 ErrorCode::None);
    }

    static void commit(ClientRig& rig, client::Admin& admin, const std::string& group) {
        const auto coordinator =
            rig.resultOf<client::Coordinator>([&](auto done) { admin.findCoordinator(group, done); }).value();
        const protocol::OffsetCommitRequest request{.groupId = group,
                                                    .topics = {{"orders", {{0, Offset{0}}}}}};
        rig.await([&] {
            return rig.call(coordinator.id, request, 9).topics.at(0).partitions.at(0).errorCode ==
                   ErrorCode::None;
        });
    }

    static bool hasOffsets(ClientRig& rig, client::Admin& admin, const std::string& group) {
        return !rig.resultOf<client::Offsets>([&](auto done) { admin.fetchOffsets(group, done); })
                    .value()
                    .empty();
    }

    static void restartAll(Stage& stage) {
        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        stage.act(Recover{}).value();
        stage.awaitHealthy();
    }

private Q_SLOTS:
    void aDryRunSaysTheSameAndChangesNothing() {
        Stage stage({.timing = Timing::Kafka});
        stage.createTopic("orders", {{1, 2, 3}});
        write(stage, {"a", "b"});
        const Lines expected{"orders-0 2 retention.ms"};
        QCOMPARE(age(stage, 6 * day, true), Lines());
        QCOMPARE(age(stage, 8 * day, true), expected);
        QVERIFY(stage.eventsOf<events::ClusterAged>().empty() &&
                stage.eventsOf<events::SegmentRolled>().empty());

        const LeaderEpoch epoch = stage.partition(orders).leaderEpoch;
        QCOMPARE(age(stage, 8 * day), expected);
        QCOMPARE(stage.partition(orders).logStart, Offset{2});
        QCOMPARE(stage.partition(orders).leaderEpoch, epoch);
        QCOMPARE(stage.eventsOf<events::ClusterAged>().size(), 1U);
        write(stage, {"c"});
        QCOMPARE(age(stage, 1), Lines());
        QCOMPARE(stage.consume(orders), Lines{"c"});
    }

    void absentAndLaterReplicasLearnItFromASnapshot() {
        Stage stage({.brokers = 3,
                     .controllers = 1,
                     .settings = {{"metadata.log.max.record.bytes.between.snapshots", "1"},
                                  {"min.insync.replicas", "1"}}});
        stage.createTopic("orders", {{1, 2}});
        write(stage, {"old"});
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        QCOMPARE(age(stage, 4 * day), Lines());
        write(stage, {"new"});
        restartAll(stage);

        for (const int32_t broker : {2, 3}) {
            stage.act(Reassign{orders, test::ids({broker})}).value();
            stage.await([&] { return stage.partition(orders).leader == NodeId{broker}; });
            age(stage, 2 * day);
            QCOMPARE(stage.consume(orders), broker == 2 ? (Lines{"old", "new"}) : Lines{"new"});
        }
    }

    void whatAnUncleanLeaderWritesIsNew() {
        Stage stage({.brokers = 2, .controllers = 1});
        stage.createTopic("orders", {{1, 2}}, {{"unclean.leader.election.enable", "true"}});
        write(stage, {"a"});
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        write(stage, {"b", "c"});
        age(stage, 6 * day);
        stage.kill(NodeId{1});
        stage.act(ControlNode{NodeVerb::Start, NodeId{2}}).value();
        stage.await([&] { return stage.partition(orders).leader == NodeId{2}; });
        write(stage, {"B"});
        QCOMPARE(age(stage, 2 * day), Lines{"orders-0 1 retention.ms"});
        QCOMPARE(stage.consume(orders), Lines{"B"});
    }

    void aTopicThatIsCreatedAgainIsNew() {
        Stage stage({.brokers = 1, .controllers = 1});
        stage.createTopic("orders", {{1}});
        write(stage, {"a", "b"});
        age(stage, 6 * day);
        stage.act(DeleteTopic{"orders"}).value();
        stage.createTopic("orders", {{1}});
        write(stage, {"c"});
        age(stage, 2 * day);
        QCOMPARE(stage.consume(orders), Lines{"c"});
    }

    void compactionIsDoneWhenTheActionIs() {
        Stage stage({.brokers = 1, .controllers = 1, .timing = Timing::Kafka});
        stage.createTopic("orders", {{1}}, {{"cleanup.policy", "compact"}});
        for (const auto& [key, value] : {std::pair<const char*, std::optional<std::string>>("a", "1"),
                                         {"a", std::nullopt},
                                         {"b", "2"},
                                         {"b", "3"}}) {
            stage.act(SendRecord{.topic = "orders", .key = key, .value = value}).value();
        }
        QCOMPARE(age(stage, 2 * day).front(), "orders-0 4 min.cleanable.dirty.ratio");
        QCOMPARE(stage.eventsOf<events::LogCompacted>().size(), 2U);
        QCOMPARE(stage.consume(orders), Lines{"3"});
    }

    void offsetsExpireFromTheirCommitOverARestart() {
        ClientRig rig(1);
        client::Admin admin(rig.env(), rig.clientConfig());
        rig.addTopic("orders", 1);
        commit(rig, admin, "early");
        QCOMPARE(age(rig, 4 * day), Lines());
        commit(rig, admin, "late");
        restartAll(rig);
        QCOMPARE(age(rig, 4 * day), Lines{"early 1 offsets.retention.minutes"});
        QVERIFY(!hasOffsets(rig, admin, "early") && hasOffsets(rig, admin, "late"));
        commit(rig, admin, "early");
        QCOMPARE(age(rig, 4 * day), Lines{"late 1 offsets.retention.minutes"});
    }

    void anOpenTransactionGoesOnAndAnIdleIdExpires() {
        ClientRig rig(1, 1);
        rig.addTopic("orders", 1);
        client::TransactionalProducer idle(rig.env(), {.client = rig.clientConfig()}, {"idle"});
        client::TransactionalProducer busy(rig.env(), {.client = rig.clientConfig()}, {"busy"});
        for (client::TransactionalProducer* producer : {&idle, &busy}) {
            rig.resultOf<void>([&](auto done) { producer->init(done); }).value();
            producer->begin().value();
            rig.resultOf<client::Delivery>([&](auto done) {
                   producer->send({.topic = "orders", .value = producer == &idle ? "done" : "open"}, done)
                       .value();
               })
                .value();
            if (producer == &idle) {
                rig.resultOf<void>([&](auto done) { idle.commit(done); }).value();
                rig.world.runFor(100ms);
            }
        }
        QCOMPARE(age(rig, 8 * day), (Lines{"orders-0 2 retention.ms", "orders-0 1 producer.id.expiration.ms",
                                           "idle 1 transactional.id.expiration.ms"}));
        QVERIFY(rig.resultOf<void>([&](auto done) { busy.commit(done); }));
        rig.world.runFor(5s);
        QCOMPARE(rig.consume(orders).front(), "open");
        QCOMPARE(age(rig, day, true), Lines{"orders-0 1 producer.id.expiration.ms"});
    }

    void applicationsGoOnUnderIt() {
        const auto played = sim::rehearse(scenario::Scenario::parse(R"(
cluster: {topics: [{name: orders, partitions: 2}, {name: bills, partitions: 1}]}
apps:
  - producer: {name: shop, topic: orders}
  - processor: {name: billing, topic: orders, output.topic: bills, transactional.id: billing}
steps:
  - wait: 3s
  - age: 6d
  - expect: log start of orders-0 == 0
  - wait: 1s
  - age: {by: 2d}
  - expect: log start of orders-0 > 0
  - let: {before: high watermark of bills-0}
  - wait: high watermark of bills-0 > before + 5
  - expect: lost == 0 and duplicated == 0
)"),
                                          1);
        QVERIFY(played.report.passed());
    }

    void itIsRefusedWholeWhenItCannotBeDone() {
        Stage stage({.brokers = 2, .controllers = 3});
        stage.createTopic("orders", {{1}, {2}});
        write(stage, {"a"});
        const auto refusal = [&](int64_t ms) { return stage.act(Age{ms}).error().message; };
        for (const int64_t ms : {int64_t{0}, int64_t{-1}, 36'501 * day, INT64_MAX}) {
            QVERIFY(refusal(ms).contains("from 1 ms to 100 years"));
        }
        stage.kill(NodeId{2});
        QVERIFY(refusal(8 * day).starts_with("Nothing was made older. Partition orders-1 has no leader."));
        stage.act(Recover{}).value();
        const NodeId active = stage.awaitController();
        for (const NodeId node : metadata::without(test::ids({101, 102, 103}), {active})) {
            stage.kill(node);
        }
        QVERIFY(refusal(8 * day).starts_with("Nothing was made older. There is no active controller."));
        stage.act(Recover{}).value();
        stage.world.runFor(5s);
        QVERIFY(stage.eventsOf<events::SegmentRolled>().empty());
        QCOMPARE(stage.consume(orders), Lines{"a"});
    }

    void aControllerThatDiesMeanwhileNeverMakesItCountTwice() {
        Stage stage({.brokers = 1, .controllers = 3});
        stage.createTopic("orders", {{1}}, {{"retention.ms", std::to_string(12 * day)}});
        write(stage, {"a"});
        // Each round kills it a little later: before it takes the marks, before their commit, or after.
        for (int round = 0; round < 11; ++round) {
            const NodeId active = stage.awaitController();
            std::optional<bool> done;
            stage.perform(Age{day},
                          [&](const Result<cluster::Outcome>& outcome) { done = outcome.has_value(); });
            stage.world.runFor(round * round * 100us);
            stage.kill(active);
            stage.await([&] { return done.has_value(); });
            QVERIFY(done.value());
            stage.act(Recover{}).value();
        }
        QCOMPARE(stage.consume(orders), Lines{"a"});
        QCOMPARE(age(stage, day), Lines{"orders-0 1 retention.ms"});
    }
};

VITRINE_TEST(AgingTest)
#include "aging_test.moc"
