#include "core/base/random.h"
#include "core/kafka/share/state_batches.h"
#include "core/kafka/share/window.h"
#include "tests/support/test.h"

#include <fmt/format.h>

// Its short names would clash with those of the tests that it is compiled with.
namespace vitrine::share::window_test {

using protocol::AcknowledgementBatch;
using enum protocol::AcknowledgeType;

namespace {

/// A window on a log, and the state that a coordinator would hold for it.
struct WindowBench {
    Rules rules;
    std::vector<LogBatch> log;
    Offset storedStart{};
    StateBatches stored;
    std::optional<Window> window{std::in_place, rules, Offset{}};
    Instant now;

    explicit WindowBench(std::initializer_list<int64_t> batchSizes) {
        for (const int64_t size : batchSizes) {
            append(size);
        }
    }

    void append(int64_t size, int64_t gap = 0, bool isAborted = false) {
        const Offset from = (log.empty() ? Offset{} : log.back().to) + gap;
        log.push_back({from, from + size, 0, isAborted});
    }

    std::vector<Lock> acquire(const std::string& member, int64_t max, bool isExact = false,
                              int64_t size = 500) {
        const Demand demand{std::make_shared<Holder>(Holder{member}), max, size, isExact};
        const Offset next = window->nextAvailable();
        const auto first = std::ranges::upper_bound(log, next, {}, &LogBatch::to);
        if (first == log.end() || !window->canAcquire()) {
            return {};
        }
        const Offset reach = window->reach(std::max(next, first->from), demand);
        const auto last = std::ranges::lower_bound(first, log.end(), reach, {}, &LogBatch::to);
        return window->acquire(demand, {first, last == log.end() ? last : last + 1}, now);
    }

    /// As `0-4x1 5-5x2`, with the last offset and the delivery count.
    std::string fetch(const std::string& member, int64_t max, bool isExact = false, int64_t size = 500) {
        std::string text;
        for (const Lock& lock : acquire(member, max, isExact, size)) {
            text += fmt::format("{}{}-{}x{}", text.empty() ? "" : " ", lock.from, lock.to - 1,
                                lock.deliveryCount);
        }
        return text;
    }

    ErrorCode say(const std::string& member, int64_t first, int64_t last,
                  std::vector<protocol::AcknowledgeType> types) {
        const AcknowledgementBatch batch{Offset{first}, Offset{last}, std::move(types)};
        const auto result = window->acknowledge(member, {&batch, 1}, now);
        return result ? ErrorCode::None : result.error().code;
    }

    std::vector<Change> store() {
        std::vector<Change> changes = window->takeChanges();
        StateBatches added;
        for (const Change& change : changes) {
            added.push_back({change.from, change.to - 1, raw(change.state), change.deliveryCount});
        }
        storedStart = window->start();
        stored = combine(stored, added, storedStart);
        for (const Change& change : changes) {
            window->onStored(change);
        }
        return changes;
    }

    void failToStore() {
        for (const Change& change : window->takeChanges()) {
            window->onNotStored(change);
        }
    }

    void changeLeader() { window.emplace(rules, storedStart, stored); }
};

/// What the rules say of each offset, kept apart from any runs or batches.
struct QueueModel {
    struct Record {
        std::string holder;
        Instant until;
        bool isStoring = false;
        bool wasDelivered = false;
        bool isFinished = false;
        int storedCount = 0;
        int count = 0;
    };

    WindowBench bench{1};
    Random random;
    std::map<Offset, Record> records;
    std::vector<std::pair<std::string, Lock>> handedOut;

    explicit QueueModel(uint64_t seed) : random(seed) {
        bench.rules.maxLocks = static_cast<int32_t>(random.between(5, 60));
        bench.rules.deliveryLimit = static_cast<int16_t>(random.between(2, 6));
        for (int batch = 0; batch < 30; ++batch) {
            bench.append(random.between(1, 12), random.chance(0.1) ? 3 : 0, random.chance(0.1));
        }
    }

    const LogBatch* batchOf(Offset offset) const {
        const auto found = std::ranges::upper_bound(bench.log, offset, {}, &LogBatch::to);
        return found != bench.log.end() && found->from <= offset ? &*found : nullptr;
    }

    void fetch(const std::string& member) {
        const int64_t max = random.between(1, 25);
        const bool isExact = random.chance(0.5);
        int64_t count = 0;
        for (const Lock& lock : bench.acquire(member, max, isExact, random.between(1, 20))) {
            handedOut.emplace_back(member, lock);
            for (Offset offset = lock.from; offset < lock.to; offset = offset + 1, ++count) {
                Record& record = records[offset];
                QVERIFY(record.holder.empty() && !record.isFinished);
                QVERIFY(batchOf(offset) == nullptr || !batchOf(offset)->isAborted);
                QCOMPARE(int{lock.deliveryCount}, ++record.count);
                QVERIFY(record.count <= bench.rules.deliveryLimit);
                record.holder = member;
                record.until = bench.now + bench.rules.lockDuration;
                record.wasDelivered = true;
            }
        }
        QVERIFY(!isExact || count <= max);
    }

