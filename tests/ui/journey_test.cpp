#include "tests/ui/driver.h"
#include "ui/model/wording.h"

#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLostRecordIsToldFromTheOneThatTookItsOffset() {
        SimDriver driver;
        const QString zombie = ui::Wording::broker(driver.loseRecords());
        driver.click("health");
        driver.click("records_lost/showFindingRecords");
        VITRINE_SHOWS("journeyLanes", "hasty: is told");
        const QString lanes = driver.text("journeyLanes");
        QVERIFY2(lanes.contains(zombie + ": cut off from the other nodes · writes it · truncates it"),
                 qPrintable(lanes));
        QVERIFY2(lanes.contains("leads without it"), qPrintable(lanes));
        QVERIFY(driver.text("journey/answer").startsWith("Group billing never saw it, because"));
        // Every replica has a record at that offset, but it is the other one.
        VITRINE_SHOWS("journey/content", "No replica has this record");

        QVERIFY(driver.text("journey/other").endsWith("was later given to another record."));
        const QString title = driver.text("journeyTitle");
        driver.click("followOther");
        VITRINE_SHOWS("journeyLanes", "group billing: fetches it");
        VITRINE_SHOWS("journey/content", "· value ");
        QCOMPARE(driver.text("journeyTitle"), title);
        QVERIFY(driver.text("journey/answer").startsWith("Group billing fetched it"));

        driver.click("nextRecord");
        QVERIFY(driver.text("journey/place").startsWith("2 of "));
        VITRINE_SHOWS("journeyLanes", "truncates it");
        driver.click("closeJourney");
        QVERIFY(driver.find("requests") && !driver.find("journey"));
    }

    void aJourneyThroughAShareGroupShowsEachDelivery() {
        using workload::AppKind;
        sim::Player::Scene scene = ui::Simulation::firstScene();
        scene.prologue = {
            Recover{}, CreateTopic{"orders", 1},
            Configure{GroupId{"workers"},
                      {{"share.auto.offset.reset", "earliest"}, {"share.delivery.count.limit", "2"}}},
            AddApp{{"checkout",
                    AppKind::Producer,
                    {{"topic", "orders"}, {"records", "1"}, {"poison.record", "1"}}}},
            AddApp{{"worker",
                    AppKind::ShareConsumer,
                    {{"topic", "orders"}, {"group.id", "workers"}, {"on.poison", "release"}}}}};
        SimDriver driver(scene);
        driver.play(10s);
        driver.click("showApplications");
        driver.click("records_archived/showFindingRecords");
        VITRINE_SHOWS("journeyLanes",
                      "group workers: gets it · releases it · gets it · releases it · archives it");
        QCOMPARE(driver.text("journey/answer"), "Group workers got it, and gave up on it after delivery 2.");
    }

    void aJourneyIsPlayedOnTheClusterPage() {
        SimDriver driver;
        driver.click("showRecords");
        driver.clickRow("records", 100);
        driver.click("followRecord");
        VITRINE_SHOWS("journeyLanes", "group billing: fetches it · commits");
        VITRINE_SHOWS("journey/content", "value checkout ");
        QCOMPARE(driver.text("applicationsPage/title"), "checkout");
        QCOMPARE(driver.text("journeyLanes").count("copies it"), 2);
        const QStringList steps = driver.text("journeySteps").split('\n');

        driver.click("playJourney");
        QVERIFY(driver.find("clusterPage"));
        VITRINE_AWAIT(!driver.text("journeyPlayer/place").contains("step 1 of"));
        for (qsizetype times = 0; times < steps.size(); ++times) {
            driver.click("previousStep");
        }
        for (const QString& step : steps) {
            QCOMPARE(driver.text("journeyPlayer/what"), step.section(" · ", 1, 1));
            driver.click("nextStep");
        }
        QCOMPARE(driver.text("journeyOverlay"), "group billing");
        driver.click("backToJourney");
        QVERIFY(driver.find("journey"));
        driver.click("showCluster");
        QVERIFY(!driver.find("journeyPlayer") && !driver.find("journeyOverlay"));
    }

    void aSentRecordIsFollowedAsItGoesOn() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(CreateTopic{"letters", 1});
        driver.click("showPartitions");
        driver.click("partitionsPage/sendRecord");
        driver.type("sendRecordDialog/value", "<b>Dear</b> reader");
        driver.click("sendRecordDialog/send");
        driver.click("sendRecordDialog/followRecord");
        VITRINE_SHOWS("journeyTitle", "letters-0, offset 0");
        VITRINE_SHOWS("journeyLanes", "Broker 1: writes it");
        VITRINE_SHOWS("journey/content", "key null · value <b>Dear</b> reader");

        driver.act(AddApp{{"reader", workload::AppKind::Consumer, {{"topic", "letters"}}}});
        VITRINE_SHOWS("journeyLanes", "group reader: fetches it");
    }

    void aScenarioPointsAtARecord() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        QFile file(driver.scratchFile("follow.yaml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"(cluster:
  topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: till, topic: orders, records: 5}
steps:
  - wait: acknowledged == 5
  - say: Look.
    point: {record: orders-0, offset: acknowledged - 2}
)");
        file.close();
        driver.window().guide().openFile(file.fileName());
        VITRINE_SHOWS("journeyTitle", "orders-0, offset 3");
        VITRINE_SHOWS("journeyLanes", "till: is told");
    }

    void aScenarioPointsAtAClient() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        QFile file(driver.scratchFile("client.yaml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"(cluster:
  topics: [{name: orders, partitions: 1}]
apps:
  - producer: {name: kiosk, topic: orders}
  - producer: {name: till, topic: orders}
  - producer: {name: web, topic: orders}
steps:
  - wait: 2s
  - say: Look.
    show: applications
    point: {client: till}
)");
        file.close();
        driver.window().guide().openFile(file.fileName());
        VITRINE_SHOWS("applicationsPage/title", "till");
    }
};

VITRINE_TEST(JourneyTest)
#include "journey_test.moc"
