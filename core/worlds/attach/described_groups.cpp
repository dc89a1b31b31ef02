#include "core/worlds/attach/described_groups.h"

#include <algorithm>

namespace vitrine::attach {

using namespace protocol;

namespace {

MemberReport subscriberOf(const auto& given) {
    MemberReport member{.memberId = given.memberId,
                        .clientId = given.clientId,
                        .host = given.clientHost,
                        .subscription = given.subscribedTopicNames};
    for (const auto& topic : given.assignment.topicPartitions) {
        for (const int32_t index : topic.partitions) {
            member.assignment.push_back({topic.topicName, index});
        }
    }
    return member;
}

std::vector<std::string> namesIn(const std::vector<StreamsTopicInfo>& topics) {
    std::vector<std::string> names;
    std::ranges::transform(topics, std::back_inserter(names), &StreamsTopicInfo::name);
    return names;
}

std::vector<std::string> inputsOf(const SubtopologyReport& subtopology) {
    std::vector<std::string> inputs = subtopology.sourceTopics;
    inputs.insert(inputs.end(), subtopology.repartitionSources.begin(), subtopology.repartitionSources.end());
    return inputs;
}

int32_t partitionCountIn(const Survey& survey, const std::string& topic) {
    const auto found = survey.topics.find(topic);
    return found != survey.topics.end() ? static_cast<int32_t>(found->second.partitions.size()) : 0;
}

TopologyReport topologyOf(const StreamsGroupDescribeResponse::DescribedGroup& given, const Survey& survey) {
    const auto described = given.topology.value_or(StreamsGroupDescribeResponse::Topology());
    TopologyReport topology{.epoch = described.epoch};
    if (given.groupState == "NotReady") {
        topology.notReady = "Kafka does not tell why. A source topic may be missing.";
    }
    for (const auto& each :
         described.subtopologies.value_or(std::vector<StreamsGroupDescribeResponse::Subtopology>())) {
        SubtopologyReport subtopology{.id = each.subtopologyId,
                                      .sourceTopics = each.sourceTopics,
                                      .repartitionSources = namesIn(each.repartitionSourceTopics),
                                      .repartitionSinks = each.repartitionSinkTopics,
                                      .changelogs = namesIn(each.stateChangelogTopics)};
        for (const std::string& input : inputsOf(subtopology)) {
            subtopology.tasks =
                std::max(subtopology.tasks, topology.notReady.empty() ? partitionCountIn(survey, input) : 0);
        }
        topology.subtopologies.push_back(std::move(subtopology));
    }
    return topology;
}

void addTasks(const std::vector<StreamsTaskIds>& given, std::vector<TaskId>& tasks) {
    for (const StreamsTaskIds& each : given) {
        for (const int32_t partition : each.partitions) {
            tasks.push_back({each.subtopologyId, partition});
        }
    }
    std::ranges::sort(tasks);
}

MemberReport threadOf(const StreamsGroupDescribeResponse::Member& given, const TopologyReport& topology,
                      const Survey& survey) {
    MemberReport member{given.memberId, given.instanceId, given.clientId, given.clientHost};
    MemberTasks tasks{.processId = given.processId};
    addTasks(given.assignment.activeTasks, tasks.active);
    addTasks(given.assignment.standbyTasks, tasks.standby);
    addTasks(given.assignment.warmupTasks, tasks.standby);
    for (const TaskId& task : tasks.active) {
        const auto found =
            std::ranges::find(topology.subtopologies, task.subtopology, &SubtopologyReport::id);
        for (const std::string& input :
             found != topology.subtopologies.end() ? inputsOf(*found) : std::vector<std::string>()) {
            if (task.partition < partitionCountIn(survey, input)) {
                member.assignment.push_back({input, task.partition});
            }
        }
    }
    member.tasks = std::move(tasks);
    return member;
}

void addProgress(const StreamsGroupDescribeResponse::Member& given, TopologyReport& topology) {
    std::map<TaskId, TaskProgress> all;
    for (const StreamsTaskOffset& each : given.taskOffsets) {
        all[{each.subtopologyId, each.partition}].offset = each.offset;
    }
    for (const StreamsTaskOffset& each : given.taskEndOffsets) {
        all[{each.subtopologyId, each.partition}].endOffset = each.offset;
    }
    for (const auto& [task, progress] : all) {
        topology.progress.push_back({given.memberId, task, progress.offset, progress.endOffset});
    }
}

} // namespace

void setMembers(GroupReport& group, std::vector<MemberReport> members) {
    std::ranges::sort(members, {}, &MemberReport::memberId);
    for (MemberReport& member : members) {
        std::ranges::sort(member.assignment);
        std::ranges::sort(member.subscription);
    }
    group.members = std::move(members);
}

void readGroup(const ConsumerGroupDescribeResponse::DescribedGroup& given, GroupReport& group) {
    constexpr int8_t classicMemberType = 0;
    group.protocol = given.assignorName;
    std::vector<MemberReport> members;
    for (const auto& each : given.members) {
        MemberReport& member = members.emplace_back(subscriberOf(each));
        member.instanceId = each.instanceId;
        member.classic = each.memberType == classicMemberType;
    }
    setMembers(group, std::move(members));
}

void readGroup(const ShareGroupDescribeResponse::DescribedGroup& given, GroupReport& group) {
    group.protocol = given.assignorName;
    std::vector<MemberReport> members;
    members.reserve(given.members.size());
    for (const auto& each : given.members) {
        members.push_back(subscriberOf(each));
    }
    setMembers(group, std::move(members));
}

void readGroup(const StreamsGroupDescribeResponse::DescribedGroup& given, const Survey& survey,
               GroupReport& group) {
    group.protocol = given.assignorName.value_or("");
    TopologyReport topology = topologyOf(given, survey);
    std::vector<MemberReport> members;
    for (const auto& each : given.members) {
        members.push_back(threadOf(each, topology, survey));
        addProgress(each, topology);
    }
    group.topology = std::move(topology);
    setMembers(group, std::move(members));
}

} // namespace vitrine::attach
