#pragma once

#include "core/base/ids.h"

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

/// What the inspector shows. With nothing selected, that is the cluster as a whole.
using Selection = std::variant<std::monostate, NodeId, TopicName, TopicPartition, GroupName, ClientName>;

} // namespace vitrine::ui
