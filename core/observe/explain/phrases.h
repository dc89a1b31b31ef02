#pragma once

#include "core/observe/explain/explain.h"

// The parts of an explanation. Only this folder includes it.

namespace vitrine::cluster {

/// `250 ms`, `9 s`, `5 min`, in symbols that need no translation.
std::string durationText(int64_t milliseconds);
/// `512 B`, `1.5 MiB`.
std::string sizeText(int64_t bytes);
/// The value of the cause's setting, in that setting's unit.
std::string limitText(const causes::Limit& cause);

/// The cause's own sentence, which fits any event, or `otherwise` if it has none.
Phrase reasonFor(const Cause& cause, Phrase otherwise);

} // namespace vitrine::cluster
