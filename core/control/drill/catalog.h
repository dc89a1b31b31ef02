#pragma once

#include "core/control/drill/drill.h"
#include "core/control/drill/run.h"

namespace vitrine::drill {

struct Strike : StrikeName {
    Phrase (*play)(Run&) = nullptr;
};

/// In the order in which a drill plays them.
const std::vector<Strike>& allStrikes();

/// Those of a name such as `zombie+kill-leader`, with null for each part that names none.
std::vector<const Strike*> strikesNamed(std::string_view name);

} // namespace vitrine::drill
