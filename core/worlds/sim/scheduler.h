#pragma once

#include "core/base/callback.h"
#include "core/base/time.h"

#include <map>

namespace vitrine::sim {

/// Virtual time: a queue of tasks, run in the order of their times and then of their calls.
class Scheduler {
public:
    using Ticket = std::pair<Instant, uint64_t>;

    Instant now() const { return now_; }
    uint64_t steps() const { return steps_; }

    Ticket at(Instant time, Task task);
    Ticket after(Duration delay, Task task) { return at(now_ + delay, std::move(task)); }
    void cancel(const Ticket& ticket);
    /// Runs the next task if it is due by `limit`. If not, moves to `limit` and returns false.
    bool step(Instant limit);

private:
    std::map<Ticket, Task> queue_;
    Instant now_;
    uint64_t nextTicket_ = 0;
    uint64_t steps_ = 0;
    uint64_t stepsAtOnce_ = 0;
};

} // namespace vitrine::sim
