#include "core/worlds/os/socket_stream.h"
#include "tests/process/rig.h"
#include "tests/support/test.h"

#include <QDir>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/resource.h>

using namespace vitrine;
using namespace vitrine::test;

/// What only the real world has: descriptors, full sockets, IPv6 and failing disks.
class LiveEnvTest : public QObject {
    Q_OBJECT

    class DescriptorLimit {
    public:
        explicit DescriptorLimit(rlim_t count) {
            ::getrlimit(RLIMIT_NOFILE, &before_);
            const rlimit lower{count, before_.rlim_max};
            ::setrlimit(RLIMIT_NOFILE, &lower);
        }
        ~DescriptorLimit() { ::setrlimit(RLIMIT_NOFILE, &before_); }

    private:
        rlimit before_{};
    };

    static bool hasNothingToDelete(const LiveRig& rig) {
        return QDir(QString::fromStdString(rig.root() + "/.deleted")).isEmpty();
    }

private Q_SLOTS:
    void holdsSyncsAndRemovesMoreFilesThanItHasDescriptors() {
        const DescriptorLimit limit(256);
        LiveRig rig;
        FileSystem& disk = rig.env().files();
        std::vector<std::shared_ptr<File>> held;
        size_t synced = 0;
        for (int index = 0; index < 600; ++index) {
            held.push_back(disk.open("topic-0/" + std::to_string(index)));
            held.back()->append(std::to_string(index));
            held.back()->sync([&] { ++synced; });
        }
        disk.replace("topic-0/0", "another");
        disk.rename("topic-0", "topic-0.old");
        disk.remove("topic-0.old");
        QVERIFY(rig.runUntil([&] { return synced == held.size(); }));
        for (size_t index = 0; index < held.size(); ++index) {
            QCOMPARE(held[index]->readAll(), std::to_string(index));
        }
        QVERIFY(!hasNothingToDelete(rig));
        held.clear();
        QVERIFY(rig.runUntil([&] { return hasNothingToDelete(rig); }));
    }

    void theCheapClockIsNeverBehindTheStartOfACallback() {
        LiveRig rig;
        std::vector<Timestamp> times;
        const auto look = [&] {
            times.insert(times.end(), {live::wallClockLately(), live::wallClockNow()});
            // The next callback must not be given what this one has read.
            const Timestamp later = times.back() + 3;
            while (live::wallClockNow() < later) {
            }
            times.push_back(later - 1);
        };
        for (int pair = 0; pair < 3; ++pair) {
            rig.env().post(look);
            rig.env().loop().post(look);
        }
        QVERIFY(rig.runUntil([&] { return times.size() == 18; }));
        QVERIFY(std::ranges::is_sorted(times));
    }

    void finishesDeletingInItsNextLife() {
        LiveRig rig;
        rig.env().files().open("kept")->append("bytes");
        QVERIFY(QDir().mkpath(QString::fromStdString(rig.root() + "/.deleted/0/left/over")));
        rig.restart();
        QCOMPARE(rig.env().files().open("kept")->readAll(), "bytes");
        QCOMPARE(rig.env().files().list(""), std::vector<std::string>{"kept"});
        rig.env().files().remove("kept");
        QVERIFY(rig.runUntil([&] { return hasNothingToDelete(rig); }));
    }

    void namesThePathAndTheCauseOfAFailure() {
        LiveRig rig;
        rig.env().files().open("file");
        try {
            rig.env().files().open("file/below");
            QFAIL("A file is no directory.");
        } catch (const StorageError& error) {
            QCOMPARE(std::string(error.what()), "cannot open " + rig.root() + "/file/below: Not a directory");
        }
    }

    void queuesForASlowPeerAndTellsWhenItHasDrained() {
        LiveRig rig;
        Call call(rig);
        call.client->send("at once");
        QCOMPARE(call.client->stream->queuedBytes(), 0U);
        call.server->stream->pauseReceiving(true);
        call.client->send(patternOf(32'000'000));
        rig.runFor(20ms);
        QVERIFY(call.client->stream->queuedBytes() > 0);
        QCOMPARE(call.client->drains, 0);
        call.server->stream->pauseReceiving(false);
        QVERIFY(rig.runUntil([&] { return call.server->received.size() == 32'000'007; }));
        QCOMPARE(call.client->drains, 1);
    }

    void survivesSendingAFileToAPeerThatHasGone() {
        LiveRig rig;
        const auto file = rig.env().files().open("file");
        file->append(patternOf(100'000));
        Call call(rig);
        call.client->stream->pauseReceiving(true);
        call.server.reset();
        QVERIFY(rig.runUntil([&] {
            call.client->stream->send({FileRange{file, 0, 100'000}});
            return !call.client->closes.empty();
        }));
    }

    void servesSocketsBetweenSlicesOfWork() {
        LiveRig rig;
        Call call(rig);
        Timer timer(rig.env());
        std::function<void()> slice = [&] { timer.start(0ms, slice); };
        slice();
        call.client->send("heartbeat");
        QVERIFY(rig.runUntil([&] { return call.server->received == "heartbeat"; }));
    }

    void listensOnBothLoopbackAddresses() {
        LiveRig rig;
        if (!live::listenOn({"::1", rig.address().port})) {
            QSKIP("This machine has no IPv6.");
        }
        Call call(rig);
        call.client.emplace(rig.env().network().connect({"::1", rig.address().port}));
        QVERIFY(rig.runUntil([&] { return call.server->stream->peer().host == "::1"; }));
    }

    void acceptsAgainAfterRunningOutOfDescriptors() {
        const DescriptorLimit limit(256);
        LiveRig rig;
        Call call(rig);
        call.server.reset();
        call.client.emplace(rig.env().network().connect(rig.address()));
        std::vector<live::Descriptor> hoard;
        while (hoard.emplace_back(::open("/dev/null", O_RDONLY | O_CLOEXEC))) {
        }
        rig.runFor(20ms);
        QVERIFY(!call.server);
        hoard.clear();
        QVERIFY(rig.runUntil([&] { return call.server.has_value(); }));
    }

    void neverConnectsToItself() {
        // What the kernel brings about by chance, when it picks a dead port as the source.
        LiveRig rig;
        const sockaddr_in port{AF_INET, htons(rig.address().port), {htonl(INADDR_LOOPBACK)}};
        const live::Socket::endpoint_type address(&port, sizeof port, IPPROTO_TCP);
        live::Backlog backlog;
        Peer peer(std::make_unique<live::SocketStream>(rig.env().loop(), backlog,
                                                       live::Socket(rig.env().loop().context(), address),
                                                       rig.address(), address));
        QVERIFY(rig.runUntil([&] { return peer.connected || !peer.closes.empty(); }));
        QCOMPARE(peer.closes, std::vector{CloseReason::Refused});
        QVERIFY(live::listenOn(rig.address()).has_value());
    }
};

VITRINE_TEST(LiveEnvTest)
#include "live_env_test.moc"
