#include "core/base/pack.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/spawn.h"
#include "core/worlds/supervisor/control_socket.h"
#include "core/worlds/supervisor/messages.h"
#include "core/worlds/supervisor/supervisor.h"
#include "tests/process/rig.h"
#include "tests/support/test.h"

#include <csignal>
#include <future>

using namespace vitrine;
using namespace vitrine::test;

/// How long the processes live, and `LiveCluster` as the window uses it.
class SupervisorTest : public QObject {
    Q_OBJECT

    struct Spectator final : cluster::Cluster::Watcher {
        void onView(std::shared_ptr<const cluster::ClusterView> next) override {
            const std::lock_guard lock(mutex);
            view = std::move(next);
        }
        void onEvents(std::vector<Event> more) override {
            const std::lock_guard lock(mutex);
            events.insert(events.end(), more.begin(), more.end());
        }
        void onEnded(const Error& why) override {
            const std::lock_guard lock(mutex);
            ended = why;
        }

        bool comesTo(const std::function<bool()>& condition) {
            return eventually([&] {
                const std::lock_guard lock(mutex);
                return view && condition();
            });
        }

        std::mutex mutex;
        std::shared_ptr<const cluster::ClusterView> view;
        std::vector<Event> events;
        std::optional<Error> ended;
    };

    static live::OpenOptions optionsFor(const Sandbox& sandbox) {
        return {.directory = sandbox.directory().toStdString(), .brokers = 2, .controllers = 1, .port = 0};
    }

    static Result<cluster::Outcome> perform(cluster::Cluster& target, cluster::Action action) {
        std::promise<Result<cluster::Outcome>> promise;
        auto result = promise.get_future();
        target.perform(std::move(action),
                       [promise = std::move(promise)](auto outcome) mutable { promise.set_value(outcome); });
        return result.get();
    }

    static void send(int64_t pid, int number) {
        QVERIFY(pid > 0);
        QCOMPARE(::kill(static_cast<pid_t>(pid), number), 0);
    }

private Q_SLOTS:
    void takesItsNodesWithIt_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGKILL") << SIGKILL;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void takesItsNodesWithIt() {
        QFETCH(int, number);
        Sandbox sandbox;
        sandbox.up();
        sandbox.ask({"freeze", "1"});
        Spectator spectator;
        const auto joined = live::LiveCluster::join(sandbox.directory().toStdString()).value();
        joined->watch(spectator);
        QVERIFY(spectator.comesTo([] { return true; }));
        const auto pids = sandbox.pids();

