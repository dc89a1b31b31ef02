#include "tests/ui/driver.h"
#include "ui/partitions/replica_lanes.h"

#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::ui;
using namespace vitrine::cluster::actions;
using vitrine::test::SimDriver;

class PartitionsPageTest : public QObject {
    Q_OBJECT

    static ReplicaLanes& open(SimDriver& driver) {
        driver.click("showPartitions");
        return *qobject_cast<ReplicaLanes*>(driver.find("lanes"));
    }

private Q_SLOTS:
    void itZoomsToOneRecordAndOpensIt() {
        SimDriver driver;
        ReplicaLanes& lanes = open(driver);
        const Offset last = lanes.axis().end() - 1;
        for (int times = 0; times < 4; ++times) {
            driver.click("zoomIn");
        }
        QVERIFY(driver.text("lanes").endsWith("showing 1 offset"));
        QCOMPARE(lanes.axis().start(), last);

        QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.laneRect(0).center().toPoint());
        VITRINE_AWAIT(driver.number("recordTitle") == raw(last));
        QVERIFY(driver.text("batch").contains(QRegularExpression("CRC32C \\| [0-9a-f]{8}, valid")));
        QVERIFY(driver.text("batch").contains("segment | 00000000000000000000.log"));
        driver.click("asBatch");
        QVERIFY(driver.text("recordView/content").startsWith("0000 00 00 00 00 00 00 00"));

        driver.press("lanes", Qt::Key_Left);
        VITRINE_AWAIT(driver.number("recordTitle") == raw(last) - 1);
        driver.click("zoomAll");
        QCOMPARE(lanes.axis().start(), Offset{0});
    }

    void draggingAMarkerRewindsItsGroup() {
        SimDriver driver;
        const ReplicaLanes& lanes = open(driver);
        const QPoint marker = lanes.markerRect(0).center().toPoint();
        driver.drag("lanes", marker, {static_cast<int>(lanes.axis().x(Offset{0})), marker.y()});
        VITRINE_AWAIT(driver.text("rewindDialog/moves")
                          .contains(QRegularExpression(R"(^orders-0 \| \d+ \| 0 \| \d+$)")));
        const int64_t again = driver.number("rewindDialog/summary");
        driver.click("rewindDialog/confirmRewind");
        VITRINE_AWAIT(!driver.find("rewindDialog"));
        driver.play(20s);
        QVERIFY(again > 0 && driver.view().workload.ledger.total.reprocessed >= again);
    }

    void aTopicIsGrownConfiguredAndEmptied() {
        SimDriver driver;
        open(driver);
        driver.clickRow("topics", 0);
        driver.click("inspector/growTopic");
        driver.click("growTopicDialog/sizing");
        QVERIFY(driver.text("verdict").startsWith("5 partitions"));
        driver.click("growTopicDialog/grow");
        VITRINE_AWAIT(!driver.find("growTopicDialog"));
        driver.play(1s);
        QVERIFY(driver.text("topics").contains("Partition 4"));

        driver.click("inspector/configure");
        driver.type("configureDialog/retention.ms", "7200000");
        driver.click("configureDialog/row-internal.segment.bytes/reset");
        driver.click("configureDialog/apply");
        VITRINE_AWAIT(!driver.find("configureDialog"));
        driver.play(1s);
        QVERIFY(driver.text("partitionsPage/facts").endsWith("retention 2 h"));
        QCOMPARE(driver.view().topic("orders")->configs.size(), 1U);

        const Offset end = driver.view().partition({"orders", 0})->highWatermark;
        driver.click("inspector/emptyTopic");
        driver.click("emptyTopicDialog/confirm");
        VITRINE_AWAIT(driver.view().partition({"orders", 0})->logStart >= end);
    }

    void bothPartitionersPlaceAKey() {
        SimDriver driver;
        open(driver);
        driver.clickRow("topics", 0);
        driver.click("inspector/placeKey");
        driver.type("keyDialog/partitions", "1000");
        driver.type("keyDialog/key", "foobar");
        QCOMPARE(driver.number("keyDialog/java"), 166);
        QCOMPARE(driver.number("keyDialog/librdkafka"), 69);
        QVERIFY(driver.text("keyDialog/note").contains("murmur2_random"));
    }

    void anOpenTransactionHoldsTheLastStableOffset() {
        SimDriver driver;
        open(driver);
        driver.act(AddApp{
            {"refunds",
             workload::AppKind::Producer,
             {{"topic", "orders"}, {"transactional.id", "refunds"}, {"transaction.records", "1000"}}}});
        driver.play(5s);
        QVERIFY(driver.text("lanes").contains("last stable offset"));
    }
};

VITRINE_TEST(PartitionsPageTest)
#include "partitions_page_test.moc"