    /// Part of a recent lock, which may be long gone.
    void acknowledge() {
        const size_t back = random.index(std::min<size_t>(handedOut.size(), 6));
        const auto& [member, lock] = handedOut[handedOut.size() - 1 - back];
        const Offset first =
            random.chance(0.6) ? lock.from : lock.from + random.between(0, lock.to - lock.from - 1);
        const Offset from = std::max(first, bench.window->start());
        std::vector<protocol::AcknowledgeType> types(
            random.chance(0.5) ? 1 : static_cast<size_t>(lock.to - first));
        for (auto& type : types) {
            type = static_cast<protocol::AcknowledgeType>(random.between(raw(Accept), raw(Renew)));
        }
        bool isHeld = true;
        for (Offset offset = from; offset < lock.to; offset = offset + 1) {
            isHeld &= records[offset].holder == member && !records[offset].isStoring;
        }
        QCOMPARE(bench.say(member, raw(first), raw(lock.to) - 1, types) == ErrorCode::None, isHeld);
        for (Offset offset = from; isHeld && offset < lock.to; offset = offset + 1) {
            if (types[types.size() == 1 ? 0 : static_cast<size_t>(offset - first)] == Renew) {
                records[offset].until = bench.now + bench.rules.lockDuration;
            } else {
                records[offset].isStoring = true;
            }
        }
    }

    void wait(Duration time) {
        bench.now += time;
        bench.window->expireLocks(bench.now);
        for (auto& [offset, record] : records) {
            record.isStoring |= !record.holder.empty() && record.until <= bench.now;
        }
    }

    void store() {
        for (const Change& change : bench.store()) {
            for (Offset offset = change.from; offset < change.to; offset = offset + 1) {
                Record& record = records[offset];
                if (change.reason == Change::Reason::Passed) {
                    QVERIFY(batchOf(offset) == nullptr || batchOf(offset)->isAborted);
                } else {
                    QVERIFY(record.isStoring && record.holder == change.holder->member);
                    QVERIFY(!change.isExhaustion() || record.count == bench.rules.deliveryLimit);
                }
                record = {.wasDelivered = record.wasDelivered,
                          .isFinished = isFinished(change.state),
                          .storedCount = record.count,
                          .count = record.count};
            }
        }
        int64_t completed = 0;
        for (Offset offset{}; offset < bench.window->end(); offset = offset + 1) {
            QVERIFY(offset >= bench.window->start() || records[offset].isFinished);
            completed += offset >= bench.window->start() && records[offset].isFinished ? 1 : 0;
        }
        QCOMPARE(bench.window->completed(), completed);
    }

    void changeLeader() {
        bench.changeLeader();
        for (auto& [offset, record] : records) {
            record.holder.clear();
            record.isStoring = false;
            record.count = record.storedCount;
        }
    }

    void step() {
        const int64_t choice = random.between(0, 99);
        if (choice < 30 || handedOut.empty()) {
            fetch(std::string(1, static_cast<char>('a' + random.index(3))));
        } else if (choice < 65) {
            acknowledge();
        } else if (choice < 88) {
            store();
        } else if (choice < 98) {
            wait(random.between(1s, 40s));
        } else {
            changeLeader();
        }
    }
};

} // namespace

class ShareWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFetchTakesWholeBatchesUnlessItAsksForAnExactNumber() {
        WindowBench bench{4, 4, 4, 4, 4, 4};
        QCOMPARE(bench.fetch("a", 5), "0-7x1");
        QCOMPARE(bench.fetch("b", 3, true), "8-10x1");
        QCOMPARE(bench.fetch("c", 9, false, 4), "11-11x1 12-15x1 16-19x1");
    }

    void theStartPassesOnlyWhatIsStoredAsFinished() {
        WindowBench bench{6};
        bench.fetch("a", 6);
        QCOMPARE(bench.say("a", 0, 5, {Accept, Reject, Release, Accept, Gap, Accept}), ErrorCode::None);
        QCOMPARE(bench.window->start(), Offset{0});
        QCOMPARE(bench.window->completed(), 5);
        QCOMPARE(bench.fetch("b", 6), "");
        bench.store();
        QCOMPARE(bench.window->start(), Offset{2});
        QCOMPARE(bench.fetch("b", 6), "2-2x2");
    }

    void acknowledgementsCountAllOrNotAtAll() {
        WindowBench bench{3, 3};
        QCOMPARE(bench.say("a", 0, 2, {Accept}), ErrorCode::InvalidRecordState);
        bench.fetch("a", 3);
        bench.fetch("b", 3);
        QCOMPARE(bench.say("a", 0, 3, {Accept}), ErrorCode::InvalidRecordState);
        QCOMPARE(bench.say("b", 3, INT64_MAX, {Accept}), ErrorCode::InvalidRequest);
        bench.rules.mayRenew = false;
        QCOMPARE(bench.say("a", 0, 1, {Accept, Renew}), ErrorCode::InvalidRecordState);
        QVERIFY(!bench.window->hasChanges());
    }

