#include "core/worlds/supervisor/fleet.h"
#include "core/worlds/os/synced_length.h"

#include <algorithm>
#include <csignal>
#include <ranges>

#include <fmt/ranges.h>

namespace vitrine::live {
namespace {

constexpr Duration shutDownPatience = 20s;

std::unexpected<Error> interrupted(const NodeProcess& node) {
    if (node.stopReason() == cluster::StopReason::Crashed) {
        return fail(fmt::format("Node {} could not start: {}", node.spec().id, node.failure()));
    }
    if (node.stopReason() == cluster::StopReason::Killed) {
        return fail(fmt::format(
            "Node {} was killed before it was ready: by a command, or by the system for lack of memory.",
            node.spec().id));
    }
    return fail(fmt::format("Node {} was stopped or frozen before it was ready.", node.spec().id));
}

Result<> emptyDirectory(const std::filesystem::path& directory, const std::string& kept) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(directory, missing)) {
        std::error_code error;
        if (entry.path().filename() != kept && (std::filesystem::remove_all(entry.path(), error), error)) {
            return fail(fmt::format("Cannot delete {}: {}.", plainPath(entry.path()), error.message()));
        }
    }
    return {};
}

std::unexpected<Error> notRunning(NodeId node) {
    return fail(fmt::format("Node {} is stopped. Start it first.", node));
}

} // namespace

Fleet::Fleet(LiveEnv& env, NodeProcess::Observer& observer, const cluster::ClusterSpec& spec,
             const DataDirectory& directory, AllowedUsers users)
    : env_(env), observer_(observer), directory_(directory), users_(std::move(users)) {
    reshape(spec);
    env_.loop().onSignal(SIGCHLD, lifetime_.guard([this] {
        for (auto& [id, node] : nodes_) {
            node.checkFrozen();
        }
    }));
}

void Fleet::reshape(const cluster::ClusterSpec& spec) {
    spec_ = spec;
    const Gate::Rules rules{users_, spec.endpoints()};
    env_.gate().setRules(rules);
    NodeProcess::Observer& self = *this;
    auto before = std::exchange(nodes_, {});
    for (const node::NodeSpec& node : spec.nodes()) {
        nodes_.insert(before.extract(node.id));
        nodes_.try_emplace(node.id, env_, self, node, directory_).first->second.setRules(rules);
    }
    setCapturing(capturing_);
    // What waits for a removed node must see it once more.
    checkWaiters();
}

void Fleet::control(cluster::actions::ControlNode action, Done done) {
    using Verb = cluster::actions::NodeVerb;
    const auto found = nodes_.find(action.node);
    if (found == nodes_.end()) {
        done(spec_.checkNode(action.node));
    } else if (action.verb == Verb::PowerCut || action.verb == Verb::Wipe) {
        damageDisk(found->second, action.verb == Verb::Wipe, std::move(done));
    } else if (action.verb == Verb::Start) {
        when([&node = found->second] { return !node.isStopping(); },
             [this, &node = found->second, done = std::move(done)]() mutable {
                 start(node, std::move(done));
             });
    } else if (action.verb == Verb::Kill || action.verb == Verb::Stop) {
        end(found->second, action.verb == Verb::Stop, std::move(done));
    } else {
        setFrozen(found->second, action.verb == Verb::Freeze, std::move(done));
    }
}

void Fleet::start(NodeProcess& node, Done done) {
    if (node.state() == cluster::ProcessState::Frozen) {
        done(fail(fmt::format("Node {} is frozen, not stopped. Thaw it.", node.spec().id)));
        return;
    }
    if (node.pid() == 0 && !shuttingDown_) {
        node.start(causes::Requested{}, faults_.around(node.spec().id, spec_));
    }
    await(
        [this, &node]() -> Verdict {
            if (!node.isRunning()) {
                return interrupted(node);
            }
            return node.isReady() || (node.hasStarted() && !hasQuorum()) ? Verdict(Result<>()) : std::nullopt;
        },
        std::move(done));
}

