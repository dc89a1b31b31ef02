#pragma once

#include "core/control/scenario/stage.h"
#include "core/control/scenario/tree.h"
#include "core/worlds/sim/player.h"

#include <stop_token>

namespace vitrine::sim {

/// A player's run, as a scenario sees it.
class SimStage final : public scenario::Stage {
public:
    SimStage(Player& player, std::stop_token stop) : player_(player), stop_(std::move(stop)) {}

    std::shared_ptr<const cluster::ClusterView> view() override {
        if (std::exchange(viewedAt_, player_.now()) != player_.now() || !view_) {
            view_ = player_.cluster().freshView();
        }
        return view_;
    }

    std::shared_ptr<const cluster::Applications> applications() override {
        view();
        return player_.cluster().examine();
    }

    const std::deque<Event>& events() override { return player_.cluster().timeline().events(); }

    void inspect(NodeId node, const std::function<void(inspect::Logs&)>& read) override {
        player_.cluster().inspect(node, read);
    }

    Result<cluster::Outcome> perform(const cluster::Action& action) override {
        const auto outcome = std::make_shared<std::optional<Result<cluster::Outcome>>>();
        player_.perform(action, [outcome](Result<cluster::Outcome> result) { *outcome = std::move(result); });
        player_.advance(player_.now().time + (2 * cluster::actionPatience),
                        [&] { return outcome->has_value(); });
        playUntil(elapsed(), UINT64_MAX);
        return outcome->value_or(cluster::outOfPatience());
    }

    void begin(const cluster::Action& action) override {
        player_.perform(action, [](const Result<cluster::Outcome>&) {});
    }

    Duration elapsed() override { return player_.now().time - player_.start(); }

    void playUntil(Duration time, uint64_t step) override {
        if (time >= Player::longestRun) {
            throw std::runtime_error("A simulated run ends after two hours.");
        }
        Instant until = std::max(player_.start() + time, player_.now().time);
        if (step == UINT64_MAX) {
            // The window can only go to the end of a millisecond, and must show there what a cue has
            // measured.
            until = std::chrono::floor<Milliseconds>(until) + 999us;
        }
        player_.advance(until, [&] {
            return stop_.stop_requested() || (player_.now().time == until && player_.now().steps >= step);
        });
        if (stop_.stop_requested()) {
            throw std::runtime_error("It was interrupted.");
        }
    }

private:
    Player& player_;
    std::stop_token stop_;
    Player::Moment viewedAt_;
    std::shared_ptr<const cluster::ClusterView> view_;
};

/// A step with the `at` and the `step` of that moment, in a run that began at `start`.
scenario::Tree stepAt(Instant start, Player::Moment moment);

} // namespace vitrine::sim
