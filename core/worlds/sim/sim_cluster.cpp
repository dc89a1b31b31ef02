#include "core/worlds/sim/sim_cluster.h"
#include "core/control/actions/resizing.h"

#include <algorithm>

namespace vitrine::sim {

using cluster::ProcessState;
using cluster::StopReason;

namespace {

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
    : world(seed), spec_(withPorts(std::move(spec))), fold_(spec_) {
    world.onReport = [this](NodeId node, NodeReport report) {
        lives_.at(node).ready = raw(node) <= spec_.brokers ? report.serving : report.quorum.leader != noNode;
        onReport(node, report);
        apply(cluster::updates::NodeReported{node, std::move(report)});
    };
    world.onCountdown = [this](NodeId node, Countdown countdown) {
        apply(cluster::updates::CountedDown{node, std::move(countdown)});
    };
    world.onStep = [this] { tellWatcher(); };
}

SimCluster::~SimCluster() = default;

std::vector<NodeId> SimCluster::nodes() const {
    return spec_.nodeIds();
}

const cluster::ClusterView& SimCluster::view() {
    if (!view_) {
        view_ = fold_.view();
    }
    return *view_;
}

std::shared_ptr<const cluster::ClusterView> SimCluster::freshView() {
    for (const auto& [id, life] : lives_) {
        if (auto report = life.node ? life.node->takeUnreported() : std::nullopt) {
            apply(cluster::updates::NodeReported{id, std::move(*report)});
        }
    }
    tick();
    return view_ = fold_.view();
}

void SimCluster::tick() {
    for (; eventsInFold_ < world.events().size(); ++eventsInFold_) {
        if (const Event& event = world.events()[eventsInFold_];
            std::holds_alternative<events::ReplyLost>(event.body)) {
            fold_.apply(cluster::updates::ReplyLost{event.node});
        }
    }
    fold_.apply(cluster::updates::Tick{world.wallClock()});
    view_.reset();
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
    fold_.apply(std::move(update));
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
    tick();
    watcher_->onView(fold_.view());
}

Process& SimCluster::newClient() {
    const NodeId host{Process::firstClientHost + static_cast<int32_t>(clients_.size())};
    return *clients_.emplace_back(std::make_unique<Process>(world, host));
}

void SimCluster::start(NodeId node) {
    if (isRunning(node)) {
        return;
    }
    const auto specs = spec_.nodes();
    Life& life = lives_[node] = {.process = std::make_unique<Process>(world, node), .pid = ++pids_};
    life.process->network().apply(faults_.around(node, spec_));
    life.process->onCrash = [this, node](Cause cause) {
        endLater(node, 0s, StopReason::Crashed, events::NodeCrashed{}, std::move(cause));
    };
    world.record(node, events::NodeStarted{}, causes::Requested{});
    apply(cluster::updates::ProcessChanged{
        node, {.state = ProcessState::Running, .since = world.wallClock(), .pid = life.pid}});
    life.process->run([&] {
        auto started = node::Node::start(*life.process, *std::ranges::find(specs, node, &node::NodeSpec::id));
        if (!started) {
            throw std::runtime_error(started.error().message);
        }
        life.node = std::move(*started);
    });
}

void SimCluster::end(NodeId node, StopReason reason, events::Body event, Cause cause) {
    if (lives_.erase(node) > 0) {
        world.record(node, std::move(event), std::move(cause));
        apply(cluster::updates::ProcessChanged{node, {.stopReason = reason, .since = world.wallClock()}});
    }
}

void SimCluster::endLater(NodeId node, Duration delay, StopReason reason, events::Body event, Cause cause) {
    world.scheduler().after(delay, [=, this, pid = lives_.at(node).pid] {
        if (isRunning(node) && lives_.at(node).pid == pid) {
            end(node, reason, event, cause);
        }
    });
}

void SimCluster::kill(NodeId node) {
    end(node, StopReason::Killed, events::NodeKilled{}, causes::Requested{});
}

void SimCluster::cutPower(NodeId node) {
    kill(node);
    Random random = world.random("power");
    tearsPages ? world.disk(node).cutPower(random) : world.disk(node).cutPower();
    world.record(node, events::NodeLostPower{}, causes::Requested{});
}

void SimCluster::wipe(NodeId node) {
    kill(node);
    world.disk(node).wipe(spec_.keptByWipe(node));
    world.record(node, events::NodeWiped{}, causes::Requested{});
}

void SimCluster::beginStop(NodeId node, bool handOver) {
    if (!isRunning(node) || std::exchange(lives_.at(node).stopping, true)) {
        return;
    }
    setFrozen(node, false);
    sendCommand(node, node::ShutDown{handOver}, [this, node](const Result<>&) {
        endLater(node, 0s, StopReason::Clean, events::NodeStopped{}, causes::Requested{});
    });
    endLater(node, cluster::stopPatience, StopReason::Killed, events::NodeKilled{},
             causes::Failure{"it did not stop cleanly in time"});
}

void SimCluster::setFrozen(NodeId node, bool frozen) {
    Life& life = lives_.at(node);
    if (std::exchange(life.frozen, frozen) != frozen) {
        life.process->setFrozen(frozen);
        world.record(node, frozen ? events::Body(events::NodeFrozen{}) : events::NodeThawed{},
                     causes::Requested{});
        apply(
            cluster::updates::ProcessChanged{node,
                                             {.state = frozen ? ProcessState::Frozen : ProcessState::Running,
                                              .since = world.wallClock(),
                                              .pid = life.pid}});
    }
}

void SimCluster::recover() {
    inflict(cluster::actions::Heal{}).value();
    world.wires().heal();
    for (const NodeId node : nodes()) {
        isRunning(node) ? setFrozen(node, false) : start(node);
    }
    if (operator_) {
        operator_->recover();
    }
}

void SimCluster::sendCommand(NodeId node, node::Command command, Callback<Result<>> done) {
    if (!isRunning(node) || !lives_.at(node).node) {
        done(fail(ErrorCode::BrokerNotAvailable, "The node is not running."));
        return;
    }
    const Life& life = lives_.at(node);
    life.process->schedule(100us,
                           [target = life.node.get(), command = std::move(command),
                            done = std::move(done)]() mutable { target->perform(command, std::move(done)); });
}

cluster::Operator& SimCluster::operate() {
    if (!operator_) {
        operator_.emplace(
            newClient(),
            cluster::Operator::Options{
                .bootstrap = spec_.bootstrap(),
                .sendCommand = std::bind_front(&SimCluster::sendCommand, this),
                .onDemoChanged = [this](bool running) { apply(cluster::updates::DemoChanged{running}); },
                .onWorkload =
                    [this](workload::Report report) {
                        workload_ = report;
                        apply(cluster::updates::WorkloadChanged{std::move(report)});
                    },
                .onAssignment =
                    [this](const workload::Assignment& assignment) { onAssignment(assignment); }});
    }
    return *operator_;
}

void SimCluster::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    world.scheduler().after(0s, [this, action = std::move(action), done = std::move(done)]() mutable {
        if (auto* client = std::get_if<cluster::ClientAction>(&action)) {
            operate().perform(std::move(*client), std::move(done));
            return;
        }
        control(action, [done = std::move(done)](const Result<>& result) mutable {
            done(result ? Result<cluster::Outcome>() : std::unexpected(result.error()));
        });
    });
}

void SimCluster::control(const cluster::Action& action, Callback<Result<>> done) {
    using namespace cluster::actions;
    if (const auto* node = cluster::actionAs<ControlNode>(action)) {
        control(*node, std::move(done));
    } else if (const auto* fault = std::get_if<Fault>(std::get_if<cluster::NodeAction>(&action))) {
        done(inflict(*fault));
    } else if (const auto* change = cluster::actionAs<SetTiming>(action)) {
        setTiming(change->timing);
        done({});
    } else if (cluster::actionAs<Recover>(action) != nullptr) {
        await(
            [this] {
                return std::ranges::none_of(lives_, [](const auto& each) { return each.second.stopping; });
            },
            [this, done = std::move(done)](const Result<>&) mutable {
                recover();
                await(
                    [this] {
                        return std::ranges::all_of(lives_,
                                                   [](const auto& each) { return each.second.ready; });
                    },
                    std::move(done));
            });
    } else if (std::holds_alternative<Checkpoint>(action)) {
        done(fail("Only a live cluster has checkpoints. In the simulator, go back in time."));
    } else if (const auto* removal = cluster::actionAs<RemoveBroker>(action)) {
        removeBroker(removal->broker, std::move(done));
    } else {
        addBroker(std::move(done));
    }
}

void SimCluster::reshape(int32_t brokers) {
    spec_ = withPorts(spec_.withBrokers(brokers));
    apply(cluster::updates::Reshaped{spec_});
}

void SimCluster::addBroker(Callback<Result<>> done) {
    if (const auto valid = spec_.withBrokers(spec_.brokers + 1).validate(); !valid) {
        done(std::unexpected(valid.error()));
        return;
    }
    reshape(spec_.brokers + 1);
    control(cluster::actions::ControlNode{cluster::actions::NodeVerb::Start, NodeId{spec_.brokers}},
            std::move(done));
}

// Only a fresh view is the same whether or not somebody has been watching.
void SimCluster::removeBroker(NodeId broker, Callback<Result<>> done) {
    if (const auto removable = cluster::checkRemovable(spec_, *freshView(), broker); !removable) {
        done(removable);
        return;
    }
    Callback<Result<>> forget = [this, broker, done = std::move(done)](const Result<>& unregistered) mutable {
        if (unregistered && raw(broker) == spec_.brokers) {
            kill(broker);
            world.disk(broker).wipe();
            reshape(spec_.brokers - 1);
        }
        done(unregistered);
    };
    control(cluster::actions::ControlNode{cluster::actions::NodeVerb::Stop, broker},
            [this, broker, forget = std::move(forget)](const Result<>&) mutable {
                cluster::unregisterBroker(newClient(), unregistering_, *freshView(), broker,
                                          std::move(forget));
            });
}

void SimCluster::control(cluster::actions::ControlNode action, Callback<Result<>> done) {
    using Verb = cluster::actions::NodeVerb;
    const NodeId node = action.node;
    if (const auto known = spec_.checkNode(node); !known) {
        done(known);
        return;
    }
    const int64_t pid = isRunning(node) ? lives_.at(node).pid : 0;
    switch (action.verb) {
    case Verb::Start:
        start(node);
        await([=, this] { return !isRunning(node) || lives_.at(node).ready; },
              [=, this, done = std::move(done)](const Result<>& result) mutable {
                  done(isRunning(node) ? result
                                       : fail(fmt::format("Node {} ended before it was ready.", node)));
              });
        return;
    case Verb::Stop:
        beginStop(node);
        await([=, this] { return !isRunning(node) || lives_.at(node).pid != pid; }, std::move(done));
        return;
    case Verb::Freeze:
    case Verb::Thaw:
        if (pid == 0) {
            done(fail(fmt::format("Node {} is stopped. Start it first.", node)));
            return;
        }
        setFrozen(node, action.verb == Verb::Freeze);
        break;
    case Verb::Kill:
        kill(node);
        break;
    case Verb::PowerCut:
        cutPower(node);
        break;
    case Verb::Wipe:
        wipe(node);
        break;
    }
    done({});
}

Result<> SimCluster::inflict(const cluster::actions::Fault& fault) {
    auto effect = faults_.inflict(fault, spec_);
    if (!effect) {
        return std::unexpected(effect.error());
    }
    for (auto& [node, change] : effect->changes) {
        if (const auto* replies = std::get_if<faults::LostReplies>(&change)) {
            apply(cluster::updates::RepliesToLose{node, *replies});
        }
        if (isRunning(node)) {
            lives_.at(node).process->network().apply(std::move(change));
        }
    }
    if (effect->event) {
        world.record(effect->node, std::move(*effect->event), causes::Requested{});
        apply(cluster::updates::FaultsChanged{faults_});
    }
    return {};
}

void SimCluster::setTiming(Timing timing) {
    if (std::exchange(spec_.timing, timing) != timing) {
        world.record(noNode, events::TimingChanged{timing}, causes::Requested{});
        apply(cluster::updates::TimingChanged{timing});
        for (const NodeId node : nodes()) {
            sendCommand(node, node::SetTiming{timing}, [](const Result<>&) {});
        }
    }
}

void SimCluster::await(std::function<bool()> condition, Callback<Result<>> done) {
    waiters_.push_back({std::move(condition), world.now() + cluster::actionPatience, std::move(done)});
    if (waiters_.size() == 1) {
        world.scheduler().after(0s, [this] { checkWaiters(); });
    }
}

void SimCluster::checkWaiters() {
    std::list<Waiter> finished;
    for (auto next = waiters_.begin(); next != waiters_.end();) {
        const auto waiter = next++;
        if (waiter->condition() || waiter->deadline <= world.now()) {
            finished.splice(finished.end(), waiters_, waiter);
        }
    }
    if (!waiters_.empty()) {
        world.scheduler().after(20ms, [this] { checkWaiters(); });
    }
    for (Waiter& waiter : finished) {
        waiter.done(waiter.deadline > world.now() ? Result<>() : cluster::outOfPatience());
    }
}

} // namespace vitrine::sim
