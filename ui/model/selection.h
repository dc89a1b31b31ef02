#pragma once

#include "core/events/events.h"

#include <variant>

namespace vitrine::ui {

struct TopicName {
    std::string name;
    bool operator==(const TopicName&) const = default;
};

struct GroupName {
    std::string name;
    bool operator==(const GroupName&) const = default;
};

struct ClientName {
    std::string name;
    bool operator==(const ClientName&) const = default;
};

struct EventId {
    int64_t id = 0;
    bool operator==(const EventId&) const = default;
};

/// What the inspector shows. With nothing selected, that is the cluster as a whole.
using Selection =
    std::variant<std::monostate, NodeId, TopicName, TopicPartition, GroupName, ClientName, EventId>;

/// The nodes, partitions, groups and clients that an event names.
std::vector<Selection> subjectsOf(const Event& event);

} // namespace vitrine::ui
