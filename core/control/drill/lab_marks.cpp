#include "core/control/drill/lab.h"

#include <algorithm>
#include <optional>

namespace vitrine::drill {

namespace {

bool breaksGoal(Finding::Kind kind, Lab::Goal goal) {
    switch (kind) {
    case Finding::Kind::Lost:
        return goal != Lab::Goal::Ordered;
    case Finding::Kind::Duplicated:
        return goal == Lab::Goal::ExactlyOnce;
    case Finding::Kind::Reordered:
        return goal == Lab::Goal::Ordered;
    case Finding::Kind::Stuck:
        break;
    }
    // Its order was not put to the test either, from there on.
    return true;
}

Phrase whyNoPromiseCounts(const Verdict& verdict) {
    using cluster::phrase;
    if (verdict.phase != Verdict::Phase::Done || !verdict.problem.text.empty()) {
        return phrase("Events", "The drill could not judge the program.");
    }
    if (std::ranges::any_of(verdict.strikes, &StrikeResult::fired)) {
        return {};
    }
    return std::ranges::count(verdict.findings, calmRound, &Finding::strike) > 0
               ? phrase("Events",
                        "The program failed without any fault, so the drill stopped before its strikes.")
               : phrase("Events", "No strike fired, so the promise was not put to the test.");
}

/// Nothing if it is reached.
std::optional<Phrase> whyGoalIsMissed(Lab::Goal goal, const Verdict& verdict) {
    if (Phrase why = whyNoPromiseCounts(verdict); !why.text.empty()) {
        return why;
    }
    const auto breaks = [&](const Finding& finding) { return breaksGoal(finding.kind, goal); };
    if (const auto found = std::ranges::find_if(verdict.findings, breaks); found != verdict.findings.end()) {
        return found->what;
    }
    // A program that writes nothing breaks no order.
    if (verdict.arrived == 0 || (goal == Lab::Goal::Ordered && 2 * verdict.arrived < verdict.records)) {
        return cluster::phrase("Events", "Only %1 of %2 records arrived, which is too few to judge by.")
            .with(verdict.arrived, verdict.records);
    }
    return std::nullopt;
}

Phrase whyGoalIsReached(Lab::Goal goal) {
    using cluster::phrase;
    return goal == Lab::Goal::AtLeastOnce   ? phrase("Events", "No record was lost.")
           : goal == Lab::Goal::ExactlyOnce ? phrase("Events", "No record was lost or repeated.")
                                            : phrase("Events", "The records of each key kept their order.");
}

} // namespace

std::vector<Mark> mark(const Lab& lab, const Verdict& verdict) {
    std::vector<Mark> marks;
    for (const auto& [goal, points] : lab.points) {
        const auto why = whyGoalIsMissed(goal, verdict);
        marks.push_back(why ? Mark{goal, 0, points, *why}
                            : Mark{goal, points, points, whyGoalIsReached(goal)});
    }
    return marks;
}

} // namespace vitrine::drill
