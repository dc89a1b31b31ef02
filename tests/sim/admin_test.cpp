#include "core/kafka/protocol/messages/alter_configs.h"
#include "core/kafka/protocol/messages/alter_partition_reassignments.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_log_dirs.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_partition_reassignments.h"
#include "core/kafka/protocol/messages/unregister_broker.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::ids;
using test::Stage;

class AdminTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    const TopicPartition t0{"t", 0};

    static ErrorCode reassign(Stage& stage, std::optional<std::vector<NodeId>> replicas) {
        const auto response = stage.call(
            one, AlterPartitionReassignmentsRequest{.topics = {{"t", {{0, std::move(replicas)}}}}});
        stage.world.runFor(1s);
        return response.responses.at(0).partitions.at(0).errorCode;
    }

    static ErrorCode elect(Stage& stage, NodeId via, int8_t type) {
        ElectLeadersRequest request{.electionType = type};
        request.topicPartitions.emplace().push_back({"t", {0}});
        const auto response = stage.call(via, request);
        stage.world.runFor(1s);
        return response.replicaElectionResults.at(0).partitionResult.at(0).errorCode;
    }

    static ErrorCode set(Stage& stage, const std::string& broker, const std::string& name,
                         const std::string& value) {
        const auto response =
            stage.call(one, IncrementalAlterConfigsRequest{{{4, broker, {{name, 0, value}}}}});
        stage.world.runFor(100ms);
        return response.responses.at(0).errorCode;
    }

    static auto deleteBefore(Stage& stage, const std::string& topic, int64_t offset) {
        return stage.call(one, DeleteRecordsRequest{{{topic, {{0, Offset{offset}}}}}, 400})
            .topics.at(0)
            .partitions.at(0);
    }

