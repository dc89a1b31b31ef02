#include "tests/ui/driver.h"
#include "ui/cluster/node_card.h"
#include "ui/cluster/replication.h"

#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::ui;
using namespace vitrine::cluster::actions;
using vitrine::test::SimDriver;

class ClusterPageTest : public QObject {
    Q_OBJECT

    static BrokerCard& card(const SimDriver& driver, NodeId broker) {
        return *qobject_cast<BrokerCard*>(driver.find("broker-" + QString::number(raw(broker))));
    }

    static ReplicaState firstChip(const SimDriver& driver, NodeId broker) {
        return card(driver, broker).face().rows.at(0).chips.at(0).state;
    }

private Q_SLOTS:
    void anIsolatedLeaderShowsBesideItsSuccessor() {
        SimDriver driver;
        const NodeId zombie = driver.view().partition({"orders", 0})->leader;
        driver.click(card(driver, zombie).objectName());
        QEvent pointing(QEvent::Enter);
        QApplication::sendEvent(driver.find("inspector/isolate"), &pointing);
        VITRINE_SHOWS("inspector/note", "It still takes acks=1 writes for 1 partition,");

        driver.click("inspector/isolate");
        driver.play(5s);
        QCOMPARE(driver.text("faultyLinks").count("is cut"), 5);
        QVERIFY(driver.text("warning").contains(QRegularExpression(R"(fenced in \d s)")));
        driver.play(6s);
        QCOMPARE(firstChip(driver, zombie), ReplicaState::StaleLeader);
        QCOMPARE(firstChip(driver, driver.view().partition({"orders", 0})->leader), ReplicaState::Leader);

        driver.click("recover");
        driver.play(10s);
        QVERIFY(driver.text("health").endsWith("Healthy") && !driver.find("faultyLinks"));
    }

    void replicationFlowsOnlyToFollowersThatCopy() {
        SimDriver driver;
        Replication replication;
        const auto links = [&] {
            return replication.linksIn(driver.window().session().viewer.sharedView(),
                                       [](const cluster::TopicView& topic, int32_t index) {
                                           return topic.name == "orders" && index == 0;
                                       });
        };
        const auto partition = [&] { return *driver.view().partition({"orders", 0}); };
        const std::vector<Replication::Link> healthy = links();
        QCOMPARE(std::ssize(healthy), 2);
        for (const Replication::Link& link : healthy) {
            QVERIFY(link.leader == partition().leader && link.recordsPerSecond > 0 && !link.isBehind);
        }
        VITRINE_SHOWS("clusterPage/legend", "replication");
        QVERIFY(!driver.text("clusterPage/legend").contains("frozen"));

        // The high watermark stands still, but the other follower goes on copying.
        driver.act(AddApp{{"hasty", workload::AppKind::Producer, {{"topic", "orders"}, {"acks", "1"}}}});
        driver.act(ControlNode{.verb = NodeVerb::Freeze, .node = healthy[0].follower});
        driver.play(3s);
        links();
        driver.play(2s);
        QCOMPARE(partition().recordsPerSecond, 0);
        const std::vector<Replication::Link> stalled = links();
        QVERIFY(stalled.size() == 1 && stalled[0].follower == healthy[1].follower &&
                stalled[0].recordsPerSecond > 0);
        VITRINE_SHOWS("clusterPage/legend", "frozen");

        driver.act(CutLink{stalled[0].leader, stalled[0].follower});
        driver.play(200ms);
        QVERIFY(links().empty());
        VITRINE_SHOWS("clusterPage/legend", "cut link");
    }

    void linksAreCutAndDelayedFromDialogs() {
        SimDriver driver;
        driver.click("broker-1");
        driver.click("inspector/cutLink");
        driver.choose("cutLinkDialog/peer", "Broker 3");
        driver.choose("cutLinkDialog/way", "Only what it receives");
        driver.click("cutLinkDialog/cut");
        VITRINE_AWAIT(driver.text("faultyLinks") == "3 to 1 is cut one way" && !driver.find("cutLinkDialog"));
        driver.click("inspector/delay");
        driver.choose("delayDialog/what", "Broker 2");
        driver.click("delayDialog/delay");
        VITRINE_SHOWS("faultyLinks", "1 to 2 is delayed");
    }

    void wipingADiskAsksFirst() {
        SimDriver driver;
        driver.click("broker-2");
        driver.click("inspector/wipe");
        driver.click("wipeDialog/cancel");
        driver.play(1s);
        QVERIFY(isRunning(driver.view(), NodeId{2}));
        driver.click("inspector/wipe");
        driver.click("wipeDialog/confirm");
        VITRINE_SHOWS("timeline/events", "wiped");
    }

    void aReplicaIsDraggedToANewBroker() {
        SimDriver driver;
        driver.trigger("add", "Broker");
        driver.play(5s);
        QVERIFY(card(driver, NodeId{4}).face().rows.empty() ||
                card(driver, NodeId{4}).face().rows[0].chips.empty());

        BrokerCard& from = card(driver, NodeId{1});
        const BrokerCard& to = card(driver, NodeId{4});
        driver.drag("broker-1", from.chipArea(0, 0).center().toPoint(),
                    from.mapFromParent(to.geometry().center()));
        driver.play(10s);
        QCOMPARE(firstChip(driver, NodeId{4}), ReplicaState::InSync);
        QCOMPARE(from.face().rows.at(0).chips.size(), 2U);
    }

    void aBrokerWithoutReplicasIsRemoved() {
        SimDriver driver;
        driver.act(AddBroker{});
        driver.click("broker-4");
        driver.click("inspector/removeBroker");
        driver.click("removeBrokerDialog/confirm");
        VITRINE_AWAIT(!driver.find("broker-4"));
    }

    void anApplicationIsAddedEditedAndRemoved() {
        SimDriver driver;
        driver.trigger("add", "Producer");
        driver.type("appDialog/name", "till");
        driver.type("appDialog/records.per.second", "many");
        driver.click("appDialog/start");
        VITRINE_SHOWS("appDialog/refusal", "records.per.second");
        driver.type("appDialog/records.per.second", "50");
        driver.click("appDialog/start");
        VITRINE_AWAIT(!driver.find("appDialog"));
        driver.play(5s);
        QVERIFY(driver.text("client-till").contains("acks=all"));

        driver.click("client-till");
        driver.click("inspector/editApp");
        driver.choose("appDialog/acks", "1");
        driver.click("appDialog/start");
        VITRINE_AWAIT(!driver.find("appDialog"));
        driver.play(5s);
        QVERIFY(driver.text("client-till").contains("acks=1"));

        driver.click("inspector/removeApp");
        driver.play(5s);
        QVERIFY(!driver.find("client-till"));
    }

    void manyPartitionsBecomeAHeatMapWithAFilter() {
        SimDriver driver;
        QVERIFY(!driver.find("topicFilter"));
        driver.act(CreateTopic{"clicks", 200});
        driver.play(1s);
        QVERIFY(card(driver, NodeId{1}).face().isHeatMap);
        driver.type("topicFilter", "ord");
        QVERIFY(!card(driver, NodeId{1}).face().isHeatMap);
        QCOMPARE(card(driver, NodeId{1}).face().rows.size(), 1U);
    }
};

VITRINE_TEST(ClusterPageTest)
#include "cluster_page_test.moc"
