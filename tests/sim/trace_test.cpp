#include "core/observe/doctor/query.h"
#include "core/observe/trace/trace.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using trace::Fate;
using trace::StepType;
using workload::AppKind;
using workload::AppVerb;

/// The trace of whole clusters. What the built-in applications know of their own records is the judge.
class TraceTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr int64_t dayMs = 86'400'000;
    static inline const TopicPartition t0{"t", 0};

    struct Traced : test::Stage {
        explicit Traced(const std::vector<std::vector<int32_t>>& replicas = {{1, 2, 3}},
                        const Settings& configs = {})
            : Stage({.settings = {{"offsets.topic.num.partitions", "1"},
                                  {"transaction.state.log.num.partitions", "1"},
                                  {"auto.leader.rebalance.enable", "false"}}}) {
            createTopic("t", replicas, configs);
        }

        void add(const std::string& name, AppKind kind, Settings settings = {}) {
            settings["topic"] = "t";
            act(AddApp{{name, kind, std::move(settings)}}).value();
        }
        void order(AppVerb verb, const std::string& app) { act(ControlApp{verb, app}).value(); }

        cluster::WriteCounts writes(const std::string& clientId) {
            world.runFor(1s);
            return examine()->writes.at(clientId);
        }

        std::vector<trace::Journey> follow(int64_t offset, std::optional<std::string> group = {}) {
            std::vector<trace::Journey> journeys;
            ask({trace::Follow{{{t0, Offset{offset}}}, std::move(group)}},
                [&](const doctor::Answer& answer) { journeys = answer.journeys; });
            return journeys;
        }

        std::string answerFor(const std::string& group, int64_t offset) {
            const auto fates = follow(offset, group).back().groups;
            return toText(std::ranges::find(fates, group, &trace::GroupFate::group)->answer);
        }
    };

    static std::vector<StepType> typesOf(const trace::Journey& journey) {
        std::vector<StepType> types;
        std::ranges::transform(journey.steps, std::back_inserter(types), &trace::Step::type);
        return types;
    }

