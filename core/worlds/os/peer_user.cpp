#include "core/worlds/os/peer_user.h"

#include <array>
#include <cstring>
#include <fstream>
#include <optional>
#include <sstream>

#include <arpa/inet.h>
#include <fmt/ranges.h>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace vitrine::live {
namespace {

/// One end of a connection. An IPv4 address is mapped into IPv6.
struct SocketEnd {
    std::array<uint32_t, 4> address{};
    uint16_t port = 0;

    bool isV4() const { return address[0] == 0 && address[1] == 0 && address[2] == htonl(0xffff); }

    /// As in /proc/net/tcp6, or else in /proc/net/tcp.
    std::string text(bool v6) const {
        return v6 ? fmt::format("{:08X}:{:04X}", fmt::join(address, ""), port)
                  : fmt::format("{:08X}:{:04X}", address[3], port);
    }
};

std::optional<SocketEnd> endOf(const Descriptor& socket, decltype(&::getsockname) ask) {
    union {
        sockaddr_in6 v6;
        sockaddr_in v4;
        sockaddr any;
    } name{};
    socklen_t size = sizeof name;
    if (ask(socket.get(), &name.any, &size) != 0) {
        return std::nullopt;
    }
    if (name.any.sa_family == AF_INET) {
        return SocketEnd{{0, 0, htonl(0xffff), name.v4.sin_addr.s_addr}, ntohs(name.v4.sin_port)};
    }
    SocketEnd end{.port = ntohs(name.v6.sin6_port)};
    std::memcpy(end.address.data(), &name.v6.sin6_addr, sizeof end.address);
    return end;
}

std::optional<SocketEnd> endOf(const Endpoint& endpoint) {
    SocketEnd end{.port = endpoint.port};
    const std::string address = endpoint.host.contains(':') ? endpoint.host : "::ffff:" + endpoint.host;
    return ::inet_pton(AF_INET6, address.c_str(), end.address.data()) == 1 ? std::optional(end)
                                                                           : std::nullopt;
}

/// A socket that its process has closed has no inode, and shows uid 0 whoever made it.
PeerUser userOfEntry(uint32_t uid, uint64_t inode) {
    return inode == 0 ? PeerUser() : PeerUser{PeerUser::Kind::Local, uid, inode};
}

/// One look into the kernel's hash table. It misses a socket that is bound to a device.
std::optional<PeerUser> lookUpSocket(const SocketEnd& from, const SocketEnd& to) {
    struct {
        nlmsghdr header;
        inet_diag_req_v2 body;
    } request{{.nlmsg_len = sizeof request, .nlmsg_type = SOCK_DIAG_BY_FAMILY, .nlmsg_flags = NLM_F_REQUEST},
              {.sdiag_family = static_cast<uint8_t>(from.isV4() ? AF_INET : AF_INET6),
               .sdiag_protocol = IPPROTO_TCP,
               .id = {.idiag_sport = htons(from.port),
                      .idiag_dport = htons(to.port),
                      .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}}};
    const int skipped = from.isV4() ? 3 : 0;
    std::copy(from.address.begin() + skipped, from.address.end(), &request.body.id.idiag_src[0]);
    std::copy(to.address.begin() + skipped, to.address.end(), &request.body.id.idiag_dst[0]);
    struct {
        nlmsghdr header;
        inet_diag_msg body;
    } reply{};
    const Descriptor kernel(::socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG));
    // Where no connection matches, the kernel offers a listener on the same port.
    const bool found = kernel && ::send(kernel.get(), &request, sizeof request, 0) > 0 &&
                       ::recv(kernel.get(), &reply, sizeof reply, MSG_DONTWAIT) == sizeof reply &&
                       reply.header.nlmsg_type == SOCK_DIAG_BY_FAMILY && reply.body.idiag_state != TCP_LISTEN;
    return found ? std::optional(userOfEntry(reply.body.idiag_uid, reply.body.idiag_inode)) : std::nullopt;
}

/// Goes through all of this machine's sockets of one family.
std::optional<PeerUser> searchSockets(const SocketEnd& from, const SocketEnd& to, bool v6) {
    std::ifstream table(v6 ? "/proc/net/tcp6" : "/proc/net/tcp");
    if (!table) {
        return v6 && errno == ENOENT ? std::nullopt : std::optional(PeerUser());
    }
    const std::string ends = fmt::format(": {} {} ", from.text(v6), to.text(v6));
    for (std::string line; std::getline(table, line);) {
        if (const size_t at = line.find(ends); at != std::string::npos) {
            std::string other;
            uint32_t uid = 0;
            uint64_t inode = 0;
            std::istringstream(line.substr(at + ends.size())) >> other >> other >> other >> other >> uid >>
                other >> inode;
            return userOfEntry(uid, inode);
        }
    }
    return std::nullopt;
}

std::optional<PeerUser> findSocket(const SocketEnd& from, const SocketEnd& to) {
    auto user = lookUpSocket(from, to);
    user = user || !from.isV4() ? user : searchSockets(from, to, false);
    return user ? user : searchSockets(from, to, true);
}

/// Only another machine's address is sure to be refused by `bind`.
bool isForeignAddress(const SocketEnd& end) {
    const Descriptor trial(::socket(end.isV4() ? AF_INET : AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    const sockaddr_in v4{.sin_family = AF_INET, .sin_addr = {end.address[3]}};
    sockaddr_in6 v6{.sin6_family = AF_INET6};
    std::memcpy(&v6.sin6_addr, end.address.data(), sizeof end.address);
    const int bound = end.isV4() ? ::bind(trial.get(), reinterpret_cast<const sockaddr*>(&v4), sizeof v4)
                                 : ::bind(trial.get(), reinterpret_cast<const sockaddr*>(&v6), sizeof v6);
    return bound != 0 && errno == EADDRNOTAVAIL;
}

bool isEstablished(const Descriptor& socket) {
    tcp_info info{};
    socklen_t size = sizeof info;
    return ::getsockopt(socket.get(), IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
           info.tcpi_state == TCP_ESTABLISHED;
}

} // namespace

PeerUser peerUserOf(const Descriptor& socket) {
    const auto from = endOf(socket, ::getpeername);
    const auto to = endOf(socket, ::getsockname);
    if (!from || !to) {
        return {};
    }
    if (const auto user = findSocket(*from, *to)) {
        return *user;
    }
    // A local socket that was reset, or closed long ago, leaves no entry, though its bytes can still be read.
    return isEstablished(socket) || isForeignAddress(*from) ? PeerUser{PeerUser::Kind::Remote} : PeerUser();
}

PeerUser peerUserOf(const Endpoint& from, const Endpoint& to) {
    const auto caller = endOf(from);
    const auto called = endOf(to);
    return caller && called && !isForeignAddress(*caller) ? findSocket(*caller, *called).value_or(PeerUser())
                                                          : PeerUser();
}

} // namespace vitrine::live
