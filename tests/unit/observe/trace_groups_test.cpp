#include "tests/unit/observe/trace_bench.h"

using namespace vitrine;
using test::TraceBench;

/// What the trace says of a group, from made-up notes.
class TraceGroupsTest : public QObject {
    Q_OBJECT

    using Note = notes::RangeKind;
    using How = notes::Commit::Kind;

    static constexpr uint64_t other = 2;
    static constexpr uint64_t reader = 3;

    static void fill(TraceBench& bench) {
        bench.write(1, 0, 0, 30);
        bench.note(1, Note::Visible, 0, 0, 30);
    }

    static void fetch(TraceBench& bench, int64_t from, int64_t to, uint64_t connection = reader) {
        bench.note(1, Note::Fetched, 0, from, to, {.connection = connection});
    }

    static cluster::GroupView& showGroup(TraceBench& bench, std::optional<Offset> committed) {
        bench.groups = {{.id = "g",
                         .state = GroupState::Stable,
                         .members = {{.memberId = "m", .subscription = {"t"}}},
                         .partitions = {{.partition = {"t", 0}, .committed = committed, .owner = "m"}}}};
        return bench.groups.front();
    }

private Q_SLOTS:
    void aGroupThatHasNotFetchedItSaysWhy() {
        TraceBench bench;
        fill(bench);
        cluster::GroupView& group = showGroup(bench, {});
        QCOMPARE(bench.answerFor(9), "Group g cannot fetch it now, because t-0 has no leader.");
        bench.leader = NodeId{1};
        QVERIFY(bench.answerFor(9).contains("neither fetched it nor committed here"));
        group.partitions.front().committed = Offset{4};
        QCOMPARE(bench.answerFor(9), "Group g has not reached it yet: its committed offset is 4.");
        group.partitions.front().owner.clear();
        QCOMPARE(bench.answerFor(9), "Group g has not fetched it, because none of its members owns t-0.");
        group.state = GroupState::PreparingRebalance;
        QCOMPARE(bench.answerFor(9), "Group g has not fetched it, and is rebalancing.");
    }

    void aGroupThatHasGoneBackIsBehind() {
        TraceBench bench;
        bench.leader = NodeId{1};
        fill(bench);
        fetch(bench, 20, 30);
        bench.commit(-1, 30);
        bench.commit(30, 0, How::Rewind);
        showGroup(bench, Offset{0});
        QVERIFY(bench.answerFor(9).contains("has not reached it yet"));
        fetch(bench, 0, 5);
        QVERIFY(bench.answerFor(9).contains("has not reached it yet"));
        fetch(bench, 15, 20);
        QVERIFY(bench.answerFor(9).contains("jumped over it"));
    }

    void whatAGroupFetchedBeforeTheStartIsUnknown() {
        TraceBench bench(trace::Trace::defaultBytes, false);
        bench.lead(1, 4, {{3, 0, 50}});
        bench.note(1, Note::Visible, 4, 0, 50);
        const auto isUnknown = [&](int64_t offset) {
            return bench.answerFor(offset).contains("does not know");
        };
        showGroup(bench, {});
        QVERIFY(isUnknown(20));
        bench.note(1, Note::Fetched, 4, 40, 50, {.connection = reader});
        QVERIFY(isUnknown(20));
        bench.note(1, Note::Deleted, 4, 0, 10);
        QVERIFY(isUnknown(5));
        bench.commit(-1, 25);
        bench.commit(25, 30, How::Rewind);
        showGroup(bench, Offset{30});
        QVERIFY(isUnknown(20) && isUnknown(27) && isUnknown(35));
        QVERIFY(bench.answerFor(45).starts_with("Group g fetched it"));
    }

    void whatAGroupFetchedInAGapIsUnknown() {
        TraceBench bench;
        fill(bench);
        bench.write(1, 0, 30, 32, {.producer = ProducerId{7}, .transactional = true});
        bench.note(1, Note::TransactionAborted, 0, 30, 33, {.producer = ProducerId{7}});
        bench.note(1, Note::Visible, 0, 30, 33);
        showGroup(bench, Offset{0});
        bench.trace.take(NodeId{1}, {.until = bench.now, .gapSince = bench.now - 1});
        QVERIFY(bench.answerFor(9).contains("does not know"));
        QVERIFY(bench.answerFor(31).contains("does not know"));
        bench.lead(2, 1, {{0, 0, 20}});
        bench.settle();
        QVERIFY(bench.answerFor(25).contains("does not know"));
    }

    void aGroupThatIsDeletedAndUsedAgainIsAnother() {
        TraceBench bench;
        fill(bench);
        fetch(bench, 0, 20);
        bench.commit(-1, 10);
        bench.commit(10, 20);
        bench.commit(20, -1, How::Removed);
        fetch(bench, 15, 30);
        bench.commit(-1, 30);
        bench.settle();
        QCOMPARE(bench.reads(), cluster::ReadCounts{.fetched = 35});
        QCOMPARE(bench.answerFor(5),
                 "Group g fetched it before its offsets were deleted or expired, and not since.");
        QVERIFY(bench.answerFor(17).starts_with("Group g fetched it, and has committed"));
        const trace::Journey journey = bench.follow(17).at(0);
        QVERIFY(std::ranges::none_of(
            journey.steps, [](const trace::Step& step) { return toText(step.what).contains("again"); }));
        fetch(bench, 25, 30);
        QCOMPARE(bench.reads().redelivered, 5);
    }

