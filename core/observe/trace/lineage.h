#pragma once

#include "core/base/time.h"
#include "core/observe/trace/offset_set.h"

namespace vitrine::trace {

/// Which records each leader of a partition had. A record is named by its offset and the epoch in which it
/// was written. Each epoch continues the log of an earlier one from its own start, so the epochs form a tree.
/// The way back from the latest leader is today's log, and whatever lies off that way is gone.
class Lineage {
public:
    struct Epoch {
        LeaderEpoch epoch = noEpoch;
        /// The epoch of the record before `start`. Without one, the epoch before this is assumed.
        LeaderEpoch previous = noEpoch;
        Offset start{};
        /// `noNode` for an epoch that the trace did not see.
        NodeId leader = noNode;
        Timestamp since = 0;
        // Of the records that were written in this epoch.
        Offset visibleEnd{};
        /// By a leader. A follower may delete sooner, while consumers still get the records.
        Offset deletedEnd{};
    };

    /// Oldest first. It keeps the latest few.
    const std::vector<Epoch>& epochs() const { return epochs_; }
    LeaderEpoch latest() const { return epochs_.empty() ? noEpoch : epochs_.back().epoch; }
    const Epoch* find(LeaderEpoch epoch) const;
    LeaderEpoch lastLedBy(NodeId node) const;

    /// What a leader says of its own epoch replaces what others have said of it.
    void learn(const Epoch& epoch);
    /// Moves `end` past `range` in the epochs whose records `leader` has there.
    void pass(LeaderEpoch leader, Interval range, Offset Epoch::* end);

    /// Calls `visit(epoch, part)` for each part of `range` in the log of `leader`, from the highest down.
    void walk(LeaderEpoch leader, Interval range, const auto& visit) const {
        for (const Epoch* at = atOrBefore(leader); at != nullptr && !range.empty(); at = before(*at)) {
            if (at->start < range.to) {
                visit(*at, range.within({at->start, noEnd}));
                range.to = at->start;
            }
        }
    }
    /// The epoch of the record that `leader` has at `offset`, or `noEpoch`.
    LeaderEpoch epochAt(LeaderEpoch leader, Offset offset) const;
    /// `leader` has none of the records of `written` from here on.
    Offset endOf(LeaderEpoch written, LeaderEpoch leader) const;
    Offset endOf(LeaderEpoch written) const { return endOf(written, latest()); }
    /// The first of the leaders that, from then until now, all lack this record. Null if the latest has it.
    const Epoch* superseder(LeaderEpoch written, Offset offset) const;

private:
    const Epoch* atOrBefore(LeaderEpoch epoch) const;
    const Epoch* before(const Epoch& epoch) const;

    std::vector<Epoch> epochs_;
};

} // namespace vitrine::trace
