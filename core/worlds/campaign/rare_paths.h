#pragma once

#include "core/worlds/campaign/campaign.h"
#include "core/worlds/sim/world.h"

namespace vitrine::campaign {

/// Those of `rarePaths` that a run has reached.
std::set<std::string> rarePathsOf(const sim::World& world);

} // namespace vitrine::campaign
