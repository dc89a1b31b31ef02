#pragma once

#include <functional>
#include <thread>

// Ending a long command in an orderly way, so that nothing is left behind.

namespace vitrine::ctl {

/// From now on, Ctrl+C and SIGTERM are only noted.
void noteInterruptions();
/// The status that a shell gives a command that this signal has ended. 0 while there has been none.
int interruptedStatus();

/// Notes interruptions too. While the thread lives, it calls `interrupt` once there has been one.
std::jthread onInterruption(std::function<void()> interrupt);

} // namespace vitrine::ctl
