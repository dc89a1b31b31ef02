#include "core/kafka/controller/controller.h"

#include "core/kafka/controller/broker_control.h"
#include "core/kafka/controller/config_control.h"
#include "core/kafka/controller/log_recovery.h"
#include "core/kafka/controller/topic_control.h"
#include "core/kafka/protocol/envelope.h"

namespace vitrine::controller {

using namespace protocol;

/// All that exists only during one term as the active controller.
struct Controller::Active {
    explicit Active(const Controller& node)
        : config(node.config_), writer(node.env_, node.raft_, node.image_), partitions(writer, config),
          brokers(node.env_, writer, partitions, config, node.clusterId_),
          topics(writer, config, node.env_.random("placement")), recovery(node.env_, writer, partitions),
          rebalance(node.env_) {
        if (writer.image().features().empty()) {
            writer.write(FeatureLevelRecord{"metadata.version", metadata::metadataVersion});
            writer.write(FeatureLevelRecord{"eligible.leader.replicas.version", 1});
            writer.write(FeatureLevelRecord{"group.version", 1});
            writer.write(FeatureLevelRecord{"transaction.version", 2});
        }
        // The cluster may have been restarted with unclean elections allowed.
        partitions.electWhereLeaderless({});
        writer.commit();
        scheduleRebalance();
    }

    void scheduleRebalance() {
        constexpr int64_t longestWait = 86'400;
        const std::chrono::seconds interval(
            std::min(config["leader.imbalance.check.interval.seconds"].number(), longestWait));
        rebalance.start(interval, [this] {
            if (config["auto.leader.rebalance.enable"].flag()) {
                partitions.electPreferredLeaders();
                writer.commit();
            }
            scheduleRebalance();
        });
    }

    BrokerHeartbeatResponse heartbeat(const BrokerHeartbeatRequest& request) {
        const bool wasActive = writer.image().isActive(request.brokerId);
        auto response = brokers.heartbeat(request);
        if (!wasActive && writer.image().isActive(request.brokerId)) {
            recovery.wake();
        }
        return response;
    }

    AlterPartitionResponse alterPartition(const AlterPartitionRequest& request) {
        auto response = partitions.alterPartition(request);
        // A damaged leader that was the whole ISR may have left none that is eligible.
        const auto hasLeft = [](const auto& topic) {
            return std::ranges::any_of(topic.partitions, [](const auto& answer) {
                return answer.errorCode == ErrorCode::NewLeaderElected;
            });
        };
        if (std::ranges::any_of(response.topics, hasLeft)) {
            recovery.wake();
        }
        return response;
    }

    /// Serves a client's request that a broker has forwarded (KIP-590).
    EnvelopeResponse serveForwarded(const EnvelopeRequest& envelope) {
        const auto [header, body] = splitRequest(envelope.requestData.bytes);
        const Enclosed enclosed{header, body};
        switch (header.apiKey) {
        case ApiKey::CreateTopics: {
            const Cause cause =
                header.clientId == autoCreationClientId ? Cause(causes::AutoCreated{}) : causes::Requested{};
            return enclosed.answer(topics.createTopics(enclosed.read<CreateTopicsRequest>(), cause));
        }
        case ApiKey::CreatePartitions:
            return enclosed.answer(topics.createPartitions(enclosed.read<CreatePartitionsRequest>()));
        case ApiKey::DeleteTopics:
            return enclosed.answer(topics.deleteTopics(enclosed.read<DeleteTopicsRequest>()));
        case ApiKey::AlterConfigs:
            return enclosed.answer(
                ConfigControl(writer, config).replace(enclosed.read<AlterConfigsRequest>()));
        case ApiKey::IncrementalAlterConfigs:
            return enclosed.answer(
                ConfigControl(writer, config).alter(enclosed.read<IncrementalAlterConfigsRequest>()));
        case ApiKey::ElectLeaders:
            return enclosed.answer(partitions.electLeaders(enclosed.read<ElectLeadersRequest>()));
        case ApiKey::AlterPartitionReassignments:
            return enclosed.answer(
                partitions.alterReassignments(enclosed.read<AlterPartitionReassignmentsRequest>()));
        case ApiKey::ListPartitionReassignments:
            return enclosed.answer(
                partitions.listReassignments(enclosed.read<ListPartitionReassignmentsRequest>()));
        case ApiKey::UnregisterBroker:
            return enclosed.answer(brokers.unregisterBroker(enclosed.read<UnregisterBrokerRequest>()));
        case ApiKey::DescribeQuorum:
            return enclosed.answer(writer.raft().describe(enclosed.read<DescribeQuorumRequest>()));
        default:
            return {.errorCode = ErrorCode::InvalidRequest};
        }
    }