private Q_SLOTS:
    void aReassignmentCopiesBeforeItDrops() {
        Stage stage({.brokers = 4});
        stage.createTopic("t", {{1, 2}});
        stage.produce(one, t0, {"a"});
        stage.world.wires().cut(one, NodeId{4});
        QCOMPARE(reassign(stage, ids({4, 3})), ErrorCode::None);
        const auto ongoing =
            stage.call(one, ListPartitionReassignmentsRequest{}).topics.at(0).partitions.at(0);
        QCOMPARE(std::tuple(ongoing.replicas, ongoing.addingReplicas, ongoing.removingReplicas),
                 std::tuple(ids({4, 3, 1, 2}), ids({4, 3}), ids({1, 2})));
        QCOMPARE(stage.produce(one, t0, {"b"}).errorCode, ErrorCode::None);

        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.partition(t0).leader, NodeId{4});
        QCOMPARE(stage.partition(t0).replicas.size(), 2U);
        QCOMPARE(stage.consume(t0), (std::vector<std::string>{"a", "b"}));
        QVERIFY(!stage.world.disk(one).exists("t-0"));
        QCOMPARE(stage.call(one, ListPartitionReassignmentsRequest{}).topics.size(), 0U);
    }

    void aLeaderThatStaysLearnsThatTheReassignmentEnded() {
        Stage stage;
        stage.createTopic("t", {{1, 2}});
        QCOMPARE(reassign(stage, ids({1, 3})), ErrorCode::None);
        QCOMPARE(stage.partition(t0).isr, ids({1, 3}));
        QCOMPARE(stage.produce(one, t0, {"a"}).errorCode, ErrorCode::None);
    }

    void aReassignmentCanBeCancelled() {
        Stage stage({.brokers = 4});
        stage.createTopic("t", {{1, 2}});
        QCOMPARE(reassign(stage, std::nullopt), ErrorCode::NoReassignmentInProgress);
        QCOMPARE(reassign(stage, ids({1, 7})), ErrorCode::InvalidReplicaAssignment);
        stage.kill(NodeId{4});
        QCOMPARE(reassign(stage, ids({3, 4})), ErrorCode::None);
        QCOMPARE(reassign(stage, std::nullopt), ErrorCode::None);
        QCOMPARE(stage.partition(t0).isr, ids({1, 2}));
        QCOMPARE(stage.partition(t0).replicas.size(), 2U);
        QCOMPARE(stage.produce(one, t0, {"a"}).errorCode, ErrorCode::None);
    }

    void electionsOnRequest() {
        Stage stage({.settings = {{"auto.leader.rebalance.enable", "false"}}});
        stage.createTopic("t", {{2, 3}}, {{"min.insync.replicas", "1"}});
        QCOMPARE(elect(stage, one, 0), ErrorCode::ElectionNotNeeded);
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        QCOMPARE(elect(stage, one, 0), ErrorCode::PreferredLeaderNotAvailable);
        stage.start(NodeId{2});
        stage.awaitHealthy();
        QCOMPARE(elect(stage, one, 0), ErrorCode::None);
        QCOMPARE(stage.partition(t0).leader, NodeId{2});

        stage.stop(NodeId{3});
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        QCOMPARE(elect(stage, one, 1), ErrorCode::EligibleLeadersNotAvailable);
        stage.start(NodeId{3});
        stage.world.runFor(1s);
        QCOMPARE(stage.partition(t0).leader, noNode);
        QCOMPARE(elect(stage, one, 1), ErrorCode::None);
        QCOMPARE(stage.eventsOf<events::LeaderChanged>().back().cause,
                 (Cause(causes::UncleanElection{NodeId{3}})));
    }

    void deletedRecordsStayDeletedAfterACrash() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        stage.createTopic("compacted", {{1}}, {{"cleanup.policy", "compact"}});
        for (const char* value : {"a", "b", "c"}) {
            stage.produce(one, t0, {value});
        }
        QCOMPARE(deleteBefore(stage, "compacted", 0).errorCode, ErrorCode::PolicyViolation);
        QCOMPARE(deleteBefore(stage, "t", 4).errorCode, ErrorCode::OffsetOutOfRange);
        QCOMPARE(deleteBefore(stage, "t", 2).errorCode, ErrorCode::None);
        QCOMPARE(deleteBefore(stage, "t", 1).lowWatermark, Offset{2});
        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        stage.recover();
        stage.awaitHealthy();
        for (const auto& replica : stage.partition(t0).replicas) {
            QCOMPARE(replica.report->logStart, Offset{2});
        }
        QCOMPARE(stage.consume(t0), std::vector<std::string>{"c"});
    }

    void brokerConfigsChangeWhileRunning() {
        Stage stage;
        stage.createTopic("t", {{1}, {2}});
        QCOMPARE(set(stage, "", "num.partitions", "2"), ErrorCode::InvalidRequest);
        QCOMPARE(set(stage, "", "message.max.bytes", "many"), ErrorCode::InvalidRequest);
        QCOMPARE(set(stage, "1", "min.insync.replicas", "1"), ErrorCode::InvalidConfig);
        QCOMPARE(set(stage, "", "message.max.bytes", "200"), ErrorCode::None);
        QCOMPARE(set(stage, "2", "message.max.bytes", "2000"), ErrorCode::None);
        stage.stop(one);
        stage.start(one);
        stage.awaitHealthy();
        QCOMPARE(stage.produce(one, t0, {std::string(500, 'x')}).errorCode, ErrorCode::MessageTooLarge);
        QCOMPARE(stage.produce(NodeId{2}, {"t", 1}, {std::string(500, 'x')}).errorCode, ErrorCode::None);
        const auto defaults = stage.call(one, DescribeConfigsRequest{{{4, ""}}}).results.at(0).configs;
        QCOMPARE(std::tuple(defaults.size(), defaults.at(0).value.value(), defaults.at(0).configSource),
                 std::tuple(1U, "200", 3));

        stage.call(one, AlterConfigsRequest{{{4, "", {{"log.retention.ms", "5000000"}}}}});
        stage.world.runFor(100ms);
        QCOMPARE(stage.produce(one, t0, {std::string(500, 'x')}).errorCode, ErrorCode::None);
    }

    void replicasSpreadOverRacks() {
        Stage stage({.brokers = 5, .racks = {"a", "a", "a", "b", "c"}});
        stage.call(one, CreateTopicsRequest{.topics = {{"t", 20, 3}}});
        stage.awaitHealthy();
        for (const auto& partition : stage.view().topic("t")->partitions) {
            std::set<std::string> racks;
            for (const auto& replica : partition.replicas) {
                racks.insert(stage.view().node(replica.broker)->rack.value());
            }
            QCOMPARE(racks.size(), 3U);
        }
        QCOMPARE(stage.call(one, MetadataRequest{}).brokers.at(3).rack.value(), std::string("b"));
    }

    void onlyABrokerWithoutReplicasIsUnregistered() {
        Stage stage;
        stage.createTopic("t", {{1, 3}});
        stage.stop(NodeId{3});
        QCOMPARE(stage.call(one, UnregisterBrokerRequest{NodeId{3}}).errorCode, ErrorCode::InvalidRequest);
        QCOMPARE(reassign(stage, ids({1, 2})), ErrorCode::None);
        QCOMPARE(stage.call(one, UnregisterBrokerRequest{NodeId{3}}).errorCode, ErrorCode::None);
        QCOMPARE(stage.call(one, CreateTopicsRequest{.topics = {{"u", 1, 3}}}).topics.at(0).errorCode,
                 ErrorCode::InvalidReplicationFactor);
    }

    void logDirsTellTheSizes() {
        Stage stage;
        stage.createTopic("t", {{1}, {2}});
        stage.produce(one, t0, {"a"});
        const auto partitions =
            stage.call(one, DescribeLogDirsRequest{}).results.at(0).topics.at(0).partitions;
        QCOMPARE(partitions.size(), 1U);
        QCOMPARE(partitions[0].partitionSize, std::ssize(stage.storedBytes(one, "t-0")));
    }
};

VITRINE_TEST(AdminTest)
#include "admin_test.moc"
