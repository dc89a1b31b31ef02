#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::test;

/// Random operations and crashes, against a list of batches.
class LogModelTest : public QObject {
    Q_OBJECT

    struct Batch {
        std::vector<Stored> records;
        LeaderEpoch epoch{};
        size_t bytes = 0;

        Offset first() const { return records.front().offset; }
        Offset next() const { return records.back().offset + 1; }
    };

    struct Run {
        Random random;
        LogBench bench;
        /// All that was ever kept, also below the log's start.
        std::vector<Batch> batches;
        Offset start{};
        Offset durable{};
        int32_t epoch = 0;

        explicit Run(uint64_t seed)
            : random(seed), bench({.segmentBytes = seed % 4 == 0 ? 100'000 : random.between(400, 4000),
                                   .indexIntervalBytes = random.between(0, 500),
                                   .retentionMs = -1,
                                   .retentionBytes = 20'000},
                                  seed) {}

        log::Log& log() const { return *bench.log; }
        Offset end() const { return batches.empty() ? Offset{0} : batches.back().next(); }
        Offset anyOffset() { return Offset{random.between(raw(start), raw(end()))}; }

        void append() {
            Batch batch{.epoch = LeaderEpoch{epoch += random.chance(0.1) ? 1 : 0}};
            for (int64_t count = random.between(1, 4), i = 0; i < count; ++i) {
                batch.records.push_back(
                    {end() + i, raw(end()) / 3 + random.between(0, 30), "k", std::to_string(random.next())});
            }
            // The one producer's sequence numbers are the offsets, so any lapse in its state is refused.
            const SharedBytes bytes =
                batchOf(batch.records, {.producer = {ProducerId{1}, 0, static_cast<int32_t>(raw(end()))}});
            batch.bytes = bytes.size();
            const auto info = bench.append(bytes, epoch);
            QVERIFY(info && !info->duplicate);
            QCOMPARE(info->firstOffset, end());
            batches.push_back(std::move(batch));
        }

        void cutAt(Offset offset) {
            std::erase_if(batches, [&](const Batch& batch) { return batch.next() > offset; });
            start = std::min(start, end());
            durable = std::min(durable, end());
        }

        void restart() {
            const int64_t kind = random.between(0, 2);
            kind == 0 ? bench.stopCleanly() : bench.kill();
            durable = kind == 0 ? end() : durable;
            if (kind != 1) {
                bench.disk().cutPower();
            }
            bench.start({.cleanShutdown = kind == 0, .logStart = start});
            if (kind == 2) {
                QVERIFY(log().endOffset() >= durable);
                cutAt(log().endOffset());
            }
        }

        void step() {
            const int64_t dice = random.between(0, 99);
            if (dice < 70) {
                append();
            } else if (dice < 80) {
                bench.world.runFor(random.between(0ms, 10ms));
            } else if (dice < 85) {
                const Offset offset = std::max(start, end() - random.between(0, 30));
                log().truncateTo(offset);
                cutAt(offset);
            } else if (dice < 90) {
                restart();
            } else if (dice < 95) {
                bench.await(&log::Flusher::flush);
                durable = end();
            } else if (dice < 97) {
                vitrine::log::enforceRetention(log(), durable);
                QVERIFY(log().startOffset() <= std::max(start, durable));
                start = log().startOffset();
            } else {
                start = std::max(start, std::min(durable, start + random.between(0, 20)));
                log().advanceLogStart(start);
            }
        }

        void checkRead() {
            const Offset from = anyOffset();
            const Offset to = anyOffset();
            const size_t maxBytes = random.index(1500);
            const Bytes bytes = log().reader().readBatches(from, maxBytes, to).value();
            const auto segments = log().local().report().segments;
            std::vector<Stored> expected;
            size_t size = 0;
            for (const Batch& batch : batches) {
                if (batch.next() <= from) {
                    continue;
                }
                const bool newSegment =
                    std::ranges::count(segments, batch.first(), &SegmentReport::baseOffset) > 0;
                if (from >= to || batch.next() > to ||
                    (size > 0 && (newSegment || size + batch.bytes > maxBytes))) {
                    break;
                }
                size += batch.bytes;
                expected.insert(expected.end(), batch.records.begin(), batch.records.end());
            }
            QVERIFY(recordsIn(bytes) == expected);
        }

        void checkLookups() {
            const Offset to = anyOffset();
            const Offset probe = anyOffset();
            const Timestamp wanted = raw(probe) / 3 + random.between(0, 35);
            std::optional<log::TimestampedOffset> first;
            std::optional<log::TimestampedOffset> newest;
            for (const Batch& batch : batches) {
                for (const Stored& record : batch.records) {
                    const log::TimestampedOffset here{record.offset, record.timestamp, batch.epoch};
                    const bool inRange = record.offset >= start && record.offset < to;
                    first = inRange && !first && record.timestamp >= wanted ? here : first;
                    newest = inRange && (!newest || record.timestamp > newest->timestamp) ? here : newest;
                    if (record.offset == probe) {
                        QCOMPARE(log().local().epochs.epochAt(probe), batch.epoch);
                    }
                }
            }
            QVERIFY(log().reader().findByTimestamp(wanted, to).value() == first);
            QVERIFY(log().reader().findMaxTimestamp(to).value() == newest);
        }
    };

private Q_SLOTS:
    void agreesWithTheModel() {
        for (uint64_t seed = 1; seed <= 24; ++seed) {
            Run run(seed);
            for (int step = 0; step < 400; ++step) {
                run.step();
                QCOMPARE(run.log().endOffset(), run.end());
                QCOMPARE(run.log().startOffset(), run.start);
                run.checkRead();
                run.checkLookups();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

VITRINE_TEST(LogModelTest)
#include "log_model_test.moc"
