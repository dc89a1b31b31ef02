#include "core/worlds/os/sockets.h"

#include <array>
#include <csignal>
#include <list>

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace vitrine::live {
namespace {

union Address {
    sockaddr_in6 v6;
    sockaddr_in v4;
    sockaddr any;
};

/// Of no family, which the system refuses, if the host is not an address.
Address addressOf(const Endpoint& endpoint) {
    const char* host = endpoint.host == "localhost" ? "127.0.0.1" : endpoint.host.c_str();
    Address address{};
    if (::inet_pton(AF_INET, host, &address.v4.sin_addr) == 1) {
        address.v4.sin_family = AF_INET;
        address.v4.sin_port = htons(endpoint.port);
    } else if (::inet_pton(AF_INET6, host, &address.v6.sin6_addr) == 1) {
        address.v6.sin6_family = AF_INET6;
        address.v6.sin6_port = htons(endpoint.port);
    }
    return address;
}

Endpoint peerOf(const Descriptor& socket) {
    Address address{};
    socklen_t size = sizeof address;
    ::getpeername(socket.get(), &address.any, &size);
    std::array<char, INET6_ADDRSTRLEN> host{};
    if (address.any.sa_family == AF_INET6) {
        ::inet_ntop(AF_INET6, &address.v6.sin6_addr, host.data(), host.size());
        return {host.data(), ntohs(address.v6.sin6_port)};
    }
    ::inet_ntop(AF_INET, &address.v4.sin_addr, host.data(), host.size());
    return {host.data(), ntohs(address.v4.sin_port)};
}

bool isLoopback(const Address& address) {
    return address.any.sa_family == AF_INET6 ? IN6_IS_ADDR_LOOPBACK(&address.v6.sin6_addr)
                                             : ntohl(address.v4.sin_addr.s_addr) >> 24 == IN_LOOPBACKNET;
}

/// Accepted sockets inherit the options. Reuse also keeps an outgoing connection from blocking a listener.
Descriptor tcpSocket(const Address& address) {
    Descriptor socket(::socket(address.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    if (const int on = 1; socket) {
        ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
        ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    }
    // Loopback has no congestion, and a default such as BBR would pace it with a timer for each packet.
    if (constexpr std::string_view reno = "reno"; socket && isLoopback(address)) {
        ::setsockopt(socket.get(), IPPROTO_TCP, TCP_CONGESTION, reno.data(), reno.size());
    }
    return socket;
}

Descriptor listeningSocket(const Endpoint& endpoint) {
    const Address address = addressOf(endpoint);
    Descriptor socket = tcpSocket(address);
    const bool listening = socket && ::bind(socket.get(), &address.any, sizeof address) == 0 &&
                           ::listen(socket.get(), SOMAXCONN) == 0;
    return listening ? std::move(socket) : Descriptor();
}

class Acceptor final : public Listener {
public:
    Acceptor(Loop& loop, std::vector<Descriptor> sockets, Callback<Descriptor> accept)
        : loop_(loop), accept_(std::move(accept)) {
        for (Descriptor& socket : sockets) {
            awaitPeer(watches_.emplace_back(loop_, std::move(socket)));
        }
    }

private:
    static constexpr Duration pauseWhenExhausted = 100ms;

    void awaitPeer(Watch& watch) {
        watch.whenReadable([this, &watch] { take(watch); });
    }

    void take(Watch& watch) {
        Descriptor socket(::accept4(watch.descriptor(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
        if (!socket && errno != EAGAIN && errno != ECONNABORTED) {
            loop_.schedule(pauseWhenExhausted, lifetime_.guard([this, &watch] { awaitPeer(watch); }));
            return;
        }
        awaitPeer(watch);
        if (socket) {
            accept_(std::move(socket));
        }
    }

    Loop& loop_;
    Callback<Descriptor> accept_;
    std::list<Watch> watches_;
    Lifetime lifetime_;
};

} // namespace

std::expected<std::vector<Descriptor>, int> listenOn(const Endpoint& endpoint) {
    std::vector<Descriptor> sockets;
    if (!sockets.emplace_back(listeningSocket(endpoint))) {
        return std::unexpected(errno);
    }
    if (endpoint.host == "127.0.0.1" || endpoint.host == "localhost") {
        if (Descriptor socket = listeningSocket({"::1", endpoint.port})) {
            sockets.push_back(std::move(socket));
        } else if (errno == EADDRINUSE) {
            // Clients of `localhost` would reach that other program.
            return std::unexpected(EADDRINUSE);
        }
    }
    return sockets;
}

Sockets::Sockets(Loop& loop, int reservedDescriptors, Gate* gate)
    : loop_(loop), firstReserved_(descriptorLimit() - reservedDescriptors), gate_(gate) {
    std::signal(SIGPIPE, SIG_IGN);
}

Result<std::unique_ptr<Listener>> Sockets::listenToAll(const Endpoint& endpoint,
                                                       Callback<Descriptor> accept) {
    auto sockets = listenOn(endpoint);
    if (!sockets) {
        return fail(
            sockets.error() == EADDRINUSE
                ? fmt::format("{} is in use by another program", endpoint.toString())
                : fmt::format("cannot listen on {}: {}", endpoint.toString(), errorText(sockets.error())));
    }
    return acceptOn(std::move(*sockets), std::move(accept));
}

Result<std::unique_ptr<Listener>> Sockets::listen(const Endpoint& endpoint,
                                                  Callback<std::unique_ptr<Stream>> accept) {
    return listenToAll(endpoint, [this, endpoint, accept = std::move(accept)](Descriptor socket) mutable {
        if (gate_ != nullptr && !gate_->admits(peerUserOf(socket), endpoint)) {
            return;
        }
        Endpoint peer = peerOf(socket);
        accept(std::make_unique<SocketStream>(loop_, backlog_, std::move(socket), SocketStream::State::Open,
                                              std::move(peer)));
    });
}

std::unique_ptr<Stream> Sockets::connect(const Endpoint& endpoint) {
    const Address address = addressOf(endpoint);
    const bool mayCall = gate_ == nullptr || gate_->mayCall(endpoint);
    Descriptor socket = mayCall ? tcpSocket(address) : Descriptor();
    CloseReason failure = mayCall ? CloseReason::Closed : CloseReason::Refused;
    if (socket && ::connect(socket.get(), &address.any, sizeof address) != 0 && errno != EINPROGRESS) {
        failure = errno == ECONNREFUSED ? CloseReason::Refused : CloseReason::Closed;
        socket = {};
    }
    return std::make_unique<SocketStream>(loop_, backlog_, std::move(socket), SocketStream::State::Connecting,
                                          endpoint, failure);
}

std::unique_ptr<Stream> Sockets::adopt(Descriptor socket, Endpoint peer) {
    ::fcntl(socket.get(), F_SETFL, O_NONBLOCK);
    return std::make_unique<SocketStream>(loop_, backlog_, std::move(socket), SocketStream::State::Open,
                                          std::move(peer));
}

std::unique_ptr<Listener> Sockets::acceptOn(std::vector<Descriptor> sockets, Callback<Descriptor> accept) {
    return std::make_unique<Acceptor>(loop_, std::move(sockets),
                                      [this, accept = std::move(accept)](Descriptor socket) mutable {
                                          // The system hands out the lowest free number, so a high one means
                                          // that the others are taken.
                                          if (socket.get() < firstReserved_) {
                                              accept(std::move(socket));
                                          } else if (gate_ != nullptr) {
                                              gate_->onExhausted(peerOf(socket));
                                          }
                                      });
}

void Sockets::onTruncated(const File& file) {
    for (SocketStream* stream : Backlog(backlog_)) {
        stream->checkRanges(file);
    }
}

} // namespace vitrine::live
