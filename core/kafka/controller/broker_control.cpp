#include "core/kafka/controller/broker_control.h"

namespace vitrine::controller {

using metadata::BrokerRegistration;
using namespace protocol;

BrokerControl::BrokerControl(Env& env, Journal& journal, PartitionControl& partitions,
                             const metadata::Config& config, std::string clusterId)
    : env_(env), journal_(journal), partitions_(partitions), config_(config),
      clusterId_(std::move(clusterId)) {
    renewSessions();
}

void BrokerControl::renewSessions() {
    for (const auto& [id, broker] : journal_.image().brokers()) {
        if (!broker.fenced) {
            renewSession(broker);
        }
    }
}

BrokerControl::Session& BrokerControl::renewSession(const BrokerRegistration& broker) {
    const NodeId id = broker.id;
    Session& session = sessions_.try_emplace(id, env_).first->second;
    const auto timeout = config_["broker.session.timeout.ms"];
    session.expiry.feed(
        timeout.duration(), config_["broker.heartbeat.interval.ms"].duration() * 5 / 4,
        [id] { return Countdown{.broker = id}; },
        [this, id, timeout] {
            expire(id, causes::Timeout{std::string(timeout.name), timeout.number(), id});
        });
    if (config_.timing() != Timing::Fast) {
        session.probe.reset();
    } else if (!session.probe) {
        session.probe.emplace(env_, broker.interBrokerEndpoint(),
                              [this, id] { expire(id, causes::ConnectionRefused{id}); });
    }
    return session;
}

const BrokerRegistration* BrokerControl::current(NodeId id, BrokerEpoch epoch) const {
    const BrokerRegistration* broker = journal_.image().broker(id);
    return broker != nullptr && broker->epoch == epoch ? broker : nullptr;
}

BrokerRegistrationResponse BrokerControl::registerBroker(const BrokerRegistrationRequest& request) {
    if (request.clusterId != clusterId_) {
        return {.errorCode = ErrorCode::InconsistentClusterId};
    }
    const metadata::Endpoints listeners = metadata::endpointsIn(request.listeners);
    if (!listeners.contains(metadata::interBrokerListener) || request.brokerId < NodeId{0}) {
        return {.errorCode = ErrorCode::InvalidRegistration};
    }
    const NodeId id = request.brokerId;
    Cause cause = causes::Startup{id};
    if (const BrokerRegistration* previous = journal_.image().broker(id)) {
        if (previous->incarnation == request.incarnationId) {
            return {.brokerEpoch = previous->epoch};
        }
        if (!previous->fenced && config_.timing() != Timing::Fast) {
            return {.errorCode = ErrorCode::DuplicateBrokerRegistration};
        }
        if (!previous->fenced) {
            fence(*previous, causes::NewIncarnation{id});
        }
        if (previous->epoch != request.previousBrokerEpoch) {
            cause = causes::UncleanShutdown{id};
            partitions_.removeAsUnclean(id);
        }
    }
    const BrokerEpoch epoch{raw(journal_.nextOffset())};

    journal_.write(metadata::toRecord({id, epoch, request.incarnationId, listeners, request.rack}));
    journal_.tell(events::BrokerRegistered{id, epoch}, cause);
    return {.brokerEpoch = epoch};
}

UnregisterBrokerResponse BrokerControl::unregisterBroker(const UnregisterBrokerRequest& request) {
    const BrokerRegistration* broker = journal_.image().broker(request.brokerId);
    if (broker == nullptr) {
        return {.errorCode = ErrorCode::BrokerIdNotRegistered,
                .errorMessage = "No such broker is registered."};
    }
    for (const auto& [name, topic] : journal_.image().topics()) {
        if (std::ranges::any_of(topic.partitions, [&](const auto& partition) {
                return metadata::contains(partition.replicas, broker->id);
            })) {
            return {.errorCode = ErrorCode::InvalidRequest,
                    .errorMessage = "It still has replicas of " + name + "."};
        }
    }
    sessions_.erase(broker->id);
    journal_.tell(events::BrokerUnregistered{broker->id}, causes::Requested{});
    journal_.write(UnregisterBrokerRecord{broker->id, broker->epoch});
    return {};
}

BrokerHeartbeatResponse BrokerControl::heartbeat(const BrokerHeartbeatRequest& request) {
    const BrokerRegistration* broker = current(request.brokerId, request.brokerEpoch);
    if (broker == nullptr) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    const bool caughtUp = raw(request.currentMetadataOffset) >= raw(broker->epoch);
    if (broker->fenced) {
        if (caughtUp && !request.wantFence && !request.wantShutDown && !broker->shuttingDown) {
            unfence(*broker);
        }
    } else if (request.wantFence || (request.wantShutDown && advanceShutdown(*broker))) {
        fence(*broker, causes::ControlledShutdown{broker->id});
    }
    if (!broker->fenced) {
        renewSession(*broker).metadataOffset = request.currentMetadataOffset;
    }
    return {.isCaughtUp = caughtUp,
            .isFenced = broker->fenced,
            .shouldShutDown = request.wantShutDown && broker->fenced};
}

bool BrokerControl::advanceShutdown(const BrokerRegistration& broker) {
    if (!broker.shuttingDown) {
        journal_.write(BrokerRegistrationChangeRecord{
            .brokerId = broker.id, .brokerEpoch = broker.epoch, .inControlledShutdown = 1});
        journal_.tell(events::BrokerShuttingDown{broker.id}, causes::Requested{});
        partitions_.removeFromIsrs(broker.id, causes::ControlledShutdown{broker.id});
    }
    auto& handOver = sessions_.at(broker.id).handOverOffset;
    handOver = handOver.value_or(journal_.nextOffset() - 1);
    return std::ranges::all_of(sessions_, [&](const auto& other) {
        return !journal_.image().isActive(other.first) || other.second.metadataOffset >= *handOver;
    });
}

void BrokerControl::fence(const BrokerRegistration& broker, const Cause& cause) {
    journal_.write(
        BrokerRegistrationChangeRecord{.brokerId = broker.id, .brokerEpoch = broker.epoch, .fenced = 1});
    journal_.tell(events::BrokerFenced{broker.id}, cause);
    partitions_.removeFromIsrs(broker.id, causes::BrokerFenced{broker.id});
    sessions_.erase(broker.id);
}

void BrokerControl::expire(NodeId id, const Cause& cause) {
    fence(*journal_.image().broker(id), cause);
    journal_.commit();
}

void BrokerControl::unfence(const BrokerRegistration& broker) {
    journal_.write(
        BrokerRegistrationChangeRecord{.brokerId = broker.id, .brokerEpoch = broker.epoch, .fenced = -1});
    journal_.tell(events::BrokerUnfenced{broker.id}, causes::CaughtUp{broker.id});
    partitions_.electWhereLeaderless(causes::BrokerUnfenced{broker.id});
}

AllocateProducerIdsResponse BrokerControl::allocateProducerIds(const AllocateProducerIdsRequest& request) {
    constexpr int32_t blockSize = 1000;
    if (current(request.brokerId, request.brokerEpoch) == nullptr) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    const int64_t first = journal_.image().nextProducerId();
    journal_.write(ProducerIdsRecord{request.brokerId, request.brokerEpoch, first + blockSize});
    return {.producerIdStart = ProducerId{first}, .producerIdLen = blockSize};
}

} // namespace vitrine::controller
