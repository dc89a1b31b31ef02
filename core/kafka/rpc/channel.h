#pragma once

#include "core/env/network.h"

namespace vitrine::rpc {

/// Cuts a stream into Kafka's frames: a 32-bit size, then that many bytes.

class Channel final : StreamHandler {
public:
    class Handler {
    public:
        virtual ~Handler() = default;
        /// `nextFrame` may have something new, or the peer has taken all that was sent.
        virtual void onProgress() = 0;
        virtual void onClosed(CloseReason reason) = 0;
    };

    /// A frame's size is believed up to `trustedBytes`. A larger buffer has to be earned by bytes that
    /// arrive.
    Channel(std::unique_ptr<Stream> stream, Handler& handler, size_t maxFrameBytes,
            size_t trustedBytes = 2 << 20);

    /// The next whole frame, without its size. Throws `DecodeError` for a size past the limit.
    /// Frames that nobody takes hold the peer back, so they cost bounded memory.
    std::optional<SharedBytes> nextFrame();
    /// `frame` starts with four spare bytes for its size. `leaving` is as for `Stream::sendObserved`.
    void send(Payload frame, Task leaving = [] {});
    bool hasLostBytes() const { return stream_->hasLostBytes(); }

    /// Until the next `nextFrame`, it takes in as much as the largest frame, since a close arrives only after
    /// all that the peer had sent.
    void readAhead();

    bool hasUnread() const { return begin_ < end_; }
    /// From the size field of the next frame on.
    ByteView unread() const { return buffer_.view().substr(begin_, end_ - begin_); }
    size_t queuedBytes() const { return stream_->queuedBytes(); }

private:
    std::span<char> receiveBuffer() override;
    void onReceived(size_t count) override;
    void onDrained() override { handler_.onProgress(); }
    void onClosed(CloseReason reason) override { handler_.onClosed(reason); }

    /// Of the first unread frame with its size field, once that field is here.
    std::optional<size_t> frameBytes() const;
    void updatePause();

    std::unique_ptr<Stream> stream_;
    Handler& handler_;
    size_t maxFrameBytes_;
    size_t trustedBytes_;
    SharedBytes buffer_;
    size_t begin_ = 0;
    size_t end_ = 0;
    bool paused_ = false;
    bool readsAhead_ = false;
};

} // namespace vitrine::rpc
