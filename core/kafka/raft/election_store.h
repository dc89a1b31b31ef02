#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

namespace vitrine::raft {

struct ElectionState {
    LeaderEpoch epoch{};
    NodeId leader = noNode;
    NodeId votedFor = noNode;
    bool operator==(const ElectionState&) const = default;
};

/// A voter's epoch and vote, in Kafka's `quorum-state` file. A voter that forgot them could vote twice.
class ElectionStore {
public:
    /// An observer promises nothing, so it stores nothing.
    ElectionStore(FileSystem& files, bool isVoter);

    const ElectionState& state() const { return state_; }
    /// The file was missing or damaged, and no vote has been cast since. Until one is, nothing is stored.
    bool isBlank() const { return blank_; }
    bool wasDamaged() const { return damaged_; }
    void set(const ElectionState& state);
    /// Runs `task` once the state as it is now, or a later one, is on disk. That may be at once.
    void whenDurable(Task task);

private:
    void save();

    FileSystem& files_;
    bool isVoter_;
    ElectionState state_;
    bool blank_ = true;
    bool damaged_ = false;
    bool saving_ = false;
    std::vector<Task> waiting_;
};

} // namespace vitrine::raft
