#include "tests/unit/observe/trace_bench.h"

#include "core/base/random.h"

using namespace vitrine;
using cluster::WriteCounts;
using test::TraceBench;
using trace::Fate;
using trace::LossCause;
using trace::StepType;
using Note = notes::RangeKind;

/// The verdicts and journeys, from made-up notes. tests/sim/trace_test.cpp has them from whole clusters.
class TraceTest : public QObject {
    Q_OBJECT

    static constexpr uint64_t writer = 1;
    static constexpr uint64_t other = 2;
    static constexpr uint64_t reader = 3;

    static std::vector<StepType> typesOf(const trace::Journey& journey) {
        std::vector<StepType> types;
        std::ranges::transform(journey.steps, std::back_inserter(types), &trace::Step::type);
        return types;
    }

    /// Broker 1 has acknowledged offsets 0 to 9 with acks=1, and only 0 to 3 are committed.
    static void writeAhead(TraceBench& bench) {
        bench.write(1, 0, 0, 4, {.acks = 1});
        bench.note(2, Note::Replicated, 0, 0, 4);
        bench.note(1, Note::Visible, 0, 0, 4);
        bench.write(1, 0, 4, 10, {.acks = 1});
    }

private Q_SLOTS:
    void acknowledgedRecordsThatTheNextLeaderLacksAreLost() {
        TraceBench bench;
        bench.tell(1, events::NodeIsolated{});
        writeAhead(bench);
        bench.lead(2, 1, {{0, 0, 4}});
        bench.pass(100);
        QVERIFY(bench.trace.losses().empty());
        QCOMPARE(bench.follow(5).at(0).fate, Fate::Pending);
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 10, .lost = 6}));
        const trace::Loss loss = bench.trace.losses().at(0);
        QCOMPARE(loss.records, (cluster::RecordRange{{"t", 0}, Offset{4}, Offset{10}, LeaderEpoch{0}}));
        QCOMPARE(loss.cause, LossCause::AcksOne);
        QCOMPARE(toText(loss.why),
                 "Broker 1 acknowledged writes while it was cut off from other nodes. Broker 2 "
                 "took over without those from offset 4 on.");

        // The old leader does not know yet.
        bench.write(1, 0, 10, 12, {.acks = 1});
        bench.write(2, 1, 4, 6, {.connection = other});
        bench.note(1, Note::Truncated, 1, 4, 12);
        bench.settle();
        QCOMPARE(bench.trace.losses().size(), 1U);
        QCOMPARE(bench.writes().lost, 8);
        const auto both = bench.follow(5);
        QCOMPARE(both.size(), 2U);
        QCOMPARE(both[0].fate, Fate::Lost);
        using enum StepType;
        QCOMPARE(typesOf(both[0]), (std::vector{Written, Acknowledged, Superseded, Truncated}));
        QCOMPARE(both[1].steps.at(0).clientId, "other");
        QCOMPARE(typesOf(both[1]), (std::vector{Written, Acknowledged}));
    }

    void aLaterLeaderCanBringThemBack() {
        TraceBench bench;
        writeAhead(bench);
        bench.lead(2, 1, {{0, 0, 4}});
        bench.write(2, 1, 4, 7, {.connection = other, .acks = 1});
        bench.settle();
        QCOMPARE(bench.writes().lost, 6);
        bench.lead(3, 2, {{0, 0, 9}});
        bench.settle();
        QCOMPARE(bench.writes().lost, 1);
        // Although that leader's epoch starts above them.
        QCOMPARE(bench.writes("other").lost, 3);
    }

    void itWaitsForALeaderThatIsElected() {
        TraceBench bench;
        writeAhead(bench);
        bench.lead(2, 1, {{0, 0, 4}});
        bench.describeTopic(2);
        bench.pass(10'000);
        QVERIFY(bench.trace.losses().empty());
        bench.lead(3, 2, {{0, 0, 10}});
        bench.settle();
        QVERIFY(bench.trace.losses().empty());
    }

    void onlyWhatWasSurelyPromisedIsLost() {
        TraceBench bench;
        bench.write(1, 0, 0, 2, {.acks = 0});
        bench.write(1, 0, 2, 4, {.answer = Note::Unanswered});
        bench.write(1, 0, 4, 6, {.acks = 1});
        bench.write(1, 0, 6, 9, {.acks = 1});
        bench.note(1, Note::Doubted, 0, 6, 9, {.acks = 1});
        bench.lead(2, 1, {});
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 5, .lost = 2, .probablyLost = 3}));
        QCOMPARE(bench.follow(0).at(0).fate, Fate::Dropped);
        QCOMPARE(bench.follow(2).at(0).fate, Fate::Dropped);
        QCOMPARE(bench.follow(6).at(0).fate, Fate::ProbablyLost);
    }

    void whatRetentionHadDeletedIsNotLostWithTheDisk() {
        TraceBench bench;
        bench.write(1, 0, 0, 10);
        bench.note(1, Note::Visible, 0, 0, 10);
        bench.note(1, Note::Deleted, 0, 0, 7);
        bench.tell(1, events::NodeWiped{});
        bench.note(1, Note::Opened, -1, 0, 0);
        bench.lead(1, 1, {});
        bench.settle();
        QCOMPARE(bench.writes().lost, 3);
        QCOMPARE(bench.trace.losses().at(0).cause, LossCause::DiskWiped);
        QCOMPARE(bench.follow(2).at(0).fate, Fate::Deleted);
        QCOMPARE(toText(bench.follow(8).at(0).steps.at(3).why), "Its disk was wiped.");
    }

    void aTransactionPromisesNothingUntilItCommits() {
        for (const Note end : {Note::TransactionCommitted, Note::TransactionAborted}) {
            TraceBench bench;
            const TraceBench::Batch open{.producer = ProducerId{7}, .transactional = true};
            bench.write(1, 0, 0, 5, open);
            bench.lead(2, 1, {{0, 0, 2}});
            bench.settle();
            QCOMPARE(bench.writes().lost, 0);
            bench.note(2, end, 1, 0, 3, open);
            bench.settle();
            const bool commits = end == Note::TransactionCommitted;
            QCOMPARE(bench.writes(), (commits ? WriteCounts{.acknowledged = 5, .lost = 3} : WriteCounts{}));
            QCOMPARE(bench.follow(0).at(0).fate == Fate::Aborted, !commits);
        }
    }

    void aRecognisedRetryCountsOnce() {
        TraceBench bench;
        const TraceBench::Batch idempotent{.producer = ProducerId{7}};
        bench.write(1, 0, 0, 3, idempotent);
        bench.note(1, Note::Retried, 0, 0, 3, idempotent);
        bench.note(1, Note::Acknowledged, 0, 0, 3, idempotent);
        // Once the batch is deleted, its broker does not know its epoch.
        bench.note(1, Note::Retried, -1, 0, 3, idempotent);
        bench.note(1, Note::Acknowledged, -1, 0, 3, idempotent);
        bench.settle();
        QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 3});
    }

    void aGroupNeverFetchedOnlyRecordsThatItPassed() {
        TraceBench bench;
        const TraceBench::Batch aborted{
            .connection = other, .producer = ProducerId{7}, .transactional = true};
        bench.write(1, 0, 0, 20);
        bench.write(1, 0, 20, 22, aborted);
        bench.write(1, 0, 22, 23);
        bench.note(1, Note::TransactionAborted, 0, 20, 24, aborted);
        bench.write(1, 0, 24, 40);
        bench.note(1, Note::Visible, 0, 0, 40);
        bench.commit(-1, 5);
        bench.note(1, Note::Deleted, 0, 0, 10);
        bench.commit(5, 30);
        // It is told after the commit that it explains.
        bench.note(1, Note::Fetched, 0, 25, 30, {.connection = reader});
        bench.commit(30, 35, notes::Commit::Kind::Rewind);
        bench.settle();
        std::vector<std::tuple<int64_t, int64_t, bool>> found;
        for (const trace::Skip& skip : bench.trace.skips()) {
            found.emplace_back(raw(skip.records.from), raw(skip.records.to), skip.deleted);
        }
        QCOMPARE(found, (decltype(found){{5, 10, true}, {10, 20, false}, {22, 23, false}, {24, 25, false}}));
        QCOMPARE(bench.reads(), (cluster::ReadCounts{.fetched = 5, .neverFetched = 17}));
        QVERIFY(bench.answerFor(3).contains("started after it"));
        QVERIFY(bench.answerFor(7).contains("deleted before the group reached it"));
        QVERIFY(bench.answerFor(12).contains("jumped from offset 10 to 20"));
        QVERIFY(bench.answerFor(21).contains("aborted"));
        QVERIFY(bench.answerFor(23).contains("marker"));
        QVERIFY(bench.answerFor(27).contains("fetched it, and has committed"));
        QVERIFY(bench.answerFor(32).contains("from outside"));
        QVERIFY(bench.answerFor(37).contains("no members"));

        bench.note(1, Note::Fetched, 0, 15, 27, {.connection = reader});
        QCOMPARE(bench.reads(), (cluster::ReadCounts{.fetched = 17, .neverFetched = 10, .redelivered = 2}));
    }

    void aGapAccusesNobody() {
        TraceBench bench;
        bench.write(1, 0, 0, 10);
        bench.note(1, Note::Visible, 0, 0, 10);
        bench.trace.take(NodeId{1}, {.until = bench.now, .gapSince = bench.now - 1});
        bench.commit(0, 10);
        bench.write(1, 0, 10, 11);
        bench.note(1, Note::Visible, 0, 10, 11);
        bench.settle();
        QVERIFY(bench.trace.skips().empty());
        QVERIFY(bench.answerFor(5).contains("does not know"));
        QCOMPARE(bench.follow(5).at(0).steps.back().type, StepType::Gap);
        QCOMPARE(bench.trace.gaps().at(0).node, NodeId{1});

        bench.write(1, 0, 11, 15);
        bench.note(1, Note::Visible, 0, 11, 15);
        bench.commit(10, 15);
        bench.settle();
        QCOMPARE(bench.reads().neverFetched, 4);
    }

    void recordsFromBeforeTheStartAreUnknown() {
        TraceBench bench(trace::Trace::defaultBytes, false);
        bench.lead(1, 4, {{3, 0, 50}});
        bench.note(1, Note::Visible, 4, 0, 50);
        bench.commit(10, 50);
        bench.settle();
        QVERIFY(bench.trace.skips().empty());
        QCOMPARE(bench.follow(20).at(0).fate, Fate::Unknown);
        QCOMPARE(bench.trace.gaps().at(0).records->to, Offset{50});
    }

    void aTopicThatIsCreatedAgainIsAnother() {
        TraceBench bench;
        bench.write(1, 0, 0, 10);
        bench.topic = {2, 2};
        bench.describeTopic(0);
        bench.lead(2, 0, {});
        bench.lead(1, 1, {});
        bench.settle();
        QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 10});
        QVERIFY(bench.refusal({"t", 0}, 5).contains("has not been written yet"));
        QVERIFY(bench.refusal({"t", 1}, 0).contains("has no partition 1"));
        QVERIFY(bench.refusal({"u", 0}, 0).contains("no topic u"));
        QVERIFY(bench.refusal({"t", 0}, -1).contains("offset -1"));
    }

    void ratesAndDeliveryTimesAreCounted() {
        TraceBench bench;
        for (int64_t at = 0; at < 400; at += 10) {
            bench.write(1, 0, at, at + 10);
            bench.now += 28;
            bench.note(1, Note::Fetched, 0, at, at + 10, {.connection = reader});
            bench.note(1, Note::Fetched, 0, at, at + 10, {.connection = reader});
            bench.pass(68);
        }
        QCOMPARE(bench.trace.delivery(), (cluster::DeliveryTimes{400, 400 * 30}));
        cluster::Applications applications{.clients = bench.clients.list()};
        bench.trace.count(applications);
        QCOMPARE(applications.clients.at(0).recordsWrittenPerSecond, 100.0);
        QCOMPARE(applications.clients.at(2).recordsFetchedPerSecond, 200.0);
    }

    void countsSurviveMerging() {
        constexpr size_t budget = 200'000;
        TraceBench bench(budget);
        constexpr int64_t total = 10'000;
        for (int64_t at = 0; at < total; ++at) {
            bench.write(1, 0, at, at + 1, {.connection = at % 2 == 0 ? writer : other});
            bench.note(1, Note::Visible, 0, at, at + 1);
            QVERIFY(at % 100 != 0 || bench.trace.bytes() <= budget);
        }
        QCOMPARE(bench.follow(total - 1).at(0).steps.at(0).clientId, "other");
        QCOMPARE(bench.follow(3).at(0).fate, Fate::Unknown);
        bench.lead(2, 1, {});
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = total / 2, .lost = total / 2}));
        QVERIFY(bench.trace.bytes() <= budget);
    }

    void whatIsDroppedIsAGap() {
        constexpr size_t budget = 100'000;
        TraceBench bench(budget);
        for (int64_t at = 0; at < 2000; ++at) {
            bench.write(1, 0, at, at + 1, {.producer = ProducerId{at}});
            bench.note(1, Note::Visible, 0, at, at + 1);
        }
        QCOMPARE(bench.trace.gaps().at(0).records->from, Offset{0});
        QCOMPARE(bench.follow(0).at(0).steps.at(0).type, StepType::Gap);
        for (bench.partition = 1; bench.partition <= 1000; ++bench.partition) {
            bench.write(1, 0, 0, 1);
            bench.pass(1);
            QVERIFY(bench.partition % 10 != 0 || bench.trace.bytes() <= budget);
        }
        QCOMPARE(bench.trace.gaps().at(0).node, noNode);
        QCOMPARE(bench.writes().acknowledged, 3000);
    }

    /// Replicas copy, truncate and take over at random, and their notes are told in any order.
    void theLostAreExactlyTheAcknowledgedThatTheLastLeaderLacks() {
        for (uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            TraceBench bench;
            bench.holdsNotes = true;
            // The epoch of each record.
            std::array<std::vector<int32_t>, 4> logs;
            std::set<std::pair<int32_t, int64_t>> missing;
            int32_t leader = 1;
            for (int32_t step = 0, epoch = 0; step < 60; ++step) {
                const auto node = static_cast<int32_t>(random.between(1, 3));
                std::vector<int32_t>& log = logs.at(leader);
                if (random.chance(0.5)) {
                    const int64_t end = std::ssize(log) + random.between(1, 3);
                    bench.write(leader, epoch, std::ssize(log), end, {.acks = 1});
                    for (; std::ssize(log) < end; log.push_back(epoch)) {
                        missing.emplace(epoch, std::ssize(log));
                    }
                } else if (random.chance(0.3)) {
                    leader = node;
                    bench.lead(node, ++epoch, TraceBench::epochsOf(logs.at(node)));
                } else if (node != leader) {
                    logs.at(node).assign(log.begin(), log.begin() + random.between(0, std::ssize(log)));
                }
                bench.release(node);
                bench.pass(random.between(0, 400));
            }
            for (const int32_t node : {3, 1, 2}) {
                bench.release(node);
            }
            bench.settle();
            for (int64_t offset = 0; offset < std::ssize(logs.at(leader)); ++offset) {
                missing.erase({logs.at(leader).at(offset), offset});
            }
            decltype(missing) lost;
            for (const trace::Loss& loss : bench.trace.losses()) {
                for (Offset at = loss.records.from; at < loss.records.to; at = at + 1) {
                    lost.emplace(raw(loss.records.epoch), raw(at));
                }
            }
            QVERIFY2(lost == missing && bench.writes().lost == std::ssize(missing),
                     std::to_string(seed).c_str());
        }
    }
};

VITRINE_TEST(TraceTest)
#include "trace_test.moc"
