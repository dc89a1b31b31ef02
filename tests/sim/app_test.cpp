#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;
using workload::Tally;

/// The built-in applications under faults, as the ledger sees them. Each mishap is played with its cure.
class AppTest : public QObject {
    Q_OBJECT

    struct Lesson : test::Stage {
        Lesson()
            : Stage({.settings = {{"offsets.topic.num.partitions", "1"},
                                  {"transaction.state.log.num.partitions", "1"},
                                  {"auto.leader.rebalance.enable", "false"}}}) {
            createTopic("t", {{1, 2, 3}});
        }

        void add(const std::string& name, AppKind kind, Settings settings = {}) {
            settings["topic"] = "t";
            act(AddApp{{name, kind, std::move(settings)}}).value();
        }

        /// Lets everything come to rest, once the producer "writer" has stopped.
        Tally finish() {
            act(Recover{}).value();
            world.runFor(15s);
            act(ControlApp{AppVerb::Stop, "writer"}).value();
            world.runFor(30s);
            return view().workload.ledger.total;
        }

        /// Whether the first `Finding` names a `Culprit` as what led to it.
        template <typename Finding, typename Culprit>
        bool blames() {
            const auto& events = timeline().events();
            const auto found = std::ranges::find_if(
                events, [](const Event& each) { return std::holds_alternative<Finding>(each.body); });
            return found != events.end() && found->causedBy != 0 &&
                   std::holds_alternative<Culprit>(timeline().find(found->causedBy)->body);
        }
    };

    static constexpr NodeId one{1};

private Q_SLOTS:
    void aQuietRunBalances() {
        Lesson lesson;
        lesson.add("reader", AppKind::Consumer);
        lesson.add("writer", AppKind::Producer, {{"records", "50"}, {"compression.type", "zstd"}});
        Tally tally = lesson.finish();
        // Each waits for linger.ms at least.
        QVERIFY(std::exchange(tally.waitedMs, 0) >= 50 * 5);
        QCOMPARE(tally,
                 (Tally{.sent = 50, .acknowledged = 50, .stored = 50, .delivered = 50, .processed = 50}));
        QCOMPARE(lesson.view().group("reader")->lag, 0);
    }

    void anIsolatedLeaderLosesOnlyWithoutAcksAll() {
        for (const std::string acks : {"0", "1", "all"}) {
            Lesson lesson;
            lesson.add("writer", AppKind::Producer, {{"acks", acks}});
            lesson.world.runFor(2s);
            lesson.isolate(one);
            lesson.world.runFor(8s);
            const Tally tally = lesson.finish();
            QCOMPARE(tally.lost > 0, acks != "all");
            QCOMPARE(tally.stored, std::ssize(lesson.consume({"t", 0})));
            QCOMPARE(tally.stored + tally.lost, tally.acknowledged);
            QCOMPARE((lesson.blames<events::RecordsLost, events::LeaderChanged>()), acks != "all");
        }
    }

    void aLossAtTheVeryEndIsFoundToo() {
        Lesson lesson;
        lesson.add("writer", AppKind::Producer, {{"acks", "1"}, {"records", "30"}});
        lesson.world.runFor(2050ms);
        lesson.isolate(one);
        lesson.world.runFor(8s);
        QCOMPARE(lesson.view().workload.ledger.total.lost, 0);
        QCOMPARE(lesson.finish().lost, 10);
    }

    void aLostReplyDuplicatesOnlyWithoutIdempotence() {
        for (const std::string idempotence : {"false", "true"}) {
            Lesson lesson;
            lesson.add("writer", AppKind::Producer, {{"enable.idempotence", idempotence}});
            lesson.world.runFor(2050ms);
            lesson.act(LoseReplies{one, {1}}).value();
            lesson.world.runFor(1s);
            QCOMPARE(lesson.finish().duplicated, idempotence == "false" ? 1 : 0);
            QCOMPARE(lesson.eventsOf<events::ReplyLost>().size(), 1U);
            QCOMPARE((lesson.blames<events::RecordsDuplicated, events::ReplyLost>()), idempotence == "false");
        }
    }

