// The calls of `Admin` that change topics and brokers which exist.

#include "core/kafka/client/admin_calls.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"

namespace vitrine::client {

using namespace protocol;

void Admin::growTopic(const std::string& topic, int32_t partitions, Done<> done) {
    askAny(CreatePartitionsRequest{.topics = {{topic, partitions}}, .timeoutMs = brokerTimeoutMs()},
           std::move(done),
           [](const CreatePartitionsResponse& response) { return checkSole(response.results); });
}

void Admin::alterConfigs(ConfigOwner owner, const std::string& name, const ConfigChanges& changes,
                         Done<> done) {
    constexpr int8_t set = 0;
    constexpr int8_t remove = 1;
    IncrementalAlterConfigsRequest request{.resources = {{raw(owner), name}}};
    for (const auto& [key, value] : changes) {
        request.resources[0].configs.push_back({key, value ? set : remove, value});
    }
    const auto read = [](const IncrementalAlterConfigsResponse& response) {
        return checkSole(response.responses);
    };
    askAny(std::move(request), std::move(done), read);
}

void Admin::reassign(const TopicPartition& partition, const std::vector<NodeId>& replicas, Done<> done) {
    askAny(
        AlterPartitionReassignmentsRequest{.timeoutMs = brokerTimeoutMs(),
                                           .topics = {{partition.topic, {{partition.partition, replicas}}}}},
        std::move(done), [](const AlterPartitionReassignmentsResponse& response) {
            return response.errorCode != ErrorCode::None || response.responses.empty()
                       ? check(response.errorCode, response.errorMessage)
                       : checkSole(response.responses[0].partitions);
        });
}

void Admin::deleteAllRecords(const TopicPartition& partition, Done<> done) {
    constexpr Offset upToHighWatermark{-1};
    const DeleteRecordsRequest request{
        .topics = {{partition.topic, {{partition.partition, upToHighWatermark}}}},
        .timeoutMs = brokerTimeoutMs()};
    const auto ask = [this, partition, request](const Topology& topology, Done<> answer) {
        const auto leader = topology.leaderOf(partition).endpoint;
        if (!leader) {
            answer(noLeaderOf(partition));
            return;
        }
        connections_.send(
            *leader, request,
            [answer = std::move(answer)](const Result<DeleteRecordsResponse>& response) mutable {
                const Result<> deleted = checkAll(response);
                answer(!deleted && deleted.error().code == ErrorCode::PolicyViolation
                           ? fail(ErrorCode::PolicyViolation, "Records can only be deleted from a topic "
                                                              "whose cleanup.policy includes delete.")
                           : deleted);
            });
    };
    call<void>(
        [this, partition, ask](Done<> answer) {
            requestTopology(connections_, {partition.topic}, false, andThen(std::move(answer), ask));
        },
        std::move(done));
}

} // namespace vitrine::client
