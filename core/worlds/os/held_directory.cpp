#include "core/worlds/os/held_directory.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace vitrine::live {
namespace {

constexpr std::string_view handlePrefix = "/proc/self/fd/";

} // namespace

HeldDirectory::HeldDirectory(std::filesystem::path path)
    : given_(std::move(path)), descriptor_(::open(given_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

std::filesystem::path HeldDirectory::handle() const {
    return descriptor_ ? handleOf(descriptor()) : given_;
}

std::filesystem::path HeldDirectory::path() const {
    std::error_code moved;
    return std::filesystem::equivalent(given_, handle(), moved) || isDeleted() ? given_.string()
                                                                               : plainPath(handle());
}

bool HeldDirectory::isDeleted() const {
    struct stat status{};
    return ::fstat(descriptor(), &status) == 0 && status.st_nlink == 0;
}

bool HeldDirectory::tryLock() const {
    return ::flock(descriptor(), LOCK_EX | LOCK_NB) == 0;
}

void signalDeletionsIn(int directory, bool on) {
    // Unlike inotify, this has no quota that many clusters at once could use up.
    ::fcntl(directory, F_NOTIFY, on ? DN_DELETE | DN_MULTISHOT : 0);
}

std::filesystem::path handleOf(int descriptor) {
    return std::string(handlePrefix) + std::to_string(descriptor);
}

std::string plainPath(const std::filesystem::path& path) {
    const std::string& text = path.native();
    if (!text.starts_with(handlePrefix)) {
        return text;
    }
    const size_t end = std::min(text.find('/', handlePrefix.size()), text.size());
    std::error_code closed;
    const std::string place = std::filesystem::read_symlink(text.substr(0, end), closed);
    return closed ? text : place + text.substr(end);
}

} // namespace vitrine::live
