#pragma once

#include <filesystem>

// What `std::filesystem` lacks. Each throws `std::filesystem::filesystem_error`.

namespace vitrine::live {

/// A file, or the names in a directory.
void syncPath(const std::filesystem::path& path);
/// One call for the whole file system is far quicker than one for each of a thousand small files.
void syncFileSystem(const std::filesystem::path& path);
/// A file that only this user may read. It is durable when this returns, though its name may not be.
void writePrivateFile(const std::filesystem::path& path, std::string_view text);
/// Renames atomically. Whatever was at `to`, even a full directory, is then at `from`.
void swapInto(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace vitrine::live
