#include "core/worlds/os/local_socket.h"

#include "core/worlds/os/asio.h"

#include <boost/asio/local/stream_protocol.hpp>
#include <sys/stat.h>

namespace vitrine::live {

using Local = asio::local::stream_protocol;

std::expected<Descriptor, int> listenIn(const std::filesystem::path& handle, const std::string& name) {
    const std::string path = handle / name;
    ::unlink(path.c_str());
    return makeSocket([&](asio::io_context& context) {
        Local::acceptor acceptor(context, Local());
        // The file takes its mode from the socket, and so is never open to others.
        if (::fchmod(acceptor.native_handle(), S_IRUSR | S_IWUSR) != 0) {
            throw boost::system::system_error(errno, boost::system::system_category());
        }
        acceptor.bind(path);
        acceptor.listen();
        return acceptor;
    });
}

std::expected<Descriptor, int> connectIn(const std::filesystem::path& directory, const std::string& name) {
    // By way of a descriptor, since the directory's path may be too long for an address.
    const HeldDirectory held(directory);
    if (!held) {
        return std::unexpected(errno);
    }
    return makeSocket([&](asio::io_context& context) {
        Local::socket socket(context);
        socket.connect((held.handle() / name).string());
        return socket;
    });
}

std::expected<Descriptor, int> claimName(const std::string& name) {
    // A leading zero puts it in Linux's abstract namespace, where it leaves no file behind. The zeros after
    // it are part of the name, which every build must spell alike, and Asio cannot.
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    Descriptor claim(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (!claim || ::bind(claim.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        return std::unexpected(errno);
    }
    return claim;
}

bool isTrustedPeer(const Descriptor& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == ::geteuid() || peer.uid == 0);
}

void hangUp(const Descriptor& socket) {
    ::shutdown(socket.get(), SHUT_WR);
}

void awaitHangUp(const Descriptor& socket) {
    for (char ignored = 0; uninterrupted([&] { return ::read(socket.get(), &ignored, 1); }) > 0;) {
    }
}

} // namespace vitrine::live
