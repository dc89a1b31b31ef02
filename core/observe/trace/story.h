#pragma once

#include "core/observe/trace/store.h"

// How a record's spans become its journey: story.cpp, steps.cpp, group_fates.cpp and share_story.cpp.

namespace vitrine::trace {

/// What the trace knows of one record.
struct Story {
    const Store& store;
    const cluster::ClusterView& view;
    const cluster::PartitionView& partition;
    const PartitionKey key;
    const History& history;
    const TopicPartition name;
    const Offset offset;
    const LeaderEpoch epoch;

    /// Null if its note is missing, or was merged with others' so that its writer is unknown.
    const Span* written = nullptr;
    /// The marker that ends its transaction, or that it is.
    const Span* marker = nullptr;
    /// Null while the partition's leader has it.
    const Lineage::Epoch* superseder = nullptr;
    // The spans that are about it, as they were told.
    std::vector<const Span*> replies;
    std::vector<const Span*> replicas;
    std::vector<const Span*> fetches;
    std::vector<const Span*> commits;
    /// These are by group, and then in the order of cause and effect.
    std::vector<const Span*> deliveries;
    bool isVisible = false;
    bool isDeleted = false;
    bool isCompacted = false;
    /// The trace did not see it written, nor what became of it at first.
    bool isOlderThanTrace = false;
    /// Some of its notes may be missing.
    bool hasGap = false;

    bool isMarker() const { return marker != nullptr && marker->range.to - 1 == offset; }
    bool isAborted() const {
        return marker != nullptr && marker->kind == Kind::TransactionAborted && !isMarker();
    }
    /// Its id, or `?` if it has none or is unknown.
    std::string clientOf(const Span& span) const;
};

Result<std::vector<Journey>> tellJourneys(const Store& store, const Follow& wanted,
                                          const cluster::ClusterView& view);
/// In the order of cause and effect.
std::vector<Step> stepsOf(const Story& story);
/// Of each group that reads its topic, and of `asked`.
std::vector<GroupFate> groupFatesOf(const Story& story, Fate fate, const std::optional<std::string>& asked);

void sortDeliveries(std::vector<const Span*>& deliveries);
/// What share groups did with it, each group's in order. None is before `since`.
std::vector<Step> deliveryStepsOf(const Story& story, Timestamp since);
/// Nothing unless that share group, or one that had its name, was given the record or passed it.
std::optional<GroupFate> deliveredFateOf(const Story& story, const std::string& group);
/// Why a share group has not got a record that is visible in a topic which it reads.
GroupFate undeliveredFateOf(const Story& story, const cluster::GroupView& group);

} // namespace vitrine::trace
