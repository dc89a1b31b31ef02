#include "core/control/incident/catalog.h"
#include "tests/ui/lesson_driver.h"
#include "ui/incidents/on_call.h"
#include "ui/model/diagnosis.h"

using namespace vitrine;
using namespace vitrine::test;
using Phase = ui::OnCall::Phase;

class IncidentTest : public QObject {
    Q_OBJECT

    class CallDriver : public LessonDriver {
    public:
        ui::OnCall& onCall() { return window().onCall(); }

        /// Paused, soon after the page.
        void open(const std::string& name, const std::string& cause) {
            const incident::Incident& puzzle = *incident::Catalog::builtIn().find(name);
            const auto suspect = std::ranges::find(puzzle.suspects, cause, &incident::Suspect::id);
            onCall().open(puzzle, puzzle.seedFor(static_cast<size_t>(suspect - puzzle.suspects.begin())));
            pause();
        }

        void pause() {
            until([&] { return onCall().phase() == Phase::Solving; }, "the page");
            play(2s);
        }

        /// All the words on every page, with each node and each application selected in turn.
        QString everything() {
            QString all;
            std::vector<ui::Selection> subjects{{}};
            std::ranges::transform(view().nodes, std::back_inserter(subjects), &cluster::NodeView::id);
            for (const workload::AppReport& app : view().workload.apps) {
                subjects.emplace_back(ui::ClientName{app.spec.name});
            }
            window().showPage("cluster");
            for (const ui::Selection& subject : subjects) {
                window().session().selector.select(subject);
                all += text("inspector") + dump();
            }
            window().session().selector.select({});
            for (const std::string_view page : scenario::pageNames()) {
                window().showPage(std::string(page));
                settle();
                all += dump();
            }
            for (const ui::EventPtr& logged : window().session().viewer.events().entries()) {
                all += '\n' + logged->what + ' ' + logged->why;
            }
            return all;
        }
    };

private Q_SLOTS:
    void anIncidentIsSolvedByClicks() {
        CallDriver driver;
        driver.open("missing-replica", "crash");
        VITRINE_SHOWS("incident/text", "is under-replicated");
        driver.click("incident/hint");
        VITRINE_SHOWS("incident/advice", "Find the replica");

        driver.click("incident/nameCause");
        driver.click("causeDialog/frozen");
        VITRINE_SHOWS("causeDialog/note", "its heartbeats have stopped");
        driver.click("causeDialog/crash");
        VITRINE_SHOWS("incident/state", "Now mend it");

        const auto dead = std::ranges::find(driver.view().nodes, cluster::ProcessState::Stopped,
                                            [](const cluster::NodeView& node) { return node.process.state; });
        const QString broker = QString::number(raw(dead->id));
        driver.play(30s);
        driver.click("broker-" + broker);
        driver.click("inspector/start");
        driver.play(12s);
        VITRINE_SHOWS("incident/state", "It looks mended");
        driver.play(20s);
        VITRINE_SHOWS("incident/state", "Your first answer was another cause");
        QCOMPARE(driver.text("incident/ownLost"), "0");
        QVERIFY(driver.number("incident/ownTime") > driver.number("incident/referenceTime") + 25);
        QVERIFY(!driver.window().session().viewer.hidesCauses());
        const scenario::Shift shift =
            driver.guide().coursework().results().incidents.at("missing-replica").back();
        QCOMPARE(shift.named, "frozen");
        QCOMPARE(shift.hints, 1);
        QVERIFY(shift.toll.mendedAfterMs && !shift.isSolved());

        driver.click("incident/replay");
        driver.arrive();
        VITRINE_SHOWS("guide/text", "kills broker " + broker);
        QVERIFY(driver.find("incident") == nullptr);
        for (int step = 0; step < 3; ++step) {
            driver.goOn();
        }
        VITRINE_SHOWS("guide/text", "this was done: start " + broker);
        driver.click("guide/close");
        VITRINE_SHOWS("incident/text", "process died");
        driver.click("incident/close");
        VITRINE_AWAIT(driver.find("incident") == nullptr);
    }

