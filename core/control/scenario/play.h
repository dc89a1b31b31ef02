#pragma once

#include "core/control/scenario/scenario.h"

namespace vitrine::scenario {

/// A moment at which a scenario has something to say.
struct Cue {
    Timestamp time = 0;
    Text text;
    /// In the file's order, which `answer` counts in, from 0. Whoever shows them shuffles them.
    std::vector<Choice> choices;
    size_t answer = 0;
    /// What the learner is asked to do.
    std::optional<cluster::Action> action;
    std::vector<Text> hints;
    std::string control;
    /// Its place among the scenario's steps.
    size_t step = 0;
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

/// What a learner has done at a prompt, one Action after the other, in place of the file's. By the step's
/// place.
using Turns = std::map<size_t, std::vector<cluster::Action>>;

/// How a learner's latest try at a prompt has ended.
struct Try {
    size_t step = 0;
    /// When the goal was checked.
    Timestamp time = 0;
    bool hasReachedGoal = false;
    /// The text of the first near miss that holds, if one does.
    Text nearMiss;
    /// Why the cluster refused the Action, if it did.
    std::optional<Error> refusal;
};

struct Report {
    /// One for each of the `Turns`. The run ends at the first that has not reached its goal.
    std::vector<Try> tries;
    /// With its figures, if the run has come to its end.
    std::vector<Text> recap;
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
Report play(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue = {},
            const Turns& turns = {});

} // namespace vitrine::scenario
