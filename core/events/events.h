#pragma once

#include "core/base/time.h"
#include "core/events/cause.h"
#include "core/events/client_events.h"
#include "core/events/fault_events.h"
#include "core/events/group_events.h"

#include <variant>
#include <vector>

namespace vitrine::events {

// Processes, told by whatever runs the nodes.

struct NodeStarted {
    VITRINE_NO_FIELDS(NodeStarted)
};

struct NodeKilled {
    VITRINE_NO_FIELDS(NodeKilled)
};

struct NodeStopped {
    VITRINE_NO_FIELDS(NodeStopped)
};

struct NodeFrozen {
    VITRINE_NO_FIELDS(NodeFrozen)
};

struct NodeThawed {
    VITRINE_NO_FIELDS(NodeThawed)
};

struct NodeCrashed {
    VITRINE_NO_FIELDS(NodeCrashed)
};

struct TimingChanged {
    Timing timing = Timing::Fast;
    VITRINE_FIELDS(TimingChanged, timing)
};

// The KRaft quorum, told by each node of itself.

struct ElectionStarted {
    LeaderEpoch epoch{};
    VITRINE_FIELDS(ElectionStarted, epoch)
};

struct ControllerElected {
    LeaderEpoch epoch{};
    std::vector<NodeId> votes;
    VITRINE_FIELDS(ControllerElected, epoch, votes)
};

struct ControllerResigned {
    LeaderEpoch epoch{};
    VITRINE_FIELDS(ControllerResigned, epoch)
};

struct SnapshotWritten {
    Offset endOffset{};
    int64_t bytes = 0;
    VITRINE_FIELDS(SnapshotWritten, endOffset, bytes)
};

struct SnapshotFetched {
    Offset endOffset{};
    int64_t bytes = 0;
    VITRINE_FIELDS(SnapshotFetched, endOffset, bytes)
};

// The active controller's decisions, told once they are committed.

struct BrokerRegistered {
    NodeId broker{};
    BrokerEpoch epoch{};
    VITRINE_FIELDS(BrokerRegistered, broker, epoch)
};

struct BrokerFenced {
    NodeId broker{};
    VITRINE_FIELDS(BrokerFenced, broker)
};

struct BrokerUnfenced {
    NodeId broker{};
    VITRINE_FIELDS(BrokerUnfenced, broker)
};

struct BrokerShuttingDown {
    NodeId broker{};
    VITRINE_FIELDS(BrokerShuttingDown, broker)
};

struct BrokerUnregistered {
    NodeId broker{};
    VITRINE_FIELDS(BrokerUnregistered, broker)
};

struct TopicCreated {
    std::string topic;
    int32_t partitions = 0;
    int32_t replicationFactor = 0;
    VITRINE_FIELDS(TopicCreated, topic, partitions, replicationFactor)
};

struct TopicDeleted {
    std::string topic;
    VITRINE_FIELDS(TopicDeleted, topic)
};

struct LeaderChanged {
    TopicPartition partition;
    NodeId from = noNode;
    NodeId to = noNode;
    LeaderEpoch epoch{};
    VITRINE_FIELDS(LeaderChanged, partition, from, to, epoch)
};

struct IsrChanged {
    TopicPartition partition;
    std::vector<NodeId> from;
    std::vector<NodeId> to;
    int32_t minInsyncReplicas = 1;
    VITRINE_FIELDS(IsrChanged, partition, from, to, minInsyncReplicas)
};

struct ReplicasChanged {
    TopicPartition partition;
    std::vector<NodeId> from;
    std::vector<NodeId> to;
    VITRINE_FIELDS(ReplicasChanged, partition, from, to)
};

// One replica's log.

struct SegmentRolled {
    TopicPartition partition;
    Offset baseOffset{};
    VITRINE_FIELDS(SegmentRolled, partition, baseOffset)
};

struct SegmentsDeleted {
    TopicPartition partition;
    int32_t segments = 0;
    int64_t bytes = 0;
    Offset logStart{};
    VITRINE_FIELDS(SegmentsDeleted, partition, segments, bytes, logStart)
};

struct LogTruncated {
    TopicPartition partition;
    Offset from{};
    Offset to{};
    VITRINE_FIELDS(LogTruncated, partition, from, to)
};

struct LogRepaired {
    TopicPartition partition;
    int64_t bytesCut = 0;
    Offset logEnd{};
    /// The directory that keeps what was cut.
    std::string keptIn;
    VITRINE_FIELDS(LogRepaired, partition, bytesCut, logEnd, keptIn)
};

/// The metadata has no place for this log, and nothing says that it was deleted.
struct LogSetAside {
    TopicPartition partition;
    std::string keptIn;
    VITRINE_FIELDS(LogSetAside, partition, keptIn)
};

/// The replica serves nothing until it has copied what it lacks from another.
struct LogDamaged {
    TopicPartition partition;
    std::string file;
    VITRINE_FIELDS(LogDamaged, partition, file)
};

/// A file that only repeats what is known elsewhere was missing or wrong.
struct FileRebuilt {
    std::string file;
    VITRINE_FIELDS(FileRebuilt, file)
};

struct LogCompacted {
    TopicPartition partition;
    int64_t bytesBefore = 0;
    int64_t bytesAfter = 0;
    VITRINE_FIELDS(LogCompacted, partition, bytesBefore, bytesAfter)
};

// Consumer groups, told by their coordinator.

struct GroupLoaded {
    std::string group;
    int32_t members = 0;
    VITRINE_FIELDS(GroupLoaded, group, members)
};

struct RebalanceStarted {
    std::string group;
    int32_t generation = 0;
    VITRINE_FIELDS(RebalanceStarted, group, generation)
};

struct RebalanceCompleted {
    std::string group;
    int32_t generation = 0;
    int32_t members = 0;
    std::string protocol;
    int64_t durationMs = 0;
    /// The last part of that, from when all had joined. Only under the classic protocol.
    int64_t syncMs = 0;
    VITRINE_FIELDS(RebalanceCompleted, group, generation, members, protocol, durationMs, syncMs)
};

struct GroupRewound {
    std::string group;
    int32_t partitions = 0;
    int32_t membersRemoved = 0;
    int64_t recordsBack = 0;
    VITRINE_FIELDS(GroupRewound, group, partitions, membersRemoved, recordsBack)
};

// Transactions, told by their coordinator.

/// Not at its producer's wish: it timed out, or a new producer took its id.
struct TransactionAborted {
    std::string transactionalId;
    int32_t partitions = 0;
    VITRINE_FIELDS(TransactionAborted, transactionalId, partitions)
};

// Clients.

struct ConnectionDropped {
    Endpoint peer;
    VITRINE_FIELDS(ConnectionDropped, peer)
};

/// Another user of this machine, who is not among those allowed.
struct UserRefused {
    std::string user;
    Endpoint listener;
    VITRINE_FIELDS(UserRefused, user, listener)
};

using Body =
    std::variant<NodeStarted, NodeKilled, NodeStopped, NodeFrozen, NodeThawed, NodeCrashed, TimingChanged,
                 ElectionStarted, ControllerElected, ControllerResigned, SnapshotWritten, SnapshotFetched,
                 BrokerRegistered, BrokerFenced, BrokerUnfenced, BrokerShuttingDown, BrokerUnregistered,
                 TopicCreated, TopicDeleted, LeaderChanged, IsrChanged, ReplicasChanged, SegmentRolled,
                 SegmentsDeleted, LogTruncated, LogRepaired, LogCompacted, GroupLoaded, RebalanceStarted,
                 RebalanceCompleted, GroupRewound, ConnectionDropped, TransactionAborted, NodeLostPower,
                 NodeWiped, DiskFilled, NodeIsolated, LinkCut, LinkDelayed, ReplicaSlowed, ReplyLost,
                 FaultsHealed, AppStarted, AppStopped, AppCrashed, AppHung, AppSlowed, AppResumed,
                 RecordsLost, RecordsDuplicated, RecordsReordered, RecordsSkipped, RecordsReprocessed,
                 CheckpointSaved, CheckpointRestored, LogSetAside, LogDamaged, FileRebuilt, UserRefused,
                 RequestRefused, MemberRemoved, SettingsChanged, PartitionsAdded, SchemaRegistered,
                 RequestFaultSet, RequestFaulted, RequestsReleased, ClusterAged, ClientKilled, ClientFrozen,
                 ClientThawed, GroupMigrated, LocksExpired, RecordsArchived, ReadReplicaChosen>;

} // namespace vitrine::events

namespace vitrine {

/// Something that happened, as data. It becomes a sentence only where it is shown.
struct Event {
    /// Counts from 1 in the order that the cluster learned of them.
    int64_t id = 0;
    Timestamp time = 0;
    /// Where it happened, or `noNode` for the cluster as a whole.
    NodeId node = noNode;
    events::Body body;
    Cause cause;
    /// The id of the earlier event that led to this one, or 0.
    int64_t causedBy = 0;
    VITRINE_FIELDS(Event, id, time, node, body, cause, causedBy)
};

} // namespace vitrine
