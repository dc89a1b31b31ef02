#include "core/kafka/rpc/channel.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::rpc {
namespace {

constexpr size_t sizeFieldBytes = 4;
constexpr size_t smallestBuffer = size_t{16} * 1024;

} // namespace

Channel::Channel(std::unique_ptr<Stream> stream, Handler& handler, size_t maxFrameBytes, size_t trustedBytes)
    : stream_(std::move(stream)), handler_(handler), maxFrameBytes_(maxFrameBytes),
      trustedBytes_(trustedBytes) {
    stream_->start(*this);
}

std::optional<size_t> Channel::frameBytes() const {
    if (end_ - begin_ < sizeFieldBytes) {
        return std::nullopt;
    }
    return sizeFieldBytes + loadBigEndian<uint32_t>(&buffer_.span()[begin_]);
}

void Channel::readAhead() {
    readsAhead_ = true;
    updatePause();
}

std::optional<SharedBytes> Channel::nextFrame() {
    readsAhead_ = false;
    const auto bytes = frameBytes();
    if (bytes > maxFrameBytes_ + sizeFieldBytes) {
        throw DecodeError(fmt::format("a message of {} bytes is larger than the limit of {}",
                                      *bytes - sizeFieldBytes, maxFrameBytes_));
    }
    if (!bytes || *bytes > end_ - begin_) {
        return std::nullopt;
    }
    SharedBytes frame = buffer_.slice(begin_ + sizeFieldBytes, *bytes - sizeFieldBytes);
    begin_ += *bytes;
    if (begin_ == end_ && buffer_.size() > smallestBuffer) {
        buffer_ = {};
        begin_ = end_ = 0;
    }
    updatePause();
    return frame;
}

void Channel::send(Payload frame, Task leaving) {
    storeBigEndian(std::get<SharedBytes>(frame.front()).span().data(),
                   static_cast<uint32_t>(sizeOf(frame) - sizeFieldBytes));
    stream_->sendObserved(std::move(frame), std::move(leaving));
}

std::span<char> Channel::receiveBuffer() {
    const size_t unread = end_ - begin_;
    if (unread == 0 && !buffer_.isShared()) {
        begin_ = end_ = 0;
    }
    const size_t wanted = std::min(frameBytes().value_or(0), std::max(trustedBytes_, 2 * unread));
    const bool outgrown = begin_ + wanted > buffer_.size() && buffer_.size() < trustedBytes_;
    if (end_ == buffer_.size() || outgrown) {
        SharedBytes larger = SharedBytes::allocate(
            wanted > unread ? std::max(wanted, smallestBuffer)
                            : unread + std::max(readsAhead_ ? unread : 0, smallestBuffer));
        buffer_.view().copy(larger.span().data(), unread, begin_);
        buffer_ = std::move(larger);
        begin_ = 0;
        end_ = unread;
    }
    return buffer_.span().subspan(end_);
}

void Channel::onReceived(size_t count) {
    end_ += count;
    updatePause();
    handler_.onProgress();
}

void Channel::updatePause() {
    // Reading a little past a waiting frame lets us notice a peer that hangs up behind a parked request.
    const size_t unread = end_ - begin_;
    const auto bytes = frameBytes();
    const bool full = bytes && unread >= (readsAhead_ ? maxFrameBytes_ : smallestBuffer) &&
                      (*bytes <= unread || *bytes > maxFrameBytes_ + sizeFieldBytes);
    if (full != paused_) {
        paused_ = full;
        stream_->pauseReceiving(full);
    }
}

} // namespace vitrine::rpc
