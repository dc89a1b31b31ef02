#pragma once

#include <cstdint>
#include <filesystem>

// Both take a file that has just been deleted for an empty one.

namespace vitrine::live {

int64_t bytesInPageCache(const std::filesystem::path& file);
/// Writes it to disk first, since the system keeps what is not there yet. A file in tmpfs stays.
void dropFromPageCache(const std::filesystem::path& file);

} // namespace vitrine::live
