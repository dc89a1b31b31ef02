#include "tests/ui/driver.h"
#include "ui/export/picture.h"
#include "ui/groups/delivery_picture.h"
#include "ui/model/wording.h"
#include "ui/widgets/session_widget.h"

#include <QHelpEvent>
#include <QRegularExpression>

#include <QTableView>
#include <QToolTip>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using ui::DeliveryLook;
using workload::AppKind;

class ShareGroupsTest : public QObject {
    Q_OBJECT

    static cluster::GroupPartitionView progressOf(std::vector<DeliveryRun> runs, int64_t waiting) {
        const Offset start = runs.front().from;
        const Offset end = runs.back().to;
        const SharePartitionReport report{.start = start,
                                          .end = end,
                                          .runs = std::move(runs),
                                          .passed = {{Offset{0}, start, DeliveryState::Acknowledged, 1}}};
        return {.committed = start,
                .highWatermark = end + waiting,
                .window = std::make_shared<const SharePartitionReport>(report)};
    }

    /// Every offset from the first cell's on is in exactly one cell, and the cells lie side by side.
    static void checkCells(const ui::DeliveryLane& lane, Offset highWatermark) {
        QCOMPARE(lane.cells.back().run.to, highWatermark);
        QVERIFY(lane.cells.back().area.right() <= lane.track.right() + 0.01);
        for (size_t index = 1; index < lane.cells.size(); ++index) {
            const ui::DeliveryCell& cell = lane.cells[index];
            QCOMPARE(cell.run.from, lane.cells[index - 1].run.to);
            QVERIFY(cell.area.width() > 0 && cell.area.left() >= lane.cells[index - 1].area.right() - 0.01);
            QCOMPARE(lane.window.contains(cell.area.center()),
                     cell.run.from >= *lane.start && cell.run.from < *lane.end);
        }
    }

    /// `stuck` holds record 0, and `quick` has accepted the next two.
    static sim::Player::Scene queue() {
        const auto worker = [](const char* name, const char* milliseconds) {
            return AddApp{{name,
                           AppKind::ShareConsumer,
                           {{"topic", "jobs"},
                            {"group.id", "workers"},
                            {"processing.ms", milliseconds},
                            {"share.acquire.mode", "record_limit"},
                            {"max.poll.records", "1"}}}};
        };
        return {.spec = {.brokers = 1, .controllers = 1},
                .prologue = {Recover{}, CreateTopic{"jobs", 1},
                             Configure{GroupId{"workers"}, {{"share.auto.offset.reset", "earliest"}}},
                             AddApp{{"shop", AppKind::Producer, {{"topic", "jobs"}, {"records", "3"}}}},
                             worker("stuck", "100000")}};
    }

    static void addQuickWorker(test::Driver& driver) {
        workload::AppSpec quick = driver.view().workload.app("stuck")->spec;
        quick.name = "quick";
        quick.settings["processing.ms"] = "1000";
        driver.act(AddApp{quick});
        driver.play(5s);
    }

private Q_SLOTS:
    void aFewRecordsHaveACellEach() {
        const auto progress = progressOf({{Offset{10}, Offset{12}, DeliveryState::Acquired, 1, "a"},
                                          {Offset{12}, Offset{13}, DeliveryState::Available, 2},
                                          {Offset{13}, Offset{15}, DeliveryState::Archived, 0}},
                                         900);
        const ui::DeliveryLane lane(progress, {0, 0, 600, 140});
        checkCells(lane, progress.highWatermark);
        std::vector<DeliveryLook> looks;
        for (const ui::DeliveryCell& cell : lane.cells) {
            if (lane.window.contains(cell.area.center())) {
                looks.push_back(cell.look);
            }
        }
        using enum DeliveryLook;
        QCOMPARE(looks, (std::vector{Held, Held, Returned, Skipped, Skipped}));
        QVERIFY(lane.cells.back().look == Waiting && lane.cells.back().count() > 890);
    }

