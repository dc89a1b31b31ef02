#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/describe_topic_partitions.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/protocol/messages/list_transactions.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

/// Answers that tests/interop saw Apache Kafka give.
class ConformanceTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};

    static cluster::ClusterSpec alone() {
        return {.brokers = 1, .controllers = 1, .settings = {{"transaction.state.log.num.partitions", "1"}}};
    }

    static Bytes batchOf(const std::string& value, BatchOptions options = {}) {
        BatchBuilder batch(options);
        batch.add(1000, "k", value);
        return batch.finish();
    }

    static auto write(Stage& stage, Bytes batch, std::optional<std::string> transactionalId = {}) {
        const ProduceRequest request{
            std::move(transactionalId),
            -1,
            2000,
            {{.name = "t", .partitionData = {{0, {SharedBytes(std::move(batch))}}}}}};
        return stage.call(one, request, 12).responses.at(0).partitionResponses.at(0);
    }

    static InitProducerIdResponse initialize(Stage& stage, const std::string& id) {
        stage.call(one, FindCoordinatorRequest{.key = id, .keyType = 1}, 3);
        stage.world.runFor(2s);
        return stage.call(one, InitProducerIdRequest{id, 60'000}, 5);
    }

private Q_SLOTS:
    void recordsWithMadeUpTimesOutliveFastRetention() {
        Stage stage(alone());
        stage.createTopic("t", {{1}});
        write(stage, batchOf("from 1970"));
        stage.world.runFor(290s);
        QCOMPARE(stage.consume({"t", 0}).size(), 1U);
        stage.world.runFor(20s);
        QCOMPARE(stage.consume({"t", 0}).size(), 0U);
    }

    void aGroupHasSettingsOfItsOwn() {
        Stage stage(alone());
        const auto set = [&](const std::string& value) {
            const IncrementalAlterConfigsRequest request{
                {{32, "g", {{"consumer.heartbeat.interval.ms", 0, value}}}}};
            return stage.call(one, request).responses.at(0).errorCode;
        };
        QCOMPARE(set("15001"), ErrorCode::InvalidConfig);
        QCOMPARE(set("7000"), ErrorCode::None);
        stage.call(one, FindCoordinatorRequest{.key = "g"}, 3);
        stage.world.runFor(2s);
        const ConsumerGroupHeartbeatRequest join{.groupId = "g",
                                                 .memberId = "m",
                                                 .rebalanceTimeoutMs = 1000,
                                                 .subscribedTopicNames = std::vector<std::string>{"t"},
                                                 .topicPartitions = std::vector<TopicIdPartitions>()};
        QCOMPARE(stage.call(one, join).heartbeatIntervalMs, 7000);
        const std::vector<std::string> keys{"consumer.heartbeat.interval.ms"};
        const auto described =
            stage.call(one, DescribeConfigsRequest{{{32, "g", keys}}}).results.at(0).configs.at(0);
        QCOMPARE(described.value.value(), "7000");
    }

    void theQuorumOfAnotherTopicFailsByPartition() {
        Stage stage(alone());
        const auto answer = stage.call(one, DescribeQuorumRequest{{{"t", {{0}}}}});
        QCOMPARE(answer.errorCode, ErrorCode::None);
        QCOMPARE(answer.topics.at(0).partitions.at(0).errorCode, ErrorCode::UnknownTopicOrPartition);
    }

    void namesEachRecordAtFault() {
        Stage stage(alone());
        stage.createTopic("t", {{1}}, {{"cleanup.policy", "compact"}});
        BatchBuilder batch;
        batch.add(1000, std::nullopt, "no key");
        batch.add(1000, "k", "sound");
        batch.add(stage.world.wallClock() * 2, "k", "too late");
        const auto answer = write(stage, batch.finish());
        QCOMPARE(answer.errorCode, ErrorCode::InvalidTimestamp);
        QCOMPARE(answer.baseOffset, noOffset);
        QCOMPARE(answer.recordErrors.size(), 2U);
        QCOMPARE(answer.recordErrors[0].batchIndex, 0);
        QCOMPARE(answer.recordErrors[1].batchIndex, 2);
    }

    void aWriteThatTimesOutTellsItsOffset() {
        Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        write(stage, batchOf("committed"));
        stage.setFrozen(NodeId{3}, true);
        const auto answer = write(stage, batchOf("waiting"));
        QCOMPARE(answer.errorCode, ErrorCode::RequestTimedOut);
        QCOMPARE(answer.baseOffset, Offset{1});
    }

    void anOfflinePartitionTellsItsEpoch() {
        Stage stage;
        stage.createTopic("t", {{2}});
        stage.kill(NodeId{2});
        stage.world.runFor(1s);
        const auto hint = write(stage, batchOf("v")).currentLeader;
        QCOMPARE(std::pair(hint.leaderId, hint.leaderEpoch), std::pair(noNode, LeaderEpoch{1}));
    }

    void aBatchThatIsRefusedUnreadGetsNoLogStart() {
        Stage stage(alone());
        stage.createTopic("t", {{1}}, {{"max.message.bytes", "200"}});
        const auto outcome = [&](Bytes batch) {
            const auto answer = write(stage, std::move(batch));
            return std::pair(answer.errorCode, answer.logStartOffset);
        };
        const Bytes good = batchOf("v");
        const Bytes cut = good.substr(0, good.size() - 1);
        QCOMPARE(outcome(cut), std::pair(ErrorCode::InvalidRecord, noOffset));
        QCOMPARE(outcome(good + good), std::pair(ErrorCode::InvalidRecord, noOffset));
        QCOMPARE(outcome(cut + "x"), std::pair(ErrorCode::CorruptMessage, noOffset));
        QCOMPARE(outcome(batchOf(std::string(300, 'v'))), std::pair(ErrorCode::MessageTooLarge, noOffset));
    }

    void aRetryIsToldTheTimeOfTheOriginal() {
        Stage stage(alone());
        stage.createTopic("t", {{1}}, {{"retention.ms", "-1"}});
        const Bytes batch = batchOf("v", {.producer = {ProducerId{7}, 0, 0}});
        QCOMPARE(write(stage, batch).logAppendTimeMs, -1);
        QCOMPARE(write(stage, batch).logAppendTimeMs, 1000);
    }

    void aTransactionStartsAtSequenceZero() {
        Stage stage(alone());
        stage.createTopic("t", {{1}});
        const auto producer = initialize(stage, "tx");
        const auto send = [&](int32_t sequence) {
            const BatchOptions options{.producer = {producer.producerId, producer.producerEpoch, sequence},
                                       .transactional = true};
            return write(stage, batchOf("v", options), "tx").errorCode;
        };
        QCOMPARE(send(1), ErrorCode::OutOfOrderSequenceNumber);
        QCOMPARE(send(0), ErrorCode::None);
        QCOMPARE(send(1), ErrorCode::None);
    }

    void transactionsAreListedByPattern() {
        Stage stage(alone());
        initialize(stage, "orders-1");
        initialize(stage, "old-orders-1");
        const auto list = [&](const char* pattern) {
            return stage.call(one, ListTransactionsRequest{.stateFilters = {"Empty", "Dead", "Asleep"},
                                                           .transactionalIdPattern = pattern});
        };
        QCOMPARE(list("").transactionStates.size(), 2U);
        QCOMPARE(list("orders.*").transactionStates.size(), 1U);
        QCOMPARE(list("").unknownStateFilters, std::vector<std::string>{"Asleep"});
        QCOMPARE(list("(").errorCode, ErrorCode::InvalidRegularExpression);
    }

    void whatIsAskedTwiceIsRefusedOnce() {
        Stage stage(alone());
        stage.createTopic("t", {{1}});
        const auto isOneRefusal = [](const auto& results) {
            return results.size() == 1 && results[0].errorCode == ErrorCode::InvalidRequest;
        };
        const ListOffsetsRequest offsets{.replicaId = noNode,
                                         .topics = {{"t", {{.timestamp = -1}, {.timestamp = -2}}}}};
        QVERIFY(isOneRefusal(stage.call(one, offsets).topics.at(0).partitions));
        QVERIFY(
            isOneRefusal(stage.call(one, CreatePartitionsRequest{.topics = {{"t", 2}, {"t", 3}}}).results));
        QVERIFY(isOneRefusal(stage.call(one, DeleteTopicsRequest{.topics = {{"t"}, {"t"}}}).responses));
        const auto created =
            stage.call(one, CreateTopicsRequest{.topics = {{"u", 1, 1}, {"u", 1, 1}}}).topics;
        QVERIFY(isOneRefusal(created));
        QVERIFY(created.at(0).configs.has_value());
    }

    void whatDoesNotExistIsRefusedInKafkasForm() {
        Stage stage(alone());
        const FetchRequest fetch{.topics = {{.topic = "t", .partitions = {{.partition = 0}}}}};
        QVERIFY(stage.call(one, fetch, 12).responses.at(0).partitions.at(0).abortedTransactions.has_value());
        const IncrementalAlterConfigsRequest alter{{{4, "7", {{"log.retention.bytes", 0, "1"}}}}};
        QCOMPARE(stage.call(one, alter).responses.at(0).errorCode, ErrorCode::InvalidRequest);
        DescribeTopicPartitionsRequest describe{.topics = {{"t"}}};
        QCOMPARE(stage.call(one, describe).topics.at(0).topicAuthorizedOperations, 3576);
        describe.cursor = {"other", 0};
        QCOMPARE(stage.call(one, describe).topics.at(0).errorCode, ErrorCode::InvalidRequest);
    }

    void onlyTheFirstBrokerSettingsDefaultIsASynonym() {
        Stage stage(alone());
        stage.createTopic("t", {{1}});
        const auto synonyms = [&](const std::string& name) {
            const DescribeConfigsRequest request{{{2, "t", {{name}}}}, true};
            return stage.call(one, request).results.at(0).configs.at(0).synonyms.size();
        };
        QCOMPARE(synonyms("segment.ms"), 0U);
        QCOMPARE(synonyms("remote.storage.enable"), 0U);
        QCOMPARE(synonyms("retention.bytes"), 1U);
    }
};

VITRINE_TEST(ConformanceTest)
#include "conformance_test.moc"
