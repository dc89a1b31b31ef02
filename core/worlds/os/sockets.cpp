#include "core/worlds/os/sockets.h"

#include "core/worlds/os/socket_stream.h"

#include <csignal>
#include <fstream>
#include <list>

#include <boost/asio/ip/tcp.hpp>
#include <fmt/format.h>

namespace vitrine::live {
namespace {

using asio::ip::tcp;

tcp::endpoint addressOf(const Endpoint& endpoint) {
    return {asio::ip::make_address(endpoint.host == "localhost" ? "127.0.0.1" : endpoint.host),
            endpoint.port};
}

/// Accepted sockets inherit the options. Reuse also keeps an outgoing connection from blocking a listener.
template <typename Kind>
Kind tcpSocket(asio::io_context& context, const tcp::endpoint& address) {
    Kind socket(context, address.protocol());
    closeOnExec(socket.native_handle());
    socket.set_option(tcp::socket::reuse_address(true));
    socket.set_option(tcp::no_delay(true));
    // Loopback has no congestion, and a default such as BBR would pace it with a timer for each packet.
    if (constexpr std::string_view reno = "reno"; address.address().is_loopback()) {
        ::setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_CONGESTION, reno.data(), reno.size());
    }
    return socket;
}

std::expected<Descriptor, int> listeningSocket(const Endpoint& endpoint) {
    return makeSocket([&](asio::io_context& context) {
        const tcp::endpoint address = addressOf(endpoint);
        auto acceptor = tcpSocket<tcp::acceptor>(context, address);
        acceptor.bind(address);
        acceptor.listen();
        acceptor.non_blocking(true);
        return acceptor;
    });
}

/// Asio needs the family only to make a socket, and not to take one over.
template <typename Kind>
Kind takeOver(Loop& loop, Descriptor descriptor) {
    Kind socket(loop.context(), asio::generic::stream_protocol(AF_UNSPEC, 0), descriptor.get());
    descriptor.release();
    return socket;
}

class Acceptor final : public Listener {
public:
    Acceptor(Loop& loop, std::vector<Descriptor> sockets, Callback<Descriptor> accept)
        : loop_(loop), accept_(std::move(accept)) {
        for (Descriptor& socket : sockets) {
            awaitPeer(ports_.emplace_back(takeOver<Port>(loop_, std::move(socket))));
        }
    }

private:
    using Port = asio::basic_socket_acceptor<asio::generic::stream_protocol>;
    static constexpr Duration pauseWhenExhausted = 100ms;

    void awaitPeer(Port& port) {
        port.async_accept(lifetime_.guard([this, &port](const AsioError& error, Socket socket) {
            if (error) {
                loop_.schedule(pauseWhenExhausted, lifetime_.guard([this, &port] { awaitPeer(port); }));
                return;
            }
            awaitPeer(port);
            accept_(release(std::move(socket)));
        }));
    }

    Loop& loop_;
    Callback<Descriptor> accept_;
    std::list<Port> ports_;
    Lifetime lifetime_;
};

} // namespace

Endpoint peerOf(const Descriptor& socket) {
    tcp::endpoint address;
    auto size = static_cast<socklen_t>(address.capacity());
    ::getpeername(socket.get(), address.data(), &size);
    return {address.address().to_string(), address.port()};
}

std::expected<std::vector<Descriptor>, int> listenOn(const Endpoint& endpoint) {
    auto first = listeningSocket(endpoint);
    if (!first) {
        return std::unexpected(first.error());
    }
    std::vector<Descriptor> sockets;
    sockets.push_back(std::move(*first));
    if (endpoint.host == "127.0.0.1" || endpoint.host == "localhost") {
        if (auto second = listeningSocket({"::1", endpoint.port})) {
            sockets.push_back(std::move(*second));
        } else if (second.error() == EADDRINUSE) {
            // Clients of `localhost` would reach that other program.
            return std::unexpected(EADDRINUSE);
        }
    }
    return sockets;
}

std::pair<int64_t, int64_t> ephemeralPorts() {
    std::pair<int64_t, int64_t> range(32'768, 60'999);
    std::ifstream("/proc/sys/net/ipv4/ip_local_port_range") >> range.first >> range.second;
    return range;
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
        accept(adopt(std::move(socket), std::move(peer)));
    });
}

std::unique_ptr<Stream> Sockets::connect(const Endpoint& endpoint) {
    const auto failed = [&](CloseReason reason) {
        return std::make_unique<SocketStream>(loop_, backlog_, Socket(loop_.context()), endpoint,
                                              std::nullopt, reason);
    };
    if (gate_ != nullptr && !gate_->mayCall(endpoint)) {
        return failed(CloseReason::Refused);
    }
    try {
        const tcp::endpoint address = addressOf(endpoint);
        return std::make_unique<SocketStream>(
            loop_, backlog_, tcpSocket<tcp::socket>(loop_.context(), address), endpoint, address);
    } catch (const boost::system::system_error&) {
        return failed(CloseReason::Closed);
    }
}

std::unique_ptr<Stream> Sockets::adopt(Descriptor socket, Endpoint peer) {
    return std::make_unique<SocketStream>(loop_, backlog_, takeOver<Socket>(loop_, std::move(socket)),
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
