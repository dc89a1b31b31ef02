#include "tests/ui/driver.h"
#include "ui/model/view_history.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

class TimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itStepsByMessageAndByEvent() {
        SimDriver driver;
        const ui::Session& session = driver.window().session();
        const auto press = [&](const QString& control) {
            driver.click(control);
            driver.settle();
            return session.viewer.messages().entries().back()->message;
        };
        const WireMessage first = press("step");
        QVERIFY(press("step") != first);
        QVERIFY(press("stepBack") == first);

        driver.click("broker-1/kill");
        press("nextEvent");
        QVERIFY(driver.text("timeline/events").contains("fenced broker 1"));
        QCOMPARE(driver.text("play"), "Play");
    }

    void itPlaysAtTheChosenSpeedUntilPaused() {
        SimDriver driver;
        const Timestamp before = driver.view().time;
        driver.trigger("speed", "100×");
        driver.click("play");
        VITRINE_AWAIT(driver.view().time > before + 90'000);
        driver.click("play");
        driver.settle();
        QCOMPARE(driver.text("play"), "Play");
    }

    void actingInThePastStartsABranch() {
        SimDriver driver;
        driver.click("broker-1/kill");
        driver.play(20s);
        const Timestamp end = driver.view().time;
        const workload::Report ledger = driver.view().workload;

        driver.press("timeStrip", Qt::Key_Home);
        driver.play(5s);
        QVERIFY(driver.text("health").endsWith("Healthy") && !driver.find("branch"));
        QVERIFY(!driver.text("timeline/events").contains("killed"));
        driver.click("broker-2/kill");
        driver.play(Milliseconds(end - driver.view().time));
        QCOMPARE(driver.text("branch"), "Branch 2");
        QVERIFY(driver.find("broker-1/kill") && driver.find("broker-2/start"));

        driver.trigger("branch", "Branch 1");
        driver.settle();
        QVERIFY(driver.find("broker-1/start") && driver.find("broker-2/kill"));
        QVERIFY(driver.view().workload == ledger);
    }

    void theLiveClusterHasAPastAndRunsOnOutOfSight() {
        Driver driver;
        VITRINE_SHOWS("group-shop.fraud", "stable");
        const Timestamp healthy = driver.view().time;
        driver.click("broker-2/kill");
        VITRINE_AWAIT(driver.text("timeline/events").contains("killed") && driver.find("broker-2/start"));

        driver.window().session().playback.goTo(healthy);
        QVERIFY(driver.find("broker-2/kill") && driver.text("warning").startsWith("As it was"));
        driver.click("backToNow");
        QVERIFY(driver.find("broker-2/start"));

        const auto written = [&] {
            return driver.window().session().worlds.live().view->partition({"shop.orders", 0})->highWatermark;
        };
        const Offset before = written();
        driver.click("simulatedWorld");
        VITRINE_AWAIT(driver.find("group-billing") && written() > before);
        driver.click("liveWorld");
        QVERIFY(driver.find("group-shop.fraud"));
    }

    void aFullHistoryThinsOutEvenlyAndKeepsWhatFollowedAnEvent() {
        ui::ViewHistory history(size_t{100} * 4096);
        for (Timestamp time = 0; time <= 900'000; time += 100) {
            history.add(std::make_shared<cluster::ClusterView>(cluster::ClusterView{.time = time}),
                        time == 654'300);
        }
        QVERIFY(history.oldest() >= 300'000 && history.oldest() < 320'000);
        QCOMPARE(history.at(654'250)->time, 654'300);
        for (Timestamp time = 300'000; time < 900'000; time += 1000) {
            QVERIFY(history.at(time)->time - time < 15'000);
        }
    }
};

VITRINE_TEST(TimeTest)
#include "time_test.moc"
