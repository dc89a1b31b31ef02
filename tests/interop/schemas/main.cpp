// Prints the description of every request and response as JSON, to be held against Apache Kafka's
// specifications.

#include "core/protocol/messages/acls.h"
#include "core/protocol/messages/add_offsets_to_txn.h"
#include "core/protocol/messages/add_partitions_to_txn.h"
#include "core/protocol/messages/allocate_producer_ids.h"
#include "core/protocol/messages/alter_configs.h"
#include "core/protocol/messages/alter_partition.h"
#include "core/protocol/messages/alter_partition_reassignments.h"
#include "core/protocol/messages/api_versions.h"
#include "core/protocol/messages/begin_quorum_epoch.h"
#include "core/protocol/messages/broker_heartbeat.h"
#include "core/protocol/messages/broker_registration.h"
#include "core/protocol/messages/consumer_group_describe.h"
#include "core/protocol/messages/consumer_group_heartbeat.h"
#include "core/protocol/messages/create_partitions.h"
#include "core/protocol/messages/create_topics.h"
#include "core/protocol/messages/delete_groups.h"
#include "core/protocol/messages/delete_records.h"
#include "core/protocol/messages/delete_topics.h"
#include "core/protocol/messages/describe_cluster.h"
#include "core/protocol/messages/describe_configs.h"
#include "core/protocol/messages/describe_groups.h"
#include "core/protocol/messages/describe_log_dirs.h"
#include "core/protocol/messages/describe_producers.h"
#include "core/protocol/messages/describe_quorum.h"
#include "core/protocol/messages/describe_topic_partitions.h"
#include "core/protocol/messages/describe_transactions.h"
#include "core/protocol/messages/elect_leaders.h"
#include "core/protocol/messages/end_quorum_epoch.h"
#include "core/protocol/messages/end_txn.h"
#include "core/protocol/messages/envelope.h"
#include "core/protocol/messages/fetch.h"
#include "core/protocol/messages/fetch_snapshot.h"
#include "core/protocol/messages/find_coordinator.h"
#include "core/protocol/messages/heartbeat.h"
#include "core/protocol/messages/incremental_alter_configs.h"
#include "core/protocol/messages/init_producer_id.h"
#include "core/protocol/messages/join_group.h"
#include "core/protocol/messages/leave_group.h"
#include "core/protocol/messages/list_groups.h"
#include "core/protocol/messages/list_offsets.h"
#include "core/protocol/messages/list_partition_reassignments.h"
#include "core/protocol/messages/list_transactions.h"
#include "core/protocol/messages/metadata.h"
#include "core/protocol/messages/offset_commit.h"
#include "core/protocol/messages/offset_delete.h"
#include "core/protocol/messages/offset_fetch.h"
#include "core/protocol/messages/offset_for_leader_epoch.h"
#include "core/protocol/messages/produce.h"
#include "core/protocol/messages/sync_group.h"
#include "core/protocol/messages/txn_offset_commit.h"
#include "core/protocol/messages/unregister_broker.h"
#include "core/protocol/messages/vote.h"
#include "core/protocol/messages/write_txn_markers.h"

#include <iostream>
#include <nlohmann/json.hpp>

using namespace vitrine;
using namespace vitrine::protocol;
using nlohmann::json;

namespace {

struct Describer {
    json fields = json::array();

    template <typename T>
    void operator()(const char* name, const T& value, Versions versions = always) {
        json field = typeOf(value);
        field["name"] = name;
        field["versions"] = {versions.min, versions.max};
        if constexpr (isA<T, std::optional>) {
            field["nullableFrom"] = versions.nullableFrom;
        }
        fields.push_back(field);
    }

    template <typename T>
    void tagged(uint32_t tag, const char* name, const T& /*value*/, Versions versions, const T& absent = {}) {
        (*this)(name, absent, versions);
        fields.back()["tag"] = tag;
    }

    template <typename T>
    static json typeOf(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            return {{"type", "bool"}, {"default", value}};
        } else if constexpr (std::is_integral_v<T>) {
            return {{"type", (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T))},
                    {"default", value}};
        } else if constexpr (std::is_enum_v<T>) {
            return typeOf(raw(value));
        } else if constexpr (std::is_same_v<T, std::string>) {
            return {{"type", "string"}};
        } else if constexpr (std::is_same_v<T, Blob>) {
            return {{"type", "bytes"}};
        } else if constexpr (std::is_same_v<T, Records>) {
            return {{"type", "records"}};
        } else if constexpr (std::is_same_v<T, Uuid>) {
            return {{"type", "uuid"}};
        } else if constexpr (isA<T, std::optional>) {
            return typeOf(typename T::value_type{});
        } else if constexpr (isA<T, std::vector>) {
            json element = typeOf(typename T::value_type{});
            element["type"] = "[]" + element["type"].template get<std::string>();
            element.erase("default");
            return element;
        } else {
            Describer inner;
            T(value).describe(inner);
            return {{"type", "struct"}, {"fields", inner.fields}};
        }
    }
};

template <typename Message>
json describe() {
    json message = Describer::typeOf(Message{});
    message["flexibleSince"] = Message::flexibleSince;
    return message;
}

template <typename... Requests>
json describeAll() {
    return json::array({json{{"apiKey", raw(Requests::apiKey)},
                             {"versions", {Requests::versions.min, Requests::versions.max}},
                             {"request", describe<Requests>()},
                             {"response", describe<typename Requests::Response>()}}...});
}

} // namespace

int main() {
    std::cout << describeAll<
        DescribeAclsRequest, CreateAclsRequest, DeleteAclsRequest, AddOffsetsToTxnRequest,
        AddPartitionsToTxnRequest, AllocateProducerIdsRequest, AlterConfigsRequest, AlterPartitionRequest,
        AlterPartitionReassignmentsRequest, ApiVersionsRequest, BeginQuorumEpochRequest,
        BrokerHeartbeatRequest, BrokerRegistrationRequest, ConsumerGroupDescribeRequest,
        ConsumerGroupHeartbeatRequest, CreatePartitionsRequest, CreateTopicsRequest, DeleteGroupsRequest,
        DeleteRecordsRequest, DeleteTopicsRequest, DescribeClusterRequest, DescribeConfigsRequest,
        DescribeGroupsRequest, DescribeLogDirsRequest, DescribeProducersRequest, DescribeQuorumRequest,
        DescribeTopicPartitionsRequest, DescribeTransactionsRequest, ElectLeadersRequest,
        EndQuorumEpochRequest, EndTxnRequest, EnvelopeRequest, FetchRequest, FetchSnapshotRequest,
        FindCoordinatorRequest, HeartbeatRequest, IncrementalAlterConfigsRequest, InitProducerIdRequest,
        JoinGroupRequest, LeaveGroupRequest, ListGroupsRequest, ListOffsetsRequest,
        ListPartitionReassignmentsRequest, ListTransactionsRequest, MetadataRequest, OffsetCommitRequest,
        OffsetDeleteRequest, OffsetFetchRequest, OffsetForLeaderEpochRequest, ProduceRequest,
        SyncGroupRequest, TxnOffsetCommitRequest, UnregisterBrokerRequest, VoteRequest,
        WriteTxnMarkersRequest>();
}
