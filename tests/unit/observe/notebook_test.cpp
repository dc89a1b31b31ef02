#include "core/events/notebook.h"
#include "tests/support/test.h"

#include <array>
#include <thread>

using namespace vitrine;
using notes::RangeKind;

namespace {

/// Both ends of the notebooks of two brokers.
struct Notebooks {
    struct Ends {
        Ends(NodeId broker, const Timestamp& now)
            : reader(broker, memory), notebook(memory, [&now] { return now; }) {
            reader.onStarted();
        }

        std::vector<char> memory = std::vector<char>(notes::notebookBytes);
        notes::NotebookReader reader;
        notes::Notebook notebook;
    };

    /// All messages as one. `onTaken` follows each.
    notes::OfRanges collect(const std::function<void(NodeId, const notes::OfRanges&)>& onTaken = {}) {
        notes::OfRanges all;
        const std::array readers{&one.reader, &two.reader};
        notes::NotebookReader::collect(readers, now, [&](NodeId broker, const notes::OfRanges& some) {
            all.ranges.insert(all.ranges.end(), some.ranges.begin(), some.ranges.end());
            all.commits.insert(all.commits.end(), some.commits.begin(), some.commits.end());
            all.gapSince = all.gapSince ? all.gapSince : some.gapSince;
            onTaken ? onTaken(broker, some) : void();
        });
        return all;
    }

    Timestamp now = 1000;
    Ends one{NodeId{1}, now};
    Ends two{NodeId{2}, now};
};

notes::Range oneOffset(RangeKind kind, int64_t offset, uint64_t connection = 0) {
    return {.kind = kind, .from = Offset{offset}, .to = Offset{offset + 1}, .connection = connection};
}

} // namespace

class NotebookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsExactTimesUntilItIsBusy() {
        Notebooks books;
        for (int64_t offset = 0; offset < 100'000; ++offset, ++books.now) {
            books.one.notebook.note(oneOffset(RangeKind::Written, offset));
        }
        const notes::OfRanges all = books.collect();
        QCOMPARE(all.ranges.size(), notes::Notebook::exactNotes);
        QCOMPARE(all.ranges[1].first, 1001);
        QCOMPARE(all.ranges[1].last, 1001);
        QCOMPARE(all.ranges.back().to, Offset{100'000});
        QCOMPARE(all.ranges.back().batches, all.ranges.back().to - all.ranges.back().from);
        QCOMPARE(all.ranges.back().last, books.now - 1);
        QVERIFY(!all.gapSince && !books.one.reader.hasNews());
    }

    void mergesNeitherClientsNorAcrossARareNote() {
        Notebooks books;
        books.one.notebook.note(oneOffset(RangeKind::Written, 0, 7));
        books.one.notebook.note(oneOffset(RangeKind::Written, 1, 8));
        books.one.notebook.note(oneOffset(RangeKind::Led, 2));
        books.one.notebook.note(oneOffset(RangeKind::Written, 2, 8));
        QCOMPARE(books.collect().ranges.size(), 4U);
    }

    void aMergeNeverOvertakesAWrite() {
        Notebooks books;
        for (const int64_t offset : {0, 1}) {
            books.one.notebook.note(oneOffset(RangeKind::Written, offset, offset));
            books.one.notebook.note(oneOffset(RangeKind::Visible, offset));
        }
        const auto ranges = books.collect().ranges;
        QCOMPARE(ranges.size(), 3U);
        QVERIFY(ranges.back().kind == RangeKind::Visible && ranges.back().to == Offset{2});
    }

    void whatDoesNotFitIsAGapButRareNotesStay() {
        Notebooks books;
        for (int64_t offset = 0; offset < 20'000; ++offset, ++books.now) {
            books.one.notebook.note(oneOffset(RangeKind::Written, offset, offset % 2));
        }
        books.one.notebook.note(oneOffset(RangeKind::Truncated, 5));
        const notes::OfRanges full = books.collect();
        QVERIFY(full.ranges.back().kind == RangeKind::Truncated);
        QCOMPARE(full.gapSince.value(), 1000 + std::ssize(full.ranges) - 1);

        books.one.notebook.note(oneOffset(RangeKind::Written, 20'000));
        const notes::OfRanges next = books.collect();
        QVERIFY(next.ranges.size() == 1 && !next.gapSince);
    }

    void aCommitOfAnySizeComesWhole() {
        Notebooks books;
        // Enough of them to go round the ring.
        for (size_t size = 1; size < 30'000; size += 199) {
            const notes::Commit commit{.group = std::string(size, '\xff'), .to = Offset{3}, .connection = 4};
            books.one.notebook.note(commit);
            QVERIFY(books.collect().commits == std::vector{commit});
        }
    }

    void aCommitWaitsForTheFetchThatCameBeforeIt() {
        Notebooks books;
        std::vector<std::string> order;
        bool raced = false;
        books.collect([&](NodeId, const notes::OfRanges& some) {
            if (!std::exchange(raced, true)) {
                books.one.notebook.note(oneOffset(RangeKind::Fetched, 0));
                books.two.notebook.note(notes::Commit{.to = Offset{1}});
            }
            order.insert(order.end(), some.ranges.size(), "fetched");
            order.insert(order.end(), some.commits.size(), "committed");
        });
        QVERIFY(order == std::vector<std::string>({"fetched", "committed"}));
    }

    void notesWaitForTheMessagesBeforeThem() {
        Notebooks books;
        books.one.notebook.note(oneOffset(RangeKind::Fetched, 0));
        books.one.notebook.onMessageSent();
        books.one.notebook.note(oneOffset(RangeKind::Fetched, 1));
        books.two.notebook.note(notes::Commit{.to = Offset{2}});
        const notes::OfRanges early = books.collect();
        QCOMPARE(early.ranges.at(0).to, Offset{1});
        QVERIFY(early.ranges.size() == 1 && early.commits.empty());

        books.one.reader.onMessageReceived();
        const notes::OfRanges late = books.collect();
        QVERIFY(late.ranges.size() == 1 && late.commits.size() == 1);
    }

    void aKillInAnAppendLeavesItsBatch() {
        Notebooks books;
        books.one.notebook.onMessageSent();
        books.one.notebook.note(oneOffset(RangeKind::Written, 0));
        books.one.notebook.beginAppend(oneOffset(RangeKind::Written, 1));
        QVERIFY(books.collect().ranges.empty());
        books.one.reader.onEnded();
        const auto ranges = books.collect().ranges;
        QCOMPARE(ranges.size(), 2U);
        QVERIFY(ranges.back().kind == RangeKind::Interrupted && ranges.back().from == Offset{1});
        QVERIFY(!books.one.reader.hasNews());
    }

    void aReadingInMidMergeLosesNoOffset() {
        constexpr int64_t offsets = 300'000;
        Notebooks books;
        const std::jthread broker([&] {
            for (int64_t offset = 0; offset < offsets; ++offset) {
                books.one.notebook.note(oneOffset(RangeKind::Written, offset));
                books.one.notebook.note(oneOffset(RangeKind::Visible, offset));
            }
        });
        std::map<RangeKind, Offset> ends;
        while (ends[RangeKind::Visible] < Offset{offsets}) {
            const notes::OfRanges some = books.collect();
            QVERIFY(!some.gapSince);
            for (const notes::Range& range : some.ranges) {
                QCOMPARE(std::exchange(ends[range.kind], range.to), range.from);
                QVERIFY(ends[RangeKind::Visible] <= ends[RangeKind::Written]);
            }
        }
    }
};

VITRINE_TEST(NotebookTest)
#include "notebook_test.moc"
