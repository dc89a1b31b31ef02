#include "tests/fuzz/small_cluster.h"

#include "core/base/check.h"
#include "core/control/scenario/scenario.h"

namespace vitrine::fuzz {

SmallCluster::SmallCluster()
    : SimCluster({.brokers = 1,
                  .controllers = 1,
                  .combined = true,
                  .settings = {{"offsets.topic.num.partitions", "1"},
                               {"transaction.state.log.num.partitions", "1"},
                               {"share.coordinator.state.topic.num.partitions", "1"},
                               {"metadata.log.max.record.bytes.between.snapshots", "512"}}},
                 1) {}

void SmallCluster::open() {
    using cluster::actions::CreateTopic;
    recover();
    VITRINE_CHECK(act(CreateTopic{"t", 2, 1, {{"segment.ms", "700"}, {"index.interval.bytes", "100"}}}));
    VITRINE_CHECK(act(CreateTopic{"out", 1, 1, {{"segment.ms", "700"}, {"cleanup.policy", "compact"}}}));
}

bool SmallCluster::act(cluster::Action action) {
    const auto done = std::make_shared<std::optional<bool>>();
    perform(std::move(action),
            [done](const Result<cluster::Outcome>& outcome) { *done = outcome.has_value(); });
    world.runUntil([&] { return done->has_value(); }, 5s);
    return done->value_or(false);
}

void SmallCluster::work() {
    const auto scenario = scenario::Scenario::parse(R"(
apps:
  - producer: {name: plain, topic: t, compression.type: zstd}
  - producer: {name: atomic, topic: t, transactional.id: atomic, abort.percent: 40}
  - consumer: {name: classic, topic: t, commit: after}
  - consumer: {name: modern, topic: t, group.protocol: consumer, commit: after}
  - share-consumer: {name: worker, topic: t}
  - processor: {name: copy, topic: t, output.topic: out, transactional.id: copy}
steps: [{wait: 1s}]
)");
    for (const cluster::Action& action : scenario.setup) {
        VITRINE_CHECK(act(action));
    }
    world.runFor(3s);
}

} // namespace vitrine::fuzz
