#pragma once

#include "core/worlds/os/loop.h"

#include <deque>
#include <set>

namespace vitrine::live {

class SocketStream;

/// The streams that wait to send, which a truncation may have to reset.
using Backlog = std::set<SocketStream*>;

/// A `Stream` on a non-blocking TCP or Unix socket. The process must ignore SIGPIPE, for `sendfile`'s sake.
class SocketStream final : public Stream {
public:
    enum class State : uint8_t { Connecting, Open, Closed };

    /// Without a socket, it reports `failure` once it is started.
    SocketStream(Loop& loop, Backlog& backlog, Descriptor socket, State state, Endpoint peer,
                 CloseReason failure = CloseReason::Closed);
    ~SocketStream() override;

    void start(StreamHandler& handler) override;
    void send(Payload payload) override;
    size_t queuedBytes() const override { return queuedBytes_; }
    void pauseReceiving(bool paused) override;
    Endpoint peer() const override { return peer_; }

    /// Closes it if it has yet to send bytes that `file` no longer has.
    void checkRanges(const File& file);

private:
    void finishConnecting();
    void awaitInput();
    void receive();
    /// Sends what the socket takes.
    void flush();
    void resumeSending();
    /// Both return what `send` does.
    ssize_t sendRuns();
    ssize_t sendRange(const FileRange& range);
    void dropSent(size_t count);
    /// The handler hears of it from the loop.
    void close(CloseReason reason);
    void announceClose();

    Loop& loop_;
    Backlog& backlog_;
    std::optional<Watch> watch_;
    State state_;
    Endpoint peer_;
    CloseReason closeReason_;
    StreamHandler* handler_ = nullptr;
    std::deque<Payload::value_type> queue_;
    size_t queuedBytes_ = 0;
    bool paused_ = false;
    bool peerLeft_ = false;
    Lifetime lifetime_;
};

} // namespace vitrine::live
