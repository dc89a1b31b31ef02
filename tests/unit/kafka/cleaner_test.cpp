#include "core/kafka/log/cleaner.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::test;

class CleanerTest : public QObject {
    Q_OBJECT

    static constexpr log::LogConfig compacted{.segmentBytes = 600,
                                              .indexIntervalBytes = 100,
                                              .cleanupDelete = false,
                                              .cleanupCompact = true,
                                              .deleteRetentionMs = 10'000};

    static void put(LogBench& bench, const std::string& key, std::optional<std::string> value,
                    protocol::BatchOptions options = {}) {
        bench.append(batchOf({{{}, bench.world.wallClock(), key, std::move(value)}}, options)).value();
    }

    static void clean(LogBench& bench, log::CleanerLimits limits = {}) {
        bool done = false;
        const log::Cleaner cleaner(*bench.log, bench.log->endOffset(), [&] { done = true; }, limits);
        QVERIFY(bench.world.runUntil([&] { return done; }));
    }

    static bool isDue(const LogBench& bench) {
        return log::Cleaner::isDue(*bench.log, bench.log->endOffset());
    }

    static std::vector<int64_t> offsetsOf(const LogBench& bench) {
        std::vector<int64_t> offsets;
        for (const Stored& record : bench.records()) {
            offsets.push_back(raw(record.offset));
        }
        return offsets;
    }

    static std::map<std::string, Stored> latestOf(const LogBench& bench) {
        std::map<std::string, Stored> latest;
        for (const Stored& record : bench.records()) {
            latest[record.key] = record;
        }
        return latest;
    }

    static void putRandomly(LogBench& bench, Random& random, int batches) {
        for (; batches > 0; --batches) {
            std::vector<Stored> records(1 + random.index(3));
            for (Stored& record : records) {
                record = {{},
                          bench.world.wallClock(),
                          std::to_string(random.index(25)),
                          random.chance(0.1) ? std::nullopt : std::optional(std::to_string(random.next()))};
            }
            bench.append(batchOf(records, {static_cast<protocol::Compression>(random.index(5))})).value();
        }
    }

private Q_SLOTS:
    void aFollowerOfACompactedLogLearnsItsEpochs() {
        LogBench leader(compacted);
        for (const int32_t epoch : {0, 1, 2, 3}) {
            leader.fill(4, epoch);
        }
        leader.log->roll();
        clean(leader);
        QCOMPARE(offsetsOf(leader), std::vector<int64_t>{15});
        const LogBench follower(compacted);
        QVERIFY(follower.log->appendAsFollower(SharedBytes(leader.allBytes())));
        for (const LeaderEpoch epoch : {LeaderEpoch{0}, LeaderEpoch{1}, LeaderEpoch{2}}) {
            QCOMPARE(follower.log->endOffsetFor(epoch).endOffset, leader.log->endOffsetFor(epoch).endOffset);
        }
    }

    void waitsUntilItsSnapshotIsCommitted() {
        LogBench bench(compacted);
        bench.fill(14);
        bench.stopCleanly();
        bench.start({.cleanShutdown = true});
        QVERIFY(!log::Cleaner::isDue(*bench.log, Offset{13}));
        QVERIFY(log::Cleaner::isDue(*bench.log, Offset{14}));
    }

    void keepsEachKeysLastRecord() {
        LogBench bench(compacted);
        for (const char* key : {"a", "b", "a", "c", "b", "a"}) {
            put(bench, key, "v");
        }
        QVERIFY(!isDue(bench));
        bench.log->roll();
        put(bench, "a", "active");
        QVERIFY(!log::Cleaner::isDue(*bench.log, Offset{5}));
        QVERIFY(isDue(bench));
        clean(bench);
        QCOMPARE(offsetsOf(bench), (std::vector<int64_t>{3, 4, 5, 6}));
        QCOMPARE(bench.log->startOffset(), Offset{0});
        QVERIFY(!isDue(bench));
        const auto event = std::get<events::LogCompacted>(bench.eventsOf<events::LogCompacted>().at(0).body);
        QCOMPARE(event.bytesBefore, 2 * event.bytesAfter);
    }

    void dropsATombstoneOnlyAfterItsHorizon() {
        LogBench bench(compacted);
        put(bench, "a", "v");
        put(bench, "a", std::nullopt);
        bench.log->roll();
        const Stored tombstone = bench.records().back();
        bench.world.runFor(60s);
        clean(bench);
        bench.world.runFor(9s);
        QVERIFY(!isDue(bench));
        clean(bench);
        QVERIFY(bench.records() == std::vector{tombstone});
        bench.world.runFor(2s);
        QVERIFY(isDue(bench));
        clean(bench);
        QVERIFY(bench.records().empty() && !isDue(bench));
        // The empty batch takes a reader to the end.
        QCOMPARE(protocol::BatchView(bench.allBytes()).nextOffset(), Offset{2});
    }

    void keepsAProducersLastBatchForFollowers() {
        LogBench bench(compacted);
        put(bench, "a", "old", {.producer = {ProducerId{1}, 0, 7}});
        put(bench, "a", "new");
        bench.log->roll();
        clean(bench);
        LogBench follower(compacted);
        QVERIFY(follower.log->appendAsFollower(SharedBytes(bench.allBytes())));
        QCOMPARE(offsetsOf(follower), std::vector<int64_t>{1});
        QVERIFY(follower.appendFrom(1, 0, 7).value().duplicate);
    }

    void waitsForTheMinimumLag() {
        log::LogConfig config = compacted;
        config.minCompactionLagMs = 5000;
        LogBench bench(config);
        bench.fill(8);
        QVERIFY(!isDue(bench));
        bench.world.runFor(6s);
        QVERIFY(isDue(bench));
    }

    void boundsTheLogEvenWithASmallKeyMap() {
        LogBench bench(compacted);
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            putRandomly(bench, random, 40);
            const auto latest = latestOf(bench);
            for (int pass = 0; isDue(bench); ++pass) {
                QVERIFY(pass < 100);
                clean(bench, {.sliceBytes = 200, .keyMapBytes = 500});
            }
            QVERIFY(latestOf(bench) == latest);
        }
        QVERIFY(bench.log->local().segments.sizeInBytes() < 8000);
    }

