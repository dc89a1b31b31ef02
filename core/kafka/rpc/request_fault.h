#pragma once

#include "core/base/error.h"
#include "core/events/client_events.h"
#include "core/kafka/protocol/api_key.h"

namespace vitrine::rpc {

/// What is to happen to some requests of clients. Those of nodes, and of Vitrine's own readers, never match.
struct RequestFault {
    static constexpr int64_t longestDelayMs = 3'600'000;
    static constexpr int32_t maxCount = 1'000'000;

    events::RequestFate fate = events::RequestFate::Fail;
    protocol::ApiKey api = protocol::ApiKey::Produce;
    /// Each of these five that is given must match. `pid` tells apart clients that share an id.
    std::optional<std::string> clientId;
    std::optional<int64_t> pid;
    std::optional<std::string> topic;
    std::optional<std::string> group;
    std::optional<NodeId> broker;
    /// How often it fires in the whole cluster. Without one, until it is healed.
    std::optional<int32_t> count = 1;
    /// The broker does the work first.
    bool after = false;
    /// For `Fail`.
    ErrorCode error = ErrorCode::None;
    /// For `Slow`.
    int64_t ms = 0;
    VITRINE_FIELDS(RequestFault, fate, api, clientId, pid, topic, group, broker, count, after, error, ms)
};

/// A fault on requests, from when it is set until the cluster is healed.
struct ArmedFault {
    /// One that is set later has a higher id.
    int64_t id = 0;
    RequestFault fault;
    int64_t fired = 0;
    VITRINE_FIELDS(ArmedFault, id, fault, fired)

    bool isSpent() const { return fault.count && fired >= *fault.count; }
};

} // namespace vitrine::rpc
