#pragma once

#include "core/kafka/group/consumer_state.h"

// A running group changes between the classic and the consumer protocol (KIP-848). It becomes a consumer
// group when the first member of that protocol joins, and a classic group again when the last one is gone.
// Either way one batch deletes the old group and writes the new one, with the same members at the same epoch.
// The way up is `ClassicGroup::upgraded`.

namespace vitrine::group {

/// group.consumer.migration.policy.
struct MigrationPolicy {
    explicit MigrationPolicy(const metadata::Config& config);

    bool upgrades = false;
    bool downgrades = false;
};

using ClassicMembers = std::map<std::string, const ConsumerMember*>;

/// The records that turn the group into a classic one with the `remaining` members. Nothing if one of them
/// is not classic, or the settings forbid it.
std::optional<GroupRecords> downgraded(const ConsumerState& group, const ClassicMembers& remaining,
                                       const Services& services);

/// What a classic member claims, or is assigned. Each of `topics` has a `topic` and its `partitions`.
template <typename Topic>
PartitionIds fromClassic(const std::vector<Topic>& topics, const metadata::Image& image) {
    PartitionIds partitions;
    for (const Topic& named : topics) {
        if (const metadata::Topic* topic = image.topic(named.topic)) {
            for (const int32_t index : named.partitions) {
                partitions.insert({topic->id, index});
            }
        }
    }
    return partitions;
}

/// An assignment for the member whose `subscription` that is.
protocol::Blob toClassic(const PartitionIds& partitions, const protocol::Blob& subscription,
                         const metadata::Image& image);

} // namespace vitrine::group
