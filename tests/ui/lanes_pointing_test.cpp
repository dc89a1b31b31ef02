#include "tests/ui/driver.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/shell/pages.h"
#include "ui/widgets/session_widget.h"

using namespace vitrine;
using namespace vitrine::ui;
using namespace vitrine::cluster::actions;
using scenario::Pointer;
using vitrine::test::SimDriver;

/// The Partitions page by itself, as small as it gets beside another.
class LanesPointingTest : public QObject {
    Q_OBJECT

    struct Bench : SimDriver {
        std::unique_ptr<SessionWidget> page{makePage("partitions", window().session())};
        ReplicaLanes& lanes = *page->findChild<ReplicaLanes*>();

        Bench() {
            play(60s);
            page->resize(480, 380);
            page->show();
        }

        bool isInSight(const QWidget* on, const QRectF& area) const {
            return area.width() >= 24 && area.height() >= 14 &&
                   on->visibleRegion().boundingRect().contains(area.toRect());
        }

        /// Waits until all of it is on screen.
        QRectF light(const Pointer& pointer) {
            page->pointAt(pointer);
            until(
                [&] {
                    return !page->spots().empty() &&
                           std::ranges::all_of(page->spots(), [&](const Spot& spot) {
                               return isInSight(spot.on, spot.area);
                           });
                },
                "the subject");
            return page->spots().front().area;
        }

        QString legend() const { return page->findChild<QWidget*>("legend")->accessibleDescription(); }
    };

private Q_SLOTS:
    void oldRecordsGetCellsUntilThePointerEnds() {
        Bench driver;
        const ReplicaLanes& lanes = driver.lanes;
        const QRectF area = driver.light(
            {.kind = Pointer::Kind::Records, .name = "orders-1", .from = Offset{20}, .to = Offset{26}});
        QCOMPARE(lanes.accessibleName(), "Replicas of orders-1");
        QVERIFY(lanes.axis().cell() >= 24 && !lanes.axis().hasHistory());
        QCOMPARE(area.left(), lanes.axis().x(Offset{20}));
        QCOMPARE(area.right(), lanes.axis().x(Offset{27}));
        driver.page->pointAt({});
        QVERIFY(lanes.axis().start() == Offset{0} && lanes.axis().tailStart() > Offset{26});

        driver.act(SendRecord{.topic = "orders", .partition = 2, .key = "needle"});
        driver.play(30s);
        driver.light({.kind = Pointer::Kind::Records, .name = "orders", .key = "needle"});
        QCOMPARE(lanes.accessibleName(), "Replicas of orders-2");
        const Offset start = lanes.axis().start();
        QTest::keyClick(&driver.lanes, Qt::Key_Plus);
        driver.play(1s);
        QVERIFY(driver.page->spots().empty() && lanes.axis().start() > start && lanes.axis().cell() > 60);
    }

    void everyOtherSubjectIsWholeWithAllReplicasInSight() {
        Bench driver;
        const ReplicaLanes& lanes = driver.lanes;
        const cluster::PartitionView before = *driver.view().partition({"orders", 0});
        const NodeId last = before.replicas.back().broker;
        driver.act(ControlNode{NodeVerb::Freeze, last});
        driver.act(AddApp{{"hasty",
                           workload::AppKind::Producer,
                           {{"topic", "orders"}, {"acks", "1"}, {"records.per.second", "30"}}}});
        driver.play(4s);

        QVERIFY(lanes.laneRect(2).contains(
            driver.light({.kind = Pointer::Kind::Replica, .name = "orders-0", .on = last})));
        QVERIFY(lanes.laneRect(2).contains(driver.light({.kind = Pointer::Kind::Node, .id = raw(last)})));
        QVERIFY(driver.light({.kind = Pointer::Kind::Partition, .name = "orders-0"})
                    .contains(lanes.laneRect(2).center()));
        const QRectF segment = driver.light({.kind = Pointer::Kind::Segment, .name = "orders-0", .id = 5});
        QVERIFY(segment.width() >= 80 &&
                segment.contains(lanes.axis().x(Offset{5}), lanes.laneRect(0).center().y()));

        const ReplicaReport log = *reportOf(*driver.view().partition({"orders", 0}), before.leader);
        using enum Pointer::Marker;
        for (const auto& [marker, offset] :
             {std::pair(HighWatermark, log.highWatermark), std::pair(LogEnd, log.logEnd),
              std::pair(LogStart, log.logStart), std::pair(LastStableOffset, log.lastStableOffset)}) {
            const QRectF area =
                driver.light({.kind = Pointer::Kind::Marker, .name = "orders-0", .marker = marker});
            QVERIFY(lanes.axis().shows(offset) && area.contains(lanes.axis().x(offset), 10));
        }
        const QRectF pill = driver.light(
            {.kind = Pointer::Kind::Marker, .name = "orders-0", .marker = Committed, .group = "billing"});
        QCOMPARE(pill, lanes.markerRect(0));
        QVERIFY(driver.isInSight(&lanes, lanes.rect()));
        QCOMPARE(driver.page->size(), QSize(480, 380));
    }

    void theLegendExplainsTheMarksThatAreDrawn() {
        Bench driver;
        QCOMPARE(driver.legend(), "records, by leader epoch · not readable yet");
        driver.act(AddApp{{"refunds",
                           workload::AppKind::Producer,
                           {{"topic", "orders"}, {"transactional.id", "r"}, {"abort.percent", "100"}}}});
        driver.play(10s);
        driver.page->resize(1000, 380);
        driver.light({.kind = Pointer::Kind::Records, .name = "orders-0", .with = "refunds"});
        VITRINE_AWAIT(driver.legend().contains("aborted · abort marker"));
        QVERIFY(!driver.legend().contains("tombstone"));
    }
};

VITRINE_TEST(LanesPointingTest)
#include "lanes_pointing_test.moc"
