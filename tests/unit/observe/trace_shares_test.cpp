#include "tests/unit/observe/trace_bench.h"

using namespace vitrine;
using trace::StepType;

/// What the trace makes of a share group's deliveries, and of fetches from followers.
class TraceSharesTest : public QObject {
    Q_OBJECT

    using How = notes::Delivery::Kind;
    using Steps = std::vector<StepType>;

    /// Offsets 0 to 9 are visible, and `g` is a share group whose member is `reader`.
    struct Bench : test::TraceBench {
        explicit Bench(size_t bytes = trace::Trace::defaultBytes) : TraceBench(bytes) {
            leader = NodeId{1};
            write(1, 0, 0, 10);
            note(1, notes::RangeKind::Visible, 0, 0, 10);
            showWindow(0, 0);
        }

        void deliver(How how, int64_t from, int64_t to, int16_t count = 1) {
            ++now;
            const notes::Delivery delivery{
                how, now, "g", {"t", 0}, LeaderEpoch{0}, stateEpoch, Offset{from}, Offset{to}, count, "m", 3};
            trace.take(NodeId{1}, {.until = now, .deliveries = {delivery}});
        }

        void showWindow(int64_t start, int64_t end, std::vector<DeliveryRun> runs = {}) {
            const auto window = std::make_shared<SharePartitionReport>(SharePartitionReport{
                .start = Offset{start}, .end = Offset{end}, .runs = std::move(runs), .maxLocks = 5});
            groups = {{.id = "g",
                       .members = {{.memberId = "m"}},
                       .partitions = {{.partition = {"t", 0}, .window = window}},
                       .kind = GroupKind::Share}};
        }

        Steps stepsOf(int64_t offset) const {
            Steps types;
            for (const auto journeys = follow(offset); const trace::Step& step : journeys.back().steps) {
                if (step.group == "g") {
                    types.push_back(step.type);
                }
            }
            return types;
        }

        int32_t stateEpoch = 1;
    };

private Q_SLOTS:
    void eachDeliveryIsAStepAndNoneAVerdict() {
        using enum StepType;
        Bench bench;
        bench.deliver(How::Loaded, 0, 0);
        bench.deliver(How::Acquired, 0, 3);
        bench.deliver(How::Accepted, 0, 1);
        bench.deliver(How::Rejected, 1, 2);
        bench.deliver(How::Renewed, 2, 3);
        // An expiry is noted once it is stored, which may be after the next delivery.
        bench.deliver(How::Acquired, 2, 3, 2);
        bench.deliver(How::Expired, 2, 3);
        QCOMPARE(bench.answerFor(2),
                 "Group g got it: reader had it last, in delivery 2, and no acknowledgement was seen.");
        bench.deliver(How::Released, 2, 3, 2);
        bench.deliver(How::Exhausted, 2, 3, 2);
        bench.settle();

        QCOMPARE(bench.stepsOf(2), (Steps{Acquired, Renewed, Expired, Acquired, Released, Archived}));
        QCOMPARE(bench.answerFor(0), "Group g got it, and reader accepted it in delivery 1.");
        QCOMPARE(bench.answerFor(1), "Group g got it, and reader rejected it in delivery 1.");
        QCOMPARE(bench.answerFor(2), "Group g got it, and gave up on it after delivery 2.");
        QCOMPARE(bench.reads(), (cluster::ReadCounts{.fetched = 4, .redelivered = 1}));
        QCOMPARE(bench.trace.delivery().records, 3);
        QVERIFY(bench.trace.skips().empty() && bench.trace.gaps().empty());
    }

    void aLostLockIsToldAndCountsAsARedelivery() {
        Bench bench;
        bench.deliver(How::Acquired, 0, 2);
        bench.deliver(How::Loaded, 0, 0);
        bench.deliver(How::Acquired, 0, 3);
        QVERIFY(toText(bench.follow(0).back().steps.back().why).contains("the earlier one was lost"));
        QCOMPARE(bench.reads().redelivered, 2);
    }

    void itSaysWhyARecordWasNotDelivered() {
        Bench bench;
        bench.deliver(How::Loaded, 2, 2);
        bench.showWindow(2, 4);
        QVERIFY(bench.answerFor(1).starts_with("Group g started after it, at offset 2."));
        QCOMPARE(bench.answerFor(3),
                 "The window of group g has reached it, but the trace saw no delivery of it.");
        QCOMPARE(bench.answerFor(8), "Group g has not reached it yet: its window ends at offset 4.");
        bench.showWindow(2, 7, {{Offset{5}, Offset{7}}});
        QCOMPARE(bench.answerFor(6), "It is in the window of group g, and waits for a member to fetch it.");
        QCOMPARE(bench.answerFor(8),
                 "Group g cannot get it yet: its window is full until offset 2 is finished.");
        bench.groups.front().members.clear();
        QCOMPARE(bench.answerFor(8), "Group g has not fetched it, and has no members now.");
    }

    void aGroupThatIsMovedBeginsAnew() {
        Bench bench;
        bench.deliver(How::Loaded, 0, 0);
        bench.deliver(How::Acquired, 0, 2);
        bench.deliver(How::Accepted, 0, 2);
        bench.stateEpoch = 2;
        bench.deliver(How::Loaded, 0, 0);
        bench.deliver(How::Acquired, 0, 1);
        QCOMPARE(bench.stepsOf(0), (Steps{StepType::Acquired, StepType::Accepted, StepType::Acquired}));
        QCOMPARE(bench.answerFor(1),
                 "Group g got it before its offsets were moved or deleted, and not since.");
        QCOMPARE(bench.reads().redelivered, 0);
    }

    void itsMemoryIsBounded() {
        constexpr size_t budget = 100'000;
        constexpr int64_t records = 10'000;
        Bench bench(budget);
        bench.write(1, 0, 10, records);
        bench.note(1, notes::RangeKind::Visible, 0, 10, records);
        for (int64_t offset = 0; offset < records; ++offset) {
            bench.deliver(How::Acquired, offset, offset + 1);
            bench.deliver(How::Accepted, offset, offset + 1);
        }
        QVERIFY(bench.trace.bytes() <= budget);
        QCOMPARE(bench.reads().fetched, records);
        QCOMPARE(bench.stepsOf(records / 2), (Steps{StepType::Acquired, StepType::Accepted}));
    }

    void aFetchFromAFollowerCounts() {
        test::TraceBench bench;
        bench.write(1, 0, 0, 10);
        bench.commit(-1, 1);
        // The follower's note may be read before the leader's.
        bench.note(2, notes::RangeKind::Fetched, 0, 1, 6, {.connection = 3});
        bench.note(1, notes::RangeKind::Visible, 0, 0, 10);
        bench.note(1, notes::RangeKind::Fetched, 0, 6, 10, {.connection = 3});
        bench.commit(1, 10);
        bench.settle();
        QCOMPARE(bench.reads(), cluster::ReadCounts{.fetched = 9});
        const trace::Journey journey = bench.follow(3).back();
        QCOMPARE(toText(std::ranges::find(journey.steps, StepType::Fetched, &trace::Step::type)->why),
                 "It came from broker 2, a follower, and not from the leader.");
    }
};

VITRINE_TEST(TraceSharesTest)
#include "trace_shares_test.moc"
