#include "core/control/scenario/course_rules.h"
#include "core/control/scenario/figures.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/support/test.h"
#include <fmt/ranges.h>

using namespace vitrine;
using scenario::Scenario;

class LessonsTest : public QObject {
    Q_OBJECT

    static void listLessons() {
        QTest::addColumn<QString>("name");
        for (const scenario::Chapter& chapter : scenario::course()) {
            for (const scenario::Lesson& lesson : chapter.lessons) {
                if (!lesson.scenario.isLive) {
                    QTest::newRow(lesson.name.c_str()) << QString::fromStdString(lesson.name);
                }
            }
        }
    }

    static const Scenario& lessonOfRow() { return scenario::findLesson(QTest::currentDataTag())->scenario; }

    /// The finding that a cue points at must have the figure that its text gives.
    static void checkFindings(const sim::Rehearsal& rehearsal) {
        using workload::Tally;
        static const std::map<std::string, int64_t Tally::*> figures{
            {"records_lost", &Tally::lost},
            {"records_duplicated", &Tally::duplicated},
            {"records_reordered", &Tally::reordered},
            {"records_skipped", &Tally::skipped},
            {"records_reprocessed", &Tally::reprocessed}};
        sim::Player player(rehearsal.scene);
        for (const scenario::Cue& cue : rehearsal.report.cues) {
            if (cue.pointer.kind != scenario::Pointer::Kind::Event) {
                continue;
            }
            sim::SimCluster& world = player.cluster();
            player.advance(player.now().time + std::chrono::milliseconds(cue.time - world.view().time),
                           [] { return false; });
            const Event* event = world.timeline().find(cue.pointer.id);
            QVERIFY2(event != nullptr, cue.pointer.name.c_str());
            std::visit(
                [&](const auto& body) {
                    if constexpr (requires { body.count + body.since; }) {
                        QCOMPARE(body.count,
                                 world.view().workload.ledger.total.*figures.at(cue.pointer.name));
                    }
                },
                event->body);
        }
        checkCauses(player, rehearsal.end);
    }

    /// All harm has a cause, which is never that something was started or mended.
    static void checkCauses(sim::Player& player, Timestamp end) {
        sim::SimCluster& world = player.cluster();
        player.advance(player.now().time + std::chrono::milliseconds(end - world.view().time),
                       [] { return false; });
        const cluster::Timeline& timeline = world.timeline();
        for (const Event& event : timeline.events()) {
            if (std::visit([](const auto& body) { return requires { body.by; }; }, event.body)) {
                const Event* root = &event;
                while (const Event* earlier = timeline.find(root->causedBy)) {
                    root = earlier;
                }
                const std::string kind = scenario::kindOf(*root);
                QVERIFY2(root != &event && kind != "node_started" && kind != "node_thawed" &&
                             kind != "faults_healed",
                         fmt::format("{} began with {}", scenario::kindOf(event), kind).c_str());
            }
        }
    }

private Q_SLOTS:
    void holds_data() { listLessons(); }

    // `./dev sim` plays fifty seeds.
    void holds() {
        const std::vector<std::string> mistakes =
            scenario::mistakesInPlay(lessonOfRow(), [](const Scenario& run, const scenario::Turns& turns) {
                return sim::rehearse(run, run.seed, {}, turns).report;
            });
        QVERIFY2(mistakes.empty(), fmt::format("{}", fmt::join(mistakes, " ")).c_str());
        for (const Scenario& run : scenario::causeAndCureOf(lessonOfRow())) {
            for (const uint64_t seed : {1, 2, 3}) {
                const scenario::Report report = sim::rehearse(run, seed).report;
                QVERIFY2(report.passed(),
                         fmt::format("seed {}, '{}': {}", seed, run.value, fmt::join(report.failures, " "))
                             .c_str());
                QVERIFY(report.expectations > 0);
                QVERIFY(report.cues.size() >= 2);
            }
            checkFindings(sim::rehearse(run, run.seed));
        }
    }

    void theCourseIsWholeTranslatedAndInOrder() {
        const auto mistakes = scenario::mistakesInTexts(scenario::Course::builtIn(), scenario::Rules::Strict);
        QVERIFY2(mistakes.empty(), fmt::format("{}", mistakes).c_str());
        for (const QFileInfo& file :
             QDir(QFINDTESTDATA("../../resources/lessons")).entryInfoList({"*.yaml"})) {
            QVERIFY2(file.baseName() == "course" || file.baseName() == "glossary" ||
                         scenario::findLesson(file.baseName().toStdString()) != nullptr,
                     qPrintable(file.baseName()));
        }
    }

    void aCauseAndItsCureShareTheirSeed() {
        const Scenario& cause = scenario::findLesson("acks-1")->scenario;
        const sim::Rehearsal harmed = sim::rehearse(cause, 7);
        QCOMPARE(sim::rehearse(cause, 7).traceHash, harmed.traceHash);
        QVERIFY(sim::rehearse(cause, 8).traceHash != harmed.traceHash);
        QVERIFY(harmed.report.ledger.lost > 0);
        QVERIFY(harmed.report.cues.back().text.in().contains(
            fmt::format("lost {} acknowledged", harmed.report.ledger.lost)));
        QCOMPARE(harmed.report.samples.back().values.back(), harmed.report.ledger.lost);
        QCOMPARE(sim::rehearse(Scenario::parse(cause.source, "all"), 7).report.ledger.lost, 0);
    }
};

VITRINE_TEST(LessonsTest)
#include "lessons_test.moc"