    void oneStuckRecordAmongThousandsStaysReadable() {
        const auto progress = progressOf({{Offset{10}, Offset{11}, DeliveryState::Acquired, 1, "a"},
                                          {Offset{11}, Offset{900}, DeliveryState::Acknowledged, 1, "b"},
                                          {Offset{900}, Offset{2010}, DeliveryState::Acknowledged, 1, "c"}},
                                         5);
        const ui::DeliveryLane lane(progress, {0, 0, 480, 140});
        checkCells(lane, progress.highWatermark);
        QCOMPARE(std::ssize(lane.cells), 4);
        QVERIFY(lane.cells[1].look == DeliveryLook::Held && lane.cells[1].area.width() >= 56);
        const ui::DeliveryCell& block = lane.cells[2];
        QCOMPARE(block.offsetAt(block.area.left()), Offset{11});
        QCOMPARE(block.offsetAt(block.area.right()), Offset{2009});
    }

    void whatIsNotReportedIsNotMadeUp() {
        std::vector<DeliveryRun> runs;
        for (int64_t at = 5; runs.size() < SharePartitionReport::maxRuns; ++at) {
            runs.push_back({Offset{at}, Offset{at + 1}, static_cast<DeliveryState>(at % 3), 1, "a"});
        }
        auto progress = progressOf(runs, 3000);
        auto cut = std::make_shared<SharePartitionReport>(*progress.window);
        cut->end = Offset{2005};
        progress.window = cut;
        for (const QRectF& place : {QRectF(0, 0, 700, 140), QRectF(0, 0, 270, 20)}) {
            const ui::DeliveryLane lane(progress, place);
            checkCells(lane, progress.highWatermark);
            QCOMPARE(lane.cells.end()[-2].look, DeliveryLook::Unknown);
        }

        // As on an attached cluster.
        progress.window.reset();
        const ui::DeliveryLane lane(progress, {0, 0, 700, 140});
        QVERIFY(!lane.end && lane.cells.size() == 1 && lane.cells.front().look == DeliveryLook::Unknown);
        progress.committed.reset();
        QVERIFY(ui::DeliveryLane(progress, {0, 0, 700, 140}).cells.empty());
    }

