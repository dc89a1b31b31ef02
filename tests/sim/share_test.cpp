#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/delete_topics.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "core/kafka/share/persister.h"
#include "tests/sim/stage.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::protocol;

namespace {

/// The share group `g` on the topic `t`, whose one partition broker 1 leads.
struct QueueStage : test::Stage {
    const TopicPartition queue{"t", 0};
    Uuid topicId;

    static cluster::ClusterSpec specWith(Settings settings) {
        settings.insert({{"share.coordinator.state.topic.num.partitions", "3"},
                         {"offsets.topic.num.partitions", "3"},
                         {"group.share.record.lock.duration.ms", "2000"},
                         {"group.share.min.record.lock.duration.ms", "1000"},
                         {"errors.deadletterqueue.auto.create.topics.enable", "true"}});
        return {.settings = std::move(settings)};
    }

    explicit QueueStage(Settings settings = {}, uint64_t seed = 1)
        : Stage(specWith(std::move(settings)), seed) {
        createTopic("t", {{1, 2, 3}});
        topicId = call(NodeId{1}, MetadataRequest{}).topics.at(0).topicId;
        configure("share.auto.offset.reset", "earliest");
        await([&] { return join(); });
    }

    void configure(const std::string& name, const std::string& value) {
        act(cluster::actions::Configure{cluster::actions::GroupId{"g"}, {{name, value}}}).value();
        world.runFor(100ms);
    }

    /// Whether a new member gets the partition, which the group assigns only once it has its state.
    bool join() {
        world.runFor(100ms);
        const auto found = call(leader(), FindCoordinatorRequest{.key = "g"}, 3);
        if (found.errorCode != ErrorCode::None) {
            return false;
        }
        const auto joined = call(
            found.nodeId,
            ShareGroupHeartbeatRequest{.groupId = "g", .memberId = "m", .subscribedTopicNames = {{"t"}}});
        return joined.assignment && !joined.assignment->topicPartitions.empty();
    }

    NodeId leaderOf(std::string_view topic, const std::string& key) {
        return partition({std::string(topic), coordinator::partitionFor(key, 3)}).leader;
    }
    NodeId leader() { return partition(queue).leader; }
    NodeId shareCoordinator() { return leaderOf(shareStateTopic, share::coordinatorKey("g", topicId, 0)); }

    void add(int count) {
        QCOMPARE(
            produce(leader(), queue, std::vector<std::string>(static_cast<size_t>(count), "job")).errorCode,
            ErrorCode::None);
    }

    ReadStateSummaryResult stored() {
        return call(shareCoordinator(), ReadShareGroupStateSummaryRequest{"g", {{topicId, {{0}}}}})
            .results.at(0)
            .partitions.at(0);
    }
};

/// Keeps one session on one connection, and opens another after any failure.
struct QueueWorker {
    QueueStage& stage;
    std::string name;
    sim::Process& host = stage.newClient();
    std::optional<rpc::Client> client;
    int32_t epoch = 0;

    template <typename Request>
    std::optional<typename Request::Response::PartitionData> send(Request request) {
        if (!client) {
            stage.await([&] { return stage.leader() != noNode; });
            client.emplace(host, stage.spec().bootstrap().at(raw(stage.leader()) - 1), name);
            epoch = 0;
        }
        request.groupId = "g";
        request.memberId = name;
        request.shareSessionEpoch = epoch++;
        std::optional<rpc::Outcome<typename Request::Response>> outcome;
        client->send(request, 30s, [&](auto response) { outcome = std::move(response); });
        stage.await([&] { return outcome.has_value(); });
        if (!*outcome || (*outcome)->errorCode != ErrorCode::None) {
            client.reset();
            return std::nullopt;
        }
        const auto& topics = (*outcome)->responses;
        return topics.empty() ? typename Request::Response::PartitionData() : topics[0].partitions.at(0);
    }

    std::vector<ShareFetchResponse::AcquiredRecords> acquire(int32_t max, int32_t waitMs = 300) {
        const auto answer = send(ShareFetchRequest{.maxWaitMs = waitMs,
                                                   .minBytes = 1,
                                                   .maxRecords = max,
                                                   .batchSize = max,
                                                   .shareAcquireMode = ShareAcquireMode::RecordLimit,
                                                   .topics = {{stage.topicId, {{0}}}}});
        if (!answer || answer->errorCode != ErrorCode::None) {
            client.reset();
            stage.world.runFor(50ms);
            return {};
        }
        return answer->acquiredRecords;
    }

