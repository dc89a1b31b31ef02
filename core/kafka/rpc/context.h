#pragma once

#include "core/kafka/protocol/request_header.h"

namespace vitrine::rpc {

/// Who is at the other end of a connection.
struct Origin {
    /// The name of the listener that it came in by. Metadata tells it the other brokers' addresses on that
    /// one.
    std::string listener;
    Endpoint peer;
    /// Unique among the connections of one server.
    uint64_t connectionId = 0;
    /// Kafka's name for whoever has not authenticated.
    std::string principal = "User:ANONYMOUS";
    /// Empty until the client names its library in ApiVersions (KIP-511).
    std::string softwareName;
    std::string softwareVersion;
};

/// An error that a fault gives to a request, or to one of its topics.
struct InjectedError {
    ErrorCode error = ErrorCode::None;
    /// Empty for all.
    std::string topic;
    Uuid topicId;

    /// Requests name a topic either way, by version.
    bool covers(const std::string& name, Uuid id) const {
        return topic.empty() || (id.isZero() ? name == topic : id == topicId);
    }
};

/// All that is known of a request besides its body. It is Kafka's `RequestContext`.
struct Context : Origin {
    protocol::ApiKey apiKey{};
    protocol::Version version = 0;
    int32_t correlationId = 0;
    std::string clientId;
    std::optional<InjectedError> injected;
};

/// A response on its way out.
struct Outgoing {
    /// Empty for no response.
    Payload frame;
    /// The first in it.
    ErrorCode error = ErrorCode::None;
    /// A request fault made that error.
    bool injected = false;
};

} // namespace vitrine::rpc
