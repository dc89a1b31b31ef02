#include "core/worlds/sim/wires.h"

#include "core/base/pack.h"
#include "core/worlds/sim/memory_file.h"
#include "core/worlds/sim/process.h"

namespace vitrine::sim {

/// One end of a connection. It lives on after its `Stream` while its bytes are on their way.
class Socket : public std::enable_shared_from_this<Socket> {
public:
    Socket(Wires& wires, NodeId host, Endpoint peerAddress)
        : peerAddress(std::move(peerAddress)), wires_(wires), host_(host) {}

    const Endpoint peerAddress;

    static void join(const std::shared_ptr<Socket>& a, const std::shared_ptr<Socket>& b) {
        a->connection_ = b->connection_ = a->wires_.nextConnection_++;
        a->peer_ = b;
        a->peerHost_ = b->host_;
        b->peer_ = a;
        b->peerHost_ = a->host_;
    }

    void attach(Process& process) { process_ = &process; }
    void start(StreamHandler& handler) {
        handler_ = &handler;
        resumeLater();
    }

    void pause(bool paused) {
        paused_ = paused;
        resumeLater();
    }

    void send(Payload payload) {
        if (Wiretap* tap = tapAt(host_)) {
            tap->onRequest(connection_, payload);
        } else if (tap = tapAt(peerHost_); tap != nullptr && !hasLostBytes()) {
            tap->onResponse(connection_, host_, payload);
        }
        sentBytes_ += sizeOf(payload);
        // File ranges are read on arrival, like the pages that sendfile hands over.
        std::vector<size_t> truncations;
        for (const auto& part : payload) {
            const auto* range = std::get_if<FileRange>(&part);
            truncations.push_back(range != nullptr ? static_cast<MemoryFile&>(*range->file).truncations()
                                                   : 0);
        }
        toPeer([self = shared_from_this(), payload = std::move(payload), truncations](Socket& peer) {
            for (size_t i = 0; i < payload.size() && !self->broken_; ++i) {
                if (const auto* bytes = std::get_if<SharedBytes>(&payload[i])) {
                    peer.receive(bytes->view());
                } else if (const auto& range = std::get<FileRange>(payload[i]);
                           isIntact(range, truncations[i])) {
                    peer.receive(range.file->read(range.position, range.length));
                } else {
                    self->broken_ = true;
                    self->end(CloseReason::Closed);
                    peer.end(CloseReason::Closed);
                }
            }
            peer.endure(*self);
            peer.wake();
        });
    }

    void close() {
        if (Wiretap* tap = tapAt(peerHost_)) {
            tap->onHangUp(connection_);
        }
        handler_ = nullptr;
        process_ = nullptr;
        toPeer([read = readBytes_](Socket& peer) {
            peer.readByPeer_ = read;
            peer.end(CloseReason::Closed);
        });
    }

    /// As TCP tells by a reset, or by bytes that are never acknowledged.
    bool hasLostBytes() const { return (broken_ && ended_) || (readByPeer_ && *readByPeer_ < sentBytes_); }

    void established() {
        connected_ = true;
        wake();
    }

    void end(CloseReason reason) {
        ended_ = ended_.value_or(reason);
        wake();
    }

private:
    /// Null unless that host is a client's.
    Wiretap* tapAt(NodeId host) const { return raw(host) >= Process::firstClientHost ? wires_.tap : nullptr; }

    static bool isIntact(const FileRange& range, size_t since) {
        return static_cast<MemoryFile&>(*range.file)
            .hasKept(range.position + static_cast<int64_t>(range.length), since);
    }

    void toPeer(Callback<Socket&> arrive) {
        wires_.transmit(host_, peerHost_, [peer = peer_, arrive = std::move(arrive)]() mutable {
            if (const auto socket = peer.lock()) {
                arrive(*socket);
            }
        });
    }

    void receive(ByteView bytes) {
        wires_.trace(peerHost_, host_, bytes);
        inbox_ += bytes;
    }

    /// Lets the weather have its way with what has just come from `sender`.
    void endure(Socket& sender) {
        Random& random = wires_.random_;
        if (!sender.broken_ && random.chance(wires_.weather_.reset)) {
            inbox_.resize(random.index(inbox_.size() + 1));
            broken_ = sender.broken_ = true;
            ended_ = CloseReason::Closed;
            toPeer([](Socket& peer) { peer.end(CloseReason::Closed); });
        } else if (random.chance(wires_.weather_.stall)) {
            stall(random.between(0ms, wires_.weather_.longestStall));
        }
    }

    void stall(Duration duration) {
        if (!std::exchange(stalled_, true)) {
            wires_.scheduler_.after(duration, [self = shared_from_this()] {
                self->stalled_ = false;
                self->wake();
            });
        }
    }

    void resumeLater() {
        if (!paused_ && (!inbox_.empty() || ended_)) {
            wires_.scheduler_.after(0ms, [self = shared_from_this()] { self->wake(); });
        }
    }

    void wake() {
        if (process_ != nullptr) {
            process_->run([self = shared_from_this()] { self->deliver(); });
        }
    }

