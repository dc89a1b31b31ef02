#pragma once

#include "core/control/scenario/play.h"
#include "core/worlds/live/live_stage.h"
#include <condition_variable>
#include <mutex>
#include <thread>

namespace vitrine::ui {

/// Plays a scenario on a running cluster, on a thread of its own, which makes the calls back. It waits at
/// each cue.
class LivePlay {
public:
    LivePlay(scenario::Scenario scenario, std::string directory,
             std::function<void(const scenario::Cue&)> onCue, std::function<void(scenario::Report)> onEnd);

    /// While it waits at that step's prompt: it will perform this in place of the file's Action.
    void takeTurn(size_t step, const cluster::Action& action);
    void goOn();

private:
    scenario::Report play(const scenario::Scenario& scenario, const std::string& directory,
                          const std::function<void(const scenario::Cue&)>& onCue,
                          const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any released_;
    bool mayGoOn_ = false;
    scenario::Turns turns_;
    std::jthread thread_;
};

} // namespace vitrine::ui
