#include "core/control/scenario/play.h"

#include "core/control/scenario/action_format.h"
#include <fmt/format.h>
#include <ranges>

namespace vitrine::scenario {

namespace {

/// How often a condition is checked, and how often a comparison's figures are sampled.
constexpr Duration lookInterval = 100ms;
constexpr Duration sampleInterval = 500ms;

class Performer {
public:
    Performer(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue)
        : scenario_(scenario), stage_(stage), onCue_(onCue),
          facts_{stage, stage.view()->workload.ledger,
                 stage.events().empty() ? 0 : stage.events().back().id} {}

    Report play() {
        for (const Step& step : scenario_.steps) {
            try {
                take(step);
            } catch (const Mistake& mistake) {
                report_.failures.emplace_back(mistake.what());
                break;
            } catch (const std::runtime_error& error) {
                report_.failures.emplace_back(Mistake(step.line, error.what()).what());
                break;
            }
        }
        report_.ledger = facts_.tally();
        report_.elapsed = stage_.elapsed();
        sample();
        return std::move(report_);
    }

private:
    void take(const Step& step) {
        next_.page = step.page.empty() ? next_.page : step.page;
        if (step.alert) {
            next_.alerts.insert_or_assign(step.alert->first, step.alert->second);
        }
        if (step.at) {
            stage_.playUntil(*step.at, step.atStep);
        }
        act(step);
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
        for (const Text& choice : cue.action ? std::vector<Text>() : step.choices) {
            cue.choices.push_back(choice.measured(facts_));
        }
        cue.pointer = step.pointer;
        cue.pointer.id = step.pointedNumber ? step.pointedNumber(facts_) : 0;
        for (const Event& event :
             step.pointer.kind == Pointer::Kind::Event ? stage_.events() : std::deque<Event>()) {
            cue.pointer.id = kindOf(event) == step.pointer.name ? event.id : cue.pointer.id;
        }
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
    Facts facts_;
    Cue next_;
    Report report_;
};

} // namespace

Report play(const Scenario& scenario, Stage& stage, const std::function<void(const Cue&)>& onCue) {
    return Performer(scenario, stage, onCue).play();
}

} // namespace vitrine::scenario