    void aLockRunsOutOnScreen() {
        test::SimDriver driver(queue());
        driver.click("showGroups");
        addQuickWorker(driver);
        QVERIFY(driver.text("groupsPage/facts").startsWith("share group"));
        QVERIFY(driver.text("deliveries/limits").startsWith("a lock lasts 30 s · at most 5 deliveries"));
        const QStringList lines = driver.text("deliveryPicture").split('\n');
        QCOMPARE(lines.value(0), "jobs-0: 1 held · 0 waiting · lag 1");
        QVERIFY(lines.value(1).contains(
            QRegularExpression(R"(^0: held by stuck · delivery 1 of 5 · the lock ends in 1\d s$)")));
        QCOMPARE(lines.value(2), "1: accepted by quick · delivery 1 of 5");

        driver.play(25s);
        QVERIFY(driver.text("deliveryPicture").contains("\n0: accepted by quick · delivery 2 of 5"));
        driver.click("showOffsets");
        const auto* table = qobject_cast<QTableView*>(driver.find("offsets"));
        QStringList shown;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            if (!table->isColumnHidden(column)) {
                shown << table->model()->headerData(column, Qt::Horizontal).toString() + ' ' +
                             table->model()->index(0, column).data().toString();
            }
        }
        QCOMPARE(shown.join(", "),
                 "Partition jobs-0, Window start 3, Lag 0, Accepted 3, Returned 1, Archived 0");
    }

    void aRecordCanBePointedAtAskedAboutAndFollowed() {
        test::SimDriver driver(queue());
        driver.click("showGroups");
        addQuickWorker(driver);
        ui::SessionWidget& page = *driver.window().page();
        auto* picture = qobject_cast<ui::DeliveryPicture*>(driver.find("deliveryPicture"));
        const auto middleOf = [&](size_t cell) {
            return picture->lane(0).cells.at(cell).area.center().toPoint();
        };
        using Kind = scenario::Pointer::Kind;
        page.pointAt({.kind = Kind::Member, .name = "stuck", .group = "workers"});
        QVERIFY(page.spots().size() == 1 && page.spots().front().area.contains(middleOf(0)));
        page.pointAt({.kind = Kind::Records, .name = "jobs-0", .group = "workers", .from = Offset{1}});
        QVERIFY(page.spots().size() == 2 && page.spots().front().area.contains(middleOf(1)));
        page.pointAt({});
        QVERIFY(ui::pictureOf(page, ui::PictureFormat::Svg, {}).contains(">window of 3<"));

        QHelpEvent help(QEvent::ToolTip, middleOf(2), picture->mapToGlobal(middleOf(2)));
        QCoreApplication::sendEvent(picture, &help);
        QVERIFY(QToolTip::text().contains("Offset 2 of jobs-0\naccepted by quick"));
        QToolTip::hideText();

        std::vector<Offset> followed;
        const QObject listener;
        connect(&driver.window().session().selector, &ui::Selector::recordFollowed, &listener,
                [&](const cluster::RecordRange& record) { followed.push_back(record.from); });
        QTest::mouseClick(picture, Qt::LeftButton, {}, middleOf(2));
        QVERIFY(driver.find("groupsPage") == nullptr);
        driver.click("showGroups");
        driver.press("deliveryPicture", Qt::Key_Right);
        driver.press("deliveryPicture", Qt::Key_Return);
        QCOMPARE(followed, (std::vector{Offset{2}, Offset{1}}));
    }

    void theOtherPagesKnowItsKind() {
        test::SimDriver driver(queue());
        addQuickWorker(driver);
        VITRINE_SHOWS("group-workers", "share · 2 members");
        QVERIFY(driver.find("client-stuck") == nullptr);
        driver.click("showTopic");
        VITRINE_SHOWS("topicPicture", "window from 0 · workers");
        QVERIFY(driver.text("topicPicture").contains("stuck: holds 1"));
        QVERIFY(driver.text("topicPicture").contains("quick: holds 0"));

        driver.window().session().selector.reveal(ui::GroupName{"workers"});
        driver.click("configureGroup");
        VITRINE_AWAIT(driver.dump().contains("share.delivery.count.limit"));
        driver.click("cancel");
        driver.click("addMember");
        VITRINE_AWAIT(driver.dump().contains("share.acquire.mode"));
    }

    void aRewindMovesTheWindowsStart() {
        test::SimDriver driver(queue());
        driver.click("showGroups");
        addQuickWorker(driver);
        driver.click("groupsPage/rewind");
        QVERIFY(driver.dump().contains("Each window starts anew"));
        driver.click("rewindDialog/toEnd");
        driver.click("confirmRewind");
        driver.play(3s);
        QCOMPARE(driver.text("deliveryPicture"), "jobs-0: 0 held · 0 waiting · lag 0");
    }

    void aThrottledFollowerSaysSo() {
        cluster::ClusterView view;
        for (const int id : {1, 2}) {
            view.nodes.push_back({.id = NodeId{id}, .process = {.state = cluster::ProcessState::Running}});
        }
        const auto stateWith = [&](bool throttled, std::vector<NodeId> isr) {
            const auto leader = std::make_shared<const ReplicaReport>(
                ReplicaReport{.leader = NodeId{1}, .throttled = throttled});
            const cluster::PartitionView partition{
                .leader = NodeId{1}, .isr = std::move(isr), .replicas = {{NodeId{1}, leader}, {NodeId{2}}}};
            return ui::stateOf(view, partition, partition.replicas.back());
        };
        QCOMPARE(stateWith(true, {NodeId{1}}), ui::ReplicaState::Throttled);
        QCOMPARE(stateWith(false, {NodeId{1}}), ui::ReplicaState::OutOfSync);
        QCOMPARE(stateWith(true, {NodeId{1}, NodeId{2}}), ui::ReplicaState::InSync);
    }
};

VITRINE_TEST(ShareGroupsTest)
#include "share_groups_test.moc"
