#include "core/kafka/controller/controller.h"

#include "core/kafka/controller/broker_control.h"
#include "core/kafka/controller/config_control.h"
#include "core/kafka/controller/feature_control.h"
#include "core/kafka/controller/log_recovery.h"
#include "core/kafka/controller/static_quorum.h"
#include "core/kafka/controller/topic_control.h"
#include "core/kafka/protocol/envelope.h"
#include "core/kafka/protocol/forwarded.h"

namespace vitrine::controller {

using namespace protocol;

/// All that exists only during one term as the active controller.
struct Controller::Active {
    explicit Active(const Controller& node)
        : config(node.config_), writer(node.env_, node.raft_, node.image_), partitions(writer, config),
          brokers(node.env_, writer, partitions, config, node.clusterId_),
          topics(writer, config, node.env_.random("placement")), recovery(node.env_, writer, partitions),
          rebalance(node.env_) {
        finalizeFeatures(writer);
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

    // Each of these writes its records, and returns the response.

    auto decide(const BrokerRegistrationRequest& request) { return brokers.registerBroker(request); }
    auto decide(const UnregisterBrokerRequest& request) { return brokers.unregisterBroker(request); }
    auto decide(const AllocateProducerIdsRequest& request) { return brokers.allocateProducerIds(request); }
    auto decide(const CreateTopicsRequest& request) {
        return topics.createTopics(request, causes::Requested{});
    }
    auto decide(const CreatePartitionsRequest& request) { return topics.createPartitions(request); }
    auto decide(const DeleteTopicsRequest& request) { return topics.deleteTopics(request); }
    auto decide(const AlterConfigsRequest& request) { return ConfigControl(writer, config).replace(request); }
    auto decide(const IncrementalAlterConfigsRequest& request) {
        return ConfigControl(writer, config).alter(request);
    }
    auto decide(const ElectLeadersRequest& request) { return partitions.electLeaders(request); }
    auto decide(const AlterPartitionReassignmentsRequest& request) {
        return partitions.alterReassignments(request);
    }
    auto decide(const ListPartitionReassignmentsRequest& request) {
        return partitions.listReassignments(request);
    }
    auto decide(const UpdateFeaturesRequest& request) { return updateFeatures(writer.image(), request); }
    auto decide(const DescribeQuorumRequest& request) { return writer.raft().describe(request); }
    auto decide(const AddRaftVoterRequest& request) { return addVoter(writer.raft(), request); }
    auto decide(const RemoveRaftVoterRequest& request) { return removeVoter(writer.raft(), request); }
    auto decide(const UnregisterControllerRequest& request) {
        return unregisterController(writer.raft(), request);
    }

    BrokerHeartbeatResponse decide(const BrokerHeartbeatRequest& request) {
        const bool wasActive = writer.image().isActive(request.brokerId);
        auto response = brokers.heartbeat(request);
        if (!wasActive && writer.image().isActive(request.brokerId)) {
            recovery.wake();
        }
        return response;
    }

    AlterPartitionResponse decide(const AlterPartitionRequest& request) {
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
    EnvelopeResponse decide(const EnvelopeRequest& envelope) {
        const auto [header, body] = splitRequest(envelope.requestData.bytes);
        const Enclosed enclosed{header, body};
        if (header.apiKey == ApiKey::CreateTopics && header.clientId == autoCreationClientId) {
            return enclosed.answer(
                topics.createTopics(enclosed.read<CreateTopicsRequest>(), causes::AutoCreated{}));
        }
        EnvelopeResponse response{.errorCode = ErrorCode::InvalidRequest};
        forEachForwarded([&]<typename Request>() {
            if (enclosed.header.apiKey == Request::apiKey) {
                response = enclosed.answer(decide(enclosed.read<Request>()));
            }
        });
        return response;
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

template <typename Request>
void Controller::route(rpc::Router& router) {
    router.on<Request>([this](Request request, rpc::ReplyTo<Request> reply) {
        const auto notActive = [] {
            return Error{ErrorCode::NotController, "This controller is not the active one."};
        };
        if (!active_) {
            reply(refusalOf(request, notActive()));
            return;
        }
        auto response = active_->decide(request);
        active_->writer.commit([notActive, request = std::move(request), response = std::move(response),
                                reply = std::move(reply)](ErrorCode error) mutable {
            reply(error == ErrorCode::None ? response : refusalOf(request, notActive()));
        });
    });
}

void Controller::serve(rpc::Router& router) {
    route<BrokerRegistrationRequest>(router);
    route<BrokerHeartbeatRequest>(router);
    route<AllocateProducerIdsRequest>(router);
    route<AlterPartitionRequest>(router);
    route<EnvelopeRequest>(router);
    forEachForwarded([&]<typename Request>() { route<Request>(router); });

    // On its own listener, a controller answers these as a member of the quorum, even if it is not active.
    router.answer<DescribeQuorumRequest>(
        [this](const auto& request, const auto&) { return raft_.describe(request); });
    router.answer<DescribeClusterRequest>([this](const auto& request, const rpc::Context& context) {
        return describeControllers(raft_, request, context.version);
    });
    router.answer<AddRaftVoterRequest>(
        [this](const auto& request, const auto&) { return addVoter(raft_, request); });
    router.answer<RemoveRaftVoterRequest>(
        [this](const auto& request, const auto&) { return removeVoter(raft_, request); });
    router.answer<UpdateRaftVoterRequest>(
        [this](const auto& request, const auto&) { return updateVoter(raft_, request); });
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
