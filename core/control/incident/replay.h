#pragma once

#include "core/control/incident/judge.h"

namespace vitrine::incident {

/// An Action after the page.
struct Deed {
    cluster::Action action;
    int64_t afterPageMs = 0;
    /// Its `at` and `step`, as a saved run has them.
    Tree moment;
};

/// `stop 2`, or `consumer billing-1`.
std::string shortFormOf(const cluster::Action& action);

/// A scenario file that plays a run of the case again, and explains it. `end` is that run's last moment, in
/// the form of a deed's.
std::string replayOf(const Case& played, const std::vector<Deed>& deeds, const Tree& end, const Toll& toll);

} // namespace vitrine::incident
