#pragma once

#include "core/worlds/supervisor/site.h"

namespace vitrine::live {

/// Runs a cluster on this thread until `down`, SIGINT, SIGTERM or SIGHUP, or until `owner`, if there is one,
/// hangs up. `onListening` is called once those signals are handled. The nodes end with this thread.
Result<> supervise(Site site, Descriptor owner = {}, const std::function<void()>& onListening = [] {});

/// The hidden command of `vitrinectl` by which `LiveCluster::open` runs `superviseForParent`.
inline constexpr std::string_view superviseCommand = "supervise";
/// Takes its options from the process that spawned this one, and returns the exit status.
int superviseForParent();

} // namespace vitrine::live
