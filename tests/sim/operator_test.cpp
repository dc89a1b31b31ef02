#include "core/kafka/client/partitioner.h"
#include "core/observe/view/timeline.h"
#include "tests/sim/client_rig.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using client::Assignor;

class OperatorTest : public QObject {
    Q_OBJECT

    /// Two members of group `g` that have read and committed the 20 records in each partition of `t`.
    struct Scene {
        test::ClientRig rig;
        std::deque<test::EagerReader> members;

        Scene(uint64_t seed, Assignor assignor = Assignor::Range, bool isStatic = false,
              Duration commitInterval = 1s)
            : rig(seed) {
            rig.addTopic("t", 2);
            for (const std::string name : {"left", "right"}) {
                members
                    .emplace_back(
                        rig.env(),
                        client::ConsumerConfig{.client = rig.clientConfig(name),
                                               .groupId = "g",
                                               .instanceId = isStatic ? std::optional(name) : std::nullopt,
                                               .assignor = assignor,
                                               .offsetReset = client::OffsetReset::Earliest,
                                               .heartbeatInterval = 500ms,
                                               .autoCommitInterval = commitInterval})
                    .consumer.subscribe({"t"});
            }
            settle();
            rig.fill("t", 20);
            settle();
            takeOffsets();
        }

        void settle() {
            QVERIFY(rig.eventually([&] {
                const cluster::GroupView group = rig.group("g");
                const auto isDone = [&](const test::EagerReader& member) {
                    const client::Offsets positions = member.consumer.positions();
                    return positions.size() == 1 && member.errors.empty() &&
                           std::ranges::any_of(group.partitions, [&](const auto& each) {
                               return client::Offsets{{each.partition, each.highWatermark}} == positions &&
                                      each.committed == each.highWatermark;
                           });
                };
                return group.state == GroupState::Stable && std::ranges::all_of(members, isDone);
            }));
        }

        /// What was read since the last call.
        std::multiset<int64_t> takeOffsets() {
            std::multiset<int64_t> offsets;
            for (test::EagerReader& member : members) {
                for (const client::ConsumerRecord& record : std::exchange(member.records, {})) {
                    offsets.insert(raw(record.offset));
                }
            }
            return offsets;
        }

        void verifyShiftBackByTwo() {
            const auto moves = rig.perform(Rewind{"g", RewindTarget::ShiftBy, -2}).value().moves;
            QCOMPARE(moves,
                     (std::vector<cluster::OffsetMove>{{{"t", 0}, Offset{20}, Offset{18}, Offset{20}},
                                                       {{"t", 1}, Offset{20}, Offset{18}, Offset{20}}}));
            QVERIFY(
                rig.eventually([&] { return members[0].records.size() + members[1].records.size() >= 4; }));
            settle();
            QCOMPARE(takeOffsets(), (std::multiset<int64_t>{18, 18, 19, 19}));
        }
    };

    static std::string refusal(test::ClientRig& rig, cluster::ClientAction action) {
        const auto result = rig.perform(std::move(action));
        return result ? "no error" : result.error().message;
    }

private Q_SLOTS:
    void createsWritesAndDeletes() {
        test::ClientRig rig(1);
        rig.perform(CreateTopic{"t", 4, 2, {{"retention.ms", "5000"}}}).value();
        const auto written =
            rig.perform(SendRecord{.topic = "t", .key = "k", .value = "v"}).value().written.value();
        QCOMPARE(written, std::pair(TopicPartition{"t", client::partitionForKey("k", 4)}, Offset{0}));
        rig.world.runFor(1s);
        const cluster::ClusterView view = rig.view();
        QCOMPARE(view.topic("t")->retentionMs, 5000);
        QCOMPARE(view.partition(written.first)->replicas.size(), 2U);
        QCOMPARE(view.partition(written.first)->highWatermark, Offset{1});
        QCOMPARE(rig.perform(CreateTopic{"t"}).error().code, ErrorCode::TopicAlreadyExists);
        QCOMPARE(refusal(rig, SendRecord{"t", 4}), "Topic 't' has no partition 4. Choose from 0 to 3.");
        QVERIFY(rig.perform(DeleteTopic{"t"}));
        QVERIFY(rig.eventually([&] { return rig.view().topics.empty(); }));
        QVERIFY(refusal(rig, SendRecord{"t"}).starts_with("There is no topic 't'."));
        QVERIFY(refusal(rig, DeleteTopic{"t"}).starts_with("There is no topic 't'."));
    }

