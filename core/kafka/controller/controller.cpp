#include "core/kafka/controller/controller.h"

#include "core/kafka/controller/broker_control.h"
#include "core/kafka/controller/config_control.h"
#include "core/kafka/controller/log_recovery.h"
#include "core/kafka/controller/topic_control.h"
#include "core/kafka/protocol/envelope.h"

namespace vitrine::controller {

using namespace protocol;

/// All that exists only during one term as the active controller.
struct Controller::Office {
    explicit Office(const Controller& node)
        : config(node.config_), journal(node.raft_, node.env_.events(), node.image_),
          partitions(journal, config), brokers(node.env_, journal, partitions, config, node.clusterId_),
          topics(journal, config, node.env_.random("placement")), recovery(node.env_, journal, partitions),
          rebalance(node.env_) {
        if (journal.image().features().empty()) {
            journal.write(FeatureLevelRecord{"metadata.version", metadata::metadataVersion});
            journal.write(FeatureLevelRecord{"eligible.leader.replicas.version", 1});
            journal.write(FeatureLevelRecord{"group.version", 1});
            journal.write(FeatureLevelRecord{"transaction.version", 2});
        }
        // The cluster may have been restarted with unclean elections allowed.
        partitions.electWhereLeaderless({});
        journal.commit();
        scheduleRebalance();
    }

    void scheduleRebalance() {
        constexpr int64_t longestWait = 86'400;
        const std::chrono::seconds interval(
            std::min(config["leader.imbalance.check.interval.seconds"].number(), longestWait));
        rebalance.start(interval, [this] {
            if (config["auto.leader.rebalance.enable"].flag()) {
                partitions.electPreferredLeaders();
                journal.commit();
            }
            scheduleRebalance();
        });
    }

    BrokerHeartbeatResponse heartbeat(const BrokerHeartbeatRequest& request) {
        const bool wasActive = journal.image().isActive(request.brokerId);
        auto response = brokers.heartbeat(request);
        if (!wasActive && journal.image().isActive(request.brokerId)) {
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

    /// Serves a client's request that a broker has forwarded.
    EnvelopeResponse open(const EnvelopeRequest& envelope) {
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
                ConfigControl(journal, config).replace(enclosed.read<AlterConfigsRequest>()));
        case ApiKey::IncrementalAlterConfigs:
            return enclosed.answer(
                ConfigControl(journal, config).alter(enclosed.read<IncrementalAlterConfigsRequest>()));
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
            return enclosed.answer(journal.raft().describe(enclosed.read<DescribeQuorumRequest>()));
        default:
            return {.errorCode = ErrorCode::InvalidRequest};
        }
    }

    const metadata::Config& config;
    Journal journal;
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
        if (!office_) {
            reply({.errorCode = ErrorCode::NotController});
            return;
        }
        office_->journal.commit([response = decide(*office_, request),
                                 reply = std::move(reply)](bool committed) mutable {
            reply(committed ? response : typename Request::Response{.errorCode = ErrorCode::NotController});
        });
    });
}

void Controller::serve(rpc::Router& router) {
    route<BrokerRegistrationRequest>(
        router, [](Office& office, const auto& request) { return office.brokers.registerBroker(request); });
    route<UnregisterBrokerRequest>(
        router, [](Office& office, const auto& request) { return office.brokers.unregisterBroker(request); });
    route<BrokerHeartbeatRequest>(
        router, [](Office& office, const auto& request) { return office.heartbeat(request); });
    route<AllocateProducerIdsRequest>(router, [](Office& office, const auto& request) {
        return office.brokers.allocateProducerIds(request);
    });
    route<AlterPartitionRequest>(
        router, [](Office& office, const auto& request) { return office.alterPartition(request); });
    route<EnvelopeRequest>(router, [](Office& office, const auto& request) { return office.open(request); });
}

void Controller::onMetadata(const metadata::Delta& delta) {
    if (office_ && !raft_.isActiveLeader()) {
        std::exchange(office_, nullptr)->journal.abandon();
    } else if (office_) {
        office_->journal.onCommitted(image_.endOffset);
        // Unclean elections may have been allowed.
        if (delta.brokerConfigs || !delta.reconfiguredTopics.empty()) {
            office_->partitions.electWhereLeaderless(causes::Requested{});
            office_->journal.commit();
        }
    } else if (raft_.isActiveLeader()) {
        office_ = std::make_unique<Office>(*this);
    }
}

void Controller::onTimingChanged() {
    if (office_) {
        office_->brokers.renewSessions();
        office_->scheduleRebalance();
    }
}

} // namespace vitrine::controller
