#pragma once

#include "core/worlds/os/gate.h"
#include "core/worlds/os/loop.h"

#include <set>

namespace vitrine::live {

class SocketStream;

/// The streams that wait to send, which a truncation may have to reset.
using Backlog = std::set<SocketStream*>;

/// Sockets that listen on an endpoint: one, and for 127.0.0.1 also one on ::1 where there is IPv6.
/// The error is an `errno`.
std::expected<std::vector<Descriptor>, int> listenOn(const Endpoint& endpoint);

/// The other end of a TCP connection.
Endpoint peerOf(const Descriptor& socket);

/// The first and the last port that the system gives to outgoing connections.
std::pair<int64_t, int64_t> ephemeralPorts();

/// TCP, and streams on sockets made elsewhere. Hosts are numeric addresses, or `localhost`.
class Sockets final : public Network {
public:
    /// Connections are turned away rather than take one of the last `reservedDescriptors`.
    /// Without a gate, anybody may connect, and be called.
    Sockets(Loop& loop, int reservedDescriptors, Gate* gate = nullptr);

    Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                             Callback<std::unique_ptr<Stream>> accept) override;
    std::unique_ptr<Stream> connect(const Endpoint& endpoint) override;

    /// Leaves it to `accept` whom to let in.
    Result<std::unique_ptr<Listener>> listenToAll(const Endpoint& endpoint, Callback<Descriptor> accept);
    /// Takes over a connected socket.
    std::unique_ptr<Stream> adopt(Descriptor socket, Endpoint peer = {});
    /// Takes over listening sockets.
    std::unique_ptr<Listener> acceptOn(std::vector<Descriptor> sockets, Callback<Descriptor> accept);

    void onTruncated(const File& file);

private:
    Loop& loop_;
    int firstReserved_;
    Gate* gate_;
    Backlog backlog_;
};

} // namespace vitrine::live
