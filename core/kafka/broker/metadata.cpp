#include "core/kafka/protocol/messages/metadata.h"
#include "core/base/text.h"
#include "core/kafka/broker/apis.h"
#include "core/kafka/broker/forwarder.h"
#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/protocol/messages/describe_cluster.h"
#include "core/kafka/protocol/messages/describe_topic_partitions.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/share/persister.h"

#include <array>
#include <utility>

namespace vitrine::broker {

using metadata::NodeIds;
using namespace protocol;

namespace {

// Without an authorizer, everyone may do everything. These are the bits of what applies to a topic.
constexpr int32_t allTopicOperations = 0b1101'1111'1000;

NodeIds whereFenced(const metadata::Image& image, NodeIds nodes, bool fenced) {
    std::erase_if(nodes, [&](NodeId id) { return image.isUnfenced(id) == fenced; });
    return nodes;
}

/// Clients cannot reach the real controller, so any broker that forwards to it will do.
NodeId standInController(const Services& services) {
    if (services.image.isUnfenced(services.self)) {
        return services.self;
    }
    const auto& brokers = services.image.brokers();
    const auto other = std::ranges::find_if(brokers, [](const auto& entry) { return !entry.second.fenced; });
    return other != brokers.end() ? other->first : noNode;
}

MetadataResponse::Topic topicMetadata(const metadata::Image& image, const metadata::Topic& topic,
                                      const rpc::Context& context) {
    const Version version = context.version;
    MetadataResponse::Topic result{
        .name = topic.name, .topicId = topic.id, .isInternal = isInternalTopic(topic.name)};
    for (int32_t index = 0; const metadata::PartitionState& state : topic.partitions) {
        MetadataResponse::Partition partition{ErrorCode::None,
                                              index++,
                                              state.leader,
                                              state.leaderEpoch,
                                              state.replicas,
                                              state.isr,
                                              whereFenced(image, state.replicas, true)};
        if (version == 0 && !partition.offlineReplicas.empty()) {
            partition.replicaNodes = whereFenced(image, state.replicas, false);
            partition.errorCode = ErrorCode::ReplicaNotAvailable;
        }
        if (state.leader == noNode) {
            partition.errorCode = ErrorCode::LeaderNotAvailable;
        } else if (image.endpointOf(state.leader, context.listener) == nullptr) {
            partition.leaderId = noNode;
            partition.errorCode = version >= 6 ? ErrorCode::ListenerNotFound : ErrorCode::LeaderNotAvailable;
        }
        result.partitions.push_back(std::move(partition));
    }
    return result;
}

MetadataResponse::Topic missingTopic(const Services& services, Forwarder& forwarder,
                                     const rpc::Context& context, const MetadataRequest::Topic& wanted,
                                     bool mayCreate) {
    if (!wanted.topicId.isZero()) {
        return {.errorCode = ErrorCode::UnknownTopicId, .topicId = wanted.topicId};
    }
    const std::string name = wanted.name.value_or("");
    if (!metadata::validateTopicName(name)) {
        return {.errorCode = ErrorCode::InvalidTopicException, .name = name};
    }
    const bool creates = mayCreate && services.config["auto.create.topics.enable"].flag();
    if (creates) {
        forwarder.autoCreate(name);
    }
    if (!isInternalTopic(name)) {
        services.clients.countMissing(context, name, creates);
    }
    return {
        .errorCode = ErrorCode::UnknownTopicOrPartition, .name = name, .isInternal = isInternalTopic(name)};
}

MetadataResponse describeMetadata(const Services& services, Forwarder& forwarder,
                                  const MetadataRequest& request, const rpc::Context& context) {
    const Version version = context.version;
    MetadataResponse response{.clusterId = services.clusterId, .controllerId = standInController(services)};
    for (const auto& [id, broker] : services.image.brokers()) {
        if (const Endpoint* endpoint = broker.endpointOn(context.listener);
            endpoint != nullptr && !broker.fenced) {
            response.brokers.push_back({id, endpoint->host, endpoint->port, broker.rack});
        }
    }
    if (!request.topics || (version == 0 && request.topics->empty())) {
        for (const auto& [name, topic] : services.image.topics()) {
            response.topics.push_back(topicMetadata(services.image, topic, context));
        }
    } else {
        std::set<std::pair<std::string, Uuid>> seen;
        for (const auto& wanted : *request.topics) {
            if (const auto [key, isNew] = seen.emplace(wanted.name.value_or(""), wanted.topicId); isNew) {
                const metadata::Topic* topic = services.topic(key->first, key->second);
                response.topics.push_back(
                    topic != nullptr
                        ? topicMetadata(services.image, *topic, context)
                        : missingTopic(services, forwarder, context, wanted, request.allowAutoTopicCreation));
            }
        }
    }
    for (auto& topic : response.topics) {
        topic.topicAuthorizedOperations =
            request.includeTopicAuthorizedOperations ? allTopicOperations : INT32_MIN;
    }
    response.clusterAuthorizedOperations =
        request.includeClusterAuthorizedOperations ? allClusterOperations : INT32_MIN;
    return response;
}

/// Checks a key of the form `group:topicId:partition`, and spells it as the share coordinators do.
std::optional<std::string> canonicalShareKey(std::string_view key) {
    key = key.substr(0, key.find_last_not_of(':') + 1);
    const auto takeLast = [&key] {
        const size_t colon = key.rfind(':');
        const std::string_view last = key.substr(colon + 1);
        key = key.substr(0, colon == std::string_view::npos ? 0 : colon);
        return last;
    };
    const auto partition = parseInteger(takeLast());
    const auto topicId = Uuid::parse(takeLast());
    if (!partition || !std::in_range<int32_t>(*partition) || !topicId ||
        key.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return std::nullopt;
    }
    return share::coordinatorKey(key, *topicId, static_cast<int32_t>(*partition));
}

FindCoordinatorResponse::Coordinator coordinatorOf(const Services& services, Forwarder& forwarder,
                                                   const rpc::Context& context, int8_t keyType,
                                                   const std::string& key) {
    FindCoordinatorResponse::Coordinator none{
        .key = key, .nodeId = noNode, .port = -1, .errorCode = ErrorCode::CoordinatorNotAvailable};
    constexpr std::array topicsByType{offsetsTopic, transactionsTopic, shareStateTopic};
    const int8_t lastType = context.version >= 6 ? 2 : 1;
    const auto hashed = keyType == 2 ? canonicalShareKey(key) : std::optional(key);
    if (keyType < 0 || keyType > lastType || !hashed) {
        none.errorCode = ErrorCode::InvalidRequest;
        none.errorMessage = hashed ? "This version of the request has no such type of coordinator."
                                   : "A share coordinator's key has the form group:topicId:partition.";
        return none;
    }
    const std::string name(topicsByType.at(keyType));
    const metadata::Topic* topic = services.image.topic(name);
    if (topic == nullptr) {
        forwarder.autoCreate(name);
        return none;
    }
    const int32_t index = coordinator::partitionFor(*hashed, topic->partitions.size());
    const NodeId leader = topic->partitions[index].leader;
    const Endpoint* endpoint = services.image.endpointOf(leader, context.listener);
    return endpoint != nullptr
               ? FindCoordinatorResponse::Coordinator{key, leader, endpoint->host, endpoint->port}
               : none;
}

FindCoordinatorResponse findCoordinator(const Services& services, Forwarder& forwarder,
                                        const FindCoordinatorRequest& request, const rpc::Context& context) {
    if (context.version < 4) {
        const auto found = coordinatorOf(services, forwarder, context, request.keyType, request.key);
        return {.errorCode = found.errorCode,
                .errorMessage = found.errorMessage,
                .nodeId = found.nodeId,
                .host = found.host,
                .port = found.port};
    }
    FindCoordinatorResponse response;
    for (const std::string& key : request.coordinatorKeys) {
        response.coordinators.push_back(coordinatorOf(services, forwarder, context, request.keyType, key));
    }
    return response;
}

DescribeClusterResponse describeCluster(const Services& services, const DescribeClusterRequest& request,
                                        const rpc::Context& context) {
    if (const ErrorCode error = request.errorAt(DescribeClusterRequest::ofBrokers, context.version);
        error != ErrorCode::None) {
        return {.errorCode = error, .errorMessage = "This is a broker's endpoint."};
    }
    DescribeClusterResponse response{.clusterId = services.clusterId,
                                     .controllerId = standInController(services)};
    for (const auto& [id, broker] : services.image.brokers()) {
        if (const Endpoint* endpoint = broker.endpointOn(context.listener);
            endpoint != nullptr && (!broker.fenced || request.includeFencedBrokers)) {
            response.brokers.push_back({id, endpoint->host, endpoint->port, broker.rack, broker.fenced});
        }
    }
    response.clusterAuthorizedOperations =
        request.includeClusterAuthorizedOperations ? allClusterOperations : INT32_MIN;
    return response;
}

DescribeTopicPartitionsResponse describeTopicPartitions(const Services& services,
                                                        const DescribeTopicPartitionsRequest& request) {
    std::set<std::string_view> names;
    for (const auto& topic : request.topics) {
        names.insert(topic.name);
    }
    if (request.cursor && (request.cursor->partitionIndex < 0 ||
                           (!names.empty() && !names.contains(request.cursor->topicName)))) {
        DescribeTopicPartitionsResponse refusal;
        for (const auto& topic : request.topics) {
            refusal.topics.push_back({.errorCode = ErrorCode::InvalidRequest, .name = topic.name});
        }
        return refusal;
    }
    if (names.empty()) {
        for (const auto& [name, topic] : services.image.topics()) {
            names.insert(name);
        }
    }
    const auto cursor = request.cursor.value_or(DescribeTopicPartitionsRequest::Cursor());
    int64_t room = std::clamp<int64_t>(request.responsePartitionLimit, 1,
                                       services.config["max.request.partition.size.limit"].number());
    DescribeTopicPartitionsResponse response;
    for (auto name = names.lower_bound(cursor.topicName); name != names.end() && !response.nextCursor;
         ++name) {
        if (room == 0) {
            response.nextCursor = {std::string(*name), 0};
            break;
        }
        auto& described = response.topics.emplace_back();
        described.name = *name;
        described.topicAuthorizedOperations = allTopicOperations;
        const metadata::Topic* topic = services.image.topic(*name);
        if (topic == nullptr) {
            described.errorCode = metadata::validateTopicName(*name) ? ErrorCode::UnknownTopicOrPartition
                                                                     : ErrorCode::InvalidTopicException;
            continue;
        }
        described.topicId = topic->id;
        described.isInternal = isInternalTopic(*name);
        int32_t index = *name == cursor.topicName ? cursor.partitionIndex : 0;
        for (; index < std::ssize(topic->partitions) && room > 0; ++index, --room) {
            const metadata::PartitionState& state = topic->partitions[index];
            described.partitions.push_back({ErrorCode::None, index, state.leader, state.leaderEpoch,
                                            state.replicas, state.isr, state.elr, state.lastKnownElr,
                                            whereFenced(services.image, state.replicas, true)});
        }
        if (index < std::ssize(topic->partitions)) {
            response.nextCursor = {topic->name, index};
        }
    }
    return response;
}

} // namespace

void serveMetadata(rpc::Router& router, const Services& services, Forwarder& forwarder) {
    router.answer<MetadataRequest>([&](const auto& request, const rpc::Context& context) {
        return describeMetadata(services, forwarder, request, context);
    });
    router.answer<FindCoordinatorRequest>([&](const auto& request, const rpc::Context& context) {
        return findCoordinator(services, forwarder, request, context);
    });
    router.answer<DescribeClusterRequest>([&](const auto& request, const rpc::Context& context) {
        return describeCluster(services, request, context);
    });
    router.answer<DescribeTopicPartitionsRequest>(
        [&](const auto& request, const auto&) { return describeTopicPartitions(services, request); });
}

} // namespace vitrine::broker
