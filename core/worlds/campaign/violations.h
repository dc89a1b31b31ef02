#pragma once

#include "core/worlds/campaign/campaign.h"
#include "core/worlds/sim/world.h"

#include <fmt/format.h>

namespace vitrine::campaign {

/// What the checks of one run have found.
class Violations {
public:
    explicit Violations(const sim::World& world) : world_(world) {}

    /// Keeps the first of each invariant.
    template <typename... Arguments>
    void add(std::string invariant, fmt::format_string<Arguments...> detail, Arguments&&... arguments) {
        if (std::ranges::count(all, invariant, &Violation::invariant) == 0) {
            all.push_back({std::move(invariant), fmt::format(detail, std::forward<Arguments>(arguments)...),
                           world_.wallClock()});
        }
    }

    std::vector<Violation> all;

private:
    const sim::World& world_;
};

} // namespace vitrine::campaign
