#include "tests/ui/lesson_walk.h"
#include "ui/model/inquiry.h"
#include "ui/shell/pages.h"
#include "ui/widgets/session_widget.h"

#include <QPushButton>

using namespace vitrine;
using scenario::Pointer;
using Kind = Pointer::Kind;

class SpotlightTest : public QObject {
    Q_OBJECT

    static bool isWhollyShown(const ui::SessionWidget& page) {
        const std::vector<ui::Spot> spots = page.subject();
        return !spots.empty() && std::ranges::all_of(spots, [&](const ui::Spot& spot) {
            return spot.area.width() >= 24 && spot.area.height() >= 14 &&
                   spot.visibleWithin(page).adjusted(-1, -1, 1, 1).contains(spot.within(page));
        });
    }

    /// Stands at a step that asks to kill broker 2.
    static void openTurn(test::LessonWalk& driver, const QByteArray& point = "{node: 2}") {
        driver.window().resize(1366, 768);
        driver.guide().openFile(
            driver.fileWith("cluster: {topics: [{name: orders, partitions: 40}]}\nsteps:\n"
                            "  - wait: 1s\n  - {show: cluster, point: " +
                            point + ", prompt: Kill it., kill: 2}\n"));
        driver.arrive();
    }

private Q_SLOTS:
    void itDimsTheRestTakesNoClicksAndLetsGo() {
        test::SimDriver driver;
        ui::SessionWidget& page = *driver.window().page();
        const auto pictureOf = [&](const QString& card) {
            return page.grab(ui::Spot::of(driver.find(card)).within(page).toRect().adjusted(12, 12, -12, -12))
                .toImage();
        };
        VITRINE_AWAIT(driver.find("broker-2") != nullptr);
        const QImage first = pictureOf("broker-1");
        const QImage second = pictureOf("broker-2");

        page.pointAt({.kind = Kind::Node, .id = 2});
        QCOMPARE(std::ssize(page.subject()), 1);
        QCOMPARE(page.subject().front().on, driver.find("broker-2"));
        QVERIFY(pictureOf("broker-1") != first);
        QVERIFY(pictureOf("broker-2") == second);

        QWidget* dimmed = driver.find("broker-1");
        QCOMPARE(page.childAt(dimmed->mapTo(&page, QPoint(7, 7))), dimmed);
        driver.click("broker-1");
        QVERIFY(driver.window().session().selector.isSelected(NodeId{1}));
        QVERIFY(driver.find("spotlight") == nullptr || !page.isAncestorOf(driver.find("spotlight")));
    }

