#include "core/worlds/sim/sim_node.h"

namespace vitrine::sim {

using cluster::StopReason;

Result<int64_t> SimNode::spawn() {
    host_ = std::make_unique<Process>(world_, id());
    host_->onCrash = [this](Cause cause) { endSoon(StopReason::Crashed, std::move(cause)); };
    notes_.onStarted();
    host_->setNotebook(notebook_.emplace(std::span(noteMemory_.get(), notes::notebookBytes),
                                         [this] { return world_.wallClock(); }));
    return world_.nextPid();
}

void SimNode::boot(node::NodeSpec spec) {
    host_->run([this, spec = std::move(spec)] {
        auto started = node::Node::start(*host_, spec);
        if (!started) {
            throw std::runtime_error(started.error().message);
        }
        node_ = std::move(*started);
        onStarted();
    });
}

// No time passes, so that a simulation that is paused can still finish an Action.
void SimNode::send(int64_t number, Order order) {
    if (auto* change = std::get_if<faults::Change>(&order)) {
        host_->network().apply(std::move(*change));
        onAnswer(number, {});
        return;
    }
    host_->post([this, number, command = std::get<node::Command>(std::move(order))] {
        node_->perform(command, [this, number, last = is<node::ShutDown>(command)](Result<> result) {
            onAnswer(number, std::move(result));
            if (last) {
                endSoon(StopReason::Clean);
            }
        });
    });
}

void SimNode::signal(Signal kind) {
    if (kind == Signal::Kill) {
        end(StopReason::Killed);
    } else {
        host_->setFrozen(kind == Signal::Freeze);
        onFrozen(kind == Signal::Freeze);
    }
}

void SimNode::end(StopReason reason, Cause cause) {
    processLifetime_.renew();
    node_.reset();
    host_.reset();
    notes_.onEnded();
    onEnded(reason, std::move(cause));
}

void SimNode::endSoon(StopReason reason, Cause cause) {
    world_.scheduler().after(
        0s, processLifetime_.guard([this, reason, cause = std::move(cause)] { end(reason, cause); }));
}

Result<> SimNode::dropUnsynced() {
    Random random = world_.random("power");
    tearsPages_ ? world_.disk(id()).cutPower(random) : world_.disk(id()).cutPower();
    return {};
}

Result<> SimNode::wipe(const std::string& kept) {
    world_.disk(id()).wipe(kept);
    return {};
}

} // namespace vitrine::sim
