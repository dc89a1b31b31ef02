#include "core/events/throttle.h"
#include "core/observe/clients/clients.h"
#include "tests/support/test.h"

#include <fmt/format.h>

#include <malloc.h>

using namespace vitrine;

class ClientsTest : public QObject {
    Q_OBJECT

    using Process = cluster::ClientProcess;
    using Key = cluster::ClientKey;
    using Role = notes::GroupUse::Role;

    /// Notes as broker 1 would send them. A peer's port is its pid, and 0 is one that cannot be found.
    struct Bench final : clients::ProcessTable {
        Process find(const Endpoint& peer, const Endpoint& /*listener*/) override {
            ++looks;
            return peer.port == 0 || isBlind
                       ? Process()
                       : Process{.kind = peer.port == proxy ? Process::Kind::Proxy : Process::Kind::Users,
                                 .pid = peer.port,
                                 .command = command};
        }
        Process::State stateOf(const Process& process) override {
            return ended.contains(process.pid) ? Process::State::Ended : Process::State::Running;
        }

        uint64_t connect(uint16_t pid, const std::string& clientId = "rdkafka") {
            take({.connected = {{next, ++now, {"127.0.0.1", pid}, {}, notes::shortened(clientId)}}});
            return next++;
        }
        void close(uint64_t connection) { take({.closed = {{connection, ++now}}}); }
        void use(uint64_t connection, Role role, const std::string& group, const std::string& member = "") {
            take({.groups = {
                      {connection, ++now, role, group, member, {"t"}, 6000, 9000, role == Role::Member}}});
        }
        void fetch(uint64_t connection) { take({.fetching = {{connection, {"t"}}}}); }
        void ask(uint64_t connection, protocol::ApiKey api, int16_t version = 9,
                 std::optional<notes::Problem> problem = {}, int64_t count = 1) {
            ++now;
            take({.requests = {{.connection = connection,
                                .first = now,
                                .last = now,
                                .apiKey = raw(api),
                                .version = version,
                                .topics = {"t"},
                                .problem = std::move(problem),
                                .count = count}}});
        }
        void remove(const std::string& group, const std::string& member, Cause cause) {
            all.onEvent({.time = ++now,
                         .body = events::MemberRemoved{group, member, "rdkafka", "bye"},
                         .cause = std::move(cause)});
        }
        void wait(int64_t ms) { all.onUpdate(cluster::updates::Tick{now += ms}); }
        void take(const notes::OfClients& notes) { all.take(NodeId{1}, notes); }
        Key on(uint64_t connection) const { return all.clientOf(NodeId{1}, connection); }
        std::string groupOn(uint64_t connection) const {
            return all.groupOf(on(connection), "t").value_or("?");
        }