    void aSmallPageShowsItsWholeSubject() {
        test::SimDriver driver;
        const NodeId leader = driver.loseRecords();
        driver.act(cluster::actions::RegisterSchema{"first", R"("int")"});
        driver.act(cluster::actions::RegisterSchema{"second", R"("string")"});
        driver.play(1s);
        ui::Session& session = driver.window().session();
        const cluster::GroupView group = driver.view().groups.front();
        const auto latest = [&]<typename Body>(Body) {
            const auto& all = session.viewer.events().entries();
            const auto found = std::find_if(all.rbegin(), all.rend(), [](const ui::EventPtr& each) {
                return std::holds_alternative<Body>(each->event.body);
            });
            return Pointer{.kind = Kind::Event, .id = found != all.rend() ? (*found)->event.id : 0};
        };
        const Pointer member{.kind = Kind::Member, .name = group.members.front().clientId, .group = group.id};
        const std::vector<std::pair<std::string, Pointer>> cases{
            {"cluster", {.kind = Kind::Node, .id = 3}},
            {"cluster", {.kind = Kind::Topic, .name = "orders"}},
            {"cluster", {.kind = Kind::Partition, .name = "orders-1"}},
            {"cluster", {.kind = Kind::Replica, .name = "orders-0", .on = leader}},
            {"cluster", {.kind = Kind::App, .name = "hasty"}},
            {"cluster", {.kind = Kind::Client, .name = member.name}},
            {"cluster", {.kind = Kind::Group, .name = group.id}},
            {"cluster", latest(events::LeaderChanged())},
            {"topic", {.kind = Kind::Records, .name = "orders-0", .from = Offset{3}, .to = Offset{8}}},
            {"groups", {.kind = Kind::Group, .name = group.id}},
            {"groups", member},
            {"groups", {.kind = Kind::Control, .name = "rebalances"}},
            {"quorum", {.kind = Kind::Node, .id = raw(*driver.view().activeController)}},
            {"quorum", latest(events::ControllerElected())},
            {"quorum", {.kind = Kind::Control, .name = "metadataLog"}},
            {"health", latest(events::RecordsLost())},
            {"health", {.kind = Kind::App, .name = "hasty"}},
            {"health", {.kind = Kind::Control, .name = "deadLettersChart"}},
            {"schemas", {.kind = Kind::Subject, .name = "second"}},
            {"applications", {.kind = Kind::App, .name = "hasty"}},
            {"applications", {.kind = Kind::Record, .name = "orders-0", .id = 5}}};
        QStringList hidden;
        for (int number = 0; const auto& [name, pointer] : cases) {
            QWidget frame;
            ui::SessionWidget* page = ui::makePage(name, session);
            page->setParent(&frame);
            page->setGeometry(0, 0, 480, 380);
            page->pointAt(pointer);
            frame.show();
            ++number;
            // What it reads, and the layouts, come a few turns of the event loop later.
            driver.settle();
            driver.settle();
            VITRINE_AWAIT(!ui::Inquiry::isAnyBusy(session.viewer));

            const bool isShown = QTest::qWaitFor([&] { return isWhollyShown(*page); }, patienceMs);
            if (!isShown) {
                hidden << QString("case %1, on %2").arg(number).arg(name.c_str());
            }
        }
        QVERIFY2(hidden.isEmpty(), qPrintable(hidden.join("; ")));
    }

    void aFoldedEventGetsALineOfItsOwn() {
        test::SimDriver driver;
        driver.loseRecords();
        auto* timeline = qobject_cast<ui::SessionWidget*>(driver.find("timeline"));
        for (const ui::EventPtr& logged : driver.window().session().viewer.events().entries()) {
            timeline->pointAt({.kind = Kind::Event, .id = logged->event.id});
            QCOMPARE(std::ssize(timeline->subject()), 1);
            VITRINE_AWAIT(isWhollyShown(*timeline));
        }
    }

    void theWalkNoticesWhatHidesAStep() {
        test::LessonWalk driver;
        openTurn(driver);
        VITRINE_AWAIT(driver.flaws().isEmpty());
        // Each harm is undone before the event loop can mend it.
        const auto flawsWith = [&](const QString& path, const std::function<QRect(QRect)>& harm) {
            QWidget* part = driver.find(path);
            const QRect before = part->geometry();
            part->setGeometry(harm(before));
            const QString found = driver.flaws().join('\n');
            part->setGeometry(before);
            return found;
        };
        QVERIFY(flawsWith("broker-2", [](QRect was) {
                    return was.translated(0, 2000);
                }).contains("its subject is off screen"));
        QVERIFY(flawsWith("broker-2", [](QRect was) {
                    return QRect(was.topLeft(), QSize(was.width(), 6));
                }).contains("its subject is squeezed"));
        QVERIFY(flawsWith("guide/text", [](QRect was) {
                    return QRect(was.topLeft(), QSize(30, 15));
                }).contains("the text is clipped"));
        QVERIFY(flawsWith("controlRing", [](QRect was) {
                    return was.translated(0, 50);
                }).contains("its control is not ringed"));

        QPushButton cover(&driver.window());
        cover.setGeometry(driver.window().rect());
        cover.show();
        QVERIFY(driver.flaws().join('\n').contains("its subject is covered"));
        QVERIFY(driver.flaws().join('\n').contains("its control is covered"));
    }

    void theWalkFailsOnALessonThatShowsSomethingElse() {
        test::LessonWalk driver;
        driver.waitMs = 0;
        openTurn(driver, "{subject: orders-value}");
        QCOMPARE(driver.walk().filter("its subject is not shown").size(), 2);
        openTurn(driver, "{partition: orders-0}");
        QVERIFY(!driver.walk().filter("its subject is squeezed").isEmpty());
    }
};

VITRINE_TEST(SpotlightTest)
#include "spotlight_test.moc"