void Fleet::end(NodeProcess& node, bool cleanly, Done done) {
    const int64_t pid = node.pid();
    if (pid == 0) {
        done({});
        return;
    }
    if (!cleanly) {
        node.kill(causes::Requested{});
    } else if (!node.isStopping()) {
        // Without a quorum, nobody could elect the leaders that it would wait for.
        node.stop(hasQuorum(&node), cluster::stopPatience);
    }
    when([&node, pid] { return node.pid() != pid; },
         [&node, cleanly, done = std::move(done)]() mutable {
             done(cleanly && !node.failure().empty()
                      ? fail(fmt::format("Node {} has ended, but {}.", node.spec().id, node.failure()))
                      : Result<>());
         });
}

void Fleet::damageDisk(NodeProcess& node, bool wipe, Done done) {
    end(node, false, [this, &node, wipe, done = std::move(done)](const Result<>&) mutable {
        const NodeId id = node.spec().id;
        if (node.pid() != 0) {
            done(fail(fmt::format("Node {} was started again before its disk was touched.", id)));
            return;
        }
        const std::string disk = DataDirectory::logDirectory(directory_.handle(), id);
        const auto damaged = wipe ? emptyDirectory(disk, spec_.keptByWipe(id)) : dropUnsynced(disk);
        if (damaged) {
            tell(id, wipe ? events::Body(events::NodeWiped{}) : events::NodeLostPower{});
        }
        done(damaged);
    });
}

void Fleet::tell(NodeId node, events::Body event) {
    observer_.onEvent(
        {.time = env_.wallClock(), .node = node, .body = std::move(event), .cause = causes::Requested{}});
}

void Fleet::inflict(const cluster::actions::Fault& fault, Done done) {
    auto effect = faults_.inflict(fault, spec_);
    if (!effect) {
        done(std::unexpected(effect.error()));
        return;
    }
    if (const auto* lose = std::get_if<cluster::actions::LoseReplies>(&fault);
        lose != nullptr && nodes_.at(lose->broker).pid() == 0) {
        done(notRunning(lose->broker));
        return;
    }
    if (effect->event) {
        tell(effect->node, std::move(*effect->event));
        observer_.onUpdate(cluster::updates::FaultsChanged{faults_});
    }
    for (const auto& [node, change] : effect->changes) {
        if (const auto* replies = std::get_if<faults::LostReplies>(&change)) {
            observer_.onUpdate(cluster::updates::RepliesToLose{node, *replies});
        }
    }
    order({effect->changes.begin(), effect->changes.end()}, std::move(done));
}

void Fleet::setFrozen(NodeProcess& node, bool frozen, Done done) {
    node.setFrozen(frozen);
    await(
        [&node, frozen]() -> Verdict {
            if (node.pid() == 0) {
                return notRunning(node.spec().id);
            }
            return node.isRunning() != frozen ? Verdict(Result<>()) : std::nullopt;
        },
        std::move(done));
}

void Fleet::recover(const Cause& cause, Done done) {
    inflict(cluster::actions::Heal{}, [](const Result<>&) {});
    const auto settled = [this] {
        for (auto& [id, node] : nodes_) {
            if (node.state() == cluster::ProcessState::Frozen) {
                node.setFrozen(false);
            }
        }
        return !any([](const NodeProcess& node) {
            return node.isStopping() || (node.pid() != 0 && !node.isRunning());
        });
    };
    const auto verdict = [this]() -> Verdict {
        for (const auto& [id, node] : nodes_) {
            if (!node.isRunning()) {
                return interrupted(node);
            }
        }
        return isReady() ? Verdict(Result<>()) : std::nullopt;
    };
    when(settled, [this, cause, verdict, done = std::move(done)]() mutable {
        // Controllers have the higher ids, and go first so that brokers find them.
        for (auto& [id, node] : nodes_ | std::views::reverse) {
            if (node.pid() == 0 && !shuttingDown_) {
                node.start(cause, faults_.around(id, spec_));
            }
        }
        await(verdict, std::move(done));
    });
}

void Fleet::setTiming(Timing timing, Done done) {
    std::vector<std::pair<NodeId, messages::Command>> orders;
    for (auto& [id, node] : nodes_) {
        node.setTiming(timing);
        orders.emplace_back(id, node::SetTiming{timing});
    }
    order(std::move(orders), std::move(done));
}

