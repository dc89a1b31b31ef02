#include "core/control/scenario/play.h"

#include "core/control/scenario/action_format.h"
#include <fmt/format.h>
#include <ranges>

namespace vitrine::scenario {

namespace {

/// How often a condition is checked, and how often a comparison's figures are sampled.
constexpr Duration lookInterval = 100ms;
constexpr Duration sampleInterval = 500ms;

constexpr Duration goalPatience = 1s;

class Performer {
public:
    Performer(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue,
              const Turns& turns)
        : scenario_(scenario), stage_(stage), onCue_(onCue), turns_(turns),
          facts_{stage, stage.view()->workload.ledger,
                 stage.events().empty() ? 0 : stage.events().back().id} {}

    Report play() {
        int line = 0;
        try {
            for (; place_ < scenario_.steps.size() && !isAwaitingLearner(); ++place_) {
                line = scenario_.steps[place_].line;
                take(scenario_.steps[place_]);
            }
            if (!isAwaitingLearner()) {
                report_.recap = measured(scenario_.recap);
            }
        } catch (const Mistake& mistake) {
            report_.failures.emplace_back(mistake.what());
        } catch (const std::runtime_error& error) {
            report_.failures.emplace_back(Mistake(line, error.what()).what());
        }
        report_.ledger = facts_.tally();
        report_.elapsed = stage_.elapsed();
        sample();
        return std::move(report_);
    }

private:
    bool isAwaitingLearner() const { return !report_.tries.empty() && !report_.tries.back().hasReachedGoal; }

    std::vector<Text> measured(std::vector<Text> texts) {
        for (Text& text : texts) {
            text = text.measured(facts_);
        }
        return texts;
    }

    void take(const Step& step) {
        next_.page = step.page.empty() ? next_.page : step.page;
        if (step.alert) {
            next_.alerts.insert_or_assign(step.alert->first, step.alert->second);
        }
        if (step.at) {
            stage_.playUntil(*step.at, step.atStep);
        }
        act(step);
        if (isAwaitingLearner()) {
            return;
        }
        if (step.pause) {
            const Duration end = stage_.elapsed() + *step.pause;
            while (stage_.elapsed() < end) {
                pass(std::min(sampleInterval, end - stage_.elapsed()));
            }
        }
        if (step.patience) {
            await(step, *step.patience);
        } else if (step.condition) {
            ++report_.expectations;
            if (step.condition(facts_) == 0) {
                report_.failures.emplace_back(
                    Mistake(step.line, fmt::format("Expected {}.{}", step.conditionText, valuesIn(step)))
                        .what());
            }
        }
        for (const auto& [name, formula] : step.names) {
            facts_.names[name] = formula(facts_);
        }
        if (!step.text.empty()) {
            tell(step, step.text, {});
        }
    }

    void act(const Step& step) {
        // All formulas are worked out first: in `kill: [leader of a-0, leader of b-0]`, the first kill could
        // change the second leader.
        std::vector<cluster::Action> actions;
        for (const Tree& tree : step.actions) {
            actions.push_back(readAction(tree, [this](const Tree& number) { return evaluate(number.text); }));
        }
        if (!step.prompt.empty() && !actions.empty()) {
            tell(step, step.prompt, actions.front());
            if (const auto turn = turns_.find(place_); turn != turns_.end()) {
                return takeTurn(step, actions, turn->second.empty() ? actions : turn->second);
            }
        }
        for (const cluster::Action& action : actions) {
            if (step.at) {
                stage_.begin(action);
                continue;
            }
            const Result<cluster::Outcome> outcome = stage_.perform(action);
            if (outcome.has_value() == step.fails) {
                throw std::runtime_error(outcome ? "This was expected to fail, but it was done."
                                                 : outcome.error().text());
            }
            facts_.written = outcome && outcome->written ? outcome->written : facts_.written;
        }
    }

