#pragma once

#include "core/worlds/sim/rehearsal.h"

#include <stop_token>

namespace vitrine::ui {

/// One run of a scenario, played to its end out of sight.
struct Take {
    scenario::Scenario scenario;
    /// What the learner has done in it.
    scenario::Turns turns;
    sim::Rehearsal rehearsal;
    /// With the file's own Actions: whether it passes, and how many cues it has.
    bool passes = true;
    size_t cueCount = 0;

    /// It takes a moment, so the window calls these two on another thread. They throw `std::runtime_error`.
    static Take of(scenario::Scenario scenario, const std::stop_token& stop);
    Take with(scenario::Turns others, const std::stop_token& stop) const;

    const std::vector<scenario::Cue>& cues() const { return rehearsal.report.cues; }
    /// In milliseconds.
    int64_t length() const { return rehearsal.end - rehearsal.start; }
    /// Whether all turns have reached their goals, and the rest of the lesson holds after them.
    bool holds() const;
    /// The time of the first prompt from that cue on. Nothing if there is none.
    std::optional<Timestamp> nextPrompt(size_t cue) const;
    /// Without the Actions after that time, so that playing on never takes the learner's turn.
    sim::Player::Scene sceneUntil(std::optional<Timestamp> time) const;
};

/// One, or a cause and its cure.
std::vector<Take> takesOf(const std::string& source, const std::optional<std::string>& value,
                          const std::stop_token& stop);

} // namespace vitrine::ui
