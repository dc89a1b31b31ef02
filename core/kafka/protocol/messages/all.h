#pragma once

#include "core/kafka/protocol/messages/acls.h"
#include "core/kafka/protocol/messages/add_offsets_to_txn.h"
#include "core/kafka/protocol/messages/add_partitions_to_txn.h"
#include "core/kafka/protocol/messages/allocate_producer_ids.h"
#include "core/kafka/protocol/messages/alter_configs.h"
#include "core/kafka/protocol/messages/alter_partition.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/alter_replica_log_dirs.h"
#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/begin_quorum_epoch.h"
#include "core/kafka/protocol/messages/broker_heartbeat.h"
#include "core/kafka/protocol/messages/broker_registration.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delegation_tokens.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/describe_cluster.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/describe_log_dirs.h"
#include "core/kafka/protocol/messages/describe_producers.h"
#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/describe_topic_partitions.h"
#include "core/kafka/protocol/messages/describe_transactions.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/end_quorum_epoch.h"
#include "core/kafka/protocol/messages/end_txn.h"
#include "core/kafka/protocol/messages/envelope.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/fetch_snapshot.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_config_resources.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"
#include "core/kafka/protocol/messages/list_transactions.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_delete.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/kafka/protocol/messages/offset_for_leader_epoch.h"
#include "core/kafka/protocol/messages/produce.h"
#include "core/kafka/protocol/messages/raft_voters.h"
#include "core/kafka/protocol/messages/share_acknowledge.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/messages/share_group_describe.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "core/kafka/protocol/messages/share_state.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"
#include "core/kafka/protocol/messages/streams_group_topology_description_update.h"
#include "core/kafka/protocol/messages/sync_group.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "core/kafka/protocol/messages/unregister_broker.h"
#include "core/kafka/protocol/messages/update_features.h"
#include "core/kafka/protocol/messages/vote.h"
#include "core/kafka/protocol/messages/write_txn_markers.h"

namespace vitrine::protocol {

template <typename... Requests>
struct RequestList {};

using AllRequests = RequestList<
    DescribeAclsRequest, CreateAclsRequest, DeleteAclsRequest, AddOffsetsToTxnRequest,
    AddPartitionsToTxnRequest, AllocateProducerIdsRequest, AlterConfigsRequest, AlterPartitionRequest,
    AlterPartitionReassignmentsRequest, AlterReplicaLogDirsRequest, ApiVersionsRequest,
    BeginQuorumEpochRequest, BrokerHeartbeatRequest, BrokerRegistrationRequest, ConsumerGroupDescribeRequest,
    ConsumerGroupHeartbeatRequest, CreatePartitionsRequest, CreateTopicsRequest, CreateDelegationTokenRequest,
    RenewDelegationTokenRequest, ExpireDelegationTokenRequest, DescribeDelegationTokenRequest,
    DeleteGroupsRequest, DeleteRecordsRequest, DeleteTopicsRequest, DescribeClusterRequest,
    DescribeConfigsRequest, DescribeGroupsRequest, DescribeLogDirsRequest, DescribeProducersRequest,
    DescribeQuorumRequest, DescribeTopicPartitionsRequest, DescribeTransactionsRequest, ElectLeadersRequest,
    EndQuorumEpochRequest, EndTxnRequest, EnvelopeRequest, FetchRequest, FetchSnapshotRequest,
    FindCoordinatorRequest, HeartbeatRequest, IncrementalAlterConfigsRequest, InitProducerIdRequest,
    JoinGroupRequest, LeaveGroupRequest, ListConfigResourcesRequest, ListGroupsRequest, ListOffsetsRequest,
    ListPartitionReassignmentsRequest, ListTransactionsRequest, MetadataRequest, OffsetCommitRequest,
    OffsetDeleteRequest, OffsetFetchRequest, OffsetForLeaderEpochRequest, ProduceRequest, AddRaftVoterRequest,
    RemoveRaftVoterRequest, UpdateRaftVoterRequest, UnregisterControllerRequest, ShareAcknowledgeRequest,
    ShareFetchRequest, ShareGroupDescribeRequest, ShareGroupHeartbeatRequest,
    DescribeShareGroupOffsetsRequest, AlterShareGroupOffsetsRequest, DeleteShareGroupOffsetsRequest,
    InitializeShareGroupStateRequest, ReadShareGroupStateRequest, WriteShareGroupStateRequest,
    DeleteShareGroupStateRequest, ReadShareGroupStateSummaryRequest, StreamsGroupDescribeRequest,
    StreamsGroupHeartbeatRequest, StreamsGroupTopologyDescriptionUpdateRequest, SyncGroupRequest,
    TxnOffsetCommitRequest, UnregisterBrokerRequest, UpdateFeaturesRequest, VoteRequest,
    WriteTxnMarkersRequest>;

} // namespace vitrine::protocol
