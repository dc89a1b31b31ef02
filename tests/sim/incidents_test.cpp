#include "core/control/scenario/scenario_reader.h"
#include "tests/sim/incident_trials.h"

using namespace vitrine;
using test::joined;

/// The files of the built-in incidents. The tests incidents_level_* play them.
class IncidentsTest : public QObject {
    Q_OBJECT

    static const incident::Catalog& catalog() { return incident::Catalog::builtIn(); }

private Q_SLOTS:
    void everyFileIsReadAndHasBothLanguages() {
        QCOMPARE(joined(catalog().mistakes), std::string());
        QCOMPARE(std::ssize(catalog().incidents), 12);
        for (const incident::Incident& puzzle : catalog().incidents) {
            QCOMPARE(joined(scenario::mistakesInWording(scenario::Tree::parse(puzzle.source))),
                     std::string());
            QVERIFY2(puzzle.suspects.size() >= 3 && !puzzle.hints.empty(), puzzle.name.c_str());
        }
    }

    void theSeedVariesTheCauseItsTargetAndTheLineUp() {
        for (const incident::Incident& puzzle : catalog().incidents) {
            std::set<size_t> culprits;
            std::set<size_t> places;
            std::set<Settings> picks;
            for (uint64_t seed = 1; seed <= 20; ++seed) {
                const auto played = incident::Case::of(puzzle, seed);
                const std::vector<size_t> order = played.lineUp();
                culprits.insert(played.culprit);
                places.insert(static_cast<size_t>(std::ranges::find(order, played.culprit) - order.begin()));
                picks.insert(played.picks);
            }
            QVERIFY2(culprits.size() == puzzle.suspects.size() && places.size() >= 3, puzzle.name.c_str());
            QVERIFY2(picks.size() > 1 || picks.begin()->empty(), puzzle.name.c_str());
        }
    }
};

VITRINE_TEST(IncidentsTest)
#include "incidents_test.moc"
