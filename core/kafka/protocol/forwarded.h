#pragma once

#include "core/kafka/protocol/messages/alter_configs.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"
#include "core/kafka/protocol/messages/raft_voters.h"
#include "core/kafka/protocol/messages/unregister_broker.h"
#include "core/kafka/protocol/messages/update_features.h"

namespace vitrine::protocol {

/// Calls `visit.operator()<Request>()` for each request that only the active controller can answer. Brokers
/// forward them (KIP-590), and a client may also send them to the controller itself (KIP-919).
template <typename Visit>
void forEachForwarded(Visit visit) {
    [&]<typename... Requests>() {
        (visit.template operator()<Requests>(), ...);
    }.template
    operator()<CreateTopicsRequest, CreatePartitionsRequest, DeleteTopicsRequest, AlterConfigsRequest,
               IncrementalAlterConfigsRequest, ElectLeadersRequest, AlterPartitionReassignmentsRequest,
               ListPartitionReassignmentsRequest, UnregisterBrokerRequest, UnregisterControllerRequest,
               UpdateFeaturesRequest, DescribeQuorumRequest, AddRaftVoterRequest, RemoveRaftVoterRequest>();
}

/// The response that gives one error to all that a request to the controller asks for.
template <typename Request>
typename Request::Response refusalOf(const Request& request, const Error& error) {
    typename Request::Response response;
    if constexpr (std::is_same_v<Request, CreateTopicsRequest>) {
        for (const auto& topic : request.topics) {
            response.topics.push_back(
                {.name = topic.name, .errorCode = error.code, .errorMessage = error.message});
        }
    } else if constexpr (std::is_same_v<Request, CreatePartitionsRequest>) {
        for (const auto& topic : request.topics) {
            response.results.push_back({topic.name, error.code, error.message});
        }
    } else if constexpr (std::is_same_v<Request, DeleteTopicsRequest>) {
        for (const auto& topic : request.topics) {
            response.responses.push_back({topic.name, topic.topicId, error.code, error.message});
        }
        for (const std::string& name : request.topicNames) {
            response.responses.push_back({name, {}, error.code, error.message});
        }
    } else if constexpr (requires { request.resources; }) {
        for (const auto& each : request.resources) {
            response.responses.push_back({error.code, error.message, each.resourceType, each.resourceName});
        }
    } else {
        response.errorCode = error.code;
        if constexpr (requires { response.errorMessage; }) {
            response.errorMessage = error.message;
        }
    }
    return response;
}

} // namespace vitrine::protocol