    const metadata::Config& config;
    MetadataWriter writer;
    PartitionControl partitions;
    BrokerControl brokers;
    TopicControl topics;
    LogRecovery recovery;
    Timer rebalance;
};

Controller::Controller(Env& env, raft::RaftNode& raft, const metadata::Image& image,
                       const metadata::Config& config, std::string clusterId)
    : env_(env), raft_(raft), image_(image), config_(config), clusterId_(std::move(clusterId)) {}

Controller::~Controller() = default;

template <typename Request, typename Decide>
void Controller::route(rpc::Router& router, Decide decide) {
    router.on<Request>([this, decide](const Request& request, rpc::ReplyTo<Request> reply) {
        if (!active_) {
            reply({.errorCode = ErrorCode::NotController});
            return;
        }
        active_->writer.commit(
            [response = decide(*active_, request), reply = std::move(reply)](ErrorCode error) mutable {
                reply(error == ErrorCode::None ? response : typename Request::Response{.errorCode = error});
            });
    });
}

void Controller::serve(rpc::Router& router) {
    route<BrokerRegistrationRequest>(
        router, [](Active& active, const auto& request) { return active.brokers.registerBroker(request); });
    route<UnregisterBrokerRequest>(
        router, [](Active& active, const auto& request) { return active.brokers.unregisterBroker(request); });
    route<BrokerHeartbeatRequest>(
        router, [](Active& active, const auto& request) { return active.heartbeat(request); });
    route<AllocateProducerIdsRequest>(router, [](Active& active, const auto& request) {
        return active.brokers.allocateProducerIds(request);
    });
    route<AlterPartitionRequest>(
        router, [](Active& active, const auto& request) { return active.alterPartition(request); });
    route<EnvelopeRequest>(
        router, [](Active& active, const auto& request) { return active.serveForwarded(request); });
}

void Controller::onMetadata(const metadata::Delta& delta) {
    if (active_ && !raft_.isActiveLeader()) {
        std::exchange(active_, nullptr)->writer.resign();
    } else if (active_) {
        active_->writer.onHighWatermark();
        // Unclean elections may have been allowed.
        if (delta.brokerConfigs || !delta.reconfiguredTopics.empty()) {
            active_->partitions.electWhereLeaderless(causes::Requested{});
            active_->writer.commit();
        }
    } else if (raft_.isActiveLeader()) {
        // A Raft leader becomes the active controller only once it has committed a record of its own epoch.
        // Until then, its image may lack what earlier controllers committed (KIP-595).
        active_ = std::make_unique<Active>(*this);
    }
}

void Controller::storeAge(int64_t id, int64_t ms, const AgeSurvey& survey, Callback<Result<>> done) {
    const auto deposed = [] { return fail(ErrorCode::NotController, "The controller is no longer active."); };
    if (!active_) {
        done(deposed());
        return;
    }
    MetadataWriter& writer = active_->writer;
    if (writer.image().lastAge() == survey.lastAge) {
        writer.write(metadata::lastAgeRecord(id));
        for (const AgedPartition& aged : survey.partitions) {
            // By its id: a topic that was deleted and created again since the survey is new.
            const metadata::Topic* topic = writer.image().topic(aged.topicId);
            if (topic != nullptr && topic->ageMarksOf(aged.partition.partition) != aged.marks) {
                writer.write(metadata::ageMarksRecord(aged.partition, aged.marks));
            }
        }
        writer.recordOnCommit(events::ClusterAged{ms}, causes::Requested{});
    } else if (writer.image().lastAge() != id) {
        // These marks would replace those of that age, and undo it.
        done(fail("An earlier age has only now taken effect, so this one will not."));
        return;
    }
    writer.commit([deposed, done = std::move(done)](ErrorCode error) mutable {
        done(error == ErrorCode::None ? Result<>() : deposed());
    });
}

void Controller::onTimingChanged() {
    if (active_) {
        active_->brokers.renewSessions();
        active_->scheduleRebalance();
    }
}

} // namespace vitrine::controller
