#include "core/control/scenario/action_format.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/sim/sim_cluster.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <fmt/ranges.h>
#include <mutex>

using namespace vitrine;

/// Every Action, against real processes and in the simulator, with the same expectations.
class ActionContractTest : public QObject {
    Q_OBJECT

    using Lines = std::multiset<std::string>;

    struct Case {
        /// As in a scenario. Several begin together, and all but the last must succeed.
        std::string actions;
        /// One of `factsOf` that comes to hold, or after "no ", ceases to.
        std::string fact;
        /// All that is told about nodes, faults and timing.
        Lines events;
        /// A part of the message, if the last Action is refused.
        std::string refusal;
    };

    static Case refused(std::string actions, std::string refusal, Lines events = {}) {
        return {std::move(actions), "", std::move(events), std::move(refusal)};
    }

    /// Each case begins where the one before has ended, on two brokers and controller 101.
    static std::vector<Case> clientCases() {
        return {
            {"create-topic: {name: t, partitions: 1, replicas: 1}", "t-0 has 0 to 0"},
            refused("create-topic: t", "already exists"),
            {"grow-topic: {name: t, partitions: 2}", "t-1 has 0 to 0"},
            {"configure-topic: {name: t, settings: {retention.ms: 7200000}}", "t sets retention.ms"},
            {"configure-broker: {name: 1, settings: {log.retention.ms: 7200000}}", "1 sets log.retention.ms"},
            {"reassign: {partition: t-0, to: [1, 2]}", "t-0 has 2 replicas"},
            {"send: {topic: t, partition: 0, value: a}", "t-0 has 0 to 1"},
            {"send-all: {records: [{topic: t, partition: 0}, {topic: t, partition: 0}]}", "t-0 has 0 to 3"},
            refused("send: {topic: missing}", "missing"),
            {"consumer: {name: c, topic: t, group.id: g}", "g is at 3 in t-0"},
            {"slow-app: {name: c, by: 5}", "c is slow"},
            {"resume-app: c", "no c is slow"},
            {"hang-app: c", "c is hung"},
            {"crash-app: c", "c is crashed"},
            refused("expire-session: {group: g, member: nobody}", "no member with the id 'nobody'"),
            {"expire-session: g", "g is empty"},
            {"expire-session: g", "g is empty"},
            refused("expire-session: none", "There is no group 'none'"),
            {"recover:", "c is running"},
            {"stop-app: c", "c is stopped"},
            {"rewind: {group: g, to: offset, amount: 1, topic: t, partitions: [0]}", "g is at 1 in t-0"},
            {"start-app: c", "g is at 3 in t-0"},
            {"remove-app: c", "no c is running"},
            {"configure-group: {name: q, settings: {share.auto.offset.reset: earliest}}",
             "q sets share.auto.offset.reset"},
            {"share-consumer: {name: w, topic: t, group.id: q}", "q is at 3 in t-0"},
            {"remove-app: w", "q is empty"},
            {"empty-topic: t", "t-0 has 3 to 3"},
            {"send: {topic: t, partition: 0}", "t-0 has 3 to 4"},
            refused("age: 0", "from 1 ms"),
            {"age: {by: 10800000, dry-run: true}", "t-0 has 3 to 4"},
            {"age: 10800000", "t-0 has 4 to 4"},
            {"producer: {name: p, topic: t}", "p is running"},
            {"create-topic: {name: u, partitions: 1}", "u-0 has 0 to 0"},
            {"processor: {name: p, topic: u, output.topic: t}", "p reads u"},
            {"remove-app: p", "no p reads u"},
            {"delete-topic: u", "no u-0 has 0 to 0"},
            {"producer: {name: x, topic: t, transactional.id: x, transaction.records: 10000}", "x is open"},
            {"crash-app: x", "x is crashed"},
            {"expire-transaction: {id: x, started: 1}", "x is open"},
            {"expire-transaction: x", "no x is open"},
            refused("expire-transaction: y", "There is no transactional id 'y'"),
            {"remove-app: x", "no x is crashed"},
            {R"(register-schema: {subject: s, schema: '"int"'})", "_schemas-0 has 0 to 1"},
            refused(R"(register-schema: {subject: s, schema: '"string"'})", "compatible"),
            {"set-compatibility: {subject: s, level: NONE}", "_schemas-0 has 0 to 2"},
            {"start-demo:", "the demo runs"},
            {"remove-demo:", "no the demo runs"},
        };
    }

