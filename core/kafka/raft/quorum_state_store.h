#pragma once

#include "core/base/ids.h"
#include "core/env/env.h"

namespace vitrine::raft {

struct ElectionState {
    LeaderEpoch epoch{};
    NodeId leader = noNode;
    NodeId votedFor = noNode;
    bool operator==(const ElectionState&) const = default;
};

/// A voter's epoch, leader and vote, in Kafka's `quorum-state` file.
class QuorumStateStore {
public:
    /// An observer never votes, so it keeps its state in memory only.
    QuorumStateStore(Env& env, bool isVoter);

    const ElectionState& state() const { return state_; }
    /// The file was missing or damaged, and no vote has been cast since. Until one is, nothing is stored, so
    /// that a restart cannot mistake a new file for the one that was lost.
    bool isEmpty() const { return empty_; }
    bool wasDamaged() const { return damaged_; }
    void set(const ElectionState& state);
    bool isDurable() const { return !saving_; }
    /// Calls `done` once the state as it is now, or a later one, is on disk.
    void whenDurable(Task done);

private:
    void save();

    Env& env_;
    bool isVoter_;
    ElectionState state_;
    bool empty_ = true;
    bool damaged_ = false;
    bool saving_ = false;
    std::vector<Task> waiting_;
    Lifetime lifetime_;
};

} // namespace vitrine::raft
