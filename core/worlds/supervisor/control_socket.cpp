#include "core/worlds/supervisor/control_socket.h"

#include "core/base/text.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/process.h"
#include "core/worlds/supervisor/build_id.h"
#include "core/worlds/supervisor/messages.h"

#include <fmt/format.h>

namespace vitrine::live {
namespace {

std::unexpected<OpenError> silent(const std::filesystem::path& directory) {
    return refuse(
        OpenError::Kind::Failed,
        fmt::format(
            "The supervisor of {} does not answer. If it is suspended, resume it; otherwise try again.",
            directory.string()));
}

} // namespace

Opened<Descriptor> listenAsSupervisor(const DataDirectory& directory) {
    auto socket = listenIn(directory.handle(), DataDirectory::socketName);
    if (!socket) {
        return refuse(OpenError::Kind::DirectoryUnusable,
                      fmt::format("Cannot make a socket in {}: {}. Choose another directory with --dir.",
                                  directory.path().string(), errorText(socket.error())));
    }
    return std::move(*socket);
}

Bytes greeting() {
    return fmt::format("{} {} {}", messages::greetingWord, buildId(), ownPid());
}

Opened<Descriptor> connectToSupervisor(const std::filesystem::path& directory) {
    auto socket = connectIn(directory, DataDirectory::socketName);
    if (socket) {
        return std::move(*socket);
    }
    const int error = socket.error();
    if (error == ENOENT || error == ECONNREFUSED) {
        return refuse(OpenError::Kind::NotRunning,
                      fmt::format("No cluster is running in {}. Start one with `vitrinectl up`, or name "
                                  "another with --dir or --file.",
                                  directory.string()));
    }
    return refuse(
        OpenError::Kind::DirectoryUnusable,
        fmt::format("Cannot look for a cluster in {}: {}. Choose a directory of your own with --dir.",
                    directory.string(), errorText(error)));
}

Opened<int64_t> readGreeting(const Descriptor& socket, const std::filesystem::path& directory) {
    const auto frame = readFrame(socket);
    if (!frame) {
        return silent(directory);
    }
    const auto words = split(*frame, " ");
    if (words.size() < 3 || words[0] != messages::greetingWord || words[1] != buildId()) {
        return refuse(
            OpenError::Kind::OtherBuild,
            fmt::format("The cluster in {} is run by another build of Vitrine. Stop it with `vitrinectl "
                        "down`, and start it again.",
                        directory.string()));
    }
    return parseInteger(words[2]).value_or(0);
}

Opened<bool> stopCluster(const std::filesystem::path& directory) {
    const auto socket = connectToSupervisor(directory);
    if (!socket) {
        return socket.error().kind == OpenError::Kind::NotRunning ? Opened<bool>(false)
                                                                  : std::unexpected(socket.error());
    }
    if (readFrame(*socket) && writeFrame(*socket, messages::down)) {
        awaitHangUp(*socket);
    } else if (connectToSupervisor(directory)) {
        return silent(directory);
    }
    return true;
}

} // namespace vitrine::live
