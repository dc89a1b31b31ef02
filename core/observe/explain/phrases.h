#pragma once

#include "core/observe/explain/explain.h"

// The parts of an explanation. Only this folder includes it.

namespace vitrine::cluster {

/// The value of the cause's setting, in that setting's unit.
std::string limitText(const causes::Limit& cause);

/// The cause's own sentence, which fits any event, or `otherwise` if it has none.
Phrase reasonFor(const Cause& cause, Phrase otherwise);

} // namespace vitrine::cluster
