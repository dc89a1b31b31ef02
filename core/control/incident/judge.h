#pragma once

#include "core/control/incident/incident.h"
#include "core/control/scenario/results.h"

namespace vitrine::incident {

using scenario::Toll;

/// How an incident stands.
struct Standing {
    /// Since the page.
    int64_t elapsedMs = 0;
    /// For how long it has looked mended. Nothing while it does not.
    std::optional<int64_t> wellForMs;
    /// It was mended, or the time has run out. Nothing changes after that.
    bool isClosed = false;
    Toll toll;
};

/// Watches a run, and says when its incident is mended and at what cost. It only looks.
class Judge {
public:
    /// What the counts in the formula `mended` cover.
    static constexpr Duration window = 10s;

    Judge(const Case& judged, Timestamp pagedAt);

    /// Whether it wants to look at that time: once in each second, and never at what it has seen.
    bool isDue(Timestamp time) const { return !standing_.isClosed && time >= due_; }
    void look(scenario::Stage& stage);
    const Standing& standing() const { return standing_; }

private:
    struct Counts {
        workload::LedgerReport ledger;
        int64_t lastEvent = 0;
    };

    bool looksMended(scenario::Stage& stage) const;

    scenario::Formula mended_;
    int64_t holdsMs_;
    int64_t limitMs_;
    Timestamp pagedAt_;
    Timestamp due_;
    /// At each look within the window, oldest first.
    std::deque<Counts> earlier_;
    std::optional<int64_t> wellSinceMs_;
    Standing standing_;
};

} // namespace vitrine::incident
