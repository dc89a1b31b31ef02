#include "core/control/faults/faulty_network.h"

#include "core/control/faults/lane.h"
#include "core/control/faults/request_tap.h"
#include "core/events/sink.h"

#include <algorithm>

namespace vitrine::faults {
namespace {

/// As a socket's buffers do, a lane takes this much before it holds its sender back.
constexpr size_t windowBytes = size_t{1024} * 1024;
constexpr size_t scratchBytes = size_t{16} * 1024;

/// What is held must not depend on a file, which may be truncated meanwhile.
Payload inMemory(Payload payload) {
    for (auto& part : payload) {
        if (const auto* range = std::get_if<FileRange>(&part)) {
            part = range->length > 0 ? SharedBytes(range->file->read(range->position, range->length))
                                     : SharedBytes();
        }
    }
    return payload;
}

} // namespace

class FaultyNetwork::FaultyStream final : public Stream, StreamHandler {
public:
    /// Without an `accepted` stream it connects to `peer`, as soon as no cut stops the handshake.
    FaultyStream(FaultyNetwork& network, Endpoint peer, std::unique_ptr<Stream> accepted)
        : network_(network), id_(network.nextStream_++), peer_(std::move(peer)), inner_(std::move(accepted)),
          out_(network.env_), in_(network.env_), resume_(network.env_) {
        network_.streams_[id_] = this;
        if (inner_) {
            tap_.emplace();
        }
        update();
    }
    ~FaultyStream() override { network_.streams_.erase(id_); }

    void update() {
        if (tap_) {
            out_.set(false, Milliseconds(tap_->clientId() ? network_.faults_.clientDelayMs : 0));
            return;
        }
        const auto& links = network_.faults_.links;
        const auto found = std::ranges::find(links, peer_, &LinkFault::peer);
        const LinkFault fault = found != links.end() ? *found : LinkFault();
        if (!inner_ && !fault.cutOut && !fault.cutIn) {
            inner_ = network_.underlying_.connect(peer_);
            if (handler_ != nullptr) {
                inner_->start(*this);
            }
        }
        out_.set(fault.cutOut || !inner_, Milliseconds(fault.delayOutMs));
        in_.set(fault.cutIn, Milliseconds(fault.delayInMs));
    }

    void start(StreamHandler& handler) override {
        handler_ = &handler;
        if (inner_) {
            inner_->start(*this);
        }
    }

    void send(Payload payload) override {
        sendObserved(std::move(payload), [] {});
    }

    void sendObserved(Payload payload, Task leaving) override {
        if (ending_ || losesReply(payload)) {
            return;
        }
        if (out_.isClear()) {
            passOn(std::move(payload), leaving);
            return;
        }
        const size_t size = sizeOf(payload);
        out_.hold(size, [this, size, payload = inMemory(std::move(payload)),
                         leaving = std::move(leaving)]() mutable {
            passOn(std::move(payload), leaving);
            if (out_.heldBytes() + size > windowBytes) {
                onDrained();
            }
        });
    }

    size_t queuedBytes() const override {
        return (inner_ ? inner_->queuedBytes() : 0) + std::max(out_.heldBytes(), windowBytes) - windowBytes;
    }

    void pauseReceiving(bool paused) override {
        paused_ = paused;
        throttle();
        if (!paused_ && (!inbox_.empty() || closed_)) {
            resume_.start(0s, [this] { deliver(); });
        }
    }

    Endpoint peer() const override { return peer_; }
    bool hasLostBytes() const override { return inner_ && inner_->hasLostBytes(); }

private:
    void passOn(Payload payload, Task& leaving) {
        if (!hasLostBytes()) {
            leaving();
        }
        inner_->send(std::move(payload));
    }

