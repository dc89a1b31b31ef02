#include "ui/lessons/live_play.h"

namespace vitrine::ui {

LivePlay::LivePlay(scenario::Scenario scenario, std::string directory,
                   std::function<void(const scenario::Cue&)> onCue,
                   std::function<void(scenario::Report)> onEnd)
    : thread_([this, scenario = std::move(scenario), directory = std::move(directory),
               onCue = std::move(onCue), onEnd = std::move(onEnd)](const std::stop_token& stop) {
          onEnd(play(scenario, directory, onCue, stop));
      }) {}

void LivePlay::takeTurn(size_t step, const cluster::Action& action) {
    const std::scoped_lock lock(mutex_);
    turns_[step] = {action};
}

void LivePlay::goOn() {
    const std::scoped_lock lock(mutex_);
    mayGoOn_ = true;
    released_.notify_one();
}

scenario::Report LivePlay::play(const scenario::Scenario& scenario, const std::string& directory,
                                const std::function<void(const scenario::Cue&)>& onCue,
                                const std::stop_token& stop) try {
    auto cluster = live::LiveCluster::join(directory);
    if (!cluster) {
        return {.failures = {cluster.error().message}};
    }
    live::LiveStage stage(std::move(*cluster));
    const std::stop_callback interrupting(stop, [&stage] { stage.interrupt("It was closed."); });
    stage.setUp(scenario);
    return scenario::play(
        scenario, stage,
        [&](const scenario::Cue& cue) {
            onCue(cue);
            std::unique_lock lock(mutex_);
            if (!released_.wait(lock, stop, [this] { return std::exchange(mayGoOn_, false); })) {
                throw std::runtime_error("It was closed.");
            }
        },
        turns_);
} catch (const std::runtime_error& error) {
    return {.failures = {error.what()}};
}

} // namespace vitrine::ui
