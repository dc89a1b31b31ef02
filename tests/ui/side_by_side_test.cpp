#include "tests/ui/lesson_driver.h"
#include "ui/lessons/other_run.h"
#include "ui/widgets/session_widget.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::LessonDriver;

class SideBySideTest : public QObject {
    Q_OBJECT

    static constexpr const char* pace = R"(title: Pace
compare: {setting: records.per.second, cause: 2, cure: 8, figures: [{label: Written, of: log end of orders}]}
cluster: {topics: [{name: orders, partitions: 1}]}
apps: [producer: {name: checkout, topic: orders, records.per.second: $value, records: 24}]
steps:
  - wait: 2s
  - {show: topic, point: {records: orders-0, from: 0, to: 1}, say: The first two.}
  - {ask: "More?", choices: [Yes, No], answer: 1}
  - {prompt: Add a topic., create-topic: {name: other}}
  - wait: log end of orders == 24
)";

    static ui::OtherRun* other(const LessonDriver& driver) {
        return qobject_cast<ui::OtherRun*>(driver.find("otherRun"));
    }

    static int64_t written(const ui::Session& session) {
        return raw(session.viewer.view().partition({"orders", 0})->highWatermark);
    }

    static bool keepsPace(LessonDriver& driver) {
        const ui::Transport& own = driver.window().session().playback.transport();
        const ui::Transport& beside = other(driver)->session().playback.transport();
        return beside.start != 0 && beside.now - beside.start == own.now - own.start;
    }

    static void watchTheCure(LessonDriver& driver) {
        driver.guide().openFile(driver.fileWith(pace));
        driver.arrive();
        driver.trigger("cause/setting", "Watch records.per.second=8");
        driver.arrive();
    }

private Q_SLOTS:
    void bothRunsMoveOnOneClock() {
        LessonDriver driver;
        watchTheCure(driver);
        const ui::Session& cure = driver.window().session();
        VITRINE_AWAIT(other(driver) != nullptr && keepsPace(driver));
        const ui::Session& cause = other(driver)->session();
        QCOMPARE(driver.text("cause/setting"), "records.per.second=2");
        QCOMPARE(driver.text("cure/setting"), "records.per.second=8");
        QVERIFY(written(cause) > 0 && written(cure) > 3 * written(cause));
        QCOMPARE(driver.number("cause/figure1"), written(cause));
        QCOMPARE(driver.number("cure/figure1"), written(cure));

        const auto* page = qobject_cast<ui::SessionWidget*>(other(driver)->currentWidget());
        VITRINE_AWAIT(!page->spots().empty() && !driver.window().page()->spots().empty());
        QVERIFY(!other(driver)->isAncestorOf(driver.window().page()));

        const int64_t before = written(cause);
        driver.hit(Qt::Key_F7);
        VITRINE_AWAIT(written(cause) > before && cause.playback.isAdvancing());
        for (const Qt::Key key : {Qt::Key_F7, Qt::Key_F8}) {
            driver.hit(key);
            driver.settle();
            VITRINE_AWAIT(keepsPace(driver) && !cause.playback.isAdvancing());
        }
        driver.window().session().playback.goTo(cure.playback.transport().start + 500);
        driver.settle();
        VITRINE_AWAIT(keepsPace(driver) && written(cause) < before);

        driver.click("showPartitions");
        QVERIFY(driver.find("otherRun/partitionsPage") != nullptr);
    }

    void aQuestionAndATurnAreAboutOneRun() {
        LessonDriver driver;
        watchTheCure(driver);
        for (int step = 0; step < 2; ++step) {
            driver.goOn();
            QVERIFY(other(driver) == nullptr && driver.find("cause") == nullptr);
            QVERIFY(!driver.find("sideBySide")->isEnabled());
        }
        // The slower run has finished too.
        driver.goOn();
        QCOMPARE(driver.number("cause/figure1"), 24);
        QCOMPARE(driver.number("cure/figure1"), 24);
        driver.hit(Qt::Key_F4);
        QVERIFY(other(driver) == nullptr);

        driver.trigger("cure/setting", "Watch records.per.second=2");
        driver.arrive();
        QVERIFY(other(driver) == nullptr);
        driver.click("sideBySide");
        VITRINE_AWAIT(keepsPace(driver) &&
                      written(other(driver)->session()) > written(driver.window().session()));

        // The figures were measured in a run that the learner has now left.
        driver.act(DeleteTopic{"orders"});
        QCOMPARE(driver.text("cause/figure1"), "–");
        driver.click("guide/close");
        QVERIFY(driver.window().findChild<ui::OtherRun*>() == nullptr);
    }

    void aProjectorHoldsBothPictures() {
        LessonDriver driver;
        driver.window().resize(1024, 768);
        driver.guide().openLesson("zombie-leader");
        driver.arrive();
        driver.guide().watch(1);
        driver.arrive();
        for (const bool presenting : {false, true}) {
            driver.window().setPresenting(presenting);
            for (const QWidget* page :
                 {other(driver)->currentWidget(), static_cast<QWidget*>(driver.window().page())}) {
                VITRINE_AWAIT(driver.isWhole(*page) && page->width() >= 480 && page->height() >= 380);
            }
            QVERIFY(other(driver)->mapToGlobal(QPoint()).x() <
                    driver.window().page()->mapToGlobal(QPoint()).x());
        }

        while (driver.guide().phase() != ui::Guide::Phase::Over) {
            driver.goOn();
        }
        const auto figure = [&](const QString& run, const QString& label) {
            const auto& rows = driver.guide().take().scenario.comparison->rows;
            const auto found =
                std::ranges::find(rows, label, [](const auto& row) { return ui::wordsOf(row.label); });
            return driver.number(QString("%1/figure%2").arg(run).arg(found - rows.begin() + 1));
        };
        for (const QString run : {"cause", "cure"}) {
            QCOMPARE(figure(run, "Acknowledged"), figure(run, "Stored") + figure(run, "Lost"));
            QCOMPARE(figure(run, "Lost") > 0, run == "cause");
        }
        VITRINE_AWAIT(other(driver)->session().viewer.view().workload.ledger.total.lost ==
                      figure("cause", "Lost"));
    }
};

VITRINE_TEST(SideBySideTest)
#include "side_by_side_test.moc"
