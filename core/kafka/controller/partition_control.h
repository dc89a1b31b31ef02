#pragma once

#include "core/kafka/controller/metadata_writer.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/protocol/messages/alter_partition.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"

namespace vitrine::controller {

/// Decides each partition's replicas, leader, ISR and eligible leader replicas.
class PartitionControl {
public:
    PartitionControl(MetadataWriter& writer, const metadata::Config& config)
        : writer_(writer), config_(config) {}

    /// Takes a broker out of every ISR, and elects others where it led.
    void removeFromIsrs(NodeId broker, const Cause& cause);
    /// The same for a broker that may have lost data, and so is no longer eligible either.
    void removeAsUnclean(NodeId broker);
    /// Gives a leader to each partition that has none, where that is allowed.
    void electWhereLeaderless(const Cause& cause);
    void electPreferredLeaders();
    /// Makes `leader` the whole ISR, although it is not known to be eligible.
    void electRecovered(const TopicPartition& partition, NodeId leader);

    protocol::AlterPartitionResponse alterPartition(const protocol::AlterPartitionRequest& request);

    protocol::ElectLeadersResponse electLeaders(const protocol::ElectLeadersRequest& request);
    protocol::AlterPartitionReassignmentsResponse
    alterReassignments(const protocol::AlterPartitionReassignmentsRequest& request);
    protocol::ListPartitionReassignmentsResponse
    listReassignments(const protocol::ListPartitionReassignmentsRequest& request) const;

private:
    struct Assignment {
        metadata::NodeIds replicas;
        metadata::NodeIds adding;
        metadata::NodeIds removing;
    };

    struct Proposal {
        metadata::NodeIds isr;
        /// Tried before the current leader.
        NodeId preferred = noNode;
        /// A replica that may have lost records, and so must not become or stay eligible.
        NodeId unclean = noNode;
        /// Raises the leader epoch even if the leader stays, so that it forgets what its followers had.
        bool newEpoch = false;
        /// As if unclean.leader.election.enable were set.
        bool mayLoseData = false;
        std::optional<Assignment> assignment;
    };

    void forEachPartition(const std::function<void(const metadata::Topic&, int32_t,
                                                   const metadata::PartitionState&)>& visit) const;
    Result<> elect(const std::string& name, int32_t index, bool unclean);
    /// Without a `target`, cancels.
    Result<> reassign(const std::string& name, int32_t index, const std::optional<metadata::NodeIds>& target,
                      bool mayResize);
    void change(const metadata::Topic& topic, int32_t index, const Proposal& proposal, const Cause& cause);
    NodeId chooseLeader(const metadata::PartitionState& partition, const Proposal& proposal) const;
    void record(const metadata::Topic& topic, int32_t index, const metadata::PartitionState& after,
                const Cause& cause);
    ErrorCode validate(NodeId sender, const metadata::PartitionState* partition,
                       const protocol::AlterPartitionRequest::PartitionData& wanted) const;

    MetadataWriter& writer_;
    const metadata::Config& config_;
};

} // namespace vitrine::controller
