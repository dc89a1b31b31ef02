#include "tests/ui/driver.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/segments/hex_view.h"

#include <QDirIterator>

using namespace vitrine;
using namespace vitrine::ui;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

class SegmentViewTest : public QObject {
    Q_OBJECT

    static void clickByte(Driver& driver, size_t byte) {
        const auto* hex = qobject_cast<HexView*>(driver.find("hex"));
        QTest::mouseClick(hex->viewport(), Qt::LeftButton, {}, hex->byteRect(byte).center().toPoint());
    }

private Q_SLOTS:
    void aFieldAndItsBytesLightEachOther() {
        SimDriver driver;
        driver.click("showPartitions");
        driver.clickRow("segments", "00000000000000000000.log");
        VITRINE_SHOWS("parts", "baseOffset | 0\n");
        QCOMPARE(driver.text("segmentView/state"), "CRC valid");
        QVERIFY(!driver.find("previousBatch")->isEnabled() && !driver.find("asUnpacked"));
        driver.clickRow("parts", "magic");
        QCOMPARE(driver.text("hex"), "02");
        QCOMPARE(driver.text("segmentView/part"), "magic · 1 byte at byte 16 of the file");
        clickByte(driver, 19);
        QVERIFY(driver.text("meaning").startsWith("A CRC-32C checksum"));
        QVERIFY(driver.text("parts").contains("crc | 0x" + driver.text("hex").remove(' ')));

        clickByte(driver, 0);
        driver.click("nextBatch");
        VITRINE_AWAIT(driver.text("hex") == "00 00 00 00 00 00 00 01");
        driver.type("segmentView/offset", "17");
        driver.press("segmentView/offset", Qt::Key_Return);
        VITRINE_SHOWS("parts", "record | offset 17\n");
        driver.click("previousBatch");
        VITRINE_SHOWS("parts", "record | offset 16\n");
        driver.click("lastBatch");
        VITRINE_AWAIT(!driver.find("nextBatch")->isEnabled());
        driver.play(5s);
        VITRINE_AWAIT(driver.find("nextBatch")->isEnabled());
        driver.click("closeSegment");
        QVERIFY(driver.find("lanes") && !driver.find("hex"));
    }

    void compressedBatchesMarkersAndRemovedFiles() {
        SimDriver driver;
        driver.act(CreateTopic{"zipped", 1, 1});
        driver.act(AddApp{{"zipper",
                           workload::AppKind::Producer,
                           {{"topic", "zipped"},
                            {"compression.type", "gzip"},
                            {"transactional.id", "z"},
                            {"transaction.records", "5"},
                            {"records", "5"}}}});
        driver.play(5s);
        driver.window().session().selector.reveal(TopicPartition{"zipped", 0});
        auto* lanes = qobject_cast<ReplicaLanes*>(driver.find("lanes"));
        QTest::mouseClick(lanes, Qt::LeftButton, {},
                          QPointF(lanes->axis().x(Offset{1}), lanes->laneRect(0).bottom() - 8).toPoint());
        VITRINE_SHOWS("parts", "compression | .....001 gzip");
        driver.clickRow("parts", "records | ");
        QVERIFY(driver.text("hex").startsWith("1f 8b"));
        driver.click("asUnpacked");
        QCOMPARE(driver.text("segmentView/part"), "length · 1 byte at byte 0 of the decompressed records");
        driver.click("lastBatch");
        VITRINE_SHOWS("parts", "type | 1 COMMIT");

        driver.act(EmptyTopic{"zipped"});
        driver.play(10min);
        VITRINE_SHOWS("segmentView/trouble", "does not have this file");
        QVERIFY(!driver.find("hex"));
    }

    void aLiveBrokersDamagedFileIsShownAsItIs() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(driver.find("broker-1"));
        driver.act(CreateTopic{"notes", 1, 1});
        for (const char* value : {"first", "second", "third"}) {
            driver.act(SendRecord{.topic = "notes", .value = value});
        }
        driver.click("showPartitions");
        VITRINE_SHOWS("segments", "active | 3 |");
        driver.act(ControlNode{NodeVerb::Kill, NodeId{1}});
        QDirIterator found(QString::fromStdString(driver.directory()), {"notes-0"}, QDir::Dirs,
                           QDirIterator::Subdirectories);
        QFile file(found.next() + "/00000000000000000000.log");
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray bytes = file.readAll().replace("second", "SECOND").chopped(4);
        QVERIFY(file.resize(0) && file.write(bytes) > 0 && file.flush());

        driver.clickRow("segments", 0);
        VITRINE_SHOWS("parts", "value | first");
        driver.click("nextBatch");
        VITRINE_SHOWS("parts", "value | SECOND");
        QCOMPARE(driver.text("segmentView/state"), "damaged");
        QVERIFY(driver.text("segmentView/part").startsWith("crc") &&
                driver.text("segmentView/trouble").contains("does not match its CRC"));
        driver.click("nextBatch");
        VITRINE_SHOWS("segmentView/state", "torn");
        QVERIFY(!driver.find("nextBatch")->isEnabled());
    }
};

VITRINE_TEST(SegmentViewTest)
#include "segment_view_test.moc"
