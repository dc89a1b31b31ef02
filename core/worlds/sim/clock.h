#pragma once

#include "core/base/time.h"

namespace vitrine::sim {

/// How one host's clocks differ from the world's.
struct Clock {
    /// How much faster both run, in millionths. It may change only while the host runs nothing.
    int64_t drift = 0;
    /// How far the wall clock has jumped.
    Duration jump{};

    Instant read(Instant time) const { return time + time.time_since_epoch() * drift / million; }

    /// The world's first moment at which `read` gives `local` or more.
    Instant timeOf(Instant local) const {
        Instant time = local - local.time_since_epoch() * drift / (million + drift) - 2us;
        while (read(time) < local) {
            time += 1us;
        }
        return time;
    }

private:
    static constexpr int64_t million = 1'000'000;
};

} // namespace vitrine::sim
