#pragma once

#include "core/events/reports.h"
#include "core/kafka/broker/second_listener.h"

namespace vitrine::node {

/// All that a node is told when it starts.
struct NodeSpec {
    NodeId id{};
    std::string clusterId;
    Timing timing = Timing::Fast;
    /// Where it serves clients, if it is a broker.
    std::optional<Endpoint> broker;
    /// The controllers. A node that is among them is one.
    std::map<NodeId, Endpoint> voters;
    /// Kafka's broker settings, where they differ from its defaults.
    Settings settings;
    std::optional<broker::SecondListener> secondListener;
    VITRINE_FIELDS(NodeSpec, id, clusterId, timing, broker, voters, settings, secondListener)
};

} // namespace vitrine::node