void Fleet::order(std::vector<std::pair<NodeId, messages::Command>> orders, Done done) {
    const auto unanswered = std::make_shared<std::multiset<NodeId>>();
    for (auto& [id, command] : orders) {
        nodes_.at(id).perform(std::move(command),
                              [this, unanswered, place = unanswered->insert(id)](const Result<>&) {
                                  unanswered->erase(place);
                                  check_.start(0ms, [this] { checkWaiters(); });
                              });
    }
    const auto owesAnswer = [unanswered](const NodeProcess& node) {
        return node.isRunning() && unanswered->contains(node.spec().id);
    };
    await([this, owesAnswer] { return any(owesAnswer) ? std::nullopt : Verdict(Result<>()); },
          std::move(done));
}

void Fleet::send(NodeId node, node::Command command, Done done) {
    // A command that waited in a frozen node would be obeyed long after its sender gave up.
    if (const auto found = nodes_.find(node); found != nodes_.end() && found->second.isRunning()) {
        found->second.perform(std::move(command), std::move(done));
    } else {
        done(fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} is not running.", node)));
    }
}

void Fleet::shutDown(Task done) {
    shuttingDown_ = true;
    pause(std::move(done));
}

void Fleet::pause(Task done) {
    stopAll(false, [this, done = std::move(done)]() mutable { stopAll(true, std::move(done)); });
}

void Fleet::stopAll(bool voters, Task done) {
    for (auto& [id, node] : nodes_) {
        if (node.isVoter() == voters) {
            node.stop(false, shutDownPatience);
        }
    }
    const auto isLeft = [voters](const NodeProcess& node) {
        return node.isVoter() == voters && node.pid() != 0;
    };
    when([this, isLeft] { return !any(isLeft); }, std::move(done));
}

void Fleet::killAll() {
    for (auto& [id, node] : nodes_) {
        node.kill(causes::Requested{});
    }
}

void Fleet::setCapturing(bool on) {
    capturing_ = on;
    for (auto& [id, node] : nodes_) {
        node.setCapturing(on);
    }
}

void Fleet::survey() {
    for (auto& [id, node] : nodes_) {
        node.measureMemory();
        node.checkDirectory();
    }
}

bool Fleet::isReady() const {
    return any(&NodeProcess::isActiveController) && !any(std::not_fn(&NodeProcess::isReady));
}

bool Fleet::hasQuorum(const NodeProcess* thawing) const {
    int margin = 0;
    for (const auto& [id, node] : nodes_) {
        if (node.isVoter()) {
            margin += node.isRunning() || &node == thawing ? 1 : -1;
        }
    }
    return margin > 0;
}

bool Fleet::any(const std::function<bool(const NodeProcess&)>& holds) const {
    return std::ranges::any_of(nodes_, [&](const auto& entry) { return holds(entry.second); });
}

void Fleet::onUpdate(cluster::Update update) {
    observer_.onUpdate(std::move(update));
    if (!waiters_.empty()) {
        check_.start(0ms, [this] { checkWaiters(); });
    }
}

void Fleet::await(std::function<Verdict()> verdict, Done done) {
    waiters_.push_back({std::move(verdict), env_.now() + cluster::actionPatience, std::move(done)});
    check_.start(0ms, [this] { checkWaiters(); });
}

void Fleet::when(std::function<bool()> condition, Task then) {
    await([condition = std::move(condition)] { return condition() ? Verdict(Result<>()) : std::nullopt; },
          [then = std::move(then)](const Result<>&) mutable { then(); });
}

Result<> Fleet::outOfPatience() const {
    auto failure = cluster::outOfPatience();
    for (const auto& [id, node] : nodes_) {
        if (node.isRunning() && !node.isReady()) {
            failure.error().message += fmt::format(" Node {} {}.", id, node.shortfall());
        }
    }
    return failure;
}

void Fleet::checkWaiters() {
    for (Waiter& waiter : std::exchange(waiters_, {})) {
        if (Verdict verdict = waiter.verdict()) {
            waiter.done(std::move(*verdict));
        } else if (waiter.deadline <= env_.now()) {
            waiter.done(outOfPatience());
        } else {
            waiters_.push_back(std::move(waiter));
        }
    }
    if (!waiters_.empty() && !check_.isActive()) {
        check_.start(1s, [this] { checkWaiters(); });
    }
}

} // namespace vitrine::live
