// How many simulated seconds one core plays in a second. docs/performance.md has the results.

#include "core/worlds/campaign/campaign.h"
#include "core/worlds/sim/sim_cluster.h"

#include <fmt/format.h>

using namespace vitrine;

namespace {

constexpr int rounds = 5;

/// `play` returns the simulated time that it has covered.
void measure(std::string_view name, const std::function<Duration()>& play) {
    std::array<double, rounds> speeds{};
    for (double& speed : speeds) {
        const auto start = std::chrono::steady_clock::now();
        const std::chrono::duration<double> simulated = play();
        speed = simulated / (std::chrono::steady_clock::now() - start);
    }
    std::ranges::sort(speeds);
    fmt::print("{}: {:.0f} simulated seconds a second (median of {}, from {:.0f} to {:.0f})\n", name,
               speeds[rounds / 2], rounds, speeds.front(), speeds.back());
}

Duration playLesson() {
    using namespace cluster::actions;
    using workload::AppKind;
    sim::SimCluster cluster({.timing = Timing::Kafka}, 1);
    for (const cluster::Action& action : std::initializer_list<cluster::Action>{
             Recover{}, CreateTopic{"orders", 3},
             AddApp{{"checkout", AppKind::Producer, {{"topic", "orders"}, {"records.per.second", "10"}}}},
             AddApp{{"billing", AppKind::Consumer, {{"topic", "orders"}}}}}) {
        bool done = false;
        cluster.perform(action, [&](const auto& outcome) { done = outcome.has_value(); });
        cluster.world.runUntil([&] { return done; });
    }
    cluster.world.runFor(10min);
    if (cluster.workload().ledger.total.processed < 5990) {
        throw std::runtime_error("the lesson's records did not flow");
    }
    return cluster.world.now().time_since_epoch();
}

Duration playCampaign() {
    Duration simulated{};
    for (uint64_t seed = 1; seed <= 20; ++seed) {
        simulated += campaign::run(seed).simulated;
    }
    return simulated;
}

} // namespace

int main() {
    measure("Lesson", playLesson);
    measure("Campaign", playCampaign);
}
