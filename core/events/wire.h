#pragma once

#include "core/base/bytes.h"
#include "core/base/ids.h"
#include "core/base/time.h"

namespace vitrine {

/// One request or response, as a node saw it pass. Between nodes it is the asking one that tells.
struct WireMessage {
    static constexpr size_t maxKeptBytes = size_t{64} * 1024;

    Timestamp time = 0;
    NodeId node = noNode;
    /// Whom `node` asks. Without one, it serves the client `clientId`.
    std::optional<Endpoint> server;
    std::string clientId;
    int16_t apiKey = 0;
    int16_t version = 0;
    bool isResponse = false;
    /// Of a response: since its request.
    int64_t elapsedUs = 0;
    int64_t size = 0;
    /// From its header on. Empty for one that is larger than `maxKeptBytes`.
    Bytes bytes;
    VITRINE_FIELDS(WireMessage, time, node, server, clientId, apiKey, version, isResponse, elapsedUs, size,
                   bytes)
};

} // namespace vitrine
