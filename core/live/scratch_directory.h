#pragma once

#include <string>

namespace vitrine::live {

/// A new, private directory among the system's temporary files. It is deleted with this object.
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
};

} // namespace vitrine::live