private Q_SLOTS:
    void aHealthyRecordHasEveryStep() {
        Traced stage;
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.add("writer", AppKind::Producer, {{"records", "20"}});
        stage.world.runFor(8s);
        QCOMPARE(stage.writes("writer"), cluster::WriteCounts{.acknowledged = 20});
        QCOMPARE(stage.examine()->reads.at("reader"), cluster::ReadCounts{.fetched = 20});
        QCOMPARE(stage.examiner().delivery().records, 20);
        QVERIFY(stage.examiner().trace().gaps().empty());
        const trace::Journey journey = stage.follow(19).at(0);
        QCOMPARE(journey.fate, Fate::Stored);
        using enum StepType;
        QCOMPARE(typesOf(journey),
                 (std::vector{Written, Replicated, Replicated, Visible, Acknowledged, Fetched, Committed}));
        QCOMPARE(toText(journey.steps[0].what), "Broker 1 wrote it for writer, in a batch of 1");
        QCOMPARE(journey.steps[5].group, "reader");
        QVERIFY(toText(journey.steps[6].why).ends_with("in generation 1."));
        QCOMPARE(stage.answerFor("reader", 19), "Group reader fetched it, and has committed past it.");
        QCOMPARE(stage.answerFor("nobody", 19), "There is no group nobody.");
    }

    void anIsolatedLeaderLosesWhatItAcknowledgedAlone() {
        Traced stage;
        stage.add("writer", AppKind::Producer, {{"acks", "1"}, {"records", "100"}});
        stage.world.runFor(2s);
        stage.isolate(one);
        stage.await([&] { return stage.partition(t0).leader != one; });
        // Before anybody has truncated.
        QVERIFY(stage.writes("writer").lost > 0);
        stage.act(Recover{}).value();
        stage.world.runFor(15s);
        const workload::Tally truth = stage.view().workload.ledger.total;
        QCOMPARE(stage.writes("writer"), (cluster::WriteCounts{.acknowledged = 100, .lost = truth.lost}));
        const trace::Loss loss = stage.examiner().trace().losses().at(0);
        QCOMPARE(loss.cause, trace::LossCause::AcksOne);
        QVERIFY(toText(loss.why).contains("while it was cut off"));
        const auto both = stage.follow(raw(loss.records.from), "billing");
        QCOMPARE(both.size(), 2U);
        using enum StepType;
        QCOMPARE(typesOf(both[0]), (std::vector{Written, Acknowledged, Superseded, Truncated}));
        QVERIFY(toText(both[0].groups.at(0).answer).contains("above the high watermark"));
        QCOMPARE(both[1].fate, Fate::Stored);
    }

    void aLossOfCommittedRecordsNamesItsCause() {
        using enum trace::LossCause;
        for (const trace::LossCause cause : {UncleanElection, PowerCut, DiskWiped}) {
            const bool isUnclean = cause == UncleanElection;
            Traced stage({isUnclean ? std::vector{1, 2} : std::vector{1}},
                         {{"min.insync.replicas", "1"}, {"unclean.leader.election.enable", "true"}});
            if (isUnclean) {
                stage.stop(NodeId{2});
            }
            QCOMPARE(stage.produce(one, t0, {"a", "b", "c"}).errorCode, ErrorCode::None);
            const NodeVerb verb = isUnclean           ? NodeVerb::Kill
                                  : cause == PowerCut ? NodeVerb::PowerCut
                                                      : NodeVerb::Wipe;
            stage.tearsPages = false;
            stage.act(ControlNode{verb, one}).value();
            stage.act(ControlNode{NodeVerb::Start, NodeId{isUnclean ? 2 : 1}}).value();
            stage.await([&] { return stage.partition(t0).leader == NodeId{isUnclean ? 2 : 1}; }, 400s);
            QCOMPARE(stage.writes("stage").lost, 3);
            QCOMPARE(stage.examiner().trace().losses().at(0).cause, cause);
        }
    }

    void lostRepliesDuplicateOnlyWithoutIdempotence() {
        for (const std::string idempotence : {"false", "true"}) {
            Traced stage({{1, 2, 3}}, {{"message.timestamp.type", "LogAppendTime"}});
            stage.add("writer", AppKind::Producer,
                      {{"enable.idempotence", idempotence},
                       {"records", "150"},
                       {"records.per.second", "100"},
                       {"linger.ms", "30"},
                       {"compression.type", "lz4"}});
            stage.world.runFor(500ms);
            stage.act(LoseReplies{one, {.count = 3}}).value();
            stage.world.runFor(8s);
            const int64_t extra = std::ssize(stage.consume(t0)) - 150;
            QCOMPARE(extra > 0, idempotence == "false");
            QCOMPARE(stage.writes("writer"),
                     (cluster::WriteCounts{.acknowledged = 150, .duplicated = extra}));
            for (const trace::Duplication& found : stage.examiner().trace().duplicates()) {
                const trace::Journey copy = stage.follow(raw(found.records.from)).at(0);
                QCOMPARE(copy.fate, Fate::Duplicate);
                const auto first = typesOf(stage.follow(raw(copy.copyOf.value())).at(0));
                QVERIFY(std::ranges::find(first, StepType::Unanswered) <
                        std::ranges::find(first, StepType::Retried));
            }
        }
    }

    void aGroupThatTheLogsStartOvertakesNeverFetchedThose() {
        Traced stage;
        stage.produce(one, t0, {"a", "b"});
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.world.runFor(6s);
        stage.order(AppVerb::Stop, "reader");
        stage.produce(one, t0, {"c", "d", "e"});
        QCOMPARE(stage.answerFor("reader", 3), "Group reader has not fetched it, and has no members now.");
        stage.act(EmptyTopic{"t"}).value();
        stage.produce(one, t0, {"f"});
        stage.order(AppVerb::Start, "reader");
        stage.add("late", AppKind::Consumer, {{"auto.offset.reset", "latest"}, {"commit", "after"}});
        stage.world.runFor(6s);
        stage.produce(one, t0, {"g"});
        stage.world.runFor(2s);
        QCOMPARE(stage.examine()->reads.at("reader"), (cluster::ReadCounts{.fetched = 4, .neverFetched = 3}));
        QCOMPARE(stage.examine()->reads.at("late"), cluster::ReadCounts{.fetched = 1});
        QVERIFY(stage.answerFor("reader", 3).contains("deleted before the group reached it"));
        QVERIFY(stage.answerFor("late", 5).contains("started after it"));
        QCOMPARE(stage.follow(3).at(0).fate, Fate::Deleted);
    }

    void anOpenTransactionIsNamedAndAnAbortedOnePromisesNothing() {
        Traced stage;
        stage.add("reader", AppKind::Consumer, {{"isolation.level", "read_committed"}, {"commit", "after"}});
        stage.add("writer", AppKind::Producer,
                  {{"transactional.id", "payments"}, {"transaction.records", "1000"}});
        stage.world.runFor(5s);
        stage.order(AppVerb::Crash, "writer");
        const int64_t behind = raw(stage.produce(one, t0, {"v"}).baseOffset);
        QCOMPARE(stage.answerFor("reader", behind),
                 "Group reader reads only committed records, and waits at offset 0 "
                 "for the open transaction of payments.");
        QCOMPARE(stage.follow(0).at(0).fate, Fate::Pending);
        stage.add("writer", AppKind::Producer, {{"transactional.id", "payments"}, {"records", "5"}});
        stage.world.runFor(5s);
        QCOMPARE(stage.writes("writer"), cluster::WriteCounts{.acknowledged = 5});
        QCOMPARE(stage.follow(0).at(0).fate, Fate::Aborted);
        QVERIFY(stage.answerFor("reader", 0).contains("aborted"));
        QVERIFY(stage.answerFor("reader", behind).contains("has committed past it"));
        QVERIFY(stage.examiner().trace().skips().empty());
    }

    void aCompactedRecordWasNotSkipped() {
        Traced stage({{1}}, {{"cleanup.policy", "compact"}, {"min.insync.replicas", "1"}});
        const auto send = [&](const char* key) {
            stage.act(SendRecord{.topic = "t", .key = key, .value = "v"}).value();
        };
        send("a");
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.world.runFor(6s);
        stage.order(AppVerb::Stop, "reader");
        for (const char* key : {"a", "a", "b"}) {
            send(key);
        }
        stage.act(Age{2 * dayMs}).value();
        QVERIFY(stage.answerFor("reader", 1).contains("deleted before the group reached it"));
        QVERIFY(stage.answerFor("reader", 2).contains("has no members now"));
        stage.order(AppVerb::Start, "reader");
        stage.add("late", AppKind::Consumer, {{"auto.offset.reset", "latest"}, {"commit", "after"}});
        stage.world.runFor(6s);
        send("c");
        stage.world.runFor(2s);
        QVERIFY(stage.examiner().trace().skips().empty());
        const trace::Journey journey = stage.follow(1).at(0);
        QCOMPARE(toText(journey.summary), "Compaction has removed it.");
        QCOMPARE(std::ranges::count(typesOf(journey), StepType::Deleted), 1);
        QCOMPARE(stage.follow(2).at(0).fate, Fate::Stored);
        QVERIFY(stage.answerFor("reader", 0).starts_with("Group reader fetched it, and"));
        QVERIFY(stage.answerFor("reader", 1).contains("compaction may have removed it"));
        QVERIFY(stage.answerFor("reader", 2).starts_with("Group reader fetched it, and"));
        QVERIFY(stage.answerFor("late", 1).contains("started after it"));
        QVERIFY(stage.answerFor("late", 2).contains("started after it"));
    }

    void offsetsThatExpireMakeANewGroup() {
        Traced stage({{1, 2, 3}}, {{"retention.ms", std::to_string(9 * dayMs)}});
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.add("writer", AppKind::Producer, {{"records", "4"}});
        stage.world.runFor(6s);
        stage.order(AppVerb::Stop, "reader");
        stage.world.runFor(1s);
        stage.act(Age{8 * dayMs}).value();
        stage.world.runFor(1s);
        QVERIFY(stage.answerFor("reader", 0).contains("before its offsets were deleted or expired"));
        stage.order(AppVerb::Start, "reader");
        stage.world.runFor(6s);
        stage.act(Age{2 * dayMs}).value();
        QCOMPARE(stage.writes("writer"), cluster::WriteCounts{.acknowledged = 4});
        QCOMPARE(stage.examine()->reads.at("reader"), cluster::ReadCounts{.fetched = 8});
        QCOMPARE(stage.follow(0).at(0).fate, Fate::Deleted);
        QCOMPARE(stage.answerFor("reader", 0), "Group reader fetched it, and has committed past it.");
    }

    void anOldGroupIsNotAccusedAfterARestart() {
        Traced stage;
        stage.produce(one, t0, {"a", "b"});
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.world.runFor(6s);
        stage.order(AppVerb::Stop, "reader");
        stage.produce(one, t0, {"c", "d"});
        stage.act(EmptyTopic{"t"}).value();
        for (const NodeId node : stage.nodes()) {
            stage.kill(node);
        }
        // A live cluster starts with a new examiner.
        stage.examiner().onUpdate(cluster::updates::Restored{});
        stage.act(Recover{}).value();
        stage.awaitHealthy();
        QVERIFY(stage.answerFor("reader", 2).contains("does not know"));
        stage.produce(stage.partition(t0).leader, t0, {"e"});
        stage.order(AppVerb::Start, "reader");
        stage.world.runFor(8s);
        QCOMPARE(stage.examine()->reads.at("reader"), cluster::ReadCounts{.fetched = 1});
        QVERIFY(stage.examiner().trace().losses().empty());
        QVERIFY(stage.answerFor("reader", 2).contains("does not know"));
        QCOMPARE(stage.answerFor("reader", 4), "Group reader fetched it, and has committed past it.");
    }

    void aGroupThatWaitsSaysForWhat() {
        Traced stage;
        stage.createTopic("u", {{1}});
        stage.act(AddApp{{"elsewhere", AppKind::Consumer, {{"topic", "u"}}}}).value();
        stage.produce(one, t0, {"a"});
        stage.add("reader", AppKind::Consumer, {{"commit", "after"}});
        stage.world.runFor(6s);
        QCOMPARE(stage.answerFor("elsewhere", 0), "Group elsewhere does not read topic t.");
        stage.act(SlowReplica{NodeId{2}, 1000}).value();
        stage.produce(one, t0, {"b"}, 1);
        QVERIFY(stage.answerFor("reader", 1).contains("not enough in-sync replicas have copied it"));
    }
};

VITRINE_TEST(TraceTest)
#include "trace_test.moc"
