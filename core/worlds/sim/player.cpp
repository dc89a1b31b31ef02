#include "core/worlds/sim/player.h"

namespace vitrine::sim {

Player::Player(Scene scene) : scene_(std::move(scene)) {
    rewind(0);
    branches_[0] = {std::move(scene_.actions), start_};
}

Player::Scene Player::sceneSoFar() const {
    const std::span done = std::span(branches_[branch_].actions).first(nextAction_);
    return {scene_.spec, scene_.seed, scene_.prologue, {done.begin(), done.end()}};
}

Player::Moment Player::now() const {
    return {cluster_->world.scheduler().steps(), cluster_->world.now()};
}

void Player::rewind(size_t branch) {
    branch_ = std::min(branch, branches_.size() - 1);
    nextAction_ = 0;
    cluster_.reset();
    cluster_ = std::make_unique<SimCluster>(scene_.spec, scene_.seed);
    cluster_->tearsPages = false;
    for (const cluster::Action& action : scene_.prologue) {
        std::optional<Result<cluster::Outcome>> outcome;
        cluster_->perform(action, [&](Result<cluster::Outcome> result) { outcome = std::move(result); });
        cluster_->world.runUntil([&] { return outcome.has_value(); }, longestRun);
        if (const auto result = outcome.value_or(cluster::outOfPatience()); !result) {
            throw std::runtime_error(result.error().message);
        }
    }
    start_ = nextTick_ = now().time;
}

void Player::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    const std::vector<TimedAction>& actions = branches_[branch_].actions;
    if (nextAction_ < actions.size() || now().time < horizon()) {
        Branch fork{{actions.begin(), actions.begin() + static_cast<ptrdiff_t>(nextAction_)}, now().time};
        branch_ = branches_.size();
        branches_.push_back(std::move(fork));
    }
    branches_[branch_].actions.push_back({now(), action});
    ++nextAction_;
    cluster_->perform(std::move(action), std::move(done));
}

bool Player::advance(Instant until, const std::function<bool()>& stop) {
    Scheduler& scheduler = cluster_->world.scheduler();
    Branch& branch = branches_[branch_];
    until = std::min(until, start_ + longestRun);
    bool arrived = false;
    while (!arrived && !stop()) {
        const TimedAction* next =
            nextAction_ < branch.actions.size() ? &branch.actions[nextAction_] : nullptr;
        if (next != nullptr && next->at.steps == scheduler.steps() && next->at.time <= until) {
            if (scheduler.now() < next->at.time) {
                // Nothing was due before it, so this only moves the clock.
                scheduler.step(next->at.time);
            }
            cluster_->perform(next->action, [](const Result<cluster::Outcome>&) {});
            ++nextAction_;
        } else {
            arrived = !scheduler.step(until);
        }
        if (scheduler.now() >= nextTick_) {
            nextTick_ = scheduler.now() + 250ms;
            cluster_->tick();
            if (scene_.onTick) {
                scene_.onTick(*this);
            }
        }
    }
    branch.horizon = std::max(branch.horizon, scheduler.now());
    return arrived;
}

} // namespace vitrine::sim
