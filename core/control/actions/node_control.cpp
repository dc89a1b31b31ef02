#include "core/control/actions/node_control.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

/// For each node, when the whole cluster stops.
constexpr Duration stopAllPatience = 20s;

std::unexpected<Error> interrupted(const ManagedNode& node) {
    if (node.stopReason() == StopReason::Crashed) {
        return fail(fmt::format("Node {} could not start: {}", node.id(), node.failure()));
    }
    if (node.stopReason() == StopReason::Killed) {
        return fail(fmt::format(
            "Node {} was killed before it was ready: by a command, or by the system for lack of memory.",
            node.id()));
    }
    return fail(fmt::format("Node {} was stopped or frozen before it was ready.", node.id()));
}

std::unexpected<Error> notRunning(NodeId node) {
    return fail(fmt::format("Node {} is stopped. Start it first.", node));
}

/// Holds once the process that the node has now is gone.
std::function<bool()> hasEnded(const ManagedNode& node) {
    return [&node, pid = node.pid()] { return pid == 0 || node.pid() != pid; };
}

} // namespace

NodeControl::NodeControl(Env& env, Machine& machine) : env_(env), machine_(machine) {
    machine_.onNodeChanged = lifetime_.guard([this] {
        forgetHeld([this](const HeldRequest& held) { return find(held.request.node)->pid() == 0; });
        checkWaitersSoon();
    });
}

void NodeControl::perform(const NodeAction& action, Done done) {
    done = posting(std::move(done));
    if (const auto idle = checkIdle(); !idle) {
        done(idle);
    } else {
        std::visit([&](const auto& each) { run(each, std::move(done)); }, action);
    }
}

Result<> NodeControl::checkIdle() const {
    return removing_ ? fail("A broker is being removed. Try again in a moment.") : Result<>();
}

void NodeControl::sendCommand(NodeId id, node::Command command, Done done) {
    // A command that waited in a frozen node would be obeyed long after its sender gave up.
    if (ManagedNode* node = find(id); node != nullptr && node->isRunning()) {
        node->perform(std::move(command), std::move(done));
    } else {
        posting(std::move(done))(
            fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} is not running.", id)));
    }
}

void NodeControl::run(const actions::ControlNode& control, Done done) {
    using enum actions::NodeVerb;
    ManagedNode* node = find(control.node);
    if (node == nullptr) {
        return done(machine_.spec().checkNode(control.node));
    }
    switch (control.verb) {
    case Start:
        return start(*node, std::move(done));
    case Stop:
        return stop(*node, std::move(done));
    case Freeze:
    case Thaw:
        return setFrozen(*node, control.verb == Freeze, std::move(done));
    case Kill:
        node->kill(causes::Requested{});
        return awaitThat(hasEnded(*node), std::move(done));
    case PowerCut:
    case Wipe:
        return damageDisk(*node, control.verb == Wipe, std::move(done));
    }
}

void NodeControl::start(ManagedNode& node, Done done) {
    const auto verdict = [this, &node]() -> Verdict {
        if (!node.isRunning()) {
            return interrupted(node);
        }
        // Without a quorum it cannot become ready, and the next Action may be the one that brings the quorum.
        return node.isReady() || (node.hasStarted() && !hasQuorum()) ? Verdict(Result<>()) : std::nullopt;
    };
    awaitThat([&node] { return !node.isChanging(); },
              [this, &node, verdict, done = std::move(done)](const Result<>&) mutable {
                  if (node.isFrozen()) {
                      return done(fail(fmt::format("Node {} is frozen, not stopped. Thaw it.", node.id())));
                  }
                  startIfStopped(node, causes::Requested{});
                  await(verdict, std::move(done));
              });
}

void NodeControl::startIfStopped(ManagedNode& node, const Cause& cause) {
    if (node.pid() == 0 && !halted_ && removing_ != node.id()) {
        node.start(cause, faults_.around(node.id(), machine_.spec()));
        if (!faults_.requests.empty()) {
            node.perform(node::SetRequestFaults{faults_.requests}, [](const Result<>&) {});
        }
    }
}

