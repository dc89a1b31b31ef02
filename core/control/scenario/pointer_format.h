#pragma once

#include "core/control/scenario/formula.h"
#include "core/control/scenario/pointer.h"

namespace vitrine::scenario {

/// From a step's `point`. Throws `Mistake`.
PointerFormula readPointer(const Tree& tree, const Names& names);

} // namespace vitrine::scenario
