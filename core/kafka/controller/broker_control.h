#pragma once

#include "core/events/watchdog.h"
#include "core/kafka/controller/partition_control.h"
#include "core/kafka/controller/probe.h"
#include "core/kafka/protocol/messages/allocate_producer_ids.h"
#include "core/kafka/protocol/messages/broker_heartbeat.h"
#include "core/kafka/protocol/messages/broker_registration.h"
#include "core/kafka/protocol/messages/unregister_broker.h"

namespace vitrine::controller {

/// Registers brokers, keeps their sessions, and fences, unfences and shuts them down.
class BrokerControl {
public:
    /// Gives every unfenced broker a fresh session, as a new controller cannot know when it last heard of
    /// them.
    BrokerControl(Env& env, MetadataWriter& writer, PartitionControl& partitions,
                  const metadata::Config& config, std::string clusterId);

    protocol::BrokerRegistrationResponse registerBroker(const protocol::BrokerRegistrationRequest& request);
    protocol::UnregisterBrokerResponse unregisterBroker(const protocol::UnregisterBrokerRequest& request);
    protocol::BrokerHeartbeatResponse heartbeat(const protocol::BrokerHeartbeatRequest& request);
    protocol::AllocateProducerIdsResponse
    allocateProducerIds(const protocol::AllocateProducerIdsRequest& request);

    /// After a change of timing.
    void renewSessions();

private:
    /// Only unfenced brokers have one.
    struct Session {
        explicit Session(Env& env) : expiry(env) {}

        Watchdog expiry;
        std::optional<Probe> probe;
        Offset metadataOffset = noOffset;
        /// Once every other broker has read this far, none sends this one work any more.
        std::optional<Offset> handOverOffset;
    };

    const metadata::BrokerRegistration* current(NodeId id, BrokerEpoch epoch) const;
    Session& renewSession(const metadata::BrokerRegistration& broker);
    void fence(const metadata::BrokerRegistration& broker, const Cause& cause);
    void expire(NodeId id, const Cause& cause);
    void unfence(const metadata::BrokerRegistration& broker);
    /// Whether the broker may stop now.
    bool advanceShutdown(const metadata::BrokerRegistration& broker);

    Env& env_;
    MetadataWriter& writer_;
    PartitionControl& partitions_;
    const metadata::Config& config_;
    std::string clusterId_;
    std::map<NodeId, Session> sessions_;
};

} // namespace vitrine::controller
