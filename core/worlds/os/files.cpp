#include "core/worlds/os/files.h"

#include "core/worlds/os/posix.h"

#include <fcntl.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

void expectSuccess(bool success, const char* what, const std::filesystem::path& path) {
    if (!success) {
        throw std::filesystem::filesystem_error(what, path, {errno, std::generic_category()});
    }
}

} // namespace

void syncPath(const std::filesystem::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    expectSuccess(file && ::fsync(file.get()) == 0, "cannot sync", path);
}

void syncFileSystem(const std::filesystem::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    expectSuccess(file && ::syncfs(file.get()) == 0, "cannot sync", path);
}

void writePrivateFile(const std::filesystem::path& path, std::string_view text) {
    errno = ENOSPC; // A short write sets none.
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    expectSuccess(file && ::write(file.get(), text.data(), text.size()) == std::ssize(text) &&
                      ::fdatasync(file.get()) == 0,
                  "cannot write", path);
}

void swapInto(const std::filesystem::path& from, const std::filesystem::path& to) {
    const unsigned flags = std::filesystem::exists(to) ? RENAME_EXCHANGE : 0;
    expectSuccess(::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0, "cannot rename",
                  from);
}

} // namespace vitrine::live
