#include "core/worlds/sim/scheduler.h"
#include "core/base/check.h"

namespace vitrine::sim {

constexpr uint64_t maxStepsAtOnce = 1'000'000;

Scheduler::Ticket Scheduler::at(Instant time, Task task) {
    const Ticket ticket{std::max(time, now_), nextTicket_++};
    queue_.emplace(ticket, std::move(task));
    return ticket;
}

void Scheduler::cancel(const Ticket& ticket) {
    // Destroying a task may cancel others, so it leaves the queue first.
    const auto cancelled = queue_.extract(ticket);
}

bool Scheduler::step(Instant limit) {
    if (queue_.empty() || queue_.begin()->first.first > limit) {
        now_ = std::max(now_, limit);
        return false;
    }
    auto next = queue_.extract(queue_.begin());
    stepsAtOnce_ = std::exchange(now_, next.key().first) == next.key().first ? stepsAtOnce_ + 1 : 0;
    if (stepsAtOnce_ > maxStepsAtOnce) {
        throw BrokenInvariant("tasks keep scheduling each other without letting time pass");
    }
    ++steps_;
    next.mapped()();
    return true;
}

} // namespace vitrine::sim
