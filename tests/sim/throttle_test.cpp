#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::ids;
using test::Stage;

/// Replication throttles, and the other settings that only a running cluster shows.
class ThrottleTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr NodeId two{2};
    const TopicPartition orders{"orders", 0};

    static cluster::ClusterSpec pair() { return {.brokers = 2, .controllers = 1}; }

    /// 100 kB on broker 1.
    void fill(Stage& stage, const Settings& configs = {}) const {
        stage.createTopic("orders", {{1}}, configs);
        for (int batch = 0; batch < 50; ++batch) {
            stage.produce(one, orders, {std::string(1930, 'x')});
        }
    }

    bool isShownThrottled(Stage& stage, NodeId broker) const {
        return std::ranges::any_of(stage.partition(orders).replicas, [&](const cluster::ReplicaView& each) {
            return each.broker == broker && each.report && each.report->throttled;
        });
    }

    Duration timeToArrive(Stage& stage) const {
        const Instant began = stage.world.now();
        stage.await([&] { return stage.partition(orders).isr.size() == 2; });
        return stage.world.now() - began;
    }

    static bool hasThrottle(Stage& stage) {
        const cluster::ClusterView& view = stage.view();
        return !view.topic("orders")->configs.empty() || !view.node(one)->registration->configs.empty() ||
               !view.node(two)->registration->configs.empty();
    }

private Q_SLOTS:
    void eitherSideAloneHoldsAMoveToItsRate() {
        for (const auto& [side, broker] :
             {std::pair<std::string, NodeId>("leader", one), {"follower", two}}) {
            Stage stage(pair());
            fill(stage, {{side + ".replication.throttled.replicas", "0:" + std::to_string(raw(broker))}});
            stage.act(Configure{broker, {{side + ".replication.throttled.rate", "10000"}}}).value();
            stage.act(Reassign{orders, ids({1, 2})}).value();
            stage.world.runFor(2s);
            QVERIFY(isShownThrottled(stage, broker));
            const Duration taken = 2s + timeToArrive(stage);
            QVERIFY2(taken > 9s && taken < 11s, side.c_str());
            QCOMPARE(stage.storedBytes(two, "orders-0"), stage.storedBytes(one, "orders-0"));

            // In sync, it waits for nothing.
            const Instant began = stage.world.now();
            for (int batch = 0; batch < 5; ++batch) {
                QCOMPARE(stage.produce(one, orders, {std::string(20'000, 'x')}).errorCode, ErrorCode::None);
            }
            QVERIFY(stage.world.now() - began < 200ms);
            stage.world.runFor(2s);
            QVERIFY(!isShownThrottled(stage, broker));
        }
    }

    void aRateHoldsOnlyTheReplicasThatAreListed() {
        Stage stage(pair());
        fill(stage, {{"leader.replication.throttled.replicas", "1:1,0:2"}});
        stage.act(Configure{one, {{"leader.replication.throttled.rate", "100"}}}).value();
        stage.act(Reassign{orders, ids({1, 2})}).value();
        QVERIFY(timeToArrive(stage) < 1s);
    }

    void aMovesThrottleCanBeRaisedAndEndsWithIt() {
        Stage stage(pair());
        fill(stage);
        stage.act(Reassign{orders, ids({1, 2}), 1000}).value();
        stage.world.runFor(10s);
        QCOMPARE(stage.partition(orders).isr, ids({1}));
        QCOMPARE(stage.view().topic("orders")->configs,
                 Settings({{"follower.replication.throttled.replicas", "0:2"},
                           {"leader.replication.throttled.replicas", "0:1"}}));
        stage.act(Reassign{orders, ids({1, 2}), 50'000}).value();
        QVERIFY(timeToArrive(stage) < 5s);
        stage.world.runFor(2s);
        QVERIFY(!hasThrottle(stage));
    }

    void aRefusedMoveLeavesNoThrottle() {
        Stage stage(pair());
        stage.createTopic("orders", {{1}});
        QVERIFY(stage.act(Reassign{orders, ids({2}), 0}).error().message.contains("at least 1 byte"));
        QCOMPARE(stage.act(Reassign{{"orders", 7}, ids({2}), 1000}).error().code,
                 ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(stage.act(Reassign{orders, ids({2, 9}), 1000}).error().code,
                 ErrorCode::InvalidReplicaAssignment);
        stage.world.runFor(2s);
        QVERIFY(!hasThrottle(stage));
    }

    void aGroupIsConfiguredBeforeItExists() {
        Stage stage(pair());
        stage.act(Configure{GroupId{"workers"}, {{"share.auto.offset.reset", "earliest"}}}).value();
        stage.await([&] { return stage.view().groupConfigs.contains("workers"); });
        QCOMPARE(stage.view().groupConfigs.at("workers"),
                 Settings({{"share.auto.offset.reset", "earliest"}}));
        QCOMPARE(stage.act(Configure{GroupId{"workers"}, {{"retention.ms", "1"}}}).error().code,
                 ErrorCode::InvalidConfig);
        stage.act(Configure{GroupId{"workers"}, {{"share.auto.offset.reset", std::nullopt}}}).value();
        stage.await([&] { return !stage.view().groupConfigs.contains("workers"); });
    }

    void theBrokerCompressesAtTheTopicsLevel() {
        Stage stage({.brokers = 1, .controllers = 1});
        std::vector<std::string> values;
        for (int64_t index = 0; index < 2000; ++index) {
            values.push_back("order " + std::to_string(index * index % 997) + " was paid");
        }
        for (const auto& [codec, weak, strong] :
             {std::array<std::string, 3>{"gzip", "1", "9"}, {"lz4", "9", "17"}, {"zstd", "-5", "12"}}) {
            for (const std::string& level : {weak, strong}) {
                stage.createTopic(codec + level, {{1}},
                                  {{"compression.type", codec}, {"compression." + codec + ".level", level}});
                stage.produce(one, {codec + level, 0}, values);
                QCOMPARE(stage.consume({codec + level, 0}), values);
            }
            QVERIFY2(stage.storedBytes(one, codec + strong + "-0").size() <
                         stage.storedBytes(one, codec + weak + "-0").size(),
                     codec.c_str());
        }
    }
};

VITRINE_TEST(ThrottleTest)
#include "throttle_test.moc"
