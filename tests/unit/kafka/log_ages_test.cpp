#include "core/kafka/log/cleaner.h"
#include "core/kafka/metadata/image.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::test;

class LogAgesTest : public QObject {
    Q_OBJECT

    static constexpr int64_t hour = 3'600'000;
    static constexpr int64_t day = 24 * hour;
    using Offsets = std::vector<int64_t>;

    static log::Ages agesOf(const LogBench& bench) { return log::Ages(bench.log->local()); }

    static AgeMarks marksAfter(const LogBench& bench, int64_t ms) {
        return agesOf(bench).with(
            {bench.log->local().epochs.latest(), bench.log->endOffset(), bench.world.wallClock(), ms});
    }

    /// What a broker does when it learns of the marks.
    static void learn(const LogBench& bench, const AgeMarks& marks) {
        bench.log->setAgeMarks(marks);
        log::enforceRetention(*bench.log, bench.log->endOffset(), 5min);
    }

    static void age(const LogBench& bench, int64_t ms) { learn(bench, marksAfter(bench, ms)); }

    static void put(const LogBench& bench, const std::string& key, std::optional<std::string> value,
                    int64_t ahead = 0) {
        bench.append(batchOf({{{}, bench.world.wallClock() + ahead, key, std::move(value)}})).value();
    }

    /// The offsets that are left once no pass is due.
    static Offsets compacted(LogBench& bench) {
        for (int passes = 0; log::Cleaner::isDue(*bench.log, bench.log->endOffset()); ++passes) {
            bool done = false;
            const log::Cleaner cleaner(*bench.log, bench.log->endOffset(), [&] { done = true; });
            if (passes == 2 || !bench.world.runUntil([&] { return done; })) {
                throw std::runtime_error("compaction does not end");
            }
        }
        Offsets offsets;
        for (const Stored& record : bench.records()) {
            offsets.push_back(raw(record.offset));
        }
        return offsets;
    }

private Q_SLOTS:
    void agesAddUpAndSpareWhatComesLater() {
        const LogBench bench;
        bench.fill(3);
        age(bench, 4 * day);
        bench.fill(2);
        QCOMPARE(bench.log->startOffset(), Offset{0});
        age(bench, 4 * day);
        QCOMPARE(bench.log->startOffset(), Offset{3});
        QCOMPARE(bench.records().front().timestamp, bench.world.wallClock());
        age(bench, 4 * day);
        QCOMPARE(bench.log->startOffset(), Offset{5});
        QCOMPARE(bench.log->local().segments.sizeInBytes(), 0);
    }

