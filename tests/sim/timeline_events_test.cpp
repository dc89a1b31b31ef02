#include "core/observe/explain/explain.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::test;
using namespace vitrine::cluster::actions;

/// What administration and open transactions show in the timeline and in the view.
class TimelineEventsTest : public QObject {
    Q_OBJECT

    template <typename Body>
    static std::vector<Body> told(const Stage& stage) {
        std::vector<Body> bodies;
        for (const Event& event : stage.eventsOf<Body>()) {
            bodies.push_back(std::get<Body>(event.body));
        }
        return bodies;
    }

    static cluster::ClusterSpec small() {
        return {.brokers = 1,
                .controllers = 1,
                .settings = {{"offsets.topic.num.partitions", "1"},
                             {"transaction.state.log.num.partitions", "1"}}};
    }

private Q_SLOTS:
    void changedSettingsAreToldOnceAndWithoutSecrets() {
        Stage stage(small());
        stage.act(CreateTopic{"orders", 1, 1, {{"segment.ms", "60000"}}}).value();
        const Configure change{"orders", {{"retention.ms", "5000"}, {"segment.ms", std::nullopt}}};
        stage.act(change).value();
        stage.act(change).value();
        stage.act(Configure{NodeId{1}, {{"listener.name.plaintext.ssl.key.password", "hunter2"}}}).value();

        using Changed = events::SettingsChanged;
        QVERIFY(told<Changed>(stage) ==
                std::vector(
                    {Changed{"topic", "orders", change.changes},
                     Changed{"broker", "1", {{"listener.name.plaintext.ssl.key.password", "[hidden]"}}}}));
        QCOMPARE(toText(cluster::explain(stage.eventsOf<Changed>().front()).why),
                 "Now set: retention.ms=5000. Back to the default: segment.ms.");
    }

    void addedPartitionsAndNewSchemasAreTold() {
        Stage stage(small());
        stage.act(CreateTopic{"orders", 2}).value();
        stage.act(GrowTopic{"orders", 5}).value();
        QVERIFY(!stage.act(GrowTopic{"orders", 3}));
        QVERIFY(told<events::PartitionsAdded>(stage) ==
                std::vector({events::PartitionsAdded{"orders", 2, 5}}));

        for (const char* schema : {R"("int")", R"("int")", R"("long")"}) {
            stage.act(RegisterSchema{"orders-value", schema}).value();
        }
        stage.act(SetCompatibility{"orders-value", "NONE"}).value();
        using Registered = events::SchemaRegistered;
        QVERIFY(told<Registered>(stage) ==
                std::vector({Registered{"orders-value", 1, 1}, Registered{"orders-value", 2, 2}}));
    }

    void aBlockedPartitionNamesTheOwnerOfItsTransaction() {
        Stage stage(small());
        stage.act(CreateTopic{"orders", 1}).value();
        stage.act(SendRecord{"orders", 0, "k", "v"}).value();
        stage
            .act(AddApp{
                {"till",
                 workload::AppKind::Producer,
                 {{"topic", "orders"}, {"transactional.id", "till-1"}, {"transaction.records", "1000"}}}})
            .value();
        stage.await([&] { return stage.view().topic("orders") != nullptr; });
        const auto owner = [&] { return stage.view().transaction(stage.partition({"orders", 0}).blockedBy); };
        stage.await([&] { return owner() != nullptr; });
        QCOMPARE(owner()->transactionalId, "till-1");
        QCOMPARE(stage.partition({"orders", 0}).lastStableOffset, Offset{1});

        // Its coordinator knows it again after a restart.
        stage.act(ControlApp{workload::AppVerb::Crash, "till"}).value();
        stage.act(ControlNode{cluster::actions::NodeVerb::Stop, NodeId{1}}).value();
        QVERIFY(stage.view().transactions.empty());
        stage.act(Recover{}).value();
        stage.await([&] { return !stage.view().transactions.empty(); });

        stage.act(ControlApp{workload::AppVerb::Stop, "till"}).value();
        stage.await([&] {
            return stage.view().transactions.empty() &&
                   stage.partition({"orders", 0}).blockedBy == noProducer;
        });
        QCOMPARE(stage.partition({"orders", 0}).lastStableOffset,
                 stage.partition({"orders", 0}).highWatermark);
    }

    void theHealthTrendHasTheLatencyOfTheDemoShop() {
        Stage stage;
        stage.act(StartDemo{}).value();
        stage.await(
            [&] {
                stage.tick();
                return !stage.view().trend.empty() && stage.view().trend.back().latencyMs;
            },
            30s);
        QVERIFY(stage.view().trend.back().latencyMs >= 0);
    }
};

VITRINE_TEST(TimelineEventsTest)
#include "timeline_events_test.moc"
