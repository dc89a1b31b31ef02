#include "core/control/incident/catalog.h"
#include "core/control/incident/conduct.h"
#include "core/worlds/sim/staged_incident.h"
#include "tests/support/test.h"

#include <QFile>

using namespace vitrine;
using namespace cluster::actions;

/// The format of incidents, their judge and their replay, on the example of docs/incidents.md.
class OnCallTest : public QObject {
    Q_OBJECT

    static QString example() {
        QFile page(QFINDTESTDATA("../../docs/incidents.md"));
        return page.open(QIODevice::ReadOnly)
                   ? QString::fromUtf8(page.readAll()).section("```yaml\n", 1).section("```", 0, 0)
                   : QString();
    }

    static incident::Case caseOf(const QString& yaml, size_t suspect = 0) {
        const auto puzzle = incident::Incident::parse("example", yaml.toStdString());
        return incident::Case::of(puzzle, puzzle.seedFor(suspect));
    }

    static QString mistakesOf(const QString& yaml) try {
        const std::vector<std::string> mistakes = sim::mistakesInPlay(caseOf(yaml), 1min);
        return mistakes.empty() ? QString() : QString::fromStdString(mistakes.front());
    } catch (const scenario::Mistake& mistake) {
        return mistake.what();
    }

    /// A learner's run, which stands at the page.
    struct Learner {
        explicit Learner(const sim::StagedIncident& staged)
            : player(staged.scene([this](const sim::Hearing& latest) { hearing = latest; })) {
            wait(Milliseconds(staged.pagedAt() + 1 - sim::World::wallClockAt(player.now().time)));
        }

        void wait(Duration duration) {
            player.advance(player.now().time + duration, [] { return false; });
        }
        void act(const cluster::Action& action) {
            player.perform(action, [](const Result<cluster::Outcome>&) {});
        }

