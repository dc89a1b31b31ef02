#include "core/control/actions/managed_node.h"

#include "core/base/check.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {

bool ManagedNode::isVoter() const {
    const ClusterSpec& spec = machine_.spec();
    return id_ >= spec.controllerId(0) && id_ < spec.controllerId(spec.controllers);
}

bool ManagedNode::isChanging() const {
    return pid() != 0 && (isStopping() || life_.killed || life_.wantedFrozen == !isFrozen());
}

bool ManagedNode::isReady() const {
    const bool isBroker = raw(id_) <= machine_.spec().brokers;
    return hasStarted() && (isBroker ? life_.serving : life_.quorum.leader != noNode);
}

const char* ManagedNode::whyNotReady() const {
    if (!life_.started) {
        return "is still reading its logs";
    }
    return life_.quorum.leader == noNode ? "finds no active controller" : "is still fenced";
}

void ManagedNode::start(Cause cause, faults::NodeFaults faults) {
    VITRINE_CHECK(pid() == 0);
    life_ = {};
    const Result<int64_t> spawned = spawn();
    if (!spawned) {
        onEnded(StopReason::Crashed, causes::Failure{spawned.error().message});
        return;
    }
    process_.pid = *spawned;
    machine_.tell(id_, events::NodeStarted{}, std::move(cause));
    enter(ProcessState::Running);
    // The faults go first, so that they hold for the node's first connection and its first write.
    send(++lastOrder_, faults::Change(std::move(faults)));
    const auto specs = machine_.spec().nodes();
    boot(*std::ranges::find(specs, id_, &node::NodeSpec::id));
}

void ManagedNode::kill(Cause cause) {
    if (pid() != 0 && !std::exchange(life_.killed, true)) {
        // Told first, so that it comes before all that the other nodes make of it.
        machine_.tell(id_, events::NodeKilled{}, std::move(cause));
        signal(Signal::Kill);
    }
}

void ManagedNode::stop(bool handOver, Duration patience) {
    if (pid() == 0) {
        return;
    }
    setFrozen(false);
    send(++lastOrder_, node::Command(node::ShutDown{handOver}));
    stopDeadline_.start(patience, [this, patience] {
        life_.failure = fmt::format("it did not stop cleanly within {} s, and was killed", patience / 1s);
        kill(causes::Failure{life_.failure});
    });
}

void ManagedNode::setFrozen(bool frozen) {
    if (pid() != 0) {
        life_.wantedFrozen = frozen;
        signal(frozen ? Signal::Freeze : Signal::Thaw);
    }
}

void ManagedNode::perform(Order order, Callback<Result<>> done) {
    const int64_t number = ++lastOrder_;
    unanswered_[number] = std::move(done);
    if (pid() != 0) {
        send(number, std::move(order));
    } else {
        onAnswer(number, fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} is not running.", id_)));
    }
}

void ManagedNode::onStarted() {
    life_.started = true;
    publish();
}

void ManagedNode::onReport(NodeReport report) {
    life_.serving = report.serving;
    life_.quorum = report.quorum;
    if (report.ageSurvey) {
        life_.ageSurvey = std::exchange(report.ageSurvey, std::nullopt);
    }
    machine_.apply(updates::NodeReported{id_, std::move(report)});
    machine_.onNodeChanged();
}

void ManagedNode::onAnswer(int64_t number, Result<> result) {
    if (auto order = unanswered_.extract(number)) {
        env_.post(lifetime_.guard(
            [done = std::move(order.mapped()), result = std::move(result)]() mutable { done(result); }));
    }
}

void ManagedNode::onFrozen(bool frozen) {
    if (frozen != isFrozen()) {
        const bool asked = std::exchange(life_.wantedFrozen, std::nullopt) == frozen;
        machine_.tell(id_, frozen ? events::Body(events::NodeFrozen{}) : events::NodeThawed{},
                      asked ? Cause(causes::Requested{}) : Cause());
        enter(frozen ? ProcessState::Frozen : ProcessState::Running);
    }
}

void ManagedNode::onEnded(StopReason reason, Cause cause) {
    stopDeadline_.stop();
    process_.pid = 0;
    process_.memoryBytes = 0;
    if (reason == StopReason::Clean) {
        machine_.tell(id_, events::NodeStopped{}, causes::Requested{});
    } else if (reason == StopReason::Crashed) {
        life_.failure = flatten(cause).detail;
        machine_.tell(id_, events::NodeCrashed{}, std::move(cause));
    } else if (!life_.killed) {
        machine_.tell(id_, events::NodeKilled{}, {});
    }
    enter(ProcessState::Stopped, reason);
    while (!unanswered_.empty()) {
        onAnswer(unanswered_.begin()->first,
                 fail(ErrorCode::BrokerNotAvailable, fmt::format("Node {} ended before it answered.", id_)));
    }
}

void ManagedNode::enter(ProcessState state, StopReason reason) {
    process_.state = state;
    process_.stopReason = reason;
    process_.since = env_.wallClock();
    publish();
}

void ManagedNode::publish() {
    machine_.apply(updates::ProcessChanged{id_, process_});
    machine_.onNodeChanged();
}

} // namespace vitrine::cluster
