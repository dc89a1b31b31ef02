#include "ui/lessons/takes.h"

#include <algorithm>

namespace vitrine::ui {

Take Take::of(scenario::Scenario scenario, const std::stop_token& stop) {
    Take take = Take{std::move(scenario)}.with({}, stop);
    take.passes = take.rehearsal.report.passed();
    take.cueCount = take.cues().size();
    return take;
}

Take Take::with(scenario::Turns others, const std::stop_token& stop) const {
    sim::Rehearsal played = sim::rehearse(scenario, scenario.seed, stop, others);
    return {scenario, std::move(others), std::move(played), passes, cueCount};
}

bool Take::holds() const {
    return std::ranges::all_of(rehearsal.report.tries, &scenario::Try::hasReachedGoal) &&
           (rehearsal.report.passed() || !passes);
}

std::optional<Timestamp> Take::nextPrompt(size_t cue) const {
    for (; cue < cues().size(); ++cue) {
        if (cues()[cue].action) {
            return cues()[cue].time;
        }
    }
    return std::nullopt;
}

sim::Player::Scene Take::sceneUntil(std::optional<Timestamp> time) const {
    sim::Player::Scene scene = rehearsal.scene;
    std::erase_if(scene.actions, [&](const sim::Player::TimedAction& each) {
        return time && sim::World::wallClockAt(each.at.time) > *time;
    });
    return scene;
}

std::vector<Take> takesOf(const std::string& source, const std::optional<std::string>& value,
                          const std::stop_token& stop) {
    std::vector<Take> takes{Take::of(scenario::Scenario::parse(source, value), stop)};
    if (const auto comparison = takes.front().scenario.comparison) {
        takes.push_back(Take::of(scenario::Scenario::parse(source, comparison->cure), stop));
    }
    return takes;
}

} // namespace vitrine::ui