    /// As `0-4x1`, with the last offset and the delivery count.
    std::string fetch(int32_t max = 100, int32_t waitMs = 300) {
        std::string text;
        for (const auto& [first, last, count] : acquire(max, waitMs)) {
            text += fmt::format("{}{}-{}x{}", text.empty() ? "" : " ", first, last, count);
        }
        return text;
    }

    ErrorCode say(AcknowledgeType type, int64_t first, int64_t last) {
        const auto answer = send(ShareAcknowledgeRequest{
            .isRenewAck = type == AcknowledgeType::Renew,
            .topics = {{stage.topicId, {{0, {{Offset{first}, Offset{last}, {type}}}}}}}});
        return answer ? answer->errorCode : ErrorCode::RequestTimedOut;
    }
};

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

    using enum AcknowledgeType;

private Q_SLOTS:
    void locksRunOutUnlessTheyAreRenewed() {
        QueueStage stage;
        QueueWorker slow{stage, "slow"};
        QueueWorker other{stage, "other"};
        stage.add(4);
        QCOMPARE(slow.fetch(), "0-3x1");
        stage.world.runFor(1500ms);
        QCOMPARE(slow.say(Renew, 0, 1), ErrorCode::None);
        QCOMPARE(other.fetch(100, 5000), "2-3x2");
        QCOMPARE(slow.say(Accept, 2, 3), ErrorCode::InvalidRecordState);
        QCOMPARE(slow.say(Accept, 0, 1), ErrorCode::None);

        const auto expired =
            std::get<events::LocksExpired>(stage.eventsOf<events::LocksExpired>().at(0).body);
        QCOMPARE(std::tuple(expired.clientId, raw(expired.first), expired.count),
                 std::tuple(std::string("slow"), int64_t{2}, int64_t{2}));
        // A closed connection does not wait for its locks.
        other.client.reset();
        QCOMPARE(slow.fetch(), "2-3x3");
    }

    void reportsComeFromTheLeaderAndTheCoordinator() {
        QueueStage stage;
        std::optional<SharePartitionReport> led;
        std::optional<SharePartitionReport> kept;
        stage.onReport = [&](NodeId, const NodeReport& report) {
            led = report.sharePartitions.empty() ? led : report.sharePartitions.back();
            kept = report.shareStates.empty() ? kept : report.shareStates.back();
        };
        QueueWorker worker{stage, "worker"};
        stage.add(6);
        worker.fetch();
        worker.say(Accept, 0, 1);
        worker.say(Reject, 4, 5);
        stage.world.runFor(200ms);
        QCOMPARE(std::tuple(raw(led->start), raw(led->end), led->completed, led->counts.accepted),
                 std::tuple(int64_t{2}, int64_t{6}, int64_t{2}, int64_t{2}));
        QCOMPARE(led->runs.at(0).member, "worker");
        QCOMPARE(kept->start, Offset{2});
        QCOMPARE(kept->runs.at(0).state, DeliveryState::Available);

        worker.client.reset();
        stage.world.runFor(200ms);
        QVERIFY(led->removed && !kept->removed);
        stage.call(NodeId{1}, DeleteTopicsRequest{.topicNames = {"t"}, .timeoutMs = 5000}, 5);
        stage.world.runFor(300ms);
        QVERIFY(kept->removed);
    }

    void givenUpRecordsGoToTheDeadLetterTopic() {
        QueueStage stage;
        stage.configure("errors.deadletterqueue.topic.name", "dlq.t");
        stage.configure("errors.deadletterqueue.copy.record.enable", "true");
        stage.configure("share.delivery.count.limit", "2");
        QueueWorker worker{stage, "worker"};
        stage.produce(stage.leader(), stage.queue, {"bad", "good", "poison"});
        worker.fetch();
        worker.say(Reject, 0, 0);
        worker.say(Accept, 1, 1);
        worker.say(Release, 2, 2);
        QCOMPARE(worker.fetch(), "2-2x2");
        stage.await([&] { return stage.eventsOf<events::RecordsArchived>().size() == 2; });
        const Event last = stage.eventsOf<events::RecordsArchived>().back();
        QVERIFY(is<causes::Limit>(last.cause));
        QCOMPARE(std::get<events::RecordsArchived>(last.body).deadLetterTopic, "dlq.t");
        stage.world.runFor(200ms);
        QCOMPARE(stage.consume({"dlq.t", 0}), (std::vector<std::string>{"bad", "poison"}));

        // A topic that was not meant for it gets none, and the queue goes on.
        stage.createTopic("dlq.plain", {{1}});
        stage.configure("errors.deadletterqueue.topic.name", "dlq.plain");
        stage.add(1);
        worker.fetch();
        worker.say(Reject, 3, 3);
        stage.world.runFor(200ms);
        QVERIFY(stage.consume({"dlq.plain", 0}).empty());
        QCOMPARE(stage.stored().startOffset + stage.stored().deliveryCompleteCount, Offset{4});
    }

