#pragma once

#include "core/events/reports.h"
#include "core/kafka/metadata/listeners.h"

namespace vitrine::node {

/// All that a node is told when it starts.
struct NodeSpec {
    NodeId id{};
    std::string clusterId;
    Timing timing = Timing::Fast;
    /// None, unless it is a broker.
    metadata::Listeners listeners;
    /// The controllers. A node that is among them is one.
    std::map<NodeId, Endpoint> voters;
    /// Kafka's broker settings, where they differ from its defaults.
    Settings settings;
    VITRINE_FIELDS(NodeSpec, id, clusterId, timing, listeners, voters, settings)

    /// Where it serves this machine's clients and the other brokers, if it is a broker.
    std::optional<Endpoint> broker() const {
        const auto found = listeners.advertised.find(metadata::interBrokerListener);
        return found != listeners.advertised.end() ? std::optional(found->second) : std::nullopt;
    }
};

} // namespace vitrine::node
