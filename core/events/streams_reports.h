#pragma once

#include "core/base/ids.h"

#include <vector>

namespace vitrine {

/// The work of one subtopology on one partition of its inputs.
struct TaskId {
    std::string subtopology;
    int32_t partition = 0;
    VITRINE_FIELDS(TaskId, subtopology, partition)
    auto operator<=>(const TaskId&) const = default;
};

/// A member of a Streams group (KIP-1071) is one thread of an instance.
struct MemberTasks {
    /// The same for all threads of an instance.
    std::string processId;
    std::vector<TaskId> active;
    std::vector<TaskId> standby;
    VITRINE_FIELDS(MemberTasks, processId, active, standby)
};

/// A part of a topology that is joined to the others only by topics.
struct SubtopologyReport {
    std::string id;
    /// 0 while the topology is not ready.
    int32_t tasks = 0;
    std::vector<std::string> sourceTopics;
    std::vector<std::string> repartitionSources;
    std::vector<std::string> repartitionSinks;
    std::vector<std::string> changelogs;
    VITRINE_FIELDS(SubtopologyReport, id, tasks, sourceTopics, repartitionSources, repartitionSinks,
                   changelogs)
};

/// How far a member said that its copy of a task's state has come, summed over the task's changelogs.
struct TaskProgress {
    std::string member;
    TaskId task;
    int64_t offset = -1;
    int64_t endOffset = -1;
    VITRINE_FIELDS(TaskProgress, member, task, offset, endOffset)
};

struct TopologyReport {
    int32_t epoch = 0;
    std::vector<SubtopologyReport> subtopologies;
    /// Why no tasks can be assigned, in English. Empty once they can.
    std::string notReady;
    std::vector<TaskProgress> progress;
    VITRINE_FIELDS(TopologyReport, epoch, subtopologies, notReady, progress)
};

} // namespace vitrine
