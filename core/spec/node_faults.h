#pragma once

#include "core/base/ids.h"
#include "core/kafka/protocol/api_key.h"

#include <variant>
#include <vector>

namespace vitrine::faults {

/// What happens to the connections that a node opens to one port of another.
struct LinkFault {
    Endpoint peer;
    /// A cut holds bytes back, and neither end gets an error. As with TCP, they arrive once it heals.
    bool cutOut = false;
    bool cutIn = false;
    int64_t delayOutMs = 0;
    int64_t delayInMs = 0;
    VITRINE_FIELDS(LinkFault, peer, cutOut, cutIn, delayOutMs, delayInMs)
};

/// All that is wrong around one node. Whoever opens a connection applies the faults of both its directions.
struct NodeFaults {
    std::vector<LinkFault> links;
    /// Of the replies to clients.
    int64_t clientDelayMs = 0;
    bool diskFull = false;
    VITRINE_FIELDS(NodeFaults, links, clientDelayMs, diskFull)
};

/// The next replies to clients that a broker does not send. It closes their connections instead.
struct LostReplies {
    int32_t count = 0;
    protocol::ApiKey apiKey = protocol::ApiKey::Produce;
    /// Without one, any client's.
    std::optional<std::string> clientId;
    VITRINE_FIELDS(LostReplies, count, apiKey, clientId)
};

using Change = std::variant<NodeFaults, LostReplies>;

} // namespace vitrine::faults
