#pragma once

#include "core/env/env.h"
#include "core/events/cause.h"
#include "core/events/range_notes.h"
#include "core/kafka/share/settings.h"

namespace vitrine::share {

/// Fills in the window's ends and its runs.
void describe(const Window& window, const Env& env, SharePartitionReport& report);

/// Tells whoever watches what a leader does with one share-partition: notes, events and counts. It only
/// looks.
class Witness {
public:
    /// `subject` has the group, the partition and the epoch.
    Witness(Env& env, const GroupSettings& settings, notes::Delivery subject)
        : env_(env), settings_(settings), note_(std::move(subject)) {}

    const DeliveryCounts& counts() const { return counts_; }

    void onLoaded(const Window& window, int32_t stateEpoch);
    void onLocked(notes::Delivery::Kind kind, const Holder& holder, std::span<const Lock> locks);
    void onStored(std::span<const Change> changes);
    /// `deadLetterTopic` is empty if they could not be written there.
    void onArchived(std::span<const Change> changes, const std::string& deadLetterTopic);

private:
    /// A member that rejects everything must not flood the timeline.
    static constexpr int eventsPerSecond = 10;

    void note(notes::Delivery::Kind kind, Lock records, const Holder* holder);
    bool mayTell();

    Env& env_;
    const GroupSettings& settings_;
    notes::Delivery note_;
    DeliveryCounts counts_;
    Instant secondEnds_;
    int told_ = 0;
};

} // namespace vitrine::share
