#pragma once

#include "core/base/error.h"
#include "core/worlds/os/posix.h"

#include <vector>

namespace vitrine::live {

/// Where a spawned program finds the socket to its parent.
inline constexpr int parentSocket = 3;
/// And the descriptor that it was given to hold.
inline constexpr int heldDescriptor = 4;

enum class Bond : uint8_t {
    /// The kernel kills it when the calling thread ends, even while it is frozen.
    Child,
    /// It has a session of its own, and nobody here need reap it.
    Daemon,
};

struct Spawned {
    /// Only of a `Child`.
    int pid = 0;
    Descriptor socket;
};

/// Runs a program that lies beside this one, out of the reach of the terminal's signals.
/// It inherits its socket and, if given, `errors` as standard error and `held` as `heldDescriptor`.
/// Its other standard streams are /dev/null.
Result<Spawned> spawn(const std::string& program, std::vector<std::string> arguments, Bond bond,
                      int errors = -1, int held = -1);

/// A file in memory for a program's standard error. Unlike a pipe, it never blocks the writer.
Descriptor errorFile();
/// The start of what was written to it, trimmed.
std::string wordsIn(const Descriptor& errors);

/// Whether this program was started by `spawn`.
bool hasParentSocket();

} // namespace vitrine::live
