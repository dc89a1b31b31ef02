#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/vote.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

class QuorumTest : public QObject {
    Q_OBJECT

    static constexpr auto metadataLog = "__cluster_metadata-0";

    static QuorumReport quorumOf(Stage& stage, NodeId node) {
        return stage.view().node(node)->quorum.value();
    }

    static std::vector<NodeId> votersBut(NodeId node) {
        auto voters = test::ids({101, 102, 103});
        std::erase(voters, node);
        return voters;
    }

    static Event nextElection(Stage& stage) {
        const size_t before = stage.eventsOf<events::ControllerElected>().size();
        stage.await([&] { return stage.eventsOf<events::ControllerElected>().size() > before; });
        return stage.eventsOf<events::ControllerElected>().back();
    }

    static bool grantsVote(Stage& stage, NodeId voter, NodeId candidate, LeaderEpoch epoch, Offset logEnd) {
        const VoteRequest::PartitionData bid{.replicaEpoch = epoch,
                                             .replicaId = candidate,
                                             .lastOffsetEpoch = LeaderEpoch{1},
                                             .lastOffset = logEnd};
        const auto response = stage.call(stage.view().node(voter)->controller.value(),
                                         VoteRequest{.topics = {{"__cluster_metadata", {bid}}}});
        return response.value().topics.at(0).partitions.at(0).voteGranted;
    }

private Q_SLOTS:
    void everyShapeElectsAndServes() {
        for (const Timing timing : {Timing::Fast, Timing::Kafka}) {
            for (const auto& [brokers, controllers, combined] :
                 {std::tuple(1, 1, true), {1, 1, false}, {3, 3, true}, {9, 5, false}, {4, 2, true}}) {
                Stage stage(
                    {.brokers = brokers, .controllers = controllers, .combined = combined, .timing = timing});
                stage.createTopic("t", {{1}});
                QCOMPARE(stage.produce(NodeId{1}, {"t", 0}, {"a"}).errorCode, ErrorCode::None);
            }
        }
    }

    void anIdleQuorumKeepsItsLeader() {
        Stage stage;
        stage.world.runFor(2min);
        QCOMPARE(stage.eventsOf<events::ElectionStarted>().size(), 1U);
        QCOMPARE(stage.eventsOf<events::BrokerFenced>().size(), 0U);
    }

    void fastTimingReplacesAKilledLeaderAtOnce() {
        Stage stage;
        const Instant killed = stage.world.now();
        stage.kill(stage.awaitController());
        QVERIFY(is<causes::ConnectionRefused>(nextElection(stage).cause));
        QVERIFY(stage.world.now() - killed < 100ms);
    }

    void kafkaTimingWaitsForTheFetchTimeout() {
        Stage stage({.timing = Timing::Kafka});
        const Instant killed = stage.world.now();
        stage.kill(stage.awaitController());
        QCOMPARE(flatten(nextElection(stage).cause).setting,
                 std::string("controller.quorum.fetch.timeout.ms"));
        QVERIFY(stage.world.now() - killed >= 1500ms);
    }

    void aLeaderThatStopsHandsOver() {
        Stage stage({.timing = Timing::Kafka});
        stage.stop(stage.awaitController());
        const Instant stopped = stage.world.now();
        QVERIFY(is<causes::LeaderResigned>(nextElection(stage).cause));
        QVERIFY(stage.world.now() - stopped < 500ms);
    }

    void preVoteKeepsACutOffVoterFromDisturbingTheLeader() {
        Stage stage;
        const NodeId leader = stage.awaitController();
        const NodeId loner = votersBut(leader).front();
        stage.isolate(loner);
        stage.world.runFor(30s);
        stage.recover();
        stage.world.runFor(10s);
        QCOMPARE(stage.eventsOf<events::ElectionStarted>().size(), 1U);
        QCOMPARE(quorumOf(stage, loner).role, QuorumRole::Follower);
        QCOMPARE(quorumOf(stage, loner).leader, leader);
    }

    void aLeaderWithoutAMajorityStepsDownAndItsTailIsCut() {
        Stage stage;
        const NodeId old = stage.awaitController();
        for (const NodeId other : votersBut(old)) {
            stage.world.wires().cut(old, other);
        }
        // It appends the topic alone. The broker then takes the request to the next leader.
        stage.createTopic("t", {{1, 2, 3}});
        stage.world.runFor(5s);
        QCOMPARE(stage.eventsOf<events::ControllerResigned>().at(0).node, old);
        QCOMPARE(stage.eventsOf<events::TopicCreated>().size(), 1U);
        QVERIFY(stage.eventsOf<events::TopicCreated>()[0].node != old);
        // What was held back on the links would make it a different story.
        stage.kill(old);
        stage.recover();
        stage.world.runFor(5s);
        QVERIFY(is<causes::Diverged>(stage.eventsOf<events::LogTruncated>().at(0).cause));
        QCOMPARE(stage.storedBytes(old, metadataLog),
                 stage.storedBytes(stage.awaitController(), metadataLog));
    }

