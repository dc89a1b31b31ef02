#include "tests/unit/observe/trace_bench.h"

using namespace vitrine;
using cluster::WriteCounts;
using test::TraceBench;
using trace::Fate;

/// The search for records that were sent again, from made-up notes and logs.
class TraceRetriesTest : public QObject {
    Q_OBJECT

    using Note = notes::RangeKind;

    static constexpr uint64_t writer = 1;
    static constexpr uint64_t other = 2;

private Q_SLOTS:
    void aRetryIsFoundHoweverItIsBatched() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a", "b", "c"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 3, {"a", "b", "c"}, {.connection = other});
        bench.lead(2, 1, {{0, 0, 6}});
        bench.store(2, 1, 6, {"x", "a"});
        bench.store(2, 1, 8, {"b", "c", "y"});
        bench.store(2, 1, 11, {"a", "b", "c"});
        bench.settle();
        QCOMPARE(bench.writes().duplicated, 0);
        bench.note(2, Note::Visible, 1, 0, 14);
        bench.settle();
        QCOMPARE(bench.writes().duplicated, 3);
        QCOMPARE(bench.writes("other").duplicated, 0);
        const trace::Duplication found = bench.trace.duplicates().at(0);
        QCOMPARE(found.records, (cluster::RecordRange{{"t", 0}, Offset{7}, Offset{10}, LeaderEpoch{1}}));
        QCOMPARE(bench.follow(9).at(0).copyOf, Offset{2});
        QCOMPARE(bench.follow(11).at(0).fate, Fate::Stored);
    }

    void equalRecordsAloneProveNothing() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a"});
        bench.store(1, 0, 1, {"a"});
        bench.store(1, 0, 2, {"a"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 3, {"a"}, {.connection = TraceBench::writerAgain});
        bench.store(1, 0, 4, {"b"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 5, {"b"}, {.connection = TraceBench::writerAgain, .timestamp = 2});
        bench.note(1, Note::Visible, 0, 0, 6);
        bench.settle();
        QVERIFY(bench.trace.duplicates().empty());
    }

    void aRetryWithNewTimestampsMustBeTheWholeOfTheNextWrite() {
        TraceBench bench;
        bench.clients.take(NodeId{1}, {.revealed = {{writer, {.library = "kafkajs"}}}});
        const TraceBench::Batch later{.connection = TraceBench::writerAgain, .timestamp = 2};
        bench.store(1, 0, 0, {"a", "b"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 2, {"a", "b"}, later);
        bench.store(1, 0, 4, {"c", "d"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 6, {"c", "x"}, later);
        bench.store(1, 0, 8, {"c", "d"}, later);
        bench.note(1, Note::Visible, 0, 0, 10);
        bench.settle();
        QCOMPARE(bench.writes().duplicated, 2);
        QCOMPARE(bench.follow(3).at(0).copyOf, Offset{1});
    }

    void onlyTheCopiesThatSurviveCount() {
        for (const int64_t kept : {0, 1, 2}) {
            TraceBench bench;
            bench.store(1, 0, 0, {"a"}, {.answer = Note::Unanswered});
            bench.store(1, 0, 1, {"a"}, {.connection = TraceBench::writerAgain, .answer = Note::Written});
            bench.kill(1);
            bench.lead(2, 1, {{0, 0, kept}});
            bench.store(2, 1, kept, {"a"});
            bench.note(2, Note::Visible, 1, 0, kept + 1);
            bench.settle();
            QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 1, .duplicated = kept}));
        }
    }

    void anAppendThatAKillCutShortCountsIfTheLogHasIt() {
        for (const int64_t kept : {0, 2}) {
            TraceBench bench;
            if (kept > 0) {
                bench.append(1, 0, 0, {"a", "b"});
            }
            bench.note(1, Note::Interrupted, 0, 0, 2);
            bench.kill(1);
            bench.note(1, Note::Opened, kept > 0 ? 0 : -1, 0, kept);
            bench.lead(1, 1, {{0, 0, kept}});
            bench.store(1, 1, kept, {"a", "b"}, {.connection = TraceBench::writerAgain});
            bench.note(1, Note::Visible, 1, 0, kept + 2);
            bench.settle();
            QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 2, .duplicated = kept}));
            const auto journeys = bench.follow(0);
            QCOMPARE(journeys.size(), 1U);
            QCOMPARE(journeys[0].steps.at(0).clientId, "writer");
            QCOMPARE(std::ranges::count(journeys[0].steps, trace::StepType::Unanswered, &trace::Step::type),
                     kept / 2);
        }
    }

    void aBatchThatUnpacksToTooMuchIsAGap() {
        for (const size_t size : {size_t{1} << 20, size_t{9} << 20}) {
            TraceBench bench;
            const std::string value(size, 'a');
            constexpr auto zstd = protocol::Compression::Zstd;
            bench.store(1, 0, 0, {"a"}, {.answer = Note::Unanswered});
            bench.store(1, 0, 1, {"a", value}, {.connection = TraceBench::writerAgain, .compression = zstd});
            bench.note(1, Note::Visible, 0, 0, 3);
            bench.settle();
            const bool isRead = size == size_t{1} << 20;
            QCOMPARE(bench.writes().duplicated, isRead ? 1 : 0);
            QVERIFY(isRead ? bench.trace.gaps().empty()
                           : bench.trace.gaps().at(0).records->from == Offset{1});
        }
    }

    void aBatchIsNoCopyOfItself() {
        TraceBench bench;
        const TraceBench::Batch late{.producer = ProducerId{7}};
        bench.append(1, 0, 0, {"a"});
        bench.append(1, 0, 1, {"b"});
        bench.write(1, 0, 0, 2, {.connection = TraceBench::writerAgain, .producer = late.producer});
        bench.note(1, Note::Visible, 0, 0, 2);
        bench.note(1, Note::Retried, 0, 1, 2, late);
        bench.note(1, Note::Unanswered, 0, 1, 2, late);
        bench.settle();
        QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 2});
    }

    void theLastRepliesOfADeadBrokerMayNotHaveArrived() {
        for (const bool isRetryLost : {false, true}) {
            TraceBench bench;
            bench.append(1, 0, 0, {"a", "b"});
            bench.append(1, 0, 2, {"c"});
            bench.append(1, 0, 3, {"d"});
            bench.write(1, 0, 0, 4, {.acks = 1});
            bench.kill(1);
            bench.lead(2, 1, {{0, 0, 4}});
            bench.store(2, 1, 4, {"c", "d", "e"}, {.acks = 1});
            bench.note(2, Note::Visible, 1, 0, 7);
            bench.settle();
            if (isRetryLost) {
                bench.lead(3, 2, {{0, 0, 4}});
                bench.settle();
            }
            QCOMPARE(bench.writes(), (isRetryLost ? WriteCounts{.acknowledged = 5, .lost = 1}
                                                  : WriteCounts{.acknowledged = 5, .duplicated = 2}));
        }
    }

    void aDeadBrokersLastWriteThatIsGoneIsLostUnlessARecordAsOldFollows() {
        for (const ProducerId producer : {noProducer, ProducerId{7}}) {
            for (const bool isAsOld : {false, true}) {
                TraceBench bench;
                bench.write(1, 0, 0, 1, {.producer = producer});
                bench.pass(50);
                const Timestamp created = bench.now;
                bench.write(1, 0, 1, 2, {.producer = producer});
                bench.kill(1);
                bench.lead(2, 1, {});
                bench.store(2, 1, 0, {"b"},
                            {.producer = producer, .timestamp = isAsOld ? created : bench.now});
                bench.settle();
                QCOMPARE(bench.follow(0).at(0).fate, Fate::Lost);
                QCOMPARE(bench.follow(1).at(0).fate, isAsOld ? Fate::Unknown : Fate::Lost);
                QCOMPARE(bench.writes().lost, isAsOld ? 1 : 2);
                QCOMPARE(bench.trace.gaps().size(), isAsOld ? 1U : 0U);
            }
        }
    }

    void anIdempotentProducerMayMissADeadBrokersLastReplyToo() {
        TraceBench bench;
        const TraceBench::Batch batch{.producer = ProducerId{7}};
        bench.store(1, 0, 0, {"a"}, batch);
        bench.store(1, 0, 1, {"b"}, batch);
        bench.kill(1);
        bench.lead(2, 1, {});
        bench.store(2, 1, 0, {"b"}, batch);
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 2, .lost = 1}));
    }

    void aRecognisedRetryIsSearchedForUntilItIsAnswered() {
        const TraceBench::Batch first{.producer = ProducerId{7}};
        const TraceBench::Batch retry{.connection = TraceBench::writerAgain, .producer = first.producer};
        for (const Note answer : {Note::Written, Note::Unanswered, Note::Acknowledged}) {
            for (const bool isGone : {false, true}) {
                TraceBench bench;
                isGone ? bench.write(1, 0, 0, 1, first) : bench.store(1, 0, 0, {"a"}, first);
                bench.note(1, Note::Retried, 0, 0, 1, retry);
                if (answer != Note::Written) {
                    bench.note(1, answer, 0, 0, 1, retry);
                }
                bench.lead(2, 1, {});
                bench.store(2, 1, 0, {"a"}, first);
                bench.settle();
                const bool isTold = answer == Note::Acknowledged;
                QCOMPARE(bench.writes(),
                         (WriteCounts{.acknowledged = isTold || isGone ? 2 : 1, .lost = isTold ? 1 : 0}));
                QCOMPARE(bench.trace.gaps().size(), isGone && !isTold ? 1U : 0U);
            }
        }
    }

    void aClientThatRepeatsItselfAcrossAKillDuplicatesNothing() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a"});
        bench.store(1, 0, 1, {"a"}, {.timestamp = 2});
        bench.kill(1);
        bench.lead(2, 1, {{0, 0, 2}});
        bench.store(2, 1, 2, {"a"}, {.timestamp = 2});
        bench.note(2, Note::Visible, 1, 0, 3);
        bench.settle();
        QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 3});
        QVERIFY(bench.trace.gaps().empty());
    }

    void aDoubtedWriteThatCannotBeComparedIsAGap() {
        for (const bool isOriginalGone : {false, true}) {
            TraceBench bench;
            bench.lead(2, 1, {});
            bench.append(isOriginalGone ? 2 : 1, isOriginalGone ? 1 : 0, 0, {"a"});
            bench.write(2, 1, 0, 1, {.acks = 1});
            bench.write(1, 0, 0, 1, {.acks = 1});
            bench.note(1, Note::Doubted, 0, 0, 1, {.acks = 1});
            bench.settle();
            QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 2});
            QCOMPARE(bench.follow(0).at(0).fate, Fate::Unknown);
            QCOMPARE(bench.trace.gaps().at(0).records->to, Offset{1});
        }
    }

    void aRetryThatIsGoneBeforeItIsComparedIsNotLost() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a"}, {.acks = 1, .answer = Note::Unanswered});
        bench.write(1, 0, 1, 2, {.connection = TraceBench::writerAgain, .acks = 1});
        bench.lead(2, 1, {{0, 0, 1}});
        bench.settle();
        QCOMPARE(bench.writes(), WriteCounts{.acknowledged = 1});
        QCOMPARE(bench.follow(1).at(0).fate, Fate::Unknown);
        QCOMPARE(bench.trace.gaps().at(0).records->from, Offset{1});
    }

    void onlyARecordFromAfterTheFailureShowsThatNoRetryFollows() {
        for (const bool isNew : {false, true}) {
            TraceBench bench;
            const Timestamp before = bench.now;
            bench.store(1, 0, 0, {"a"}, {.acks = 1, .answer = Note::Unanswered, .timestamp = before});
            bench.store(1, 0, 1, {"b"},
                        {.connection = TraceBench::writerAgain,
                         .acks = 1,
                         .timestamp = isNew ? bench.now + 1 : before});
            bench.write(1, 0, 2, 3, {.connection = TraceBench::writerAgain, .acks = 1});
            bench.lead(2, 1, {{0, 0, 2}});
            bench.settle();
            QCOMPARE(bench.follow(2).at(0).fate, isNew ? Fate::Lost : Fate::Unknown);
            QCOMPARE(bench.writes().lost, isNew ? 1 : 0);
        }
    }

    void aLateAttemptMayBringBackARecordThatWasLost() {
        TraceBench bench;
        bench.write(1, 0, 0, 1, {.connection = TraceBench::writerAgain, .acks = 1});
        bench.lead(2, 1, {});
        bench.settle();
        QCOMPARE(bench.writes().lost, 1);
        bench.lead(1, 2, {});
        bench.store(1, 2, 0, {"a"}, {.acks = 1, .answer = Note::Unanswered});
        bench.settle();
        QCOMPARE(bench.writes().lost, 0);
        QCOMPARE(bench.follow(0).at(0).fate, Fate::Unknown);
    }

    void aFollowersCopyServesIfTheLeadersIsGone() {
        TraceBench bench;
        bench.write(1, 0, 0, 1, {.answer = Note::Unanswered});
        bench.write(1, 0, 1, 2, {.connection = TraceBench::writerAgain});
        bench.append(2, 0, 0, {"a"});
        bench.append(2, 0, 1, {"a"});
        bench.note(2, Note::Replicated, 0, 0, 2);
        bench.note(1, Note::Visible, 0, 0, 2);
        bench.settle();
        QCOMPARE(bench.writes().duplicated, 1);
    }

    void aLateCopyDoesNotShowThatTheReplyWasMissed() {
        TraceBench bench;
        const TraceBench::Batch retry{.connection = TraceBench::writerAgain};
        bench.store(1, 0, 0, {"a"}, retry);
        bench.note(1, Note::Doubted, 0, 0, 1, retry);
        bench.store(1, 0, 1, {"a"}, {.answer = Note::Unanswered});
        bench.note(1, Note::Visible, 0, 0, 2);
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 1, .duplicated = 1}));
    }

    void aRetryBehindAnotherBatchsRetryIsNotGivenUp() {
        TraceBench bench;
        bench.store(1, 0, 0, {"b"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 1, {"a"}, {.answer = Note::Unanswered});
        bench.store(1, 0, 2, {"a"}, {.connection = TraceBench::writerAgain});
        bench.settle();
        bench.write(1, 0, 3, 4, {.connection = TraceBench::writerAgain});
        bench.settle();
        QCOMPARE(bench.trace.gaps().at(0).records->from, Offset{3});
    }

    void aLateCopyThatIsSentAgainSavesTheRecord() {
        TraceBench bench;
        const TraceBench::Batch retry{.connection = TraceBench::writerAgain, .acks = 1};
        bench.store(1, 0, 0, {"a"}, retry);
        bench.note(1, Note::Doubted, 0, 0, 1, retry);
        bench.store(1, 0, 1, {"a"}, {.acks = 1, .answer = Note::Unanswered});
        bench.lead(2, 1, {});
        bench.store(2, 1, 0, {"a"}, {.acks = 1});
        bench.settle();
        QVERIFY(bench.trace.losses().empty());
    }

    void aLateRequestMayBeTheFirstOnItsConnection() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a"});
        bench.lead(2, 1, {{0, 0, 1}});
        bench.store(2, 1, 1, {"b"}, {.connection = TraceBench::writerAgain});
        bench.store(2, 1, 2, {"a"}, {.answer = Note::Unanswered});
        bench.note(2, Note::Visible, 1, 0, 3);
        bench.settle();
        QCOMPARE(bench.follow(2).at(0).copyOf, Offset{0});
    }

    void aRecordWithASurvivingCopyIsNotLost() {
        TraceBench bench;
        bench.store(1, 0, 0, {"a"}, {.acks = 1, .answer = Note::Unanswered});
        bench.store(1, 0, 1, {"a", "b"}, {.connection = TraceBench::writerAgain, .acks = 1});
        bench.lead(2, 1, {{0, 0, 1}});
        bench.settle();
        QCOMPARE(bench.writes(), (WriteCounts{.acknowledged = 2, .lost = 1}));
    }
};

VITRINE_TEST(TraceRetriesTest)
#include "trace_retries_test.moc"
