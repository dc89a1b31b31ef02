#include "core/kafka/group/streams/tasks.h"

namespace vitrine::group::streams {

TaskSet toTaskSet(const std::vector<protocol::StreamsTaskIds>& subtopologies) {
    TaskSet tasks;
    for (const auto& [subtopology, partitions] : subtopologies) {
        for (const int32_t partition : partitions) {
            tasks.insert({subtopology, partition});
        }
    }
    return tasks;
}

std::vector<protocol::StreamsTaskIds> bySubtopology(const TaskSet& tasks) {
    std::vector<protocol::StreamsTaskIds> subtopologies;
    for (const auto& [subtopology, partition] : tasks) {
        if (subtopologies.empty() || subtopologies.back().subtopologyId != subtopology) {
            subtopologies.push_back({subtopology});
        }
        subtopologies.back().partitions.push_back(partition);
    }
    return subtopologies;
}

protocol::StreamsAssignment toAssignment(const Tasks& tasks) {
    return {bySubtopology(tasks.active), bySubtopology(tasks.standby)};
}

} // namespace vitrine::group::streams
