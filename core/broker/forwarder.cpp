#include "core/broker/forwarder.h"

#include "core/protocol/envelope.h"
#include "core/protocol/messages/allocate_producer_ids.h"
#include "core/protocol/messages/create_partitions.h"
#include "core/protocol/messages/create_topics.h"
#include "core/protocol/messages/delete_topics.h"
#include "core/protocol/messages/incremental_alter_configs.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

constexpr Duration forwardingTimeout = 25s;
constexpr auto noController = "No active controller answered. A majority of the controllers must be running.";

} // namespace

Forwarder::Forwarder(const Services& services, const raft::RaftNode& raft, BrokerEpoch epoch)
    : services_(services), controller_(services.env, raft), epoch_(epoch) {}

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
    forward<IncrementalAlterConfigsRequest>(router, [](const IncrementalAlterConfigsRequest& request) {
        IncrementalAlterConfigsResponse response;
        for (const auto& resource : request.resources) {
            response.responses.push_back({late, noController, resource.resourceType, resource.resourceName});
        }
        return response;
    });
    forward<DescribeQuorumRequest>(router,
                                   [](const auto&) { return DescribeQuorumResponse{late, noController}; });

    router.on<InitProducerIdRequest>([this](const InitProducerIdRequest& request, auto reply) {
        if (request.transactionalId || (request.producerId == noProducer) != (request.producerEpoch == -1)) {
            reply({.errorCode = ErrorCode::InvalidRequest, .producerEpoch = -1});
        } else {
            wantingIds_.push_back(std::move(reply));
            handOutProducerIds();
        }
    });
}

void Forwarder::handOutProducerIds() {
    for (; !wantingIds_.empty() && nextProducerId_ < producerIdsEnd_; wantingIds_.pop_front()) {
        wantingIds_.front()({.producerId = ProducerId{nextProducerId_++}});
    }
    if (wantingIds_.empty() || std::exchange(allocating_, true)) {
        return;
    }
    controller_.send(AllocateProducerIdsRequest{services_.self, epoch_}, 2s,
                     [this](const AllocateProducerIdsResponse& block) {
                         allocating_ = false;
                         if (block.errorCode == ErrorCode::None) {
                             nextProducerId_ = raw(block.producerIdStart);
                             producerIdsEnd_ = nextProducerId_ + block.producerIdLen;
                             handOutProducerIds();
                             return;
                         }
                         for (auto& reply : std::exchange(wantingIds_, {})) {
                             reply({.errorCode = ErrorCode::CoordinatorLoadInProgress, .producerEpoch = -1});
                         }
                     });
}

void Forwarder::autoCreate(const std::string& topic) {
    constexpr size_t maxPending = 10'000;
    if (creating_.size() >= maxPending || !creating_.insert(topic).second) {
        return;
    }
    CreateTopicsRequest::CreatableTopic wanted{.name = topic, .numPartitions = -1, .replicationFactor = -1};
    if (topic == offsetsTopic) {
        const metadata::Config& config = services_.config;
        wanted.numPartitions = static_cast<int32_t>(config["offsets.topic.num.partitions"].number());
        wanted.replicationFactor = static_cast<int16_t>(config["offsets.topic.replication.factor"].number());
        wanted.configs = {{"cleanup.policy", "compact"},
                          {"compression.type", "producer"},
                          {"segment.bytes", config["offsets.topic.segment.bytes"].value}};
    }
    const RequestHeader header{ApiKey::CreateTopics, CreateTopicsRequest::versions.max, 0,
                               std::string(autoCreationClientId)};
    controller_.send(enclose(header, CreateTopicsRequest{.topics = {wanted}}), forwardingTimeout,
                     [this, topic](const EnvelopeResponse&) { creating_.erase(topic); });
}

} // namespace vitrine::broker
