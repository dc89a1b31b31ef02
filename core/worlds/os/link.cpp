#include "core/worlds/os/link.h"

#include "core/base/byte_io.h"

#include <poll.h>
#include <sys/socket.h>

namespace vitrine::live {
namespace {

constexpr size_t maxLinkFrameBytes = size_t{256} * 1024 * 1024;
constexpr size_t frameSizeBytes = sizeof(uint32_t);

std::optional<Bytes> readExactly(const Descriptor& socket, size_t size) {
    constexpr int patienceMs = 30'000;
    Bytes bytes(size, '\0');
    for (size_t done = 0; done < size;) {
        pollfd wait{.fd = socket.get(), .events = POLLIN};
        const ssize_t count = uninterrupted([&] { return ::poll(&wait, 1, patienceMs); }) > 0
                                  ? ::recv(socket.get(), &bytes[done], size - done, 0)
                                  : 0;
        if (count <= 0) {
            return std::nullopt;
        }
        done += static_cast<size_t>(count);
    }
    return bytes;
}

} // namespace

Link::Link(std::unique_ptr<Stream> stream, Callbacks callbacks)
    : callbacks_(std::make_shared<Callbacks>(std::move(callbacks))),
      channel_(std::move(stream), *this, maxLinkFrameBytes) {}

void Link::send(Bytes frame) {
    channel_.send({SharedBytes::allocate(frameSizeBytes), SharedBytes(std::move(frame))});
}

void Link::onProgress() {
    const auto alive = lifetime_.watch();
    const auto callbacks = callbacks_;
    try {
        while (const auto frame = channel_.nextFrame()) {
            callbacks->onFrame(frame->view());
            if (alive.expired()) {
                return;
            }
        }
    } catch (const DecodeError&) {
        if (!alive.expired()) {
            callbacks->onClosed();
        }
        return;
    }
    if (queuedBytes() == 0) {
        callbacks->onDrained();
    }
}

void Link::onClosed(CloseReason /*reason*/) {
    const auto callbacks = callbacks_;
    callbacks->onClosed();
}

bool writeFrame(const Descriptor& socket, ByteView frame) {
    Bytes bytes;
    appendInteger(bytes, static_cast<uint32_t>(frame.size()));
    bytes += frame;
    return uninterrupted([&] { return ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }) ==
           std::ssize(bytes);
}

std::optional<Bytes> readFrame(const Descriptor& socket) {
    const auto header = readExactly(socket, frameSizeBytes);
    const size_t size = header ? loadBigEndian<uint32_t>(header->data()) : 0;
    return header && size <= maxLinkFrameBytes ? readExactly(socket, size) : std::nullopt;
}

} // namespace vitrine::live
