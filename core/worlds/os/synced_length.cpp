#include "core/worlds/os/synced_length.h"

#include "core/base/text.h"
#include "core/worlds/os/held_directory.h"

#include <array>
#include <fcntl.h>
#include <fmt/format.h>
#include <fstream>
#include <sys/xattr.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

constexpr auto syncedAttribute = "user.vitrine.synced";

/// The attribute itself is never synced, so after a real power cut it may be too old.
const std::string& bootPrefix() {
    static const std::string prefix = [] {
        std::string id;
        std::ifstream("/proc/sys/kernel/random/boot_id") >> id;
        return id.substr(0, 8) + ' ';
    }();
    return prefix;
}

} // namespace

std::optional<int64_t> syncedLengthOf(int descriptor) {
    std::array<char, 32> buffer{};
    const ssize_t size = ::fgetxattr(descriptor, syncedAttribute, buffer.data(), buffer.size());
    const std::string_view value(buffer.data(), static_cast<size_t>(std::max<ssize_t>(size, 0)));
    return value.starts_with(bootPrefix()) ? parseInteger(value.substr(bootPrefix().size())) : std::nullopt;
}

void noteSyncedLength(int descriptor, int64_t length) {
    // Without attributes everything works but `dropUnsynced`, which says so.
    const std::string value = bootPrefix() + std::to_string(length);
    ::fsetxattr(descriptor, syncedAttribute, value.data(), value.size(), 0);
}

Result<> dropUnsynced(const std::filesystem::path& directory) {
    if (::getxattr(directory.c_str(), syncedAttribute, nullptr, 0) < 0 && errno == ENOTSUP) {
        return fail(
            fmt::format("The file system of {} keeps no extended attributes, so nobody knows what was "
                        "synced. Choose a directory on another, such as ext4.",
                        plainPath(directory)));
    }
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(directory, missing)) {
        const Descriptor file(::open(entry.path().c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC));
        const auto length = file ? syncedLengthOf(file.get()) : std::nullopt;
        if (length && *length < ::lseek(file.get(), 0, SEEK_END) && ::ftruncate(file.get(), *length) != 0) {
            const std::string cause = errorText();
            return fail(fmt::format("Cannot truncate {}: {}.", plainPath(entry.path()), cause));
        }
    }
    return {};
}

} // namespace vitrine::live