    void aCrashSkipsOrRepeatsByWhenItCommits() {
        for (const std::string commit : {"before", "after"}) {
            Lesson lesson;
            lesson.add("writer", AppKind::Producer, {{"records", "10"}});
            lesson.world.runFor(3s);
            lesson.add("reader", AppKind::Consumer,
                       {{"commit", commit}, {"processing.ms", "1000"}, {"session.timeout.ms", "6000"}});
            lesson.await([&] { return lesson.workload().ledger.total.processed == 4; });
            lesson.act(ControlApp{AppVerb::Crash, "reader"}).value();
            const Tally tally = lesson.finish();
            QCOMPARE(tally.skipped, commit == "before" ? 6 : 0);
            QCOMPARE(tally.reprocessed, commit == "after" ? 4 : 0);
            QVERIFY((lesson.blames<events::RecordsSkipped, events::AppCrashed>() ||
                     lesson.blames<events::RecordsReprocessed, events::AppCrashed>()));
        }
    }

    void aZombieRepeatsOnlyWithoutTransactions() {
        for (const bool transactional : {false, true}) {
            Lesson lesson;
            lesson.createTopic("out", {{2, 3, 1}});
            const auto addCopier = [&](const std::string& name) {
                Settings settings{{"group.id", "g"},
                                  {"output.topic", "out"},
                                  {"processing.ms", "50"},
                                  {"max.poll.interval.ms", "5000"}};
                settings.insert(transactional ? Settings::value_type("transactional.id", name)
                                              : Settings::value_type("commit", "after"));
                lesson.add(name, AppKind::Processor, settings);
            };
            lesson.add("writer", AppKind::Producer, {{"records", "20"}});
            lesson.world.runFor(3s);
            addCopier("zombie");
            lesson.await([&] { return lesson.workload().ledger.total.delivered > 0; });
            lesson.act(ControlApp{AppVerb::Hang, "zombie"}).value();
            addCopier("heir");
            lesson.world.runFor(20s);
            QCOMPARE(lesson.view().group("g")->members.size(), 1U);
            const Tally tally = lesson.finish();
            QCOMPARE(tally.processed, 20);
            QCOMPARE(tally.reprocessed, transactional ? 0 : 20);
            QCOMPARE(tally.stored, transactional ? 40 : 60);
        }
    }

    void poisonStopsAConsumerWithoutADeadLetterTopic() {
        Lesson lesson;
        lesson.add("writer", AppKind::Producer, {{"records", "5"}, {"poison.percent", "100"}});
        lesson.add("stuck", AppKind::Consumer);
        lesson.add("spared", AppKind::Consumer, {{"dead.letter.topic", "dead"}});
        lesson.finish();
        QVERIFY(lesson.workload().app("stuck")->failure.contains("offset 0 of t-0"));
        QCOMPARE(lesson.consume({"dead", 0}).size(), 5U);
    }

    void refusesWrongSettings() {
        Lesson lesson;
        const auto refusal = [&](AppKind kind, Settings settings) {
            settings.try_emplace("topic", "t");
            return QString::fromStdString(
                lesson.act(AddApp{{"a", kind, std::move(settings)}}).error().message);
        };
        QCOMPARE(refusal(AppKind::Producer, {{"acks", "2"}}), "acks takes one of all, 0, 1, not '2'.");
        QVERIFY(refusal(AppKind::Producer, {{"group.id", "g"}})
                    .startsWith("A producer has no setting 'group.id'"));
        QVERIFY(refusal(AppKind::Producer, {{"acks", "1"}, {"enable.idempotence", "true"}})
                    .contains("need acks=all"));
        QVERIFY(refusal(AppKind::Consumer, {{"topic", "../t"}}).contains("the name of a topic"));
        QVERIFY(refusal(AppKind::Processor, {}).contains("output.topic"));
        QVERIFY(lesson.view().workload.apps.empty());
        QVERIFY(lesson.act(ControlApp{AppVerb::Crash, "a"})
                    .error()
                    .message.starts_with("There is no application 'a'."));
    }
};

VITRINE_TEST(AppTest)
#include "app_test.moc"
