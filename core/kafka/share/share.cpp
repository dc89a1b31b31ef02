#include "core/kafka/share/share.h"

#include "core/kafka/replica/replica_manager.h"
#include "core/kafka/rpc/server.h"
#include "core/kafka/share/manager.h"
#include "core/kafka/share/state_client.h"
#include "core/kafka/share/state_coordinator.h"

namespace vitrine::share {

struct Share::Parts final : rpc::Observer {
    explicit Parts(Services given) : services(std::move(given)) {}

    void onClosed(const rpc::Origin& origin) override {
        if (manager) {
            manager->onConnectionClosed(origin.connectionId);
        }
    }

    Services services;
    StateCoordinator coordinator{{services.env, services.config, services.image, services.onChanged}};
    /// These two are gone after `stop`.
    std::unique_ptr<Persister> persister = makeStateClient(services, coordinator);
    std::optional<Manager> manager{std::in_place, services, *persister};
};

Share::Share(Services services) : parts_(std::make_unique<Parts>(std::move(services))) {}

Share::~Share() = default;

Persister& Share::persister() {
    return *parts_->persister;
}

void Share::serve(rpc::Router& router, rpc::Server& server) {
    parts_->coordinator.serve(router);
    parts_->manager->serve(router);
    server.addObserver(*parts_);
}

void Share::onLeadershipChanged(const replica::Partition& partition) {
    if (!parts_->manager) {
        return;
    }
    parts_->manager->onLeadershipChanged(partition.id());
    const TopicPartition& name = partition.name();
    if (name.topic == shareStateTopic) {
        partition.isLeader()
            ? parts_->coordinator.onElection(coordinator::writerOf(parts_->services.replicas.find(name)))
            : parts_->coordinator.onResignation(name.partition);
    }
}

void Share::apply(const metadata::Delta& delta) {
    if (!parts_->manager) {
        return;
    }
    if (delta.everything || !delta.removedTopics.empty()) {
        parts_->coordinator.onTopicsDeleted();
    }
    parts_->manager->onSettingsChanged();
}

void Share::report(NodeReport& report) {
    if (parts_->manager) {
        parts_->manager->report(report.sharePartitions);
        parts_->coordinator.report(report.shareStates);
    }
}

void Share::stop() {
    parts_->coordinator.resignAll();
    parts_->manager.reset();
    parts_->persister.reset();
}

} // namespace vitrine::share
