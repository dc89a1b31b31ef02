#pragma once

#include "core/control/incident/catalog.h"
#include "core/worlds/sim/staged_incident.h"
#include "tests/support/test.h"

#include <fmt/ranges.h>

// Plays the built-in incidents with each of their causes. Each level has a test file, so that they run side
// by side.

namespace vitrine::test {

inline std::string joined(const std::vector<std::string>& mistakes) {
    return fmt::to_string(fmt::join(mistakes, "\n"));
}

inline void listCauses(int32_t level) {
    QTest::addColumn<QString>("name");
    QTest::addColumn<size_t>("suspect");
    for (const incident::Incident& puzzle : incident::Catalog::builtIn().incidents) {
        for (size_t suspect = 0; puzzle.level == level && suspect < puzzle.suspects.size(); ++suspect) {
            QTest::addRow("%s/%s", puzzle.name.c_str(), puzzle.suspects[suspect].id.c_str())
                << QString::fromStdString(puzzle.name) << suspect;
        }
    }
}

/// With three seeds, the symptom comes, stays, and is mended by the cure.
inline void tryCause() {
    QFETCH(QString, name);
    QFETCH(size_t, suspect);
    const incident::Incident& puzzle = *incident::Catalog::builtIn().find(name.toStdString());
    uint64_t seed = 0;
    const auto nextCase = [&] {
        return incident::Case::of(puzzle, seed = puzzle.seedFor(suspect, seed + 1));
    };
    QCOMPARE(joined(sim::mistakesInPlay(nextCase(), puzzle.limit)), std::string());
    QCOMPARE(joined(sim::mistakesInPlay(nextCase(), puzzle.holds + 15s)), std::string());

    // A learner takes a while to find the cure.
    incident::Case late = nextCase();
    late.solution.steps.insert(late.solution.steps.begin() + static_cast<ptrdiff_t>(late.pageStep()) + 2,
                               {.pause = 2min});
    QVERIFY(sim::StagedIncident(late).reference().standing.toll.mendedAfterMs >= 120'000);
}

} // namespace vitrine::test
