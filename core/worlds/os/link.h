#pragma once

#include "core/kafka/rpc/channel.h"
#include "core/worlds/os/posix.h"

namespace vitrine::live {

/// Frames between two of Vitrine's own processes.
class Link final : rpc::Channel::Handler {
public:
    struct Callbacks {
        /// A `DecodeError` from it counts as the end of the link.
        Callback<ByteView> onFrame;
        /// The owner must destroy the link.
        Task onClosed;
        Task onDrained = [] {};
    };

    Link(std::unique_ptr<Stream> stream, Callbacks callbacks);

    void send(Bytes frame);
    size_t queuedBytes() const { return channel_.queuedBytes(); }

private:
    void onProgress() override;
    void onClosed(CloseReason reason) override;

    /// Shared with the call under way.
    std::shared_ptr<Callbacks> callbacks_;
    rpc::Channel channel_;
    Lifetime lifetime_;
};

// The same frames on a socket that blocks, for what is said before there is a loop.
bool writeFrame(const Descriptor& socket, ByteView frame);
/// Nothing if the peer has gone, or is silent for 30 seconds.
std::optional<Bytes> readFrame(const Descriptor& socket);

} // namespace vitrine::live
