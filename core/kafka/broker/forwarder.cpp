#include "core/kafka/broker/forwarder.h"

#include "core/kafka/protocol/envelope.h"

#include "core/kafka/protocol/messages/alter_configs.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"
#include "core/kafka/protocol/messages/unregister_broker.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

constexpr Duration forwardingTimeout = 25s;
constexpr auto noController = "No active controller answered. A majority of the controllers must be running.";

} // namespace

Forwarder::Forwarder(const Services& services, const raft::RaftNode& raft)
    : services_(services), controller_(services.env, raft) {}

template <typename Request, typename TimedOut>
void Forwarder::forward(rpc::Router& router, TimedOut timedOut) {
    router.on<Request>([this, timedOut](Request request, rpc::ReplyTo<Request> reply) {
        const rpc::Context& context = reply.context();
        auto envelope =
            enclose({context.apiKey, context.version, context.correlationId, context.clientId}, request);
        Duration timeout = forwardingTimeout;
        if constexpr (requires { request.timeoutMs; }) {
            timeout = std::clamp<Duration>(Milliseconds(request.timeoutMs), 5s, timeout);
        }
        controller_.send(std::move(envelope), timeout,
                         [timedOut, request = std::move(request),
                          reply = std::move(reply)](const EnvelopeResponse& answer) mutable {
                             if (answer.errorCode == ErrorCode::None) {
                                 reply(
                                     responseIn<typename Request::Response>(answer, reply.context().version));
                             } else {
                                 reply(timedOut(request));
                             }
                         });
    });
}

void Forwarder::serve(rpc::Router& router) {
    static constexpr ErrorCode late = ErrorCode::RequestTimedOut;
    forward<CreateTopicsRequest>(router, [](const CreateTopicsRequest& request) {
        CreateTopicsResponse response;
        for (const auto& topic : request.topics) {
            response.topics.push_back({.name = topic.name, .errorCode = late, .errorMessage = noController});
        }
        return response;
    });
    forward<CreatePartitionsRequest>(router, [](const CreatePartitionsRequest& request) {
        CreatePartitionsResponse response;
        for (const auto& topic : request.topics) {
            response.results.push_back({topic.name, late, noController});
        }
        return response;
    });
    forward<DeleteTopicsRequest>(router, [](const DeleteTopicsRequest& request) {
        DeleteTopicsResponse response;
        for (const auto& topic : request.topics) {
            response.responses.push_back({topic.name, topic.topicId, late, noController});
        }
        for (const std::string& name : request.topicNames) {
            response.responses.push_back({name, {}, late, noController});
        }
        return response;
    });
    const auto configsLate = []<typename Request>(const Request& request) {
        typename Request::Response response;
        for (const auto& resource : request.resources) {
            response.responses.push_back({late, noController, resource.resourceType, resource.resourceName});
        }
        return response;
    };
    forward<AlterConfigsRequest>(router, configsLate);
    forward<IncrementalAlterConfigsRequest>(router, configsLate);
    const auto allLate = []<typename Request>(const Request&) {
        return typename Request::Response{.errorCode = late};
    };
    forward<UnregisterBrokerRequest>(router, allLate);
    forward<ElectLeadersRequest>(router, allLate);
    forward<AlterPartitionReassignmentsRequest>(router, allLate);
    forward<ListPartitionReassignmentsRequest>(router, allLate);
    forward<DescribeQuorumRequest>(router, allLate);
}

void Forwarder::autoCreate(const std::string& topic) {
    constexpr size_t maxPending = 10'000;
    if (creating_.size() >= maxPending || !creating_.insert(topic).second) {
        return;
    }
    CreateTopicsRequest::CreatableTopic wanted{.name = topic, .numPartitions = -1, .replicationFactor = -1};
    if (isInternalTopic(topic)) {
        const auto setting = [&](metadata::BrokerKey ofOffsets, metadata::BrokerKey ofTransactions) {
            return services_.config[topic == offsetsTopic ? ofOffsets : ofTransactions];
        };
        wanted.numPartitions = static_cast<int32_t>(
            setting("offsets.topic.num.partitions", "transaction.state.log.num.partitions").number());
        wanted.replicationFactor = static_cast<int16_t>(
            setting("offsets.topic.replication.factor", "transaction.state.log.replication.factor").number());
        // The broker's setting may be lower than a topic's own can.
        const auto segmentBytes =
            setting("offsets.topic.segment.bytes", "transaction.state.log.segment.bytes");
        const bool fits =
            metadata::validateTopicConfigs({{"segment.bytes", segmentBytes.text()}}).has_value();
        wanted.configs = {{"cleanup.policy", "compact"},
                          {"compression.type", topic == offsetsTopic ? "producer" : "uncompressed"},
                          {fits ? "segment.bytes" : "internal.segment.bytes", segmentBytes.value}};
        if (topic == transactionsTopic) {
            wanted.configs.push_back(
                {"min.insync.replicas", services_.config["transaction.state.log.min.isr"].value});
            wanted.configs.push_back({"unclean.leader.election.enable", "false"});
        }
    }
    const RequestHeader header{ApiKey::CreateTopics, CreateTopicsRequest::versions.max, 0,
                               std::string(autoCreationClientId)};
    controller_.send(enclose(header, CreateTopicsRequest{.topics = {wanted}}), forwardingTimeout,
                     [this, topic](const EnvelopeResponse&) { creating_.erase(topic); });
}

} // namespace vitrine::broker
