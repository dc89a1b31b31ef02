#include "core/kafka/group/roster.h"
#include "core/kafka/group/streams/topology.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/observe/view/applications.h"
#include "core/observe/view/task_copies.h"
#include "tests/sim/client_rig.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;
using group::streams::Tasks;

namespace {

/// The threads of a Streams application `app`, and a judge of what they run.
class StreamsApplication {
public:
    /// Starts tasks as soon as it is told to, and is slow to stop them. Like Java's, it lists them only when
    /// they have changed, or after an error.
    class Thread {
    public:
        Thread(StreamsApplication& app, std::string id, std::string process)
            : app_(app), id_(std::move(id)), process_(std::move(process)), timer_(app.rig.env()) {
            beat();
        }

        const std::string& process() const { return process_; }
        const Tasks& running() const { return running_; }
        void leave() { leaving_ = true; }

    private:
        StreamsGroupHeartbeatRequest request() {
            StreamsGroupHeartbeatRequest next{"app", id_, leaving_ ? group::leaveEpoch : epoch_};
            if (next.memberEpoch == group::joinEpoch) {
                next.rebalanceTimeoutMs = 300'000;
                next.topology = topology();
                next.processId = process_;
            }
            if (std::exchange(listed_, running_) != running_) {
                next.activeTasks = group::streams::bySubtopology(running_.active);
                next.standbyTasks = group::streams::bySubtopology(running_.standby);
                next.warmupTasks.emplace();
            }
            return next;
        }

        void beat() {
            if (leaving_) {
                running_ = told_ = {};
            } else if (app_.random.chance(0.4)) {
                running_ = told_;
            }
            if (!client_) {
                const auto brokers = app_.rig.spec().bootstrap();
                client_.emplace(app_.rig.env(), brokers.at(app_.random.index(brokers.size())),
                                process_ + "-StreamThread-1-consumer");
            }
            client_->send(request(), 1s, [this, left = leaving_](const auto& outcome) {
                hear(outcome && !app_.random.chance(app_.lostReplies)
                         ? *outcome
                         : StreamsGroupHeartbeatResponse{.errorCode = ErrorCode::NotCoordinator});
                if (!left) {
                    timer_.start(app_.random.between(Duration(20ms), Duration(300ms)), [this] { beat(); });
                }
            });
        }

        void hear(const StreamsGroupHeartbeatResponse& response) {
            if (response.errorCode == ErrorCode::UnknownMemberId ||
                response.errorCode == ErrorCode::FencedMemberEpoch) {
                ++app_.fencings;
                epoch_ = group::joinEpoch;
                running_ = told_ = {};
                listed_.reset();
            } else if (response.errorCode != ErrorCode::None) {
                client_.reset();
                listed_.reset();
            } else if (epoch_ = response.memberEpoch; response.activeTasks) {
                told_ = {group::streams::toTaskSet(*response.activeTasks),
                         group::streams::toTaskSet(response.standbyTasks.value())};
                running_.active.insert(told_.active.begin(), told_.active.end());
                running_.standby.insert(told_.standby.begin(), told_.standby.end());
                std::erase_if(running_.standby,
                              [&](const TaskId& task) { return running_.active.contains(task); });
                app_.judge();
            }
        }

        StreamsApplication& app_;
        std::string id_;
        std::string process_;
        int32_t epoch_ = group::joinEpoch;
        bool leaving_ = false;
        Tasks told_;
        Tasks running_;
        std::optional<Tasks> listed_;
        std::optional<rpc::Client> client_;
        Timer timer_;
    };

    explicit StreamsApplication(uint64_t seed) : rig(seed), random(seed) {
        rig.addTopic("words", 4);
        rig.perform(cluster::actions::Configure{cluster::actions::GroupId{"app"},
                                                {{"streams.num.standby.replicas", "1"}}})
            .value();
        // This creates the topic of offsets.
        rig.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"app"}});
    }

    static StreamsTopology topology() {
        return {
            0,
            {{.subtopologyId = "0", .sourceTopics = {"words"}, .repartitionSinkTopics = {"app-repartition"}},
             {.subtopologyId = "1",
              .stateChangelogTopics = {{"app-counts", 0, 0, {{"retention.ms", "-1"}}}},
              .repartitionSourceTopics = {{"app-repartition"}}}}};
    }

    void add(const std::string& process) {
        threads.push_back(std::make_unique<Thread>(*this, fmt::format("m{}", ++added_), process));
    }

    void judge() {
        std::set<TaskId> active;
        std::set<std::pair<std::string, TaskId>> copies;
        for (const auto& thread : threads) {
            for (const TaskId& task : thread->running().active) {
                activeTwice = activeTwice || !active.insert(task).second;
            }
            for (const auto& tasks : {thread->running().active, thread->running().standby}) {
                for (const TaskId& task : tasks) {
                    twiceInAProcess = twiceInAProcess || !copies.emplace(thread->process(), task).second;
                }
            }
        }
    }

    /// Until all eight tasks run, and the four with state have a standby. That takes two processes.
    bool settles() {
        return rig.eventually(
            [&] {
                size_t active = 0;
                size_t standby = 0;
                for (const auto& thread : threads) {
                    active += thread->running().active.size();
                    standby += thread->running().standby.size();
                }
                if (active != 8 || standby != 4) {
                    return false;
                }
                const cluster::GroupView view = rig.group("app");
                return view.state == GroupState::Stable && view.members.size() == threads.size();
            },
            3min);
    }

    ClientRig rig;
    Random random;
    std::vector<std::unique_ptr<Thread>> threads;
    double lostReplies = 0;
    int32_t fencings = 0;
    bool activeTwice = false;
    bool twiceInAProcess = false;

