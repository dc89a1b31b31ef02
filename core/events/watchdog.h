#pragma once

#include "core/env/env.h"
#include "core/events/reports.h"

namespace vitrine {

/// The timer of a session. Once its peer has been silent for longer than is usual, it tells the sink of its
/// countdown, so that a healthy session costs the watchers nothing.
class Watchdog {
public:
    /// Nothing if the silence is to be expected.
    using Subject = std::move_only_function<std::optional<Countdown>()>;

    explicit Watchdog(Env& env) : env_(env), timer_(env) {}

    /// `expire` runs after `timeout`, unless it is fed again.
    void feed(Duration timeout, Duration usual, Subject subject, Task expire);
    /// Takes the countdown back, and leaves the timer running.
    void relent();

private:
    Env& env_;
    Timer timer_;
    std::optional<Countdown> told_;
};

} // namespace vitrine