    void aLeaderThatNobodyFetchesFromResigns() {
        Stage stage;
        const NodeId leader = stage.awaitController();
        stage.isolate(leader);
        stage.world.runFor(4s);
        QVERIFY(is<causes::NoMajority>(stage.eventsOf<events::ControllerResigned>().at(0).cause));
        QVERIFY(!quorumOf(stage, leader).active);
    }

    void withoutAMajorityMetadataWaitsButRecordsFlow() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        stage.kill(NodeId{101});
        stage.kill(NodeId{102});
        const CreateTopicsRequest create{.topics = {{"u", 1, 1}}, .timeoutMs = 5000};
        QCOMPARE(stage.call(NodeId{1}, create).topics.at(0).errorCode, ErrorCode::RequestTimedOut);
        QCOMPARE(stage.produce(NodeId{1}, {"t", 0}, {"a"}).errorCode, ErrorCode::None);
        stage.start(NodeId{101});
        QCOMPARE(stage.call(NodeId{1}, create).topics.at(0).errorCode, ErrorCode::None);
    }

    void aVoteSurvivesAPowerCut() {
        Stage stage({.timing = Timing::Kafka});
        const NodeId voter{101};
        stage.isolate(voter);
        QVERIFY(!grantsVote(stage, voter, NodeId{102}, LeaderEpoch{50}, Offset{1}));
        QVERIFY(grantsVote(stage, voter, NodeId{102}, LeaderEpoch{50}, Offset{1000}));
        stage.cutPower(voter);
        stage.start(voter);
        QVERIFY(!grantsVote(stage, voter, NodeId{103}, LeaderEpoch{50}, Offset{1000}));
        QVERIFY(grantsVote(stage, voter, NodeId{102}, LeaderEpoch{50}, Offset{1000}));
    }

    void committedMetadataSurvivesAPowerCutOfEverything() {
        Stage stage;
        QCOMPARE(stage.call(NodeId{1}, CreateTopicsRequest{.topics = {{"t", 2, 3}}}).topics.at(0).errorCode,
                 ErrorCode::None);
        for (const NodeId node : stage.nodes()) {
            stage.cutPower(node);
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.call(NodeId{2}, MetadataRequest{}).topics.at(0).partitions.size(), 2U);
    }

    void nodesThatFellBehindTheLogFetchASnapshot() {
        Stage stage({.settings = {{"metadata.log.max.record.bytes.between.snapshots", "500"},
                                  {"metadata.max.retention.bytes", "1"}}});
        const NodeId voter = votersBut(stage.awaitController()).front();
        stage.kill(voter);
        stage.isolate(NodeId{3});
        for (int i = 0; i < 20; ++i) {
            stage.createTopic("t" + std::to_string(i), {{1, 2, 3}});
        }
        stage.recover();
        stage.awaitHealthy();
        stage.world.runFor(5s);
        std::set<NodeId> fetchers;
        for (const Event& event : stage.eventsOf<events::SnapshotFetched>()) {
            fetchers.insert(event.node);
        }
        QVERIFY(fetchers.contains(voter) && fetchers.contains(NodeId{3}));
        QCOMPARE(stage.call(NodeId{3}, MetadataRequest{}).topics.size(), 20U);

        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.call(NodeId{3}, MetadataRequest{}).topics.size(), 20U);
    }

    void aRestartKeepsTheLogAfterASnapshotInMidSegment() {
        Stage stage({.brokers = 1,
                     .controllers = 1,
                     .settings = {{"metadata.log.max.record.bytes.between.snapshots", "5000"},
                                  {"metadata.max.retention.bytes", "1"}}});
        // The second topic is appended while the snapshot that the first one brings about is being stored.
        rpc::Client client(stage.newClient(), stage.spec().bootstrap()[0], "test");
        client.send(CreateTopicsRequest{.topics = {{"large", 200, 1}}}, 5s, [](const auto&) {});
        stage.world.runFor(1ms);
        stage.call(NodeId{1}, CreateTopicsRequest{.topics = {{"small", 1, 1}}});
        stage.world.runFor(1s);
        QVERIFY(quorumOf(stage, NodeId{101}).logStart > Offset{200});
        QVERIFY(quorumOf(stage, NodeId{101}).logStart < quorumOf(stage, NodeId{101}).logEnd);
        stage.kill(NodeId{101});
        stage.start(NodeId{101});
        stage.awaitHealthy();
        QCOMPARE(
            stage.call(NodeId{1}, CreateTopicsRequest{.topics = {{"small", 1, 1}}}).topics.at(0).errorCode,
            ErrorCode::TopicAlreadyExists);
    }

    void anyBrokerDescribesTheQuorum() {
        Stage stage;
        const auto quorum = stage.call(NodeId{2}, DescribeQuorumRequest{{{"__cluster_metadata", {{0}}}}})
                                .topics.at(0)
                                .partitions.at(0);
        QCOMPARE(quorum.leaderId, stage.awaitController());
        QCOMPARE(quorum.currentVoters.size(), 3U);
        QCOMPARE(quorum.observers.size(), 3U);
        QCOMPARE(quorum.observers[0].logEndOffset, quorum.highWatermark);
    }
};

VITRINE_TEST(QuorumTest)
#include "quorum_test.moc"