void NodeControl::stop(ManagedNode& node, Done done) {
    if (node.pid() == 0) {
        return done({});
    }
    if (!node.isStopping()) {
        // Without a quorum, nobody could elect the leaders that it would wait for.
        node.stop(hasQuorum(&node), stopPatience);
    }
    awaitThat(hasEnded(node), [&node, done = std::move(done)](const Result<>& ended) mutable {
        done(node.failure().empty()
                 ? ended
                 : fail(fmt::format("Node {} has ended, but {}.", node.id(), node.failure())));
    });
}

void NodeControl::setFrozen(ManagedNode& node, bool frozen, Done done) {
    node.setFrozen(frozen);
    await(
        [&node, frozen]() -> Verdict {
            if (node.pid() == 0) {
                return notRunning(node.id());
            }
            return node.isFrozen() == frozen ? Verdict(Result<>()) : std::nullopt;
        },
        std::move(done));
}

void NodeControl::damageDisk(ManagedNode& node, bool wipe, Done done) {
    node.kill(causes::Requested{});
    awaitThat(hasEnded(node), [this, &node, wipe, done = std::move(done)](const Result<>&) mutable {
        if (node.pid() != 0) {
            return done(
                fail(fmt::format("Node {} was started again before its disk was touched.", node.id())));
        }
        const auto damaged = wipe ? node.wipe(machine_.spec().keptByWipe(node.id())) : node.dropUnsynced();
        if (damaged) {
            machine_.tell(node.id(), wipe ? events::Body(events::NodeWiped{}) : events::NodeLostPower{},
                          causes::Requested{});
        }
        done(damaged);
    });
}

void NodeControl::run(const actions::Recover& /*recover*/, Done done) {
    startAll(causes::Requested{}, std::move(done));
}

void NodeControl::startAll(const Cause& cause, Done done) {
    halted_ = false;
    run(actions::Fault(actions::Heal{}), [](const Result<>&) {});
    for (ManagedNode* node : machine_.managedNodes()) {
        if (node->isFrozen()) {
            node->setFrozen(false);
        }
        awaitThat([node] { return !node->isChanging(); },
                  [this, node, cause](const Result<>&) { startIfStopped(*node, cause); });
    }
    await(
        [this]() -> Verdict {
            for (const ManagedNode* node : machine_.managedNodes()) {
                if (!node->isRunning() && !node->isChanging()) {
                    return interrupted(*node);
                }
            }
            const auto isLate = [](const ManagedNode& node) { return node.isChanging() || !node.isReady(); };
            return any(&ManagedNode::isActiveController) && !any(isLate) ? Verdict(Result<>()) : std::nullopt;
        },
        posting(std::move(done)));
}

void NodeControl::stopAll(Done done) {
    halted_ = true;
    stopGroup(false, [this, done = posting(std::move(done))](const Result<>&) mutable {
        stopGroup(true, std::move(done));
    });
}

void NodeControl::stopGroup(bool voters, Done done) {
    for (ManagedNode* node : machine_.managedNodes()) {
        if (node->isVoter() == voters) {
            node->stop(false, stopAllPatience);
        }
    }
    const auto isLeft = [voters](const ManagedNode& node) {
        return node.isVoter() == voters && node.pid() != 0;
    };
    awaitThat([this, isLeft] { return !any(isLeft); }, std::move(done));
}

void NodeControl::run(const actions::SetTiming& change, Done done) {
    ClusterSpec spec = machine_.spec();
    if (std::exchange(spec.timing, change.timing) == change.timing) {
        return done({});
    }
    if (const auto adopted = machine_.adopt(spec); !adopted) {
        return done(adopted);
    }
    machine_.tell(noNode, events::TimingChanged{change.timing}, causes::Requested{});
    machine_.apply(updates::TimingChanged{change.timing});
    Orders orders;
    for (const NodeId id : spec.nodeIds()) {
        orders.emplace_back(id, node::SetTiming{change.timing});
    }
    order(std::move(orders), std::move(done));
}

