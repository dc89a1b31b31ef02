#include "ui/model/worlds.h"

#include "ui/model/format.h"
#include "ui/model/remote_registry.h"

namespace vitrine::ui {

Worlds::Worlds(Performer& performer) : viewer_(performer.viewer()) {
    connect(&live_, &Feed::viewArrived, this, [this] {
        if (std::exchange(restorations_, live_.view->restorations) < live_.view->restorations) {
            replaceLive();
        }
    });
    connect(&simulated_, &Feed::ended, this, [&performer](const QString& why) {
        performer.complain(tr("The simulation has ended: %1").arg(why));
    });
    show();
}

void Worlds::join(attach::AttachedCluster& cluster) {
    attached_ = &cluster;
    if (!cluster.target().registry.url.empty()) {
        live_.registry = std::make_shared<RemoteRegistry>(cluster.target());
        connect(live_.registry.get(), &RemoteRegistry::changed, &viewer_, &Viewer::remoteSchemasChanged);
    }
    join(static_cast<cluster::Cluster&>(cluster));
}

void Worlds::join(cluster::Cluster& cluster) {
    live_.clear();
    live_.follow(cluster);
    capturing_ = false;
    replaceLive();
}

void Worlds::leave() {
    live_.cluster = nullptr;
    live_.registry.reset();
    attached_ = nullptr;
}

std::string Worlds::address() const {
    const std::string all =
        attached_ != nullptr ? attached_->target().bootstrap.front().toString() : live_.view->bootstrap();
    return all.substr(0, all.find(','));
}

void Worlds::replaceLive() {
    Q_EMIT liveReplaced();
    if (world_ == World::Live) {
        show();
    }
}

void Worlds::showWorld(World world) {
    if (world == World::Simulated && !simulation_) {
        simulate(Simulation::firstScene());
    } else if (std::exchange(world_, world) != world) {
        if (world == World::Live) {
            simulation_->setPlaying(false);
        }
        show();
    }
}

void Worlds::simulate(sim::Player::Scene scene) {
    simulation_.reset();
    simulated_.clear();
    simulation_ = std::make_unique<Simulation>(std::move(scene), simulated_);
    simulated_.follow(*simulation_);
    world_ = World::Simulated;
    Q_EMIT simulationReplaced();
    show();
}

void Worlds::show() {
    Format::useSimulatedClock(world_ == World::Simulated);
    viewer_.show(world_ == World::Live ? live_ : simulated_);
}

void Worlds::capture(bool on) {
    if (live_.cluster != nullptr && std::exchange(capturing_, on) != on) {
        if (on) {
            live_.messages.clear();
        }
        live_.cluster->capture(on);
        Q_EMIT viewer_.changed();
    }
}

void Worlds::retranslateEvents() {
    live_.events.retranslate();
    simulated_.events.retranslate();
    // The events of the past are a copy, which this makes anew.
    viewer_.showPast(viewer_.sharedView());
}

} // namespace vitrine::ui
