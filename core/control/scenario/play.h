#pragma once

#include "core/control/scenario/scenario.h"

namespace vitrine::scenario {

/// A moment at which a scenario has something to say.
struct Cue {
    Timestamp time = 0;
    Text text;
    std::vector<Text> choices;
    size_t answer = 0;
    /// What the learner is asked to do.
    std::optional<cluster::Action> action;
    /// These hold from this cue on. The page is empty if it stays.
    std::string page;
    Pointer pointer;
    std::map<std::string, int64_t> alerts;
};

/// The rows of a comparison at one moment. One whose subject is absent has no value.
struct Sample {
    Duration elapsed{};
    std::vector<std::optional<int64_t>> values;
};

struct Report {
    std::vector<Cue> cues;
    std::vector<Sample> samples;
    int64_t expectations = 0;
    /// Each names its line. The run goes on after an expectation that fails, and ends after anything else.
    std::vector<std::string> failures;
    workload::Tally ledger;
    Duration elapsed{};

    bool passed() const { return failures.empty(); }
};

/// Plays the steps on a stage that has been set up. `onCue` may take its time.
Report play(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue = {});

} // namespace vitrine::scenario
