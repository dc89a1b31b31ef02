#pragma once

#include "core/base/callback.h"
#include "core/events/reports.h"
#include "core/spec/app_spec.h"
#include "core/spec/faults.h"

#include <variant>

// Everything that a person can do to a cluster. An Action is done when its effect holds: `Start`, for
// example, when the node serves again.

namespace vitrine::cluster {
namespace actions {

/// `PowerCut` and `Wipe` kill the node, and drop what it had not synced, or all that it stored.
enum class NodeVerb : uint8_t { Kill, Stop, Start, Freeze, Thaw, PowerCut, Wipe };

struct ControlNode {
    NodeVerb verb = NodeVerb::Kill;
    NodeId node{};
    VITRINE_FIELDS(ControlNode, verb, node)
};

/// Ends all faults, and thaws and starts all nodes. It also restarts or resumes the built-in applications.
struct Recover {
    VITRINE_NO_FIELDS(Recover)
};

/// It takes the next id, and has no replicas until topics are created or reassigned.
struct AddBroker {
    VITRINE_NO_FIELDS(AddBroker)
};

/// Stops a broker that has no replicas, and deletes it for good.
struct RemoveBroker {
    NodeId broker{};
    VITRINE_FIELDS(RemoveBroker, broker)
};

struct SetTiming {
    Timing timing = Timing::Fast;
    VITRINE_FIELDS(SetTiming, timing)
};

/// `Heal` and `Recover` end it.
struct FaultRequests {
    rpc::RequestFault fault;
    VITRINE_FIELDS(FaultRequests, fault)
};

/// Lets all held requests go on, and holds no more.
struct Release {
    VITRINE_NO_FIELDS(Release)
};

/// Makes all that exists now that much older, for retention, compaction and expiry. No clock jumps.
struct Age {
    int64_t ms = 0;
    bool dryRun = false;
    VITRINE_FIELDS(Age, ms, dryRun)
};

struct CreateTopic {
    std::string name;
    /// For these two, -1 is the cluster's default.
    int32_t partitions = -1;
    int16_t replicationFactor = -1;
    Settings configs;
    VITRINE_FIELDS(CreateTopic, name, partitions, replicationFactor, configs)
};

struct DeleteTopic {
    std::string name;
    VITRINE_FIELDS(DeleteTopic, name)
};

struct GrowTopic {
    std::string name;
    /// The new total.
    int32_t partitions = 0;
    VITRINE_FIELDS(GrowTopic, name, partitions)
};

/// Deletes its records, and keeps its offsets.
struct EmptyTopic {
    std::string name;
    VITRINE_FIELDS(EmptyTopic, name)
};

struct GroupId {
    std::string id;
    VITRINE_FIELDS(GroupId, id)
};

struct Configure {
    /// A topic, a broker or a group. The group need not exist yet.
    std::variant<std::string, NodeId, GroupId> subject;
    /// One without a value goes back to its default.
    std::map<std::string, std::optional<std::string>> changes;
    VITRINE_FIELDS(Configure, subject, changes)
};

/// Done once the move has begun.
struct Reassign {
    TopicPartition partition;
    std::vector<NodeId> replicas;
    /// Bytes a second, as in `kafka-reassign-partitions --throttle`.
    std::optional<int64_t> throttle;
    VITRINE_FIELDS(Reassign, partition, replicas, throttle)
};

struct SendRecord {
    std::string topic;
    /// Without one, the key's murmur2 hash chooses.
    std::optional<int32_t> partition;
    std::optional<std::string> key;
    std::optional<std::string> value;
    std::vector<std::pair<std::string, std::optional<std::string>>> headers;
    /// Without one, now.
    std::optional<Timestamp> timestamp;
    /// With one, the value is JSON, and is sent as Avro, by the latest schema of that subject.
    std::string subject;
    VITRINE_FIELDS(SendRecord, topic, partition, key, value, headers, timestamp, subject)
};

/// In order, and all to the first one's topic. After a failure, some may have been written.
struct SendRecords {
    std::vector<SendRecord> records;
    VITRINE_FIELDS(SendRecords, records)
};

/// For the last four, `Rewind::amount` is an offset, a time, milliseconds ago, or a signed number of records.
enum class RewindTarget : uint8_t { Earliest, Latest, ToOffset, ToTimestamp, ByDuration, ShiftBy };

struct Rewind {
    std::string group;
    RewindTarget target = RewindTarget::Earliest;
    int64_t amount = 0;
    /// Without a topic, all partitions that the group has offsets for or owns.
    std::optional<std::string> topic;
    std::vector<int32_t> partitions;
    bool dryRun = false;
    VITRINE_FIELDS(Rewind, group, target, amount, topic, partitions, dryRun)
};

/// Has the group's coordinator do now what it does when a session times out.
struct ExpireSessions {
    std::string group;
    /// A member id, a group.instance.id or a client id. Without one, all members: also static ones, and those
    /// that are still joining.
    std::optional<std::string> member;
    VITRINE_FIELDS(ExpireSessions, group, member)
};

/// Has the coordinator do now what it does when transaction.timeout.ms runs out. Done once the abort is
/// committed; the markers follow. Without an open transaction, it succeeds and does nothing.
struct ExpireTransaction {
    std::string transactionalId;
    /// If given, these two must be as in the open transaction's `TransactionReport`, or nothing happens.
    std::optional<ProducerId> producer;
    std::optional<Timestamp> startedAt;
    VITRINE_FIELDS(ExpireTransaction, transactionalId, producer, startedAt)
};

/// Creates the shop's topics if they are missing, and runs its applications.
struct StartDemo {
    VITRINE_NO_FIELDS(StartDemo)
};

/// Stops the shop, and deletes its topics and groups for good.
struct RemoveDemo {
    VITRINE_NO_FIELDS(RemoveDemo)
};

/// Starts a built-in application. One of the same name stops first.
struct AddApp {
    workload::AppSpec app;
    VITRINE_FIELDS(AddApp, app)
};

struct ControlApp {
    workload::AppVerb verb = workload::AppVerb::Crash;
    std::string app;
    /// For `Slow`: how much longer each record takes.
    int64_t ms = 0;
    VITRINE_FIELDS(ControlApp, verb, app, ms)
};

/// It also succeeds if the subject has that schema already.
struct RegisterSchema {
    std::string subject;
    std::string schema;
    /// Subjects whose latest versions define names that it uses.
    std::vector<std::string> references;
    VITRINE_FIELDS(RegisterSchema, subject, schema, references)
};

struct SetCompatibility {
    std::string subject;
    std::string level;
    VITRINE_FIELDS(SetCompatibility, subject, level)
};

/// Signals the processes of one of the user's own clients. Only a live cluster has such.
struct ControlClient {
    enum class Verb : uint8_t { Kill, Freeze, Thaw };

