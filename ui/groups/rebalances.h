#pragma once

#include "core/base/callback.h"
#include "core/observe/view/view.h"
#include "ui/model/event_log.h"

#include <set>

namespace vitrine::ui {

/// One rebalance, put together from its events and from who owned what before and after.
struct Rebalance {
    /// The event that says what triggered it.
    EventPtr trigger;
    Timestamp start = 0;
    /// Nothing while it is under way, or if it was never completed.
    std::optional<events::RebalanceCompleted> outcome;
    /// Of one that is not under way.
    std::optional<Timestamp> end;
    /// Nothing if that is too long ago to know.
    std::optional<std::set<TopicPartition>> paused;

    /// False for one that was only noticed from outside, so that its trigger and its length are unknown.
    bool isExplained() const { return !is<causes::Observed>(trigger->event.cause); }
};

/// Whether its members give up all their partitions in each rebalance.
bool isEager(const cluster::GroupView& group);
/// Oldest first.
std::vector<Rebalance> rebalancesOf(const cluster::GroupView& group, const EventLog& events);
/// `orders 0, 1 · payments 2–9`
QString partitionList(const std::set<TopicPartition>& partitions);

} // namespace vitrine::ui
