#pragma once

#include "core/base/ids.h"
#include "core/worlds/os/posix.h"

#include <cstdint>

namespace vitrine::live {

/// Whose socket the other end of a TCP connection is.
struct PeerUser {
    enum class Kind : uint8_t {
        /// The socket is closed already, or the kernel could not be asked.
        Unknown,
        Local,
        /// No socket of this machine: a container's, another machine's, or that of WSL's host.
        Remote,
    };

    Kind kind = Kind::Unknown;
    uint32_t uid = 0;
    /// Of a local socket, as /proc/PID/fd shows it.
    uint64_t inode = 0;
};

/// Asks the kernel about an accepted socket.
PeerUser peerUserOf(const Descriptor& socket);
/// The same for a connection that another process accepted. One that is not local is `Unknown`.
PeerUser peerUserOf(const Endpoint& from, const Endpoint& to);

} // namespace vitrine::live
