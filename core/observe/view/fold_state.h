#pragma once

#include "core/observe/view/applications.h"
#include "core/observe/view/view.h"

#include <deque>
#include <memory>

// What a `Fold` remembers. Only this folder includes it.

namespace vitrine::cluster {

/// An immutable value that states and views share, and that packs as the value itself.
template <typename T>
struct Shared {
    std::shared_ptr<const T> pointer;

    static Shared of(T value) { return {std::make_shared<const T>(std::move(value))}; }
    const T* operator->() const { return pointer.get(); }

    static constexpr std::string_view fieldNames = "value";
    void withFields(auto&& visit) const { visit(*pointer); }
    void withFields(auto&& visit) {
        T value;
        visit(value);
        *this = of(std::move(value));
    }
    bool operator==(const Shared&) const = default;
};

struct FoldedMetadata {
    Offset offset = noOffset;
    std::vector<RegistrationReport> brokers;
    std::map<std::string, Shared<TopicReport>> topics;
    Settings brokerDefaults;
    std::map<std::string, Settings> groupConfigs;
    VITRINE_FIELDS(FoldedMetadata, offset, brokers, topics, brokerDefaults, groupConfigs)
};

/// Turns a running count into what it gained in each of the last few sampling periods.
struct Meter {
    TrafficReport total;
    TrafficReport unsampled;
    std::deque<TrafficReport> window;
    VITRINE_FIELDS(Meter, total, unsampled, window)
};

struct FoldedClient {
    int32_t connections = 0;
    std::optional<int16_t> acks;
    std::string compression;
    std::map<std::string, Meter> topics;
    VITRINE_FIELDS(FoldedClient, connections, acks, compression, topics)
};

struct FoldedNode {
    std::optional<Endpoint> broker;
    std::optional<Endpoint> controller;
    std::optional<std::string> rack;
    ProcessReport process;
    std::optional<QuorumReport> quorum;
    bool serving = false;
    int32_t connections = 0;
    /// Its own belief, to which its next changes apply.
    FoldedMetadata metadata;
    std::map<TopicPartition, Shared<ReplicaReport>> replicas;
    std::map<std::string, FoldedClient> clients;
    std::vector<Countdown> countdowns;
    faults::LostReplies lostReplies;
    std::vector<TransactionReport> transactions;
    VITRINE_FIELDS(FoldedNode, broker, controller, rack, process, quorum, serving, connections, metadata,
                   replicas, clients, countdowns, lostReplies, transactions)
};

/// A deleted group is kept for a while, so that a deposed coordinator cannot bring it back.
struct FoldedGroup {
    NodeId coordinator = noNode;
    GroupReport report;
    Timestamp reportedAt = 0;
    std::deque<LagSample> lagHistory;
    std::deque<Shared<Ownership>> ownership;
    /// Those that its members last read.
    std::set<std::string> topics;
    VITRINE_FIELDS(FoldedGroup, coordinator, report, reportedAt, lagHistory, ownership, topics)
};

/// The latest word on a share-partition from those who had one role in it. One that is `removed` is kept
/// for a while, so that a deposed broker cannot bring it back.
struct WindowClaim {
    NodeId node = noNode;
    Shared<SharePartitionReport> report;
    Timestamp reportedAt = 0;
    /// What its broker held in memory no longer counts.
    bool isVoid = false;
    VITRINE_FIELDS(WindowClaim, node, report, reportedAt, isVoid)
};

struct FoldedWindow {
    std::optional<WindowClaim> led;
    std::optional<WindowClaim> stored;
    VITRINE_FIELDS(FoldedWindow, led, stored)
};

/// By the topic's id and the partition, since a topic that is created again is another topic.
using FoldedWindows = std::map<std::pair<Uuid, int32_t>, FoldedWindow>;

/// Where a partition's high watermark stood at some time.
struct Growth {
    Timestamp time = 0;
    Offset end{};
    VITRINE_FIELDS(Growth, time, end)
};

struct FoldState {
    Timestamp time = 0;
    std::string clusterId;
    Timing timing = Timing::Fast;
    bool demoRunning = false;
    /// The furthest that any node has come. It outlives that node.
    FoldedMetadata metadata;
    std::map<NodeId, FoldedNode> nodes;
    std::map<std::string, FoldedGroup> groups;
    /// Where the periods of the meters' windows begin and end.
    std::deque<Timestamp> sampleTimes;
    Faults faults;
    workload::Report workload;
    /// Oldest first, and further apart the older they are.
    std::map<TopicPartition, std::vector<Growth>> growth;
    std::deque<HealthSample> trend;
    DeliveryTimes sampledLatency;
    ClusterSpec spec;
    int32_t restorations = 0;
    Shared<Applications> applications = Shared<Applications>::of({});
    /// By share group.
    std::map<std::string, FoldedWindows> windows;
    VITRINE_FIELDS(FoldState, time, clusterId, timing, demoRunning, metadata, nodes, groups, sampleTimes,
                   faults, workload, growth, trend, sampledLatency, spec, restorations, applications, windows)
};

ClusterView viewOf(const FoldState& state);
std::vector<ClientView> clientViewsOf(const FoldState& state);
LagSample lagOf(const FoldState& state, const FoldedGroup& group);

inline constexpr Timestamp historyMs = 300'000;

/// Also those from after `now`, for a clock that was set back.
template <typename Sample>
void forgetOld(std::deque<Sample>& samples, Timestamp now) {
    while (!samples.empty() && samples.front().time <= now - historyMs) {
        samples.pop_front();
    }
    while (!samples.empty() && samples.back().time >= now) {
        samples.pop_back();
    }
}

void noteGrowth(FoldState& state, const ReplicaReport& leader);
double growthRateOf(const FoldState& state, const TopicPartition& partition);
/// About how many milliseconds ago the record at `offset` was written.
int64_t ageOf(const FoldState& state, const ReplicaReport& leader, Offset offset);
void noteOwnership(const FoldState& state, FoldedGroup& group);
void sampleHealth(FoldState& state, DeliveryTimes latency);

void takeWindows(FoldState& state, NodeId node, NodeReport& report);
/// The broker's process has ended, and with it every lock that it kept.
void voidWindowsOf(FoldState& state, NodeId node);
void forgetOldWindows(FoldState& state);
/// Each as its leader tells it, or else as it is stored. Only of partitions that exist.
std::vector<std::shared_ptr<const SharePartitionReport>> windowsOf(const FoldState& state,
                                                                   const std::string& group);

} // namespace vitrine::cluster
