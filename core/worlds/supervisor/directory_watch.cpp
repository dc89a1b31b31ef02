#include "core/worlds/supervisor/directory_watch.h"

#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

namespace vitrine::live {

DirectoryWatch::DirectoryWatch(Env& env, Loop& loop, const DataDirectory& directory)
    : directory_(directory), timer_(env) {
    loop.onSignal(SIGIO, lifetime_.guard([this] { check(); }));
    // Unlike inotify, this has no quota that many clusters at once could use up.
    ::fcntl(directory_.descriptor(), F_NOTIFY, DN_DELETE | DN_MULTISHOT);
    timer_.start(0s, [this] { check(); });
}

DirectoryWatch::~DirectoryWatch() {
    ::fcntl(directory_.descriptor(), F_NOTIFY, 0);
}

void DirectoryWatch::check() {
    // No signal tells of what another machine deletes on a shared file system.
    timer_.start(1s, [this] { check(); });
    if (::faccessat(directory_.descriptor(), DataDirectory::socketName, F_OK, 0) != 0 && errno == ENOENT) {
        throw std::runtime_error(fmt::format("{} was deleted, or the {} in it.", directory_.path().string(),
                                             DataDirectory::socketName));
    }
}

} // namespace vitrine::live
