#include "core/kafka/controller/broker_control.h"

#include "core/base/check.h"

namespace vitrine::controller {

using metadata::BrokerRegistration;
using namespace protocol;

BrokerControl::BrokerControl(Env& env, MetadataWriter& writer, PartitionControl& partitions,
                             const metadata::Config& config, std::string clusterId)
    : env_(env), writer_(writer), partitions_(partitions), config_(config), clusterId_(std::move(clusterId)) {
    renewSessions();
}

void BrokerControl::renewSessions() {
    for (const auto& [id, broker] : writer_.image().brokers()) {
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

// Each registration has a new broker epoch. A request with an older one comes from a process that has been
// replaced, and must change nothing (KIP-380).
const BrokerRegistration* BrokerControl::current(NodeId id, BrokerEpoch epoch) const {
    const BrokerRegistration* broker = writer_.image().broker(id);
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
    if (const BrokerRegistration* previous = writer_.image().broker(id)) {
        if (previous->incarnation == request.incarnationId) {
            return {.brokerEpoch = previous->epoch};
        }
        // Two processes with one id would both act as its replicas, so the old one's session must end first
        // (KIP-631). Fast timing does not wait for that, and fences the old one.
        if (!previous->fenced && config_.timing() != Timing::Fast) {
            return {.errorCode = ErrorCode::DuplicateBrokerRegistration};
        }
        if (!previous->fenced) {
            fence(*previous, causes::NewIncarnation{id});
        }
        // Only a broker that stopped cleanly can name its last epoch. Any other may have lost records that it
        // had not synced, so it no longer counts as having all that was committed (KIP-966).
        if (previous->epoch != request.previousBrokerEpoch) {
            cause = causes::UncleanShutdown{id};
            partitions_.removeAsUnclean(id);
        }
    }
    const BrokerEpoch epoch{raw(writer_.logEnd())};

    writer_.write(metadata::toRecord({id, epoch, request.incarnationId, listeners, request.rack}));
    writer_.recordOnCommit(events::BrokerRegistered{id, epoch}, cause);
    return {.brokerEpoch = epoch};
}

UnregisterBrokerResponse BrokerControl::unregisterBroker(const UnregisterBrokerRequest& request) {
    const BrokerRegistration* broker = writer_.image().broker(request.brokerId);
    if (broker == nullptr) {
        return {.errorCode = ErrorCode::BrokerIdNotRegistered,
                .errorMessage = "No such broker is registered."};
    }
    for (const auto& [name, topic] : writer_.image().topics()) {
        if (std::ranges::any_of(topic.partitions, [&](const auto& partition) {
                return metadata::contains(partition.replicas, broker->id);
            })) {
            return {.errorCode = ErrorCode::InvalidRequest,
                    .errorMessage = "It still has replicas of " + name + "."};
        }
    }
    sessions_.erase(broker->id);
    writer_.recordOnCommit(events::BrokerUnregistered{broker->id}, causes::Requested{});
    writer_.write(UnregisterBrokerRecord{broker->id, broker->epoch});
    return {};
}

BrokerHeartbeatResponse BrokerControl::heartbeat(const BrokerHeartbeatRequest& request) {
    const BrokerRegistration* broker = current(request.brokerId, request.brokerEpoch);
    if (broker == nullptr) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    if (request.cordonedLogDirs && request.cordonedLogDirs->empty() == broker->cordoned) {
        writer_.write(
            BrokerRegistrationChangeRecord{.brokerId = broker->id,
                                           .brokerEpoch = broker->epoch,
                                           .cordonedLogDirs = metadata::cordonedLogDirs(!broker->cordoned)});
    }
    // A broker stays fenced until it has read the metadata up to its own registration. Before that, it would
    // serve clients from an outdated view of who leads (KIP-631).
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

// A controlled shutdown first moves the broker's leaderships. It may stop once every other active broker has
// read that, since until then they would still send clients to it (KIP-631).
bool BrokerControl::advanceShutdown(const BrokerRegistration& broker) {
    if (!broker.shuttingDown) {
        writer_.write(BrokerRegistrationChangeRecord{
            .brokerId = broker.id, .brokerEpoch = broker.epoch, .inControlledShutdown = 1});
        writer_.recordOnCommit(events::BrokerShuttingDown{broker.id}, causes::Requested{});
        partitions_.removeFromIsrs(broker.id, causes::ControlledShutdown{broker.id});
    }
    auto& handOver = sessions_.at(broker.id).handOverOffset;
    handOver = handOver.value_or(writer_.logEnd() - 1);
    return std::ranges::all_of(sessions_, [&](const auto& other) {
        return !writer_.image().isActive(other.first) || other.second.metadataOffset >= *handOver;
    });
}

// A silent broker may be dead, or only cut off. Fencing is safe in both cases: it leaves every ISR in the
// same batch, and the new leader epochs keep it from committing anything more (KIP-631).
void BrokerControl::fence(const BrokerRegistration& broker, const Cause& cause) {
    VITRINE_CHECK(!broker.fenced);
    writer_.write(
        BrokerRegistrationChangeRecord{.brokerId = broker.id, .brokerEpoch = broker.epoch, .fenced = 1});
    writer_.recordOnCommit(events::BrokerFenced{broker.id}, cause);
    partitions_.removeFromIsrs(broker.id, causes::BrokerFenced{broker.id});
    sessions_.erase(broker.id);
}

void BrokerControl::expire(NodeId id, const Cause& cause) {
    fence(*writer_.image().broker(id), cause);
    writer_.commit();
}

void BrokerControl::unfence(const BrokerRegistration& broker) {
    VITRINE_CHECK(broker.fenced && !broker.shuttingDown);
    writer_.write(
        BrokerRegistrationChangeRecord{.brokerId = broker.id, .brokerEpoch = broker.epoch, .fenced = -1});
    writer_.recordOnCommit(events::BrokerUnfenced{broker.id}, causes::CaughtUp{broker.id});
    partitions_.electWhereLeaderless(causes::BrokerUnfenced{broker.id});
}

// A block is committed before the broker hears of it, so no later controller gives it out again (KIP-730).
AllocateProducerIdsResponse BrokerControl::allocateProducerIds(const AllocateProducerIdsRequest& request) {
    constexpr int32_t blockSize = 1000;
    if (current(request.brokerId, request.brokerEpoch) == nullptr) {
        return {.errorCode = ErrorCode::StaleBrokerEpoch};
    }
    const int64_t first = writer_.image().nextProducerId();
    writer_.write(ProducerIdsRecord{request.brokerId, request.brokerEpoch, first + blockSize});
    return {.producerIdStart = ProducerId{first}, .producerIdLen = blockSize};
}

} // namespace vitrine::controller
