#include "app/ctl/style.h"

#include "core/observe/explain/explain.h"

#include <array>

namespace vitrine::ctl {

std::string printable(std::string_view text) {
    return cluster::fillIn("%1", {std::string(text)});
}

std::string_view nameOf(cluster::ProcessState state) {
    return std::array{"running", "frozen", "stopped"}.at(raw(state));
}

std::string_view nameOf(QuorumRole role) {
    return std::array{"unattached", "prospective", "candidate", "leader", "resigned", "follower", "observer"}
        .at(raw(role));
}

std::string_view nameOf(GroupKind kind) {
    return std::array{"classic", "consumer", "share", "streams"}.at(raw(kind));
}

std::string_view stateOf(const cluster::GroupView& group) {
    if (group.topology && !group.topology->notReady.empty() && !group.members.empty()) {
        return "NotReady";
    }
    return std::array{"Empty", "PreparingRebalance", "CompletingRebalance", "Stable", "Dead"}.at(
        raw(group.state));
}

std::string_view nameOf(Timing timing) {
    return timing == Timing::Fast ? "fast" : "kafka";
}

std::string_view nameOf(workload::AppState state) {
    return std::array{"running", "hung", "stopping", "stopped", "crashed"}.at(raw(state));
}

std::string_view nameOf(const faults::LostReplies& replies) {
    using protocol::ApiKey;
    return replies.apiKey == ApiKey::Produce  ? "produce"
           : replies.apiKey == ApiKey::EndTxn ? "end-txn"
                                              : "commit";
}

std::vector<std::string_view> rolesOf(const cluster::NodeView& node) {
    std::vector<std::string_view> roles;
    if (node.broker) {
        roles.emplace_back("broker");
    }
    if (node.controller) {
        roles.emplace_back("controller");
    }
    return roles;
}

uint16_t portOf(const cluster::NodeView& node) {
    return node.broker.value_or(node.controller.value_or(Endpoint{})).port;
}

std::vector<NodeId> replicasOf(const cluster::PartitionView& partition) {
    std::vector<NodeId> brokers;
    brokers.reserve(partition.replicas.size());
    for (const cluster::ReplicaView& replica : partition.replicas) {
        brokers.push_back(replica.broker);
    }
    return brokers;
}

} // namespace vitrine::ctl
