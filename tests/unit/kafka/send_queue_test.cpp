#include "core/kafka/client/send_queue.h"
#include "tests/support/test.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::client;

class SendQueueTest : public QObject {
    Q_OBJECT

    /// Each record fills a batch.
    struct Stage {
        ProducerConfig config{.batchBytes = 1};
        SendQueue queue{{"t", 0}, config};
        Endpoint leader{"127.0.0.1", 9092};

        explicit Stage(int records) {
            for (int i = 0; i < records; ++i) {
                queue.add({.record = {.value = "v"}, .bytes = 10});
            }
        }

        /// The `epoch:sequence` of all that may be sent now.
        std::string takeAll() {
            std::string taken;
            while (queue.readyAt(leader)) {
                const auto sent = queue.take(leader, ProducerId{7});
                const protocol::BatchView batch(sent.bytes.view());
                taken += fmt::format("{}{}:{}{}", taken.empty() ? "" : " ", batch.producerEpoch(),
                                     batch.baseSequence(), batch.hasValidCrc() ? "" : " corrupt");
            }
            return taken;
        }

        bool settles(uint64_t batch, ErrorCode code = ErrorCode::None) {
            return queue
                .onResponse(batch, code == ErrorCode::None ? Result<Offset>(Offset{1}) : fail(code), {})
                .has_value();
        }
    };

private Q_SLOTS:
    // A broker that knows nothing of a producer takes any sequence, so the second batch could come first.
    void pipelinesOnlyOnceTheLeaderKnowsItsSequence() {
        Stage stage(9);
        QCOMPARE(stage.takeAll(), "0:0");
        QVERIFY(stage.settles(0));
        QCOMPARE(stage.takeAll(), "0:1 0:2 0:3 0:4 0:5");
    }

    void aBatchThatMayStillArriveGetsNoNewNumber() {
        Stage stage(4);
        stage.takeAll();
        stage.settles(0);
        QCOMPARE(stage.takeAll(), "0:1 0:2 0:3");
        QVERIFY(!stage.settles(1, ErrorCode::NetworkException) &&
                !stage.settles(2, ErrorCode::NetworkException));
        QVERIFY(!stage.settles(3, ErrorCode::NotLeaderOrFollower));
        stage.queue.expire();
        QCOMPARE(stage.takeAll(), "0:2");
        QVERIFY(stage.settles(2, ErrorCode::OutOfOrderSequenceNumber));
        QCOMPARE(stage.takeAll(), "0:3");
        QVERIFY(!stage.settles(3, ErrorCode::OutOfOrderSequenceNumber));
        QCOMPARE(stage.takeAll(), "1:0");
    }

    void retriesInOrderWithTheSameSequences() {
        Stage stage(4);
        stage.takeAll();
        stage.settles(0);
        stage.takeAll();
        QVERIFY(!stage.settles(1, ErrorCode::NotLeaderOrFollower));
        QVERIFY(!stage.settles(2, ErrorCode::OutOfOrderSequenceNumber));
        QCOMPARE(stage.takeAll(), "");
        QVERIFY(!stage.settles(3, ErrorCode::NetworkException));
        QCOMPARE(stage.takeAll(), "0:1");
        QVERIFY(stage.settles(1));
        QCOMPARE(stage.takeAll(), "0:2 0:3");
    }

    void settlesInOrderAndWithinWhatTheBrokerRemembers() {
        Stage stage(9);
        stage.takeAll();
        stage.settles(0);
        stage.takeAll();
        QVERIFY(!stage.settles(1, ErrorCode::RequestTimedOut));
        for (const uint64_t batch : {2, 3, 4, 5}) {
            QVERIFY(!stage.settles(batch));
        }
        QCOMPARE(stage.takeAll(), "0:1");
        QVERIFY(stage.settles(1));
        QCOMPARE(stage.takeAll(), "0:2 0:3 0:4 0:5 0:6");
    }

    void waitsForTheOldLeaderBeforeUsingTheNew() {
        Stage stage(2);
        stage.takeAll();
        stage.settles(0);
        stage.takeAll();
        stage.queue.add({.bytes = 10});
        QVERIFY(stage.queue.readyAt(stage.leader));
        QVERIFY(!stage.queue.readyAt({"127.0.0.1", 9093}));
    }

    void startsAnEpochOnlyWhenTheBrokerShowsAGap() {
        Stage stage(4);
        stage.takeAll();
        stage.settles(0);
        stage.takeAll();
        stage.settles(1, ErrorCode::RequestTimedOut);
        stage.settles(2, ErrorCode::NotLeaderOrFollower);
        stage.settles(3, ErrorCode::NotLeaderOrFollower);
        QVERIFY(stage.queue.expire().baseOffset.error().message.contains("may have been written"));
        QCOMPARE(stage.takeAll(), "0:2");
        QVERIFY(!stage.settles(2, ErrorCode::OutOfOrderSequenceNumber));
        QCOMPARE(stage.takeAll(), "1:0");
        stage.settles(2);
        QCOMPARE(stage.takeAll(), "1:1");
    }

    void givesUpOnWhatCannotSucceed() {
        Stage stage(1);
        stage.takeAll();
        QVERIFY(stage.settles(0, ErrorCode::MessageTooLarge));
        QVERIFY(stage.queue.empty());
    }

    void lingersUntilABatchIsFull() {
        Stage stage(0);
        stage.config.batchBytes = 200;
        QCOMPARE(stage.queue.add({.bytes = 10}), Instant(5ms));
        QCOMPARE(stage.queue.add({.bytes = 10, .acceptedAt = Instant(1ms)}), Instant(5ms));
        QCOMPARE(stage.queue.add({.bytes = 190, .acceptedAt = Instant(2ms)}), Instant(2ms));
        QCOMPARE(
            protocol::BatchView(stage.queue.take(stage.leader, ProducerId{7}).bytes.view()).recordCount(), 2);
    }
};

VITRINE_TEST(SendQueueTest)
#include "send_queue_test.moc"
