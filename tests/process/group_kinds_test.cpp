#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"
#include "core/worlds/attach/surveyor.h"
#include "core/worlds/live/blocking_cluster.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::cluster::actions;

/// Share groups and Streams groups on the command line, and as an attached cluster shows them.
class GroupKindsTest : public QObject {
    Q_OBJECT

    /// One broker, with the topic `orders`.
    struct Site {
        explicit Site(int32_t partitions) {
            box.up({"--brokers", "1", "--controllers", "1"});
            own.emplace(live::LiveCluster::join(box.directory().toStdString()).value());
            own->perform(CreateTopic{"orders", partitions, 1}).value();
        }

        attach::Target target() const { return attach::Target::of({{"bootstrap.servers", box.bootstrap()}}); }
        /// With single spaces between its columns.
        QString description(const QString& group) const {
            return box.run({"groups", "describe", group}).out.replace(QRegularExpression(" +"), " ");
        }
        cluster::GroupView attachedGroup(const std::string& id) const {
            attach::Caller caller(target());
            attach::Surveyor surveyor(caller, target().bootstrap);
            surveyor.look().value();
            cluster::Fold fold;
            for (cluster::Update& update : attach::updatesBetween({}, surveyor.survey(), 1, 1)) {
                fold.apply(std::move(update));
            }
            const auto view = fold.view();
            return view->group(id) != nullptr ? *view->group(id) : cluster::GroupView();
        }

        test::Sandbox box;
        std::optional<live::BlockingCluster> own;
    };

private Q_SLOTS:
    void aShareGroupShowsItsWindow() {
        Site site(1);
        for (const char* value : {"slow", "quick", "quick"}) {
            site.own->perform(SendRecord{.topic = "orders", .value = value}).value();
        }
        site.own
            ->perform(Configure{
                GroupId{"workers"},
                {{"share.auto.offset.reset", "earliest"}, {"share.record.lock.duration.ms", "60000"}}})
            .value();
        const auto hire = [&](const std::string& name, const std::string& processingMs) {
            site.own
                ->perform(AddApp{{name,
                                  workload::AppKind::ShareConsumer,
                                  {{"topic", "orders"},
                                   {"group.id", "workers"},
                                   {"share.acquire.mode", "record_limit"},
                                   {"max.poll.records", "1"},
                                   {"processing.ms", processingMs}}}})
                .value();
        };
        hire("slow", "60000");
        VITRINE_EVENTUALLY(site.description("workers").contains("orders 0 0 acquired 1 slow "));
        hire("quick", "0");
        VITRINE_EVENTUALLY(site.description("workers").contains("orders 0 1-2 acknowledged 1 - -"));
        VITRINE_CONTAINS(site.description("workers"), "orders 0 0 3 1 1 1 2 members");
        VITRINE_CONTAINS(site.description("workers"), "share.auto.offset.reset earliest");

        const QJsonObject group = site.box.group("workers");
        QCOMPARE(group["type"], "share");
        const QJsonValue window = group["partitions"][0][u"window"];
        QCOMPARE(window[u"completed"], 2);
        QCOMPARE(window[u"runs"][0][u"client"], "slow");
        QCOMPARE(window[u"counts"][u"accepted"], 2);
        VITRINE_CONTAINS(site.box.run({"trace", "orders:0", "1"}).out, "quick accepted it in delivery 1.");

        const cluster::GroupView attached = site.attachedGroup("workers");
        QCOMPARE(attached.kind, GroupKind::Share);
        QCOMPARE(attached.lag, 1);
        QCOMPARE(attached.members.size(), 2U);
        QVERIFY(attached.partitions.at(0).committed == Offset{0} && !attached.partitions.at(0).window);
    }

    void aStreamsGroupShowsItsTasks() {
        using namespace protocol;
        Site site(2);
        attach::Caller caller(site.target());
        const Endpoint broker = site.target().bootstrap.front();
        const std::vector<StreamsTaskIds> none;
        const StreamsSubtopology counts{.subtopologyId = "0",
                                        .sourceTopics = {"orders"},
                                        .stateChangelogTopics = {{"counting-changelog"}}};
        const StreamsGroupHeartbeatRequest join{.groupId = "counting",
                                                .memberId = "thread",
                                                .rebalanceTimeoutMs = 60'000,
                                                .topology = StreamsTopology{0, {counts}},
                                                .activeTasks = none,
                                                .standbyTasks = none,
                                                .warmupTasks = none,
                                                .processId = "first"};
        caller.ask(broker, FindCoordinatorRequest{.coordinatorKeys = {"counting"}}).value();
        VITRINE_EVENTUALLY(!caller.ask(broker, join).value().activeTasks.value_or(none).empty());

        VITRINE_EVENTUALLY(site.description("counting").contains("0_1 first active -"));
        VITRINE_CONTAINS(site.description("counting"), "0 2 orders - counting-changelog");
        const QJsonObject group = site.box.group("counting");
        QCOMPARE(group["type"], "streams");
        QCOMPARE(group["topology"][u"tasks"][1][u"task"], "0_1");

        const cluster::GroupView attached = site.attachedGroup("counting");
        const cluster::GroupView own = *site.own->freshView().value()->group("counting");
        QCOMPARE(attached.kind, GroupKind::Streams);
        QVERIFY(attached.topology == own.topology);
        QVERIFY(attached.members.at(0).tasks == own.members.at(0).tasks);
        QVERIFY(attached.members.at(0).assignment == own.members.at(0).assignment);
    }
};

VITRINE_TEST(GroupKindsTest)
#include "group_kinds_test.moc"