    void takeTurn(const Step& step, const std::vector<cluster::Action>& wanted,
                  const std::vector<cluster::Action>& done) {
        // A record that an earlier step has sent must not pass for the learner's.
        if (cluster::actionAs<cluster::actions::SendRecord>(wanted.front()) != nullptr) {
            facts_.written.reset();
        }
        std::set<VerbAndTarget> missing;
        std::ranges::transform(wanted, std::inserter(missing, missing.end()), verbAndTargetOf);
        Try result{place_};
        // Each try is judged before the next is made, so a further one leaves the run's past as it was.
        for (const cluster::Action& action : done) {
            const Result<cluster::Outcome> outcome = stage_.perform(action);
            result.refusal = outcome ? std::nullopt : std::optional(outcome.error());
            facts_.written = outcome && outcome->written ? outcome->written : facts_.written;
            if (outcome.has_value() != step.fails) {
                missing.erase(verbAndTargetOf(action));
            }
            result.hasReachedGoal = step.goal ? comesToHold(step.goal) : missing.empty();
        }
        const auto near = std::ranges::find_if(step.nearMisses,
                                               [&](const NearMiss& each) { return holds(each.condition); });
        if (!result.hasReachedGoal && near != step.nearMisses.end()) {
            result.nearMiss = near->text.measured(facts_);
        }
        result.time = stage_.view()->time;
        report_.tries.push_back(std::move(result));
    }

    /// The nodes take a moment to report what an Action did.
    bool comesToHold(const Formula& goal) {
        const Duration end = stage_.elapsed() + goalPatience;
        while (!holds(goal) && stage_.elapsed() < end) {
            pass(lookInterval);
        }
        return holds(goal);
    }

    bool holds(const Formula& condition) try { return condition(facts_) != 0; } catch (const Absent&) {
        return false;
    }

    int64_t evaluate(std::string_view text) {
        const auto names = std::views::keys(facts_.names);
        return parseFormula(text, {}, {names.begin(), names.end()})(facts_);
    }

    /// What the figures of a condition are, for a person who wants to know why it does not hold.
    std::string valuesIn(const Step& step) {
        std::string values;
        for (const auto& [operand, formula] : step.operands) {
            values += fmt::format("{} {} is {}", values.empty() ? " But" : ",", operand, formula(facts_));
        }
        return values.empty() ? "" : values + '.';
    }

    void await(const Step& step, Duration patience) {
        const Duration deadline = stage_.elapsed() + patience;
        for (;; pass(lookInterval)) {
            try {
                if (step.condition(facts_) != 0) {
                    return;
                }
            } catch (const Absent&) {
                if (stage_.elapsed() >= deadline) {
                    throw;
                }
            }
            if (stage_.elapsed() >= deadline) {
                throw std::runtime_error(fmt::format("Waited {} for {}.{}",
                                                     Text::plainly(toMilliseconds(patience), Unit::Duration),
                                                     step.conditionText, valuesIn(step)));
            }
        }
    }

    void pass(Duration duration) {
        stage_.playUntil(stage_.elapsed() + duration);
        if (report_.samples.empty() || stage_.elapsed() >= report_.samples.back().elapsed + sampleInterval) {
            sample();
        }
    }

    void sample() {
        if (!scenario_.comparison) {
            return;
        }
        Sample& taken = report_.samples.emplace_back(stage_.elapsed());
        for (const Comparison::Row& row : scenario_.comparison->rows) {
            try {
                taken.values.emplace_back(row.quantity.formula(facts_));
            } catch (const Absent&) {
                taken.values.emplace_back();
            }
        }
    }

    void tell(const Step& step, const Text& text, std::optional<cluster::Action> action) {
        Cue cue = next_;
        next_.page.clear();
        cue.time = stage_.view()->time;
        cue.text = text.measured(facts_);
        cue.action = std::move(action);
        cue.answer = step.answer;
        cue.step = place_;
        if (cue.action) {
            cue.hints = measured(step.hints);
            cue.control = step.control;
        } else {
            for (const Choice& choice : step.choices) {
                cue.choices.push_back({choice.text.measured(facts_), choice.why.measured(facts_)});
            }
        }
        cue.pointer = step.pointer ? step.pointer(facts_) : Pointer();
        sample();
        report_.cues.push_back(cue);
        if (onCue_) {
            onCue_(cue);
        }
        // Lets a millisecond pass, so that the window can stop at this cue before the next step begins.
        stage_.playUntil(stage_.elapsed() + 1ms);
    }

    const Scenario& scenario_;
    Stage& stage_;
    const std::function<void(const Cue&)>& onCue_;
    const Turns& turns_;
    size_t place_ = 0;
    Facts facts_;
    Cue next_;
    Report report_;
};

} // namespace

Report play(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue,
            const Turns& turns) {
    return Performer(scenario, stage, onCue, turns).play();
}

} // namespace vitrine::scenario
