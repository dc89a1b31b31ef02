#include "core/worlds/os/socket_stream.h"

#include "core/worlds/os/disk.h"

#include <algorithm>
#include <array>

#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>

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

} // namespace

SocketStream::SocketStream(Loop& loop, Backlog& backlog, Socket socket, Endpoint peer,
                           std::optional<Socket::endpoint_type> destination, CloseReason failure)
    : loop_(loop), backlog_(backlog), socket_(std::move(socket)), destination_(std::move(destination)),
      peer_(std::move(peer)), closeReason_(failure) {
    if (socket_.is_open()) {
        socket_.non_blocking(true);
        state_ = destination_ ? State::Connecting : State::Open;
    }
}

SocketStream::~SocketStream() {
    backlog_.erase(this);
}

void SocketStream::start(StreamHandler& handler) {
    handler_ = &handler;
    if (state_ == State::Connecting) {
        socket_.async_connect(destination_.value(),
                              lifetime_.guard([this](const AsioError& error) { finishConnecting(error); }));
    } else if (state_ == State::Open) {
        awaitInput();
    } else {
        announceClose();
    }
}

void SocketStream::finishConnecting(AsioError error) {
    if (state_ != State::Connecting) {
        return;
    }
    // TCP lets a connection to a dead local port meet itself, if the kernel picks that port as its source.
    if (!error && socket_.local_endpoint(error) == destination_) {
        reset();
        error = asio::error::connection_refused;
    }
    if (error) {
        close(error == asio::error::connection_refused ? CloseReason::Refused : CloseReason::Closed);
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

void SocketStream::await(Socket::wait_type kind, bool& isWaiting, void (SocketStream::*ready)()) {
    if (!std::exchange(isWaiting, true)) {
        socket_.async_wait(kind, lifetime_.guard([this, &isWaiting, ready](const AsioError&) {
            isWaiting = false;
            (this->*ready)();
        }));
    }
}

void SocketStream::awaitInput() {
    if (state_ == State::Open && !paused_ && handler_ != nullptr) {
        await(Socket::wait_read, awaitsInput_, &SocketStream::receive);
    }
}

void SocketStream::receive() {
    const auto alive = lifetime_.watch();
    for (int reads = 0; reads < maxReadsInARow && state_ == State::Open && !paused_; ++reads) {
        const std::span<char> buffer = handler_->receiveBuffer();
        if (alive.expired() || state_ != State::Open) {
            return;
        }
        AsioError error;
        const size_t count = socket_.read_some(asio::buffer(buffer.data(), buffer.size()), error);
        if (count > 0) {
            handler_->onReceived(count);
        } else if (error != asio::error::would_block) {
            // A peer that closes with bytes unread resets the connection.
            lostBytes_ = error != asio::error::eof;
            close(CloseReason::Closed);
        }
        if (alive.expired()) {
            return;
        }
        if (count < buffer.size()) {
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
        AsioError error;
        const size_t count = range != nullptr ? sendRange(*range, error) : sendRuns(error);
        if (count > 0) {
            dropSent(count);
        } else if (error == asio::error::would_block) {
            await(Socket::wait_write, awaitsRoom_, &SocketStream::resumeSending);
            return;
        } else if ((error == asio::error::broken_pipe || error == asio::error::connection_reset) &&
                   !paused_) {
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

size_t SocketStream::sendRuns(AsioError& error) {
    std::array<asio::const_buffer, maxGatheredRuns> runs;
    size_t count = 0;
    for (; count < std::min(runs.size(), queue_.size()); ++count) {
        const auto* bytes = std::get_if<SharedBytes>(&queue_[count]);
        if (bytes == nullptr) {
            break;
        }
        runs[count] = {bytes->span().data(), bytes->size()};
    }
    return socket_.send(std::span(runs.data(), count), count < queue_.size() ? MSG_MORE : 0, error);
}

size_t SocketStream::sendRange(const FileRange& range, AsioError& error) {
    off_t position = range.position;
    const int file = static_cast<const DiskFile&>(*range.file).descriptor();
    const ssize_t count =
        uninterrupted([&] { return ::sendfile(socket_.native_handle(), file, &position, range.length); });
    if (count < 0) {
        error.assign(errno, boost::system::system_category());
        return 0;
    }
    return static_cast<size_t>(count);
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
        reset();
        close(CloseReason::Closed);
    }
}

void SocketStream::reset() {
    // Closed by hand, since Asio's destructor would take the option back.
    AsioError ignored;
    std::ignore = socket_.set_option(Socket::linger(true, 0), ignored);
    std::ignore = socket_.close(ignored);
}

void SocketStream::close(CloseReason reason) {
    // What reaches a peer after it has closed is never acknowledged.
    int unacknowledged = 0;
    ::ioctl(socket_.native_handle(), SIOCOUTQ, &unacknowledged);
    lostBytes_ = lostBytes_ || unacknowledged > 0 || queuedBytes_ > 0;
    state_ = State::Closed;
    closeReason_ = reason;
    socket_ = Socket(loop_.context());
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
