#pragma once

#include "core/env/env.h"
#include "core/worlds/os/posix.h"

#include <map>
#include <unordered_map>

namespace boost::asio {
class io_context;
}

namespace vitrine::live {

/// One thread's event loop, on Asio. Only `post` may be called from another thread.
class Loop {
public:
    Loop();
    ~Loop();

    static Instant now();
    /// What `now` last returned within the current callback, or else a new reading.
    static Instant lastNow();
    /// For this folder's sockets.
    boost::asio::io_context& context();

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

} // namespace vitrine::live
