#include "core/worlds/supervisor/control_socket.h"

#include "core/base/text.h"
#include "core/worlds/os/link.h"
#include "core/worlds/supervisor/build_id.h"
#include "core/worlds/supervisor/messages.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

/// By way of the directory's descriptor, since its path may be too long for an address.
sockaddr_un controlAddress(int directory) {
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format_to_n(&address.sun_path[0], sizeof address.sun_path - 1, "/proc/self/fd/{}/{}", directory,
                     DataDirectory::socketName);
    return address;
}

std::unexpected<OpenError> silent(const std::filesystem::path& directory) {
    return refuse(
        OpenError::Kind::Failed,
        fmt::format(
            "The supervisor of {} does not answer. If it is suspended, resume it; otherwise try again.",
            directory.string()));
}

} // namespace

Opened<Descriptor> listenAsSupervisor(const DataDirectory& directory) {
    const sockaddr_un address = controlAddress(directory.descriptor());
    Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    ::unlinkat(directory.descriptor(), DataDirectory::socketName, 0);
    // The file takes its mode from the socket, and so is never open to others.
    if (!socket || ::fchmod(socket.get(), S_IRUSR | S_IWUSR) != 0 ||
        ::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(socket.get(), SOMAXCONN) != 0) {
        const std::string cause = errorText();
        return refuse(OpenError::Kind::DirectoryUnusable,
                      fmt::format("Cannot make a socket in {}: {}. Choose another directory with --dir.",
                                  directory.path().string(), cause));
    }
    return socket;
}

bool isTrustedPeer(const Descriptor& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == ::geteuid() || peer.uid == 0);
}

Bytes greeting() {
    return fmt::format("{} {} {}", messages::greetingWord, buildId(), ::getpid());
}

Opened<Descriptor> connectToSupervisor(const std::filesystem::path& directory) {
    const Descriptor place(::open(directory.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (place) {
        const sockaddr_un address = controlAddress(place.get());
        Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (socket &&
            ::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
            return socket;
        }
    }
    const int error = errno;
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
        for (char ignored = 0; uninterrupted([&] { return ::read(socket->get(), &ignored, 1); }) > 0;) {
        }
    } else if (connectToSupervisor(directory)) {
        return silent(directory);
    }
    return true;
}

} // namespace vitrine::live
