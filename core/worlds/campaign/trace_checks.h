#pragma once

#include "core/observe/trace/verdicts.h"
#include "core/worlds/campaign/appends.h"
#include "core/worlds/campaign/plan.h"
#include "core/worlds/campaign/traffic.h"
#include "core/worlds/campaign/violations.h"
#include "core/worlds/sim/sim_cluster.h"

namespace vitrine::campaign {

/// Holds the trace's verdicts against the wires and the disks, which it watches from its making on.
/// trace_checks.cpp has those on writes, and trace_checks_reads.cpp those on groups.
class TraceChecks {
public:
    struct Verdicts {
        std::vector<trace::Loss> losses;
        std::vector<trace::Duplication> duplicates;
        std::vector<trace::Skip> skips;
        std::vector<trace::Gap> gaps;
        cluster::Applications counts;
    };

    /// It checks the applications and topics of `plan`, which outlives it.
    TraceChecks(sim::SimCluster& cluster, const Plan& plan);
    ~TraceChecks();

    void onEvent(const Event& event);
    void onReport(NodeId node, const NodeReport& report);

    const Traffic& traffic() const { return traffic_; }
    const Appends& appends() const { return appends_; }
    /// How often the applications' groups have moved a position.
    int64_t moves() const;
    /// Ask once the cluster has been at rest for a second.
    Verdicts verdicts();
    VerdictTally judge(const Verdicts& verdicts, Violations& violations) const;

private:
    class Writes;
    class Reads;

    void judgeReads(const Verdicts& verdicts, Violations& violations, VerdictTally& tally) const;
    /// Whether the trace admits that it may not know all about that offset.
    static bool isInGap(const Verdicts& verdicts, const TopicPartition& partition, Offset offset);

    sim::SimCluster& cluster_;
    const Plan& plan_;
    Traffic traffic_;
    Appends appends_;
};

inline constexpr auto noFalseVerdict = "no_false_verdict";
inline constexpr auto noMissedVerdict = "no_missed_verdict";
inline constexpr auto trueCauses = "true_causes";

} // namespace vitrine::campaign
