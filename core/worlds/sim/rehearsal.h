#pragma once

#include "core/control/scenario/play.h"
#include "core/worlds/sim/player.h"
#include <stop_token>

namespace vitrine::sim {

/// A scenario that has been played to its end in the simulator.
struct Rehearsal {
    scenario::Report report;
    /// With all its Actions, so that a `Player` gives the same run again.
    Player::Scene scene;
    /// The wall clock at its first step, and after its last.
    Timestamp start = 0;
    Timestamp end = 0;
    std::string traceHash;
};

/// Throws `std::runtime_error` if the cluster cannot be set up.
Rehearsal rehearse(const scenario::Scenario& scenario, uint64_t seed, const std::stop_token& stop = {},
                   const scenario::Turns& turns = {});

/// The run up to the player's present moment, as a scenario file.
std::string toScenario(Player& player);

} // namespace vitrine::sim
