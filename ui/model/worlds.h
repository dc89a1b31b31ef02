#pragma once

#include "core/worlds/attach/attached_cluster.h"
#include "ui/model/performer.h"

namespace vitrine::ui {

enum class World : uint8_t { Live, Simulated };

/// The window's two clusters, and which of them the viewer shows. An attached cluster takes the live one's
/// place.
class Worlds : public QObject {
    Q_OBJECT

public:
    explicit Worlds(Performer& performer);

    /// Forgets the previous live cluster, which must be destroyed by now.
    void join(cluster::Cluster& cluster);
    void join(attach::AttachedCluster& cluster);
    /// Actions on it fail from now on.
    void leave();
    const Feed& live() const { return live_; }
    /// One at which clients reach the live cluster.
    std::string address() const;
    /// Null unless it is attached and shown. For what only it has: its lock and its shape.
    attach::AttachedCluster* attached() const { return world_ == World::Live ? attached_ : nullptr; }

    World world() const { return world_; }
    /// The live cluster runs on while it is out of sight, and the simulated one pauses.
    void showWorld(World world);
    /// Shows a new simulated run, in place of the last.
    void simulate(sim::Player::Scene scene);
    /// Null unless that world is shown.
    Simulation* simulation() const { return world_ == World::Simulated ? simulation_.get() : nullptr; }
    const Feed& simulated() const { return simulated_; }

    bool isCapturing() const { return world_ == World::Simulated || capturing_; }
    /// For the live cluster. Starting drops what was captured before.
    void capture(bool on);
    /// After a change of language.
    void retranslateEvents();

Q_SIGNALS:
    void simulationReplaced();
    /// Another one was joined, or a checkpoint was restored.
    void liveReplaced();

private:
    void replaceLive();
    void show();

    Viewer& viewer_;
    Feed live_;
    Feed simulated_;
    attach::AttachedCluster* attached_ = nullptr;
    World world_ = World::Live;
    bool capturing_ = false;
    int32_t restorations_ = 0;
    std::unique_ptr<Simulation> simulation_;
};

} // namespace vitrine::ui