    Verb verb = Verb::Kill;
    std::string clientId;
    /// Needed where several processes use that client id.
    std::optional<int64_t> pid;
    VITRINE_FIELDS(ControlClient, verb, clientId, pid)
};

/// Only for a live cluster. Saving and restoring restart all nodes, and end all faults.
struct Checkpoint {
    enum class Verb : uint8_t { Save, Restore, Delete };

    Verb verb = Verb::Save;
    std::string name;
    VITRINE_FIELDS(Checkpoint, verb, name)
};

} // namespace actions

/// What `NodeControl` does to the nodes' processes, links and disks.
using NodeAction =
    std::variant<actions::ControlNode, actions::Recover, actions::SetTiming, actions::AddBroker,
                 actions::RemoveBroker, actions::Fault, actions::FaultRequests, actions::Release>;

/// What the `Operator` does as a Kafka client.
using ClientAction =
    std::variant<actions::CreateTopic, actions::DeleteTopic, actions::GrowTopic, actions::EmptyTopic,
                 actions::Configure, actions::Reassign, actions::SendRecord, actions::SendRecords,
                 actions::Rewind, actions::RegisterSchema, actions::SetCompatibility, actions::StartDemo,
                 actions::RemoveDemo, actions::AddApp, actions::ControlApp, actions::Age,
                 actions::ExpireSessions, actions::ExpireTransaction>;

/// Grouped by who performs it: a checkpoint is the store's, and a client's process the supervisor's. Each
/// struct above converts to an `Action`. Whoever performs, formats or refuses Actions names every kind, so
/// that the compiler finds a new one.
using Action = std::variant<NodeAction, ClientAction, actions::Checkpoint, actions::ControlClient>;

/// Calls `visit` with the struct that an `Action`, or one of its groups, holds.
template <typename Visit, typename Group>
decltype(auto) visitAction(const Visit& visit, Group& action) {
    if constexpr (isA<std::remove_const_t<Group>, std::variant>) {
        return std::visit([&](auto& inner) -> decltype(auto) { return visitAction(visit, inner); }, action);
    } else {
        return visit(action);
    }
}

/// As `std::get_if`, through the groups: null unless `action` holds the struct `Kind`.
template <typename Kind, typename Group>
auto* actionAs(Group& action) {
    using Found = std::conditional_t<std::is_const_v<Group>, const Kind, Kind>;
    return visitAction(
        Overloaded{[](Found& found) { return &found; }, [](auto&) -> Found* { return nullptr; }}, action);
}

/// How long a node may take to stop cleanly.
inline constexpr Duration stopPatience = 30s;
/// Under `kafka` timing, a killed broker's session must run out before it can register again.
inline constexpr Duration actionPatience = 90s;

inline std::unexpected<Error> outOfPatience() {
    return fail("That was not done within " + std::to_string(actionPatience / 1s) +
                " s. The cluster's events say what it waits for.");
}

struct OffsetMove {
    TopicPartition partition;
    std::optional<Offset> from;
    Offset to{};
    Offset highWatermark{};
    VITRINE_FIELDS(OffsetMove, partition, from, to, highWatermark)
};

using vitrine::Expiry;

/// What an action has to tell. Most have nothing.
struct Outcome {
    /// Where `SendRecord` wrote.
    std::optional<std::pair<TopicPartition, Offset>> written;
    /// What `Rewind` did, or would do.
    std::vector<OffsetMove> moves;
    /// What `Age` ends, or would end.
    std::vector<Expiry> expiries;
    VITRINE_FIELDS(Outcome, written, moves, expiries)
};

} // namespace vitrine::cluster
