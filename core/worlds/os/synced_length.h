#pragma once

#include "core/base/error.h"

#include <filesystem>

// A file with unsynced bytes carries its synced length in an extended attribute. That follows it through
// renames and outlives a kill, so that a power cut can be played afterwards.

namespace vitrine::live {

/// Nothing for a file that is synced to its end, or that was last written before this machine started.
std::optional<int64_t> syncedLengthOf(int descriptor);
void noteSyncedLength(int descriptor, int64_t length);

/// Truncates each file below `directory` to its synced length. No process may have them open.
Result<> dropUnsynced(const std::filesystem::path& directory);

} // namespace vitrine::live
