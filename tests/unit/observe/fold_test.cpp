#include "core/base/pack.h"
#include "core/observe/view/backlog.h"
#include "core/observe/view/fold.h"
#include "core/observe/view/metrics.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster;

class FoldTest : public QObject {
    Q_OBJECT

    static constexpr Uuid firstId{1, 1};

    static TopicReport topic(std::string name, int32_t leader, Uuid id = firstId) {
        return {.name = std::move(name),
                .id = id,
                .partitions = {{.leader = NodeId{leader}, .replicas = {NodeId{1}, NodeId{2}}}}};
    }

    static ReplicaReport replica(int32_t leader, int32_t epoch, int64_t highWatermark) {
        return {.partition = {"t", 0},
                .topicId = firstId,
                .leader = NodeId{leader},
                .leaderEpoch = LeaderEpoch{epoch},
                .highWatermark = Offset{highWatermark},
                .bytes = 500};
    }

    static GroupReport group(int32_t epoch, int64_t committed, GroupState state = GroupState::Stable) {
        return {.id = "g",
                .coordinatorEpoch = LeaderEpoch{epoch},
                .state = state,
                .offsets = {{{"t", 0}, Offset{committed}}}};
    }

    static ClientReport writer(int64_t records, std::string id = "app") {
        return {.clientId = std::move(id),
                .connections = 1,
                .acks = -1,
                .topics = {{"t", {records, records * 10, 0}}}};
    }

    static SharePartitionReport window(int32_t epoch, int32_t stateEpoch, int64_t start,
                                       bool removed = false) {
        return {.group = "g",
                .partition = {"t", 0},
                .topicId = firstId,
                .epoch = LeaderEpoch{epoch},
                .stateEpoch = stateEpoch,
                .removed = removed,
                .start = Offset{start},
                .end = Offset{start + 10},
                .completed = 4};
    }

    static GroupReport shareGroup() {
        return {.id = "g",
                .state = GroupState::Stable,
                .members = {{.memberId = "m", .assignment = {{"t", 0}}}},
                .kind = GroupKind::Share};
    }

    /// Two combined nodes that run, and a topic `t` that node 1 leads up to offset 100.
    struct Stage {
        Fold fold{{.brokers = 2,
                   .controllers = 2,
                   .combined = true,
                   .brokerPorts = {9092, 9093},
                   .controllerPorts = {1, 2}}};
        Timestamp time = 1'000'000;

        Stage() {
            process(1, ProcessState::Running, 11);
            process(2, ProcessState::Running, 12);
            report(1, {.complete = true,
                       .serving = true,
                       .metadata = MetadataReport{Offset{5}, true, {}, {topic("t", 1)}},
                       .replicas = {replica(1, 0, 100)}});
            pass(100);
        }

        void process(int32_t node, ProcessState state, int64_t pid) {
            fold.apply(updates::ProcessChanged{NodeId{node}, {.state = state, .pid = pid}});
        }
        void report(int32_t node, NodeReport report) {
            fold.apply(updates::NodeReported{NodeId{node}, std::move(report)});
        }
        void pass(int64_t milliseconds) {
            for (const Timestamp end = time + milliseconds; time < end; time += 100) {
                fold.apply(updates::Tick{time});
            }
        }
        /// 100 records a second.
        void write(int64_t from, int64_t to) {
            for (int64_t records = from + 10; records <= to; records += 10) {
                report(1, {.serving = true, .clients = {writer(records)}});
                pass(100);
            }
        }
        ClusterView view() const { return *fold.view(); }
        PartitionView partition() const { return view().topics.at(0).partitions.at(0); }
        /// -1 if the group has no window.
        int64_t windowStart() const {
            return raw(view().groups.at(0).partitions.at(0).committed.value_or(noOffset));
        }
        double rate() const { return view().clients.at(0).flows.at(0).recordsInPerSecond; }
    };

private Q_SLOTS:
    void looksThingsUp() {
        const ClusterView view = Stage().view();
        QCOMPARE(view.bootstrap(), "127.0.0.1:9092,127.0.0.1:9093");
        QCOMPARE(view.node(NodeId{1})->diskBytes, 500);
        QCOMPARE(view.partition({"t", 0})->highWatermark, Offset{100});
        QVERIFY(!view.node(NodeId{3}) && !view.topic("s") && !view.partition({"t", 1}) && !view.group("g"));
    }

