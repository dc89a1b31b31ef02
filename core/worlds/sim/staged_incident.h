#pragma once

#include "core/control/incident/judge.h"
#include "core/worlds/sim/rehearsal.h"

namespace vitrine::sim {

/// A run of an incident, as far as its judge has seen it.
struct Hearing {
    incident::Standing standing;
    /// Those after the page.
    std::vector<Player::TimedAction> deeds;
    /// When the run began, and the judge's latest look.
    Instant start;
    Player::Moment end;
};

/// A case that has been played out of sight, up to its page and then with its reference cure.
class StagedIncident {
public:
    /// Throws `std::runtime_error` if a step fails, or the symptom does not come.
    explicit StagedIncident(incident::Case played, const std::stop_token& stop = {});

    const incident::Case& played() const { return case_; }
    /// What wakes the learner.
    const scenario::Cue& page() const { return page_; }
    /// On the run's wall clock. The learner's run begins at the end of this millisecond.
    Timestamp pagedAt() const { return pagedAt_; }
    /// The applications as they were then.
    const workload::Report& workload() const { return workload_; }
    const Hearing& reference() const { return reference_; }

    /// The run up to the page. Whoever plays it on has it judged: `onLook` is called on their thread, once in
    /// each simulated second until the incident is closed.
    Player::Scene scene(std::function<void(const Hearing&)> onLook) const;
    /// Does nothing for that long after the page, or until the incident is closed.
    Hearing neglect(Duration duration) const;
    /// A scenario file that plays that run again, and explains it.
    std::string replayOf(const Hearing& hearing) const;

private:
    Hearing hear(const std::vector<Player::TimedAction>& deeds, Duration duration,
                 const std::stop_token& stop, workload::Report* atPage) const;

    incident::Case case_;
    scenario::Cue page_;
    Timestamp pagedAt_ = 0;
    Player::Scene opening_;
    workload::Report workload_;
    Hearing reference_;
};

/// Plays the case with its reference cure, and then for `neglected` without any. Says what is wrong with it.
std::vector<std::string> mistakesInPlay(const incident::Case& played, Duration neglected);

} // namespace vitrine::sim
