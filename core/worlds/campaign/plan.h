#pragma once

#include "core/control/actions/action.h"
#include "core/spec/cluster_spec.h"
#include "core/worlds/sim/wires.h"

namespace vitrine::campaign {

/// Deleted and made anew during a run, so its name does not tell which log is meant.
inline constexpr auto scratchTopic = "scratch";

/// All that a seed decides before the run begins.
struct Plan {
    /// A share group, and what its settings promise.
    struct Queue {
        std::string group;
        std::string topic;
        Duration lock{};
        int64_t deliveryLimit = 0;
        bool readsCommitted = false;
        Settings settings;
    };

    static Plan draw(Random random);
    std::string describe() const;

    cluster::ClusterSpec spec;
    sim::Weather weather;
    bool clocksWander = false;
    /// Bits flip in the files of one node.
    bool disksRot = false;
    /// Its faults go beyond what any configuration promises to survive, so it has no transactions, and
    /// records and offsets may be lost. Metadata, the order of epochs and convergence still hold.
    bool reckless = false;
    /// How many brokers may lose data before all have caught up again.
    int32_t mayLoseData = 0;

    std::vector<cluster::actions::CreateTopic> topics;
    std::vector<workload::AppSpec> apps;
    /// Producers of which no acknowledged record may be lost, and none duplicated or reordered.
    std::set<std::string> durable;
    std::set<std::string> exact;
    /// Groups that must process each record of their topic, and those that must do it only once.
    std::map<std::string, std::string> atLeastOnce;
    std::set<std::string> exactlyOnce;

    std::optional<Queue> queue;
    /// Groups whose members change between the classic and the consumer protocol.
    std::set<std::string> migrating;
    /// Some reassignments are throttled.
    bool throttles = false;
};

template <typename T>
T oneOf(Random& random, std::initializer_list<T> choices) {
    return choices.begin()[random.index(choices.size())];
}

} // namespace vitrine::campaign
