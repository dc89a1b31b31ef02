#include "core/observe/view/health.h"
#include "core/observe/view/metrics.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster;

class HealthTest : public QObject {
    Q_OBJECT

    static PartitionView partition(int32_t index, const std::vector<int32_t>& replicas) {
        PartitionView view{.index = index, .leader = NodeId{replicas[0]}};
        for (const int32_t id : replicas) {
            view.isr.push_back(NodeId{id});
            view.replicas.push_back({NodeId{id}, nullptr});
        }
        return view;
    }

    /// Three brokers and three controllers, less those that are `down`, whom the metadata has not missed yet.
    static ClusterView cluster(const std::set<int32_t>& down = {}) {
        ClusterView view{.activeController = NodeId{101}};
        for (const int32_t id : {1, 2, 3, 101, 102, 103}) {
            view.nodes.push_back(
                {.id = NodeId{id},
                 .controller = id > 100 ? std::optional(Endpoint{}) : std::nullopt,
                 .process = {.state = down.contains(id) ? ProcessState::Frozen : ProcessState::Running}});
        }
        view.topics = {{.name = "__consumer_offsets",
                        .internal = true,
                        .minInsyncReplicas = 2,
                        .partitions = {partition(0, {1, 2, 3})}},
                       {.name = "t",
                        .minInsyncReplicas = 2,
                        .partitions = {partition(0, {1, 2, 3}), partition(1, {2, 3, 1}), partition(2, {1})}}};
        return view;
    }

    using Names = std::vector<TopicPartition>;

private Q_SLOTS:
    void capsTheMinimumAtTheReplicaCount() {
        QVERIFY(healthOf(cluster(), TopicScope::AllTopics).isHealthy());
    }

    void aBrokerThatIsDownButInTheIsrMakesNothingUnderReplicated() {
        const ClusterView view = cluster({2, 3});
        QCOMPARE(healthOf(view, TopicScope::UserTopics), (Health{.leaderDown = 1, .nodesDown = 2}));
        const TopicView& topic = view.topics[1];
        QCOMPARE(healthOf(view, topic, topic.partitions[0]), PartitionHealth::FollowerDown);
        QCOMPARE(healthOf(view, topic, topic.partitions[1]), PartitionHealth::LeaderDown);
        QCOMPARE(healthOf(view, topic, topic.partitions[2]), PartitionHealth::Healthy);
        QVERIFY(healthOf(ClusterView{}, TopicScope::UserTopics).noActiveController);
    }

    void countsAsKafkaDoes() {
        ClusterView view = cluster();
        view.topics[0].partitions[0].isr.resize(2);
        view.topics[1].partitions[0].isr.resize(1);
        view.topics[1].partitions[1].isr.clear();
        view.topics[1].partitions[1].leader = noNode;
        QCOMPARE(healthOf(view, TopicScope::UserTopics),
                 (Health{.offline = 1, .belowMinIsr = 1, .underReplicated = 1}));
        QVERIFY(metricsOf(view).contains("\nvitrine_under_replicated_partitions 2\n"));
    }

    void forecastsTheLossOfABroker() {
        const Forecast first = forecastLoss(cluster(), NodeId{1}, TopicScope::UserTopics);
        QCOMPARE(first.leadersMoved, (Names{{"t", 0}}));
        QCOMPARE(first.offline, (Names{{"t", 2}}));
        QVERIFY(first.belowMinIsr.empty() && !first.losesQuorum && !first.controllerMoves);
        QCOMPARE(forecastLoss(cluster({3}), NodeId{2}, TopicScope::UserTopics).belowMinIsr,
                 (Names{{"t", 0}, {"t", 1}}));
        QCOMPARE(forecastLoss(cluster({3}), NodeId{2}, TopicScope::AllTopics).belowMinIsr.size(), 3U);
        QVERIFY(forecastLoss(cluster({1}), NodeId{1}, TopicScope::AllTopics).offline.empty());
    }

    void forecastsTheLossOfAController() {
        QVERIFY(forecastLoss(cluster(), NodeId{101}, TopicScope::AllTopics).controllerMoves);
        const Forecast second = forecastLoss(cluster({102}), NodeId{101}, TopicScope::AllTopics);
        QVERIFY(second.losesQuorum && !second.controllerMoves && second.offline.empty());
    }

    void nobodyTakesOverWithoutAQuorum() {
        const Forecast forecast = forecastLoss(cluster({102, 103}), NodeId{2}, TopicScope::UserTopics);
        QCOMPARE(forecast.offline, (Names{{"t", 1}}));
        QVERIFY(forecast.leadersMoved.empty() && !forecast.losesQuorum);
    }
};

VITRINE_TEST(HealthTest)
#include "health_test.moc"
