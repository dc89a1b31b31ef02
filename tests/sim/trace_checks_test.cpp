#include "core/kafka/protocol/messages/delete_records.h"
#include "core/worlds/campaign/trace_checks.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;

/// The campaign's check of the trace must itself be able to fail.
class TraceChecksTest : public QObject {
    Q_OBJECT

    using Verdicts = campaign::TraceChecks::Verdicts;

    /// The invariants that the verdicts violate, once `change` has been at them.
    QStringList violatedAfter(const std::function<void(Verdicts&)>& change) {
        Verdicts changed = verdicts_;
        change(changed);
        campaign::Violations violations(stage_.world);
        checks_.judge(changed, violations);
        QStringList names;
        for (const campaign::Violation& violation : violations.all) {
            names << QString::fromStdString(violation.invariant);
        }
        return names;
    }

    campaign::Plan plan_{
        .topics = {{"t", 1}},
        .apps = {{"writer",
                  AppKind::Producer,
                  {{"topic", "t"},
                   {"acks", "1"},
                   {"enable.idempotence", "false"},
                   {"request.timeout.ms", "1000"}}},
                 {"reader", AppKind::Consumer, {{"topic", "t"}, {"group.id", "g"}, {"commit", "after"}}}}};
    test::Stage stage_;
    campaign::TraceChecks checks_{stage_, plan_};
    Verdicts verdicts_;

private Q_SLOTS:
    /// Duplicates by a lost reply and by a request that its retry overtakes, a loss, a redelivery, and
    /// records that are deleted before the group gets to them.
    void initTestCase() {
        stage_.onReport = [this](NodeId node, const NodeReport& report) { checks_.onReport(node, report); };
        const auto actAndWait = [this](cluster::Action action, Duration wait) {
            stage_.act(std::move(action)).value();
            stage_.world.runFor(wait);
        };
        stage_.createTopic("t", {{1, 2, 3}});
        actAndWait(AddApp{plan_.apps[0]}, 0s);
        actAndWait(AddApp{plan_.apps[1]}, 2s);
        actAndWait(LoseReplies{NodeId{1}, {1, protocol::ApiKey::Produce}}, 1s);
        actAndWait(FaultRequests{{.fate = events::RequestFate::Slow, .ms = 2000}}, 3s);
        actAndWait(Isolate{NodeId{1}}, 500ms);
        actAndWait(ControlNode{NodeVerb::Kill, NodeId{1}}, 0s);
        actAndWait(Recover{}, 3s);
        actAndWait(Rewind{"g", RewindTarget::ShiftBy, -2}, 3s);
        actAndWait(ControlApp{AppVerb::Stop, "reader"}, 1s);
        const cluster::PartitionView& partition = stage_.partition({"t", 0});
        stage_.call(partition.leader,
                    protocol::DeleteRecordsRequest{{{"t", {{0, partition.highWatermark}}}}, 1000});
        actAndWait(ControlApp{AppVerb::Start, "reader"}, 2s);
        actAndWait(ControlApp{AppVerb::Stop, "writer"}, 2s);
        verdicts_ = checks_.verdicts();
    }

    void trueVerdictsPass() {
        campaign::Violations violations(stage_.world);
        const campaign::VerdictTally tally = checks_.judge(verdicts_, violations);
        QVERIFY2(violations.all.empty(), violations.all.empty() ? "" : violations.all[0].detail.c_str());
        QVERIFY(tally.lost > 0 && tally.duplicated > 0 && tally.neverFetched > 0 && tally.redelivered > 0);
        QVERIFY(std::ranges::any_of(verdicts_.duplicates, [](const trace::Duplication& each) {
            return each.why.text.contains("first request too");
        }));
        QCOMPARE(tally.inGaps + tally.beyondSight, 0);
    }

    void aFalseVerdictIsCaught() {
        const auto shift = [](trace::Verdict& verdict) {
            verdict.records.from = verdict.records.from - 1;
            verdict.records.to = verdict.records.to - 1;
        };
        QVERIFY(violatedAfter([&](Verdicts& all) { shift(all.losses.at(0)); }).contains("no_false_verdict"));
        QVERIFY(
            violatedAfter([&](Verdicts& all) { shift(all.duplicates.at(0)); }).contains("no_false_verdict"));
        QVERIFY(violatedAfter([&](Verdicts& all) { shift(all.skips.at(0)); }).contains("no_false_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) {
                    ++all.counts.writes["writer"].acknowledged;
                }).contains("no_false_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) {
                    ++all.counts.reads["g"].redelivered;
                }).contains("no_false_verdict"));
    }

    void aMissedVerdictIsCaught() {
        QVERIFY(violatedAfter([](Verdicts& all) { all.losses.clear(); }).contains("no_missed_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) { all.duplicates.clear(); }).contains("no_missed_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) { all.skips.clear(); }).contains("no_missed_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) {
                    all.counts.writes["writer"].acknowledged = 1;
                }).contains("no_missed_verdict"));
        QVERIFY(violatedAfter([](Verdicts& all) {
                    --all.counts.reads["g"].redelivered;
                }).contains("no_missed_verdict"));
    }

    void aGapExcusesAMissedVerdict() {
        const auto forget = [](Verdicts& all) {
            for (const trace::Skip& skip : std::exchange(all.skips, {})) {
                all.gaps.push_back({skip.records});
            }
            all.counts.reads["g"].neverFetched = 0;
        };
        QCOMPARE(violatedAfter(forget), QStringList());
    }

    void aFalseCauseIsCaught() {
        const auto blame = [](Verdicts& all) { all.losses.at(0).cause = trace::LossCause::PowerCut; };
        QCOMPARE(violatedAfter(blame), QStringList("true_causes"));
    }
};

VITRINE_TEST(TraceChecksTest)
#include "trace_checks_test.moc"
