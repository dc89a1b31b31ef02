#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/env/file_system.h"

#include <variant>

namespace vitrine {

/// What to send, in order. A file range is read only when its turn comes.
using Payload = std::vector<std::variant<SharedBytes, FileRange>>;

size_t sizeOf(const Payload& payload);

enum class CloseReason : uint8_t {
    /// Nothing listens there. A frozen or cut-off peer never refuses: it stays silent.
    Refused,
    Closed,
};

/// Its calls keep the rule of `Callback`.
class StreamHandler {
public:
    virtual ~StreamHandler() = default;

    /// Only for streams made by `Network::connect`.
    virtual void onConnected() {}
    /// Where the next bytes go; never empty. Asked just before they are written, and not kept.
    virtual std::span<char> receiveBuffer() = 0;
    virtual void onReceived(size_t count) = 0;
    /// `queuedBytes` has returned to zero, after a `send` that left it above.
    virtual void onDrained() {}
    /// The last call.
    virtual void onClosed(CloseReason reason) = 0;
};

/// One end of an ordered byte stream. Destroying it closes it, drops what is still queued, and ends the
/// calls.
class Stream {
public:
    virtual ~Stream() = default;

    /// Must be called before control returns to the event loop.
    virtual void start(StreamHandler& handler) = 0;
    /// May be called before the stream has connected, or after it has closed.
    virtual void send(Payload payload) = 0;
    /// As `send`. `leaving` only observes. It runs just before the payload leaves this process, which may be
    /// within the call, and never if the payload is dropped.
    virtual void sendObserved(Payload payload, Task leaving) {
        leaving();
        send(std::move(payload));
    }
    /// Whether it is known that the peer has gone without reading all that was sent.
    virtual bool hasLostBytes() const { return false; }
    /// What the peer is too slow to take yet.
    virtual size_t queuedBytes() const = 0;
    /// While paused, nothing is received, and a close may go unnoticed.
    virtual void pauseReceiving(bool paused) = 0;
    virtual Endpoint peer() const = 0;
};

/// Destroying it frees the port.
class Listener {
public:
    virtual ~Listener() = default;
};

class Network {
public:
    virtual ~Network() = default;

    virtual Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                                     Callback<std::unique_ptr<Stream>> accept) = 0;
    virtual std::unique_ptr<Stream> connect(const Endpoint& endpoint) = 0;
};

} // namespace vitrine