    static std::vector<Case> nodeCases() {
        return {
            refused("kill: 7", "There is no node 7"),
            {"start: 2", "2 is running"},
            {"freeze: 2", "2 is frozen", {"NodeFrozen 2"}},
            {"freeze: 2", "2 is frozen"},
            refused("start: 2", "Node 2 is frozen, not stopped"),
            {"thaw: 2", "2 is running", {"NodeThawed 2"}},
            {"{stop: 2, start: 2}", "2 serves", {"NodeStopped 2", "NodeStarted 2"}},
            {"{kill: 2, start: 2}", "2 serves", {"NodeKilled 2", "NodeStarted 2"}},
            {"freeze: 2", "2 is frozen", {"NodeFrozen 2"}},
            {"stop: 2", "2 is stopped", {"NodeThawed 2", "NodeStopped 2"}},
            {"kill: 2", "2 is stopped"},
            refused("thaw: 2", "Node 2 is stopped"),
            refused("lose-reply: 2", "Node 2 is stopped"),
            {"fill-disk: 2", "2 is full", {"DiskFilled 2"}},
            refused("start: 2", "Node 2 could not start", {"NodeStarted 2", "NodeCrashed 2"}),
            {"recover:", "2 serves", {"FaultsHealed -1", "NodeStarted 2"}},
            {"{power-cut: 2, start: 2}", "2 serves", {"NodeKilled 2", "NodeLostPower 2", "NodeStarted 2"}},
            {"wipe: 2", "2 is stopped", {"NodeKilled 2", "NodeWiped 2"}},
            // Without a quorum, a start is done once the node runs, and a stop hands nothing over.
            {"kill: 101", "101 is stopped", {"NodeKilled 101"}},
            {"start: 2", "2 is running", {"NodeStarted 2"}},
            {"stop: 1", "1 is stopped", {"NodeStopped 1"}},
            {"freeze: 2", "2 is frozen", {"NodeFrozen 2"}},
            {"recover:", "2 serves", {"NodeStarted 1", "NodeThawed 2", "NodeStarted 101"}},
            {"cut: {from: 1, to: 2, one-way: true}", "1 is cut from 2", {"LinkCut 1"}},
            {"delay: {node: 1, by: 5}", "1 delays clients", {"LinkDelayed 1"}},
            {"slow-replica: {broker: 2, by: 5}", "2 fetches slowly", {"ReplicaSlowed 2"}},
            {"lose-reply: {broker: 1, client: nobody}", "1 loses replies"},
            {"fail-request: {api: produce, error: NOT_ENOUGH_REPLICAS, client: nobody}",
             "produce is faulted",
             {"RequestFaultSet -1"}},
            refused("fail-request: {api: fetch, error: NOT_ENOUGH_REPLICAS}", "OFFSET_OUT_OF_RANGE"),
            {"slow-request: {api: end-txn, by: 5, broker: 2}", "end-txn is faulted", {"RequestFaultSet 2"}},
            {"drop-request: {api: join-group, group: none}", "join-group is faulted", {"RequestFaultSet -1"}},
            {"hold-request: {api: fetch, client: nobody}", "fetch is faulted", {"RequestFaultSet -1"}},
            {"release:", "no fetch is faulted", {"RequestsReleased -1"}},
            {"isolate: 2", "2 is cut from 101", {"NodeIsolated 2"}},
            {"heal:", "no 2 is cut from 101", {"FaultsHealed -1"}},
            {"timing: kafka", "the timing is Kafka's", {"TimingChanged -1"}},
            {"timing: kafka", "the timing is Kafka's"},
            {"timing: fast", "no the timing is Kafka's", {"TimingChanged -1"}},
            refused("remove-broker: 2", "still has a replica"),
            {"add-broker:", "3 serves", {"NodeStarted 3"}},
            refused("{remove-broker: 3, kill: 1}", "A broker is being removed", {"NodeStopped 3"}),
            refused("start: 3", "There is no node 3"),
            {"add-broker:", "3 serves", {"NodeStarted 3"}},
        };
    }

    /// The worlds differ here, and in `processCases`.
    static std::vector<Case> checkpointCases(bool isLive) {
        const Lines restart{"NodeStopped 1", "NodeStopped 2", "NodeStopped 3", "NodeStopped 101",
                            "NodeStarted 1", "NodeStarted 2", "NodeStarted 3", "NodeStarted 101"};
        const auto onlyLive = [isLive](const Case& each) {
            return isLive ? each : refused(each.actions, "Only a live cluster has checkpoints");
        };
        return {onlyLive({"save-checkpoint: a", "1 serves", restart}),
                {"create-topic: {name: later, partitions: 1}", "later-0 has 0 to 0"},
                onlyLive({"restore-checkpoint: a", "no later-0 has 0 to 0", restart}),
                onlyLive({"delete-checkpoint: a", "1 serves"}),
                onlyLive(refused("restore-checkpoint: a", "no checkpoint"))};
    }

