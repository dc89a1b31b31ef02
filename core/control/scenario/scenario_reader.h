#pragma once

#include "core/control/scenario/scenario.h"

namespace vitrine::scenario {

/// For a scenario that is put together from the parts of another file, whose lines its mistakes then name. It
/// has no `source`. Throws `Mistake`.
Scenario readScenario(Tree file);

/// What is wrong in the texts of a file that must have both languages.
std::vector<std::string> mistakesInWording(const Tree& file);

} // namespace vitrine::scenario
