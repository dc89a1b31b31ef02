#pragma once

#include "core/control/drill/run.h"

namespace vitrine::drill {

/// Whether that round seems to have broken the promise. Only `close` makes a loss certain.
bool seemsHarmed(Run& run, size_t round);

/// After `close`. One for each kind of harm in each round, the most telling first.
std::vector<Finding> findHarm(Run& run);

/// The first finding's headline, with the harm of all strikes that did the same kind.
Phrase summaryOf(const Run& run, const std::vector<Finding>& findings);

/// Of a program that has not got through this round.
Finding findStuck(const Run& run);

/// Gives a finding its `why`, its `cure` and its `lesson`. `commitsEarly` is known from any round.
void explain(Finding& finding, const Run& run, bool commitsEarly);

} // namespace vitrine::drill
