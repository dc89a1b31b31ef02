#include "core/kafka/group/streams/reconciliation.h"

#include "core/base/check.h"

#include <algorithm>

namespace vitrine::group::streams {
namespace {

using StoredTasks = std::vector<protocol::StreamsGroupCurrentMemberAssignmentValue::TaskIds>;

StoredTasks toStored(const TaskSet& tasks, const std::map<TaskId, int32_t>* since = nullptr) {
    StoredTasks stored;
    for (const auto& [subtopology, partitions] : bySubtopology(tasks)) {
        stored.push_back({subtopology, partitions});
        if (since != nullptr) {
            std::vector<int32_t>& epochs = stored.back().assignmentEpochs.emplace();
            for (const int32_t partition : partitions) {
                epochs.push_back(since->at({subtopology, partition}));
            }
        }
    }
    return stored;
}

TaskSet fromStored(const StoredTasks& stored, CurrentTasks* activeIn = nullptr) {
    TaskSet tasks;
    for (const auto& [subtopology, partitions, epochs] : stored) {
        for (size_t index = 0; index < partitions.size(); ++index) {
            const TaskId& task = *tasks.insert({subtopology, partitions[index]}).first;
            if (activeIn != nullptr) {
                activeIn->activeSince[task] =
                    epochs && index < epochs->size() ? (*epochs)[index] : activeIn->epoch;
            }
        }
    }
    return tasks;
}

/// A heartbeat that lists no tasks confirms nothing.
bool mayOwnAny(const std::optional<Tasks>& owned, const Tasks& tasks) {
    const auto anyOf = [&](TaskSet Tasks::* role) {
        return std::ranges::any_of(
            tasks.*role, [&](const TaskId& task) { return !owned || ((*owned).*role).contains(task); });
    };
    return anyOf(&Tasks::active) || anyOf(&Tasks::standby);
}

/// Divides what it has into what it keeps and what it must give up.
void keepOrRevoke(const Tasks& assigned, const Tasks& target, const HeldTasks& held, CurrentTasks& next) {
    for (const TaskId& task : assigned.active) {
        (target.active.contains(task) ? next.assigned : next.revoking).active.insert(task);
        // It turns into a standby in one step, so that it keeps its state.
        if (target.standby.contains(task) && !held.inItsProcess.standby.contains(task)) {
            next.assigned.standby.insert(task);
        }
    }
    // One that is to become active goes on following its changelog until it can.
    for (const TaskId& task : assigned.standby) {
        const bool stays = target.standby.contains(task) || target.active.contains(task);
        (stays ? next.assigned : next.revoking).standby.insert(task);
    }
}

/// Returns whether it got all of its target.
bool grant(const Tasks& assigned, const Tasks& target, const HeldTasks& held, CurrentTasks& next) {
    for (const TaskId& task : target.active) {
        if (!held.activeAnywhere.contains(task) &&
            (!held.inItsProcess.standby.contains(task) || assigned.standby.contains(task))) {
            next.assigned.active.insert(task);
            next.assigned.standby.erase(task);
        }
    }
    for (const TaskId& task : target.standby) {
        if (!held.inItsProcess.active.contains(task) && !held.inItsProcess.standby.contains(task)) {
            next.assigned.standby.insert(task);
        }
    }
    return next.assigned == target;
}

} // namespace

CurrentTasks CurrentTasks::from(const protocol::StreamsGroupCurrentMemberAssignmentValue& value) {
    CurrentTasks current{value.memberEpoch, value.previousMemberEpoch, MemberState{value.state}};
    current.assigned = {fromStored(value.activeTasks, &current), fromStored(value.standbyTasks)};
    current.revoking = {fromStored(value.activeTasksPendingRevocation, &current),
                        fromStored(value.standbyTasksPendingRevocation)};
    return current;
}

protocol::StreamsGroupCurrentMemberAssignmentValue CurrentTasks::value() const {
    return {.memberEpoch = epoch,
            .previousMemberEpoch = previousEpoch,
            .state = raw(state),
            .activeTasks = toStored(assigned.active, &activeSince),
            .standbyTasks = toStored(assigned.standby),
            .activeTasksPendingRevocation = toStored(revoking.active, &activeSince),
            .standbyTasksPendingRevocation = toStored(revoking.standby)};
}

Tasks CurrentTasks::held() const {
    Tasks all = assigned;
    all.active.insert(revoking.active.begin(), revoking.active.end());
    all.standby.insert(revoking.standby.begin(), revoking.standby.end());
    return all;
}

CurrentTasks reconcile(const CurrentTasks& current, const Tasks& target, int32_t assignmentEpoch,
                       const std::optional<Tasks>& owned, const HeldTasks& held) {
    if (current.isReconciledTo(assignmentEpoch) || mayOwnAny(owned, current.revoking)) {
        return current;
    }
    CurrentTasks next{.epoch = assignmentEpoch, .previousEpoch = current.epoch};
    keepOrRevoke(current.assigned, target, held, next);
    if (mayOwnAny(owned, next.revoking)) {
        next.state = MemberState::UnrevokedTasks;
        next.epoch = current.epoch + (current.state == MemberState::UnrevokedTasks ? 1 : 0);
    } else {
        next.revoking = {};
        next.state =
            grant(current.assigned, target, held, next) ? MemberState::Stable : MemberState::UnreleasedTasks;
    }
    for (const Tasks* tasks : {&next.assigned, &next.revoking}) {
        for (const TaskId& task : tasks->active) {
            const bool isNew = !current.assigned.active.contains(task);
            // Two active copies would both process the task's input, and both write its changelog.
            VITRINE_CHECK(!isNew || !held.activeAnywhere.contains(task));
            next.activeSince[task] = isNew ? assignmentEpoch : current.activeSince.at(task);
        }
    }
    return next;
}

} // namespace vitrine::group::streams
