#include "core/kafka/rpc/server.h"

#include "core/events/sink.h"
#include "core/kafka/rpc/first_bytes.h"
#include "core/kafka/rpc/router.h"

#include <algorithm>

namespace vitrine::rpc {

Connection::Connection(Server& server, std::unique_ptr<Stream> stream, Origin from)
    : origin(std::move(from)), server_(server),
      channel_(std::move(stream), *this, server.options_.maxRequestBytes), tap_(server.env_, std::nullopt),
      resume_(server.env_) {}

void Connection::onRequest(const Context& context, const SharedBytes& frame, ByteView body) {
    if (!std::exchange(hasAsked_, true)) {
        server_.options_.onClientsChanged();
    }
    for (Observer* observer : server_.observers_) {
        observer->onRequest(context, frame, body);
    }
}

void Connection::respond(Outgoing response) {
    for (Observer* observer : server_.observers_) {
        observer->onResponse(origin, response);
    }
    if (!response.frame.empty() && peerGone_) {
        close();
        return;
    }
    if (!response.frame.empty()) {
        tap_.onResponse(response.frame);
        channel_.send(std::move(response.frame), [this] {
            for (Observer* observer : server_.observers_) {
                observer->onSent(origin);
            }
        });
    }
    busy_ = false;
    outlastsPeer_ = outlastsPeer_ && channel_.hasUnread();
    if (!dispatching_ && (channel_.hasUnread() || peerGone_)) {
        resume_.start(0ms, [this] { onProgress(); });
    }
}

void Connection::watchForClose() {
    outlastsPeer_ = false;
    peerGone_ ? close() : channel_.readAhead();
}

void Connection::onClosed(CloseReason /*reason*/) {
    // These have no socket any more, so the limit on open files does not bound them.
    constexpr int maxWithoutPeer = 100;
    const auto hasNoPeer = [](const auto& entry) { return entry.second->peerGone_; };
    peerGone_ = outlastsPeer_ && channel_.hasUnread() && channel_.queuedBytes() == 0 &&
                std::ranges::count_if(server_.connections_, hasNoPeer) < maxWithoutPeer;
    if (!peerGone_) {
        close();
    } else if (!busy_) {
        resume_.start(0ms, [this] { onProgress(); });
    }
}

void Connection::close() {
    if (std::exchange(closed_, true)) {
        return;
    }
    for (Observer* observer : server_.observers_) {
        if (channel_.hasLostBytes()) {
            observer->onBroken(origin);
        }
        observer->onClosed(origin);
    }
    server_.options_.onClientsChanged();
    server_.connections_.erase(origin.connectionId);
}

void Connection::onProgress() {
    const auto self = shared_from_this();
    dispatching_ = true;
    try {
        // A client that does not read its responses gets no more of them.
        while (server_.serving_ && !busy_ && !closed_ && channel_.queuedBytes() == 0) {
            if (!hasAsked_ && turnAwayStranger()) {
                break;
            }
            auto frame = channel_.nextFrame();
            if (!frame) {
                break;
            }
            busy_ = true;
            if (server_.options_.capturesClients) {
                tap_.onRequest(frame->view());
            }
            server_.router_.dispatch(std::move(*frame), self);
        }
    } catch (const DecodeError& error) {
        // While it is not busy, what was wrong is the size of the next frame.
        if (busy_ || !noteOversized()) {
            server_.env_.events().record(events::ConnectionDropped{origin.peer},
                                         causes::Failure{error.what()});
        }
        close();
    }
    dispatching_ = false;
    if (peerGone_ && !busy_) {
        close();
    }
}

bool Connection::turnAwayStranger() {
    // Its process can only be found while its socket is open.
    constexpr Duration timeToFindIt = 100ms;
    const std::string_view spoken = protocolOf(channel_.unread());
    if (spoken.empty() || spoken == "Kafka") {
        return false;
    }
    for (Observer* observer : server_.observers_) {
        observer->onStranger(origin, spoken);
    }
    if (server_.drops_.admit(stableHash(spoken, stableHash(origin.peer.host)), server_.env_.now())) {
        server_.env_.events().record(events::ConnectionDropped{origin.peer},
                                     causes::WrongProtocol{std::string(spoken)});
    }
    busy_ = true;
    resume_.start(timeToFindIt, [this] { shared_from_this()->close(); });
    return true;
}

bool Connection::noteOversized() try {
    ByteReader in(channel_.unread());
    const auto bytes = in.integer<uint32_t>();
    const auto [header, body] = protocol::splitRequest(in.rest());
    // Bytes that are no request at all seldom have a known API.
    if (bytes <= server_.options_.maxRequestBytes || !protocol::apiNamed(protocol::apiName(header.apiKey))) {
        return false;
    }
    const Context context{origin, header.apiKey, header.version, header.correlationId,
                          header.clientId.value_or("")};
    for (Observer* observer : server_.observers_) {
        observer->onOversized(context, bytes);
    }
    return !server_.drops_.admit(stableHash(context.clientId), server_.env_.now());
} catch (const DecodeError&) {
    return false;
}

Server::Server(Env& env, Router& router, Options options)
    : env_(env), router_(router), options_(std::move(options)) {}

Result<> Server::listen(const std::string& name, const Endpoint& endpoint) {
    auto listener = env_.network().listen(endpoint, [this, name](std::unique_ptr<Stream> stream) {
        const Origin origin{.listener = name, .peer = stream->peer(), .connectionId = nextId_++};
        connections_[origin.connectionId] = std::make_shared<Connection>(*this, std::move(stream), origin);
    });
    if (!listener) {
        return std::unexpected(listener.error());
    }
    listeners_.push_back(std::move(*listener));
    return {};
}

void Server::startServing() {
    serving_ = true;
    for (const auto& [id, connection] : connections_) {
        connection->resume_.start(0ms, [waiting = connection.get()] { waiting->onProgress(); });
    }
}

void Server::stop() {
    listeners_.clear();
    while (!connections_.empty()) {
        connections_.begin()->second->close();
    }
}

} // namespace vitrine::rpc
