// The calls of `Admin` that change topics and brokers which exist.

#include "core/kafka/client/admin_calls.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"
#include "core/kafka/protocol/messages/metadata.h"

namespace vitrine::client {

using namespace protocol;

void Admin::growTopic(const std::string& topic, int32_t partitions, Done<> done) {
    askAny(CreatePartitionsRequest{.topics = {{topic, partitions}}, .timeoutMs = brokerTimeoutMs()},
           std::move(done),
           [](const CreatePartitionsResponse& response) { return checkSole(response.results); });
}

void Admin::alterConfigs(ConfigOwner owner, const std::string& name, const ConfigChanges& changes,
                         Done<> done, const std::optional<Endpoint>& at) {
    constexpr int8_t set = 0;
    constexpr int8_t remove = 1;
    IncrementalAlterConfigsRequest request{.resources = {{raw(owner), name}}};
    for (const auto& [key, value] : changes) {
        request.resources[0].configs.push_back({key, value ? set : remove, value});
    }
    const auto read = [](const IncrementalAlterConfigsResponse& response) {
        return checkSole(response.responses);
    };
    call<void>(
        [this, request = std::move(request), at, read](Done<> answer) {
            connections_.send(at.value_or(connections_.any()), request, reading(std::move(answer), read));
        },
        std::move(done));
}

void Admin::describePlacement(const std::optional<TopicPartition>& partition, Done<Placement> done) {
    MetadataRequest request{.allowAutoTopicCreation = false};
    auto& wanted = request.topics.emplace();
    if (partition) {
        wanted.push_back({.name = partition->topic});
    }
    askAny(std::move(request), std::move(done), [partition](const MetadataResponse& response) {
        Placement placement;
        for (const auto& broker : response.brokers) {
            placement.brokers[broker.nodeId] = {broker.host, static_cast<uint16_t>(broker.port)};
        }
        for (const auto& topic : response.topics) {
            for (const auto& each : topic.partitions) {
                if (partition && each.partitionIndex == partition->partition) {
                    placement.replicas = each.replicaNodes;
                }
            }
        }
        return Result<Placement>(std::move(placement));
    });
}

void Admin::listReassignments(Done<Partitions> done) {
    askAny(ListPartitionReassignmentsRequest{.timeoutMs = brokerTimeoutMs()}, std::move(done),
           [](const ListPartitionReassignmentsResponse& response) -> Result<Partitions> {
               if (const auto checked = check(response.errorCode, response.errorMessage); !checked) {
                   return std::unexpected(checked.error());
               }
               Partitions moving;
               for (const auto& topic : response.topics) {
                   for (const auto& partition : topic.partitions) {
                       moving.insert({topic.name, partition.partitionIndex});
                   }
               }
               return moving;
           });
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
