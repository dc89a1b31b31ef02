#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

namespace vitrine {

/// A stream of pseudo-random numbers (SplitMix64) that is the same with every compiler and library.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    uint64_t next();
    /// From `low` to `high`, both included.
    int64_t between(int64_t low, int64_t high);
    Duration between(Duration low, Duration high) { return Duration{between(low.count(), high.count())}; }
    size_t index(size_t size) { return next() % size; }
    bool chance(double probability);
    /// Never one that Kafka reserves, and never one that reads as a flag.
    Uuid uuid();
    /// An independent stream, which drawing from this one later does not disturb.
    Random fork(std::string_view name) const;

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[index(left)]);
        }
    }

private:
    uint64_t state_;
};

/// FNV-1a, continued from `hash`. Stable everywhere, unlike `std::hash`.
uint64_t stableHash(std::string_view bytes, uint64_t hash = 0xcbf29ce484222325);

} // namespace vitrine
