#include "core/kafka/client/consumer.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

/// Consumers that read from a follower in their own rack (KIP-392).
class NearestReplicaTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr NodeId three{3};
    const TopicPartition orders{"orders", 0};

    static cluster::ClusterSpec inRacks(bool withSelector = true) {
        return {.controllers = 1,
                .settings = {{"replica.selector.class",
                              std::string(withSelector ? metadata::rackAwareSelector : "")},
                             {"offsets.topic.num.partitions", "1"}},
                .racks = {"a", "b", "c"}};
    }

    void fill(Stage& stage) const {
        stage.createTopic("orders", {{1, 2, 3}});
        QCOMPARE(stage.produce(one, orders, {"a", "b"}).errorCode, ErrorCode::None);
        stage.world.runFor(1s);
    }

    static FetchResponse::PartitionData fetch(Stage& stage, NodeId broker, const std::string& rack,
                                              int64_t offset = 0, Version version = 12) {
        const FetchRequest request{
            .topics = {{.topic = "orders",
                        .partitions = {{.fetchOffset = Offset{offset}, .partitionMaxBytes = 1000}}}},
            .rackId = rack};
        return stage.call(broker, request, version).responses.at(0).partitions.at(0);
    }

private Q_SLOTS:
    void theLeaderNamesAFollowerInTheConsumersRack() {
        Stage stage(inRacks());
        fill(stage);
        for (int again = 0; again < 2; ++again) {
            const auto sentOn = fetch(stage, one, "c");
            QCOMPARE(sentOn.preferredReadReplica, three);
            QCOMPARE(sentOn.records.size(), 0);
            QCOMPARE(sentOn.highWatermark, Offset{2});
        }
        QCOMPARE(stage.eventsOf<events::ReadReplicaChosen>().size(), 1);
        for (const char* rack : {"a", "", "elsewhere"}) {
            QVERIFY(fetch(stage, one, rack).records.size() > 0);
        }
        QCOMPARE(fetch(stage, one, "c", 3).errorCode, ErrorCode::OffsetOutOfRange);

        stage.act(cluster::actions::CutLink{three, one}).value();
        stage.produce(one, orders, {"c"});
        stage.await([&] { return stage.partition(orders).isr.size() == 2; });
        QVERIFY(fetch(stage, one, "c").records.size() > 0);
    }

    void aFollowerServesNewConsumersEvenWithoutASelector() {
        Stage stage(inRacks(false));
        fill(stage);
        QCOMPARE(fetch(stage, one, "c").preferredReadReplica, noNode);
        QVERIFY(fetch(stage, three, "").records.size() > 0);
        QCOMPARE(fetch(stage, three, "", 3).errorCode, ErrorCode::OffsetOutOfRange);
        QCOMPARE(fetch(stage, three, "", 0, 10).errorCode, ErrorCode::NotLeaderOrFollower);
    }

    void aFollowerShowsARecordOnlyOnceItIsCommittedAndThenAtOnce() {
        Stage stage(inRacks());
        fill(stage);
        stage.act(cluster::actions::CutLink{NodeId{2}, one}).value();
        stage.produce(one, orders, {"c"}, 1);
        stage.world.runFor(1s);
        // Offset 3 is in range, so it has the record.
        QCOMPARE(fetch(stage, three, "c", 3).errorCode, ErrorCode::None);
        QCOMPARE(fetch(stage, three, "c", 2).records.size(), 0);

        stage.act(cluster::actions::Heal{}).value();
        for (int64_t offset = 3; offset < 8; ++offset) {
            stage.produce(one, orders, {"d"});
            stage.world.runFor(20ms);
            QCOMPARE(fetch(stage, three, "c", offset).highWatermark, Offset{offset + 1});
        }
    }

    void theBuiltInConsumerFollowsAndComesBack() {
        Stage stage(inRacks());
        fill(stage);
        client::Consumer consumer(stage.newClient(),
                                  {.client = {.bootstrap = stage.spec().bootstrap(), .clientId = "reader"},
                                   .offsetReset = client::OffsetReset::Earliest,
                                   .rack = "c"},
                                  {});
        consumer.assign({orders});
        std::string read;
        const auto awaitRead = [&](size_t count) {
            stage.await([&] {
                for (const client::ConsumerRecord& record : consumer.poll(10)) {
                    read += record.value.value();
                }
                return read.size() >= count;
            });
        };
        awaitRead(2);
        stage.world.runFor(1s);
        QVERIFY(stage.view().node(three)->bytesOutPerSecond > 0);
        QCOMPARE(stage.view().node(one)->bytesOutPerSecond, 0);

        stage.kill(three);
        stage.produce(one, orders, {"c"});
        awaitRead(3);
        QCOMPARE(read, "abc");
    }
};

VITRINE_TEST(NearestReplicaTest)
#include "nearest_replica_test.moc"
