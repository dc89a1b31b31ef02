#pragma once

#include "core/control/scenario/pointer.h"
#include "core/control/scenario/text.h"
#include "core/spec/cluster_spec.h"

namespace vitrine::scenario {

struct Choice {
    Text text;
    /// Of a wrong one: what the learner is told who picks it.
    Text why;
};

/// What is said to a learner whose try has not reached the goal, if the condition then holds.
struct NearMiss {
    Formula condition;
    Text text;
};

/// It does at most one thing, and then says or asks.
struct Step {
    int line = 0;
    /// With `at`, its Actions come at that moment, and are not waited for.
    std::optional<Duration> at;
    uint64_t atStep = UINT64_MAX;
    /// As they are written, since their roles are filled only when they are played.
    std::vector<Tree> actions;
    bool fails = false;
    /// Asks the learner to do it, before it is done.
    Text prompt;
    /// What must hold after the learner's own Action. Without one, it must have the same verb and target.
    Formula goal;
    std::vector<Text> hints;
    std::vector<NearMiss> nearMisses;
    /// The control to highlight. Empty for the one that performs the Action.
    std::string control;

    std::optional<Duration> pause;
    /// It is awaited for `patience`. An expectation has none.
    Formula condition;
    std::string conditionText;
    Operands operands;
    std::optional<Duration> patience;
    std::vector<std::pair<std::string, Formula>> names;

    Text text;
    std::vector<Choice> choices;
    size_t answer = 0;
    std::string page;
    /// The glossary's terms that its text explains.
    std::vector<std::string> defines;
    /// Empty if it points at nothing.
    PointerFormula pointer;
    /// A group, and the lag that raises its alert.
    std::optional<std::pair<std::string, int64_t>> alert;
};

/// A failure and its remedy: two runs that differ in what `$value` stands for.
struct Comparison {
    struct Row {
        Text label;
        Quantity quantity;
    };

    std::string setting;
    std::string cause;
    std::string cure;
    std::vector<Row> rows;
};

/// docs/scenarios.md has the format.
struct Scenario {
    struct Recorded {
        std::string version;
        std::string traceHash;
    };

    /// Throws `Mistake`. Without a `value`, it is the run without the cure.
    static Scenario parse(std::string yaml, const std::optional<std::string>& value = {});

    std::string source;
    Text title;
    Text summary;
    /// About how long it takes a learner. 0 if the file does not say.
    int32_t minutes = 0;
    /// What to remember, a sentence each.
    std::vector<Text> recap;
    /// It measures the machine, so it plays on real processes, and never in the simulator.
    bool isLive = false;
    uint64_t seed = 1;
    cluster::ClusterSpec spec{.timing = Timing::Kafka};
    /// The schemas, the topics with their seeds, and then the applications.
    std::vector<cluster::Action> setup;
    std::vector<Step> steps;
    std::optional<Comparison> comparison;
    /// What `$value` stands for.
    std::string value;
    std::optional<Recorded> recorded;
};

const Words& pageNames();

} // namespace vitrine::scenario
