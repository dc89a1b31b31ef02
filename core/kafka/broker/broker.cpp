#include "core/kafka/broker/broker.h"

#include "core/kafka/broker/age_survey.h"
#include "core/kafka/broker/apis.h"
#include "core/kafka/broker/describe_configs.h"
#include "core/kafka/broker/fetch_sessions.h"
#include "core/kafka/broker/forwarder.h"
#include "core/kafka/broker/lifecycle.h"
#include "core/kafka/broker/reply_notes.h"
#include "core/kafka/group/coordinator.h"
#include "core/kafka/injection/injector.h"
#include "core/kafka/rpc/no_security.h"
#include "core/kafka/rpc/server.h"
#include "core/kafka/share/share.h"
#include "core/kafka/txn/add_partitions_manager.h"
#include "core/kafka/txn/coordinator.h"

namespace vitrine::broker {

/// The parts of a broker that has caught up.
class Broker::Running final : replica::ReplicaManager::Listener {
public:
    explicit Running(Broker& broker)
        : broker(broker),
          clients(broker.env_, broker.config_, broker.image_, broker.listeners_.bound, broker.onChanged_),
          replicas(broker.env_, broker.config_, broker.image_, broker.raft_,
                   {broker.raft_.options().self, broker.lifecycle_->epoch(),
                    broker.lifecycle_->hadCleanShutdown(), std::exchange(broker.shortened_, {})},
                   *this),
          services{broker.env_,
                   broker.raft_.options().self,
                   broker.raft_.options().clusterId,
                   broker.config_,
                   broker.image_,
                   replicas,
                   clients,
                   replies},
          forwarder(services, broker.raft_), fetches(services),
          shares({broker.env_, services.self, broker.config_, broker.image_, replicas, forwarder.creator(),
                  std::bind_front(&ClientStats::countFetched, &clients), broker.onChanged_}),
          groups(std::in_place, group::Services{broker.env_, broker.config_, broker.image_, broker.onChanged_,
                                                forwarder.creator(), &shares.persister()}),
          addPartitions(std::in_place, broker.env_, broker.image_, replicas),
          transactions(std::in_place,
                       txn::Services{broker.env_, broker.config_, broker.image_, broker.onChanged_},
                       broker.raft_, broker.lifecycle_->epoch()),
          server(broker.env_, router,
                 {static_cast<size_t>(broker.config_["socket.request.max.bytes"].number()),
                  [&broker] { broker.onChanged_(); }}) {
        server.addObserver(replies);
        server.addObserver(clients);
        serveProduce(router, services, *addPartitions);
        serveMarkers(router, services, *groups);
        serveOffsets(router, services);
        serveMetadata(router, services, forwarder);
        serveDescribeConfigs(router, services.self, services.config, services.image);
        serveConfigResources(router, services);
        serveLogAdmin(router, services);
        rpc::serveWithoutSecurity(router);
        router.setIdentity(services.clusterId, services.self);
        fetches.serve(router);
        forwarder.serve(router);
        shares.serve(router, server);
        groups->serve(router,
                      std::bind_front(&txn::AddPartitionsManager::addOrVerifyOffsets, &*addPartitions));
        transactions->serve(router);
        broker.injector_.serve(router, server, std::bind_front(&FetchSessions::asksFor, &fetches));
        apply({.everything = true});
        for (const auto& [name, endpoint] : broker.listeners_.bound) {
            if (const Result<> listening = server.listen(name, endpoint); !listening) {
                throw std::runtime_error(listening.error().message);
            }
        }
    }

    void apply(const metadata::Delta& delta) {
        forwarder.onQuorumChanged();
        transactions->onQuorumChanged();
        replicas.onQuorumChanged();
        replicas.apply(delta);
        shares.apply(delta);
        for (const std::string& topic : delta.removedTopics) {
            groups->onTopicDeleted(topic);
            clients.forgetTopic(topic);
        }
        router.setFeatures(broker.image_.features(), broker.image_.endOffset - 1);
        // Until then, its metadata would tell clients that this very broker is dead.
        if (!serving && broker.image_.isUnfenced(services.self)) {
            serving = true;
            server.startServing();
        }
    }

    /// Whoever waits for one of them is told `NotCoordinator`.
    void stopCoordinators() {
        groups->resignAll();
        transactions->resignAll();
        shares.stop();
        addPartitions.reset();
        transactions.reset();
        groups.reset();
        broker.injector_.discardAll();
    }

