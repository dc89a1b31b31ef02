#include "core/worlds/store/manifest.h"

#include "core/kafka/protocol/crc32c.h"

#include <fstream>
#include <iomanip>
#include <map>

#include <fmt/format.h>

namespace vitrine::live::manifest {
namespace {

namespace fs = std::filesystem;
/// The checksum and the size of each path.
using Entries = std::map<std::string, std::string>;

[[noreturn]] void failOn(const fs::path& file) {
    throw fs::filesystem_error("manifest", file, {errno, std::generic_category()});
}

/// Each piece is summed together with the sum so far, so that no segment has to fit into memory.
std::string fingerprintOf(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    Bytes piece(size_t{64} * 1024, '\0');
    std::string sum = "00000000";
    while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        sum =
            fmt::format("{:08x}", protocol::crc32c(sum.append(piece, 0, static_cast<size_t>(file.gcount()))));
    }
    if (!file.eof()) {
        failOn(path);
    }
    return fmt::format("{}:{}", sum, fs::file_size(path));
}

Entries entriesBelow(const fs::path& directory) {
    Entries entries;
    for (const auto& entry : fs::recursive_directory_iterator(directory)) {
        if (entry.is_regular_file()) {
            entries[entry.path().lexically_relative(directory)] = fingerprintOf(entry);
        }
    }
    return entries;
}

} // namespace

void write(const fs::path& directory) {
    const Entries entries = entriesBelow(directory);
    std::ofstream file(directory / name);
    for (const auto& [path, fingerprint] : entries) {
        file << fingerprint << ' ' << std::quoted(path) << '\n';
    }
    if (!file.flush()) {
        failOn(directory / name);
    }
}

std::optional<std::string> firstDifference(const fs::path& file, const fs::path& directory) {
    Entries found = entriesBelow(directory);
    std::ifstream listed(file);
    if (!listed) {
        failOn(file);
    }
    for (std::string fingerprint, path; listed >> fingerprint >> std::quoted(path);) {
        if (const auto entry = found.extract(path); !entry || entry.mapped() != fingerprint) {
            return path;
        }
    }
    return found.empty() ? std::nullopt : std::optional(found.begin()->first);
}

} // namespace vitrine::live::manifest
