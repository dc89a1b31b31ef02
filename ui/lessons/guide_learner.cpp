// What the learner does at a cue: answers, hints and turns.
#include "ui/lessons/guide.h"

#include "core/control/scenario/action_format.h"

namespace vitrine::ui {

void Guide::predict(size_t choice) {
    choices_[cue()->step] = choice;
    remember([&](scenario::Progress& progress) {
        progress.answers.emplace(cue()->step, scenario::Progress::Answer{choice, choice == cue()->answer});
    });
    next();
}

std::vector<size_t> Guide::choiceOrder() const {
    return scenario::choiceOrder(cue()->choices.size(), shuffle_, cue()->step);
}

void Guide::showHint() {
    hints_ = std::min(hints_ + 1, cue()->hints.size());
    remember([this](scenario::Progress& progress) {
        progress.hints[cue()->step] = std::max(progress.hints[cue()->step], hints_);
    });
    Q_EMIT changed();
}

void Guide::remember(const std::function<void(scenario::Progress&)>& change) {
    const scenario::Scenario& played = take().scenario;
    if (!lesson_.empty() && (!played.comparison || played.value == played.comparison->cause ||
                             played.value == played.comparison->cure)) {
        coursework_.change([&](scenario::Results& results) { change(results.open(lesson_, played)); });
    }
}

bool Guide::hasTakenTurn() const {
    return !miss_ && cue() != nullptr && take().turns.contains(cue()->step);
}

void Guide::replay(scenario::Turns turns, std::function<void()> then) {
    prepare(
        [takes = takes_, shown = shown_, turns = std::move(turns)](const std::stop_token& stop) mutable {
            takes[shown] = takes[shown].with(turns, stop);
            return takes;
        },
        std::move(then));
}

scenario::Turns Guide::earlierTurns() const {
    return {take().turns.begin(), take().turns.lower_bound(cue()->step)};
}

void Guide::takeBack(std::function<void()> then) {
    replay(earlierTurns(), [this, then = std::move(then)] {
        miss_.reset();
        then();
    });
}

void Guide::tryAgain() {
    takeBack([this] { headFor(target_, true); });
}

void Guide::takeTurn(const cluster::Action& action) {
    const size_t step = cue()->step;
    scenario::Turns turns = earlierTurns();
    if (miss_) {
        turns[step] = take().turns.at(step);
    }
    turns[step].push_back(action);
    replay(std::move(turns), [this] {
        miss_ = take().holds() ? std::nullopt : std::optional(take().rehearsal.report.tries.back());
        miss_ ? headFor(target_, true) : headFor(reached_, false);
    });
}

std::optional<Guide::Prediction> Guide::verdict() const {
    if (phase_ != Phase::AtCue || cue()->action) {
        return std::nullopt;
    }
    for (size_t index = reached_ - 1; index-- > 0;) {
        if (const scenario::Cue& earlier = cues()[index]; !earlier.choices.empty()) {
            return Prediction{earlier, choices_.contains(earlier.step)
                                           ? std::optional(choices_.at(earlier.step))
                                           : std::nullopt};
        } else if (!earlier.action) {
            break;
        }
    }
    return std::nullopt;
}

bool Guide::intercept(const cluster::Action& action) {
    const auto* rewind = cluster::actionAs<cluster::actions::Rewind>(action);
    const auto* age = cluster::actionAs<cluster::actions::Age>(action);
    if ((phase_ != Phase::AtCue && phase_ != Phase::Playing) ||
        isLive() != (session_.worlds.world() == World::Live) || (rewind != nullptr && rewind->dryRun)) {
        return false;
    }
    if (phase_ == Phase::AtCue && cue()->action && (age == nullptr || !age->dryRun)) {
        if (!isLive()) {
            takeTurn(action);
            return true;
        }
        // A live run cannot be played again, so only the Action that it asks for can be its turn.
        if (scenario::verbAndTargetOf(*cue()->action) == scenario::verbAndTargetOf(action)) {
            live_->takeTurn(cue()->step, action);
            next();
            return true;
        }
    }
    diverged_ = !isLive();
    Q_EMIT changed();
    return false;
}

} // namespace vitrine::ui
