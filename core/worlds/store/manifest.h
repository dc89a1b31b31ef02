#pragma once

#include <filesystem>
#include <optional>

// A list of all files below a directory, with their sizes and checksums. Both calls may throw
// `std::filesystem::filesystem_error`.

namespace vitrine::live::manifest {

inline constexpr const char* name = "manifest";

/// Puts it into the directory.
void write(const std::filesystem::path& directory);

/// A path below `directory` that is missing, changed or new, by the manifest in `file`.
std::optional<std::string> firstDifference(const std::filesystem::path& file,
                                           const std::filesystem::path& directory);

} // namespace vitrine::live::manifest