    void aShareGroupLagsByWhatItHasNotFinished() {
        Stage stage;
        stage.report(1, {.groups = {shareGroup()}, .sharePartitions = {window(0, 1, 20)}});
        const ClusterView view = stage.view();
        const GroupPartitionView& progress = view.groups.at(0).partitions.at(0);
        QCOMPARE(progress.lag, 76);
        QCOMPARE(progress.owner, "");
        QCOMPARE(unreadOf(view, progress).from, Offset{30});
        QVERIFY(metricsOf(view).contains(R"(share_window_unfinished{group="g",topic="t",partition="0"} 6)"));
        QCOMPARE(Fold::restore(stage.fold.save()).view()->groups.at(0).lag, 76);
    }

    void aWindowIsItsLeadersOnlyWhileThatCanKnow() {
        const std::vector<std::function<void(Stage&)>> endings{
            [](Stage& stage) { stage.process(1, ProcessState::Stopped, 0); },
            [](Stage& stage) { stage.report(1, {.sharePartitions = {window(0, 1, 20, true)}}); },
            [](Stage& stage) { stage.report(2, {.shareStates = {window(0, 2, 10)}}); },
            [](Stage& stage) {
                stage.report(2, {.metadata = MetadataReport{Offset{9}, true, {}, {topic("t", 2)}}});
            }};
        for (const auto& end : endings) {
            Stage stage;
            stage.report(2, {.groups = {shareGroup()}, .shareStates = {window(0, 1, 10)}});
            stage.report(1, {.sharePartitions = {window(0, 1, 20)}});
            QCOMPARE(stage.windowStart(), 20);
            end(stage);
            QCOMPARE(stage.windowStart(), 10);
        }
    }

    void deposedBrokersChangeNoWindow() {
        Stage stage;
        stage.report(2, {.groups = {shareGroup()}, .shareStates = {window(3, 1, 10)}});
        stage.report(1, {.shareStates = {window(2, 1, 5)}});
        QCOMPARE(stage.windowStart(), 10);
        stage.report(1, {.sharePartitions = {window(1, 1, 20)}});
        stage.report(2, {.sharePartitions = {window(0, 1, 15)}});
        QCOMPARE(stage.windowStart(), 20);
        stage.report(2, {.shareStates = {window(3, 1, 20, true)}});
        stage.report(1, {.shareStates = {window(2, 1, 5)}});
        QCOMPARE(stage.windowStart(), -1);
        // The group is made again, and the leader has not heard of that.
        stage.report(2, {.shareStates = {window(3, 1, 0)}});
        QCOMPARE(stage.windowStart(), 0);
    }