    void losesNothingToACrashAtAnyStep() {
        bool done = false;
        for (int steps = 0; !done; ++steps) {
            LogBench bench(compacted);
            Random random(4);
            putRandomly(bench, random, 30);
            clean(bench);
            putRandomly(bench, random, 10);
            bench.await(&log::Flusher::flush);
            const auto latest = latestOf(bench);
            {
                const log::Cleaner cleaner(*bench.log, bench.log->endOffset(), [&] { done = true; },
                                           {.sliceBytes = 300});
                bench.world.runUntil([&, left = steps]() mutable { return done || left-- == 0; });
            }
            bench.cutPowerAndStart();
            QVERIFY(latestOf(bench) == latest);
            QVERIFY(bench.eventsOf<events::LogRepaired>().empty());
        }
    }

    void finishesASwapThatAKillInterrupted() {
        LogBench bench(compacted);
        for (const char* key : {"a", "a", "a"}) {
            put(bench, key, "v");
            bench.log->roll();
        }
        const Bytes merged = bench.disk().open(bench.path(1, ".log"))->readAll();
        clean(bench);
        bench.kill();
        bench.disk().open(bench.path(1, ".log"))->append(merged);
        bench.disk().remove(bench.path(0, ".index"));
        bench.start();
        QCOMPARE(offsetsOf(bench), std::vector<int64_t>{2});
        QVERIFY(!bench.disk().exists(bench.path(1, ".log")));
    }

    void givesUpWhenTheLogChangesUnderIt() {
        const std::vector<std::function<void(LogBench&)>> changes = {
            [](LogBench& bench) { bench.log->truncateTo(Offset{3}); },
            [](LogBench& bench) { bench.log->advanceLogStart(Offset{13}); },
            [](LogBench& bench) { bench.log->remove(); },
        };
        for (const auto& change : changes) {
            LogBench bench(compacted);
            bench.fill(20);
            bool done = false;
            const log::Cleaner cleaner(*bench.log, Offset{20}, [&] { done = true; });
            QVERIFY(bench.world.runUntil([&] { return bench.disk().exists(bench.path(0, ".log.cleaned")); }));
            change(bench);
            QVERIFY(bench.world.runUntil([&] { return done; }));
            QVERIFY(bench.eventsOf<events::LogCompacted>().empty());
            QVERIFY(!bench.disk().exists(bench.path(0, ".log.cleaned")));
        }
    }
};

VITRINE_TEST(CleanerTest)
#include "cleaner_test.moc"
