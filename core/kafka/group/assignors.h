#pragma once

#include "core/base/ids.h"

#include <set>
#include <vector>

// The assignors that run in the coordinator (KIP-848).

namespace vitrine::group {

struct PartitionId {
    Uuid topic;
    int32_t index = 0;
    auto operator<=>(const PartitionId&) const = default;
};

using PartitionIds = std::set<PartitionId>;

struct TopicShape {
    Uuid id;
    int32_t partitions = 0;
};

struct SubscribedTopic {
    TopicShape shape;
    /// Positions among the members, ascending, and at least one.
    std::vector<size_t> subscribers;
};

/// Takes what each member was meant to have so far, and gives each partition to one subscriber of its topic.
using Assignor = std::vector<PartitionIds> (*)(const std::vector<SubscribedTopic>& topics,
                                               const std::vector<PartitionIds>& previous);

inline constexpr std::string_view defaultAssignor = "uniform";

/// Null for a name that is neither of these:
/// - `uniform` leaves no member with a partition that one with two fewer could take, and moves no more
///   partitions than that needs.
/// - `range` gives the subscribers of each topic a run of it in their order, so that topics of one size and
///   with the same subscribers are split alike.
Assignor findAssignor(std::string_view name);

/// The `simple` assignor of share groups (KIP-932). It shares out those of the topics' partitions that are
/// `ready`, and moves as few as it can. With more members than partitions, each partition goes to equally
/// many, and each member gets at least one. It balances over all topics if all members subscribe to the
/// same, and otherwise within each topic.
std::vector<PartitionIds> assignShared(const std::vector<SubscribedTopic>& topics, const PartitionIds& ready,
                                       const std::vector<PartitionIds>& previous);

} // namespace vitrine::group