void NodeControl::run(const actions::Fault& fault, Done done) {
    const bool hadRequestFaults = !faults_.requests.empty();
    auto effect = faults_.inflict(fault, machine_.spec());
    if (!effect) {
        return done(std::unexpected(effect.error()));
    }
    // Only the broker's process counts the replies to lose, so there must be one.
    if (const auto* lose = std::get_if<actions::LoseReplies>(&fault);
        lose != nullptr && find(lose->broker)->pid() == 0) {
        return done(notRunning(lose->broker));
    }
    if (effect->event) {
        machine_.tell(effect->node, std::move(*effect->event), causes::Requested{});
        publishFaults();
    }
    for (const auto& [id, change] : effect->changes) {
        if (const auto* replies = std::get_if<faults::LostReplies>(&change)) {
            machine_.apply(updates::RepliesToLose{id, *replies});
        }
    }
    Orders orders = hadRequestFaults && faults_.requests.empty() ? requestFaultOrders() : Orders();
    orders.insert(orders.end(), effect->changes.begin(), effect->changes.end());
    order(std::move(orders), std::move(done));
}

void NodeControl::order(Orders orders, Done done) {
    const auto unanswered = std::make_shared<std::multiset<NodeId>>();
    for (auto& [id, each] : orders) {
        find(id)->perform(std::move(each), lifetime_.guard([this, unanswered,
                                                            place = unanswered->insert(id)](const Result<>&) {
            unanswered->erase(place);
            checkWaitersSoon();
        }));
    }
    const auto owesAnswer = [unanswered](const ManagedNode& node) {
        return node.isRunning() && unanswered->contains(node.id());
    };
    awaitThat([this, owesAnswer] { return !any(owesAnswer); }, std::move(done));
}

ManagedNode* NodeControl::find(NodeId id) const {
    const auto nodes = machine_.managedNodes();
    const auto found = std::ranges::find(nodes, id, &ManagedNode::id);
    return found != nodes.end() ? *found : nullptr;
}

bool NodeControl::any(const std::function<bool(const ManagedNode&)>& holds) const {
    return std::ranges::any_of(machine_.managedNodes(),
                               [&](const ManagedNode* node) { return holds(*node); });
}

bool NodeControl::hasQuorum(const ManagedNode* thawing) const {
    const auto votes = std::ranges::count_if(machine_.managedNodes(), [thawing](const ManagedNode* node) {
        return node->isVoter() && (node->isRunning() || node == thawing);
    });
    return votes > machine_.spec().controllers / 2;
}

NodeControl::Done NodeControl::posting(Done done) {
    return [this, done = std::move(done)](const Result<>& result) mutable {
        env_.post(lifetime_.guard([done = std::move(done), result]() mutable { done(result); }));
    };
}

void NodeControl::await(std::function<Verdict()> verdict, Done done) {
    if (Verdict reached = verdict()) {
        return done(std::move(*reached));
    }
    waiters_.push_back({std::move(verdict), env_.now() + actionPatience, std::move(done)});
    checkWaitersSoon();
}

void NodeControl::awaitThat(std::function<bool()> condition, Done done) {
    await([condition = std::move(condition)] { return condition() ? Verdict(Result<>()) : std::nullopt; },
          std::move(done));
}

void NodeControl::checkWaitersSoon() {
    if (!waiters_.empty()) {
        check_.start(0ms, [this] { checkWaiters(); });
    }
}

void NodeControl::checkWaiters() {
    for (Waiter& waiter : std::exchange(waiters_, {})) {
        if (Verdict verdict = waiter.verdict()) {
            waiter.done(std::move(*verdict));
        } else if (waiter.deadline > env_.now()) {
            waiters_.push_back(std::move(waiter));
        } else {
            auto failure = outOfPatience();
            for (const NodeId id : machine_.spec().nodeIds()) {
                if (const ManagedNode* node = find(id); node->isRunning() && !node->isReady()) {
                    failure.error().message += fmt::format(" Node {} {}.", id, node->whyNotReady());
                }
            }
            waiter.done(failure);
        }
    }
    // Only for the deadlines: whatever else changes a verdict asks for a check at once.
    if (!waiters_.empty() && !check_.isActive()) {
        check_.start(1s, [this] { checkWaiters(); });
    }
}

} // namespace vitrine::cluster
