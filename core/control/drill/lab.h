#pragma once

#include "core/control/drill/terms.h"
#include "core/control/drill/verdict.h"
#include "core/control/scenario/text.h"

namespace vitrine::drill {

/// A drill that an instructor has set. It names no command. docs/labs.md has the format.
struct Lab {
    enum class Goal : uint8_t { AtLeastOnce, ExactlyOnce, Ordered };

    /// Throws `scenario::Mistake`.
    static Lab parse(const std::string& yaml);

    scenario::Text title;
    scenario::Text task;
    /// With the strongest of its promises. Without `outputs`, the student gives the output command.
    Terms terms;
    /// Whether the file fixes `terms.seed`.
    bool hasSeed = false;
    std::vector<std::pair<Goal, int32_t>> points;
    /// Tells which file a result belongs to.
    std::string digest;
};

struct Mark {
    Lab::Goal goal = Lab::Goal::AtLeastOnce;
    int32_t earned = 0;
    int32_t possible = 0;
    /// In a sentence.
    Phrase why;
};

/// `at-least-once`, `exactly-once` or `ordered`.
std::string_view goalName(Lab::Goal goal);

/// One for each of its promises. A promise that was not put to the test earns nothing.
std::vector<Mark> mark(const Lab& lab, const Verdict& verdict);

} // namespace vitrine::drill
