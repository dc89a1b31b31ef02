#pragma once

#include "core/kafka/protocol/messages/describe_cluster.h"
#include "core/kafka/protocol/messages/raft_voters.h"
#include "core/kafka/raft/raft_node.h"

// The voters never change. These are the answers of a Kafka whose `kraft.version` is 0, and any voter can
// give them.

namespace vitrine::controller {

protocol::DescribeClusterResponse describeControllers(const raft::RaftNode& raft,
                                                      const protocol::DescribeClusterRequest& request,
                                                      protocol::Version version);
protocol::QuorumChangeResponse addVoter(const raft::RaftNode& raft,
                                        const protocol::AddRaftVoterRequest& request);
protocol::QuorumChangeResponse removeVoter(const raft::RaftNode& raft,
                                           const protocol::RemoveRaftVoterRequest& request);
/// A valid update is accepted and has no effect. Kafka only keeps it for an upgrade of `kraft.version`.
protocol::UpdateRaftVoterResponse updateVoter(const raft::RaftNode& raft,
                                              const protocol::UpdateRaftVoterRequest& request);
/// Voters count as registered for good.
protocol::QuorumChangeResponse unregisterController(const raft::RaftNode& raft,
                                                    const protocol::UnregisterControllerRequest& request);

} // namespace vitrine::controller
