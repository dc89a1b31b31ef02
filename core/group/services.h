#pragma once

#include "core/env/env.h"
#include "core/group/host.h"

namespace vitrine::group {

/// What all shards of one coordinator share.
struct Services {
    Env& env;
    Host& host;
    GroupSettings settings;
    Random random;
    Task onChanged;
};

} // namespace vitrine::group
