#pragma once

#include "core/control/faults/faulty_network.h"
#include "core/env/env.h"
#include "core/events/sink.h"
#include "core/worlds/sim/clock.h"
#include "core/worlds/sim/disk.h"
#include "core/worlds/sim/scheduler.h"

#include <deque>

namespace vitrine::sim {

class World;

/// One life of a simulated process, and its `Env`. To kill it, destroy what runs in it, and then it.
class Process final : public Env, Network, EventSink {
public:
    /// The hosts below it are the nodes'.
    static constexpr int32_t firstClientHost = 1000;

    /// A `host` has a disk and links, and runs one process at a time. A node's host has the node's id.
    Process(World& world, NodeId host);
    /// Takes no randomness from the world, so that making it changes nothing for the other processes.
    Process(World& world, NodeId host, Random random);
    ~Process() override;

    NodeId host() const { return host_; }
    /// For a broker, before it starts.
    void setNotebook(notes::Notebook& notebook) { notebook_ = &notebook; }
    /// A frozen process runs nothing. What falls due meanwhile runs when it thaws.
    void setFrozen(bool frozen);
    /// Runs `task` in this process: now, or when it thaws.
    void run(Task task);
    /// If it is set, an exception crashes the process, which then runs nothing more. If not, the exception is
    /// thrown out of the world's loop.
    std::function<void(Cause)> onCrash;

    Instant now() const override;
    Timestamp wallClock() const override;
    Random random(std::string_view component) override;
    TimerId schedule(Duration delay, Task task) override;
    void cancel(TimerId id) override;
    faults::FaultyNetwork& network() override { return network_; }
    FileSystem& files() override;
    EventSink& events() override { return *this; }

private:
    Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                             Callback<std::unique_ptr<Stream>> accept) override;
    std::unique_ptr<Stream> connect(const Endpoint& endpoint) override;
    void record(events::Body body, Cause cause) override;
    void report(NodeReport report) override;
    void reach(RarePath path) override;
    void countDown(Countdown countdown) override;
    notes::Notebook* notebook() override { return notebook_; }
    void note(const notes::OfClients& notes) override;
    void note(const notes::FaultMatch& match) override;
    bool isCapturing() const override;
    void capture(WireMessage message) override;

    void fire(TimerId id);
    void runBacklog();
    void execute(Task& task);

    struct Scheduled {
        Scheduler::Ticket ticket;
        Task task;
    };

    World& world_;
    NodeId host_;
    const Clock& clock_;
    Random random_;
    notes::Notebook* notebook_ = nullptr;
    faults::FaultyNetwork network_{*this, *this};
    std::map<TimerId, Scheduled> timers_;
    uint64_t nextTimer_ = 0;
    Instant diskBusyUntil_;
    bool frozen_ = false;
    bool crashed_ = false;
    std::deque<Task> backlog_;
    Lifetime lifetime_;
};

} // namespace vitrine::sim