    void deliver() {
        if (handler_ != nullptr && std::exchange(connected_, false)) {
            handler_->onConnected();
        }
        if (stalled_) {
            return;
        }
        size_t arrived = inbox_.size();
        if (arrived > 1 && wires_.random_.chance(wires_.weather_.split)) {
            arrived = 1 + wires_.random_.index(arrived - 1);
            stall(wires_.random_.between(1us, 300us));
        }
        size_t taken = 0;
        while (handler_ != nullptr && !paused_ && taken < arrived) {
            const std::span<char> buffer = handler_->receiveBuffer();
            const size_t count = inbox_.copy(buffer.data(), std::min(buffer.size(), arrived - taken), taken);
            taken += count;
            readBytes_ += count;
            if (Wiretap* tap = tapAt(host_)) {
                tap->onRead(connection_, readBytes_);
            }
            handler_->onReceived(count);
        }
        inbox_.erase(0, taken);
        if (handler_ != nullptr && inbox_.empty() && ended_) {
            if (Wiretap* tap = tapAt(peerHost_)) {
                tap->onEndNoticed(connection_);
            }
            std::exchange(handler_, nullptr)->onClosed(*ended_);
        }
    }

    Wires& wires_;
    NodeId host_;
    NodeId peerHost_ = noNode;
    uint64_t connection_ = 0;
    std::weak_ptr<Socket> peer_;
    Process* process_ = nullptr;
    StreamHandler* handler_ = nullptr;
    Bytes inbox_;
    size_t sentBytes_ = 0;
    size_t readBytes_ = 0;
    /// Known once the peer has closed.
    std::optional<size_t> readByPeer_;
    std::optional<CloseReason> ended_;
    bool connected_ = false;
    bool paused_ = false;
    bool broken_ = false;
    bool stalled_ = false;
};

namespace {

class SocketStream final : public Stream {
public:
    explicit SocketStream(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}
    ~SocketStream() override { socket_->close(); }

    void start(StreamHandler& handler) override { socket_->start(handler); }
    void send(Payload payload) override { socket_->send(std::move(payload)); }
    size_t queuedBytes() const override { return 0; }
    bool hasLostBytes() const override { return socket_->hasLostBytes(); }
    void pauseReceiving(bool paused) override { socket_->pause(paused); }
    Endpoint peer() const override { return socket_->peerAddress; }

private:
    std::shared_ptr<Socket> socket_;
};

} // namespace

class Wires::Port final : public Listener {
public:
    Port(Wires& wires, uint16_t number, Process& process, Callback<std::unique_ptr<Stream>> accept)
        : wires_(wires), number_(number), process_(process), accept_(std::move(accept)) {
        wires_.ports_[number_] = this;
        wires_.portHosts_[number_] = process.host();
    }
    ~Port() override { wires_.ports_.erase(number_); }

    /// As the kernel does, this works while the process is frozen.
    void take(const std::shared_ptr<Socket>& socket) {
        socket->attach(process_);
        std::unique_ptr<Stream> accepted = std::make_unique<SocketStream>(socket);
        process_.run(
            lifetime_.guard([this, stream = std::move(accepted)]() mutable { accept_(std::move(stream)); }));
    }

private:
    Wires& wires_;
    uint16_t number_;
    Process& process_;
    Callback<std::unique_ptr<Stream>> accept_;
    Lifetime lifetime_;
};

Result<std::unique_ptr<Listener>> Wires::listen(Process& process, const Endpoint& endpoint,
                                                Callback<std::unique_ptr<Stream>> accept) {
    if (ports_.contains(endpoint.port)) {
        return fail(endpoint.toString() + " is in use");
    }
    return std::make_unique<Port>(*this, endpoint.port, process, std::move(accept));
}

std::unique_ptr<Stream> Wires::connect(Process& process, const Endpoint& endpoint) {
    const NodeId from = process.host();
    const auto known = portHosts_.find(endpoint.port);
    const NodeId to = known == portHosts_.end() ? noNode : known->second;
    const auto clientPort = static_cast<uint16_t>(32768 + (nextClientPort_++ % 28000));
    const auto client = std::make_shared<Socket>(*this, from, endpoint);
    const auto server = std::make_shared<Socket>(*this, to, Endpoint{"127.0.0.1", clientPort});
    client->attach(process);
    Socket::join(client, server);
    transmit(from, to, [=, this] {
        const auto port = ports_.find(endpoint.port);
        const bool open = port != ports_.end() && portHosts_[endpoint.port] == to;
        transmit(to, from, [=] { open ? client->established() : client->end(CloseReason::Refused); });
        if (open) {
            port->second->take(server);
        }
    });
    return std::make_unique<SocketStream>(client);
}

void Wires::cut(NodeId a, NodeId b) {
    cutOneWay(a, b);
    cutOneWay(b, a);
}

void Wires::heal() {
    for (const auto& [from, to] : std::exchange(cuts_, {})) {
        for (Task& arrive : std::exchange(links_[{from, to}].heldBack, {})) {
            transmit(from, to, std::move(arrive));
        }
    }
}

void Wires::transmit(NodeId from, NodeId to, Task arrive) {
    Link& link = links_[{from, to}];
    if (cuts_.contains({from, to})) {
        link.heldBack.push_back(std::move(arrive));
        return;
    }
    link.lastArrival = std::max(link.lastArrival, scheduler_.now() + random_.between(100us, 600us));
    scheduler_.at(link.lastArrival, std::move(arrive));
}

void Wires::trace(NodeId from, NodeId to, ByteView bytes) {
    const std::array header{scheduler_.now().time_since_epoch().count(), int64_t{raw(from)},
                            int64_t{raw(to)}};
    traceHash_ = stableHash(bytes, stableHash(pack(header), traceHash_));
}

} // namespace vitrine::sim
