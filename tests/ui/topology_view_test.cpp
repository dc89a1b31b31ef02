#include "core/kafka/protocol/codec.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"
#include "core/observe/view/applications.h"
#include "tests/ui/driver.h"
#include "ui/groups/topology_canvas.h"

#include <QTcpSocket>

using namespace vitrine;
using vitrine::test::Driver;

namespace {

/// Sends a request of a flexible version to the only broker. The answer is not read.
template <typename Request>
void postAsThread(QTcpSocket& socket, const Request& request) {
    const std::string clientId = "first-StreamThread-1-consumer";
    Bytes frame;
    appendInteger(frame, raw(Request::apiKey));
    appendInteger(frame, Request::versions.max);
    appendInteger(frame, int32_t{1});
    appendInteger(frame, static_cast<int16_t>(clientId.size()));
    frame += clientId + '\0' + protocol::encode(request, Request::versions.max);
    Bytes size;
    appendInteger(size, static_cast<int32_t>(frame.size()));
    socket.write(QByteArray::fromStdString(size + frame));
    socket.waitForReadyRead(patienceMs);
    socket.readAll();
}

MemberReport threadOf(const std::string& instance, std::vector<TaskId> active, std::vector<TaskId> standby) {
    return {.memberId = instance,
            .clientId = instance + "-StreamThread-1-consumer",
            .tasks = MemberTasks{instance, std::move(active), std::move(standby)}};
}

/// Subtopology 1 feeds subtopology 0, which has two stores.
cluster::ClusterView viewOfAJoin() {
    cluster::ClusterView view{.time = 60'000};
    for (const char* name : {"app-left", "app-right", "app-shuffled", "clicks", "users"}) {
        view.topics.push_back({.name = name, .partitions = {{0}, {1}}});
    }
    cluster::GroupView group{.id = "app", .kind = GroupKind::Streams};
    group.members = {threadOf("a", {{"0", 0}, {"1", 0}}, {{"0", 1}}), threadOf("b", {{"0", 1}}, {{"0", 0}})};
    group.ownership = {std::make_shared<cluster::Ownership>(50'000, GroupState::Stable, 1, group.members)};
    group.topology = {.subtopologies = {{"0", 2, {"users"}, {"app-shuffled"}, {}, {"app-left", "app-right"}},
                                        {"1", 2, {"clicks"}, {}, {"app-shuffled"}}}};
    view.groups = {group};
    return view;
}

QStringList linesOfPicture(const cluster::ClusterView& view) {
    return ui::TopologyPicture(view, view.groups.at(0)).spoken().split('\n');
}

} // namespace

class TopologyViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGroupsPageFollowsAStreamsGroupUntilItIsReady() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(!driver.view().nodes.empty() && driver.view().nodes[0].serving);
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", driver.view().nodes[0].broker->port);
        QVERIFY(socket.waitForConnected(patienceMs));
        postAsThread(socket, protocol::FindCoordinatorRequest{.coordinatorKeys = {"app"}});
        const std::string changelog = "app-KSTREAM-AGGREGATE-STATE-STORE-0000000002-changelog";
        protocol::StreamsGroupHeartbeatRequest join{.groupId = "app",
                                                    .memberId = "m",
                                                    .rebalanceTimeoutMs = 60'000,
                                                    .topology = {{0,
                                                                  {{.subtopologyId = "0",
                                                                    .sourceTopics = {"words"},
                                                                    .stateChangelogTopics = {{changelog}}}}}},
                                                    .processId = "p"};
        join.activeTasks = join.standbyTasks = join.warmupTasks.emplace();
        const auto joinsAndShows = [&](const QString& part) {
            postAsThread(socket, join);
            return driver.text("topology").contains(part);
        };
        driver.click("showGroups");
        VITRINE_AWAIT(joinsAndShows("words · does not exist"));
        VITRINE_SHOWS("notReady", "These source topics do not exist: words.");

        driver.act(cluster::actions::CreateTopic{"words", 2});
        VITRINE_AWAIT(joinsAndShows("first: 0_0"));
        VITRINE_SHOWS("topology", "words · 2 partitions\nSubtopology 0 · 2 tasks | first: 0_0, "
                                  "0_1\naggregate-2-changelog · no standby");
        QVERIFY(!driver.find("notReady"));
        auto* canvas = qobject_cast<ui::TopologyCanvas*>(driver.find("topology"));
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->places().nodes.at(2).center().toPoint());
        QVERIFY(driver.window().session().selector.isSelected(ui::TopicName{changelog}));
    }

    void rowsFollowTheRecords() {
        QCOMPARE(linesOfPicture(viewOfAJoin()),
                 QStringList({"clicks · 2 partitions", "Subtopology 1 · 1 unassigned | a: 1_0",
                              "shuffled · 2 partitions", "users · 2 partitions",
                              "Subtopology 0 · 2 tasks | a: 0_0 | b: 0_1",
                              "left · lag unknown | a: 0_1 (?) | b: 0_0 (?)",
                              "right · lag unknown | a: 0_1 (?) | b: 0_0 (?)"}));
    }

    void aLagComesFromFetchesOrElseFromTheMembersReport() {
        cluster::ClusterView view = viewOfAJoin();
        view.groups[0].topology->progress = {{"a", {"0", 1}, 10, 17}, {"b", {"0", 0}, 10, INT64_MAX}};
        view.applications = std::make_shared<cluster::Applications>(cluster::Applications{
            .changelogReads = {{"a-StateUpdater-1-restore-consumer", {"app-left", 1}, 5, 59'000},
                               {"b-StateUpdater-1-restore-consumer", {"app-left", 0}, 12, 59'000},
                               // From before it had that standby.
                               {"a-StateUpdater-1-restore-consumer", {"app-right", 1}, 900, 40'000},
                               // An active task that is restoring.
                               {"b-StateUpdater-1-restore-consumer", {"app-right", 1}, 300, 59'500}}});
        QCOMPARE(linesOfPicture(view).mid(4),
                 QStringList({"Subtopology 0 · 2 tasks | a: 0_0 | b: 0_1 (300)",
                              "left · lag 12 | a: 0_1 (5) | b: 0_0 (12)",
                              "right · lag unknown | a: 0_1 (≤7) | b: 0_0 (?)"}));
    }

    void nothingOverlapsAtAnyWidth() {
        cluster::ClusterView view = viewOfAJoin();
        for (int32_t partition = 2; partition < 40; ++partition) {
            view.groups[0].members[0].tasks->active.push_back({"0", partition});
        }
        const ui::TopologyPicture picture(view, view.groups[0]);
        for (const double width : {300, 560, 1200}) {
            const ui::TopologyLayout layout(picture, width);
            QVERIFY(width < 500 || layout.size.width() <= width);
            std::vector<QRectF> boxes = layout.nodes;
            for (const auto& chip : layout.chips) {
                QVERIFY(std::ranges::any_of(layout.columns,
                                            [&](const QRectF& each) { return each.contains(chip.rect); }));
                boxes.push_back(chip.rect);
            }
            for (const QRectF& box : boxes) {
                QCOMPARE(
                    std::ranges::count_if(boxes, [&](const QRectF& each) { return each.intersects(box); }),
                    1);
            }
        }
    }
};

VITRINE_TEST(TopologyViewTest)
#include "topology_view_test.moc"
