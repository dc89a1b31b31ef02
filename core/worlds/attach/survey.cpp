#include "core/worlds/attach/survey.h"

#include <algorithm>
#include <ranges>

namespace vitrine::attach {
namespace {

MetadataReport metadataOf(const Survey& survey, int32_t round) {
    MetadataReport metadata{.offset = Offset{round}, .complete = true};
    std::ranges::copy(std::views::values(survey.topics), std::back_inserter(metadata.topics));
    return metadata;
}

template <typename Map>
const Map::mapped_type* entryOf(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

/// The protocol tells only where a window starts, and the lag. How many records in it are finished follows.
void addShareStates(const Survey& survey, const Survey::Group& group, NodeReport& report) {
    for (const auto& [name, start] : group.report.offsets) {
        const TopicReport* topic = entryOf(survey.topics, name.topic);
        if (topic == nullptr || name.partition < 0 || name.partition >= std::ssize(topic->partitions)) {
            continue;
        }
        const Survey::Node* leader = entryOf(survey.nodes, topic->partitions.at(name.partition).leader);
        const ReplicaReport* log = leader != nullptr ? entryOf(leader->replicas, name) : nullptr;
        const int64_t* lag = entryOf(group.lags, name);
        report.shareStates.push_back(
            {.group = group.report.id,
             .partition = name,
             .topicId = topic->id,
             .start = start,
             .completed = log != nullptr && lag != nullptr
                              ? std::max<int64_t>(log->highWatermark - start - *lag, 0)
                              : 0});
    }
}

/// Of the windows that were there before, and are no longer.
void addDeletedShareStates(const Survey& before, const Survey& after, NodeReport& report) {
    for (const auto& [id, group] : before.groups) {
        const Survey::Group* now = entryOf(after.groups, id);
        for (const TopicPartition& name : std::views::keys(group.report.offsets)) {
            const TopicReport* topic = entryOf(before.topics, name.topic);
            if (group.report.kind == GroupKind::Share && topic != nullptr &&
                (now == nullptr || !now->report.offsets.contains(name))) {
                report.shareStates.push_back(
                    {.group = id, .partition = name, .topicId = topic->id, .removed = true});
            }
        }
    }
}

class Differences {
public:
    std::vector<Event> events;

    void compare(NodeId id, const Survey::Node* before, const Survey::Node& after) {
        if (after.broker && after.isPresent != (before != nullptr && before->isPresent)) {
            after.isPresent ? add(events::BrokerUnfenced{id}) : add(events::BrokerFenced{id});
        }
        if (after.quorum.active && before != nullptr && before->controller &&
            before->quorum.epoch < after.quorum.epoch) {
            add(events::ControllerElected{after.quorum.epoch}, id);
        }
    }

    void compare(const TopicReport* before, const TopicReport& after) {
        if (before == nullptr || before->id != after.id) {
            add(events::TopicCreated{after.name, static_cast<int32_t>(after.partitions.size()),
                                     static_cast<int32_t>(after.partitions.front().replicas.size())});
            return;
        }
        if (after.partitions.size() > before->partitions.size()) {
            add(events::PartitionsAdded{after.name, static_cast<int32_t>(before->partitions.size()),
                                        static_cast<int32_t>(after.partitions.size())});
        }
        for (size_t index = 0; index < std::min(before->partitions.size(), after.partitions.size());
             ++index) {
            const TopicPartition name{after.name, static_cast<int32_t>(index)};
            const PartitionReport& was = before->partitions[index];
            const PartitionReport& is = after.partitions[index];
            if (was.replicas != is.replicas) {
                add(events::ReplicasChanged{name, was.replicas, is.replicas});
            }
            if (was.leader != is.leader) {
                add(events::LeaderChanged{name, was.leader, is.leader, is.leaderEpoch});
            }
            if (!std::ranges::is_permutation(was.isr, is.isr)) {
                add(events::IsrChanged{name, was.isr, is.isr, after.minInsyncReplicas});
            }
        }
    }

    void compare(const GroupReport& before, const Survey::Group& group) {
        const auto isRebalancing = [](const GroupReport& each) {
            return each.state == GroupState::PreparingRebalance ||
                   each.state == GroupState::CompletingRebalance;
        };
        const GroupReport& after = group.report;
        if (isRebalancing(after) && !isRebalancing(before)) {
            add(events::RebalanceStarted{after.id, after.generation}, group.coordinator);
        } else if (!isRebalancing(after) && (isRebalancing(before) || before.members != after.members)) {
            add(events::RebalanceCompleted{after.id, after.generation,
                                           static_cast<int32_t>(after.members.size()), after.protocol},
                group.coordinator);
        }
    }

    void add(events::Body body, NodeId node = noNode) {
        events.push_back({.node = node, .body = std::move(body), .cause = causes::Observed{}});
    }
};

} // namespace

std::vector<cluster::Update> updatesBetween(const Survey& before, const Survey& after, Timestamp now,
                                            int32_t round) {
    using namespace cluster;
    updates::Discovered discovered{after.clusterId, {after.nodes.begin(), after.nodes.end()}};
    std::vector<Update> all{updates::Tick{now}, std::move(discovered)};
    for (const auto& [id, node] : after.nodes) {
        if (const auto* was = entryOf(before.nodes, id); was == nullptr || was->isPresent != node.isPresent) {
            all.emplace_back(updates::ProcessChanged{
                id, node.isPresent ? ProcessReport{ProcessState::Running, StopReason::None, now}
                                   : ProcessReport{ProcessState::Stopped, StopReason::Absent, now}});
        }
        NodeReport report{.complete = true,
                          .serving = node.answers,
                          .quorum = node.quorum,
                          .transactions = node.transactions};
        std::ranges::copy_if(std::views::values(node.replicas), std::back_inserter(report.replicas),
                             [](const ReplicaReport& each) { return each.logEnd != noOffset; });
        for (const Survey::Group& group : std::views::values(after.groups)) {
            if (group.coordinator == id) {
                report.groups.push_back(group.report);
                if (group.report.kind == GroupKind::Share) {
                    addShareStates(after, group, report);
                }
            }
        }
        if (id == after.nodes.begin()->first) {
            report.metadata = metadataOf(after, round);
            addDeletedShareStates(before, after, report);
            for (const std::string& group : std::views::keys(before.groups)) {
                if (!after.groups.contains(group)) {
                    report.groups.push_back({.id = group, .state = GroupState::Dead});
                }
            }
        }
        all.emplace_back(updates::NodeReported{id, std::move(report)});
    }
    return all;
}

std::vector<Event> eventsBetween(const Survey& before, const Survey& after) {
    Differences differences;
    for (const auto& [id, node] : after.nodes) {
        differences.compare(id, entryOf(before.nodes, id), node);
    }
    for (const std::string& name : std::views::keys(before.topics)) {
        if (!after.topics.contains(name)) {
            differences.add(events::TopicDeleted{name});
        }
    }
    for (const auto& [name, topic] : after.topics) {
        differences.compare(entryOf(before.topics, name), topic);
    }
    for (const auto& [id, group] : after.groups) {
        const Survey::Group* was = entryOf(before.groups, id);
        differences.compare(was != nullptr ? was->report : GroupReport(), group);
    }
    return differences.events;
}

} // namespace vitrine::attach
