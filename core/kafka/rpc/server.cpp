#include "core/kafka/rpc/server.h"

#include "core/events/sink.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::rpc {

Connection::Connection(Server& server, std::unique_ptr<Stream> stream, Origin from)
    : origin(std::move(from)), server_(server),
      channel_(std::move(stream), *this, server.options_.maxRequestBytes), tap_(server.env_, std::nullopt),
      resume_(server.env_) {}

void Connection::onRequest(const Context& context, const SharedBytes& frame, ByteView body) {
    if (!clientId_) {
        clientId_ = context.clientId;
        ++server_.clients_[context.clientId];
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
    if (!response.frame.empty()) {
        tap_.onResponse(response.frame);
        channel_.send(std::move(response.frame), [this] {
            for (Observer* observer : server_.observers_) {
                observer->onSent(origin);
            }
        });
    }
    busy_ = false;
    if (!dispatching_ && channel_.hasUnread()) {
        resume_.start(0ms, [this] { onProgress(); });
    }
}

void Connection::close() {
    if (std::exchange(closed_, true)) {
        return;
    }
    if (clientId_ && --server_.clients_[*clientId_] == 0) {
        server_.clients_.erase(*clientId_);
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
        server_.env_.events().record(events::ConnectionDropped{origin.peer}, causes::Failure{error.what()});
        close();
    }
    dispatching_ = false;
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
