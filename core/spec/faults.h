#pragma once

#include "core/base/error.h"
#include "core/events/events.h"
#include "core/events/wire.h"
#include "core/kafka/rpc/request_fault.h"
#include "core/spec/node_faults.h"

#include <map>
#include <set>

namespace vitrine::cluster {

struct ClusterSpec;

namespace actions {

/// Cuts a node off from the other nodes. Clients still reach it.
struct Isolate {
    NodeId node{};
    VITRINE_FIELDS(Isolate, node)
};

struct CutLink {
    NodeId from{};
    NodeId to{};
    bool oneWay = false;
    VITRINE_FIELDS(CutLink, from, to, oneWay)
};

/// In each direction. Without a `peer`, it delays the broker's replies to all clients. 0 ends a delay.
struct DelayLink {
    NodeId node{};
    std::optional<NodeId> peer;
    int64_t ms = 0;
    VITRINE_FIELDS(DelayLink, node, peer, ms)
};

/// Delays each answer that a broker gets from the leaders it follows. 0 ends that.
struct SlowReplica {
    NodeId broker{};
    int64_t ms = 0;
    VITRINE_FIELDS(SlowReplica, broker, ms)
};

/// The node's next write fails, which ends it.
struct FillDisk {
    NodeId node{};
    VITRINE_FIELDS(FillDisk, node)
};

/// It ends when the broker's process does.
struct LoseReplies {
    NodeId broker{};
    faults::LostReplies replies;
    VITRINE_FIELDS(LoseReplies, broker, replies)
};

/// Ends all of these.
struct Heal {
    VITRINE_NO_FIELDS(Heal)
};

using Fault = std::variant<Isolate, CutLink, DelayLink, SlowReplica, FillDisk, LoseReplies, Heal>;

} // namespace actions

using rpc::ArmedFault;

/// It waits for `Release`, or for its connection to close.
struct HeldRequest {
    /// The id of its fault.
    int64_t fault = 0;
    /// Whether the broker has done its work.
    bool after = false;
    WireMessage request;
    /// Names it within its broker's process.
    int64_t ticket = 0;
    VITRINE_FIELDS(HeldRequest, fault, after, request, ticket)
};

/// What is wrong with a cluster's links, disks and requests. It stays so when a node restarts.
struct Faults {
    static constexpr int64_t longestDelayMs = rpc::RequestFault::longestDelayMs;
    static constexpr size_t maxRequestFaults = 100;

    /// From and to.
    std::set<std::pair<NodeId, NodeId>> cuts;
    /// The lower id first.
    std::map<std::pair<NodeId, NodeId>, int64_t> linkDelaysMs;
    std::map<NodeId, int64_t> clientDelaysMs;
    std::map<NodeId, int64_t> replicaDelaysMs;
    std::set<NodeId> fullDisks;
    /// Those that are still to be lost. Only a view has them, since the brokers use them up.
    std::map<NodeId, faults::LostReplies> lostReplies;
    std::vector<ArmedFault> requests;
    std::vector<HeldRequest> held;
    VITRINE_FIELDS(Faults, cuts, linkDelaysMs, clientDelaysMs, replicaDelaysMs, fullDisks, lostReplies,
                   requests, held)

    struct Effect {
        /// What to tell the nodes that run.
        std::vector<std::pair<NodeId, faults::Change>> changes;
        /// What to tell people, if anything has changed.
        NodeId node = noNode;
        std::optional<events::Body> event;
    };

    /// After an error, nothing has changed.
    Result<Effect> inflict(const actions::Fault& fault, const ClusterSpec& spec);
    /// Adds it to `requests`. If there is no room, the oldest that is spent and holds nothing goes.
    Result<> arm(int64_t id, rpc::RequestFault fault, const ClusterSpec& spec);
    /// The faults of one node's links and disk.
    faults::NodeFaults around(NodeId node, const ClusterSpec& spec) const;
};

} // namespace vitrine::cluster
