#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/create_partitions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "core/kafka/protocol/messages/describe_topic_partitions.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

class BrokerApiTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr NodeId two{2};

    static FetchRequest fetchOf(int32_t partition, int64_t offset, LeaderEpoch epoch = noEpoch) {
        return {.minBytes = 1,
                .topics = {{.topic = "t",
                            .partitions = {{.partition = partition,
                                            .currentLeaderEpoch = epoch,
                                            .fetchOffset = Offset{offset},
                                            .partitionMaxBytes = 1 << 20}}}}};
    }

    static FetchResponse::PartitionData fetch(Stage& stage, NodeId broker, const FetchRequest& request) {
        return stage.call(broker, request, 12).responses.at(0).partitions.at(0);
    }

    static ListOffsetsResponse::Partition listOffset(Stage& stage, Timestamp timestamp) {
        return stage
            .call(one, ListOffsetsRequest{.replicaId = noNode, .topics = {{"t", {{.timestamp = timestamp}}}}})
            .topics.at(0)
            .partitions.at(0);
    }

    static std::pair<std::string, int> configOf(Stage& stage, const std::string& name) {
        const auto config =
            stage.call(two, DescribeConfigsRequest{{{2, "t", {{name}}}}}).results.at(0).configs.at(0);
        return {config.value.value(), config.configSource};
    }

