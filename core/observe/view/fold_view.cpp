#include "core/kafka/protocol/constants.h"
#include "core/observe/view/fold_state.h"
#include "core/spec/shop_plan.h"

#include <algorithm>

namespace vitrine::cluster {
namespace {

// A report of an earlier topic with the same name is not of this partition.
std::shared_ptr<const ReplicaReport> reportOf(const FoldState& state, NodeId broker,
                                              const TopicPartition& partition, const Uuid& topicId) {
    const auto node = state.nodes.find(broker);
    if (node == state.nodes.end()) {
        return nullptr;
    }
    const auto replica = node->second.replicas.find(partition);
    const bool known = replica != node->second.replicas.end() && replica->second->topicId == topicId;
    return known ? replica->second.pointer : nullptr;
}

// Of those who believe that they lead, the one in the latest epoch. Without any, whoever knows most.
const ReplicaReport* authorityOf(const std::vector<ReplicaView>& replicas) {
    const auto rank = [](const ReplicaView& replica) {
        if (!replica.report) {
            return std::pair(noEpoch, noOffset);
        }
        const ReplicaReport& report = *replica.report;
        return std::pair(report.leader == replica.broker ? report.leaderEpoch : noEpoch,
                         report.highWatermark);
    };
    return replicas.empty() ? nullptr : std::ranges::max_element(replicas, {}, rank)->report.get();
}

PartitionView partitionViewOf(const FoldState& state, const TopicReport& topic, int32_t index) {
    const PartitionReport& report = topic.partitions.at(index);
    PartitionView view{
        .index = index, .leader = report.leader, .leaderEpoch = report.leaderEpoch, .isr = report.isr};
    const TopicPartition partition{topic.name, index};
    view.recordsPerSecond = growthRateOf(state, partition);
    view.replicas.reserve(report.replicas.size());
    for (const NodeId broker : report.replicas) {
        view.replicas.push_back({broker, reportOf(state, broker, partition, topic.id)});
    }
    if (const ReplicaReport* authority = authorityOf(view.replicas)) {
        view.logStart = authority->logStart;
        view.highWatermark = authority->highWatermark;
        view.lastStableOffset = authority->lastStableOffset;
        const auto& open = authority->openTransactions;
        const auto oldest = std::ranges::min_element(open, {}, [](const auto& each) { return each.second; });
        if (oldest != open.end() && oldest->second < view.highWatermark) {
            view.blockedBy = oldest->first;
        }
    }
    return view;
}

TopicView topicViewOf(const FoldState& state, const TopicReport& topic) {
    TopicView view{.name = topic.name,
                   .id = topic.id,
                   .internal = isInternalTopic(topic.name),
                   .configs = topic.configs,
                   .minInsyncReplicas = topic.minInsyncReplicas,
                   .retentionMs = topic.retentionMs,
                   .retentionBytes = topic.retentionBytes};
    for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
        view.partitions.push_back(partitionViewOf(state, topic, index));
    }
    return view;
}

/// What its next member will read. Nothing for a group that commits without joining: it may pick partitions.
std::set<std::string> unattendedTopicsOf(const FoldedGroup& group) {
    const GroupReport& report = group.report;
    if (std::ranges::any_of(report.members, [](const auto& member) { return !member.assignment.empty(); })) {
        return {};
    }
    std::set<std::string> topics = group.topics;
    if (topics.empty() && !report.protocolType.empty()) {
        for (const auto& [partition, offset] : report.offsets) {
            topics.insert(partition.topic);
        }
    }
    return topics;
}

/// With what the reports say of each, and nothing of their logs yet.
std::map<TopicPartition, GroupPartitionView> partitionsMentionedBy(const FoldState& state,
                                                                   const FoldedGroup& group) {
    std::map<TopicPartition, GroupPartitionView> mentioned;
    for (const auto& [partition, offset] : group.report.offsets) {
        mentioned[partition].committed = offset;
    }
    for (const MemberReport& member : group.report.members) {
        for (const TopicPartition& partition : member.assignment) {
            mentioned[partition].owner = member.memberId;
        }
    }
    if (group.report.kind == GroupKind::Share) {
        for (const auto& window : windowsOf(state, group.report.id)) {
            GroupPartitionView& view = mentioned[window->partition];
            view.window = window;
            view.committed = window->start != noOffset ? std::optional(window->start) : std::nullopt;
        }
        return mentioned;
    }
    for (const std::string& name : unattendedTopicsOf(group)) {
        const auto topic = state.metadata.topics.find(name);
        for (int32_t index = 0;
             topic != state.metadata.topics.end() && index < std::ssize(topic->second->partitions); ++index) {
            mentioned.try_emplace({name, index});
        }
    }
    return mentioned;
}

void measureLag(const FoldState& state, const PartitionView& whole, GroupPartitionView& view) {
    view.highWatermark = whole.highWatermark;
    if (const ReplicaReport* authority = authorityOf(whole.replicas)) {
        // A commit can be reported before the records that it covers, and a client may commit any number.
        const bool hasCommitted = view.committed >= Offset{0};
        const Offset next = hasCommitted ? view.committed.value_or(noOffset) : whole.logStart;
        const int64_t finished = view.window ? view.window->completed : 0;
        view.backlog = std::max<int64_t>(0, view.highWatermark - next - finished);
        view.lag = hasCommitted ? std::optional(view.backlog) : std::nullopt;
        view.lagMs = view.backlog > 0 ? ageOf(state, *authority, next) : 0;
    }
}

std::vector<GroupPartitionView> groupPartitionsOf(const FoldState& state, const FoldedGroup& group) {
    std::vector<GroupPartitionView> views;
    for (auto& [partition, view] : partitionsMentionedBy(state, group)) {
        const auto topic = state.metadata.topics.find(partition.topic);
        if (topic == state.metadata.topics.end() || partition.partition < 0 ||
            partition.partition >= std::ssize(topic->second->partitions)) {
            continue;
        }
        view.partition = partition;
        measureLag(state, partitionViewOf(state, *topic->second.pointer, partition.partition), view);
        if (group.report.kind == GroupKind::Share) {
            view.owner.clear();
            // An attached cluster tells where a window starts, but nothing of what is in it.
            if (view.window && view.window->end < view.window->start) {
                view.window.reset();
            }
        }
        if (view.committed || !view.owner.empty() || view.backlog > 0 ||
            group.report.kind == GroupKind::Share) {
            views.push_back(std::move(view));
        }
    }
    return views;
}

/// Clients commit nothing for a partition that is empty, and that leaves the sum as it is.
bool isLagKnown(const std::vector<GroupPartitionView>& partitions) {
    return std::ranges::any_of(partitions, [](const auto& each) { return each.lag.has_value(); }) &&
           std::ranges::all_of(partitions, [](const GroupPartitionView& each) {
               return each.lag || (each.backlog == 0 && !(each.committed > Offset{0}));
           });
}

LagSample totalLag(const std::vector<GroupPartitionView>& partitions, Timestamp now) {
    LagSample total{.time = now};
    for (const GroupPartitionView& partition : partitions) {
        total.lag += partition.backlog;
        total.lagMs = std::max(total.lagMs, partition.lagMs);
    }
    return total;
}

GroupView groupViewOf(const FoldState& state, const FoldedGroup& group) {
    const GroupReport& report = group.report;
    GroupView view{.id = report.id,
                   .coordinator = group.coordinator,
                   .state = report.state,
                   .generation = report.generation,
                   .protocolType = report.protocolType,
                   .protocol = report.protocol,
                   .members = report.members,
                   .partitions = groupPartitionsOf(state, group),
                   .lagHistory = {group.lagHistory.begin(), group.lagHistory.end()},
                   .kind = report.kind,
                   .topology = report.topology};
    std::ranges::sort(view.members, {}, &MemberReport::memberId);
    const LagSample total = totalLag(view.partitions, state.time);
    view.lag = isLagKnown(view.partitions) ? std::optional(total.lag) : std::nullopt;
    view.backlog = total.lag;
    view.lagMs = total.lagMs;
    std::ranges::transform(group.ownership, std::back_inserter(view.ownership), &Shared<Ownership>::pointer);
    return view;
}

FlowView flowOf(const FoldState& state, NodeId broker, const std::string& topic, const Meter& meter) {
    FlowView flow{.broker = broker, .topic = topic};
    if (state.sampleTimes.size() < 2 || state.nodes.at(broker).process.state != ProcessState::Running) {
        return flow;
    }
    const double seconds = static_cast<double>(state.sampleTimes.back() - state.sampleTimes.front()) / 1000;
    for (const TrafficReport& gained : meter.window) {
        flow.recordsInPerSecond += static_cast<double>(gained.recordsIn) / seconds;
        flow.bytesInPerSecond += static_cast<double>(gained.bytesIn) / seconds;
        flow.bytesOutPerSecond += static_cast<double>(gained.bytesOut) / seconds;
    }
    return flow;
}

NodeView nodeViewOf(const FoldState& state, NodeId id, const FoldedNode& node) {
    NodeView view{.id = id,
                  .broker = node.broker,
                  .controller = node.controller,
                  .process = node.process,
                  .quorum = node.quorum,
                  .serving = node.serving && node.process.state == ProcessState::Running,
                  .connections = node.connections,
                  .rack = node.rack};
    const auto registration = std::ranges::find(state.metadata.brokers, id, &RegistrationReport::id);
    if (registration != state.metadata.brokers.end()) {
        view.registration = *registration;
    }
    for (const auto& [partition, replica] : node.replicas) {
        view.diskBytes += replica->bytes;
    }
    for (const auto& [clientId, client] : node.clients) {
        for (const auto& [topic, meter] : client.topics) {
            const FlowView flow = flowOf(state, id, topic, meter);
            view.bytesInPerSecond += flow.bytesInPerSecond;
            // What the ledger reads would make the broker seem to serve a client that no view shows.
            view.bytesOutPerSecond += clientId == protocol::operatorClientId ? 0 : flow.bytesOutPerSecond;
        }
    }
    return view;
}

std::optional<NodeId> activeControllerOf(const FoldState& state) {
    std::optional<NodeId> active;
    LeaderEpoch epoch = noEpoch;
    for (const auto& [id, node] : state.nodes) {
        if (node.process.state == ProcessState::Running && node.quorum && node.quorum->active &&
            node.quorum->epoch > epoch) {
            active = id;
            epoch = node.quorum->epoch;
        }
    }
    return active;
}

// Only of whoever can still carry it out, and of whom it still concerns.
bool isRunningOut(const ClusterView& view, NodeId teller, const Countdown& countdown) {
    if (countdown.deadline < view.time || view.node(teller)->process.state != ProcessState::Running) {
        return false;
    }
    if (const NodeView* broker = view.node(countdown.broker)) {
        return view.activeController == teller && broker->registration && !broker->registration->fenced;
    }
    const GroupView* group = view.group(countdown.group);
    return group != nullptr && group->coordinator == teller &&
           std::ranges::count(group->members, countdown.member, &MemberReport::memberId) > 0;
}

} // namespace

