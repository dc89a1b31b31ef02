#pragma once

#include "core/control/drill/stage.h"

// Feeds a program, strikes it, and holds its output against a promise. docs/drills.md has the rules.

namespace vitrine::drill {

struct StrikeName {
    std::string name;
    /// What it does, without a full stop.
    Phrase title;
    /// It strikes only brokers, so a producer gets it too.
    bool isForProducers = false;
};

std::vector<StrikeName> strikeNames();

/// Why no drill can have these terms, in a sentence. Empty if one can.
Phrase whyInvalid(const Terms& terms);

/// The terms are valid. It creates the topics that are missing, and at the end no instance runs.
/// Throws what the stage throws.
Verdict run(const Terms& terms, Stage& stage);

} // namespace vitrine::drill
