#pragma once

#include "core/env/env.h"
#include "core/events/throttle.h"
#include "core/kafka/rpc/channel.h"
#include "core/kafka/rpc/context.h"
#include "core/kafka/rpc/tap.h"

#include <map>

namespace vitrine::rpc {

class Router;
class Server;

/// Sees what passes on a server's connections, within the call, and only looks. A connection serves one
/// request at a time, so a response answers that connection's latest request.
class Observer {
public:
    virtual ~Observer() = default;

    /// Before the policies. `body` lies in `frame`.
    virtual void onRequest(const Context& /*context*/, const SharedBytes& /*frame*/, ByteView /*body*/) {}
    /// Just before it is sent.
    virtual void onResponse(const Origin& /*origin*/, const Outgoing& /*response*/) {}
    /// The oldest response that has not yet left the process is leaving. A fault may delay that, or prevent
    /// it.
    virtual void onSent(const Origin& /*origin*/) {}
    /// Just before `onClosed`, if the client has gone with responses unread.
    virtual void onBroken(const Origin& /*origin*/) {}
    virtual void onClosed(const Origin& /*origin*/) {}
    /// In place of `onRequest`, for one past the limit whose header has arrived. Its connection then closes.
    virtual void onOversized(const Context& /*context*/, size_t /*bytes*/) {}
    /// The peer speaks `TLS` or `HTTP`. Its connection closes a moment later.
    virtual void onStranger(const Origin& /*origin*/, std::string_view /*spoken*/) {}
};

/// One client's connection. Its requests are served one at a time, in the order that they came.
class Connection final : Channel::Handler, public std::enable_shared_from_this<Connection> {
public:
    Connection(Server& server, std::unique_ptr<Stream> stream, Origin from);

    Origin origin;

    void onRequest(const Context& context, const SharedBytes& frame, ByteView body);
    /// Ends the current request.
    void respond(Outgoing response);
    void close();
    void outlastPeer() { outlastsPeer_ = true; }
    void watchForClose();

private:
    friend class Server;

    void onProgress() override;
    void onClosed(CloseReason reason) override;
    /// Whether it did, because the peer speaks another protocol.
    bool turnAwayStranger();
    /// Whether the next frame is past the limit, and one like it was told of a moment ago.
    bool noteOversized();

    Server& server_;
    Channel channel_;
    Tap tap_;
    Timer resume_;
    bool hasAsked_ = false;
    bool busy_ = false;
    bool dispatching_ = false;
    bool closed_ = false;
    bool outlastsPeer_ = false;
    /// The peer has hung up, and the requests that it sent before are still being served.
    bool peerGone_ = false;
};

/// Serves a router's APIs. A malformed or oversized request closes its connection only.
class Server {
public:
    struct Options {
        size_t maxRequestBytes = size_t{100} * 1024 * 1024;
        /// Called at a connection's first request, and when one closes.
        std::function<void()> onClientsChanged = [] {};
        /// False where nodes are the callers, since they capture what they ask themselves.
        bool capturesClients = true;
    };

    Server(Env& env, Router& router, Options options);

    /// Takes a port for the listener `name`. Requests wait unread until `startServing`.
    Result<> listen(const std::string& name, const Endpoint& endpoint);
    /// It outlives the server.
    void addObserver(Observer& observer) { observers_.push_back(&observer); }
    void startServing();
    /// Frees the ports and closes every connection.
    void stop();

    size_t connectionCount() const { return connections_.size(); }

private:
    friend class Connection;

    Env& env_;
    Router& router_;
    Options options_;
    std::vector<Observer*> observers_;
    std::vector<std::unique_ptr<Listener>> listeners_;
    std::map<uint64_t, std::shared_ptr<Connection>> connections_;
    Throttle drops_;
    uint64_t nextId_ = 0;
    bool serving_ = false;
};

} // namespace vitrine::rpc
