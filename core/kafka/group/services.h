#pragma once

#include "core/env/env.h"
#include "core/events/watchdog.h"
#include "core/kafka/group/host.h"

namespace vitrine::group {

/// A little over the interval at which members heartbeat by default, in either protocol.
inline constexpr Duration usualSilence = 6s;

/// What all shards of one coordinator share.
struct Services {
    Env& env;
    Host& host;
    GroupSettings settings;
    Random random;
    Task onChanged;
};

} // namespace vitrine::group
