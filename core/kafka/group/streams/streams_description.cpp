// How a Streams group is shown: to Kafka's tools, and in Vitrine's reports.

#include "core/kafka/group/streams/streams_group.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

namespace {

std::vector<std::string> sortedTopics(std::vector<std::string> names) {
    std::ranges::sort(names);
    return names;
}

/// With the partitions that the coordinator has chosen, if it has.
std::vector<StreamsTopicInfo> describeInternalTopics(std::vector<StreamsTopicInfo> topics,
                                                     const streams::ConfiguredTopology* configured) {
    std::ranges::stable_sort(topics, {}, &StreamsTopicInfo::name);
    if (configured != nullptr && !configured->problem) {
        for (StreamsTopicInfo& topic : topics) {
            topic.partitions = configured->internalPartitions.at(topic.name);
        }
    }
    return topics;
}

StreamsGroupDescribeResponse::Topology describeTopology(const streams::State& group) {
    const streams::ConfiguredTopology* configured = group.memory.configured.get();
    std::vector<StreamsGroupDescribeResponse::Subtopology> subtopologies;
    for (const StreamsSubtopology& each : group.topology->subtopologies) {
        subtopologies.push_back({each.subtopologyId, sortedTopics(each.sourceTopics),
                                 sortedTopics(each.repartitionSinkTopics),
                                 describeInternalTopics(each.stateChangelogTopics, configured),
                                 describeInternalTopics(each.repartitionSourceTopics, configured)});
    }
    return {group.topology->epoch, std::move(subtopologies)};
}

std::vector<StreamsTaskOffset> listTaskOffsets(const streams::TaskOffsets& offsets) {
    std::vector<StreamsTaskOffset> listed;
    for (const auto& [task, offset] : offsets) {
        listed.push_back({task.subtopology, task.partition, offset});
    }
    return listed;
}

std::vector<std::string> namesOfInternalTopics(const std::vector<StreamsTopicInfo>& topics) {
    std::vector<std::string> names;
    std::ranges::transform(topics, std::back_inserter(names), &StreamsTopicInfo::name);
    return names;
}

TopologyReport reportTopology(const streams::State& group) {
    TopologyReport report{.epoch = group.topology->epoch};
    const streams::ConfiguredTopology* configured = group.memory.configured.get();
    for (const StreamsSubtopology& each : group.topology->subtopologies) {
        const bool isReady = configured != nullptr && !configured->problem;
        report.subtopologies.push_back(
            {each.subtopologyId, isReady ? configured->subtopologies.at(each.subtopologyId).tasks : 0,
             each.sourceTopics, namesOfInternalTopics(each.repartitionSourceTopics),
             each.repartitionSinkTopics, namesOfInternalTopics(each.stateChangelogTopics)});
    }
    // Only heartbeats keep it up to date.
    if (const auto problem = group.memory.problem(); problem && !group.members.empty()) {
        report.notReady = problem->statusDetail;
    }
    return report;
}

/// A thread also tells of all other state on its instance's disk, which is left out here.
void reportProgress(const std::string& memberId, const streams::Progress& progress,
                    const streams::Tasks& held, TopologyReport& report) {
    for (const auto& [task, offset] : progress.offsets) {
        if (held.active.contains(task) || held.standby.contains(task)) {
            const auto end = progress.endOffsets.find(task);
            report.progress.push_back(
                {memberId, task, offset, end != progress.endOffsets.end() ? end->second : -1});
        }
    }
}

} // namespace

StreamsGroupDescribeResponse::DescribedGroup StreamsGroup::describe() const {
    StreamsGroupDescribeResponse::DescribedGroup group{.groupId = id_,
                                                       .groupState = stateName(),
                                                       .groupEpoch = state_.epoch,
                                                       .assignmentEpoch = state_.assignmentEpoch,
                                                       .assignorName = assignor()};
    if (state_.topology) {
        group.topology = describeTopology(state_);
    }
    for (const auto& [id, member] : state_.members) {
        const auto& metadata = member.metadata;
        group.members.push_back(
            {id, member.current.epoch, metadata.instanceId, metadata.rackId, metadata.clientId,
             metadata.clientHost, metadata.topologyEpoch, metadata.processId, metadata.userEndpoint,
             metadata.clientTags, listTaskOffsets(member.progress.offsets),
             listTaskOffsets(member.progress.endOffsets), streams::toAssignment(member.current.assigned),
             streams::toAssignment(member.target)});
    }
    return group;
}

GroupReport StreamsGroup::report() const {
    GroupReport report = bareReport();
    if (!state_.topology) {
        return report;
    }
    report.topology = reportTopology(state_);
    const std::set<std::string> topics = subscribedTopics().value();
    for (const auto& [id, member] : state_.members) {
        const auto& metadata = member.metadata;
        streams::Tasks held = member.current.held();
        // One that is being demoted is still active.
        std::erase_if(held.standby, [&](const TaskId& task) { return held.active.contains(task); });
        MemberReport shown{.memberId = id,
                           .instanceId = metadata.instanceId,
                           .clientId = metadata.clientId,
                           .host = plainHost(metadata.clientHost),
                           .subscription = {topics.begin(), topics.end()},
                           .tasks = MemberTasks{metadata.processId,
                                                {held.active.begin(), held.active.end()},
                                                {held.standby.begin(), held.standby.end()}}};
        for (const auto& [topic, partitions] :
             streams::inputsOf(held.active, *state_.topology, services_.image)) {
            for (const int32_t partition : partitions) {
                shown.assignment.push_back({topic, partition});
            }
        }
        std::ranges::sort(shown.assignment);
        report.members.push_back(std::move(shown));
        reportProgress(id, member.progress, held, *report.topology);
    }
    return report;
}

} // namespace vitrine::group
