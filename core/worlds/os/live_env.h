#pragma once

#include "core/control/faults/faulty_network.h"
#include "core/worlds/os/disk.h"
#include "core/worlds/os/sockets.h"

namespace vitrine::live {

Timestamp wallClockNow();
/// The wall clock as of `Loop::lastNow` or later. However often it is asked, it reads that clock about once
/// in a millisecond.
Timestamp wallClockLately();
/// A stream that is different at each call.
Random systemRandom();

/// How many descriptors a process needs so that it can take the connections of this many nodes.
int descriptorsNeeded(int nodes);

/// The real world, for one thread.
class LiveEnv final : public Env {
public:
    /// `directory` is the root of `files()`, and is made on the first write.
    LiveEnv(std::string directory, EventSink& events);
    ~LiveEnv() override;

    Loop& loop() { return loop_; }
    Gate& gate() { return gate_; }
    /// For Vitrine's own channels, which no fault reaches.
    Sockets& sockets() { return sockets_; }

    Instant now() const override { return Loop::now(); }
    Timestamp wallClock() const override { return wallClockNow(); }
    Random random(std::string_view component) override { return Random(seeds_.next()).fork(component); }
    TimerId schedule(Duration delay, Task task) override { return loop_.schedule(delay, std::move(task)); }
    void cancel(TimerId id) override { loop_.cancel(id); }
    faults::FaultyNetwork& network() override { return network_; }
    FileSystem& files() override { return disk_; }
    EventSink& events() override { return events_; }

private:
    Loop loop_;
    Gate gate_;
    Sockets sockets_;
    faults::FaultyNetwork network_{*this, sockets_};
    Disk disk_;
    EventSink& events_;
    Random seeds_ = systemRandom();
};

} // namespace vitrine::live
