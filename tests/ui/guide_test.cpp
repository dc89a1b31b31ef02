#include "tests/ui/lesson_driver.h"
#include "ui/lessons/scenario_files.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::LessonDriver;

class GuideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLessonIsWalkedFromStartToEnd() {
        LessonDriver driver;
        driver.click("showLessons");
        VITRINE_SHOWS("lessonsPage/progress",
                      QString("0 of %1").arg(scenario::Course::builtIn().lessons().size()));
        driver.click("lessonsPage/acks-1");
        VITRINE_SHOWS("guide/text", "writes with acks=1.");
        QVERIFY(driver.find("lanes") != nullptr);
        const NodeId leader = driver.view().partition({"orders", 0})->leader;

        // It plays by itself, and pauses where the text says.
        driver.click("guide/next");
        VITRINE_SHOWS("guide/text", "Are the others saved?");
        QVERIFY(
            driver.text("guide/text")
                .contains(
                    QString("told that %1 records").arg(driver.view().workload.ledger.total.acknowledged)));
        driver.click(driver.text("guide/choice1") == "Yes" ? "guide/choice1" : "guide/choice2");
        VITRINE_SHOWS("guide/text", QString("Kill broker %1").arg(raw(leader)));
        driver.click("inspector/kill");
        driver.arrive();
        const int64_t lost = driver.view().workload.ledger.total.lost;
        QVERIFY(lost > 0);
        QCOMPARE(driver.window().session().playback.transport().branches, 1);
        QVERIFY(driver.text("guide/text").contains(QString("lost %1 acknowledged").arg(lost)));
        QCOMPARE(driver.text("guide/remark"), "✗ Not quite. The answer: No");
        QCOMPARE(driver.number("cause/figure4"), lost);

        driver.goOn();
        VITRINE_AWAIT(driver.window().session().playback.transport().playing);
        QCOMPARE(driver.text("guide/next"), "Watch the cure");
        QCOMPARE(driver.number("cure/figure4"), 0);
        driver.goOn();
        QVERIFY(driver.text("guide/text").contains("writes with acks=all."));

        driver.reopen();
        driver.click("showLessons");
        VITRINE_SHOWS("lessonsPage/progress",
                      QString("1 of %1").arg(scenario::Course::builtIn().lessons().size()));
    }

    void aLearnerMayStrayGoBackAndTryAValue() {
        LessonDriver driver;
        driver.window().guide().openLesson("acks-1");
        driver.arrive();
        driver.window().session().performer.perform(DeleteTopic{"orders"});
        VITRINE_SHOWS("guide/remark", "changed the run");
        VITRINE_AWAIT(driver.view().topic("orders") == nullptr);
        driver.goOn();
        QVERIFY(driver.view().topic("orders") != nullptr);
        driver.click("guide/back");
        VITRINE_SHOWS("guide/progress", "1 of 4");

        for (const QString value : {"seven", "0"}) {
            driver.trigger("cause/setting", "Try another value");
            driver.type("valueDialog/value", value);
            driver.click("valueDialog/run");
            VITRINE_AWAIT(value == "0" ? driver.text("guide/text").contains("writes with acks=0.")
                                       : driver.dump().contains("acks takes one of all, 0, 1"));
        }
        driver.click("guide/close");
        QVERIFY(driver.find("guide") == nullptr);
    }

    void aLessonsAlertEndsWithIt() {
        LessonDriver driver;
        driver.window().session().alerts.setLimit("billing", 5000);
        driver.window().guide().openLesson("lag");
        VITRINE_AWAIT(driver.window().session().alerts.limits().at("billing") == 200);
        driver.reopen();
        QCOMPARE(driver.window().session().alerts.limits().at("billing"), 5000);
    }

    void whatWasSavedIsPlayedAgain() {
        LessonDriver driver;
        driver.simulate();
        driver.play(15s);
        driver.act(ControlNode{NodeVerb::Kill, NodeId{2}});
        driver.play(12s);
        const workload::Tally before = driver.view().workload.ledger.total;
        const QString path = driver.scratchFile("saved.yaml");
        ui::ScenarioFiles::saveAs(path, driver.window().session());
        VITRINE_AWAIT(driver.dump().contains("Saved "));

        driver.window().guide().openFile(path);
        driver.arrive();
        QVERIFY(driver.text("guide/remark").contains("exactly the run"));
        QVERIFY(driver.view().workload.ledger.total == before);

        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        driver.window().guide().openFile(driver.fileWith(file.readAll().replace("seed: 1", "seed: 2")));
        driver.arrive();
        QVERIFY(driver.text("guide/remark").contains("differs"));
    }

    void aWrongFileChangesNothing() {
        LessonDriver driver;
        driver.window().guide().openFile(driver.fileWith("steps:\n- kil: 1\n"));
        VITRINE_AWAIT(driver.dump().contains("Line 2") && driver.find("guide") == nullptr);
        QCOMPARE(driver.window().session().worlds.world(), ui::World::Live);
    }

    void aFileIsSteppedOnTheLiveCluster() {
        LessonDriver driver;
        VITRINE_AWAIT(driver.find("broker-1") != nullptr);
        driver.window().guide().openFile(driver.fileWith("cluster: {topics: [{name: t, replicas: 1}]}\n"
                                                         "steps:\n- send: {topic: t, value: v}\n"
                                                         "- wait: high watermark of t == 1\n"
                                                         "- {prompt: 'It has {records of t}', stop: 1}\n"
                                                         "- expect: healthy\n"),
                                         driver.directory());
        VITRINE_SHOWS("guide/text", "It has 1");
        QCOMPARE(driver.view().node(NodeId{1})->process.state, cluster::ProcessState::Running);
        driver.click("guide/next");
        VITRINE_SHOWS("guide/text", "Line 6: Expected healthy.");
    }

    void aFirstStartShowsThreeDoors() {
        LessonDriver driver;
        driver.window().welcome();
        VITRINE_AWAIT(driver.find("welcomeDialog/use") != nullptr &&
                      driver.find("welcomeDialog/break") != nullptr);
        driver.click("welcomeDialog/learn");
        VITRINE_AWAIT(driver.find("lessonsPage") != nullptr);

        driver.reopen();
        driver.window().welcome();
        VITRINE_AWAIT(driver.find("lessonsPage") != nullptr);
        QVERIFY(driver.find("welcomeDialog") == nullptr);
    }

    void theHealthLightGivesNoAnswerAway() {
        test::LessonDriver driver;
        driver.guide().openLesson("zombie-leader");
        for (driver.arrive(); driver.guide().cue() != nullptr; driver.guide().next(), driver.arrive()) {
            driver.settle();
            QVERIFY2(!driver.text("health").contains("lost"), qPrintable(driver.text("health")));
        }
        VITRINE_SHOWS("health", "checkout lost");
    }
};

VITRINE_TEST(GuideTest)
#include "guide_test.moc"
