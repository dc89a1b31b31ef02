#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/observe/view/applications.h"

namespace vitrine::clients {

/// One request, or a run of like ones on one connection.
struct RequestLine {
    /// Counts from 1.
    int64_t id = 0;
    Timestamp time = 0;
    NodeId node = noNode;
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    int64_t pid = 0;
    protocol::ApiKey api{};
    int16_t version = 0;
    std::vector<std::string> topics;
    std::string group;
    ErrorCode error = ErrorCode::None;
    /// The broker's words on the error, if it had any.
    std::string message;
    /// False if the connection closed first, or if none is due, as with acks=0.
    bool answered = true;
    int64_t count = 1;
    /// Of the slowest.
    int64_t elapsedUs = 0;
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;
    VITRINE_FIELDS(RequestLine, id, time, node, client, clientId, pid, api, version, topics, group, error,
                   message, answered, count, elapsedUs, bytesIn, bytesOut)
};

/// Each part that is given must match.
struct RequestFilter {
    std::optional<std::string> clientId;
    std::optional<cluster::ClientKey> client;
    std::optional<protocol::ApiKey> api;
    std::optional<std::string> topic;
    bool errorsOnly = false;
    /// Only lines with a higher id.
    int64_t after = 0;
    VITRINE_FIELDS(RequestFilter, clientId, client, api, topic, errorsOnly, after)
};

} // namespace vitrine::clients
