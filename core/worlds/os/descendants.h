#pragma once

#include <cstdint>
#include <vector>

// For a process that keeps a user's program. It is a subreaper, so no `setsid` or double fork takes a process
// out of its descendants.

namespace vitrine::live {

/// A shell adds the number of the signal that ended a process to this.
inline constexpr int signalledStatus = 128;
/// From the status that `wait` gives.
int shellStatusOf(int status);

/// Parents come before their children.
std::vector<int64_t> descendants();
/// Stops them all, and those that they start meanwhile. Returns them as `descendants` does.
std::vector<int64_t> freezeDescendants();
/// Children first, so that no parent finds one stopped.
void thawDescendants();
/// And reaps them. As when a machine fails, none sees the death of another.
void killDescendants();

} // namespace vitrine::live
