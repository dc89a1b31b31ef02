#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::ids;
using test::Stage;

/// Each fault as an Action, in the simulator. tests/process/live_fault_test.cpp has them live.
class FaultTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr NodeId two{2};
    static inline const TopicPartition t0{"t", 0};

    static Duration timeOfWrite(Stage& stage) {
        const Instant start = stage.world.now();
        return stage.produce(one, t0, {"v"}).errorCode == ErrorCode::None ? stage.world.now() - start : 1h;
    }

    struct Counter : cluster::Cluster::Watcher {
        void onView(std::shared_ptr<const cluster::ClusterView> /*view*/) override { ++views; }
        void onEvents(std::vector<Event> more) override { events += more.size(); }
        void onEnded(const Error& /*why*/) override {}
        size_t views = 0;
        size_t events = 0;
    };

private Q_SLOTS:
    void delaysAddUpAndHeal() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        for (const auto& [fault, least] :
             std::vector<std::pair<Fault, Duration>>{{DelayLink{one, two, 100}, 200ms},
                                                     {DelayLink{one, std::nullopt, 100}, 100ms},
                                                     {SlowReplica{two, 100}, 100ms}}) {
            stage.act(fault).value();
            const Duration took = timeOfWrite(stage);
            QVERIFY(took >= least && took < least + 20ms);
            stage.act(Heal{}).value();
            QVERIFY(timeOfWrite(stage) < 20ms);
        }
    }

    void aOneWayCutShrinksTheIsrAndIsBlamed() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        stage.act(CutLink{two, one, true}).value();
        QCOMPARE(stage.view().faults.cuts.size(), 1U);
        QCOMPARE(stage.produce(one, t0, {"v"}).errorCode, ErrorCode::RequestTimedOut);
        stage.await([&] { return stage.partition(t0).isr == ids({1, 3}); });
        const Event& shrink = stage.timeline().events().back();
        QVERIFY(std::holds_alternative<events::LinkCut>(stage.timeline().find(shrink.causedBy)->body));
        stage.act(Heal{}).value();
        stage.awaitHealthy();
    }

    void anIsolatedNodeNeverRefusesAndStaysSoAfterARestart() {
        Stage stage;
        stage.isolate(two);
        stage.kill(two);
        stage.start(two);
        stage.world.runFor(10s);
        QVERIFY(is<causes::Timeout>(stage.eventsOf<events::BrokerFenced>().at(0).cause));
        QVERIFY(!stage.view().node(two)->serving);
        QVERIFY(stage.act(Recover{}));
        QVERIFY(stage.view().node(two)->serving);
    }

    void aFullDiskEndsItsNodeUntilItHeals() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        stage.act(FillDisk{two}).value();
        QCOMPARE(stage.produce(one, t0, {"v"}).errorCode, ErrorCode::None);
        QCOMPARE(stage.view().node(two)->process.stopReason, cluster::StopReason::Crashed);
        QVERIFY(!stage.act(ControlNode{NodeVerb::Start, two}));
        stage.act(Recover{}).value();
        stage.awaitHealthy();
        QCOMPARE(stage.storedBytes(two, "t-0"), stage.storedBytes(one, "t-0"));
    }

    void aWipeSparesACombinedNodesMetadata() {
        Stage stage({.combined = true});
        stage.createTopic("t", {{1, 2, 3}});
        stage.produce(one, t0, {"v"});
        stage.act(ControlNode{NodeVerb::Wipe, one}).value();
        QCOMPARE(stage.world.disk(one).list(""), std::vector<std::string>{"__cluster_metadata-0"});
        stage.act(Recover{}).value();
        stage.awaitHealthy();
        QCOMPARE(stage.storedBytes(one, "t-0"), stage.storedBytes(two, "t-0"));
    }

    void refusesWhatCannotBe() {
        Stage stage;
        const auto refusal = [&](Fault fault) { return stage.act(std::move(fault)).error().message; };
        QCOMPARE(refusal(Isolate{NodeId{7}}), "There is no node 7. The nodes are 1, 2, 3, 101, 102, 103.");
        QVERIFY(refusal(CutLink{one, one}).contains("both ends"));
        QVERIFY(refusal(SlowReplica{NodeId{101}, 5}).contains("is a controller"));
        QVERIFY(refusal(DelayLink{one, two, -1}).contains("from 0 to"));
        QCOMPARE(stage.view().faults, cluster::Faults());
    }

    void watchingChangesNothing() {
        Counter counter;
        const auto trace = [&](bool watched) {
            Stage stage;
            if (watched) {
                stage.watch(counter);
            }
            stage.act(StartDemo{}).value();
            stage.kill(one);
            stage.world.runFor(5s);
            return stage.world.traceHash();
        };
        QCOMPARE(trace(true), trace(false));
        QVERIFY(counter.views > 20 && counter.events > 20);
    }
};

VITRINE_TEST(FaultTest)
#include "fault_test.moc"
