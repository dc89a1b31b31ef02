#pragma once

#include "core/base/random.h"
#include "core/base/time.h"
#include "core/env/file_system.h"
#include "core/env/network.h"

namespace vitrine {

class EventSink;

enum class TimerId : uint64_t {};

/// All that one process of the engine knows of the world. Everything runs on one thread.
/// It outlives whatever uses it, and runs no callback after that is destroyed with the process.
class Env {
public:
    virtual ~Env() = default;

    virtual Instant now() const = 0;
    virtual Timestamp wallClock() const = 0;
    /// A new stream for one component, different at each call and in each life of the process.
    virtual Random random(std::string_view component) = 0;

    /// Runs `task` after `delay`; equal deadlines run in the order of their calls. Prefer `Timer`.
    virtual TimerId schedule(Duration delay, Task task) = 0;
    /// Does nothing if the task has run.
    virtual void cancel(TimerId id) = 0;
    /// Runs `task` after the current callback. It is how a completion that is ready at once is delivered.
    void post(Task task) { schedule(Duration::zero(), std::move(task)); }

    virtual Network& network() = 0;
    virtual FileSystem& files() = 0;
    virtual EventSink& events() = 0;
};

/// One pending task, which is cancelled when the timer is restarted or destroyed.
/// The task may do either. A delay of zero runs it after the current callback.
class Timer {
public:
    explicit Timer(Env& env) : env_(env) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { stop(); }

    void start(Duration delay, Task task);
    void stop();
    bool isActive() const { return id_.has_value(); }

private:
    Env& env_;
    std::optional<TimerId> id_;
};

} // namespace vitrine
