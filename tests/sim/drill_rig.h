#pragma once

#include "core/control/drill/drill.h"
#include "core/control/workload/app.h"
#include "tests/sim/client_rig.h"

namespace vitrine::test {

/// Copies of a built-in application, each in a simulated process of its own.
class SimInstances final : public drill::Instances {
public:
    /// What to run. `life` counts all starts, from 1. A reader must set its group.id.
    using Program = std::function<workload::AppSpec(int instance, int life)>;

    SimInstances(sim::SimCluster& cluster, Program program)
        : cluster_(cluster), program_(std::move(program)) {}

    std::string name() const override { return program_(1, 1).name; }
    Result<> start(int instance) override;
    void signal(int instance, Signal signal) override;
    void kill(int instance) override;
    std::optional<int> status(int instance) override { return lives_.at(instance).status; }
    std::string output(int instance) override;
    Activity activity(int /*instance*/) override { return {}; }

    bool isAnyRunning() const;

private:
    struct Life {
        workload::AppConfig config;
        std::unique_ptr<sim::Process> process;
        std::unique_ptr<workload::App> app;
        std::optional<int> status;
        std::string output;
    };

    sim::SimCluster& cluster_;
    Program program_;
    /// The applications insist on these. The drill never looks at them.
    workload::Ledger ledger_;
    workload::Tagger tagger_{Random(0)};
    std::map<int, Life> lives_;
    int starts_ = 0;
};

/// A drill in the simulator. As on a live cluster, its views come a little late.
class DrillRig final : drill::Stage, cluster::Cluster::Watcher {
public:
    /// The terms' seed is also the simulator's.
    DrillRig(drill::Terms terms, SimInstances::Program program, int32_t brokers = 3);

    /// Throws if the drill leaves an instance running, or has not shown its last verdict.
    drill::Verdict run();
    /// The ids in the outputs, and how often each is there.
    const std::map<std::string, int>& arrivals() const { return arrivals_; }

private:
    void onView(std::shared_ptr<const cluster::ClusterView> view) override;
    void onEvents(std::vector<Event> /*events*/) override {}
    void onEnded(const Error& /*why*/) override {}

    Duration elapsed() override { return cluster_.world.now() - start_; }
    void wait(Duration most) override;
    std::shared_ptr<const cluster::ClusterView> view() override { return view_; }
    Result<cluster::Outcome> perform(const cluster::Action& action) override { return cluster_.act(action); }
    Result<doctor::Answer> ask(const doctor::Query& query) override;
    std::vector<drill::Place> feed(const record_files::Records& records) override;
    std::vector<drill::Output> takeOutputs() override;
    void catchUp() override;
    std::optional<drill::Listing> takeListing() override { return std::nullopt; }
    drill::Instances& instances() override { return instances_; }
    void show(const drill::Verdict& verdict) override { shown_ = verdict; }

    client::Partitions outputPartitions() const;

    drill::Terms terms_;
    std::shared_ptr<const cluster::ClusterView> view_;
    bool hasNewView_ = false;
    test::Stage cluster_;
    SimInstances instances_;
    sim::Process& host_ = cluster_.newClient();
    client::ClientConfig config_;
    client::Admin admin_;
    client::Producer producer_;
    EagerReader reader_;
    Instant start_ = cluster_.world.now();
    std::map<std::string, int> arrivals_;
    drill::Verdict shown_;
};

} // namespace vitrine::test
