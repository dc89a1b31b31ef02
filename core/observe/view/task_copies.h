#pragma once

#include "core/observe/view/view.h"

// Who has which task of a Streams group, and how far behind its changelogs each copy is.

namespace vitrine::cluster {

/// In offsets.
struct ChangelogLag {
    enum class Source : uint8_t {
        Unknown,
        /// The brokers saw how far the member has fetched. It is at most half a second old.
        Fetched,
        /// The member said so. By default it does that once a minute, and when its tasks change.
        Reported,
        /// It reported the sum over the task's changelogs, so this one lags by at most that.
        ReportedSum,
    };

    std::string changelog;
    Source source = Source::Unknown;
    int64_t lag = 0;
};

struct TaskCopy {
    TaskId task;
    bool active = false;
    /// It points into the group.
    const MemberReport* member = nullptr;
    /// One for each changelog of a standby task. An active task writes its changelogs, so it has only those
    /// that it is seen to be restoring.
    std::vector<ChangelogLag> lags;
};

/// One process of the application. Its members are its threads.
struct StreamsInstance {
    /// Its client.id, or else its process id.
    std::string name;
    std::vector<const MemberReport*> members;
    /// By task.
    std::vector<TaskCopy> copies;
};

/// By name. None unless it is a Streams group.
std::vector<StreamsInstance> instancesOf(const ClusterView& view, const GroupView& group);

/// `1_3`, as Kafka Streams writes it.
std::string taskName(const TaskId& task);

} // namespace vitrine::cluster
