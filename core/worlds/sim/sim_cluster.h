#pragma once

#include "core/control/actions/cluster.h"
#include "core/control/actions/node_control.h"
#include "core/control/actions/operator.h"
#include "core/observe/doctor/examiner.h"
#include "core/observe/view/timeline.h"
#include "core/worlds/sim/sim_node.h"

namespace vitrine::sim {

/// A whole cluster in a world of its own. A run is its spec, its seed and its Actions.
/// Nothing happens, and no callback comes, unless `world` is run.
class SimCluster : public cluster::Cluster, cluster::Machine {
public:
    /// Ports and the cluster id are filled in. Every node is stopped until `recover`.
    SimCluster(cluster::ClusterSpec spec, uint64_t seed);
    ~SimCluster() override;

    World world;
    /// These observers may only look.
    notes::NotebookReader::Take onRanges = [](NodeId, const notes::OfRanges&) {};
    std::function<void(NodeId, const NodeReport&)> onReport = [](NodeId, const NodeReport&) {};
    std::function<void(const workload::Assignment&)> onAssignment = [](const workload::Assignment&) {};

    /// It is told at most ten times in a simulated second. Watching changes nothing.
    void watch(Watcher& watcher) override { watcher_ = &watcher; }
    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) override;

    void capture(bool on) override;
    /// Reads within the call: a step of its own would change the run.
    void inspect(NodeId node, Callback<inspect::Logs&> read) override {
        inspect::FileLogs logs(world.disk(node));
        read(logs);
    }

    /// Answers within the call, for the same reason.
    void ask(const doctor::Query& query, Callback<const doctor::Answer&> done) override;
    /// With all that the brokers have noted until now.
    doctor::Examiner& examiner();
    /// The clients and the findings as they are now. It also renews those of the view.
    std::shared_ptr<const cluster::Applications> examine();

    const cluster::ClusterSpec& spec() const override { return spec_; }
    std::vector<NodeId> nodes() const { return spec_.nodeIds(); }
    /// What the nodes have reported, at most 100 ms ago. Valid until the world runs.
    const cluster::ClusterView& view();
    /// With the changes that the nodes have not reported yet. Asking changes nothing in the run.
    std::shared_ptr<const cluster::ClusterView> freshView() override;
    /// Lets the view take its samples. A quiet cluster needs it a few times a second.
    void tick();
    /// The same as `view().workload`, without the cost of making a view.
    const workload::Report& workload() const { return workload_; }
    const cluster::Timeline& timeline();
    /// A host of its own for a client. It lasts as long as the cluster.
    Process& newClient();

    // These begin their Action within the call, and ignore a refusal. Do not call them from within a node.
    void start(NodeId node) { begin(NodeVerb::Start, node); }
    void kill(NodeId node) { begin(NodeVerb::Kill, node); }
    void cutPower(NodeId node) { begin(NodeVerb::PowerCut, node); }
    /// Without it, a power cut drops just what was not synced, as a live one does.
    bool tearsPages = true;
    void wipe(NodeId node) { begin(NodeVerb::Wipe, node); }
    void setFrozen(NodeId node, bool frozen) { begin(frozen ? NodeVerb::Freeze : NodeVerb::Thaw, node); }
    /// Heals, thaws and starts everything.
    void recover();
    /// Begins a controlled shutdown.
    void beginStop(NodeId node, bool handOver = true) {
        nodes_.at(node).stop(handOver, cluster::stopPatience);
    }

    /// Also while it is frozen.
    bool isRunning(NodeId node) const { return nodes_.contains(node) && nodes_.at(node).pid() != 0; }
    /// Fits `Operator::Options::sendCommand`.
    void sendCommand(NodeId node, node::Command command, Callback<Result<>> done) {
        control_.sendCommand(node, std::move(command), std::move(done));
    }

private:
    using NodeVerb = cluster::actions::NodeVerb;

    Result<> adopt(cluster::ClusterSpec spec) override;
    std::vector<cluster::ManagedNode*> managedNodes() override;
    void tell(NodeId node, events::Body event, Cause cause) override {
        world.record(node, std::move(event), std::move(cause));
    }
    void apply(cluster::Update update) override;

    void makeNodes();
    void begin(NodeVerb verb, NodeId node);
    void control(const cluster::NodeAction& action, Callback<Result<>> done);
    cluster::Operator& operate();
    void tellWatcher();
    /// Without `evenIfNone`, the examiner hears nothing unless some broker has noted something.
    void collectNotes(bool evenIfNone);
    void fold(cluster::Update update);

    cluster::ClusterSpec spec_;
    workload::Report workload_;
    cluster::Fold fold_;
    std::unique_ptr<clients::ProcessTable> processes_;
    doctor::Examiner examiner_;
    Instant nextExamination_;
    std::shared_ptr<const cluster::ClusterView> view_;
    cluster::Timeline timeline_;
    size_t eventsInTimeline_ = 0;
    size_t eventsInFold_ = 0;
    Watcher* watcher_ = nullptr;
    int64_t lastEventTold_ = 0;
    Instant nextTelling_;
    /// Where `control_` runs, as it does in the supervisor of a live cluster.
    Process supervisor_;
    cluster::NodeControl control_{supervisor_, *this};
    std::map<NodeId, SimNode> nodes_;
    /// The brokers'.
    std::vector<notes::NotebookReader*> notebooks_;
    std::vector<std::unique_ptr<Process>> clients_;
    std::optional<cluster::Operator> operator_;
    std::vector<WireMessage> captured_;
};

} // namespace vitrine::sim
