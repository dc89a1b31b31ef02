#pragma once

#include "core/worlds/os/posix.h"

namespace vitrine::live {

/// A new, private directory among the system's temporary files. It is deleted with this object, or if this
/// process is killed, by a process of its own that stops the cluster in it first.
class ScratchDirectory {
public:
    /// Throws `std::runtime_error`.
    ScratchDirectory();
    ScratchDirectory(const ScratchDirectory&) = delete;
    ScratchDirectory& operator=(const ScratchDirectory&) = delete;
    ~ScratchDirectory();

    const std::string& path() const { return path_; }

private:
    std::string path_;
    Descriptor keeper_;
};

/// The hidden command of `vitrinectl` that runs `keepScratchForParent`.
inline constexpr std::string_view scratchCommand = "keep-scratch";
/// Makes the directory, and deletes it once the process that spawned this one hangs up. Returns the exit
/// status.
int keepScratchForParent();

} // namespace vitrine::live
