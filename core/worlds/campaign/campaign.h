#pragma once

#include "core/events/events.h"
#include "core/observe/view/workload_report.h"

#include <set>

// A whole cluster under random faults, with its promises checked all along. docs/simulator.md lists both.

namespace vitrine::campaign {

struct Violation {
    /// Such as `one_leader_per_epoch`.
    std::string invariant;
    std::string detail;
    Timestamp time = 0;
    VITRINE_FIELDS(Violation, invariant, detail, time)
};

/// The trace's verdicts that were held against the truth, in records.
struct VerdictTally {
    int64_t acknowledged = 0;
    int64_t lost = 0;
    int64_t probablyLost = 0;
    int64_t duplicated = 0;
    int64_t neverFetched = 0;
    int64_t redelivered = 0;
    /// Deliveries to a share group.
    int64_t acquired = 0;
    /// Verdicts that it lacks where it has marked a gap.
    int64_t inGaps = 0;
    /// Verdicts that hang on a reply which left a broker, and got lost after that broker could last notice.
    int64_t beyondSight = 0;
    VITRINE_FIELDS(VerdictTally, acknowledged, lost, probablyLost, duplicated, neverFetched, redelivered,
                   acquired, inGaps, beyondSight)
};

struct Run {
    uint64_t seed = 0;
    /// What the seed drew, in a line.
    std::string plan;
    uint64_t traceHash = 0;
    Duration simulated{};
    int64_t faults = 0;
    /// A run ends soon after its first.
    std::vector<Violation> violations;
    /// After a violation, the last that happened before it.
    std::vector<Event> events;
    workload::Tally ledger;
    VerdictTally verdicts;
    std::set<std::string> reached;
};

inline constexpr Duration stormLength = 60s;

/// Depends on nothing but its arguments, so any number may run at once.
Run run(uint64_t seed, size_t eventsKept = 40);

/// Every name that `Run::reached` can hold.
std::set<std::string> rarePaths();

} // namespace vitrine::campaign
