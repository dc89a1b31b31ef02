#pragma once

#include "core/kafka/broker/client_stats.h"
#include "core/kafka/replica/leader_hint.h"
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
        replica::hintAtLeader(image, context.listener, state, partition, response);
    }
};

} // namespace vitrine::broker