    void nothingGivesTheCauseAway_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("giveaway");
        QTest::newRow("frozen") << "missing-replica" << "frozen" << "fr(oze|ozen)";
        QTest::newRow("full disk") << "missing-replica" << "full-disk"
                                   << "disk (is full|of broker)|full disk|no space";
        QTest::newRow("cut") << "writes-refused" << "cut-link" << "\\bcut\\b";
        QTest::newRow("hung") << "nothing-ships" << "hung-consumer" << "\\bhung\\b|\\bhangs\\b(?!,)";
        QTest::newRow("transaction") << "nothing-ships" << "open-transaction"
                                     << "kept the transaction|behind an open";
        QTest::newRow("slow") << "growing-lag" << "slow-member" << "900 ms";
        QTest::newRow("replies") << "charged-twice" << "lost-replies" << "repl(y|ies)";
    }

    void nothingGivesTheCauseAway() {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        QFETCH(QString, giveaway);
        const QRegularExpression telling(".*(" + giveaway + ").*", QRegularExpression::CaseInsensitiveOption);
        CallDriver driver;
        driver.open(name.toStdString(), cause.toStdString());
        QCOMPARE(telling.match(driver.everything()).captured(), QString());
        QVERIFY(driver.view().faults == cluster::Faults());
        QVERIFY(ui::applicationsOf(driver.view()).findings.empty());
        for (const ui::EventPtr& logged : driver.window().session().viewer.events().entries()) {
            QVERIFY2(logged->why.isEmpty() && logged->event.causedBy == 0, qPrintable(logged->what));
        }
        // The same search finds it once the causes are shown.
        driver.click("incident/giveUp");
        VITRINE_SHOWS("incident/ownTime", "not mended");
        QVERIFY(driver.everything().contains(telling));
    }

    void aMemberThatTimedOutIsNotSaidToHaveLeft() {
        CallDriver driver;
        driver.open("endless-rebalance", "late-heartbeats");
        const QString all = driver.everything();
        QVERIFY(all.contains("gave up on its member") && !all.contains("Nothing came from it"));
    }

    void thereIsNoShortCut() {
        using namespace cluster::actions;
        CallDriver driver;
        driver.open("growing-lag", "slow-member");
        const auto refusalOf = [&](cluster::Action action) {
            driver.act(std::move(action));
            return driver.text("toast");
        };
        QVERIFY(refusalOf(Recover{}).contains("Nobody on call"));
        workload::AppSpec faster = driver.view().workload.app("billing-1")->spec;
        faster.settings["processing.ms"] = "1";
        QVERIFY(refusalOf(AddApp{faster}).contains("processing.ms is not yours"));

        // Acting before the hidden step would drop it from the run.
        const Timestamp present = driver.view().time;
        driver.window().session().playback.goTo(driver.window().session().playback.reach().first + 10'000);
        driver.settle();
        QVERIFY(refusalOf(ControlNode{NodeVerb::Kill, NodeId{1}}).contains("look at the past"));
        VITRINE_AWAIT(driver.view().time >= present);
        QCOMPARE(driver.window().session().playback.transport().branches, 1U);
        QVERIFY(driver.window().session().viewer.hidesCauses());

        driver.play(10min);
        VITRINE_SHOWS("incident/state", "The time is up");
        driver.simulate();
        QVERIFY(driver.onCall().phase() == Phase::Closed && !driver.window().session().viewer.hidesCauses());
    }

    void theLessonsPageListsThemAndMarksTheSolved() {
        CallDriver driver;
        driver.guide().coursework().change([](scenario::Results& results) {
            results.incidents = {{"no-leader", {{1, "a", "a", 0, {41'000}}}},
                                 {"growing-lag", {{1, "a", "b", 0, {9000}}}}};
        });
        driver.click("showLessons");
        driver.click("listIncidents");
        VITRINE_SHOWS("lessonsPage/progress", "1 of 12 solved");
        driver.click("incidents/slow-checkout");
        driver.pause();
        VITRINE_SHOWS("incident/title", "Checkout is slow");
        QVERIFY(driver.find("lessonsPage") == nullptr);

        driver.guide().openLesson("first-record");
        driver.arrive();
        QVERIFY(driver.find("incident") == nullptr && !driver.window().session().viewer.hidesCauses());
    }
};

VITRINE_TEST(IncidentTest)
#include "incident_test.moc"