    void theWindowFollowsTheLogsStartAndARewind() {
        QueueStage stage;
        QueueWorker worker{stage, "worker"};
        stage.add(10);
        QCOMPARE(worker.fetch(2), "0-1x1");
        stage.call(stage.leader(), DeleteRecordsRequest{{{"t", {{0, Offset{6}}}}}, 5000});
        QCOMPARE(worker.fetch(), "6-9x1");
        QCOMPARE(worker.say(Accept, 6, 9), ErrorCode::None);
        stage.act(cluster::actions::Rewind{.group = "g"}).value();
        QCOMPARE(worker.fetch(), "6-9x1");
    }

    void aWriteThatFailsIsUndone() {
        QueueStage stage({{"group.share.record.lock.duration.ms", "60000"},
                          {"share.coordinator.state.topic.min.isr", "3"}});
        QueueWorker worker{stage, "worker"};
        stage.add(3);
        worker.fetch();
        stage.kill(NodeId{3});
        stage.world.runFor(500ms);
        QCOMPARE(worker.say(Accept, 0, 2), ErrorCode::CoordinatorNotAvailable);
        stage.start(NodeId{3});
        QCOMPARE(worker.say(Release, 0, 2), ErrorCode::None);
        QCOMPARE(worker.fetch(), "0-2x2");
    }

    void theStateTopicIsPrunedAndStillLoads() {
        QueueStage stage({{"share.coordinator.snapshot.update.records.per.snapshot", "5"},
                          {"share.coordinator.state.topic.prune.interval.ms", "500"},
                          {"group.share.record.lock.duration.ms", "60000"}});
        QueueWorker worker{stage, "worker"};
        stage.add(41);
        worker.fetch();
        for (int offset = 1; offset < 40; ++offset) {
            worker.say(Accept, offset, offset);
        }
        stage.world.runFor(1s);
        const TopicPartition state{
            std::string(shareStateTopic),
            coordinator::partitionFor(share::coordinatorKey("g", stage.topicId, 0), 3)};
        const cluster::PartitionView& kept = stage.partition(state);
        QVERIFY(kept.highWatermark > Offset{39} && kept.highWatermark - kept.logStart <= 6);
        for (const NodeId broker : test::ids({1, 2, 3})) {
            stage.stop(broker);
            stage.start(broker);
            stage.awaitHealthy();
        }
        worker.client.reset();
        QCOMPARE(worker.fetch(), "0-0x1 40-40x1");
    }

    void whatWasAcceptedNeverReturnsThroughKills() {
        for (uint64_t seed = 1; seed <= 3; ++seed) {
            QueueStage stage({}, seed);
            std::array workers{QueueWorker{stage, "a"}, QueueWorker{stage, "b"}};
            std::set<Offset> seen;
            std::set<Offset> accepted;
            const auto work = [&](QueueWorker& worker, bool finishes) {
                for (const auto& [first, last, count] : worker.acquire(7)) {
                    const bool isStored =
                        finishes && worker.say(Accept, raw(first), raw(last)) == ErrorCode::None;
                    for (Offset offset = first; offset <= last; offset = offset + 1) {
                        QVERIFY(!accepted.contains(offset));
                        seen.insert(offset);
                        if (isStored) {
                            accepted.insert(offset);
                        }
                    }
                }
            };
            for (int round = 0; round < 6; ++round) {
                stage.add(30);
                work(workers[0], false);
                work(workers[1], true);
                const NodeId victim = round % 3 == 0   ? stage.leader()
                                      : round % 3 == 1 ? stage.shareCoordinator()
                                                       : stage.leaderOf(offsetsTopic, "g");
                // It strikes in the middle of whatever is under way.
                workers[0].host.schedule(Duration{static_cast<int64_t>(seed) * 700},
                                         [&] { stage.kill(victim); });
                for (int turn = 0; turn < 6; ++turn) {
                    work(workers[turn % 2], true);
                }
                stage.start(victim);
                stage.awaitHealthy();
            }
            for (int turn = 0; turn < 30; ++turn) {
                work(workers[turn % 2], true);
            }
            QCOMPARE(seen.size(), 180U);
            QCOMPARE(stage.stored().startOffset + stage.stored().deliveryCompleteCount, Offset{180});
            QVERIFY(stage.join());
        }
    }
};

VITRINE_TEST(ShareTest)
#include "share_test.moc"
