#pragma once

#include "core/events/streams_reports.h"
#include "core/kafka/protocol/messages/streams_shared.h"

#include <map>
#include <set>

namespace vitrine::group::streams {

using TaskSet = std::set<TaskId>;
/// For each task, the sum of some offset over its changelogs.
using TaskOffsets = std::map<TaskId, int64_t>;

/// An active task processes its inputs. A standby task only keeps a copy of the active one's state.
/// The protocol also knows warm-up tasks, which Kafka 4.4 never assigns.
struct Tasks {
    TaskSet active;
    TaskSet standby;

    bool operator==(const Tasks&) const = default;
};

TaskSet toTaskSet(const std::vector<protocol::StreamsTaskIds>& subtopologies);
std::vector<protocol::StreamsTaskIds> bySubtopology(const TaskSet& tasks);
protocol::StreamsAssignment toAssignment(const Tasks& tasks);

} // namespace vitrine::group::streams
