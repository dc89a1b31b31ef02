#include "core/kafka/protocol/crc32c.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class LogTest : public QObject {
    Q_OBJECT

    static ErrorCode errorOf(const auto& result) { return result ? ErrorCode::None : result.error().code; }

    /// A batch of two records with one header field changed, and its CRC made right again.
    static SharedBytes patched(size_t position, auto value) {
        const SharedBytes batch = batchOf({{.timestamp = 5}, {.timestamp = 9}});
        storeBigEndian(&batch.span()[position], value);
        storeBigEndian(&batch.span()[17], crc32c(batch.view().substr(21)));
        return batch;
    }

private Q_SLOTS:
    void makesFilesOnTheFirstWrite() {
        LogBench bench;
        bench.log->assignEpochStart(LeaderEpoch{4});
        bench.log->truncateTo(Offset{0});
        log::enforceRetention(*bench.log, Offset{0});
        bench.await(&log::Flusher::flush);
        QVERIFY(bench.disk().list("").empty());
        bench.fill(1, 4);
        QCOMPARE(bench.disk().list("shop.orders-0"),
                 (std::vector<std::string>{"00000000000000000000.index", "00000000000000000000.log",
                                           "00000000000000000000.timeindex", "leader-epoch-checkpoint",
                                           "log-manifest", "partition.metadata"}));
        QCOMPARE(bench.disk().open("shop.orders-0/leader-epoch-checkpoint")->readAll(), "0\n1\n4 0\n");
        QCOMPARE(log::readTopicId(bench.disk(), bench.partition), bench.topicId);
        bench.log->remove();
        QVERIFY(bench.disk().list("").empty());
    }

    void readsNamesAndCheckpoints() {
        QCOMPARE(log::parseDirectoryName("a-b-12"), (TopicPartition{"a-b", 12}));
        for (const char* name : {"meta.properties", "-1", "a-", "a-01", "a-0.x-delete", "a-99999999999"}) {
            QVERIFY2(!log::parseDirectoryName(name), name);
        }
        sim::Disk disk;
        const log::PartitionOffsets offsets{{{"a", 0}, Offset{5}}, {{"b", 2}, Offset{0}}};
        disk.replace("points", log::formatOffsetCheckpoint(offsets));
        QCOMPARE(disk.open("points")->readAll(), "0\n2\na 0 5\nb 2 0\n");
        QVERIFY(log::parseOffsetCheckpoint(log::contentsOf(disk, "points")) == offsets);
        disk.replace("points", "0\n2\na 0 5\nb 2 1");
        QVERIFY(log::parseOffsetCheckpoint(log::contentsOf(disk, "points")).empty());
    }

    void refusesBadBatchesWithKafkasCodes() {
        LogBench bench({.segmentBytes = 500, .cleanupCompact = true, .maxMessageBytes = 1000});
        const auto refusal = [&](SharedBytes batch) { return errorOf(bench.append(std::move(batch))); };
        const Bytes good(batchOf({{}}).view());
        QCOMPARE(refusal({}), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(SharedBytes(good + good)), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(SharedBytes(good.substr(0, good.size() - 1))), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(SharedBytes(good.substr(0, good.size() - 1) + "x")), ErrorCode::CorruptMessage);
        QCOMPARE(refusal(patched(0, int64_t{3})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(16, int8_t{1})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(21, int16_t{0x20})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(21, int16_t{0x10})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(21, int16_t{0x08})), ErrorCode::InvalidTimestamp);
        QCOMPARE(refusal(patched(21, int16_t{0x01})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(21, int16_t{0x07})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(43, int64_t{1})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(patched(57, int32_t{3})), ErrorCode::InvalidRecord);
        QCOMPARE(refusal(batchOf({{.value = Bytes(1000, 'x')}})), ErrorCode::MessageTooLarge);
        QCOMPARE(refusal(batchOf({{.value = Bytes(600, 'x')}})), ErrorCode::RecordListTooLarge);
        QCOMPARE(refusal(batchOf({{.timestamp = bench.world.wallClock() + 3'600'001}})),
                 ErrorCode::InvalidTimestamp);
        BatchBuilder keyless;
        keyless.add(0, std::nullopt, "value");
        QCOMPARE(refusal(SharedBytes(keyless.finish())), ErrorCode::InvalidRecord);
        QVERIFY(!bench.log->local().hasFiles);
    }

    void correctsTheMaxTimestamp() {
        LogBench bench;
        QVERIFY(bench.append(patched(35, int64_t{-1})));
        const Bytes stored = bench.allBytes();
        QVERIFY(BatchView(stored).hasValidCrc());
        QCOMPARE(BatchView(stored).maxTimestamp(), 9);
    }

    void recompressesAndRestampsOnlyOnDemand() {
        LogBench bench;
        const SharedBytes sent =
            batchOf({{.timestamp = 5, .value = "v"}}, {.compression = Compression::Gzip});
        QCOMPARE(bench.append(sent).value().logAppendTime, noTimestamp);
        QVERIFY(bench.allBytes() == sent.view());

        bench.log->setConfig(
            {.timestampType = TimestampType::LogAppendTime, .compression = Compression::Zstd});
        const auto info = bench.append(batchOf({{.timestamp = 5, .value = "w"}})).value();
        QCOMPARE(info.logAppendTime, bench.world.wallClock());
        QCOMPARE(splitBatches(bench.allBytes()).size(), 2U);
        QCOMPARE(BatchView(bench.log->reader().readBatches(Offset{1}, 1, Offset{2}).value()).compression(),
                 Compression::Zstd);
        QCOMPARE(bench.records().back(), (Stored{Offset{1}, info.logAppendTime, "", "w"}));
    }

    void knowsAProducersLastFiveBatches() {
        LogBench bench;
        for (int32_t sequence = 100; sequence < 112; sequence += 2) {
            QVERIFY(!bench.appendFrom(1, 3, sequence, 2).value().duplicate);
        }
        for (int life = 0; life < 3; ++life) {
            const auto retry = bench.appendFrom(1, 3, 102, 2).value();
            QVERIFY(retry.duplicate);
            QCOMPARE(retry.firstOffset, Offset{2});
            QCOMPARE(errorOf(bench.appendFrom(1, 3, 100, 2)), ErrorCode::OutOfOrderSequenceNumber);
            life == 0 ? bench.kill() : bench.stopCleanly();
            bench.start();
        }
        QCOMPARE(errorOf(bench.appendFrom(1, 3, 113)), ErrorCode::OutOfOrderSequenceNumber);
        QCOMPARE(errorOf(bench.appendFrom(1, 2, 112)), ErrorCode::InvalidProducerEpoch);
        QCOMPARE(errorOf(bench.appendFrom(1, 4, 112)), ErrorCode::OutOfOrderSequenceNumber);
        QCOMPARE(bench.appendFrom(1, 4, 0).value().firstOffset, Offset{12});

        bench.log->truncateTo(Offset{10});
        QVERIFY(!bench.appendFrom(1, 3, 110, 2).value().duplicate);
    }

    void wrapsSequencesAndForgetsIdleProducers() {
        LogBench bench({.producerIdExpirationMs = 1000});
        QVERIFY(bench.appendFrom(1, 0, INT32_MAX - 1, 3));
        QVERIFY(bench.appendFrom(1, 0, 1));
        QVERIFY(!bench.appendFrom(1, 0, 50));
        bench.world.runFor(2s);
        log::enforceRetention(*bench.log, Offset{0});
        QVERIFY(bench.appendFrom(1, 0, 50));
    }

    void readsWholeBatchesWithinItsBounds() {
        LogBench bench;
        bench.fill(10);
        const auto length = [&](int64_t from, size_t maxBytes, int64_t to, bool minOne) {
            return bench.log->reader().read(Offset{from}, maxBytes, Offset{to}, minOne).value().length;
        };
        QCOMPARE(length(2, 350, 10, false), 300U);
        QCOMPARE(length(2, SIZE_MAX, 4, false), 200U);
        QCOMPARE(length(2, 99, 10, false), 0U);
        QCOMPARE(length(2, 0, 10, true), 100U);
        QCOMPARE(length(7, 1000, 4, true), 0U);
        QCOMPARE(length(10, 1000, 10, true), 0U);
        QCOMPARE(errorOf(bench.log->reader().read(Offset{11}, 1, Offset{11})), ErrorCode::OffsetOutOfRange);
        bench.log->advanceLogStart(Offset{3});
        QCOMPARE(errorOf(bench.log->reader().read(Offset{2}, 1, Offset{10})), ErrorCode::OffsetOutOfRange);
    }

    void answersWhereEpochsEnd() {
        LogBench bench;
        bench.fill(3, 2);
        bench.fill(2, 5);
        bench.log->assignEpochStart(LeaderEpoch{7});
        const auto end = [&](int32_t epoch) {
            const auto found = bench.log->endOffsetFor(LeaderEpoch{epoch});
            return std::pair<int, int64_t>(raw(found.epoch), raw(found.endOffset));
        };
        QCOMPARE((std::vector{end(-1), end(1), end(2), end(4), end(6), end(7), end(8)}),
                 (decltype(std::vector{end(0)}){{-1, -1}, {1, 0}, {2, 3}, {2, 3}, {5, 5}, {7, 5}, {-1, -1}}));
        QCOMPARE(bench.log->local().epochs.epochAt(Offset{3}), LeaderEpoch{5});
        bench.log->truncateTo(Offset{5});
        QCOMPARE(bench.log->local().epochs.latest(), LeaderEpoch{5});
    }

    void followsALeaderByteForByte() {
        LogBench leader({.segmentBytes = 250});
        leader.fill(3, 1);
        leader.fill(4, 2);
        const Bytes bytes = leader.allBytes();
        LogBench follower(leader.config);
        QCOMPARE(follower.log->appendAsFollower(SharedBytes(bytes.substr(0, 80))).value().bytes, 0);
        QCOMPARE(follower.log->appendAsFollower(SharedBytes(bytes.substr(0, 570))).value().lastOffset,
                 Offset{4});
        QCOMPARE(errorOf(follower.log->appendAsFollower(SharedBytes(bytes.substr(400)))),
                 ErrorCode::OffsetOutOfRange);
        QCOMPARE(errorOf(follower.log->appendAsFollower(SharedBytes(bytes.substr(500, 199) + "x"))),
                 ErrorCode::CorruptMessage);
        protocol::BatchBuilder marker(
            {.producer = {ProducerId{1}, 0}, .transactional = true, .baseOffset = Offset{5}});
        marker.addControl(0, protocol::ControlType::Commit, "short");
        QCOMPARE(errorOf(follower.log->appendAsFollower(SharedBytes(marker.finish()))),
                 ErrorCode::CorruptMessage);
        QVERIFY(follower.log->appendAsFollower(SharedBytes(bytes.substr(500))));
        QVERIFY(follower.allBytes() == bytes);
        QVERIFY(follower.log->local().report() == leader.log->local().report());
    }

    void followsFromInsideABatchAndAcrossGaps() {
        LogBench bench;
        bench.log->truncateFullyAndStartAt(Offset{11});
        QVERIFY(bench.log->appendAsFollower(batchOf({{}, {}, {}}, {.baseOffset = Offset{10}})));
        const Offset far{int64_t{1} << 33};
        QVERIFY(bench.log->appendAsFollower(batchOf({{}}, {.baseOffset = far})));
        bench.stopCleanly();
        bench.start({.cleanShutdown = true});
        QCOMPARE(recordsIn(bench.log->reader().readBatches(Offset{13}, 1, far + 1).value()).at(0).offset,
                 far);
    }

    void rollsAndSaysWhy() {
        LogBench bench({.segmentBytes = 300, .segmentMs = 1000});
        bench.fill(4);
        bench.world.runFor(2s);
        bench.fill(1);
        bench.log->setConfig({.segmentIndexBytes = 40, .indexIntervalBytes = 0});
        bench.fill(4);
        std::vector<std::string> reasons;
        for (const Event& event : bench.eventsOf<events::SegmentRolled>()) {
            reasons.push_back(flatten(event.cause).setting);
        }
        QCOMPARE(reasons, (std::vector<std::string>{"segment.bytes", "segment.ms", "segment.index.bytes"}));
    }

    void retainsBySizeAndTimeBelowTheHighWatermark() {
        LogBench bench({.segmentBytes = 200, .retentionMs = 5000, .retentionBytes = 300});
        bench.fill(9);
        log::enforceRetention(*bench.log, Offset{3});
        QCOMPARE(bench.log->startOffset(), Offset{2});
        log::enforceRetention(*bench.log, Offset{9});
        QCOMPARE(bench.log->startOffset(), Offset{6});
        bench.world.runFor(6s);
        QVERIFY(log::enforceRetention(*bench.log, Offset{9}));
        QVERIFY(!log::enforceRetention(*bench.log, Offset{9}));
        QCOMPARE(flatten(bench.eventsOf<events::SegmentsDeleted>().back().cause).setting, "retention.ms");
        bench.cutPowerAndStart();
        QCOMPARE(bench.log->local().segments.sizeInBytes(), 0);
        QCOMPARE(bench.log->endOffset(), Offset{9});
    }

    void flushesByCountAndTime() {
        LogBench bench({.flushMessages = 3, .flushMs = 10'000});
        bench.fill(4);
        bench.world.runFor(1s);
        QCOMPARE(bench.log->flusher().recoveryPoint(), Offset{3});
        bench.world.runFor(10s);
        bench.fill(1);
        bench.cutPowerAndStart();
        QCOMPARE(bench.log->endOffset(), Offset{4});
    }
};

VITRINE_TEST(LogTest)
#include "log_test.moc"
