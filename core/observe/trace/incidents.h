#pragma once

#include "core/events/events.h"

#include <deque>

namespace vitrine::trace {

enum class Mishap : uint8_t {
    None,
    // This lasts until the cluster is healed,
    CutOff,
    // these until the node runs again,
    Frozen,
    Killed,
    Ended,
    // and these are over at once.
    PowerCut,
    Wiped,
    Fenced,
    ReplyDropped,
    // Of one partition.
    Damaged,
    UncleanElection,
};

/// The latest events that can explain what became of a record.
class Incidents {
public:
    void onEvent(const Event& event);

    /// The first of `kinds` that befell `node` at any time from `from` to `to`.
    Mishap during(NodeId node, Timestamp from, Timestamp to, std::initializer_list<Mishap> kinds,
                  const TopicPartition& partition = {}) const;
    /// By one of the elections after `written`, up to `leader`.
    bool wasElectedUncleanly(const TopicPartition& partition, LeaderEpoch written, LeaderEpoch leader) const;

private:
    struct Incident {
        Mishap kind = Mishap::None;
        NodeId node = noNode;
        Timestamp from = 0;
        Timestamp to = 0;
        /// The hash of its partition's name, or 0.
        uint64_t partition = 0;
        LeaderEpoch epoch = noEpoch;
    };

    std::deque<Incident> incidents_;
};

} // namespace vitrine::trace
