#pragma once

#include "core/base/random.h"
#include "tests/sim/stage.h"

namespace vitrine::test {

/// Random faults, within what acks=all and min.insync.replicas=2 promise to survive.
class Faults {
public:
    Faults(Stage& stage, Random& random) : stage_(stage), random_(random) {}

    /// Three brokers, in one of the shapes and timings that a cluster can have.
    static cluster::ClusterSpec drawSpec(Random& random, Settings settings = {}) {
        cluster::ClusterSpec spec{.combined = random.chance(0.3),
                                  .timing = random.chance(0.6) ? Timing::Fast : Timing::Kafka,
                                  .settings = std::move(settings)};
        spec.settings["offsets.topic.num.partitions"] = "2";
        if (random.chance(0.5)) {
            spec.settings["metadata.log.max.record.bytes.between.snapshots"] = "1000";
            spec.settings["metadata.max.retention.bytes"] = "1";
        }
        return spec;
    }

    /// A row for each of the seeds from 1 to `count`, or to `VITRINE_SEEDS`.
    static void addSeeds(int count) {
        QTest::addColumn<int>("seed");
        const int last = qEnvironmentVariable("VITRINE_SEEDS", QString::number(count)).toInt();
        for (int seed = 1; seed <= last; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    /// Strikes the nodes again and again, calls `alongside` each time, and then mends everything.
    void play(const std::function<void()>& alongside = [] {}) {
        for (int i = 0; i < 25; ++i) {
            strike();
            alongside();
            stage_.world.runFor(random_.chance(0.5) ? random_.between(0ms, 20ms) : random_.between(20ms, 6s));
        }
        stage_.recover();
    }

private:
    void strike() {
        const auto nodes = stage_.nodes();
        const NodeId node = nodes[random_.index(nodes.size())];
        const int64_t fault = random_.between(0, 9);
        if (!stage_.isRunning(node)) {
            stage_.start(node);
        } else if (fault == 0) {
            stage_.kill(node);
        } else if (fault == 1) {
            node == badFuse_ || raw(node) > 100 ? stage_.cutPower(node) : stage_.kill(node);
            stage_.start(node);
        } else if (fault == 2) {
            stage_.stop(node);
        } else if (fault == 3) {
            stage_.setFrozen(node, true);
        } else if (fault == 4) {
            stage_.isolate(node);
        } else if (fault == 5) {
            stage_.world.wires().cutOneWay(node, nodes[random_.index(nodes.size())]);
        } else if (fault == 6) {
            stage_.world.wires().heal();
        } else {
            stage_.recover();
        }
    }

    Stage& stage_;
    Random& random_;
    /// Power cuts of one broker leave a copy of everything. Those of two need not.
    NodeId badFuse_{static_cast<int32_t>(random_.between(1, 3))};
};

} // namespace vitrine::test
