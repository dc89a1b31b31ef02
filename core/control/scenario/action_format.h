#pragma once

#include "core/control/actions/action.h"
#include "core/control/scenario/tree.h"
#include <functional>

namespace vitrine::scenario {

// An Action in a file is its verb, with its fields under it. Each field is stated once, for reading and
// writing.

const Words& verbs();

/// Works out a formula that stands for a number or a node.
using Resolve = std::function<int64_t(const Tree&)>;

/// `tree.key` is one of `verbs`.
cluster::Action readAction(const Tree& tree, const Resolve& resolve);
Tree writeAction(const cluster::Action& action);

/// An Action's verb, and what that is done to.
using VerbAndTarget = std::pair<std::string, std::string>;
VerbAndTarget verbAndTargetOf(const cluster::Action& action);

} // namespace vitrine::scenario