        send(pids.front(), number);
        const bool clean = number != SIGKILL;
        QCOMPARE(finish(sandbox.supervisor()).status, clean ? 0 : -1);
        VITRINE_EVENTUALLY(std::ranges::none_of(pids, isAlive));
        QVERIFY(spectator.comesTo([&] { return spectator.ended.has_value(); }));
        QCOMPARE(spectator.ended->code == ErrorCode::None, clean);
        for (const cluster::NodeView& node : spectator.view->nodes) {
            QCOMPARE(node.process.stopReason == cluster::StopReason::Clean, clean);
        }
        QVERIFY(!perform(*joined, cluster::actions::Recover{}));
        QCOMPARE(sandbox.run({"status"}).status, 1);
        sandbox.up();
    }

    void noticesWhatOthersDoToItsNodes() {
        Sandbox sandbox;
        sandbox.up({"--brokers", "1", "--controllers", "1"});
        for (const auto& [number, type, state] :
             {std::tuple(SIGSTOP, "node_frozen", "frozen"), std::tuple(SIGCONT, "node_thawed", "running"),
              std::tuple(SIGKILL, "node_killed", "stopped"), std::tuple(SIGTERM, "node_stopped", "stopped"),
              std::tuple(SIGUSR1, "node_crashed", "stopped")}) {
            if (sandbox.node(1)["state"] == "stopped") {
                sandbox.ask({"start", "1"});
            }
            send(sandbox.node(1)["pid"].toInteger(), number);
            VITRINE_EVENTUALLY(sandbox.node(1)["state"] == state);
            QCOMPARE(sandbox.events(type).size(), 1);
        }
    }

    void endsWithWhoeverStartedItUnlessKept() {
        const Sandbox sandbox;
        Spectator spectator;
        auto first = live::LiveCluster::open(optionsFor(sandbox)).value();
        auto second = live::LiveCluster::open(optionsFor(sandbox)).value();
        QVERIFY(first->ownsCluster() && !second->ownsCluster());
        QCOMPARE(second->supervisorPid(), first->supervisorPid());
        second->watch(spectator);
        QVERIFY(perform(*first, cluster::actions::CreateTopic{.name = "orders"}));
        QVERIFY(spectator.comesTo([&] { return spectator.view->topic("orders") != nullptr; }));
        second.reset();
        const auto pids = sandbox.pids();
        first.reset();
        QVERIFY(std::ranges::none_of(pids.begin() + 1, pids.end(), isAlive));

        first = live::LiveCluster::open(optionsFor(sandbox)).value();
        first->keepRunning();
        first.reset();
        QCOMPARE(findIn(sandbox.ask({"recover"})["topics"], "name", "orders")["internal"], false);
    }

    void endsWhenItsOwnerVanishes() {
        const Sandbox sandbox;
        auto owner =
            live::spawn("vitrinectl", {std::string(live::superviseCommand)}, live::Bond::Daemon).value();
        QVERIFY(live::readFrame(owner.socket) && live::writeFrame(owner.socket, pack(optionsFor(sandbox))));
        QVERIFY(live::readFrame(owner.socket));
        const auto pids = sandbox.pids();
        QCOMPARE(pids.size(), 4U);
        owner.socket = {};
        VITRINE_EVENTUALLY(std::ranges::none_of(pids, isAlive));
    }

    void tellsAPortInUseFromOtherFailures() {
        const Sandbox sandbox;
        const SparePorts taken;
        live::OpenOptions options = optionsFor(sandbox);
        options.port = taken.first;
        const live::OpenError error = live::LiveCluster::open(options).error();
        QCOMPARE(error.kind, live::OpenError::Kind::PortInUse);
        QCOMPARE(error.port, taken.first);
    }

    void stopsButDoesNotJoinAnotherBuild() {
        const Sandbox sandbox;
        QVERIFY(QDir().mkpath(sandbox.directory()));
        const auto directory = live::DataDirectory::lock(sandbox.directory().toStdString()).value();
        std::vector<live::Descriptor> sockets;
        sockets.push_back(live::listenAsSupervisor(directory).value());
        LiveRig rig;
        std::vector<std::optional<Bytes>> answers;
        const auto listener =
            rig.env().sockets().acceptOn(std::move(sockets), [&](const live::Descriptor& socket) {
                live::writeFrame(socket, "vitrine 99.0.0+abcdef 1");
                answers.push_back(live::readFrame(socket));
            });

        const auto status = sandbox.launch({"status"});
        QVERIFY(rig.runUntil([&] { return answers.size() == 1; }));
        VITRINE_CONTAINS(finish(*status).err, "another build");
        const auto down = sandbox.launch({"down"});
        QVERIFY(rig.runUntil([&] { return answers.size() == 2; }));
        QCOMPARE(finish(*down).status, 0);
        QVERIFY(answers == (std::vector<std::optional<Bytes>>{std::nullopt, "down"}));
    }

    void refusesAnActionThatNamesNothing() {
        namespace messages = live::messages;
        Bytes frame = pack(messages::Perform{1, cluster::actions::ControlNode{}});
        QCOMPARE(unpack<messages::Perform>(frame).id, 1);
        // The verb follows the id, the group of the Action and its kind.
        frame.at(3) = 100;
        QVERIFY_THROWS_EXCEPTION(DecodeError, unpack<messages::Perform>(frame));
    }

    void letsASlowWatcherCatchUp() {
        Sandbox sandbox;
        sandbox.up({"--brokers", "1", "--combined"});
        const auto socket = live::connectToSupervisor(sandbox.directory().toStdString()).value();
        QVERIFY(live::readFrame(socket) &&
                live::writeFrame(socket, pack(live::messages::FromClient(live::messages::Subscribe{}))));

        // Each topic's settings go to the watcher, who reads nothing meanwhile.
        const auto joined = live::LiveCluster::join(sandbox.directory().toStdString()).value();
        std::string throttled = "0:1";
        while (throttled.size() < 30'000) {
            throttled += ",0:1";
        }
        constexpr size_t topics = 120;
        for (size_t index = 0; index < topics; ++index) {
            QVERIFY(perform(*joined, cluster::actions::CreateTopic{
                                         .name = "t" + std::to_string(index),
                                         .configs = {{"leader.replication.throttled.replicas", throttled}}}));
        }
        VITRINE_EVENTUALLY(sandbox.status()["topics"].toArray().size() == topics);
        // A watcher is found to be behind only when there is more to tell it.
        QVERIFY(perform(*joined, cluster::actions::CreateTopic{.name = "last"}));
        VITRINE_EVENTUALLY(sandbox.status()["topics"].toArray().size() == topics + 1);

        std::vector<int64_t> ids;
        std::optional<cluster::Fold> fresh;
        for (int starts = 0; starts < 2;) {
            const auto message = unpack<live::messages::ToClient>(live::readFrame(socket).value());
            if (const auto* saved = std::get_if<live::messages::SavedFold>(&message)) {
                fresh = cluster::Fold::restore(saved->bytes);
                ++starts;
            } else if (const auto* events = std::get_if<std::vector<Event>>(&message)) {
                std::ranges::transform(*events, std::back_inserter(ids), &Event::id);
            }
        }
        QCOMPARE(fresh->view()->topics.size(), topics + 1);
        QVERIFY(ids.size() > topics && ids.back() == std::ssize(ids) && std::ranges::is_sorted(ids));
    }
};

VITRINE_TEST(SupervisorTest)
#include "supervisor_test.moc"
