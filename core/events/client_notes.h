#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

// What brokers note of their clients' connections and requests.

namespace vitrine::notes {

/// Told at a connection's first request, before any range that names it.
struct Connected {
    uint64_t connection = 0;
    Timestamp time = 0;
    Endpoint peer;
    /// The address that it called.
    Endpoint listener;
    std::string clientId;
    VITRINE_FIELDS(Connected, connection, time, peer, listener, clientId)
};

struct OfClients {
    std::vector<Connected> connected;
    VITRINE_FIELDS(OfClients, connected)
};

} // namespace vitrine::notes
