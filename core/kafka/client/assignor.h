#pragma once

#include "core/kafka/client/consumer_protocol.h"

namespace vitrine::client {

enum class Assignor : uint8_t { Range, RoundRobin, CooperativeSticky };

/// Its name in JoinGroup: `range`, `roundrobin` or `cooperative-sticky`.
std::string_view assignorName(Assignor assignor);

/// Both by member id.
using Subscriptions = std::map<std::string, Subscription>;
using Assignments = std::map<std::string, Partitions>;
using PartitionCounts = std::map<std::string, int32_t>;

/// The group leader's job. Every member gets an entry. `CooperativeSticky` gives a partition that changes
/// owner to nobody: its old owner lets go and joins again, and the next round hands it out.
Assignments assign(Assignor assignor, const Subscriptions& members, const PartitionCounts& counts);

} // namespace vitrine::client