    void aWindowGoesWithItsTopic() {
        Stage stage;
        stage.report(1, {.groups = {shareGroup()}});
        stage.pass(400'000);
        const size_t without = stage.fold.save().size();
        stage.report(1, {.sharePartitions = {window(0, 1, 20)}, .shareStates = {window(0, 1, 10)}});
        stage.pass(400'000);
        QCOMPARE(stage.windowStart(), 20);
        stage.report(1, {.metadata = MetadataReport{Offset{9}, true, {}, {topic("t", 1, {2, 2})}}});
        QCOMPARE(stage.windowStart(), -1);
        stage.pass(1000);
        QVERIFY(stage.fold.save().size() <= without);
    }

    void believesTheMetadataThatIsFurthestOn() {
        Stage stage;
        stage.report(2, {.metadata = MetadataReport{Offset{3}, true, {}, {topic("gone", 2), topic("t", 2)}}});
        QCOMPARE(stage.view().topics.size(), 1U);
        QCOMPARE(stage.partition().leader, NodeId{1});
        stage.report(2, {.metadata = MetadataReport{Offset{9}, false, {}, {topic("u", 2)}, {"gone"}}});
        QCOMPARE(stage.view().topics.size(), 2U);
        QCOMPARE(stage.partition().leader, NodeId{2});
    }

    void keepsBothBeliefsWhenTwoBrokersLead() {
        Stage stage;
        stage.report(2, {.replicas = {replica(2, 1, 90)}});
        stage.report(1, {.replicas = {replica(1, 0, 120)}});
        const PartitionView partition = stage.partition();
        QCOMPARE(partition.replicas[0].report->leader, NodeId{1});
        QCOMPARE(partition.replicas[1].report->leader, NodeId{2});
        QCOMPARE(partition.highWatermark, Offset{90});
    }

    void aRecreatedTopicStartsEmpty() {
        Stage stage;
        stage.report(1, {.metadata = MetadataReport{Offset{9}, false, {}, {topic("t", 1, {2, 2})}, {"t"}}});
        QCOMPARE(stage.partition().highWatermark, Offset{0});
        QVERIFY(!stage.partition().replicas[0].report);
    }

    void aNewLifeKeepsOnlyItsDiskUntilItReports() {
        Stage stage;
        stage.process(1, ProcessState::Stopped, 0);
        QVERIFY(stage.view().nodes[0].quorum && !stage.view().nodes[0].serving);
        stage.process(1, ProcessState::Running, 21);
        QVERIFY(!stage.view().nodes[0].quorum && !stage.view().nodes[0].serving);
        QVERIFY(stage.partition().replicas[0].report);
        stage.report(1, {.complete = true, .metadata = MetadataReport{Offset{0}, true}});
        QVERIFY(!stage.partition().replicas[0].report);
    }

    void theActiveControllerRunsInTheHighestEpoch() {
        Stage stage;
        stage.report(1, {.quorum = {.epoch = LeaderEpoch{3}, .active = true}});
        stage.process(1, ProcessState::Frozen, 11);
        QVERIFY(!stage.view().activeController);
        stage.report(2, {.quorum = {.epoch = LeaderEpoch{4}, .active = true}});
        stage.process(1, ProcessState::Running, 11);
        QCOMPARE(stage.view().activeController.value(), NodeId{2});
    }

    void aGroupFollowsItsLatestCoordinator() {
        Stage stage;
        stage.report(1, {.groups = {group(0, 40)}});
        stage.pass(1000);
        stage.report(2, {.groups = {group(1, 70)}});
        stage.report(1, {.groups = {group(0, 50)}});
        const GroupView view = stage.view().groups.at(0);
        QCOMPARE(view.coordinator, NodeId{2});
        QCOMPARE(view.lag, 30);
        QCOMPARE(view.lagHistory.at(0).lag, 60);
        stage.report(2, {.groups = {group(1, 70, GroupState::Dead)}});
        stage.report(1, {.groups = {group(0, 50)}});
        QVERIFY(stage.view().groups.empty());
    }

    void withoutACommitTheLagIsUnknownAndTheBacklogShows() {
        Stage stage;
        ReplicaReport trimmed = replica(1, 0, 100);
        trimmed.logStart = Offset{20};
        GroupReport fresh{
            .id = "g", .protocolType = "consumer", .members = {{.memberId = "m", .assignment = {{"t", 0}}}}};
        for (const bool hasLeft : {false, true}) {
            fresh.members.resize(hasLeft ? 0 : 1);
            stage.report(1, {.replicas = {trimmed}, .groups = {fresh}});
            stage.pass(1000);
            const GroupView view = stage.view().groups.at(0);
            QVERIFY(!view.lag && !view.partitions.at(0).lag);
            QCOMPARE(view.backlog, 80);
            QCOMPARE(view.lagHistory.back().lag, 80);
            const std::string metrics = metricsOf(stage.view());
            QVERIFY(!metrics.contains("vitrine_group_lag"));
            QVERIFY(metrics.contains(R"(vitrine_group_backlog{group="g",topic="t",partition="0"} 80)"));
        }
    }

    void aPartitionWithoutACommitCountsOnceItHoldsRecords() {
        Stage stage;
        TopicReport wider = topic("t", 1);
        wider.partitions.push_back(wider.partitions[0]);
        GroupReport idle = group(0, 90, GroupState::Empty);
        idle.protocolType = "consumer";
        ReplicaReport second = replica(1, 0, 0);
        second.partition.partition = 1;
        stage.report(1, {.metadata = MetadataReport{Offset{6}, true, {}, {wider}},
                         .replicas = {second},
                         .groups = {idle}});
        QCOMPARE(stage.view().groups.at(0).lag, 10);
        second.highWatermark = Offset{5};
        stage.report(1, {.replicas = {second}});
        QVERIFY(!stage.view().groups.at(0).lag);
        QCOMPARE(stage.view().groups.at(0).backlog, 15);
        // One that never joined has picked its partitions.
        stage.report(1, {.groups = {group(0, 90, GroupState::Empty)}});
        QCOMPARE(stage.view().groups.at(0).lag, 10);
    }

    void withoutAHighWatermarkTheLagIsUnknown() {
        Stage stage;
        stage.report(1, {.complete = true, .groups = {group(0, 40)}});
        QVERIFY(!stage.view().groups.at(0).lag);
    }

    void repliesToLoseArePendingUntilLostOrTheBrokerEnds() {
        Stage stage;
        stage.fold.apply(updates::RepliesToLose{NodeId{1}, {.count = 2}});
        stage.fold.apply(updates::RepliesToLose{NodeId{2}, {.count = 1}});
        stage.fold.apply(updates::ReplyLost{NodeId{1}});
        stage.fold.apply(updates::FaultsChanged{});
        QCOMPARE(stage.view().faults.lostReplies.at(NodeId{1}).count, 1);
        stage.fold.apply(updates::ReplyLost{NodeId{1}});
        stage.process(2, ProcessState::Stopped, 0);
        QCOMPARE(stage.view().faults, Faults());
    }

    void lagIsNeverNegativeAndItsHistoryIsBounded() {
        Stage stage;
        stage.report(1, {.groups = {group(0, 130)}});
        stage.pass(400'000);
        QCOMPARE(stage.view().groups.at(0).lag, 0);
        QCOMPARE(stage.view().groups.at(0).lagHistory.size(), 600U);
        stage.time -= 100'000;
        stage.pass(1000);
        QVERIFY(std::ranges::is_sorted(stage.view().groups.at(0).lagHistory, {}, &LagSample::time));
    }

    void ratesFallToZeroWhenReportsStop() {
        Stage stage;
        stage.write(0, 500);
        QCOMPARE(stage.rate(), 100.0);
        QCOMPARE(stage.view().nodes[0].bytesInPerSecond, 1000.0);
        stage.pass(3000);
        QCOMPARE(stage.rate(), 0.0);
    }

    void aCountThatStartsAgainIsNoDrop() {
        Stage stage;
        stage.write(0, 500);
        stage.write(0, 100);
        QCOMPARE(stage.rate(), 100.0);
    }

    void aNodeThatIsDownCarriesNoTraffic() {
        Stage stage;
        stage.write(0, 500);
        stage.process(1, ProcessState::Frozen, 11);
        QCOMPARE(stage.rate(), 0.0);
        stage.process(1, ProcessState::Stopped, 0);
        QVERIFY(stage.view().clients.empty());
    }

    void mergesClientsAndHidesItsOwnAdministration() {
        Stage stage;
        stage.report(
            1, {.clients = {writer(1, "shop.checkout"), writer(1, "shop.mine"), writer(1, "vitrine-admin")}});
        stage.report(2, {.clients = {writer(1, "shop.checkout")}});
        const auto clients = stage.view().clients;
        QCOMPARE(clients.size(), 2U);
        QVERIFY(clients[0].builtIn && !clients[1].builtIn);
        QCOMPARE(clients[0].connections, 2);
    }

    void aWatcherThatJoinsStaysInStep() {
        Stage first;
        first.report(1, {.groups = {group(0, 40)}});
        first.write(0, 230);
        Stage second;
        second.fold = Fold::restore(first.fold.save());
        second.time = first.time;
        const Update update = updates::NodeReported{NodeId{2}, {.replicas = {replica(2, 1, 140)}}};
        first.fold.apply(update);
        second.fold.apply(unpack<Update>(pack(update)));
        first.write(230, 300);
        second.write(230, 300);
        QCOMPARE(second.fold.save(), first.fold.save());
        QCOMPARE(second.rate(), 100.0);
        QCOMPARE(second.view().groups.at(0).lag, 100);
    }
};

VITRINE_TEST(FoldTest)
#include "fold_test.moc"
