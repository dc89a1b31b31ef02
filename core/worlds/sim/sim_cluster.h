#pragma once

#include "core/control/actions/cluster.h"
#include "core/control/actions/operator.h"
#include "core/kafka/node/node.h"
#include "core/kafka/rpc/client.h"
#include "core/observe/view/fold.h"
#include "core/observe/view/timeline.h"
#include "core/worlds/sim/world.h"

#include <list>

namespace vitrine::sim {

/// A whole cluster in a world of its own. A run is its spec, its seed and its Actions.
/// Nothing happens, and no callback comes, unless `world` is run.
class SimCluster : public cluster::Cluster {
public:
    /// Ports and the cluster id are filled in. Every node is stopped until `recover`.
    SimCluster(cluster::ClusterSpec spec, uint64_t seed);
    ~SimCluster() override;

    World world;
    /// Each is called between two of the engine's callbacks, or from within one, and may only look.
    Callback<NodeId, const NodeReport&> onReport = [](NodeId, const NodeReport&) {};
    Callback<const workload::Assignment&> onAssignment = [](const workload::Assignment&) {};

    /// It is told at most ten times in a simulated second. Watching changes nothing.
    void watch(Watcher& watcher) override { watcher_ = &watcher; }
    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) override;

    void capture(bool on) override;
    /// At once.
    void inspect(NodeId node, Callback<inspect::Logs&> read) override {
        inspect::FileLogs logs(world.disk(node));
        read(logs);
    }

    const cluster::ClusterSpec& spec() const { return spec_; }
    std::vector<NodeId> nodes() const;
    /// What the nodes have reported, at most 100 ms ago. Valid until the world runs.
    const cluster::ClusterView& view();
    /// With the changes that the nodes have not reported yet. Asking changes nothing in the run.
    std::shared_ptr<const cluster::ClusterView> freshView();
    /// Lets the view take its samples. A quiet cluster needs it a few times a second.
    void tick();
    /// Part of the view, at no cost.
    const workload::Report& workload() const { return workload_; }
    const cluster::Timeline& timeline();
    /// A host of its own for a client. It lasts as long as the cluster.
    Process& newClient();

    // These take effect at once, and must not be called from within a node.
    void start(NodeId node);
    void kill(NodeId node);
    void cutPower(NodeId node);
    /// Without it, a power cut drops just what was not synced, as a live one does.
    bool tearsPages = true;
    void wipe(NodeId node);
    void setFrozen(NodeId node, bool frozen);
    /// Heals, thaws and starts everything.
    void recover();
    /// Begins a controlled shutdown.
    void beginStop(NodeId node, bool handOver = true);

    /// Also while it is frozen.
    bool isRunning(NodeId node) const { return lives_.contains(node); }
    /// Fits `Operator::Options::sendCommand`.
    void sendCommand(NodeId node, node::Command command, Callback<Result<>> done);

private:
    struct Life {
        std::unique_ptr<Process> process;
        std::unique_ptr<node::Node> node;
        int64_t pid = 0;
        bool frozen = false;
        bool stopping = false;
        bool ready = false;
    };
    struct Waiter {
        std::function<bool()> condition;
        Instant deadline;
        Callback<Result<>> done;
    };

    void control(const cluster::Action& action, Callback<Result<>> done);
    void control(cluster::actions::ControlNode action, Callback<Result<>> done);
    Result<> inflict(const cluster::actions::Fault& fault);
    void setTiming(Timing timing);
    void addBroker(Callback<Result<>> done);
    void removeBroker(NodeId broker, Callback<Result<>> done);
    void reshape(int32_t brokers);
    void end(NodeId node, cluster::StopReason reason, events::Body event, Cause cause);
    /// From the world's own loop, unless that life is over by then.
    void endLater(NodeId node, Duration delay, cluster::StopReason reason, events::Body event, Cause cause);
    void await(std::function<bool()> condition, Callback<Result<>> done);
    void checkWaiters();
    cluster::Operator& operate();
    void apply(cluster::Update update);
    void tellWatcher();

    cluster::ClusterSpec spec_;
    cluster::Faults faults_;
    workload::Report workload_;
    cluster::Fold fold_;
    std::shared_ptr<const cluster::ClusterView> view_;
    cluster::Timeline timeline_;
    size_t eventsInTimeline_ = 0;
    size_t eventsInFold_ = 0;
    Watcher* watcher_ = nullptr;
    int64_t lastEventTold_ = 0;
    Instant nextTelling_;
    std::map<NodeId, Life> lives_;
    int64_t pids_ = 0;
    std::vector<std::unique_ptr<Process>> clients_;
    std::optional<cluster::Operator> operator_;
    std::optional<rpc::Client> unregistering_;
    std::vector<WireMessage> captured_;
    std::list<Waiter> waiters_;
};

} // namespace vitrine::sim
