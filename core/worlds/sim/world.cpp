#include "core/worlds/sim/world.h"

#include "core/base/pack.h"

namespace vitrine::sim {

World::World(uint64_t seed) : random_(seed), wires_(scheduler_, weather, random("wires")) {}

Timestamp World::wallClockAt(Instant time) {
    constexpr Timestamp startOf2026 = 1'767'225'600'000;
    return startOf2026 + toMilliseconds(time.time_since_epoch());
}

void World::runFor(Duration duration) {
    runUntil([] { return false; }, duration);
}

bool World::runUntil(const std::function<bool()>& condition, Duration limit) {
    const Instant end = now() + limit;
    while (!condition()) {
        if (!scheduler_.step(end)) {
            return condition();
        }
        onStep();
    }
    return true;
}

void World::record(NodeId node, events::Body body, Cause cause) {
    events_.push_back({std::ssize(events_) + 1, wallClock(), node, std::move(body), std::move(cause)});
    onEvent(events_.back());
}

uint64_t World::traceHash() const {
    return stableHash(pack(events_), wires_.traceHash());
}

} // namespace vitrine::sim
