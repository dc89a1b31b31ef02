#pragma once

#include "core/control/scenario/scenario.h"

// On-call puzzles. docs/incidents.md has the format of their files.

namespace vitrine::incident {

using scenario::Text;
using scenario::Tree;

/// One of the causes that an incident may have.
struct Suspect {
    std::string id;
    /// What the learner names.
    Text claim;
    /// How it shows in the window, whichever its target.
    Text evidence;
    Text remedy;
};

/// A file, with all its causes.
struct Incident {
    /// Throws `Mistake`.
    static Incident parse(std::string name, std::string yaml);

    /// Its file's name, less `.yaml`.
    std::string name;
    std::string source;
    Text title;
    Text summary;
    /// From 1, the easiest, to 3.
    int32_t level = 1;
    /// In the file's order.
    std::vector<Suspect> suspects;
    std::vector<Text> hints;
    /// The settings of applications that the learner may not change.
    std::vector<std::string> kept;
    /// For how long it must stay mended, and how long after the page that may begin.
    Duration holds = 20s;
    Duration limit = 10min;

    /// The place in `suspects` of the cause that a seed picks.
    size_t culpritOf(uint64_t seed) const;
    /// The lowest seed from `from` on that picks that cause.
    uint64_t seedFor(size_t suspect, uint64_t from = 1) const;
};

/// What one seed makes of an incident.
struct Case {
    /// Throws `Mistake`.
    static Case of(const Incident& incident, uint64_t seed);

    Incident incident;
    uint64_t seed = 0;
    size_t culprit = 0;
    /// What each name under `pick` stands for.
    Settings picks;
    scenario::Formula mended;
    /// A scenario file, less its end. Its last two steps are the page and the evidence.
    Tree opening;
    /// The opening, and then the reference cure.
    scenario::Scenario solution;
    /// The file's entry for the cause, with the picks filled in.
    Tree cause;

    const Suspect& suspect() const { return incident.suspects.at(culprit); }
    /// The place of the step that pages the learner.
    size_t pageStep() const { return opening.at("steps").items.size() - 2; }
    /// The places of the suspects, in the order to show them.
    std::vector<size_t> lineUp() const;
};

} // namespace vitrine::incident
