#include "core/control/scenario/scenario.h"
#include "core/observe/view/backlog.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/sim/stage.h"

#include <fmt/ranges.h>

using namespace vitrine;

class BacklogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsToReadLeaveOutMarkersAndAbortedRecords() {
        test::Stage stage({.settings = {{"transaction.state.log.num.partitions", "1"}}});
        stage.createTopic("t", {{1, 2, 3}});
        stage
            .act(cluster::actions::AddApp{
                {"writer",
                 workload::AppKind::Producer,
                 {{"topic", "t"}, {"records", "100"}, {"transactional.id", "w"}, {"abort.percent", "50"}}}})
            .value();
        stage.world.runFor(30s);
        const cluster::ClusterView& view = stage.view();
        const Offset end = view.partition({"t", 0})->highWatermark;
        std::vector<cluster::GroupView> groups;
        for (const int64_t backlog : {int64_t{37}, raw(end), int64_t{0}, int64_t{37}, int64_t{80}}) {
            groups.push_back(
                {.partitions = {{.partition = {"t", 0}, .highWatermark = end, .backlog = backlog}}});
        }
        inspect::FileLogs logs(stage.world.disk(NodeId{1}));
        const cluster::RecordsToRead toRead(view, groups, [&](NodeId) -> inspect::Logs& { return logs; });
        for (const cluster::GroupView& group : groups) {
            const inspect::OffsetRange unread{{"t", 0}, end - group.partitions[0].backlog, end};
            QCOMPARE(toRead.of(group),
                     std::ssize(inspect::readRecords(logs, unread, {.committedOnly = true}).records));
        }
        QCOMPARE(toRead.of(groups[1]), view.workload.ledger.total.stored);
        QVERIFY(toRead.of(groups[1]) > 0 && toRead.of(groups[1]) < 100);

        inspect::FileLogs none(stage.world.disk(NodeId{101}));
        QVERIFY(!cluster::RecordsToRead(view, groups, [&](NodeId) -> inspect::Logs& {
                     return none;
                 }).of(groups[0]));
    }

    void aFormulaCountsTheBacklogOfAGroupThatNeverCommitted() {
        const auto scenario = scenario::Scenario::parse(R"(
cluster: {topics: [{name: t, partitions: 2}]}
apps:
  - consumer: {name: reader, topic: t, group.id: g, commit: auto, auto.commit.interval.ms: 600000}
steps:
  - wait: 15s
  - producer: {name: writer, topic: t, records: 300, records.per.second: 100}
  - wait: 5s
  - expect: lag of g == 300
)");
        const scenario::Report report = sim::rehearse(scenario, 1).report;
        QVERIFY2(report.passed(), fmt::to_string(fmt::join(report.failures, " ")).c_str());
    }
};

VITRINE_TEST(BacklogTest)
#include "backlog_test.moc"
