#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::test;

class LogRecoveryTest : public QObject {
    Q_OBJECT

    static constexpr log::LogConfig small{.segmentBytes = 1000, .indexIntervalBytes = 150};

    static std::map<std::string, Bytes> filesOf(LogBench& bench) {
        std::map<std::string, Bytes> files;
        for (const std::string& name : bench.disk().list("shop.orders-0")) {
            files[name] = bench.disk().open("shop.orders-0/" + name)->readAll();
        }
        return files;
    }

    static void fillSlowly(LogBench& bench, int count) {
        for (int i = 0; i < count; ++i) {
            bench.fill(1, i / 7);
            bench.world.runFor(1s);
        }
    }

private Q_SLOTS:
    void aPowerCutNeverPutsAnOldTailBeforeNewRecords() {
        for (uint64_t seed = 1; seed <= 200; ++seed) {
            test::LogBench bench({.segmentBytes = 400}, seed);
            Random random(seed);
            bench.fill(4, 1);
            bench.await(&log::Flusher::flush);
            bench.log->truncateTo(Offset{2});
            if (seed % 2 == 0) {
                bench.await(&log::Flusher::flush);
                bench.log->roll();
            }
            bench.fill(8, 2);
            bench.world.runFor(random.between(0ms, 5ms));
            bench.kill();
            bench.disk().cutPower(random);
            bench.start();
            const Bytes bytes = bench.allBytes();
            const auto batches = protocol::splitBatches(bytes);
            QVERIFY(batches.size() <= 2 || batches[2].leaderEpoch() == batches.back().leaderEpoch());
            QVERIFY(seed % 2 == 1 || batches.size() <= 2 || batches[2].leaderEpoch() == LeaderEpoch{2});
        }
    }

    void aPowerCutNeverLetsAnOldSnapshotVouchForNewRecords() {
        for (uint64_t seed = 1; seed <= 200; ++seed) {
            test::LogBench bench({}, seed);
            Random random(seed);
            bench.fill(20, 1);
            bench.stopCleanly();
            bench.start();
            bench.log->truncateTo(Offset{2});
            bench.fill(18, 2);
            if (seed % 2 == 0) {
                bench.await(&log::Flusher::flush);
            } else {
                bench.disk().open(bench.path(0, ".log"))->sync([] {});
                bench.world.runFor(random.between(0ms, 5ms));
            }
            bench.kill();
            bench.disk().cutPower(random);
            bench.start();
            const Bytes bytes = bench.allBytes();
            QCOMPARE(bench.log->local().epochs.latest(), protocol::splitBatches(bytes).back().leaderEpoch());
        }
    }

    void aPowerCutDuringATruncationLeavesNoHole() {
        for (uint64_t seed = 1; seed <= 200; ++seed) {
            test::LogBench bench({.segmentBytes = 400}, seed);
            Random random(seed);
            bench.fill(20, 1);
            bench.stopCleanly();
            bench.start();
            bench.log->truncateTo(Offset{2});
            bench.kill();
            bench.disk().cutPower(random);
            bench.start();
            const Bytes bytes = bench.allBytes();
            QCOMPARE(std::ssize(protocol::splitBatches(bytes)), raw(bench.log->endOffset()));
        }
    }

    void aSlowDiskIsAskedForEachSegmentOnlyAFewTimes() {
        test::LogBench bench({.segmentBytes = 100});
        int syncs = 0;
        bench.disk().complete = [&](const Task&) { ++syncs; };
        bench.fill(100);
        QVERIFY2(syncs > 100 && syncs < 1000, qPrintable(QString::number(syncs)));
    }

    void cutsATornTailAtEveryByte() {
        for (int64_t size = 201; size < 300; ++size) {
            LogBench bench(small);
            bench.fill(3);
            bench.kill();
            bench.disk().open(bench.path(0, ".log"))->truncate(size);
            bench.start();
            QCOMPARE(bench.log->endOffset(), Offset{2});
            const Event repair = bench.eventsOf<events::LogRepaired>().at(0);
            QCOMPARE(std::get<events::LogRepaired>(repair.body).bytesCut, size - 200);
            QCOMPARE(bench.disk().open("shop.orders-0.1-stray/00000000000000000002.log")->size(), size - 200);
            QVERIFY(is<causes::UncleanShutdown>(repair.cause));
        }
    }

    void cutsEverythingAfterABadCrc() {
        LogBench bench(small);
        bench.fill(25);
        bench.kill();
        bench.disk().overwrite(bench.path(10, ".log"), 390, "?");
        bench.start();
        QCOMPARE(bench.log->endOffset(), Offset{13});
        QVERIFY(!bench.disk().exists(bench.path(20, ".log")));
        bench.fill(1);
        QCOMPARE(bench.records().size(), 14U);
    }

    void leavesNoHoleAfterAPowerCutDuringARoll() {
        LogBench bench(small);
        bench.fill(4);
        bench.await(&log::Flusher::flush);
        bench.fill(8);
        bench.cutPowerAndStart();
        QCOMPARE(bench.log->endOffset(), Offset{4});
        QCOMPARE(bench.log->local().segments.size(), 1U);
    }

