#pragma once

#include "core/control/scenario/figures.h"

namespace vitrine::scenario {

/// A stage of real processes, on which the machine itself can be measured. Each call is about the partition's
/// leader, returns when it is done, and may throw `std::runtime_error`.
class Probe {
public:
    enum class Way : uint8_t { Sendfile, Copying };

    struct Reading {
        int64_t bytes = 0;
        Duration elapsed{};
        Duration brokerCpu{};
    };

    virtual ~Probe() = default;

    /// How much of its segments is in the page cache.
    virtual int64_t cachedBytes(const TopicPartition& partition) = 0;
    virtual void dropFromCache(const TopicPartition& partition) = 0;
    /// Fetches all of it, so many times over, as fast as it comes.
    virtual Reading read(const TopicPartition& partition, Way way, int passes) = 0;
};

/// Those that need a `Probe`. They are part of `figures`.
std::vector<Figure> machineFigures();

} // namespace vitrine::scenario