private:
    int32_t added_ = 0;
};

} // namespace

class StreamsProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGroupGetsItsTopicsAndOutlivesItsCoordinator() {
        StreamsApplication app(1);
        app.add("p");
        app.add("q");
        QVERIFY(app.settles());
        const cluster::TopicView changelog = *app.rig.view().topic("app-counts");
        QVERIFY(changelog.partitions.size() == 4 && changelog.partitions[0].replicas.size() == 3);
        QCOMPARE(changelog.configs.at("retention.ms"), "-1");
        const cluster::GroupView before = app.rig.group("app");
        QVERIFY(before.kind == GroupKind::Streams && before.partitions.size() == 8);
        QVERIFY(!app.rig.eventsOf<events::RebalanceCompleted>().empty());

        app.rig.kill(before.coordinator);
        app.rig.world.runFor(10s);
        QVERIFY(app.settles());
        const cluster::GroupView after = app.rig.group("app");
        QVERIFY(after.coordinator != before.coordinator && after.generation == before.generation);
        QVERIFY(app.fencings == 0 && after.members == before.members && after.topology == before.topology);
    }

    void aRewindMovesARunningGroup() {
        StreamsApplication app(2);
        app.rig.fill("words", 3);
        app.add("p");
        app.add("q");
        QVERIFY(app.settles());
        QVERIFY(app.rig.perform(cluster::actions::Rewind{.group = "app", .topic = "app-repartition"}));
        QVERIFY(app.rig.eventually([&] { return app.fencings == 2; }));
        QVERIFY(app.settles());
        // Unless it is named, the repartition topic stays where it is.
        const auto outcome =
            app.rig.perform(cluster::actions::Rewind{"app", cluster::actions::RewindTarget::ToOffset, 1});
        QVERIFY(outcome && outcome->moves.size() == 4);
        QVERIFY(app.rig.eventually([&] { return app.fencings == 4; }));
        QVERIFY(app.settles());
        QVERIFY(app.rig.eventually([&] { return app.rig.group("app").lag == 8; }));
    }

    void aStandbysLagIsWhatItsRestoreConsumerHasNotFetched() {
        StreamsApplication app(3);
        app.add("p");
        app.add("q");
        QVERIFY(app.settles());
        const auto standby = [&] {
            app.rig.examine();
            const cluster::ClusterView& view = app.rig.view();
            const auto copies = cluster::instancesOf(view, *view.group("app")).at(0).copies;
            return *std::ranges::find(copies, false, &cluster::TaskCopy::active);
        };
        QVERIFY(standby().lags.at(0).source == cluster::ChangelogLag::Source::Unknown);

        const TopicPartition changelog{"app-counts", standby().task.partition};
        const NodeId leader = app.rig.leaderOf(changelog);
        app.rig.produce(leader, changelog, {"1", "2"});
        rpc::Client restorer(app.rig.env(), app.rig.spec().bootstrap().at(raw(leader) - 1),
                             "p-StateUpdater-1-restore-consumer");
        const FetchRequest::Partition wanted{.partition = changelog.partition, .partitionMaxBytes = 1 << 20};
        restorer.send(
            FetchRequest{.topics = {{.topic = changelog.topic, .partitions = {wanted}}}}, 1s,
            [](const auto&) {}, 12);
        app.rig.world.runFor(1s);
        app.rig.produce(leader, changelog, {"3", "4", "5"});
        app.rig.world.runFor(1s);
        QVERIFY(standby().lags.at(0).source == cluster::ChangelogLag::Source::Fetched);
        QCOMPARE(standby().lags.at(0).lag, 3);
    }

    void noTaskIsActiveTwiceAndTheGroupConverges() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            StreamsApplication app(seed);
            Random& random = app.random;
            app.lostReplies = 0.1;
            for (int step = 1; step <= 30; ++step) {
                auto& threads = app.threads;
                const auto choice = threads.size() < 2 ? 0 : random.index(7);
                const auto chosen = static_cast<ptrdiff_t>(random.index(std::max<size_t>(threads.size(), 1)));
                const NodeId coordinator = app.rig.group("app").coordinator;
                if (choice < 3) {
                    app.add(std::array{"p", "q", "r"}.at(random.index(3)));
                } else if (choice < 5) {
                    (*(threads.begin() + chosen))->leave();
                    app.rig.world.runFor(1s);
                    threads.erase(threads.begin() + chosen);
                } else if (choice == 5) {
                    threads.erase(threads.begin() + chosen);
                } else if (coordinator != noNode) {
                    random.chance(0.5) ? app.rig.kill(coordinator) : app.rig.isolate(coordinator);
                    app.rig.world.runFor(random.between(Duration(1s), Duration(7s)));
                    app.rig.recover();
                    app.rig.awaitHealthy();
                }
                app.rig.world.runFor(random.between(Duration(0ms), Duration(1500ms)));
            }
            app.lostReplies = 0;
            app.add("s");
            app.add("t");
            QVERIFY2(app.settles(), std::to_string(seed).c_str());
            QVERIFY2(!app.activeTwice && !app.twiceInAProcess, std::to_string(seed).c_str());
        }
    }
};

VITRINE_TEST(StreamsProtocolTest)
#include "streams_protocol_test.moc"
