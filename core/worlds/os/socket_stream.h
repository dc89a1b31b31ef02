#pragma once

#include "core/worlds/os/asio.h"
#include "core/worlds/os/sockets.h"

#include <deque>

namespace vitrine::live {

/// A `Stream` on a TCP or Unix socket. It waits for readiness and then reads or writes, instead of using
/// Asio's asynchronous transfers: those would pin a buffer for each idle connection, and cannot send a file.
/// The process must ignore SIGPIPE, for `sendfile`'s sake.
class SocketStream final : public Stream {
public:
    /// With a `destination`, it connects once it is started. If the socket is closed, it reports `failure`.
    SocketStream(Loop& loop, Backlog& backlog, Socket socket, Endpoint peer,
                 std::optional<Socket::endpoint_type> destination = {},
                 CloseReason failure = CloseReason::Closed);
    ~SocketStream() override;

    void start(StreamHandler& handler) override;
    void send(Payload payload) override;
    size_t queuedBytes() const override { return queuedBytes_; }
    void pauseReceiving(bool paused) override;
    Endpoint peer() const override { return peer_; }
    bool hasLostBytes() const override { return peerLeft_ || lostBytes_; }

    /// Closes it if it has yet to send bytes that `file` no longer has.
    void checkRanges(const File& file);

private:
    enum class State : uint8_t { Connecting, Open, Closed };

    void finishConnecting(AsioError error);
    /// Calls `ready` once, also if the socket has failed. It does nothing while `isWaiting`.
    void await(Socket::wait_type kind, bool& isWaiting, void (SocketStream::*ready)());
    void awaitInput();
    void receive();
    /// Sends what the socket takes.
    void flush();
    void resumeSending();
    size_t sendRuns(AsioError& error);
    size_t sendRange(const FileRange& range, AsioError& error);
    void dropSent(size_t count);
    void reset();
    void close(CloseReason reason);
    void announceClose();

    Loop& loop_;
    Backlog& backlog_;
    Socket socket_;
    std::optional<Socket::endpoint_type> destination_;
    State state_ = State::Closed;
    Endpoint peer_;
    CloseReason closeReason_;
    StreamHandler* handler_ = nullptr;
    std::deque<Payload::value_type> queue_;
    size_t queuedBytes_ = 0;
    bool awaitsInput_ = false;
    bool awaitsRoom_ = false;
    bool paused_ = false;
    bool peerLeft_ = false;
    bool lostBytes_ = false;
    Lifetime lifetime_;
};

} // namespace vitrine::live