    void holdsNoConnectionWhileIdle() {
        test::ClientRig rig(1, 1);
        rig.world.runFor(1s);
        const int32_t probes = rig.view().nodes[0].connections;
        rig.addTopic("t", 1);
        QVERIFY(rig.perform(SendRecord{"t"}));
        rig.world.runFor(1s);
        QCOMPARE(rig.view().nodes[0].connections, probes);
    }

    void rewindsARunningGroup() {
        for (const Assignor assignor : {Assignor::Range, Assignor::CooperativeSticky}) {
            for (const bool isStatic : {false, true}) {
                Scene(2, assignor, isStatic).verifyShiftBackByTwo();
            }
        }
    }

    void commitsInFlightDoNotUndoARewind() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            Scene(seed, seed < 2 ? Assignor::Range : Assignor::CooperativeSticky, seed % 2 == 0, 1ms)
                .verifyShiftBackByTwo();
        }
    }

    void rewindsThroughAFailover() {
        Scene killed(3);
        killed.rig.kill(killed.rig.group("g").coordinator);
        killed.verifyShiftBackByTwo();
        Scene frozen(4);
        frozen.rig.setFrozen(frozen.rig.group("g").coordinator, true);
        frozen.verifyShiftBackByTwo();
    }

    void theTimelineBlamesTheRewindForTheRebalance() {
        Scene scene(5);
        scene.verifyShiftBackByTwo();
        cluster::Timeline timeline;
        for (const Event& event : scene.rig.world.events()) {
            timeline.add(event);
        }
        QVERIFY(std::ranges::any_of(timeline.events(), [&](const Event& event) {
            return std::holds_alternative<events::RebalanceStarted>(event.body) && event.causedBy != 0 &&
                   std::holds_alternative<events::GroupRewound>(timeline.find(event.causedBy)->body);
        }));
    }

    void plansByTimeAndPartitionWithoutMoving() {
        Scene scene(6);
        scene.rig.world.runFor(10s);
        const Timestamp between = scene.rig.world.wallClock() - 1000;
        scene.rig.fill("t", 5);
        scene.settle();
        scene.takeOffsets();
        const auto plan = [&](RewindTarget target, int64_t amount) {
            const auto moves = scene.rig.perform(Rewind{"g", target, amount, "t", {1}, true}).value().moves;
            return moves.size() == 1 && moves[0].partition.partition == 1 ? raw(moves[0].to) : -1;
        };
        QCOMPARE(plan(RewindTarget::ToTimestamp, between), 20);
        QCOMPARE(plan(RewindTarget::ToTimestamp, between + 3'600'000), 25);
        QCOMPARE(plan(RewindTarget::ToTimestamp, -1), 0);
        QCOMPARE(plan(RewindTarget::ByDuration, 8000), 20);
        QCOMPARE(plan(RewindTarget::ToOffset, 99), 25);
        scene.rig.world.runFor(5s);
        QVERIFY(scene.takeOffsets().empty());
    }

    void saysWhyItCannotRewind() {
        Scene scene(7);
        test::ClientRig& rig = scene.rig;
        QVERIFY(refusal(rig, Rewind{"nobody"}).starts_with("There is no group 'nobody'."));
        QVERIFY(refusal(rig, Rewind{.group = "g", .topic = "s"}).starts_with("There is no topic 's'."));
        QVERIFY(refusal(rig, Rewind{.group = "g", .topic = "t", .partitions = {2}})
                    .contains("has no partition 2"));
        QCOMPARE(refusal(rig, Rewind{.group = "g", .partitions = {0}}), "The topic's name is missing.");
        rig.perform(CreateTopic{"lonely", 1, 1}).value();
        QVERIFY(refusal(rig, Rewind{"g", RewindTarget::ShiftBy, 1, "lonely"})
                    .contains("no committed offset on lonely-0"));
        rig.world.runFor(1s);
        rig.kill(rig.leaderOf({"lonely", 0}));
        // Whichever broker the last attempt happens to ask, the dead one included.
        for (int attempt = 0; attempt < 4; ++attempt) {
            QVERIFY(refusal(rig, Rewind{.group = "g", .topic = "lonely"})
                        .starts_with("Partition lonely-0 has no leader."));
        }
    }
};

VITRINE_TEST(OperatorTest)
#include "operator_test.moc"