private Q_SLOTS:
    void produceIsAdvertisedFromVersionZero() {
        Stage stage;
        const auto produce = stage.call(one, ApiVersionsRequest{}, 0).apiKeys.at(0);
        QCOMPARE(std::pair(produce.apiKey, produce.minVersion), (std::pair<int16_t, int16_t>(0, 0)));
    }

    void metadataTellsNullFromEmptyAndCreatesOnlyWhenAllowed() {
        Stage stage;
        stage.createTopic("t", {{1}});
        const MetadataRequest none{.topics = std::vector<MetadataRequest::Topic>()};
        QCOMPARE(stage.call(one, none, 1).topics.size(), 0U);
        QCOMPARE(stage.call(one, none, 0).topics.size(), 1U);
        QCOMPARE(stage.call(one, MetadataRequest{}).topics.size(), 1U);

        const auto ask = [&](const char* name, bool create) {
            const MetadataRequest request{std::vector<MetadataRequest::Topic>{{.name = name}}, create};
            const auto topic = stage.call(one, request).topics.at(0);
            stage.world.runFor(100ms);
            return topic;
        };
        QCOMPARE(ask("../up", true).errorCode, ErrorCode::InvalidTopicException);
        QCOMPARE(ask("new", false).errorCode, ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(ask("new", true).errorCode, ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(ask("new", false).partitions.at(0).replicaNodes.size(), 3U);
        QVERIFY(is<causes::AutoCreated>(stage.eventsOf<events::TopicCreated>().back().cause));

        stage.kill(one);
        stage.world.runFor(100ms);
        const auto response = stage.call(two, MetadataRequest{});
        QCOMPARE(response.brokers.size(), 2U);
        QCOMPARE(response.topics.at(1).partitions.at(0).errorCode, ErrorCode::LeaderNotAvailable);
        QCOMPARE(response.topics.at(1).partitions.at(0).leaderId, noNode);
    }

    void createTopicsRefusesWhatKafkaRefuses() {
        Stage stage;
        stage.createTopic("a.b", {{1}});
        using Topic = CreateTopicsRequest::CreatableTopic;
        for (const auto& [topic, error] : std::vector<std::pair<Topic, ErrorCode>>{
                 {{"a.b", 1, 1}, ErrorCode::TopicAlreadyExists},
                 {{"a_b", 1, 1}, ErrorCode::InvalidTopicException},
                 {{"..", 1, 1}, ErrorCode::InvalidTopicException},
                 {{"x", 0, 1}, ErrorCode::InvalidPartitions},
                 {{"x", INT32_MAX, 1}, ErrorCode::PolicyViolation},
                 {{"x", 1, 4}, ErrorCode::InvalidReplicationFactor},
                 {{"x", -1, -1, {{0, test::ids({1, 1})}}}, ErrorCode::InvalidReplicaAssignment},
                 {{"x", -1, -1, {{1, test::ids({1})}}}, ErrorCode::InvalidReplicaAssignment},
                 {{"x", 1, 1, {}, {{"retension.ms", "1"}}}, ErrorCode::InvalidConfig},
                 {{"x", 1, 1, {}, {{"segment.bytes", "100"}}}, ErrorCode::InvalidConfig},
             }) {
            const auto result = stage.call(one, CreateTopicsRequest{.topics = {topic}}).topics.at(0);
            QCOMPARE(result.errorCode, error);
            QVERIFY(result.errorMessage);
        }
        QCOMPARE(stage.call(one, CreateTopicsRequest{.topics = {{"x", 2, 2}}, .validateOnly = true})
                     .topics.at(0)
                     .numPartitions,
                 2);
        QCOMPARE(stage.eventsOf<events::TopicCreated>().size(), 1U);
    }

    void leadersAndTheirHeirsAreSpreadEvenly() {
        Stage stage;
        stage.call(one, CreateTopicsRequest{.topics = {{"t", 6, 3}}});
        stage.call(one, CreatePartitionsRequest{.topics = {{"t", 12}}});
        stage.awaitHealthy();
        std::map<std::pair<NodeId, NodeId>, int> pairs;
        for (const auto& partition : stage.view().topic("t")->partitions) {
            ++pairs[{partition.replicas[0].broker, partition.replicas[1].broker}];
        }
        QCOMPARE(pairs.size(), 6U);
        QVERIFY(std::ranges::all_of(pairs, [](const auto& pair) { return pair.second == 2; }));
    }

    void describeTopicPartitionsPages() {
        Stage stage;
        stage.createTopic("a", {{1}, {1}, {1}});
        stage.createTopic("b", {{1}});
        const auto first = stage.call(one, DescribeTopicPartitionsRequest{.responsePartitionLimit = 2});
        QCOMPARE(first.nextCursor.value().partitionIndex, 2);
        const auto rest = stage.call(one, DescribeTopicPartitionsRequest{.cursor = {{"a", 2}}});
        QCOMPARE(rest.topics.at(0).partitions.size() + rest.topics.at(1).partitions.size(), 2U);
        QVERIFY(!rest.nextCursor);
    }

    void aTopicsConfigFallsBackThroughTheBrokersSynonyms() {
        Stage stage({.settings = {{"log.retention.hours", "2"}, {"max.message.bytes", "500"}}});
        stage.createTopic("t", {{1, 2}});
        QCOMPARE(configOf(stage, "retention.ms"), std::pair(std::string("7200000"), 4));
        QCOMPARE(configOf(stage, "cleanup.policy"), std::pair(std::string("delete"), 5));
        QCOMPARE(stage.produce(one, {"t", 0}, {std::string(600, 'x')}).errorCode, ErrorCode::MessageTooLarge);

        stage.call(one, IncrementalAlterConfigsRequest{{{2, "t", {{"max.message.bytes", 0, "1000"}}}}});
        stage.world.runFor(100ms);
        QCOMPARE(stage.produce(one, {"t", 0}, {std::string(600, 'x')}).errorCode, ErrorCode::None);
        stage.call(one, IncrementalAlterConfigsRequest{{{2, "t", {{"cleanup.policy", 2, "compact"}}}}});
        stage.world.runFor(100ms);
        QCOMPARE(configOf(stage, "cleanup.policy"), std::pair(std::string("delete,compact"), 1));
    }

    void produceSaysWhereToGo() {
        Stage stage;
        stage.createTopic("t", {{1, 2}});
        const auto refused = stage.produce(two, {"t", 0}, {"a"});
        QCOMPARE(refused.errorCode, ErrorCode::NotLeaderOrFollower);
        QCOMPARE(refused.currentLeader.leaderId, one);
        QCOMPARE(stage.produce(one, {"t", 1}, {"a"}).errorCode, ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(stage.produce(one, {"t", 0}, {"a"}, 2).errorCode, ErrorCode::InvalidRequiredAcks);
    }

    void acksZeroIsSilentUnlessItFails() {
        Stage stage;
        stage.createTopic("t", {{1, 2}});
        for (const NodeId broker : {one, two}) {
            BatchBuilder batch;
            batch.add(stage.world.wallClock(), std::nullopt, "a");
            rpc::Client client(stage.newClient(), stage.spec().bootstrap()[raw(broker) - 1], "test");
            client.write(
                ProduceRequest{
                    .topicData = {{.name = "t", .partitionData = {{0, {SharedBytes(batch.finish())}}}}}},
                12);
            std::optional<bool> answered;
            client.send(MetadataRequest{}, 5s,
                        [&](const auto& response) { answered = response.has_value(); });
            stage.await([&] { return answered.has_value(); });
            QCOMPARE(answered, std::optional(broker == one));
        }
        QCOMPARE(stage.consume({"t", 0}), std::vector<std::string>{"a"});
    }

    void fetchChecksOffsetAndEpoch() {
        Stage stage;
        stage.createTopic("t", {{2, 1, 3}});
        stage.kill(two);
        stage.world.runFor(100ms);
        stage.produce(one, {"t", 0}, {"a", "b"});
        stage.setFrozen(NodeId{3}, true);
        stage.produce(one, {"t", 0}, {"c", "d"}, 1);
        QCOMPARE(splitBatches(fetch(stage, one, fetchOf(0, 1)).records.bytes.view()).size(), 1U);
        const auto uncommitted = fetch(stage, one, fetchOf(0, 3));
        QCOMPARE(std::tuple(uncommitted.errorCode, uncommitted.records.size(), uncommitted.highWatermark),
                 std::tuple(ErrorCode::None, 0U, Offset{2}));
        QCOMPARE(fetch(stage, one, fetchOf(0, 5)).errorCode, ErrorCode::OffsetOutOfRange);
        QCOMPARE(fetch(stage, one, fetchOf(0, 0, LeaderEpoch{0})).errorCode, ErrorCode::FencedLeaderEpoch);
        QCOMPARE(fetch(stage, one, fetchOf(0, 0, LeaderEpoch{2})).errorCode, ErrorCode::UnknownLeaderEpoch);
        FetchRequest tiny = fetchOf(0, 0);
        tiny.maxBytes = tiny.topics[0].partitions[0].partitionMaxBytes = 1;
        QCOMPARE(splitBatches(fetch(stage, one, tiny).records.bytes.view()).size(), 1U);
    }

    void aSessionWaitsAndTellsOnlyWhatChanged() {
        Stage stage;
        stage.createTopic("t", {{1}, {1}});
        FetchRequest full = fetchOf(0, 0);
        full.topics[0].partitions.push_back(fetchOf(1, 0).topics[0].partitions[0]);
        full.sessionEpoch = 0;
        const auto opened = stage.call(one, full, 12);
        QCOMPARE(opened.responses.at(0).partitions.size(), 2U);

        FetchRequest next{.maxWaitMs = 400, .minBytes = 1, .sessionId = opened.sessionId, .sessionEpoch = 1};
        const Instant asked = stage.world.now();
        QCOMPARE(stage.call(one, next, 12).responses.size(), 0U);
        QVERIFY(stage.world.now() - asked >= 400ms);
        QCOMPARE(stage.call(one, next, 12).errorCode, ErrorCode::InvalidFetchSessionEpoch);

        next.sessionEpoch = 2;
        next.maxWaitMs = 30'000;
        std::optional<FetchResponse> woken;
        rpc::Client client(stage.newClient(), stage.spec().bootstrap()[0], "test");
        client.send(next, 60s, [&](const auto& response) { woken = response.value(); }, 12);
        stage.world.runFor(1s);
        stage.produce(one, {"t", 1}, {"a"});
        stage.await([&] { return woken.has_value(); }, 10ms);
        QCOMPARE(woken.value().responses.at(0).partitions.size(), 1U);
        QCOMPARE(woken.value().responses.at(0).partitions[0].partitionIndex, 1);

        next.sessionId ^= 1;
        QCOMPARE(stage.call(one, next, 12).errorCode, ErrorCode::FetchSessionIdNotFound);
    }

    void aFollowersNewSessionReplacesItsLast() {
        Stage stage;
        stage.createTopic("t", {{1}});
        const auto lastSurvives = [&](NodeId replicaId) {
            FetchRequest full = fetchOf(0, 0);
            full.replicaId = replicaId;
            full.sessionEpoch = 0;
            const int32_t last = stage.call(one, full, 12).sessionId;
            stage.call(one, full, 12);
            const FetchRequest next{.replicaId = replicaId, .sessionId = last, .sessionEpoch = 1};
            return stage.call(one, next, 12).errorCode == ErrorCode::None;
        };
        QVERIFY(lastSurvives(noNode));
        QVERIFY(!lastSurvives(two));
    }

    void listOffsetsStopsAtTheHighWatermark() {
        Stage stage;
        stage.createTopic("t", {{1, 2}});
        stage.produce(one, {"t", 0}, {"a"});
        stage.world.runFor(10ms);
        const Timestamp second = stage.world.wallClock();
        stage.produce(one, {"t", 0}, {"b"});
        stage.setFrozen(two, true);
        stage.world.runFor(10ms);
        const Timestamp third = stage.world.wallClock();
        stage.produce(one, {"t", 0}, {"c"}, 1);
        QCOMPARE(listOffset(stage, earliestTimestamp).offset, Offset{0});
        QCOMPARE(listOffset(stage, latestTimestamp).offset, Offset{2});
        QCOMPARE(listOffset(stage, maxTimestamp).offset, Offset{1});
        QCOMPARE(listOffset(stage, second - 1).timestamp, second);
        const auto none = listOffset(stage, third);
        QCOMPARE(std::tuple(none.errorCode, none.offset, none.leaderEpoch),
                 std::tuple(ErrorCode::None, noOffset, noEpoch));
    }

    void aNewLeaderNeverShowsAnEarlierEnd() {
        Stage stage;
        stage.createTopic("t", {{3, 1, 2}});
        stage.produce(NodeId{3}, {"t", 0}, {"a"});
        stage.world.wires().cut(one, two);
        stage.kill(NodeId{3});
        stage.world.runFor(100ms);
        QCOMPARE(listOffset(stage, latestTimestamp).errorCode, ErrorCode::OffsetNotAvailable);
        stage.world.wires().heal();
        stage.world.runFor(100ms);
        QCOMPARE(listOffset(stage, latestTimestamp).offset, Offset{1});
    }
};

VITRINE_TEST(BrokerApiTest)
#include "broker_api_test.moc"
