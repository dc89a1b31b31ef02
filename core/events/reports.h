#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"
#include "core/events/ages.h"
#include "core/events/share_reports.h"
#include "core/events/streams_reports.h"

#include <map>
#include <vector>

namespace vitrine {

using Settings = std::map<std::string, std::string, std::less<>>;

enum class QuorumRole : uint8_t { Unattached, Prospective, Candidate, Leader, Resigned, Follower, Observer };

struct QuorumReport {
    QuorumRole role = QuorumRole::Unattached;
    LeaderEpoch epoch{};
    NodeId leader = noNode;
    NodeId votedFor = noNode;
    Offset logStart{};
    Offset highWatermark{};
    Offset logEnd{};
    /// Leads, has committed a record of its own epoch, and so acts as the controller.
    bool active = false;
    VITRINE_FIELDS(QuorumReport, role, epoch, leader, votedFor, logStart, highWatermark, logEnd, active)
};

struct RegistrationReport {
    NodeId id{};
    BrokerEpoch epoch{};
    bool fenced = true;
    bool shuttingDown = false;
    /// Those set for this one broker while it ran.
    Settings configs;
    VITRINE_FIELDS(RegistrationReport, id, epoch, fenced, shuttingDown, configs)
};

struct PartitionReport {
    NodeId leader = noNode;
    LeaderEpoch leaderEpoch{};
    std::vector<NodeId> replicas;
    std::vector<NodeId> isr;
    VITRINE_FIELDS(PartitionReport, leader, leaderEpoch, replicas, isr)
};

struct TopicReport {
    std::string name;
    Uuid id;
    /// Only what the topic sets for itself.
    Settings configs;
    /// These three are the values in effect; -1 is no limit.
    int32_t minInsyncReplicas = 1;
    int64_t retentionMs = -1;
    int64_t retentionBytes = -1;
    std::vector<PartitionReport> partitions;
    VITRINE_FIELDS(TopicReport, name, id, configs, minInsyncReplicas, retentionMs, retentionBytes, partitions)
};

/// The committed metadata up to `offset`. Of all nodes' reports, the one furthest on is the truth.
struct MetadataReport {
    Offset offset{};
    /// Whether `topics` holds all of them, or only those changed since this node's last report.
    bool complete = false;
    std::vector<RegistrationReport> brokers;
    std::vector<TopicReport> topics;
    std::vector<std::string> removedTopics;
    /// What was set for all brokers while they ran.
    Settings brokerDefaults;
    /// What groups have set for themselves. Always whole.
    std::map<std::string, Settings> groupConfigs;
    VITRINE_FIELDS(MetadataReport, offset, complete, brokers, topics, removedTopics, brokerDefaults,
                   groupConfigs)
};

struct SegmentReport {
    Offset baseOffset{};
    int64_t bytes = 0;
    Timestamp maxTimestamp = noTimestamp;
    Timestamp firstTimestamp = noTimestamp;
    VITRINE_FIELDS(SegmentReport, baseOffset, bytes, maxTimestamp, firstTimestamp)
};

struct EpochStart {
    LeaderEpoch epoch{};
    Offset startOffset{};
    VITRINE_FIELDS(EpochStart, epoch, startOffset)
};

/// What one broker believes of a partition that it stores.
struct ReplicaReport {
    static constexpr size_t maxListed = 64;

