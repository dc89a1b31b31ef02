#include "core/kafka/client/connections.h"

#include "core/base/check.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::client {

protocol::Version versionOf(protocol::ApiKey key) {
    using enum protocol::ApiKey;
    switch (key) {
    case Fetch:
    case Metadata:
        return 12;
    case Produce:
    case JoinGroup:
        return 9;
    case OffsetCommit:
        return 8;
    case ListOffsets:
    case OffsetFetch:
    case CreateTopics:
        return 7;
    case SyncGroup:
    case LeaveGroup:
    case DescribeGroups:
    case DeleteTopics:
    case TxnOffsetCommit:
    case EndTxn:
        return 5;
    case Heartbeat:
    case InitProducerId:
    case DescribeConfigs:
        return 4;
    case FindCoordinator:
    case CreatePartitions:
        return 3;
    case DeleteGroups:
    case DeleteRecords:
    case ShareFetch:
    case ShareAcknowledge:
        return 2;
    case ConsumerGroupDescribe:
    case StreamsGroupDescribe:
    case AlterPartitionReassignments:
    case ListPartitionReassignments:
        return 0;
    case ConsumerGroupHeartbeat:
    case IncrementalAlterConfigs:
    case ShareGroupHeartbeat:
    case ShareGroupDescribe:
    case DescribeShareGroupOffsets:
        return 1;
    default:
        failCheck("the built-in client sends this request", __FILE__, __LINE__);
    }
}

Connections::Connections(Env& env, const ClientConfig& config)
    : env_(env), clientId_(config.clientId), timeout_(config.requestTimeout), candidates_(config.bootstrap) {
    VITRINE_CHECK(!candidates_.empty());
    current_ = env.random("client.connections").index(candidates_.size());
}

rpc::Client& Connections::to(const Endpoint& broker) {
    return clients_.try_emplace(broker, env_, broker, clientId_).first->second;
}

void Connections::moveOnFrom(const Endpoint& broker) {
    if (any() == broker) {
        current_ = (current_ + 1) % candidates_.size();
    }
}

void Connections::learn(const Endpoint& broker) {
    if (std::ranges::find(candidates_, broker) == candidates_.end()) {
        candidates_.push_back(broker);
    }
}

std::unexpected<Error> errorOf(rpc::Failure failure, const Endpoint& broker) {
    const std::string address = broker.toString();
    if (failure == rpc::Failure::TimedOut) {
        return fail(ErrorCode::RequestTimedOut,
                    fmt::format("The broker at {} did not answer in time.", address));
    }
    return fail(ErrorCode::NetworkException,
                failure == rpc::Failure::Refused
                    ? fmt::format("No broker listens at {}.", address)
                    : fmt::format("The broker at {} closed the connection.", address));
}

} // namespace vitrine::client
