#pragma once

#include "core/env/env.h"
#include "core/worlds/os/posix.h"

#include <map>
#include <unordered_map>

namespace vitrine::live {

/// One thread's event loop, and the only user of Asio. Only `post` may be called from another thread.
class Loop {
public:
    Loop();
    ~Loop();

    static Instant now();

    /// As in `Env`. Neither makes a system call.
    TimerId schedule(Duration delay, Task task);
    void cancel(TimerId id);

    void post(Task task);
    /// Calls `handler` from the loop after each delivery of the signal.
    void onSignal(int signal, Task handler);

    /// Runs callbacks until `isDone`, which is asked after each. What they throw comes out here.
    void runUntil(const std::function<bool()>& isDone);
    /// Destroys the scheduled tasks, and so what they hold.
    void dropTimers();

private:
    friend class Watch;
    struct Asio;
    using Timers = std::map<std::pair<Instant, TimerId>, Task>;

    void runDueTimers(const std::function<bool()>& isDone);
    void setAlarm();

    std::unique_ptr<Asio> asio_;
    Timers timers_;
    std::unordered_map<TimerId, Timers::iterator> timersById_;
    uint64_t nextTimer_ = 0;
    Instant alarm_ = Instant::max();
};

/// A descriptor that a loop watches. Destroying it closes the descriptor and ends the calls.
class Watch {
public:
    Watch(Loop& loop, Descriptor descriptor);
    ~Watch();

    int descriptor() const { return descriptor_.get(); }
    /// Each calls `ready` once, also if the descriptor has failed. It does nothing while such a call is due.
    void whenReadable(Task ready);
    void whenWritable(Task ready);

private:
    struct Waits;

    Descriptor descriptor_;
    std::shared_ptr<Waits> waits_;
};

} // namespace vitrine::live
