#include "core/kafka/client/share_consumer.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using client::Acknowledgement;
using client::AcknowledgementMode;
using client::ShareRecord;

/// The built-in share consumer, against real leaders and coordinators.
class ShareConsumerTest : public QObject {
    Q_OBJECT

    /// Each record's offset, and its delivery count.
    using Seen = std::vector<std::pair<int64_t, int>>;
    static constexpr Duration lock = 15s;

    struct Queue : test::Stage {
        explicit Queue(const std::vector<std::vector<int32_t>>& replicas = {{1, 2, 3}})
            : Stage({.controllers = 1,
                     .settings = {{"offsets.topic.num.partitions", "1"},
                                  {"share.coordinator.state.topic.num.partitions", "1"},
                                  {"group.share.record.lock.duration.ms", "15000"}}}) {
            createTopic("t", replicas);
            act(Configure{GroupId{"g"}, {{"share.auto.offset.reset", "earliest"}}}).value();
            for (int32_t index = 0; index < std::ssize(replicas); ++index) {
                produce(NodeId{replicas[index][0]}, {"t", index}, {"a", "b", "c"});
            }
        }

        int64_t members() { return std::ssize(view().group("g")->members); }
    };

    struct Worker {
        Worker(Queue& stage, client::ShareConfig config = {}) : queue(stage) {
            config.client = {.bootstrap = queue.spec().bootstrap(), .clientId = "worker"};
            config.groupId = "g";
            consumer.emplace(
                queue.newClient(), config, std::set<std::string>{"t"},
                client::ShareListener{
                    .onRecords = [this] { hasNews = true; },
                    .onError = [this](const Error& error) { errors.push_back(error.code); },
                    .onAcknowledged = [this](const Result<>& result) { answers.push_back(result); }});
        }

        Seen poll(Duration wait = 10s) {
            hasNews = false;
            records = consumer->poll().value();
            if (records.empty() && queue.world.runUntil([&] { return hasNews; }, wait)) {
                records = consumer->poll().value();
            }
            Seen seen;
            for (const ShareRecord& each : records) {
                seen.emplace_back(raw(each.record.offset), each.deliveryCount);
            }
            return seen;
        }

        void acknowledgeAll(Acknowledgement type) {
            for (const ShareRecord& each : records) {
                consumer->acknowledge(each, type).value();
            }
        }

        ErrorCode commit() {
            std::optional<ErrorCode> code;
            consumer->commit(
                [&](const Result<>& result) { code = result ? ErrorCode::None : result.error().code; });
            queue.await([&] { return code.has_value(); });
            return *code;
        }

        Queue& queue;
        std::optional<client::ShareConsumer> consumer;
        std::vector<ShareRecord> records;
        std::vector<Result<>> answers;
        std::vector<ErrorCode> errors;
        bool hasNews = false;
    };

    static inline const client::ShareConfig byHand{.acknowledgementMode = AcknowledgementMode::Explicit};
    static inline const Seen first{{0, 1}, {1, 1}, {2, 1}};
    static inline const Seen second{{0, 2}, {1, 2}, {2, 2}};

private Q_SLOTS:
    void theNextPollAcceptsImplicitly() {
        Queue queue;
        Worker worker(queue);
        QCOMPARE(worker.poll(), first);
        QCOMPARE(worker.records[1].record.value, std::optional<Bytes>("b"));
        QVERIFY(!worker.consumer->acknowledge(worker.records[0]));
        QCOMPARE(worker.poll(lock + 2s), Seen());
        QVERIFY(worker.answers.size() == 1 && worker.answers[0]);
    }

    void onlyAReleasedRecordComesAgain() {
        Queue queue;
        Worker worker(queue, byHand);
        QCOMPARE(worker.poll(), first);
        worker.consumer->acknowledge(worker.records[0]).value();
        worker.consumer->acknowledge(worker.records[1], Acknowledgement::Release).value();
        QVERIFY(!worker.consumer->poll());
        worker.consumer->acknowledge(worker.records[2], Acknowledgement::Reject).value();
        QCOMPARE(worker.poll(), (Seen{{1, 2}}));
    }

    void aLockRunsOutUnlessItIsRenewed() {
        Queue queue;
        Worker slow(queue, byHand);
        QCOMPARE(slow.poll(), first);
        Worker other(queue);
        QCOMPARE(other.poll(10s), Seen());
        slow.acknowledgeAll(Acknowledgement::Renew);
        QCOMPARE(slow.poll(), first);
        QCOMPARE(other.poll(lock - 1s), Seen());
        QCOMPARE(other.poll(2s), second);
        slow.acknowledgeAll(Acknowledgement::Accept);
        QCOMPARE(slow.commit(), ErrorCode::InvalidRecordState);
    }

    void aRecordLimitHoldsAcrossLeaders() {
        Queue queue({{1, 2, 3}, {2, 3, 1}});
        Worker worker(queue, {.acquireMode = client::AcquireMode::RecordLimit, .maxPollRecords = 1});
        std::map<int32_t, int> counts;
        for (int round = 0; round < 6; ++round) {
            QCOMPARE(worker.poll().size(), size_t{1});
            ++counts[worker.records[0].record.partition.partition];
        }
        QCOMPARE(counts, (std::map<int32_t, int>{{0, 3}, {1, 3}}));
        QCOMPARE(worker.commit(), ErrorCode::None);
    }

    void aNewLeaderDeliversWhatWasNotAccepted() {
        Queue queue;
        Worker worker(queue, byHand);
        QCOMPARE(worker.poll(), first);
        worker.consumer->acknowledge(worker.records[0]).value();
        QCOMPARE(worker.commit(), ErrorCode::None);
        queue.kill(NodeId{1});
        worker.records.erase(worker.records.begin());
        worker.acknowledgeAll(Acknowledgement::Accept);
        QVERIFY(worker.commit() != ErrorCode::None);
        // An acquisition is not stored, so the count starts again.
        QCOMPARE(worker.poll(60s), (Seen{{1, 1}, {2, 1}}));
        QVERIFY(worker.errors.empty());
    }

    void closingSendsAcknowledgementsAndReleasesTheRest() {
        Queue queue;
        Worker worker(queue, byHand);
        QCOMPARE(worker.poll(), first);
        worker.consumer->acknowledge(worker.records[1]).value();
        bool isClosed = false;
        worker.consumer->close([&] { isClosed = true; });
        queue.await([&] { return isClosed && queue.members() == 0; }, 1s);
        QCOMPARE(Worker(queue).poll(), (Seen{{0, 2}, {2, 2}}));
    }

    void aCrashReleasesAtOnce() {
        Queue queue;
        QCOMPARE(Worker(queue).poll(), first);
        QCOMPARE(Worker(queue).poll(5s), second);
    }

    void leavesWhileItIsNotPolledAndRejoinsWhenExpelled() {
        Queue queue;
        Worker worker(queue, {.maxPollInterval = 2s});
        QCOMPARE(worker.poll(), first);
        queue.await([&] { return queue.members() == 0; }, 3s);
        QCOMPARE(worker.poll(2s), Seen());
        QCOMPARE(queue.members(), 1);
        queue.act(ExpireSessions{"g"}).value();
        queue.world.runFor(2s);
        queue.produce(NodeId{1}, {"t", 0}, {"d"});
        QCOMPARE(worker.poll(), (Seen{{3, 1}}));
        QCOMPARE(queue.members(), 1);
    }
};

VITRINE_TEST(ShareConsumerTest)
#include "share_consumer_test.moc"
