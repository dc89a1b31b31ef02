#pragma once

#include <filesystem>
#include <optional>

namespace vitrine::live {

// A child of this process. Until it is reaped, its id cannot be another process's.

void sendSignal(int64_t pid, int signal);
/// Whether it is frozen, if that has changed since the last call.
std::optional<bool> takeFrozenChange(int64_t pid);
/// 0 if that cannot be told.
int64_t residentBytes(int64_t pid);

struct Ending {
    /// 0 if it exited, with `status`.
    int signal = 0;
    int status = 0;

    /// Such as "it ended with status 1".
    std::string text() const;
};

/// It is left to be reaped.
bool hasEnded(int64_t pid);
/// Kills it, unless it has ended, and waits for that.
Ending killAndReap(int64_t pid);

// This process.

int64_t ownPid();
/// Empty if it is not set.
std::string environmentVariable(const char* name);
/// Appends what goes to standard error to a file that only this user may read.
void redirectErrorsTo(const std::filesystem::path& path);
/// A buffer for each large request would otherwise go back to the kernel, and return as zeroed pages.
void keepFreedMemory();

} // namespace vitrine::live
