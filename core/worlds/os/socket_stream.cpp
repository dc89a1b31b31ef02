#include "core/worlds/os/socket_stream.h"

#include "core/worlds/os/disk.h"

#include <algorithm>
#include <array>

#include <sys/sendfile.h>
#include <sys/socket.h>
#include <sys/uio.h>

namespace vitrine::live {
namespace {

constexpr size_t maxGatheredRuns = 64;
/// Then other sockets have their turn.
constexpr int maxReadsInARow = 8;
/// `sendfile` ends a packet, which wakes the peer. Up to here, copying a response into one costs less.
constexpr size_t maxCopiedBytes = size_t{16} * 1024;

size_t sizeOfPart(const Payload::value_type& part) {
    const auto* range = std::get_if<FileRange>(&part);
    return range != nullptr ? range->length : std::get<SharedBytes>(part).size();
}

/// TCP lets a connection to a dead local port meet itself, if the kernel picks that port as its source.
bool isConnectedToItself(int socket) {
    std::array<char, sizeof(sockaddr_storage)> local{};
    auto remote = local;
    socklen_t localSize = local.size();
    socklen_t remoteSize = remote.size();
    return ::getsockname(socket, reinterpret_cast<sockaddr*>(local.data()), &localSize) == 0 &&
           ::getpeername(socket, reinterpret_cast<sockaddr*>(remote.data()), &remoteSize) == 0 &&
           local == remote;
}

void resetOnClose(int socket) {
    const linger abort{.l_onoff = 1, .l_linger = 0};
    ::setsockopt(socket, SOL_SOCKET, SO_LINGER, &abort, sizeof abort);
}

} // namespace

SocketStream::SocketStream(Loop& loop, Backlog& backlog, Descriptor socket, State state, Endpoint peer,
                           CloseReason failure)
    : loop_(loop), backlog_(backlog), state_(socket ? state : State::Closed), peer_(std::move(peer)),
      closeReason_(failure) {
    if (socket) {
        watch_.emplace(loop_, std::move(socket));
    }
}

SocketStream::~SocketStream() {
    backlog_.erase(this);
}

void SocketStream::start(StreamHandler& handler) {
    handler_ = &handler;
    if (state_ == State::Connecting) {
        watch_->whenWritable([this] { finishConnecting(); });
    } else if (state_ == State::Open) {
        awaitInput();
    } else {
        announceClose();
    }
}

void SocketStream::finishConnecting() {
    int error = 0;
    socklen_t size = sizeof error;
    ::getsockopt(watch_->descriptor(), SOL_SOCKET, SO_ERROR, &error, &size);
    if (error == 0 && isConnectedToItself(watch_->descriptor())) {
        resetOnClose(watch_->descriptor());
        error = ECONNREFUSED;
    }
    if (error != 0) {
        close(error == ECONNREFUSED ? CloseReason::Refused : CloseReason::Closed);
        return;
    }
    const auto alive = lifetime_.watch();
    handler_->onConnected();
    if (!alive.expired() && state_ == State::Connecting) {
        state_ = State::Open;
        awaitInput();
        resumeSending();
    }
}

void SocketStream::pauseReceiving(bool paused) {
    paused_ = paused;
    if (paused_ && peerLeft_ && state_ == State::Open) {
        close(CloseReason::Closed);
    }
    awaitInput();
}

void SocketStream::awaitInput() {
    if (state_ == State::Open && !paused_ && handler_ != nullptr) {
        watch_->whenReadable([this] { receive(); });
    }
}

void SocketStream::receive() {
    const auto alive = lifetime_.watch();
    for (int reads = 0; reads < maxReadsInARow && state_ == State::Open && !paused_; ++reads) {
        const std::span<char> buffer = handler_->receiveBuffer();
        if (alive.expired() || state_ != State::Open) {
            return;
        }
        const ssize_t count = ::recv(watch_->descriptor(), buffer.data(), buffer.size(), 0);
        if (count > 0) {
            handler_->onReceived(static_cast<size_t>(count));
        } else if (count == 0 || errno != EAGAIN) {
            close(CloseReason::Closed);
        }
        if (alive.expired()) {
            return;
        }
        if (count < std::ssize(buffer)) {
            break;
        }
    }
    awaitInput();
}

void SocketStream::send(Payload payload) {
    if (state_ == State::Closed) {
        return;
    }
    const bool idle = queue_.empty();
    const bool isSmall = sizeOf(payload) <= maxCopiedBytes;
    for (auto& part : payload) {
        if (const auto* range = std::get_if<FileRange>(&part);
            range != nullptr && isSmall && range->length > 0) {
            const SharedBytes copy = SharedBytes::allocate(range->length);
            range->file->read(range->position, copy.span());
            part = copy;
        }
        if (const size_t size = sizeOfPart(part); size > 0) {
            queuedBytes_ += size;
            queue_.push_back(std::move(part));
        }
    }
    if (idle && state_ == State::Open) {
        flush();
    }
    if (!queue_.empty()) {
        backlog_.insert(this);
    }
}

void SocketStream::flush() {
    while (!queue_.empty()) {
        const auto* range = std::get_if<FileRange>(&queue_.front());
        const ssize_t count =
            uninterrupted([&] { return range != nullptr ? sendRange(*range) : sendRuns(); });
        if (count > 0) {
            dropSent(static_cast<size_t>(count));
        } else if (count < 0 && errno == EAGAIN) {
            watch_->whenWritable([this] { resumeSending(); });
            return;
        } else if (count < 0 && (errno == EPIPE || errno == ECONNRESET) && !paused_) {
            // What the peer sent before it left is still delivered, and its end closes the stream.
            peerLeft_ = true;
            dropSent(queuedBytes_);
        } else {
            close(CloseReason::Closed);
        }
    }
}

void SocketStream::resumeSending() {
    if (queue_.empty()) {
        return;
    }
    flush();
    if (state_ == State::Open && queue_.empty()) {
        backlog_.erase(this);
        handler_->onDrained();
    }
}

ssize_t SocketStream::sendRuns() {
    std::array<iovec, maxGatheredRuns> runs; // NOLINT(*-member-init)
    size_t count = 0;
    for (; count < std::min(runs.size(), queue_.size()); ++count) {
        const auto* bytes = std::get_if<SharedBytes>(&queue_[count]);
        if (bytes == nullptr) {
            break;
        }
        runs[count] = {.iov_base = bytes->span().data(), .iov_len = bytes->size()};
    }
    const msghdr message{.msg_iov = runs.data(), .msg_iovlen = count};
    return ::sendmsg(watch_->descriptor(), &message, MSG_NOSIGNAL | (count < queue_.size() ? MSG_MORE : 0));
}

ssize_t SocketStream::sendRange(const FileRange& range) {
    off_t position = range.position;
    const int file = static_cast<const DiskFile&>(*range.file).descriptor();
    return ::sendfile(watch_->descriptor(), file, &position, range.length);
}

void SocketStream::dropSent(size_t count) {
    queuedBytes_ -= count;
    while (count > 0 && count >= sizeOfPart(queue_.front())) {
        count -= sizeOfPart(queue_.front());
        queue_.pop_front();
    }
    if (count == 0) {
        return;
    }
    if (auto* range = std::get_if<FileRange>(&queue_.front())) {
        range->position += static_cast<int64_t>(count);
        range->length -= count;
    } else {
        queue_.front() = std::get<SharedBytes>(queue_.front()).slice(count);
    }
}

void SocketStream::checkRanges(const File& file) {
    const bool cut = std::ranges::any_of(queue_, [&](const Payload::value_type& part) {
        const auto* range = std::get_if<FileRange>(&part);
        return range != nullptr && range->file.get() == &file &&
               range->position + static_cast<int64_t>(range->length) > file.size();
    });
    if (cut) {
        // The pages that the kernel still has to send are about to change too.
        resetOnClose(watch_->descriptor());
        close(CloseReason::Closed);
    }
}

void SocketStream::close(CloseReason reason) {
    state_ = State::Closed;
    closeReason_ = reason;
    watch_.reset();
    queue_.clear();
    queuedBytes_ = 0;
    backlog_.erase(this);
    if (handler_ != nullptr) {
        announceClose();
    }
}

void SocketStream::announceClose() {
    loop_.schedule(0ms, lifetime_.guard([this] { handler_->onClosed(closeReason_); }));
}

} // namespace vitrine::live
