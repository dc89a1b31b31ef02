#pragma once

#include "core/worlds/os/posix.h"

#include <filesystem>

namespace vitrine::live {

/// A directory that is known by a descriptor. What is done through it follows a rename, never brings a
/// deleted directory back, and never reaches another that took its name.
class HeldDirectory {
public:
    /// If it cannot be opened, the object is false and `errno` says why.
    explicit HeldDirectory(std::filesystem::path path);

    explicit operator bool() const { return static_cast<bool>(descriptor_); }
    int descriptor() const { return descriptor_.get(); }
    /// The path for this process to use, for as long as this object lives.
    std::filesystem::path handle() const;
    /// The path to show: the one that was given, or where the directory has moved since.
    std::filesystem::path path() const;
    bool isDeleted() const;
    /// Until this object and every process that inherited its descriptor are gone. If false, `errno` says
    /// why.
    bool tryLock() const;

private:
    std::filesystem::path given_;
    Descriptor descriptor_;
};

std::filesystem::path handleOf(int descriptor);
/// While on, this process gets SIGIO whenever something in the directory is deleted.
void signalDeletionsIn(int directory, bool on);
/// For messages: a path below a handle, as people know it. Any other stays as it is.
std::string plainPath(const std::filesystem::path& path);

} // namespace vitrine::live
