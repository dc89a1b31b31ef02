#include "core/worlds/campaign/role_checks.h"

namespace vitrine::campaign {

void RoleChecks::checkLeader(Uuid topicId, const TopicPartition& partition, LeaderEpoch epoch,
                             NodeId leader) {
    const NodeId first = leaders_.try_emplace({topicId, partition.partition, epoch}, leader).first->second;
    if (first != leader) {
        violations_.add("one_leader_per_epoch", "Nodes {} and {} both led {} in epoch {}.", first, leader,
                        partition.toString(), epoch);
    }
}

void RoleChecks::onEvent(const Event& event) {
    if (const auto* elected = std::get_if<events::ControllerElected>(&event.body)) {
        checkLeader(metadataTopicId, {std::string(metadataTopic), 0}, elected->epoch, event.node);
        for (const NodeId voter : elected->votes) {
            votes_[voter] = std::max(votes_[voter], {elected->epoch, event.node});
        }
    }
}

void RoleChecks::onRot(const Rot& rot) {
    forgetful_ = rot.path.ends_with("quorum-state") ? rot.node : forgetful_;
}

void RoleChecks::onReport(NodeId node, const NodeReport& report) {
    for (const ReplicaReport& replica : report.replicas) {
        if (replica.leader == node) {
            checkLeader(replica.topicId, replica.partition, replica.leaderEpoch, node);
        }
    }
    if (const auto found = votes_.find(node); found != votes_.end() && node != forgetful_) {
        const auto [epoch, candidate] = found->second;
        if (report.quorum.epoch < epoch ||
            (report.quorum.epoch == epoch && report.quorum.votedFor != candidate)) {
            violations_.add("votes_are_kept", "Controller {} has forgotten that it voted for {} in epoch {}.",
                            node, candidate, epoch);
        }
    }
}

void RoleChecks::onAssignment(const workload::Assignment& assignment) {
    for (const TopicPartition& partition : assignment.partitions) {
        const std::string& owner =
            owners_.try_emplace({assignment.group, assignment.generation, partition}, assignment.app)
                .first->second;
        if (owner != assignment.app) {
            violations_.add("one_owner_per_generation",
                            "{} and {} were both given {} in generation {} of {}.", owner, assignment.app,
                            partition.toString(), assignment.generation, assignment.group);
        }
    }
}

} // namespace vitrine::campaign
