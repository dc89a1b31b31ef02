#include "core/observe/view/fold.h"

#include "core/base/callback.h"
#include "core/base/pack.h"
#include "core/observe/view/fold_state.h"

namespace vitrine::cluster {
namespace {

constexpr int64_t samplePeriodMs = 500;
constexpr size_t ratePeriods = 4;

void takeMetadata(FoldedMetadata& known, MetadataReport report) {
    if (report.complete) {
        known.topics.clear();
    }
    for (const std::string& name : report.removedTopics) {
        known.topics.erase(name);
    }
    for (TopicReport& topic : report.topics) {
        auto& slot = known.topics[topic.name];
        slot = Shared<TopicReport>::of(std::move(topic));
    }
    known.offset = report.offset;
    known.brokers = std::move(report.brokers);
    known.brokerDefaults = std::move(report.brokerDefaults);
    known.groupConfigs = std::move(report.groupConfigs);
}

void takeReplicas(FoldedNode& node, NodeReport& report) {
    if (report.complete) {
        node.replicas.clear();
    }
    for (const TopicPartition& partition : report.removedReplicas) {
        node.replicas.erase(partition);
    }
    for (ReplicaReport& replica : report.replicas) {
        auto& slot = node.replicas[replica.partition];
        slot = Shared<ReplicaReport>::of(std::move(replica));
    }
}

void takeCount(Meter& meter, const TrafficReport& total) {
    for (const auto field : {&TrafficReport::recordsIn, &TrafficReport::bytesIn, &TrafficReport::bytesOut}) {
        // A count that fell has started again, with a new connection.
        meter.unsampled.*field +=
            total.*field - (total.*field >= meter.total.*field ? meter.total.*field : 0);
    }
    meter.total = total;
}

void takeClients(FoldedNode& node, const std::vector<ClientReport>& reports) {
    auto before = std::exchange(node.clients, {});
    for (const ClientReport& report : reports) {
        FoldedClient& client = node.clients[report.clientId];
        client = {report.connections, report.acks, report.compression, {}};
        for (const auto& [topic, total] : report.topics) {
            Meter& meter = client.topics[topic] = std::move(before[report.clientId].topics[topic]);
            takeCount(meter, total);
        }
    }
}

void takeGroup(FoldState& state, NodeId coordinator, GroupReport report) {
    const auto [entry, isNew] = state.groups.try_emplace(report.id);
    FoldedGroup& group = entry->second;
    if (!isNew && report.coordinatorEpoch < group.report.coordinatorEpoch) {
        return;
    }
    if (report.state == GroupState::Dead) {
        group.lagHistory.clear();
        group.topics.clear();
    }
    std::set<std::string> topics;
    for (const MemberReport& member : report.members) {
        for (const TopicPartition& partition : member.assignment) {
            topics.insert(partition.topic);
        }
    }
    if (!topics.empty()) {
        group.topics = std::move(topics);
    }
    group.coordinator = coordinator;
    group.report = std::move(report);
    group.reportedAt = state.time;
    noteOwnership(state, group);
}

NodeId leaderOf(const FoldState& state, const TopicPartition& name) {
    const auto topic = state.metadata.topics.find(name.topic);
    const bool known =
        topic != state.metadata.topics.end() && name.partition < std::ssize(topic->second->partitions);
    return known ? topic->second->partitions.at(name.partition).leader : noNode;
}

void takeCountdown(FoldedNode& node, Countdown countdown, Timestamp now) {
    std::erase_if(node.countdowns, [&](const Countdown& other) {
        return other.deadline < now || std::tie(other.broker, other.group, other.member) ==
                                           std::tie(countdown.broker, countdown.group, countdown.member);
    });
    if (countdown.deadline != noTimestamp) {
        node.countdowns.push_back(std::move(countdown));
    }
}

void takeReport(FoldState& state, NodeId id, NodeReport report) {
    FoldedNode& node = state.nodes.at(id);
    node.quorum = report.quorum;
    node.serving = report.serving;
    node.connections = report.connections;
    node.transactions = std::move(report.transactions);
    if (report.metadata) {
        const bool mayRemove = report.metadata->complete || !report.metadata->removedTopics.empty();
        takeMetadata(node.metadata, std::move(*report.metadata));
        if (node.metadata.offset >= state.metadata.offset) {
            state.metadata = node.metadata;
        }
        if (mayRemove) {
            std::erase_if(state.growth, [&](const auto& entry) {
                return !state.metadata.topics.contains(entry.first.topic);
            });
        }
    }
    for (const ReplicaReport& replica : report.replicas) {
        if (replica.leader == id && leaderOf(state, replica.partition) == id) {
            noteGrowth(state, replica);
        }
    }
    takeReplicas(node, report);
    takeClients(node, report.clients);
    takeWindows(state, id, report);
    for (GroupReport& group : report.groups) {
        takeGroup(state, id, std::move(group));
    }
}

// Its replicas stay in the picture until the new life says what is on its disk.
void takeProcess(FoldState& state, NodeId id, ProcessReport process) {
    FoldedNode& node = state.nodes.at(id);
    if (process.state == ProcessState::Stopped || process.pid != node.process.pid) {
        voidWindowsOf(state, id);
    }
    if (process.state != ProcessState::Stopped && process.pid != node.process.pid) {
        node.quorum.reset();
        node.serving = false;
        node.connections = 0;
        node.metadata = {};
        node.clients.clear();
        node.countdowns.clear();
    }
    if (process.state == ProcessState::Stopped) {
        node.lostReplies = {};
        node.transactions.clear();
    }
    node.process = std::move(process);
}

template <typename T>
void pushBounded(std::deque<T>& items, T item, size_t limit) {
    items.push_back(std::move(item));
    if (items.size() > limit) {
        items.pop_front();
    }
}

void sampleRates(FoldState& state) {
    pushBounded(state.sampleTimes, state.time, ratePeriods + 1);
    for (auto& [id, node] : state.nodes) {
        for (auto& [clientId, client] : node.clients) {
            for (auto& [topic, meter] : client.topics) {
                pushBounded(meter.window, std::exchange(meter.unsampled, {}), state.sampleTimes.size() - 1);
            }
        }
    }
}

void sampleLag(FoldState& state) {
    const Timestamp oldest = state.time - historyMs;
    std::erase_if(state.groups, [&](const auto& entry) {
        return entry.second.report.state == GroupState::Dead && entry.second.reportedAt <= oldest;
    });
    for (auto& [id, group] : state.groups) {
        forgetOld(group.lagHistory, state.time);
        if (group.report.state != GroupState::Dead) {
            group.lagHistory.push_back(lagOf(state, group));
        }
    }
}

void takeTick(FoldState& state, updates::Tick tick) {
    const Timestamp time = tick.time;
    if (time < state.time) {
        // The wall clock was set back.
        state.sampleTimes.clear();
    }
    state.time = time;
    if (!state.sampleTimes.empty() && time / samplePeriodMs == state.sampleTimes.back() / samplePeriodMs) {
        return;
    }
    sampleRates(state);
    sampleLag(state);
    forgetOldWindows(state);
    sampleHealth(state, tick.delivery);
}

void takeShape(FoldState& state, const ClusterSpec& spec) {
    state.spec = spec;
    auto before = std::exchange(state.nodes, {});
    for (const node::NodeSpec& each : spec.nodes()) {
        FoldedNode& node = state.nodes[each.id] = std::move(before[each.id]);
        node.broker = each.broker();
        if (const auto rack = each.settings.find("broker.rack"); node.broker && rack != each.settings.end()) {
            node.rack = rack->second;
        }
        if (each.voters.contains(each.id)) {
            node.controller = each.voters.at(each.id);
        }
    }
}

void takeDiscovery(FoldState& state, const updates::Discovered& found) {
    state.clusterId = found.clusterId;
    std::erase_if(state.nodes, [&](const auto& entry) { return !found.nodes.contains(entry.first); });
    for (const auto& [id, each] : found.nodes) {
        FoldedNode& node = state.nodes[id];
        node.broker = each.broker;
        node.controller = each.controller;
        node.rack = each.rack;
    }
}

} // namespace

Fold::Fold() : state_(std::make_unique<FoldState>()) {}

Fold::Fold(const ClusterSpec& spec) : Fold() {
    state_->clusterId = spec.clusterId;
    state_->timing = spec.timing;
    takeShape(*state_, spec);
}

Fold::Fold(std::unique_ptr<FoldState> state) : state_(std::move(state)) {}
Fold::Fold(Fold&&) noexcept = default;
Fold& Fold::operator=(Fold&&) noexcept = default;
Fold::~Fold() = default;

Fold Fold::restore(ByteView saved) {
    return Fold(std::make_unique<FoldState>(unpack<FoldState>(saved)));
}

Bytes Fold::save() const {
    return pack(*state_);
}

void Fold::apply(Update update) {
    FoldState& state = *state_;
    std::visit(Overloaded{
                   [&](updates::NodeReported& change) {
                       if (state.nodes.contains(change.node)) {
                           takeReport(state, change.node, std::move(change.report));
                       }
                   },
                   [&](updates::ProcessChanged& change) {
                       if (state.nodes.contains(change.node)) {
                           takeProcess(state, change.node, std::move(change.process));
                       }
                   },
                   [&](updates::TimingChanged change) { state.timing = change.timing; },
                   [&](const updates::Reshaped& change) { takeShape(state, change.spec); },
                   [&](const updates::Discovered& change) { takeDiscovery(state, change); },
                   [&](updates::Restored) {
                       state.metadata = {};
                       state.nodes.clear();
                       state.groups.clear();
                       state.windows.clear();
                       state.growth.clear();
                       state.trend.clear();
                       state.workload = {};
                       state.applications = Shared<Applications>::of({});
                       state.sampledLatency = {};
                       state.demoRunning = false;
                       ++state.restorations;
                       takeShape(state, ClusterSpec(state.spec));
                   },
                   [&](updates::DemoChanged change) { state.demoRunning = change.running; },
                   [&](updates::FaultsChanged& change) { state.faults = std::move(change.faults); },
                   [&](updates::RepliesToLose& change) {
                       if (const auto node = state.nodes.find(change.broker);
                           node != state.nodes.end() && node->second.process.state != ProcessState::Stopped) {
                           node->second.lostReplies = std::move(change.replies);
                       }
                   },
                   [&](updates::ReplyLost change) {
                       if (state.nodes.contains(change.broker)) {
                           --state.nodes.at(change.broker).lostReplies.count;
                       }
                   },
                   [&](updates::WorkloadChanged& change) { state.workload = std::move(change.report); },
                   [&](updates::Examined& change) {
                       state.applications = Shared<Applications>::of(std::move(change.applications));
                   },
                   [&](updates::CountedDown& change) {
                       if (state.nodes.contains(change.node)) {
                           takeCountdown(state.nodes.at(change.node), std::move(change.countdown),
                                         state.time);
                       }
                   },
                   [&](updates::Tick tick) { takeTick(state, tick); },
               },
               update);
}

std::shared_ptr<const ClusterView> Fold::view(std::optional<Attachment> attachment) const {
    const auto view = std::make_shared<ClusterView>(viewOf(*state_));
    view->attachment = std::move(attachment);
    view->applications = state_->applications.pointer;
    return view;
}

} // namespace vitrine::cluster