        uint16_t proxy = 999;
        bool isBlind = false;
        int looks = 0;
        std::string command = "app";
        std::set<int64_t> ended;
        Timestamp now = 1'000'000;
        uint64_t next = 0;
        clients::Clients all{*this};
    };

private Q_SLOTS:
    void tellsApartClientsWithOneIdByProcess() {
        Bench bench;
        const auto first = bench.connect(10);
        const auto other = bench.connect(11);
        QVERIFY(bench.on(first) != bench.on(other));
        QVERIFY(bench.on(bench.connect(10)) == bench.on(first));
        QVERIFY(bench.on(bench.connect(10, "other")) != bench.on(first));
        bench.close(other);
        bench.ended = {11};
        const auto listed = bench.all.list();
        QCOMPARE(listed.size(), 3U);
        QCOMPARE(listed[0].connections, 2);
        QVERIFY(listed[1].key == bench.on(other) && listed[1].process.state == Process::State::Ended);
        bench.wait(11 * 60'000);
        QCOMPARE(bench.all.list().size(), 2U);
    }

    void aMissedConnectionIsOnlyEverANewcomers() {
        Bench bench;
        const auto found = bench.connect(10);
        QVERIFY(bench.on(bench.connect(0)) == bench.on(found));
        bench.wait(5000);
        const auto stray = bench.connect(0);
        QVERIFY(bench.on(stray) != bench.on(found));
        // It has only said hello, so it is not worth a line of its own.
        bench.ask(stray, protocol::ApiKey::Metadata);
        bench.close(stray);
        QCOMPARE(bench.all.list().size(), 1U);

        bench.isBlind = true;
        const auto late = bench.connect(10);
        bench.isBlind = false;
        bench.ask(late, protocol::ApiKey::Produce);
        QVERIFY(bench.on(late) == bench.on(found));
        QCOMPARE(bench.all.list().size(), 1U);
    }

    void aProcessThatIsFoundLateKeepsItsClient() {
        for (const bool connectsAgain : {false, true}) {
            Bench bench;
            bench.isBlind = true;
            const auto connection = bench.connect(10);
            const Key key = bench.on(connection);
            bench.use(connection, Role::Member, "a", "m");
            for (int left = 1000; left > 0; --left) {
                bench.wait(10);
                bench.ask(connection, protocol::ApiKey::Fetch);
            }
            QCOMPARE_LE(bench.looks, 10);
            bench.isBlind = false;
            bench.wait(20'000);
            connectsAgain ? void(bench.connect(10)) : bench.ask(connection, protocol::ApiKey::Fetch);
            QCOMPARE(bench.all.list().size(), 1U);
            QCOMPARE(bench.all.find(key)->process.pid, 10);
            QCOMPARE(bench.groupOn(connection), "a");
        }
    }

    void aBrokersEndClosesItsConnectionsAndItsNextLifeForgetsThem() {
        Bench bench;
        const auto connection = bench.connect(10);
        const Key key = bench.on(connection);
        bench.all.onUpdate(cluster::updates::ProcessChanged{NodeId{1}, {}});
        QVERIFY(bench.on(connection) == key);
        QCOMPARE(bench.all.find(key)->connections, 0);
        bench.take({.restarted = true});
        QVERIFY(bench.on(connection) == cluster::noClient);
    }

    void aFetchIsAGroupsOnlyWhileNoOtherConsumerCanHideBehindIt() {
        Bench bench;
        const auto coordinator = bench.connect(10);
        bench.use(coordinator, Role::Asks, "a");
        QCOMPARE(bench.groupOn(coordinator), "?");
        bench.use(coordinator, Role::Member, "a", "m");
        const auto reader = bench.connect(10);
        bench.fetch(reader);
        QCOMPARE(bench.groupOn(reader), "a");
        QVERIFY(!bench.all.groupOf(bench.on(reader), "another"));

        // A second consumer in the same process: first without a group, then in this one, then in another.
        const auto second = bench.connect(10);
        bench.fetch(second);
        QCOMPARE(bench.groupOn(reader), "?");
        bench.use(second, Role::Member, "a", "n");
        QCOMPARE(bench.groupOn(reader), "a");
        bench.use(second, Role::Member, "b", "o");
        QCOMPARE(bench.groupOn(reader), "?");
        QVERIFY(bench.all.mayReadFor(bench.on(reader), "a") && bench.all.mayReadFor(bench.on(reader), "b"));
    }

    void aConsumerThatComesAfterAMemberIsNotTakenForIt() {
        Bench bench;
        const auto member = bench.connect(10);
        bench.use(member, Role::Member, "a", "m");
        bench.remove("a", "m", causes::MemberLeft{"m"});
        QCOMPARE(bench.groupOn(member), "a");
        bench.close(member);
        const auto checker = bench.connect(10);
        QCOMPARE(bench.groupOn(checker), "?");
        bench.use(checker, Role::Member, "b", "n");
        QCOMPARE(bench.groupOn(checker), "b");
    }

    void aFailoverKeepsAMembersGroup() {
        Bench bench;
        bench.use(bench.connect(10), Role::Member, "a", "m");
        bench.take({.restarted = true});
        QCOMPARE(bench.groupOn(bench.connect(10)), "a");
    }

    void rulesOutAReaderOnlyWhenThatIsSure() {
        Bench bench;
        bench.use(bench.connect(10), Role::Member, "a", "m");
        bench.use(bench.connect(20, "driver"), Role::Commits, "batch");
        bench.wait(5000);
        const auto mayRead = [&](uint64_t connection, const char* group) {
            return bench.all.mayReadFor(bench.on(connection), group);
        };
        const auto tool = bench.connect(11);
        bench.wait(5000);
        QVERIFY(!mayRead(tool, "a"));
        QVERIFY(mayRead(tool, "batch"));
        QVERIFY(mayRead(bench.connect(0), "a"));
        QVERIFY(mayRead(bench.connect(bench.proxy), "a"));
        const auto neighbour = bench.connect(10, "neighbour");
        QVERIFY(mayRead(neighbour, "a"));
        bench.use(neighbour, Role::Member, "b", "n");
        QVERIFY(!mayRead(neighbour, "a") && !mayRead(neighbour, "batch"));
        QVERIFY(bench.all.mayReadFor(cluster::noClient, "a"));
    }

    void keepsEachJoinAndDeparture() {
        using enum clients::MemberChange::Kind;
        Bench bench;
        const auto slow = bench.connect(10);
        const auto dead = bench.connect(11);
        bench.use(slow, Role::Member, "g", "m");
        bench.use(dead, Role::Member, "g", "n");
        bench.use(slow, Role::Member, "g", "m");
        bench.close(dead);
        bench.ended = {11};
        bench.remove("g", "n", causes::MemberTimeout{"session.timeout.ms", 6000, "n"});
        bench.remove("g", "m", causes::MemberTimeout{"max.poll.interval.ms", 9000, "m"});
        const auto& changes = bench.all.evidence().members;
        std::vector<clients::MemberChange::Kind> kinds;
        std::ranges::transform(changes, std::back_inserter(kinds), &clients::MemberChange::kind);
        QVERIFY(kinds == std::vector({Joined, Joined, Rejoined, SessionExpired, RebalanceTimedOut}));
        QVERIFY(changes[3].disconnected && changes[3].processState == Process::State::Ended);
        QVERIFY(!changes[4].disconnected && changes[4].processState == Process::State::Running);
        QCOMPARE(changes[4].rebalanceTimeoutMs, 9000);
        QCOMPARE(changes[4].reason, "bye");
        QVERIFY(bench.all.clientOfMember("g", "n") == bench.on(dead));
    }

    void namesALibraryOnlyByASureSign() {
        using enum protocol::ApiKey;
        const auto libraryOf = [](const char* command, const char* clientId,
                                  const std::vector<std::pair<protocol::ApiKey, int16_t>>& requests) {
            Bench bench;
            bench.command = command;
            const auto connection = bench.connect(10, clientId);
            for (const auto& [api, version] : requests) {
                bench.ask(connection, api, version);
            }
            return bench.all.list().at(0).library + bench.all.list().at(0).libraryVersion;
        };
        QCOMPARE(libraryOf("node a.js", "shop", {{ApiVersions, 2}}), "kafkajs");
        QCOMPARE(libraryOf("python a.py", "shop", {{ApiVersions, 0}, {Metadata, 0}}), "kafka-python");
        QCOMPARE(libraryOf("app", "kafka-python-2.0.2", {{Metadata, 1}}), "kafka-python2.0.2");
        QCOMPARE(libraryOf("app", "sarama", {{Metadata, 5}}), "sarama");
        QCOMPARE(libraryOf("java A", "shop", {{ApiVersions, 2}}), "");
        QCOMPARE(libraryOf("python a.py", "kafka-python-shop", {{Metadata, 0}, {ApiVersions, 0}}), "");
    }

    void busyClientsDoNotPushErrorsOutOfTheLog() {
        using enum protocol::ApiKey;
        Bench bench;
        const auto connection = bench.connect(10);
        bench.ask(connection, Produce, 9, notes::Problem{ErrorCode::MessageTooLarge, notes::ErrorKind::Final},
                  3);
        for (int left = 10'000; left > 0; --left) {
            bench.ask(connection, Fetch, 12, {}, 2);
        }
        const auto lines = bench.all.requests({});
        QVERIFY(lines.size() > 1000 && lines.size() < 10'000);
        QVERIFY(std::ranges::is_sorted(lines, {}, &clients::RequestLine::id));
        QCOMPARE(lines.front().error, ErrorCode::MessageTooLarge);
        QCOMPARE(bench.all.requests({.errorsOnly = true}).size(), 1U);
        QCOMPARE(bench.all.requests({.clientId = "rdkafka", .api = Produce, .topic = "t"}).size(), 1U);
        QCOMPARE(bench.all.requests({.topic = "other"}).size(), 0U);
        QCOMPARE(bench.all.requests({.after = lines.back().id - 2}).size(), 2U);
        QCOMPARE(bench.all.list().at(0).refused, 3);
        QCOMPARE(bench.all.list().at(0).requestsPerSecond, 2000.0);
        bench.wait(10'000);
        QCOMPARE(bench.all.list().at(0).requestsPerSecond, 0.0);
    }

    void staysWithinItsMemoryWhateverClientsDo() {
        const auto used = [] { return ::mallinfo2().uordblks + ::mallinfo2().hblkhd; };
        const size_t before = used();
        Bench bench;
        const auto steady = bench.connect(1, "steady");
        bench.use(steady, Role::Member, "g", "m");
        for (int round = 0; round < 10'000; ++round) {
            const std::string name = notes::shortened(fmt::format("{}{:x<300}", round, ""));
            const auto connection = bench.connect(static_cast<uint16_t>(2 + round), name);
            const notes::Problem problem{ErrorCode::InvalidRecord, notes::ErrorKind::Final, false, name,
                                         name};
            bench.use(connection, Role::Member, name, name);
            bench.take({.fetching = {{connection, {name}}},
                        .revealed = {{connection, {name, name, {{"transactional.id", name}}}}},
                        .requests = {{connection, bench.now, bench.now, 0, 9, {name}, name, name, problem},
                                     {connection, bench.now, bench.now, 0, 9, {name}, name, name}},
                        .missed = {{connection, bench.now, name}},
                        .producers = {{connection, bench.now, name}}});
            // Most are short-lived, and the last ones stay.
            if (round < 8000) {
                bench.close(connection);
            }
        }
        while (bench.next < 30'000) {
            bench.connect(1, "steady");
        }
        QCOMPARE_LT(used(), before + (size_t{12} << 20));
        QCOMPARE(bench.all.find(bench.on(steady))->clientId, "steady");
    }

    void shortensTextsAndKeepsThemApart() {
        QCOMPARE(notes::shortened(std::string(255, 'a')), std::string(255, 'a'));
        const QByteArray accents = QByteArray("\xc3\xa9").repeated(16'000);
        for (const QByteArray& text : {accents, QByteArray("a" + accents)}) {
            const std::string cut = notes::shortened(text.toStdString());
            QVERIFY(cut.size() <= 255 && QByteArrayView(cut).isValidUtf8());
            QVERIFY(cut != notes::shortened(text.toStdString() + "b"));
        }
    }

    void percentilesAreRightToAnEighthAndFollowAChange() {
        for (const int64_t us : {int64_t{0}, int64_t{7}, int64_t{8}, int64_t{999}, int64_t{3'600'000'000}}) {
            notes::Latencies one;
            one.add(us);
            QCOMPARE_LE(std::abs(one.percentile(50) - us), us / 8);
        }
        notes::Latencies fast;
        notes::Latencies slow;
        for (int index = 0; index < 1000; ++index) {
            fast.add(index < 980 ? 100 : 50'000);
            slow.add(2'000'000);
        }
        QVERIFY(fast.percentile(50) < 120 && fast.percentile(99) > 40'000);
        notes::Latencies recent;
        for (int round = 0; round < 103; ++round) {
            recent.addRecent(round < 100 ? fast : slow);
        }
        QCOMPARE_GT(recent.percentile(50), 1'000'000);
    }

    void whatRepeatsIsToldNowAndThenWithItsCount() {
        Throttle throttle;
        const Instant start;
        QCOMPARE(throttle.admit(0, start), 1);
        QVERIFY(!throttle.admit(0, start + 1s) && !throttle.admit(0, start + 2s));
        QCOMPARE(throttle.admit(0, start + Throttle::pause), 3);
        size_t told = 1;
        for (uint64_t key = 1; key < 1000; ++key) {
            told += throttle.admit(key, start + Throttle::pause) ? 1 : 0;
        }
        QCOMPARE(told, Throttle::maxKeys);
        QVERIFY(throttle.admit(1000, start + (2 * Throttle::pause)));
    }
};

VITRINE_TEST(ClientsTest)
#include "clients_test.moc"
