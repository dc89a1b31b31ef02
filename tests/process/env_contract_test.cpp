#include "tests/process/rig.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

/// What core/env promises, asked of both its implementations.
class EnvContractTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    std::unique_ptr<Rig> rig;

    Env& env() { return rig->env(); }
    FileSystem& files() { return env().files(); }

    std::shared_ptr<File> write(const std::string& path, ByteView contents) {
        auto file = files().open(path);
        file->append(contents);
        return file;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("simulated");
        QTest::newRow("live") << false;
        QTest::newRow("simulated") << true;
    }

    void init() {
        QFETCH_GLOBAL(bool, simulated);
        rig = simulated ? makeSimulatedRig() : std::make_unique<LiveRig>();
    }

    void cleanup() { rig.reset(); }

    void runsTimersInOrderAndNeverEarly() {
        std::string order;
        const Instant start = env().now();
        for (const char name : {'a', 'b', 'c'}) {
            env().schedule(0ms, [&, name] { order += name; });
        }
        const TimerId cancelled = env().schedule(1ms, [&] { order += 'x'; });
        const TimerId first = env().schedule(5ms, [&] { order += 'd'; });
        env().schedule(20ms, [&] { order += 'e'; });
        env().cancel(cancelled);
        QCOMPARE(order, "");
        QVERIFY(rig->runUntil([&] { return order.ends_with('d'); }));
        env().cancel(first);
        env().cancel(cancelled);
        QVERIFY(rig->runUntil([&] { return order.ends_with('e'); }));
        QCOMPARE(order, "abcde");
        QVERIFY(env().now() - start >= 20ms);
    }

    void letsATaskRestartOrDestroyItsTimer() {
        auto timer = std::make_unique<Timer>(env());
        timer->start(1h, [] { QFAIL("It was replaced."); });
        timer->start(0ms, [&] { timer->start(1ms, [&] { timer.reset(); }); });
        QVERIFY(rig->runUntil([&] { return !timer; }));
    }

    void givesANewRandomStreamEachTime() { QVERIFY(env().random("a").next() != env().random("a").next()); }

    void appendsReadsAndTruncates() {
        QVERIFY(!files().exists("a/b/file"));
        const auto file = write("a/b/file", "hello, ");
        QCOMPARE(files().open("a/b/file"), file);
        file->append("world");
        QCOMPARE(file->read(5, 4), ", wo");
        file->truncate(4);
        file->append("!");
        QCOMPARE(file->size(), 5);
        QCOMPARE(file->readAll(), "hell!");
    }

    void listsSortedNames() {
        QCOMPARE(files().list(""), Names{});
        for (const char* path : {"b/2", "b/1", "b-1/x", "a", "gone/x"}) {
            files().open(path);
        }
        files().remove("gone");
        files().remove("never");
        QCOMPARE(files().list(""), (Names{"a", "b", "b-1"}));
        QCOMPARE(files().list("b"), (Names{"1", "2"}));
        QCOMPARE(files().list("gone"), Names{});
        QVERIFY(files().exists("b") && files().exists("b/1") && !files().exists("gone") &&
                !files().exists("a/x"));
    }

    void keepsAHeldFileThroughRenameReplacementAndRemoval() {
        const auto moved = write("t-1/file", "moved");
        const auto neighbour = write("t-10/file", "neighbour");
        const auto replaced = write("replaced", "old");
        const auto removed = write("doomed/deep/file", "removed");
        files().rename("t-1", "new/place");
        files().replace("replaced", "new");
        files().remove("doomed");
        QCOMPARE(files().open("doomed/deep/file")->size(), 0);
        rig->runFor(20ms);

        QCOMPARE(files().open("new/place/file"), moved);
        QCOMPARE(files().open("t-10/file"), neighbour);
        QCOMPARE(files().open("replaced")->readAll(), "new");
        QCOMPARE(moved->readAll() + replaced->readAll() + removed->readAll(), "movedoldremoved");
        QVERIFY_THROWS_EXCEPTION(StorageError, files().rename("t-1", "again"));
    }

    void callsBackLaterAndInOrder() {
        std::vector<int> order;
        for (int index = 0; index < 30; ++index) {
            const auto done = [&order, index] { order.push_back(index); };
            const std::string directory = "d" + std::to_string(index);
            const auto file = write(directory + "/file", "x");
            index % 2 == 0 ? file->sync(done) : files().syncDirectory(directory, done);
            if (index % 3 == 0) {
                files().remove(directory);
            }
        }
        QVERIFY(order.empty());
        files().replaceDurably("state", "kept", [&] { order.push_back(30); });
        QVERIFY(rig->runUntil([&] { return order.size() == 31; }));
        QVERIFY(std::ranges::is_sorted(order));
        QCOMPARE(files().open("state")->readAll(), "kept");
    }

    void refusesWhereNothingListens() {
        Peer peer(env().network().connect(rig->address()));
        peer.send("lost");
        QVERIFY(peer.closes.empty());
        QVERIFY(rig->runUntil([&] { return !peer.closes.empty(); }));
        peer.send("also lost");
        rig->runFor(5ms);
        QCOMPARE(peer.closes, std::vector{CloseReason::Refused});
        QVERIFY(!peer.connected);
    }

    void holdsAPortOnlyWhileItListens() {
        const auto listen = [&] { return env().network().listen(rig->address(), [](auto) {}); };
        {
            Call call(*rig);
            QVERIFY(listen().error().message.contains(rig->address().toString()));
            call.server.reset();
            QVERIFY(rig->runUntil([&] { return !call.client->closes.empty(); }));
        }
        QVERIFY(listen().has_value());
    }

    void sendsRunsAndRangesInOrderFromBeforeItConnects() {
        const Bytes contents = patternOf(9'000'000);
        const auto file = write("doomed/segment", contents);
        Call call(*rig);
        call.server.reset();
        call.client.emplace(env().network().connect(rig->address()));
        Payload payload{SharedBytes(), FileRange{file, 7, contents.size() - 7}, FileRange{file, 0, 0}};
        Bytes expected = contents.substr(7);
        for (size_t size = 1; size < 200; ++size) {
            payload.emplace_back(SharedBytes(patternOf(size * size)));
            expected += patternOf(size * size);
        }
        payload.emplace_back(FileRange{file, 0, 7});
        expected += contents.substr(0, 7);
        call.client->stream->send(std::move(payload));
        files().remove("doomed");

        QVERIFY(
            rig->runUntil([&] { return call.server && call.server->received.size() >= expected.size(); }));
        QVERIFY(call.server->received == expected);
        QCOMPARE(call.client->stream->queuedBytes(), 0U);
        QCOMPARE(call.client->stream->peer(), rig->address());
    }

    void deliversWhatWasSentBeforeTheClose() {
        Call call(*rig);
        call.server->send("goodbye");
        call.server.reset();
        QVERIFY(rig->runUntil([&] { return !call.client->closes.empty(); }));
        QCOMPARE(call.client->received, "goodbye");
        QCOMPARE(call.client->closes, std::vector{CloseReason::Closed});
    }

    void receivesNothingWhilePaused() {
        Call call(*rig);
        call.server->stream->pauseReceiving(true);
        call.client->send("wait");
        rig->runFor(20ms);
        QCOMPARE(call.server->received, "");
        call.server->stream->pauseReceiving(false);
        QCOMPARE(call.server->received, "");
        QVERIFY(rig->runUntil([&] { return call.server->received == "wait"; }));
    }

    void letsAHandlerDestroyItsStream() {
        Call call(*rig);
        call.server->afterReceiving = [&] { call.server->stream.reset(); };
        call.client->send(patternOf(500'000));
        QVERIFY(rig->runUntil([&] { return !call.client->closes.empty(); }));
        QVERIFY(call.server->received.size() <= call.server->buffer.size());
        QVERIFY(call.server->closes.empty());
    }

    void resetsOnlyTheStreamsThatATruncationCuts_data() {
        QTest::addColumn<bool>("cut");
        QTest::newRow("beyond the cut") << true;
        QTest::newRow("before the cut") << false;
    }

    void resetsOnlyTheStreamsThatATruncationCuts() {
        QFETCH(bool, cut);
        const auto file = write("segment", "0123456789");
        const Bytes ahead = patternOf(32'000'000);
        Call call(*rig);
        call.client->stream->send({SharedBytes(ahead), FileRange{file, 0, 6}});
        file->truncate(cut ? 5 : 6);
        file->append("rewritten");
        QVERIFY(call.client->closes.empty());
        if (cut) {
            QVERIFY(
                rig->runUntil([&] { return !call.client->closes.empty() && !call.server->closes.empty(); }));
            QVERIFY(ahead.starts_with(call.server->received));
        } else {
            QVERIFY(rig->runUntil([&] { return call.server->received.size() == ahead.size() + 6; }));
            QVERIFY(call.server->received.ends_with("012345"));
        }
    }
};

VITRINE_TEST(EnvContractTest)
#include "env_contract_test.moc"
