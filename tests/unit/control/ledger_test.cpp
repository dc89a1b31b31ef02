#include "core/control/workload/ledger.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::workload;

class LedgerTest : public QObject {
    Q_OBJECT

    static inline const TopicPartition t0{"t", 0};

    struct Books : Ledger {
        explicit Books(size_t capacity = defaultCapacity, bool compacted = false) : Ledger(capacity) {
            setCompacted(t0, compacted);
            reach(t0, Offset{0});
        }

        RecordNumber write(int64_t offset, RecordNumber before = noRecord) {
            const RecordNumber record = send("p", 1, 0, before);
            place(record, {t0, Offset{offset}});
            return record;
        }

        Tally settle() {
            for (int round = 0; round < 3; ++round) {
                review();
            }
            return report().total;
        }
    };

private Q_SLOTS:
    void findsCopiesAndOvertakers() {
        Books books;
        const RecordNumber first = books.write(1);
        const RecordNumber second = books.write(0);
        books.store(t0, Offset{0}, second);
        books.store(t0, Offset{1}, first);
        books.store(t0, Offset{2}, first);
        const std::vector<events::Body> expected{events::RecordsDuplicated{t0, "p", 1, {first}},
                                                 events::RecordsReordered{t0, "p", 1, {first}}};
        for (int round = 0; round < 3; ++round) {
            QVERIFY(books.review().empty());
        }
        QCOMPARE(books.review(), expected);
        QCOMPARE(books.settle(), (Tally{.sent = 2, .stored = 2, .duplicated = 1, .reordered = 1}));
    }

    void aTrickleOfFindingsIsGatheredButNotForever() {
        Books books;
        const RecordNumber record = books.write(0);
        books.store(t0, Offset{0}, record);
        QList<int64_t> counts;
        for (int64_t round = 1; round <= 50; ++round) {
            if (round <= 45) {
                books.store(t0, Offset{round}, record);
            }
            for (const events::Body& each : books.review()) {
                counts << std::get<events::RecordsDuplicated>(each).count;
            }
        }
        QCOMPARE(counts, QList<int64_t>({40, 5}));
    }

    void aLossThatTurnsUpInTimeIsNoEvent() {
        Books books;
        books.reach(t0, Offset{5});
        books.acknowledge(books.write(0));
        QCOMPARE(books.settle().lost, 1);
        books.store(t0, Offset{0}, 0);
        for (int round = 0; round < 10; ++round) {
            QVERIFY(books.review().empty());
        }
    }

    void whatWasReadCanStillBeLost() {
        Books books;
        books.acknowledge(books.write(0));
        books.store(t0, Offset{0}, 0);
        books.store(t0, Offset{0}, noRecord);
        QCOMPARE(books.settle(), (Tally{.sent = 1, .acknowledged = 1, .lost = 1}));
    }

    void aGapIsNoLossWhereTheLogMayDelete() {
        Books compacted(10, true);
        compacted.acknowledge(compacted.write(0));
        compacted.reach(t0, Offset{5});
        QCOMPARE(compacted.settle(), (Tally{.sent = 1, .acknowledged = 1, .unverified = 1}));

        Books expired;
        expired.acknowledge(expired.write(0));
        expired.loseTrack(t0);
        expired.reach(t0, Offset{5});
        QCOMPARE(expired.settle(), compacted.settle());
    }

    void halfATransactionIsALoss() {
        Books books;
        books.write(1, books.write(0));
        books.store(t0, Offset{0}, 0);
        books.reach(t0, Offset{3});
        QCOMPARE(books.settle(), (Tally{.sent = 2, .stored = 1, .lost = 1}));
    }

    void anAbortedRecordMustStayHidden() {
        Books books;
        books.write(1, books.write(0));
        books.deliver({"committed", t0, Offset{0}, 0}, true, 0);
        books.deliver({"uncommitted", t0, Offset{1}, 1}, false, 0);
        books.abort(1);
        QCOMPARE(books.settle(), (Tally{.sent = 2, .aborted = 2, .abortedButRead = 1, .delivered = 2}));
    }

    void aSkippedRecordCanBeMadeUpFor() {
        Books books;
        const auto reading = [](int64_t index) { return Ledger::Reading{"g", t0, Offset{index}, index}; };
        for (int64_t index = 0; index < 3; ++index) {
            books.store(t0, Offset{index}, books.write(index));
        }
        for (const int64_t index : {0, 2}) {
            books.deliver(reading(index), true, 0);
            books.process(reading(index));
        }
        QCOMPARE(books.settle().skipped, 1);
        books.process(reading(1));
        books.process(reading(2));
        QCOMPARE(books.settle(),
                 (Tally{.sent = 3, .stored = 3, .delivered = 2, .processed = 3, .reprocessed = 1}));
    }

    void remembersOnlyTheNewest() {
        Books books(10);
        for (int64_t index = 0; index < 100; ++index) {
            books.acknowledge(books.write(index));
        }
        books.store(t0, Offset{0}, 0);
        QCOMPARE(books.report().awaited, 10);
        QCOMPARE(books.settle(), (Tally{.sent = 100, .acknowledged = 100, .unverified = 90}));
    }
};

VITRINE_TEST(LedgerTest)
#include "ledger_test.moc"