    Broker& broker;
    ClientStats clients;
    replica::ReplicaManager replicas;
    ReplyNotes replies{broker.env_, broker.image_};
    Services services;
    Forwarder forwarder;
    FetchSessions fetches;
    share::Share shares;
    std::optional<group::GroupCoordinator> groups;
    std::optional<txn::AddPartitionsManager> addPartitions;
    std::optional<txn::TransactionCoordinator> transactions;
    rpc::Router router;
    rpc::Server server;
    bool serving = false;

private:
    void onLeadershipChanged(const replica::Partition& partition) override {
        const TopicPartition& name = partition.name();
        const auto tell = [&](auto& runtime) {
            partition.isLeader() ? runtime.onElection(coordinator::writerOf(replicas.find(name)))
                                 : runtime.onResignation(name.partition);
        };
        if (name.topic == offsetsTopic) {
            tell(*groups);
        } else if (name.topic == transactionsTopic) {
            tell(*transactions);
        }
        shares.onLeadershipChanged(partition);
    }

    void onReplicasChanged() override { broker.onChanged_(); }
};

Broker::Broker(Env& env, const raft::RaftNode& raft, const metadata::Config& config,
               const metadata::Image& image, metadata::Listeners listeners, injection::Injector& injector,
               std::function<void()> onChanged)
    : env_(env), raft_(raft), config_(config), image_(image), listeners_(std::move(listeners)),
      injector_(injector), onChanged_(std::move(onChanged)),
      lifecycle_(std::make_unique<Lifecycle>(env, raft, config, image, listeners_.advertised,
                                             [this] { startIfCaughtUp(); })) {}

Broker::~Broker() = default;

void Broker::startIfCaughtUp() {
    const metadata::BrokerRegistration* registration = image_.broker(raft_.options().self);
    if (registration != nullptr && registration->epoch == lifecycle_->epoch() && !lifecycle_->hasLeft()) {
        running_ = std::make_unique<Running>(*this);
        // It registered as cleanly stopped, but its logs are shorter than it left them. The controller might
        // make it a leader, so it must register again, as after a crash (KIP-966).
        if (lifecycle_->hadCleanShutdown() && !running_->replicas.shortened().empty()) {
            shortened_ = running_->replicas.shortened();
            running_.reset();
            restart_.start(0ms, [this] { beginAgain(); });
        } else {
            lifecycle_->onReady();
        }
    }
}

// Its broker epoch is part of all that it has told others, so with a new one it starts as after a kill.
void Broker::beginAgain() {
    if (running_) {
        running_->stopCoordinators();
    }
    running_.reset();
    lifecycle_ = std::make_unique<Lifecycle>(env_, raft_, config_, image_, listeners_.advertised,
                                             [this] { startIfCaughtUp(); });
    onChanged_();
}

void Broker::onMetadata(const metadata::Delta& delta) {
    if (closing_ || restart_.isActive()) {
        return;
    }
    if (lifecycle_->isSuperseded()) {
        beginAgain();
        return;
    }
    running_ ? running_->apply(delta) : startIfCaughtUp();
    lifecycle_->onMetadata(delta);
}

void Broker::onTimingChanged() {
    if (running_ && !closing_) {
        running_->replicas.onSettingsChanged();
    }
}

void Broker::rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                    Callback<Result<>> done) {
    running_->groups->rewind(group, offsets, std::move(done));
}

void Broker::expireSessions(const std::string& group, const std::optional<std::string>& member,
                            Callback<Result<>> done) {
    running_->groups->expireSessions(group, member, std::move(done));
}

void Broker::expireTransaction(const std::string& id, std::optional<ProducerId> producer,
                               std::optional<Timestamp> startedAt, Callback<Result<>> done) {
    running_->transactions->expireEarly(id, producer, startedAt, std::move(done));
}

std::optional<AgeSurvey> Broker::surveyAge(int64_t ms, AgeStep step) {
    if (!isServing()) {
        return std::nullopt;
    }
    return broker::surveyAge(running_->services, *running_->groups, *running_->transactions, ms, step);
}

void Broker::stop(bool handOver, Task done) {
    if (restart_.isActive()) {
        restart_.stop();
        beginAgain();
    }
    lifecycle_->leave(handOver, [this, done = std::move(done)]() mutable {
        closing_ = true;
        Task mark = [this, done = std::move(done)]() mutable {
            lifecycle_->markCleanShutdown(std::move(done));
        };
        if (!running_) {
            mark();
            return;
        }
        running_->server.stop();
        running_->stopCoordinators();
        running_->replicas.close(std::move(mark));
    });
}

void Broker::report(NodeReport& report) {
    if (!running_) {
        return;
    }
    running_->replicas.report(report);
    report.clients = running_->clients.report();
    if (!closing_) {
        report.serving = image_.isActive(raft_.options().self);
        report.groups = running_->groups->takeReports();
        running_->shares.report(report);
        report.transactions = running_->transactions->report();
        report.connections += static_cast<int32_t>(running_->server.connectionCount());
    }
}

} // namespace vitrine::broker