    /// They come last. A live cluster then has a client `mine`, in a process of its own.
    static std::vector<Case> processCases(bool isLive) {
        const auto onlyLive = [isLive](const Case& each) {
            return isLive ? each : refused(each.actions, "The simulator runs no programs of yours");
        };
        return {{"recover:", isLive ? "client mine runs" : ""},
                onlyLive(refused("kill-client: nobody", "no client with the id nobody")),
                onlyLive({"freeze-client: mine", "client mine is frozen", {"ClientFrozen -1"}}),
                onlyLive({"thaw-client: mine", "client mine runs", {"ClientThawed -1"}}),
                onlyLive({"kill-client: mine", "client mine has ended", {"ClientKilled -1"}})};
    }

    static std::vector<Case> casesFor(bool isLive) {
        std::vector<Case> all{
            {"recover:", "2 serves", {"NodeStarted 1", "NodeStarted 2", "NodeStarted 101"}}};
        for (const auto& part : {clientCases(), nodeCases(), checkpointCases(isLive)}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    static Lines factsOf(const cluster::ClusterView& view) {
        Lines facts;
        const auto add = [&](bool holds, std::string_view format, const auto&... values) {
            if (holds) {
                facts.insert(fmt::format(fmt::runtime(format), values...));
            }
        };
        for (const cluster::NodeView& node : view.nodes) {
            add(node.process.state == cluster::ProcessState::Running, "{} is running", node.id);
            add(node.process.state == cluster::ProcessState::Frozen, "{} is frozen", node.id);
            add(node.process.state == cluster::ProcessState::Stopped, "{} is stopped", node.id);
            add(node.serving, "{} serves", node.id);
            add(node.registration && node.registration->configs.contains("log.retention.ms"),
                "{} sets log.retention.ms", node.id);
            add(view.faults.fullDisks.contains(node.id), "{} is full", node.id);
            add(view.faults.clientDelaysMs.contains(node.id), "{} delays clients", node.id);
            add(view.faults.replicaDelaysMs.contains(node.id), "{} fetches slowly", node.id);
            add(view.faults.lostReplies.contains(node.id), "{} loses replies", node.id);
        }
        for (const cluster::ArmedFault& armed : view.faults.requests) {
            add(true, "{} is faulted", apiWord(armed.fault.api));
        }
        for (const auto& [from, to] : view.faults.cuts) {
            add(true, "{} is cut from {}", from, to);
        }
        for (const cluster::TopicView& topic : view.topics) {
            add(topic.configs.contains("retention.ms"), "{} sets retention.ms", topic.name);
            for (const cluster::PartitionView& each : topic.partitions) {
                add(true, "{}-{} has {} to {}", topic.name, each.index, each.logStart, each.highWatermark);
                add(true, "{}-{} has {} replicas", topic.name, each.index, each.isr.size());
            }
        }
        for (const cluster::GroupView& group : view.groups) {
            add(group.state == GroupState::Empty, "{} is empty", group.id);
            for (const cluster::GroupPartitionView& each : group.partitions) {
                add(true, "{} is at {} in {}", group.id, each.committed.value_or(noOffset),
                    each.partition.toString());
            }
        }
        for (const auto& [group, settings] : view.groupConfigs) {
            add(settings.contains("share.auto.offset.reset"), "{} sets share.auto.offset.reset", group);
        }
        for (const TransactionReport& transaction : view.transactions) {
            add(true, "{} is open", transaction.transactionalId);
        }
        for (const workload::AppReport& app : view.workload.apps) {
            constexpr std::array states{"running", "hung", "stopping", "stopped", "crashed"};
            add(true, "{} is {}", app.spec.name, states.at(raw(app.state)));
            add(app.slowdownMs > 0, "{} is slow", app.spec.name);
            add(app.spec.kind != workload::AppKind::Producer, "{} reads {}", app.spec.name,
                app.spec.settings.at("topic"));
        }
        for (const cluster::Client& client : view.applications->clients) {
            constexpr std::array states{"runs", "is frozen", "has ended"};
            add(true, "client {} {}", client.clientId, states.at(raw(client.process.state)));
        }
        add(view.demoRunning, "the demo runs");
        add(view.timing == Timing::Kafka, "the timing is Kafka's");
        return facts;
    }

    /// What a cluster has shown and answered. A live one calls from its own thread.
    struct Seen final : cluster::Cluster::Watcher {
        void onView(std::shared_ptr<const cluster::ClusterView> next) override {
            const std::scoped_lock lock(mutex);
            facts = factsOf(*next);
        }
        void onEvents(std::vector<Event> more) override {
            using namespace vitrine::events;
            const std::scoped_lock lock(mutex);
            for (const Event& event : more) {
                if (is<NodeStarted, NodeKilled, NodeStopped, NodeFrozen, NodeThawed, NodeCrashed,
                       NodeLostPower, NodeWiped, NodeIsolated, LinkCut, LinkDelayed, ReplicaSlowed,
                       DiskFilled, RequestFaultSet, RequestsReleased, FaultsHealed, TimingChanged,
                       ClientKilled, ClientFrozen, ClientThawed>(event.body)) {
                    const auto nameOf = []<typename Body>(const Body&) {
                        return std::string(Body::typeName);
                    };
                    told.insert(fmt::format("{} {}", std::visit(nameOf, event.body), event.node));
                }
            }
        }
        void onEnded(const Error& /*why*/) override {}

        std::mutex mutex;
        Lines facts;
        Lines told;
        /// By the Action's place in its case. Empty for one that was done.
        std::map<size_t, std::string> refusals;
    };

    using Wait = std::function<bool(const std::function<bool()>&)>;

    static void check(const Case& each, cluster::Cluster& target, Seen& seen, const Wait& wait) {
        const scenario::Tree tree = scenario::Tree::parse(each.actions);
        const size_t count = tree.entries().size();
        for (size_t index = 0; index < count; ++index) {
            const auto number = [](const scenario::Tree& given) { return given.number(0, INT32_MAX); };
            target.perform(scenario::readAction(tree.entries()[index], number),
                           [&seen, index](const Result<cluster::Outcome>& outcome) {
                               const std::scoped_lock lock(seen.mutex);
                               seen.refusals[index] = outcome ? "" : "refused: " + outcome.error().message;
                           });
        }
        const auto factHolds = [&] {
            return each.fact.starts_with("no ") ? !seen.facts.contains(each.fact.substr(3))
                                                : each.fact.empty() || seen.facts.contains(each.fact);
        };
        const bool arrived = wait([&] {
            const std::scoped_lock lock(seen.mutex);
            return seen.refusals.size() == count && factHolds() && seen.told.size() >= each.events.size();
        });

        const std::scoped_lock lock(seen.mutex);
        const std::string state = fmt::format("'{}' answered {} and told {}. The facts: {}", each.actions,
                                              seen.refusals, seen.told, seen.facts);
        QVERIFY2(arrived && std::exchange(seen.told, {}) == each.events, state.c_str());
        for (const auto& [index, refusal] : std::exchange(seen.refusals, {})) {
            const bool mustFail = index + 1 == count && !each.refusal.empty();
            QVERIFY2(mustFail ? refusal.contains(each.refusal) : refusal.empty(), state.c_str());
        }
    }

    static void checkAll(
        bool isLive, cluster::Cluster& target, Seen& seen, const Wait& wait,
        const std::function<void()>& startClient = [] {}) {
        const auto checkEach = [&](const std::vector<Case>& cases) {
            for (auto each = cases.begin(); each != cases.end() && !QTest::currentTestFailed(); ++each) {
                check(*each, target, seen, wait);
            }
        };
        target.watch(seen);
        checkEach(casesFor(isLive));
        startClient();
        checkEach(processCases(isLive));
    }

private Q_SLOTS:
    // An Action without a verb does not compile.
    void everyVerbHasACase() {
        std::set<std::string> missing(scenario::verbs().begin(), scenario::verbs().end());
        std::vector<Case> all = casesFor(true);
        std::ranges::copy(processCases(true), std::back_inserter(all));
        for (const Case& each : all) {
            const scenario::Tree tree = scenario::Tree::parse(each.actions);
            if (tree.entries().size() > 1 || each.refusal.empty()) {
                missing.erase(tree.entries().front().key);
            }
        }
        QCOMPARE(fmt::to_string(fmt::join(missing, ", ")), std::string());
    }

    void holdsInTheSimulator() {
        Seen seen;
        sim::SimCluster simulated({.brokers = 2, .controllers = 1}, 1);
        checkAll(false, simulated, seen,
                 [&](const std::function<bool()>& condition) { return simulated.world.runUntil(condition); });
    }

    void holdsLive() {
        const test::Sandbox sandbox;
        Seen seen;
        const auto opened =
            live::LiveCluster::open(
                {.directory = sandbox.directory().toStdString(), .brokers = 2, .controllers = 1, .port = 0})
                .value();
        QProcess kcat;
        checkAll(
            true, *opened, seen,
            [](const std::function<bool()>& condition) { return test::eventually(condition); },
            [&] {
                kcat.start("kcat", {"-b", sandbox.status()["bootstrap"].toString(), "-C", "-t", "t", "-X",
                                    "client.id=mine"});
            });
        kcat.waitForFinished(QTest::currentTestFailed() ? 0 : 30'000);
    }
};

VITRINE_TEST(ActionContractTest)
#include "action_contract_test.moc"