        sim::Hearing hearing;
        sim::Player player;
    };

private Q_SLOTS:
    void aMistakeIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("mistake");
        QTest::newRow("key") << "symptom:" << "simptom:"
                             << "Line 11: 'the file' has no 'simptom'. Did you mean";
        QTest::newRow("in the last cause") << "start-app: billing-1" << "strat-app: billing-1" << "Line 30: ";
        QTest::newRow("same id") << "id: stopped" << "id: hung"
                                 << "Line 24: Each cause needs an 'id' of its own";
        QTest::newRow("formula") << "mended: lag" << "mended: lga" << "Line 13: ";
        QTest::newRow("empty pick") << "[1, 2]" << "[]" << "Line 8: A pick has a name and a list";
        QTest::newRow("limit") << "hints:" << "limit: 3h\nhints:" << "'limit' takes from 1s to 30min";
        QTest::newRow("keep") << "hints:" << "keep: ack\nhints:" << "Did you mean 'acks'?";
        QTest::newRow("at") << "- wait: 15s" << "- at: 15s" << "Line 10: The steps of an incident have no";
        QTest::newRow("no symptom") << "billing > 100" << "billing < 0" << "Line 11: Waited";
        QTest::newRow("no cure") << ", {start-app: billing-$n}" << ", {stop-app: checkout}"
                                 << "The cure does not mend it";
        QTest::newRow("blunt") << "{stop-app: billing-$n}" << "recover" << "The cure uses 'recover'";
        QTest::newRow("passes") << "3600000" << "30000" << "It mends itself after";
    }

    void aMistakeIsNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, mistake);
        const QString said = mistakesOf(example().replace(from, to));
        QVERIFY2(said.contains(mistake), qPrintable(said));
    }

    void aFileAsWindowsSavesItPlays() {
        QCOMPARE(mistakesOf(QChar(0xfeff) + example().replace("\n", "\r\n")), QString());
        QCOMPARE(sim::mistakesInPlay(caseOf(example(), 1), 1min).size(), 0U);
    }

    void aLateAndCarelessCureCostsMore() {
        const sim::StagedIncident staged(caseOf(example()));
        Learner learner(staged);
        learner.wait(40s);
        QVERIFY(!learner.hearing.standing.wellForMs);
        learner.act(ControlApp{workload::AppVerb::Remove, "billing-" + staged.played().picks.at("n")});
        learner.act(Rewind{"billing", RewindTarget::ShiftBy, 0});
        learner.wait(10s);
        learner.act(ControlApp{workload::AppVerb::Hang, "checkout"});
        learner.wait(60s);
        // The lag is gone, but so are the orders.
        QVERIFY(!learner.hearing.standing.isClosed);
        learner.act(ControlApp{workload::AppVerb::Resume, "checkout"});
        learner.wait(60s);
        const incident::Standing standing = learner.hearing.standing;
        QVERIFY(standing.isClosed);
        QVERIFY(standing.toll.mendedAfterMs > 110'000);
        QVERIFY(staged.reference().standing.toll.mendedAfterMs < 20'000);
        QCOMPARE(standing.elapsedMs, standing.toll.mendedAfterMs.value_or(0) + 20'000);

        // Looking at the past changes nothing.
        learner.player.rewind(0);
        learner.wait(60s);
        QCOMPARE(learner.hearing.standing.elapsedMs, standing.elapsedMs);
    }

    void jumpingToTheEndIsCountedAsSkipping() {
        const sim::StagedIncident staged(caseOf(example(), 1));
        Learner learner(staged);
        learner.act(Rewind{"billing", RewindTarget::Latest});
        learner.wait(1s);
        learner.act(ControlApp{workload::AppVerb::Start, "billing-1"});
        learner.wait(60s);
        QVERIFY(learner.hearing.standing.toll.mendedAfterMs);
        QVERIFY(learner.hearing.standing.toll.skipped > 100);
        QCOMPARE(staged.reference().standing.toll.skipped, 0);
    }

    void theTimeRunsOut() {
        const incident::Standing standing =
            sim::StagedIncident(caseOf(example() + "limit: 30s")).neglect(5min).standing;
        QVERIFY(standing.isClosed && !standing.toll.mendedAfterMs);
        QCOMPARE(standing.elapsedMs, 30'000);
    }

    void theReplayIsTheLearnersOwnRun() {
        const sim::StagedIncident staged(caseOf(example(), 1));
        Learner learner(staged);
        learner.wait(7s);
        learner.act(ControlNode{NodeVerb::Kill, NodeId{2}});
        learner.act(AddApp{{"{odd} `name", workload::AppKind::Consumer, {{"topic", "orders"}}}});
        learner.wait(20s);
        learner.act(ControlApp{workload::AppVerb::Start, "billing-2"});
        learner.player.advance(learner.player.now().time + 2min,
                               [&] { return learner.hearing.standing.isClosed; });
        QVERIFY(learner.hearing.standing.toll.mendedAfterMs);

        const auto replay = scenario::Scenario::parse(staged.replayOf(learner.hearing));
        const sim::Rehearsal again = sim::rehearse(replay, replay.seed);
        QVERIFY(again.report.passed());
        QStringList told;
        for (const scenario::Cue& cue : again.report.cues) {
            told << QString::fromStdString(cue.text.in());
        }
        QCOMPARE(told.size(), 6);
        QCOMPARE(told[0], "Here both consumers are stopped.");
        QCOMPARE(told[3], "7.0 s after the page, this was done: `kill 2`, `consumer {odd} 'name`.");
        QVERIFY2(told[5].startsWith("It was mended"), qPrintable(told[5]));
        sim::Player player(again.scene);
        player.advance(learner.player.now().time, [&] { return player.now() >= learner.player.now(); });
        QCOMPARE(player.cluster().world.traceHash(), learner.player.cluster().world.traceHash());

        // An Action that the cluster refused, and that no file may hold, is left out.
        learner.hearing.deeds.push_back(
            {learner.hearing.end, AddApp{{"bad", workload::AppKind::Consumer, {{"no", "1"}}}}});
        QCOMPARE(scenario::Scenario::parse(staged.replayOf(learner.hearing)).steps.size(),
                 replay.steps.size());
    }

    void keptSettingsHoldForNewMembersToo() {
        const sim::StagedIncident staged(caseOf(example() + "keep: commit"));
        const auto changedBy = [&](const std::string& name, const std::string& group,
                                   const std::string& commit) {
            return incident::keptSettingChangedBy(
                AddApp{{name, workload::AppKind::Consumer, {{"group.id", group}, {"commit", commit}}}},
                staged.played().incident, staged.workload());
        };
        QCOMPARE(changedBy("billing-1", "other", "before"), "commit");
        QCOMPARE(changedBy("billing-3", "billing", "before"), "commit");
        QCOMPARE(changedBy("billing-3", "billing", "after"), "");
        QCOMPARE(changedBy("audit", "audit", "before"), "");
    }

    void attemptsAreKeptWithTheResults() {
        scenario::Results results{.student = "Ana"};
        QVERIFY(!results.toText().contains("incidents"));
        results.incidents["no-leader"] = {{7, "stale", "", 2, {{}, 1, 2, 3}},
                                          {8, "down", "down", 0, {41'000}}};
        QVERIFY(scenario::Results::parse(results.toText()).incidents == results.incidents);
    }
};

VITRINE_TEST(OnCallTest)
#include "on_call_test.moc"
