#pragma once

#include "core/worlds/sim/process.h"
#include "core/worlds/sim/wires.h"

namespace vitrine::sim {

/// Time, a network and disks for any number of processes, on one thread and from one seed.
class World {
public:
    explicit World(uint64_t seed);

    Weather weather;

    Scheduler& scheduler() { return scheduler_; }
    Wires& wires() { return wires_; }
    Disk& disk(NodeId host) { return disks_[host]; }
    Clock& clock(NodeId host) { return clocks_[host]; }
    Random random(std::string_view component) { return Random(random_.next()).fork(component); }

    int64_t nextPid() { return ++lastPid_; }

    Instant now() const { return scheduler_.now(); }
    Timestamp wallClock() const { return wallClockAt(now()); }
    static Timestamp wallClockAt(Instant time);

    void runFor(Duration duration);
    /// Checks `condition` after every step. False if `limit` passes first.
    bool runUntil(const std::function<bool()>& condition, Duration limit = 60s);

    void record(NodeId node, events::Body body, Cause cause = {});
    const std::vector<Event>& events() const { return events_; }
    std::set<RarePath> reached;

    // Observers, which may only look.
    std::function<void(const Event&)> onEvent = [](const Event&) {};
    std::function<void()> onStep = [] {};
    std::function<void(NodeId, NodeReport)> onReport = [](NodeId, const NodeReport&) {};
    std::function<void(NodeId, Countdown)> onCountdown = [](NodeId, const Countdown&) {};
    std::function<void(NodeId, const notes::OfClients&)> onClients = [](NodeId, const auto&) {};
    std::function<void(NodeId, const notes::FaultMatch&)> onMatch = [](NodeId, const auto&) {};
    /// While it is set, the nodes capture their messages.
    std::function<void(WireMessage)> onMessage;

    /// Equal for two runs only if they sent the same bytes and told the same events at the same times.
    uint64_t traceHash() const;

private:
    Random random_;
    std::map<NodeId, Disk> disks_;
    std::map<NodeId, Clock> clocks_;
    Scheduler scheduler_;
    Wires wires_;
    std::vector<Event> events_;
    int64_t lastPid_ = 0;
};

} // namespace vitrine::sim
