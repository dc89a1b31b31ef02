#pragma once

#include <chrono>
#include <cstdint>

namespace vitrine {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;
using Milliseconds = std::chrono::milliseconds;

/// A reading of one process's monotonic clock.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// Wall-clock milliseconds since 1970, as Kafka stores and sends them.
using Timestamp = int64_t;
inline constexpr Timestamp noTimestamp = -1;

constexpr int64_t toMilliseconds(Duration duration) {
    return std::chrono::duration_cast<Milliseconds>(duration).count();
}

/// Whether failures are noticed at once, or by Kafka's timeouts alone. It never changes what is safe.
enum class Timing : uint8_t { Fast, Kafka };

} // namespace vitrine