    bool losesReply(const Payload& payload) {
        const auto* head = tap_ && !payload.empty() ? std::get_if<SharedBytes>(&payload.front()) : nullptr;
        if (head == nullptr || !tap_->clientId()) {
            return false;
        }
        update();
        LostReplies& lost = network_.lostReplies_;
        if (tap_->takeRequestOf(head->view()) != lost.apiKey || lost.count == 0 ||
            (lost.clientId && lost.clientId != tap_->clientId())) {
            return false;
        }
        --lost.count;
        network_.env_.events().record(events::ReplyLost{*tap_->clientId()}, causes::Requested{});
        // TCP cannot lose one reply and carry the next.
        ending_ = true;
        out_.hold(0, [this] { onClosed(CloseReason::Closed); });
        return true;
    }

    void onConnected() override {
        in_.isClear() ? handler_->onConnected() : in_.hold(0, [this] { handler_->onConnected(); });
    }

    std::span<char> receiveBuffer() override {
        direct_ = in_.isClear() && inbox_.empty() && !paused_ && !done_;
        if (!direct_) {
            scratch_.resize(scratchBytes);
        }
        return buffer_ = direct_ ? handler_->receiveBuffer() : std::span(scratch_);
    }

    void onReceived(size_t count) override {
        const ByteView bytes(buffer_.data(), count);
        if (tap_) {
            tap_->read(bytes);
        }
        if (direct_) {
            handler_->onReceived(count);
            return;
        }
        in_.hold(count, [this, held = Bytes(bytes)] {
            inbox_ += held;
            deliver();
        });
        throttle();
    }

    void onDrained() override {
        if (queuedBytes() == 0 && !done_) {
            handler_->onDrained();
        }
    }

    void onClosed(CloseReason reason) override {
        const auto pass = [this, reason] {
            closed_ = reason;
            deliver();
        };
        in_.isClear() ? pass() : in_.hold(0, pass);
    }

    void throttle() {
        const bool full = paused_ || in_.heldBytes() + inbox_.size() > windowBytes;
        if (inner_ && std::exchange(innerPaused_, full) != full) {
            inner_->pauseReceiving(full);
        }
    }

    void deliver() {
        const auto alive = lifetime_.watch();
        while (!paused_ && !done_ && !inbox_.empty()) {
            const std::span<char> buffer = handler_->receiveBuffer();
            const size_t count = inbox_.copy(buffer.data(), buffer.size());
            inbox_.erase(0, count);
            handler_->onReceived(count);
            if (alive.expired()) {
                return;
            }
        }
        throttle();
        if (closed_ && inbox_.empty() && !std::exchange(done_, true)) {
            handler_->onClosed(*closed_);
        }
    }

    FaultyNetwork& network_;
    uint64_t id_;
    Endpoint peer_;
    std::unique_ptr<Stream> inner_;
    StreamHandler* handler_ = nullptr;
    /// Only of an accepted stream.
    std::optional<RequestTap> tap_;
    Lane out_;
    Lane in_;
    /// What has passed `in_`, and waits for the handler.
    Bytes inbox_;
    Bytes scratch_;
    std::span<char> buffer_;
    std::optional<CloseReason> closed_;
    bool direct_ = true;
    bool paused_ = false;
    bool innerPaused_ = false;
    bool ending_ = false;
    /// The handler has had its last call.
    bool done_ = false;
    Timer resume_;
    Lifetime lifetime_;
};

Result<std::unique_ptr<Listener>> FaultyNetwork::listen(const Endpoint& endpoint,
                                                        Callback<std::unique_ptr<Stream>> accept) {
    return underlying_.listen(
        endpoint, [this, accept = std::move(accept)](std::unique_ptr<Stream> stream) mutable {
            Endpoint peer = stream->peer();
            accept(std::make_unique<FaultyStream>(*this, std::move(peer), std::move(stream)));
        });
}

std::unique_ptr<Stream> FaultyNetwork::connect(const Endpoint& endpoint) {
    return std::make_unique<FaultyStream>(*this, endpoint, nullptr);
}

void FaultyNetwork::apply(Change change) {
    if (auto* lost = std::get_if<LostReplies>(&change)) {
        lostReplies_ = std::move(*lost);
        return;
    }
    faults_ = std::get<NodeFaults>(std::move(change));
    env_.files().setFull(faults_.diskFull);
    for (const auto& [id, stream] : streams_) {
        stream->update();
    }
}

} // namespace vitrine::faults
