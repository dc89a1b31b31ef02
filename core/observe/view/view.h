#pragma once

#include "core/events/events.h"
#include "core/events/reports.h"
#include "core/observe/view/workload_report.h"
#include "core/spec/faults.h"

#include "core/spec/cluster_spec.h"
#include <memory>

namespace vitrine::cluster {

struct Applications;

enum class ProcessState : uint8_t { Running, Frozen, Stopped };
/// `Absent` is all that an attached cluster tells.
enum class StopReason : uint8_t { None, Killed, Clean, Crashed, Absent };

/// What whoever runs a node knows of its process.
struct ProcessReport {
    ProcessState state = ProcessState::Stopped;
    StopReason stopReason = StopReason::None;
    /// When it entered this state.
    Timestamp since = 0;
    /// Changes with each life. 0 while stopped.
    int64_t pid = 0;
    int64_t memoryBytes = 0;
    std::string logDirectory;
    VITRINE_FIELDS(ProcessReport, state, stopReason, since, pid, memoryBytes, logDirectory)
};

/// Of a node that is not running, everything is as it last reported, and its rates are zero.
struct NodeView {
    NodeId id{};
    std::optional<Endpoint> broker;
    std::optional<Endpoint> controller;
    ProcessReport process;
    /// Nothing until its current life has reported.
    std::optional<QuorumReport> quorum;
    /// A running broker that clients can use.
    bool serving = false;
    /// What the committed metadata says of it.
    std::optional<RegistrationReport> registration;
    int32_t connections = 0;
    int64_t diskBytes = 0;
    double bytesInPerSecond = 0;
    double bytesOutPerSecond = 0;
    std::optional<std::string> rack;
};

struct ReplicaView {
    NodeId broker{};
    /// What that broker believes, which may differ from the metadata. Null until it has reported.
    std::shared_ptr<const ReplicaReport> report;
};

/// The leader, its epoch and the ISR are the committed metadata's. The offsets are the latest leader's.
struct PartitionView {
    int32_t index = 0;
    NodeId leader = noNode;
    LeaderEpoch leaderEpoch{};
    std::vector<NodeId> isr;
    std::vector<ReplicaView> replicas;
    Offset logStart{};
    Offset highWatermark{};
    /// How fast the high watermark has risen in the last two seconds.
    double recordsPerSecond = 0;
    /// Where `read_committed` readers stop. Below the high watermark while a transaction is open.
    Offset lastStableOffset{};
    /// The producer whose open transaction holds it back, if one does.
    ProducerId blockedBy = noProducer;
};

struct TopicView {
    std::string name;
    Uuid id;
    bool internal = false;
    Settings configs;
    int32_t minInsyncReplicas = 1;
    int64_t retentionMs = -1;
    int64_t retentionBytes = -1;
    std::vector<PartitionView> partitions;
};

struct GroupPartitionView {
    TopicPartition partition;
    std::optional<Offset> committed;
    Offset highWatermark{};
    /// The high watermark less the committed offset. Unknown without either.
    std::optional<int64_t> lag;
    /// The offsets that wait for the group: its lag, or without a commit all that the log holds.
    int64_t backlog = 0;
    /// The member id of its owner, if it has one.
    std::string owner;
    /// About how long ago its first unread record was written.
    int64_t lagMs = 0;
    /// Of a share group, where `committed` is the window's start, the lag leaves out what is finished inside
    /// the window, and nobody is the `owner`. Null until a broker has reported it.
    std::shared_ptr<const SharePartitionReport> window;
};

/// Of a group's backlog.
struct LagSample {
    Timestamp time = 0;
    int64_t lag = 0;
    int64_t lagMs = 0;
    VITRINE_FIELDS(LagSample, time, lag, lagMs)
};

/// A group's members and what they own, from one moment until the next such.
struct Ownership {
    Timestamp since = 0;
    GroupState state = GroupState::Empty;
    int32_t generation = 0;
    std::vector<MemberReport> members;
    VITRINE_FIELDS(Ownership, since, state, generation, members)
};

struct GroupView {
    std::string id;
    NodeId coordinator = noNode;
    GroupState state = GroupState::Empty;
    int32_t generation = 0;
    std::string protocolType;
    std::string protocol;
    std::vector<MemberReport> members;
    /// Those that it has committed or owns. Without members, also the others of its topics that hold records.
    std::vector<GroupPartitionView> partitions;
    /// Unknown if no partition's is known, or if records wait where it has not committed.
    std::optional<int64_t> lag;
    int64_t backlog = 0;
    /// The last five minutes, twice a second, oldest first.
    std::vector<LagSample> lagHistory;
    /// The greatest of its partitions'.
    int64_t lagMs = 0;
    GroupKind kind = GroupKind::Classic;
    /// Over the same minutes.
    std::vector<std::shared_ptr<const Ownership>> ownership;
    /// Of a Streams group.
    std::optional<TopologyReport> topology;
};

/// Traffic between one client and one broker on one topic.
struct FlowView {
    NodeId broker{};
    std::string topic;
    double recordsInPerSecond = 0;
    double bytesInPerSecond = 0;
    double bytesOutPerSecond = 0;
};

/// A connected application, by client id. Vitrine's own administration is left out.
struct ClientView {
    std::string clientId;
    /// The demo shop's or a built-in application's, rather than the user's.
    bool builtIn = false;
    int32_t connections = 0;
    /// Set once it has produced.
    std::optional<int16_t> acks;
    std::string compression;
    std::vector<FlowView> flows;
};

/// Of the users' topics and clients.
struct HealthSample {
    Timestamp time = 0;
    double recordsPerSecond = 0;
    double bytesInPerSecond = 0;
    double bytesOutPerSecond = 0;
    double deadLettersPerSecond = 0;
    /// From a record's write until its first fetch by each reader: the mean since the last sample.
    std::optional<double> latencyMs;
    int32_t underReplicated = 0;
    int32_t offline = 0;
    VITRINE_FIELDS(HealthSample, time, recordsPerSecond, bytesInPerSecond, bytesOutPerSecond,
                   deadLettersPerSecond, latencyMs, underReplicated, offline)
};

/// What is particular to somebody else's cluster, which is known through Kafka's protocol alone.
struct Attachment {
    bool unlocked = false;
    /// While false, the view is as it last was.
    bool answers = true;
    /// What could not be asked or was refused, in English.
    std::vector<std::string> problems;
    /// The brokers' settings that decide how failures go, and the defaults that topics inherit.
    Settings settings;
};

/// The whole cluster at one moment. Each list is sorted by id or name.
struct ClusterView {
    Timestamp time = 0;
    std::string clusterId;
    Timing timing = Timing::Fast;
    bool demoRunning = false;
    /// The running node that acts as controller in the highest epoch.
    std::optional<NodeId> activeController;
    std::vector<NodeView> nodes;
    std::vector<TopicView> topics;
    std::vector<GroupView> groups;
    std::vector<ClientView> clients;
    Faults faults;
    workload::Report workload;
    /// The soonest first.
    std::vector<Countdown> countdowns;
    /// The last five minutes, once a second, oldest first.
    std::vector<HealthSample> trend;
    /// Its timing may be out of date.
    ClusterSpec spec;
    /// How often it has returned to a checkpoint, which makes all that was read from it void.
    int32_t restorations = 0;
    std::optional<Attachment> attachment;
    /// The open ones, the newest first.
    std::vector<TransactionReport> transactions;
    /// Never null in a fold's view. It is renewed twice a second while somebody watches.
    std::shared_ptr<const Applications> applications;
    /// What was set for all brokers while they ran.
    Settings brokerDefaults;
    /// What groups have set for themselves. A group need not exist for that.
    std::map<std::string, Settings> groupConfigs;

    /// Null for what does not exist.
    const NodeView* node(NodeId id) const;
    const TopicView* topic(std::string_view name) const;
    const PartitionView* partition(const TopicPartition& partition) const;
    const GroupView* group(std::string_view id) const;
    const TransactionReport* transaction(ProducerId producer) const;
    /// All brokers' addresses, with commas between.
    std::string bootstrap() const;
};

} // namespace vitrine::cluster