    void checksOnlyWhatWasNotSynced() {
        LogBench bench(small);
        fillSlowly(bench, 15);
        QCOMPARE(bench.log->flusher().recoveryPoint(), Offset{10});
        bench.kill();
        bench.disk().overwrite(bench.path(0, ".log"), 90, "?");
        bench.start();
        QCOMPARE(bench.log->endOffset(), Offset{15});
    }

    void changesNothingAfterACleanStop() {
        LogBench bench(small);
        fillSlowly(bench, 25);
        const auto report = bench.log->local().report();
        bench.stopCleanly();
        bench.disk().cutPower();
        const auto files = filesOf(bench);
        bench.start({.cleanShutdown = true});
        QVERIFY(bench.log->local().report() == report);
        bench.stopCleanly();
        QVERIFY(filesOf(bench) == files);
    }

    void rebuildsEveryFileButTheRecords() {
        LogBench bench(small);
        fillSlowly(bench, 25);
        bench.stopCleanly();
        const auto files = filesOf(bench);
        for (const auto& [name, bytes] : files) {
            if (name.ends_with(".log") || name.ends_with(".snapshot")) {
                continue;
            }
            const std::string path = "shop.orders-0/" + name;
            for (const Bytes& damage : {Bytes(), bytes.substr(0, bytes.size() - 1), Bytes(bytes.size(), '\0'),
                                        Bytes(bytes.size(), '\xff')}) {
                damage.empty() ? bench.disk().remove(path) : bench.disk().replace(path, damage);
                bench.start({.cleanShutdown = true});
                bench.stopCleanly();
                QVERIFY2(filesOf(bench) == files, name.c_str());
            }
        }
    }

    void noDamageToATransactionIndexHidesAnAbort() {
        LogBench bench(small);
        for (int16_t epoch = 0; epoch < 10; ++epoch) {
            const protocol::Marker marker{ProducerId{7}, epoch, epoch % 3 == 1};
            QVERIFY(
                bench.log->appendAsFollower(batchOf({{.value = "v"}}, {.producer = {ProducerId{7}, epoch, 0},
                                                                       .transactional = true,
                                                                       .baseOffset = bench.log->endOffset(),
                                                                       .leaderEpoch = LeaderEpoch{0}})));
            QVERIFY(bench.log->appendAsLeader(SharedBytes(marker.toBatch(0)), LeaderEpoch{0},
                                              log::Origin::Internal));
        }
        const auto aborted = bench.log->reader().abortedBetween(Offset{0}, Offset{20});
        QCOMPARE(aborted.size(), 7U);
        bench.stopCleanly();
        QVERIFY(filesOf(bench).size() > 8);
        for (const auto& [name, bytes] : filesOf(bench)) {
            if (!name.ends_with(".txnindex")) {
                continue;
            }
            std::vector<Bytes> damages{Bytes(), bytes.substr(0, bytes.size() - 34)};
            for (size_t at = 0; at < bytes.size(); ++at) {
                damages.emplace_back(bytes)[at] ^= 1;
            }
            for (const Bytes& damage : damages) {
                const std::string path = "shop.orders-0/" + name;
                damage.empty() ? bench.disk().remove(path) : bench.disk().replace(path, damage);
                bench.start({.cleanShutdown = true});
                QVERIFY(bench.log->reader().abortedBetween(Offset{0}, Offset{20}) == aborted);
                bench.stopCleanly();
            }
        }
    }

