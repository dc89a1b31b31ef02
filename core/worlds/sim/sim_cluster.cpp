#include "core/worlds/sim/sim_cluster.h"

#include "core/observe/clients/process_table.h"
#include "core/observe/doctor/query.h"

#include <algorithm>

namespace vitrine::sim {

namespace {

/// Above those of all other clients.
constexpr NodeId supervisorHost{INT32_MAX};

cluster::ClusterSpec withPorts(cluster::ClusterSpec spec) {
    spec.clusterId = "c2ltdWxhdGVkLWNsdXN0ZQ";
    spec.brokerPorts.clear();
    spec.controllerPorts.clear();
    for (int32_t i = 0; i < spec.brokers; ++i) {
        spec.brokerPorts.push_back(static_cast<uint16_t>(9092 + i));
    }
    for (int32_t i = 0; i < spec.controllers; ++i) {
        spec.controllerPorts.push_back(static_cast<uint16_t>(19092 + i));
    }
    return spec;
}

} // namespace

SimCluster::SimCluster(cluster::ClusterSpec spec, uint64_t seed)
    : world(seed), spec_(withPorts(std::move(spec))), fold_(spec_),
      processes_(std::make_unique<clients::BuiltInProcesses>()),
      examiner_(*processes_, [this](NodeId node, const auto& read) { inspect(node, read); }),
      supervisor_(world, supervisorHost, Random(seed)) {
    makeNodes();
    world.onReport = [this](NodeId node, NodeReport report) {
        onReport(node, report);
        nodes_.at(node).onReport(std::move(report));
    };
    world.onCountdown = [this](NodeId node, Countdown countdown) {
        apply(cluster::updates::CountedDown{node, std::move(countdown)});
    };
    world.onClients = [this](NodeId node, const notes::OfClients& notes) {
        collectNotes(false);
        examiner_.take(node, notes);
    };
    world.onMatch = [this](NodeId node, const notes::FaultMatch& match) { control_.onMatch(node, match, 0); };
    world.onStep = [this] { tellWatcher(); };
}

SimCluster::~SimCluster() = default;

void SimCluster::makeNodes() {
    cluster::Machine& machine = *this;
    notebooks_.clear();
    for (const NodeId id : nodes()) {
        SimNode& node = nodes_.try_emplace(id, supervisor_, machine, id, world, tearsPages).first->second;
        if (raw(id) <= spec_.brokers) {
            notebooks_.push_back(&node.notes());
        }
    }
}

void SimCluster::collectNotes(bool evenIfNone) {
    if (evenIfNone || std::ranges::any_of(notebooks_, &notes::NotebookReader::hasNews)) {
        notes::NotebookReader::collect(notebooks_, world.wallClock(),
                                       [this](NodeId node, const notes::OfRanges& notes) {
                                           onRanges(node, notes);
                                           examiner_.take(node, notes);
                                       });
    }
}

Result<> SimCluster::adopt(cluster::ClusterSpec spec) {
    spec_ = withPorts(std::move(spec));
    makeNodes();
    return {};
}

std::vector<cluster::ManagedNode*> SimCluster::managedNodes() {
    std::vector<cluster::ManagedNode*> all;
    std::ranges::transform(nodes(), std::back_inserter(all), [this](NodeId id) { return &nodes_.at(id); });
    return all;
}

const cluster::ClusterView& SimCluster::view() {
    if (!view_) {
        view_ = fold_.view();
    }
    return *view_;
}

std::shared_ptr<const cluster::ClusterView> SimCluster::freshView() {
    for (auto& [id, node] : nodes_) {
        if (auto report = node.takeUnreported()) {
            apply(cluster::updates::NodeReported{id, std::move(*report)});
        }
    }
    tick();
    return view_ = fold_.view();
}

void SimCluster::tick() {
    for (; eventsInFold_ < world.events().size(); ++eventsInFold_) {
        const Event& event = world.events()[eventsInFold_];
        examiner_.onEvent(event);
        if (is<events::ReplyLost>(event.body)) {
            fold(cluster::updates::ReplyLost{event.node});
        }
    }
    collectNotes(false);
    fold(cluster::updates::Tick{world.wallClock(), examiner_.delivery()});
}

void SimCluster::fold(cluster::Update update) {
    examiner_.onUpdate(update);
    fold_.apply(std::move(update));
    view_.reset();
}

doctor::Examiner& SimCluster::examiner() {
    tick();
    collectNotes(true);
    return examiner_;
}

std::shared_ptr<const cluster::Applications> SimCluster::examine() {
    doctor::Examiner& upToDate = examiner();
    fold(cluster::updates::Examined{upToDate.examine(view())});
    return view().applications;
}

void SimCluster::ask(const doctor::Query& query, Callback<const doctor::Answer&> done) {
    const auto now = freshView();
    done(examiner().answer(query, *now));
}

void SimCluster::capture(bool on) {
    world.onMessage = nullptr;
    if (on) {
        world.onMessage = [this](WireMessage message) { captured_.push_back(std::move(message)); };
    }
}

const cluster::Timeline& SimCluster::timeline() {
    for (; eventsInTimeline_ < world.events().size(); ++eventsInTimeline_) {
        timeline_.add(world.events()[eventsInTimeline_]);
    }
    return timeline_;
}

void SimCluster::apply(cluster::Update update) {
    tick();
    if (const auto* changed = std::get_if<cluster::updates::WorkloadChanged>(&update)) {
        workload_ = changed->report;
    }
    fold(std::move(update));
}

void SimCluster::tellWatcher() {
    if (watcher_ == nullptr || world.now() < nextTelling_) {
        return;
    }
    nextTelling_ = world.now() + 100ms;
    const auto& events = timeline().events();
    if (!events.empty() && events.back().id > lastEventTold_) {
        const auto first = std::ranges::upper_bound(events, lastEventTold_, {}, &Event::id);
        lastEventTold_ = events.back().id;
        watcher_->onEvents({first, events.end()});
    }
    if (!captured_.empty()) {
        watcher_->onMessages(std::exchange(captured_, {}));
    }
    if (world.now() >= nextExamination_) {
        nextExamination_ = world.now() + doctor::Examiner::period;
        examine();
    }
    tick();
    watcher_->onView(fold_.view());
}

Process& SimCluster::newClient() {
    const NodeId host{Process::firstClientHost + static_cast<int32_t>(clients_.size())};
    return *clients_.emplace_back(std::make_unique<Process>(world, host));
}

void SimCluster::begin(NodeVerb verb, NodeId node) {
    control(cluster::actions::ControlNode{verb, node}, [](const Result<>&) {});
}

void SimCluster::recover() {
    control(cluster::actions::Recover{}, [](const Result<>&) {});
}

void SimCluster::control(const cluster::NodeAction& action, Callback<Result<>> done) {
    if (const auto* set = std::get_if<cluster::actions::FaultRequests>(&action);
        set != nullptr && set->fault.pid) {
        return supervisor_.post(
            std::bind_front(std::move(done),
                            fail("The simulator's clients have no processes. Choose one by its client id.")));
    }
    if (is<cluster::actions::Recover>(action) && control_.checkIdle()) {
        world.wires().heal();
        if (operator_) {
            operator_->recover();
        }
    }
    control_.perform(action, std::move(done));
}

cluster::Operator& SimCluster::operate() {
    if (!operator_) {
        operator_.emplace(newClient(), cluster::Operator::Options{
                                           .bootstrap = spec_.bootstrap(),
                                           .sendCommand = std::bind_front(&SimCluster::sendCommand, this),
                                           .machine = this,
                                           .onUpdate = std::bind_front(&SimCluster::apply, this),
                                           .onAssignment = std::ref(onAssignment)});
    }
    return *operator_;
}

void SimCluster::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    supervisor_.post([this, action = std::move(action), done = std::move(done)]() mutable {
        std::visit(
            Overloaded{
                [&](cluster::NodeAction& each) { control(each, cluster::withoutOutcome(std::move(done))); },
                [&](cluster::ClientAction& each) { operate().perform(std::move(each), std::move(done)); },
                [&](cluster::actions::ControlClient&) {
                    done(fail("The simulator runs no programs of yours. Crash or hang a built-in application "
                              "instead."));
                },
                [&](cluster::actions::Checkpoint&) {
                    done(fail("Only a live cluster has checkpoints. In the simulator, go back in time."));
                }},
            action);
    });
}

} // namespace vitrine::sim