std::vector<ClientView> clientViewsOf(const FoldState& state) {
    std::map<std::string, ClientView> merged;
    for (const auto& [id, node] : state.nodes) {
        for (const auto& [clientId, client] : node.clients) {
            if (node.process.state == ProcessState::Stopped || clientId == protocol::operatorClientId) {
                continue;
            }
            ClientView& view = merged[clientId];
            view.connections += client.connections;
            if (client.acks) {
                view.acks = client.acks;
                view.compression = client.compression;
            }
            for (const auto& [topic, meter] : client.topics) {
                view.flows.push_back(flowOf(state, id, topic, meter));
            }
        }
    }
    std::vector<ClientView> views;
    for (auto& [clientId, view] : merged) {
        view.clientId = clientId;
        view.builtIn = workload::isShopClient(clientId) || state.workload.app(clientId) != nullptr;
        views.push_back(std::move(view));
    }
    return views;
}

LagSample lagOf(const FoldState& state, const FoldedGroup& group) {
    return totalLag(groupPartitionsOf(state, group), state.time);
}

ClusterView viewOf(const FoldState& state) {
    ClusterView view{.time = state.time,
                     .clusterId = state.clusterId,
                     .timing = state.timing,
                     .demoRunning = state.demoRunning,
                     .activeController = activeControllerOf(state),
                     .clients = clientViewsOf(state),
                     .faults = state.faults,
                     .workload = state.workload,
                     .trend = {state.trend.begin(), state.trend.end()}};
    for (const auto& [id, node] : state.nodes) {
        view.nodes.push_back(nodeViewOf(state, id, node));
        view.transactions.insert(view.transactions.end(), node.transactions.begin(), node.transactions.end());
        if (node.lostReplies.count > 0) {
            view.faults.lostReplies[id] = node.lostReplies;
        }
    }
    for (const auto& [name, topic] : state.metadata.topics) {
        view.topics.push_back(topicViewOf(state, *topic.pointer));
    }
    for (const auto& [id, group] : state.groups) {
        if (group.report.state != GroupState::Dead) {
            view.groups.push_back(groupViewOf(state, group));
        }
    }
    for (const auto& [id, node] : state.nodes) {
        std::ranges::copy_if(node.countdowns, std::back_inserter(view.countdowns),
                             [&](const Countdown& each) { return isRunningOut(view, id, each); });
    }
    std::ranges::stable_sort(view.countdowns, {}, &Countdown::deadline);
    // A deposed coordinator may still tell of an earlier transaction of the same producer.
    std::ranges::stable_sort(view.transactions, std::greater(), &TransactionReport::startedAt);
    view.spec = state.spec;
    view.brokerDefaults = state.metadata.brokerDefaults;
    view.groupConfigs = state.metadata.groupConfigs;
    view.restorations = state.restorations;
    return view;
}

} // namespace vitrine::cluster