    void findsDamageAnywhereInALargeBatch() {
        LogBench bench;
        QVERIFY(bench.append(batchOf({{.timestamp = 1, .value = Bytes(200'000, 'v')}})));
        bench.world.runFor(1s);
        for (const int64_t at : {100, 8191, 8192, 73'727, 73'728, 200'000}) {
            QVERIFY(bench.log->reader().read(Offset{0}, 1, Offset{1}));
            bench.disk().overwrite(bench.path(0, ".log"), at, "w");
            QCOMPARE(bench.log->reader().read(Offset{0}, 1, Offset{1}).error().code,
                     ErrorCode::CorruptMessage);
            bench.disk().overwrite(bench.path(0, ".log"), at, "v");
        }
    }

    void readingIntoMemoryChecksFreshBatchesTooAndChangesNoFile() {
        LogBench bench;
        bench.fill(3);
        bench.disk().overwrite(bench.path(0, ".log"), 190, "?");
        const auto files = filesOf(bench);
        log::LogReader& reader = bench.log->reader();
        QCOMPARE(reader.readBatches(Offset{0}, 1000, Offset{3}).value().size(), 100U);
        QCOMPARE(reader.readBatches(Offset{1}, 1000, Offset{3}).error().code, ErrorCode::CorruptMessage);
        QCOMPARE(reader.damage(), Offset{1});
        QVERIFY(reader.readBatches(Offset{3}, 1000, Offset{3}).value().empty());
        QVERIFY(filesOf(bench) == files);
    }

    void refusesToTruncatePastAFreshBatchWithADamagedHeader() {
        LogBench bench;
        bench.fill(4);
        bench.disk().overwrite(bench.path(0, ".log"), 116, "?");
        QVERIFY(!bench.log->truncateTo(Offset{3}));
        QCOMPARE(bench.log->reader().damage(), Offset{1});
        QCOMPARE(bench.log->endOffset(), Offset{4});
    }

    void withoutAManifestBelievesNoOffsetThatOthersContradict() {
        for (int64_t batch = 0; batch < 25; ++batch) {
            LogBench bench({.segmentBytes = 1000, .cleanupCompact = true});
            fillSlowly(bench, 25);
            bench.stopCleanly();
            bench.disk().remove("shop.orders-0/log-manifest");
            bench.disk().overwrite(bench.path(batch / 10 * 10, ".log"), (batch % 10 * 100) + 5, "\x10");
            bench.start({.cleanShutdown = true, .soleReplica = true});
            QCOMPARE(bench.log->reader().damage(), Offset{batch});
            QCOMPARE(bench.log->endOffset(), Offset{25});
            QCOMPARE(bench.disk().open(bench.path(10, ".log"))->size(), 1000);
        }
    }

    void withoutAManifestKeepsWhatFollowsAnOldSnapshot() {
        LogBench bench(small);
        fillSlowly(bench, 15);
        bench.kill();
        bench.disk().remove("shop.orders-0/log-manifest");
        bench.start({.cleanShutdown = true});
        QCOMPARE(bench.records().size(), 15U);
    }

    void readsPastADamagedIndexEntry() {
        LogBench bench(small);
        fillSlowly(bench, 15);
        bench.disk().overwrite(bench.path(0, ".index"), 15, "\x07");
        for (int64_t offset = 0; offset < 15; ++offset) {
            QCOMPARE(recordsIn(bench.log->reader().readBatches(Offset{offset}, 1, Offset{15}).value())
                         .at(0)
                         .offset,
                     Offset{offset});
        }
    }

    void rebuildsProducersWithoutTheirSnapshot() {
        LogBench bench(small);
        QVERIFY(bench.appendFrom(1, 0, 0));
        bench.stopCleanly();
        bench.disk().overwrite(bench.path(1, ".snapshot"), 12, "?");
        bench.start({.cleanShutdown = true});
        QVERIFY(bench.appendFrom(1, 0, 0).value().duplicate);
    }

    void forgetsASnapshotPastTheEnd() {
        LogBench bench(small);
        QVERIFY(bench.appendFrom(1, 0, 0) && bench.appendFrom(1, 0, 1));
        bench.stopCleanly();
        const auto file = bench.disk().open(bench.path(0, ".log"));
        file->truncate(file->size() - 1);
        bench.start({.cleanShutdown = true});
        QVERIFY(!bench.appendFrom(1, 0, 1).value().duplicate);
    }

    void startsWhereItsManifestSays() {
        LogBench bench(small);
        bench.fill(5);
        bench.log->advanceLogStart(Offset{3});
        bench.kill();
        bench.start({.logStart = Offset{4}});
        QCOMPARE(bench.log->startOffset(), Offset{3});
    }

    void withoutAManifestStartsAtTheCheckpointedOffset() {
        LogBench bench(small);
        bench.fill(5);
        bench.log->advanceLogStart(Offset{3});
        bench.kill();
        bench.disk().remove("shop.orders-0/log-manifest");
        bench.start({.logStart = Offset{3}});
        QCOMPARE(bench.log->startOffset(), Offset{3});
        bench.cutPowerAndStart({.logStart = Offset{3}});
        QCOMPARE(bench.log->startOffset(), Offset{3});
        QCOMPARE(bench.log->endOffset(), Offset{3});
    }

    void findsTimesPastATimeIndexThatGoesBadWhileItRuns() {
        LogBench bench({.indexIntervalBytes = 150});
        fillSlowly(bench, 15);
        const auto records = bench.records();
        const Bytes sound = bench.disk().open(bench.path(0, ".timeindex"))->readAll();
        for (size_t at = 0; at < sound.size(); ++at) {
            Bytes damaged = sound;
            damaged[at] ^= 4;
            bench.disk().overwrite(bench.path(0, ".timeindex"), 0, damaged);
            for (const Stored& record : records) {
                QCOMPARE(
                    bench.log->reader().findByTimestamp(record.timestamp, Offset{15}).value().value().offset,
                    record.offset);
            }
        }
    }

    void keepsARecordWithoutATimestampFromItsWriteOn() {
        LogBench bench({.retentionMs = 60'000});
        bench.world.runFor(1h);
        QVERIFY(bench.append(batchOf({{.timestamp = noTimestamp, .value = "v"}})));
        bench.world.runFor(59s);
        QVERIFY(!log::enforceRetention(*bench.log, Offset{1}));
        bench.world.runFor(2s);
        QVERIFY(log::enforceRetention(*bench.log, Offset{1}));
    }
};

VITRINE_TEST(LogRecoveryTest)
#include "log_recovery_test.moc"