    void aFailedWriteGivesTheRecordsBackToTheirHolder() {
        WindowBench bench{3, 3};
        bench.fetch("a", 3);
        bench.now += 20s;
        bench.fetch("b", 3);
        bench.say("b", 3, 5, {Accept});
        bench.now += 10s;
        QVERIFY(!bench.window->expireLocks(bench.now));
        bench.failToStore();
        QCOMPARE(bench.window->completed(), 0);
        QCOMPARE(bench.store().at(0).reason, Change::Reason::Expired);
        QCOMPARE(bench.fetch("c", 9), "0-2x2");
        QCOMPARE(bench.say("b", 3, 5, {Accept}), ErrorCode::None);
    }

    void aFullWindowOnlyDeliversAgain() {
        WindowBench bench{4, 4, 4};
        bench.rules.maxLocks = 6;
        QCOMPARE(bench.fetch("a", 100), "0-7x1");
        QVERIFY(!bench.window->canAcquire());
        bench.say("a", 1, 7, {Release, Accept, Accept, Accept, Accept, Accept, Accept});
        bench.store();
        QCOMPARE(bench.fetch("b", 100), "1-1x2");
    }

    void failingRecordsTravelInEverSmallerPortions() {
        WindowBench bench{16};
        std::string story;
        for (int delivery = 0; delivery < 5; ++delivery) {
            story += bench.fetch("a", 100) + ";";
            bench.window->releaseAll("a");
            bench.store();
        }
        QCOMPARE(story, "0-15x1;0-15x2;0-15x3;0-7x4;0-0x5;");
        QCOMPARE(bench.window->start(), Offset{1});
    }

    void deadLettersHoldTheStartBackAcrossLeaders() {
        WindowBench bench{2};
        bench.rules.deadLetterTopic = "dlq.t";
        bench.fetch("a", 2);
        bench.say("a", 0, 1, {Reject, Accept});
        bench.store();
        bench.changeLeader();
        QCOMPARE(bench.window->runs().at(Offset{0}).state, DeliveryState::Archiving);
        QCOMPARE(bench.fetch("a", 2), "");
        bench.window->finishArchiving(Offset{0}, Offset{1});
        bench.store();
        QCOMPARE(bench.window->start(), Offset{2});
    }

    void theLogsStartTakesEvenHeldRecordsAlong() {
        WindowBench bench{4, 4};
        bench.fetch("a", 4);
        bench.window->skipTo(Offset{6});
        QCOMPARE(bench.say("a", 0, 3, {Release}), ErrorCode::None);
        QCOMPARE(bench.fetch("b", 4), "6-7x1");
        QCOMPARE(bench.store().size(), 2U);
        QCOMPARE(bench.storedStart, Offset{6});
    }

    void combiningIgnoresTheOrderOfWrites() {
        const StateBatches early{{Offset{0}, Offset{9}, 0, 1}, {Offset{20}, Offset{INT64_MAX}, 2, 1}};
        const StateBatches late{
            {Offset{3}, Offset{4}, 2, 1}, {Offset{5}, Offset{6}, 2, 1}, {Offset{9}, Offset{11}, 0, 2}};
        const StateBatches both{{Offset{2}, Offset{2}, 0, 1},
                                {Offset{3}, Offset{6}, 2, 1},
                                {Offset{7}, Offset{8}, 0, 1},
                                {Offset{9}, Offset{11}, 0, 2}};
        QCOMPARE(combine(early, late, Offset{2}), both);
        QCOMPARE(combine(late, early, Offset{2}), both);
    }

    void agreesWithAModelAndAlwaysDrains() {
        for (uint64_t seed = 1; seed <= 60 && !QTest::currentTestFailed(); ++seed) {
            QueueModel model(seed);
            for (int step = 0; step < 400 && !QTest::currentTestFailed(); ++step) {
                model.step();
            }
            // Without any acknowledgement, the limit of deliveries ends every record.
            for (int round = 0; round < 3000 && model.bench.window->start() < model.bench.log.back().to;
                 ++round) {
                model.fetch("a");
                model.fetch("b");
                model.wait(30s);
                model.store();
            }
            QVERIFY2(model.bench.window->start() == model.bench.log.back().to,
                     qPrintable(QString::number(seed)));
            for (const LogBatch& batch : model.bench.log) {
                for (Offset offset = batch.from; offset < batch.to; offset = offset + 1) {
                    QCOMPARE(model.records[offset].wasDelivered, !batch.isAborted);
                }
            }
        }
    }
};

VITRINE_TEST(ShareWindowTest)

} // namespace vitrine::share::window_test

#include "share_window_test.moc"
