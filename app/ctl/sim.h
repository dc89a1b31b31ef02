#pragma once

#include "app/ctl/invocation.h"
#include "core/worlds/campaign/campaign.h"

namespace vitrine::ctl {

struct Campaign {
    /// In the order of their seeds.
    std::vector<campaign::Run> runs;
    std::set<std::string> unreached;
    /// On this machine's clock.
    double seconds = 0;

    size_t failures() const;
    double simulatedSeconds() const;
};

/// On all cores, with progress on standard error.
Campaign simulate(const commands::Sim& sim);

} // namespace vitrine::ctl
