#pragma once

#include "core/env/env.h"
#include "core/events/wire.h"

namespace vitrine::rpc {

/// Shows one connection's messages to the sink, while that is capturing.
class Tap {
public:
    /// A `server` is given by the end that asks.
    Tap(Env& env, std::optional<Endpoint> server) : env_(env), server_(std::move(server)) {}

    /// A view is a frame without its size, and a payload is one with it.
    void onRequest(ByteView frame);
    void onRequest(const Payload& frame);
    void onResponse(ByteView frame);
    void onResponse(const Payload& frame);

private:
    struct Asked {
        int32_t correlationId = 0;
        Instant at;
        WireMessage request;
    };

    /// `start` holds at least the header, and all of a message that is kept.
    void request(ByteView start, size_t size);
    void response(ByteView start, size_t size);
    void tell(WireMessage message, ByteView start, size_t size);

    Env& env_;
    std::optional<Endpoint> server_;
    std::vector<Asked> unanswered_;
};

} // namespace vitrine::rpc
