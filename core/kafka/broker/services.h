#pragma once

#include "core/kafka/broker/client_stats.h"
#include "core/kafka/replica/replica_manager.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

class ReplyNotes;

/// What a broker's request handlers work with.
struct Services {
    Env& env;
    NodeId self;
    const std::string& clusterId;
    const metadata::Config& config;
    const metadata::Image& image;
    replica::ReplicaManager& replicas;
    ClientStats& clients;
    ReplyNotes& replies;

    /// Requests name a topic either way, by version. Null if there is none.
    const metadata::Topic* topic(const std::string& name, Uuid id) const {
        return id.isZero() ? image.topic(name) : image.topic(id);
    }

    /// Tells a client that was refused who leads now, and where (KIP-951).
    template <typename Partition, typename Response>
    void hintAtLeader(const rpc::Context& context, const metadata::PartitionState* state,
                      Partition& partition, Response& response) const {
        const bool misdirected = partition.errorCode == ErrorCode::NotLeaderOrFollower ||
                                 partition.errorCode == ErrorCode::FencedLeaderEpoch;
        if (!misdirected || state == nullptr) {
            return;
        }
        partition.currentLeader = {state->leader, state->leaderEpoch};
        const metadata::BrokerRegistration* leader = image.broker(state->leader);
        const Endpoint* endpoint = image.endpointOf(state->leader, context.listener);
        if (endpoint != nullptr && std::ranges::none_of(response.nodeEndpoints, [&](const auto& node) {
                return node.nodeId == leader->id;
            })) {
            response.nodeEndpoints.push_back({leader->id, endpoint->host, endpoint->port, leader->rack});
        }
    }
};

} // namespace vitrine::broker
