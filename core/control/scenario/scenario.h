#pragma once

#include "core/control/scenario/text.h"
#include "core/spec/cluster_spec.h"

namespace vitrine::scenario {

/// What the window highlights.
struct Pointer {
    enum class Kind : uint8_t { Nothing, Node, Topic, Partition, Group, App, Event, Client, Record };

    Kind kind = Kind::Nothing;
    std::string name;
    /// A node's id, a record's offset, or the id of the latest event of the kind `name`, once the step is
    /// played.
    int64_t id = 0;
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

    std::optional<Duration> pause;
    /// It is awaited for `patience`. An expectation has none.
    Formula condition;
    std::string conditionText;
    Operands operands;
    std::optional<Duration> patience;
    std::vector<std::pair<std::string, Formula>> names;

    Text text;
    std::vector<Text> choices;
    size_t answer = 0;
    std::string page;
    Pointer pointer;
    /// A node's id, or a record's offset.
    Formula pointedNumber;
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