    TopicPartition partition;
    Uuid topicId;
    NodeId leader = noNode;
    LeaderEpoch leaderEpoch{};
    Offset logStart{};
    Offset highWatermark{};
    Offset logEnd{};
    int64_t bytes = 0;
    int32_t segmentCount = 0;
    /// The newest `maxListed` of each, oldest first.
    std::vector<SegmentReport> segments;
    std::vector<EpochStart> epochs;
    Offset lastStableOffset{};
    /// The first offset of each producer's open transaction.
    std::map<ProducerId, Offset> openTransactions;
    /// A replication throttle has lately held this replica back, or as the leader one of its followers.
    bool throttled = false;
    VITRINE_FIELDS(ReplicaReport, partition, topicId, leader, leaderEpoch, logStart, highWatermark, logEnd,
                   bytes, segmentCount, segments, epochs, lastStableOffset, openTransactions, throttled)
};

/// Counted since the client first connected to this life of the broker.
struct TrafficReport {
    int64_t recordsIn = 0;
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;
    VITRINE_FIELDS(TrafficReport, recordsIn, bytesIn, bytesOut)
};

/// All connections to one broker with one client id. Other brokers are not clients.
struct ClientReport {
    std::string clientId;
    int32_t connections = 0;
    /// Of its latest write, if it has written.
    std::optional<int16_t> acks;
    std::string compression;
    std::map<std::string, TrafficReport> topics;
    VITRINE_FIELDS(ClientReport, clientId, connections, acks, compression, topics)
};

/// By the protocol that its members speak. `Consumer` is that of KIP-848.
enum class GroupKind : uint8_t { Classic, Consumer, Share, Streams };

enum class GroupState : uint8_t { Empty, PreparingRebalance, CompletingRebalance, Stable, Dead };

struct MemberReport {
    std::string memberId;
    std::optional<std::string> instanceId;
    std::string clientId;
    std::string host;
    bool leader = false;
    std::vector<TopicPartition> assignment;
    /// The topics that it asks for, sorted. Empty where that is unknown.
    std::vector<std::string> subscription;
    /// In a Streams group, where `assignment` has the inputs of its active tasks.
    std::optional<MemberTasks> tasks;
    /// It still speaks the classic protocol, in a group that has migrated.
    bool classic = false;
    VITRINE_FIELDS(MemberReport, memberId, instanceId, clientId, host, leader, assignment, subscription,
                   tasks, classic)
};

struct GroupReport {
    std::string id;
    /// The leader epoch of its partition of __consumer_offsets: the highest one is the true coordinator's.
    LeaderEpoch coordinatorEpoch{};
    /// `Dead` once the group is deleted.
    GroupState state = GroupState::Empty;
    int32_t generation = 0;
    std::string protocolType;
    /// For consumers, the assignor.
    std::string protocol;
    std::vector<MemberReport> members;
    std::map<TopicPartition, Offset> offsets;
    GroupKind kind = GroupKind::Classic;
    /// Of a Streams group.
    std::optional<TopologyReport> topology;
    VITRINE_FIELDS(GroupReport, id, coordinatorEpoch, state, generation, protocolType, protocol, members,
                   offsets, kind, topology)
};

/// A transaction that has begun, and has not ended yet.
struct TransactionReport {
    std::string transactionalId;
    ProducerId producer = noProducer;
    Timestamp startedAt = 0;
    int32_t timeoutMs = 0;
    VITRINE_FIELDS(TransactionReport, transactionalId, producer, startedAt, timeoutMs)
};

/// A session that is running out: a broker's, or else that of a group's member.
struct Countdown {
    NodeId broker = noNode;
    std::string group;
    std::string member;
    /// `noTimestamp` once it was heard from again.
    Timestamp deadline = noTimestamp;
    VITRINE_FIELDS(Countdown, broker, group, member, deadline)
};

/// What changed in a node since its last report. Sent at most ten times a second, and not while idle.
struct NodeReport {
    /// The first of a life is complete: replicas that it leaves out are gone.
    bool complete = false;
    /// Registered, unfenced and up to date as a broker, so that clients can use it.
    bool serving = false;
    QuorumReport quorum;
    std::optional<MetadataReport> metadata;
    std::vector<ReplicaReport> replicas;
    std::vector<TopicPartition> removedReplicas;
    std::vector<GroupReport> groups;
    /// As their leader, and as their share coordinator.
    std::vector<SharePartitionReport> sharePartitions;
    std::vector<SharePartitionReport> shareStates;
    /// These three are always whole.
    std::vector<ClientReport> clients;
    int32_t connections = 0;
    std::vector<TransactionReport> transactions;
    /// The answer to `node::SurveyAge`. It reaches no view.
    std::optional<AgeSurvey> ageSurvey;
    VITRINE_FIELDS(NodeReport, complete, serving, quorum, metadata, replicas, removedReplicas, groups,
                   sharePartitions, shareStates, clients, connections, transactions, ageSurvey)
};

} // namespace vitrine
