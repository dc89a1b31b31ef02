#pragma once

#include "core/kafka/client/admin.h"
#include "core/worlds/campaign/trace_checks.h"

namespace vitrine::campaign {

/// Holds a share group to its promises, by what crossed the wires and by what an admin client is told.
/// Of the brokers' own words it takes only who led which epoch.
class ShareChecks {
public:
    /// All of these outlive it. The plan has a `queue`.
    ShareChecks(sim::SimCluster& cluster, const Plan& plan, const TraceChecks& traces,
                Violations& violations);

    void onEvent(const Event& event);
    void onReport(NodeId node, const NodeReport& report);

    /// Whether the group's lag was 0 everywhere, when it was last asked.
    bool isDrained() const { return isDrained_; }
    /// Judges the deliveries so far, but for the last second's: the brokers' reports on that may be to come.
    void judgeDeliveries();
    /// Once the producers have stopped, and the group is drained.
    void judge(const TraceChecks::Verdicts& verdicts, VerdictTally& tally);

private:
    using Exchange = ShareTraffic::Exchange;
    using Place = ShareTraffic::Place;
    using Story = ShareTraffic::Story;

    struct Leadership {
        NodeId leader = noNode;
        Instant firstSeen;
    };
    struct Broker {
        Instant reportedAt;
        /// By partition: the leader epoch that it has known, from each report on.
        std::map<int32_t, std::map<Instant, LeaderEpoch>> epochs;
        /// At some moment in each of these, it learnt of a new epoch or was started.
        std::vector<std::pair<Instant, Instant>> upheavals;
    };
    struct Deliveries {
        int64_t least = 0;
        int64_t most = 0;
    };

    void askWindows();
    bool isRecent(const Exchange& exchange) const;
    std::string describe(const Place& place) const;

    Instant lockedUntil(const Place& place, const Exchange& grant, Instant asOf) const;
    bool mayHaveLetGo(const Place& place, const Exchange& grant, Instant by) const;
    void checkHolders(const Place& place, const Story& story);

    bool mayBeDeposed(int32_t partition, const Exchange& grant, const Exchange& finish) const;
    void checkFinished(const Place& place, const Story& story);

    /// Counts the fetches that may have acquired it unseen.
    int64_t blindFetches(const Place& place, const Appends::Copy& copy) const;
    Deliveries checkSeen(const Place& place, const Appends::Copy& copy, bool isAborted);

    const sim::World& world_;
    const Plan::Queue& queue_;
    const TraceChecks& traces_;
    const ShareTraffic& traffic_;
    Violations& violations_;
    std::map<NodeId, Broker> brokers_;
    std::map<int32_t, std::map<LeaderEpoch, Leadership>> leaderships_;
    /// When the admin client first heard of each start of each partition's window.
    std::map<Place, Instant> starts_;
    bool isDrained_ = false;
    sim::Process& host_;
    client::Admin admin_;
    Timer timer_;
};

} // namespace vitrine::campaign
