#pragma once

#include "core/kafka/group/streams/tasks.h"
#include "core/kafka/protocol/messages/streams_group_records.h"

namespace vitrine::group::streams {

/// Numbered as in the log.
enum class MemberState : int8_t {
    Stable = 1,
    /// It has yet to confirm that it gave up some tasks.
    UnrevokedTasks,
    /// It waits for others to give up theirs.
    UnreleasedTasks,
};

/// What a member has been told.
struct CurrentTasks {
    int32_t epoch = 0;
    int32_t previousEpoch = 0;
    MemberState state = MemberState::Stable;
    Tasks assigned;
    Tasks revoking;
    /// The epoch in which it got each active task, assigned or being revoked.
    std::map<TaskId, int32_t> activeSince;

    static CurrentTasks from(const protocol::StreamsGroupCurrentMemberAssignmentValue& value);
    protocol::StreamsGroupCurrentMemberAssignmentValue value() const;

    bool isReconciledTo(int32_t assignmentEpoch) const {
        return state == MemberState::Stable && epoch == assignmentEpoch;
    }
    /// All that it may be running.
    Tasks held() const;
    bool operator==(const CurrentTasks&) const = default;
};

/// What the group's members hold, including the one that is being reconciled.
struct HeldTasks {
    TaskSet activeAnywhere;
    Tasks inItsProcess;
};

/// Moves a member one step towards its target. It first gives up what is no longer its own. Once it has
/// confirmed that, it gets the new epoch, and those of its new tasks that nobody else still holds. So no task
/// is active twice, and no process has two copies of one. `owned` is what its heartbeat lists, if anything.
CurrentTasks reconcile(const CurrentTasks& current, const Tasks& target, int32_t assignmentEpoch,
                       const std::optional<Tasks>& owned, const HeldTasks& held);

} // namespace vitrine::group::streams