    void aToolInAConsumersProcessSkipsNothing() {
        for (const uint64_t connection : {reader, other}) {
            TraceBench bench;
            fill(bench);
            bench.clients.take(
                NodeId{1},
                {.groups = {{connection, bench.now, notes::GroupUse::Role::Commits, "g", "", {"t"}}}});
            fetch(bench, 0, 10, connection);
            bench.commit(10, 30, How::FromOutside, connection);
            bench.settle();
            // `other` is no member, so it is a consumer that assigns itself its partitions.
            QCOMPARE(bench.reads().neverFetched, connection == other ? 20 : 0);
        }
    }

    void onlyWhatALeaderHasDeletedIsDeleted() {
        TraceBench bench;
        fill(bench);
        bench.note(2, Note::Deleted, 0, 0, 10);
        bench.commit(0, 5);
        bench.settle();
        QVERIFY(!bench.trace.skips().at(0).deleted);
        QCOMPARE(bench.follow(7).at(0).fate, trace::Fate::Stored);
        bench.lead(2, 1, {{0, 10, 30}});
        QCOMPARE(bench.follow(7).at(0).fate, trace::Fate::Deleted);
    }

    void whatWasDeletedBeforeItWasVisibleCanBeSkipped() {
        TraceBench bench;
        bench.write(1, 0, 0, 10, {.acks = 1});
        bench.note(1, Note::Visible, 0, 0, 8);
        fetch(bench, 0, 8);
        bench.note(2, Note::Opened, -1, 10, 10);
        bench.lead(2, 1, {{0, 10, 10}});
        bench.commit(8, 10);
        bench.settle();
        QCOMPARE(bench.reads().neverFetched, 2);
        QVERIFY(bench.trace.skips().at(0).deleted);
    }

    void aLogThatIsCutBelowItsStartBeginsThere() {
        TraceBench bench;
        fill(bench);
        bench.note(2, Note::Deleted, 0, 0, 20);
        bench.note(2, Note::Truncated, 0, 10, 30);
        bench.note(2, Note::Replicated, 0, 10, 30);
        bench.lead(2, 1, {{0, 10, 30}});
        QCOMPARE(bench.follow(9).at(0).fate, trace::Fate::Deleted);
        QCOMPARE(bench.follow(10).at(0).fate, trace::Fate::Stored);
    }

    void whatAnUnnotedCommitPassedIsAGap() {
        using Commits = std::vector<std::tuple<int64_t, int64_t, How>>;
        const std::tuple first{-1, 25, How::ByMember};
        // The commits that were noted, and where the gap begins.
        const std::vector<std::pair<Commits, int64_t>> cases{{{}, 0},
                                                             {{{-1, 5, How::ByMember}}, 5},
                                                             {{first, {25, 7, How::Rewind}}, 7},
                                                             {{first, {-1, 9, How::Found}}, 9},
                                                             {{first, {25, -1, How::Removed}}, 0}};
        for (const auto& [noted, start] : cases) {
            TraceBench bench;
            fill(bench);
            for (const auto& [from, to, how] : noted) {
                bench.commit(from, to, how);
            }
            QVERIFY(bench.trace.gaps().empty());
            fetch(bench, 15, 20);
            bench.commit(-1, 20, How::Found);
            bench.settle();
            QCOMPARE(bench.trace.gaps().size(), 1U);
            QCOMPARE(bench.trace.gaps()[0].records,
                     (cluster::RecordRange{{"t", 0}, Offset{start}, Offset{15}}));
            QCOMPARE(bench.reads().neverFetched, 0);
        }
    }

    void otherRecordsAtTheSameOffsetsCanBeSkippedToo() {
        TraceBench bench;
        fill(bench);
        bench.commit(0, 10);
        bench.settle();
        bench.lead(2, 1, {});
        bench.write(2, 1, 0, 5);
        bench.note(2, Note::Visible, 1, 0, 5);
        bench.commit(10, 0, How::Rewind);
        bench.commit(0, 5);
        bench.settle();
        QCOMPARE(bench.reads().neverFetched, 15);
        QVERIFY(bench.answerFor(3).contains("from offset 0 to 5"));
    }

    void whatCompactionWentOverIsNeverSkipped() {
        TraceBench bench;
        fill(bench);
        bench.note(1, Note::Compacted, 0, 0, 20);
        bench.commit(0, 30);
        bench.settle();
        QCOMPARE(bench.reads().neverFetched, 10);
        QCOMPARE(bench.trace.skips().at(0).records.from, Offset{20});
    }
};

VITRINE_TEST(TraceGroupsTest)
#include "trace_groups_test.moc"
