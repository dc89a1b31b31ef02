#include "core/worlds/attach/secure_network.h"

#include "core/worlds/attach/sasl.h"

#include <algorithm>

namespace vitrine::attach {

/// Counts the frames that end in a stream.
class FrameCounter {
public:
    size_t take(ByteView bytes) {
        size_t ended = 0;
        while (!bytes.empty()) {
            if (size_.size() < sizeof(uint32_t)) {
                size_ += bytes.front();
                bytes.remove_prefix(1);
                left_ = size_.size() == sizeof(uint32_t) ? loadBigEndian<uint32_t>(size_.data()) : 0;
                continue;
            }
            const size_t skipped = std::min(left_, bytes.size());
            bytes.remove_prefix(skipped);
            if ((left_ -= skipped) == 0) {
                size_.clear();
                ++ended;
            }
        }
        return ended;
    }

private:
    Bytes size_;
    size_t left_ = 0;
};

class SecureNetwork::Connection final : public Stream, StreamHandler {
public:
    Connection(SecureNetwork& network, Endpoint peer)
        : network_(network), peer_(std::move(peer)), timer_(network.env_) {}

    void start(StreamHandler& handler) override {
        handler_ = &handler;
        open();
    }

    void send(Payload payload) override {
        for (const auto& part : payload) {
            unsent_ += std::get<SharedBytes>(part).view();
        }
        attempt([this] { carryOn(); });
    }

    size_t queuedBytes() const override { return unsent_.size() + (socket_ ? socket_->queuedBytes() : 0); }
    Endpoint peer() const override { return peer_; }

    void pauseReceiving(bool paused) override {
        paused_ = paused;
        if (socket_) {
            socket_->pauseReceiving(paused);
            timer_.start(0s, [this] { deliver(); });
        }
    }

private:
    void open() {
        network_.problems_.erase(peer_);
        network_.resolver_.resolve(peer_.host,
                                   lifetime_.guard([this](const live::Resolver::Addresses& found) {
                                       if (found) {
                                           addresses_ = *found;
                                           tryNextAddress();
                                       } else {
                                           giveUp(found.error().message);
                                       }
                                   }));
    }

    // A broker hangs up on a request that comes after the login has run out. So late requests wait for the
    // answers that are due, and then go over a new socket.
    void carryOn() {
        if (!isReady_ || unsent_.empty()) {
            return;
        }
        if (network_.env_.now() < renewal_) {
            sendWaiting();
        } else if (unanswered_ == 0) {
            isReady_ = false;
            socket_.reset();
            tls_.reset();
            sasl_.reset();
            open();
        }
    }

    void sendWaiting() {
        unanswered_ += FrameCounter().take(unsent_);
        transmit(std::exchange(unsent_, {}));
    }

    void tryNextAddress() {
        socket_ = network_.env_.network().connect({addresses_.front(), peer_.port});
        addresses_.erase(addresses_.begin());
        socket_->start(*this);
    }

    void onConnected() override {
        addresses_.clear();
        connected_ = network_.env_.now();
        attempt([this] {
            if (network_.tls_) {
                tls_.emplace(*network_.tls_, peer_.host);
            }
            advance({});
        });
    }

    std::span<char> receiveBuffer() override { return buffer_; }

    void onReceived(size_t count) override {
        attempt([&] { advance({buffer_.data(), count}); });
        deliver();
    }

    void onDrained() override { handler_->onDrained(); }

    void onClosed(CloseReason reason) override {
        if (!addresses_.empty()) {
            tryNextAddress();
        } else if (tls_ && !tls_->isEstablished()) {
            giveUp("It hung up during the TLS handshake. Its listener may not use TLS.");
        } else {
            handler_->onClosed(reason);
        }
    }

    void advance(ByteView received) {
        const Bytes plain = tls_ ? tls_->receive(received) : Bytes(received);
        if (isReady_ || (tls_ && !tls_->isEstablished())) {
            unread_ += plain;
            unanswered_ -= std::min(unanswered_, answers_.take(plain));
            transmit({});
            carryOn();
            return;
        }
        if (network_.login_) {
            transmit(sasl_ ? sasl_->receive(plain) : sasl_.emplace(*network_.login_).start());
        }
        isReady_ = !sasl_ || sasl_->isDone();
        if (isReady_) {
            const auto lifetime = sasl_ ? sasl_->lifetime() : std::nullopt;
            renewal_ = lifetime ? connected_ + (*lifetime * 3 / 4) : Instant::max();
            sendWaiting();
        }
    }

    void transmit(Bytes bytes) {
        if (tls_) {
            tls_->send(bytes);
            bytes = tls_->takeOutput();
        }
        socket_->send({SharedBytes(std::move(bytes))});
    }

    void deliver() {
        for (const auto alive = lifetime_.watch(); !alive.expired() && !paused_ && !unread_.empty();) {
            const std::span<char> room = handler_->receiveBuffer();
            const size_t count = unread_.copy(room.data(), room.size());
            unread_.erase(0, count);
            handler_->onReceived(count);
        }
    }

    void attempt(const auto& step) {
        try {
            step();
        } catch (const std::runtime_error& error) {
            giveUp(error.what());
        }
    }

    void giveUp(const std::string& why) {
        network_.problems_[peer_] = why;
        socket_.reset();
        isReady_ = false;
        timer_.start(0s, [this] { handler_->onClosed(CloseReason::Closed); });
    }

    SecureNetwork& network_;
    Endpoint peer_;
    StreamHandler* handler_ = nullptr;
    /// Those that are still to be tried.
    std::vector<std::string> addresses_;
    std::unique_ptr<Stream> socket_;
    std::optional<TlsSession> tls_;
    std::optional<SaslSession> sasl_;
    Bytes buffer_ = Bytes(size_t{64} * 1024, '\0');
    Bytes unsent_;
    Bytes unread_;
    FrameCounter answers_;
    size_t unanswered_ = 0;
    Instant connected_;
    Instant renewal_;
    bool isReady_ = false;
    bool paused_ = false;
    Timer timer_;
    Lifetime lifetime_;
};

SecureNetwork::SecureNetwork(Env& env, live::Loop& loop, const Target& target)
    : env_(env), resolver_(loop), tls_(target.tls ? makeTlsContext(*target.tls) : nullptr),
      login_(target.login) {}

Result<std::unique_ptr<Listener>> SecureNetwork::listen(const Endpoint& /*endpoint*/,
                                                        Callback<std::unique_ptr<Stream>> /*accept*/) {
    return fail("A client does not listen.");
}

std::unique_ptr<Stream> SecureNetwork::connect(const Endpoint& endpoint) {
    return std::make_unique<Connection>(*this, endpoint);
}

std::optional<std::string> SecureNetwork::problemWith(const Endpoint& endpoint) const {
    const auto found = problems_.find(endpoint);
    return found != problems_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace vitrine::attach
