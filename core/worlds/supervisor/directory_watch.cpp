#include "core/worlds/supervisor/directory_watch.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {

DirectoryWatch::DirectoryWatch(Env& env, Loop& loop, const DataDirectory& directory)
    : directory_(directory), timer_(env) {
    loop.onSignal(SIGIO, lifetime_.guard([this] { check(); }));
    signalDeletionsIn(directory_.descriptor(), true);
    timer_.start(0s, [this] { check(); });
}

DirectoryWatch::~DirectoryWatch() {
    signalDeletionsIn(directory_.descriptor(), false);
}

void DirectoryWatch::check() {
    // No signal tells of what another machine deletes on a shared file system.
    timer_.start(1s, [this] { check(); });
    if (std::error_code unknown;
        !std::filesystem::exists(directory_.handle() / DataDirectory::socketName, unknown) && !unknown) {
        throw std::runtime_error(fmt::format("{} was deleted, or the {} in it.", directory_.path().string(),
                                             DataDirectory::socketName));
    }
}

} // namespace vitrine::live
