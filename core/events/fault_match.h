#pragma once

#include "core/events/wire.h"

namespace vitrine::notes {

/// A broker has a request that a fault matches. A fault's count is the whole cluster's, so the request waits
/// until the broker is told whether the fault fires.
struct FaultMatch {
    int64_t fault = 0;
    uint64_t connection = 0;
    /// Names the match within the broker's process.
    int64_t ticket = 0;
    /// It has its bytes only if the fault would hold it.
    WireMessage request;
    /// A second note, on a request that was held or was to be: it has been discarded.
    bool ended = false;
    VITRINE_FIELDS(FaultMatch, fault, connection, ticket, request, ended)
};

} // namespace vitrine::notes