    void aRecordAgesFromItsOwnTimestamp() {
        const LogBench old;
        put(old, "k", "v", -30 * day);
        age(old, 4 * 60'000);
        QCOMPARE(old.log->startOffset(), Offset{0});
        age(old, 60'000);
        QCOMPARE(old.log->startOffset(), Offset{1});

        const LogBench early({.timestampAfterMaxMs = log::LogConfig::never});
        put(early, "k", "v", 30 * day);
        age(early, 37 * day);
        QCOMPARE(early.log->startOffset(), Offset{0});
        age(early, 1);
        QCOMPARE(early.log->startOffset(), Offset{1});
    }

    void aFollowerRollsAtAMarkThatItKnows() {
        const LogBench leader;
        leader.fill(3);
        const AgeMarks marks = marksAfter(leader, day);
        leader.fill(2);
        const LogBench follower;
        learn(follower, marks);
        QVERIFY(follower.log->appendAsFollower(SharedBytes(leader.allBytes())));
        QCOMPARE(follower.log->local().segments.size(), 2U);
        QCOMPARE(follower.log->local().segments.active().baseOffset(), Offset{3});
    }

    void aMarkWithinASegmentHidesOnlyWhatLiesBeforeIt() {
        LogBench bench;
        bench.fill(3);
        const AgeMarks marks = marksAfter(bench, 8 * day);
        bench.fill(2);
        learn(bench, marks);
        QCOMPARE(bench.log->startOffset(), Offset{3});
        bench.kill();
        bench.start();
        QCOMPARE(bench.records().size(), 2U);
    }

    void offsetsThatALaterLeaderWritesAgainAreNew() {
        const LogBench bench;
        bench.fill(5);
        const AgeMarks marks = marksAfter(bench, 8 * day);
        QVERIFY(bench.log->truncateTo(Offset{2}));
        bench.fill(2, 1);
        learn(bench, marks);
        QCOMPARE(bench.log->startOffset(), Offset{2});
        QCOMPARE(bench.log->endOffset(), Offset{4});
    }

    void marksAreBoundedAndNeverMakeARecordTooOld() {
        const LogBench bench({.retentionMs = -1});
        constexpr int times = 500;
        for (int count = 0; count < times; ++count) {
            bench.fill(1);
            bench.log->setAgeMarks(marksAfter(bench, hour));
        }
        QCOMPARE(bench.log->local().ageMarks.size(), log::Ages::maxMarks);
        QCOMPARE(agesOf(bench).at(Offset{0}), times * hour);
        for (int offset = 0; offset < times; ++offset) {
            const int64_t exact = (times - offset) * hour;
            QVERIFY(agesOf(bench).at(Offset{offset}) <= exact);
            QVERIFY(agesOf(bench).at(Offset{offset}) >= exact * 2 / 3);
        }

        const LogBench quiet({.retentionMs = -1});
        quiet.fill(1);
        for (int count = 0; count < times; ++count) {
            age(quiet, hour);
        }
        QCOMPARE(quiet.log->local().ageMarks.size(), 1U);
        QCOMPARE(agesOf(quiet).at(Offset{0}), times * hour);
    }

    void onlyIdleProducersAreForgotten() {
        LogBench bench;
        bench.appendFrom(1, 0, 0).value();
        bench.appendFrom(2, 0, 0).value();
        age(bench, 13 * hour);
        bench.appendFrom(2, 0, 1).value();
        const AgeMarks marks = marksAfter(bench, 13 * hour);
        bench.stopCleanly();
        bench.start();
        learn(bench, marks);
        QVERIFY(bench.log->producers().find(ProducerId{1}) == nullptr);
        QVERIFY(bench.appendFrom(2, 0, 1).value().duplicate);
    }

    void aTombstoneWaitsForTheLagAndThenForItsRetention() {
        LogBench bench({.cleanupDelete = false, .cleanupCompact = true, .minCompactionLagMs = 2 * day});
        put(bench, "a", "1");
        put(bench, "a", std::nullopt);
        put(bench, "b", "1");
        age(bench, 47 * hour);
        QCOMPARE(compacted(bench), (Offsets{0, 1, 2}));

        const auto pass = log::Cleaner::foresee(*bench.log, bench.log->endOffset(), marksAfter(bench, hour));
        QCOMPARE(pass.value().setting, "min.compaction.lag.ms");
        age(bench, hour);
        QCOMPARE(compacted(bench), (Offsets{1, 2}));
        age(bench, 23 * hour);
        QCOMPARE(compacted(bench), (Offsets{1, 2}));
        QCOMPARE(log::Cleaner::foresee(*bench.log, bench.log->endOffset(), marksAfter(bench, hour))
                     .value()
                     .setting,
                 "delete.retention.ms");
        age(bench, hour);
        QCOMPARE(compacted(bench), (Offsets{2}));
    }

    void aNewTombstoneIsNotAgedByItsMergedSegment() {
        LogBench bench({.cleanupDelete = false, .cleanupCompact = true, .minCleanableDirtyRatio = 0});
        put(bench, "a", std::nullopt);
        put(bench, "b", "1");
        age(bench, 8 * day);
        put(bench, "b", std::nullopt);
        bench.log->roll();
        QCOMPARE(compacted(bench), (Offsets{2}));
        QCOMPARE(bench.log->local().segments.size(), 2U);
    }

    void compactionStopsAtAMarkWithinASegment() {
        LogBench bench({.cleanupDelete = false, .cleanupCompact = true, .minCompactionLagMs = day});
        put(bench, "a", "1");
        put(bench, "a", "2");
        const AgeMarks marks = marksAfter(bench, day);
        put(bench, "a", "3");
        put(bench, "a", "4");
        learn(bench, marks);
        QCOMPARE(compacted(bench), (Offsets{1, 2, 3}));
        age(bench, day);
        QCOMPARE(compacted(bench), (Offsets{3}));
    }

    void theMaximumLagForcesAPass() {
        LogBench bench({.cleanupDelete = false, .cleanupCompact = true, .maxCompactionLagMs = day});
        for (const char* key : {"a", "b", "c", "d"}) {
            put(bench, key, "1");
        }
        bench.log->roll();
        QCOMPARE(compacted(bench).size(), 4U);
        put(bench, "a", "2");
        age(bench, 23 * hour);
        QCOMPARE(compacted(bench).size(), 5U);
        age(bench, 2 * hour);
        QCOMPARE(compacted(bench), (Offsets{1, 2, 3, 4}));
    }

    void marksAreInTheSnapshotAndEndWithTheirTopic() {
        const TopicPartition name{"t", 0};
        const AgeMarks marks{{LeaderEpoch{1}, Offset{5}, 1000, day}, {LeaderEpoch{2}, Offset{9}, 2000, 1}};
        metadata::Image image;
        metadata::Delta delta;
        image.apply(protocol::TopicRecord{"t", {1, 1}}, delta);
        image.apply(metadata::lastAgeRecord(7), delta);
        image.apply(metadata::ageMarksRecord(name, marks), delta);
        metadata::Image loaded;
        for (const metadata::Record& record : image.snapshot()) {
            loaded.apply(metadata::decodeRecord(metadata::encodeRecord(record)), delta);
        }
        QCOMPARE(loaded.ageMarksOf(name), marks);
        QCOMPARE(loaded.lastAge(), 7);
        QVERIFY(loaded.topic("t")->configs.empty());

        loaded.apply(protocol::RemoveTopicRecord{{1, 1}}, delta);
        loaded.apply(protocol::TopicRecord{"t", {2, 2}}, delta);
        QVERIFY(loaded.ageMarksOf(name).empty());

        auto broken = metadata::ageMarksRecord(name, marks);
        broken.value = "1:2:x:4";
        QVERIFY_THROWS_EXCEPTION(DecodeError, loaded.apply(broken, delta));
    }
};

VITRINE_TEST(LogAgesTest)
#include "log_ages_test.moc"
