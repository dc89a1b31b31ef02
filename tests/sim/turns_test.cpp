#include "core/control/scenario/course_rules.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using scenario::Scenario;

class TurnsTest : public QObject {
    Q_OBJECT

    static Scenario lessonWith(const std::string& steps) {
        return Scenario::parse("cluster: {topics: [{name: orders, partitions: 3}]}\nsteps:\n" + steps);
    }

    static sim::Rehearsal play(const std::string& steps, const scenario::Turns& turns) {
        return sim::rehearse(lessonWith(steps), 1, {}, turns);
    }

    static std::vector<std::string> mistakesIn(const Scenario& lesson) {
        return scenario::mistakesInPlay(lesson, [](const Scenario& run, const scenario::Turns& turns) {
            return sim::rehearse(run, 1, {}, turns).report;
        });
    }

    static cluster::Action sendTo(int32_t partition) { return SendRecord{"orders", partition, "k", "mine"}; }
    static cluster::Action killOf(int32_t node) { return ControlNode{NodeVerb::Kill, NodeId{node}}; }

    const std::string sending_ =
        "- send: {topic: orders, partition: 2, value: earlier}\n"
        "- prompt: Send a record, but not to partition 0.\n"
        "  send: {topic: orders, partition: 2, value: theirs}\n"
        "  goal: written partition > 0\n"
        "  hints: ['There are {partitions of orders}.']\n"
        "  near: [{if: written partition == 0, say: 'It went to {written partition}.'}]\n"
        "- {let: {home: written partition}, say: 'It is in {home}.',\n"
        "   point: {partition: 'orders-{home}'}}\n"
        "- wait: 1s\n"
        "recap: ['{records of orders with mine} and {records of orders with theirs}']\n";

private Q_SLOTS:
    void laterTextsFollowTheLearnersRecord() {
        const scenario::Report report = play(sending_, {{1, {sendTo(1)}}}).report;
        QVERIFY(report.passed());
        QVERIFY(report.tries.at(0).hasReachedGoal);
        QCOMPARE(report.cues.at(0).hints.at(0).in(), "There are 3.");
        QCOMPARE(report.cues.at(1).text.in(), "It is in 1.");
        QCOMPARE(report.cues[1].pointer.name, "orders-1");
        QCOMPARE(report.recap.at(0).in(), "1 and 0");
        QCOMPARE(play(sending_, {}).report.recap.at(0).in(), "0 and 1");
    }

    void aMissWaitsForTheLearnerAndStaysInTheRun() {
        const sim::Rehearsal missed = play(sending_, {{1, {sendTo(0)}}});
        QVERIFY(!missed.report.tries.at(0).hasReachedGoal);
        QCOMPARE(missed.report.tries[0].nearMiss.in(), "It went to 0.");
        QCOMPARE(missed.report.cues.size(), 1);
        QVERIFY(missed.report.passed() && missed.report.recap.empty());

        const sim::Rehearsal mended = play(sending_, {{1, {sendTo(0), sendTo(2)}}});
        QVERIFY(mended.report.tries.at(0).hasReachedGoal && mended.report.tries[0].nearMiss.empty());
        QCOMPARE(mended.report.recap.at(0).in(), "2 and 0");
        QVERIFY(sim::World::wallClockAt(mended.scene.actions.at(2).at.time) >= missed.end);
    }

    void aRefusalIsToldAndAnEarlierRecordDoesNotCount() {
        const scenario::Try refused = play(sending_, {{1, {DeleteTopic{"none"}}}}).report.tries.at(0);
        QVERIFY(refused.refusal.has_value());
        QVERIFY(!refused.hasReachedGoal && refused.nearMiss.empty());
    }

    void withoutAGoalTheVerbAndTheTargetCount() {
        const auto reaches = [](const std::string& step, const std::vector<cluster::Action>& actions) {
            return play("- {prompt: Do it, " + step + "}", {{0, actions}}).report.tries.at(0).hasReachedGoal;
        };
        QVERIFY(!reaches("kill: 1", {killOf(2), ControlNode{NodeVerb::Freeze, NodeId{1}}}));
        QVERIFY(!reaches("kill: [1, 2]", {killOf(1)}));
        QVERIFY(reaches("kill: [1, 2]", {killOf(2), killOf(1)}));
        QVERIFY(reaches("delete-topic: none, fails: true", {DeleteTopic{"none"}}));
    }

    void aCheckFindsAGoalThatTheStepsOwnActionMisses() {
        QVERIFY(mistakesIn(lessonWith("- {prompt: Kill both, kill: [1, 2]}")).empty());
        QCOMPARE(mistakesIn(lessonWith("- {prompt: Send, send: {topic: orders, partition: 1},\n"
                                       "   goal: written partition == 2}")),
                 std::vector<std::string>{
                     "Line 3: The step's own Action does not reach its 'goal' within a second."});
    }

    void aCheckPlaysTheCureToo() {
        QCOMPARE(mistakesIn(lessonWith("- expect: $value == 1\n"
                                       "compare: {setting: s, cause: 1, cure: 2, figures: []}"))
                     .at(0),
                 "With 2: Line 3: Expected 2 == 1.");
    }
};

VITRINE_TEST(TurnsTest)
#include "turns_test.moc"
