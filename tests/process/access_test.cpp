#include "core/worlds/os/peer_user.h"
#include "core/worlds/os/sockets.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <csignal>
#include <filesystem>

#include <netdb.h>
#include <sys/fsuid.h>
#include <unistd.h>

using namespace vitrine;
using namespace vitrine::test;

/// Who gets in, where the listeners are, and what `exec` leaves behind.
class AccessTest : public QObject {
    Q_OBJECT

    static constexpr uid_t nobody = 65'534;
    static constexpr uid_t nameless = 54'321;
    const QStringList small{"--brokers", "1", "--controllers", "1"};
    const QString ctl = QCoreApplication::applicationDirPath() + "/vitrinectl";

    /// A socket belongs to the user who would own a file that was made at that moment.
    static live::Descriptor connectAs(uid_t user, const char* host, int port, bool onDevice = false) {
        const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
        addrinfo* address = nullptr;
        if (::getaddrinfo(host, std::to_string(port).c_str(), &wanted, &address) != 0) {
            return {};
        }
        const auto release = qScopeGuard([&] { ::freeaddrinfo(address); });
        ::setfsuid(user);
        live::Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
        ::setfsuid(::geteuid());
        if (onDevice) {
            ::setsockopt(socket.get(), SOL_SOCKET, SO_BINDTODEVICE, "lo", 2);
        }
        return ::connect(socket.get(), address->ai_addr, address->ai_addrlen) == 0 ? std::move(socket)
                                                                                   : live::Descriptor();
    }

    /// The start of the answer. Empty if the connection is closed instead.
    static QByteArray ask(uid_t user, int port, const QByteArray& request) {
        const live::Descriptor socket = connectAs(user, "127.0.0.1", port);
        if (!socket) {
            throw std::runtime_error("Nothing listens.");
        }
        ::send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
        QByteArray answer(1000, '\0');
        return answer.left(std::max<ssize_t>(0, ::recv(socket.get(), answer.data(), answer.size(), 0)));
    }

    static bool isServed(uid_t user, int port) {
        const QByteArray apiVersions = QByteArray::fromHex("0000000a 0012 0000 00000001 ffff");
        return !ask(user, port, apiVersions).isEmpty();
    }

    static int httpStatus(uid_t user, int port, const QByteArray& start) {
        return ask(user, port, start + " HTTP/1.1\r\nHost: localhost\r\n\r\n").mid(9, 3).toInt();
    }

    static int portIn(const QJsonValue& address) { return address.toString().section(':', -1).toInt(); }

    /// Runs a script in a network of its own, with `$ctl` acting on the sandbox.
    Exit inOwnNetwork(const Sandbox& box, const QString& script) const {
        QProcess shell;
        shell.start("unshare",
                    {"--map-root-user", "--net", "env", "VITRINE_DIR=" + box.directory(), "ctl=" + ctl, "sh",
                     "-ec", "PATH=$PATH:/usr/sbin; ip link set lo up\n" + script});
        return finish(shell);
    }

    static bool canMakeBridges() {
        return QProcess::execute("unshare", {"--map-root-user", "--net", "sh", "-c",
                                             "PATH=$PATH:/usr/sbin; ip link add docker0 type bridge"}) == 0;
    }

private Q_SLOTS:
    void theKernelSaysWhoseASocketIs_data() {
        QTest::addColumn<QByteArray>("host");
        QTest::addColumn<bool>("onDevice");
        for (const char* host : {"127.0.0.1", "::1", "::ffff:127.0.0.1"}) {
            QTest::addRow("%s", host) << QByteArray(host) << false;
            QTest::addRow("%s on a device", host) << QByteArray(host) << true;
        }
    }

    void theKernelSaysWhoseASocketIs() {
        using Kind = live::PeerUser::Kind;
        QFETCH(QByteArray, host);
        QFETCH(bool, onDevice);
        const SparePorts port;
        const auto listeners = live::listenOn({"127.0.0.1", port.first}).value();
        if (host.contains(':') && listeners.size() == 1) {
            QSKIP("This machine has no IPv6.");
        }
        const uid_t user = ::geteuid() == 0 ? nobody : ::geteuid();
        for (const bool resets : {false, true}) {
            live::Descriptor client = connectAs(user, host, port.first, onDevice);
            live::Descriptor server;
            const int listener = listeners.at(host == "::1" ? 1 : 0).get();
            VITRINE_EVENTUALLY(
                static_cast<bool>(server = live::Descriptor(::accept(listener, nullptr, nullptr))));
            QCOMPARE(live::peerUserOf(server).kind, Kind::Local);
            QCOMPARE(live::peerUserOf(server).uid, user);

            const linger atOnce{resets, 0};
            ::setsockopt(client.get(), SOL_SOCKET, SO_LINGER, &atOnce, sizeof atOnce);
            client = {};
            VITRINE_EVENTUALLY(live::peerUserOf(server).kind == Kind::Unknown);
        }
    }

    void everyListenerRefusesOtherUsersUntilTheyAreAllowed() {
        if (::geteuid() != 0) {
            QSKIP("Only root can connect as another user.");
        }
        Sandbox box;
        const QJsonObject status = box.up(small + QStringList{"--container-host", "127.0.0.1"});
        const QList ports{portIn(status["bootstrap"]), portIn(status["container_bootstrap"]),
                          box.node(101)["port"].toInt()};
        const int registry = portIn(status["schema_registry"]);
        for (int tries = 0; tries < 20; ++tries) {
            for (const int port : ports) {
                QVERIFY(!isServed(nobody, port));
                QVERIFY(isServed(0, port));
            }
            QCOMPARE(httpStatus(nobody, registry, "DELETE /subjects/any"), 403);
        }
        QCOMPARE(httpStatus(nobody, registry, "GET /metrics"), 200);
        QCOMPARE(httpStatus(nobody, registry, "GET /subjects"), 403);
        QCOMPARE(httpStatus(0, registry, "GET /subjects"), 200);
        VITRINE_EVENTUALLY(box.events("user_refused").size() == 4);
        VITRINE_CONTAINS(box.events("user_refused").at(0)["why"].toString(), "--allow-users nobody");

        const auto reopen = [&](const QStringList& flags) {
            box.ask({"down"});
            box.up(flags);
            QList<uid_t> served;
            for (const uid_t user : {nobody, nameless}) {
                if (isServed(user, ports[0]) && httpStatus(user, registry, "GET /subjects") == 200) {
                    served << user;
                }
            }
            return served;
        };
        QCOMPARE(reopen({"--allow-users", "daemon, nobody"}), QList{nobody});
        QCOMPARE(reopen({}), QList{nobody});
        QVERIFY(isServed(nobody, portIn(box.ask({"add-broker"})["bootstrap"])));
        QCOMPARE(reopen({"--allow-users", "all"}), (QList{nobody, nameless}));
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("allow-users: [daemon, 54321]\n") > 0 && file.flush());
        QCOMPARE(reopen({"--file", file.fileName()}), QList{nameless});
        QCOMPARE(reopen({"--file", file.fileName(), "--allow-users", "nobody"}), QList{nobody});
        qputenv("SUDO_UID", QByteArray::number(nameless));
        const auto forget = qScopeGuard([] { qunsetenv("SUDO_UID"); });
        QCOMPARE(reopen({"--allow-users", "none"}), QList{nameless});
    }

    void aUserWhoHangsUpBeforeTheCheckWritesNothing() {
        if (::geteuid() != 0) {
            QSKIP("Only root can connect as another user.");
        }
        Sandbox box;
        const int port = portIn(box.up(small)["bootstrap"]);
        // Metadata v0, which creates the topic that it names.
        const auto create = [&](uid_t user, char topic) {
            live::Descriptor socket = connectAs(user, "127.0.0.1", port);
            const QByteArray request =
                QByteArray::fromHex("00000011 0003 0000 00000001 ffff 00000001 0001") + topic;
            ::send(socket.get(), request.data(), request.size(), MSG_NOSIGNAL);
            return socket;
        };
        box.ask({"freeze", "1"});
        create(nobody, 'n');
        const live::Descriptor owner = create(0, 'o');
        box.ask({"thaw", "1"});
        VITRINE_EVENTUALLY(!box.partitions("o").isEmpty());
        QVERIFY(box.partitions("n").isEmpty());
    }

    void anUnknownUserIsAMistake() {
        const Sandbox box;
        const Exit exit = box.run({"up", "--detach", "--port", "0", "--allow-users", "root,no-such-user"});
        VITRINE_CONTAINS(exit.err, "no user 'no-such-user'");
        QVERIFY(exit.status == 1 && !QFile::exists(box.directory()));
    }

    void theContainersListenerIsOnTheirBridge() {
        if (!canMakeBridges()) {
            QSKIP("This needs `ip`, and network namespaces.");
        }
        const Sandbox box;
        const Exit exit = inOwnNetwork(box, R"(
            where() {
                $ctl up --detach --brokers 1 --combined "$@" >/dev/null
                echo $(ss -Hltn4 sport = 19092 | awk '{print $4}') $(ss -Hltn4 sport = 8081 | awk '{print $4}' | sort)
                $ctl down >/dev/null
            }
            bridge() { ip link add $1 type bridge; ip address add $2/24 dev $1; ip link set $1 up; }
            bridge br0 10.1.0.1
            where --container-host host.docker.internal
            bridge br-0123456789ab 10.3.0.1
            bridge docker0 10.2.0.1
            where
            where --container-host 10.3.0.1
            where --container-host 10.1.0.1
            where --container-bind 0.0.0.0
            where
            where --container-bind bridge)");
        QCOMPARE(exit.out, "127.0.0.1:19092 127.0.0.1:8081\n"
                           "10.2.0.1:19092 10.2.0.1:8081 127.0.0.1:8081\n"
                           "10.3.0.1:19092 10.3.0.1:8081 127.0.0.1:8081\n"
                           "10.2.0.1:19092 10.2.0.1:8081 127.0.0.1:8081\n"
                           "0.0.0.0:19092 0.0.0.0:8081\n"
                           "0.0.0.0:19092 0.0.0.0:8081\n"
                           "10.2.0.1:19092 10.2.0.1:8081 127.0.0.1:8081\n");
        VITRINE_CONTAINS(exit.err, "add --container-bind 10.1.0.1");
        QCOMPARE(exit.err.count("no authentication"), 2);
    }

    void aStoredWildcardMovesToTheBridgeAndContainersGetIn() {
        if (!canMakeBridges()) {
            QSKIP("This needs `ip`, and network namespaces.");
        }
        const Sandbox box;
        std::filesystem::copy(VITRINE_SOURCE_DIR "/tests/fixtures/format-1", box.directory().toStdString(),
                              std::filesystem::copy_options::recursive);
        const Exit exit = inOwnNetwork(box, R"(
            sed -i 's/"container_host": ""/"container_host": "10.2.0.1"/; s/"container_port": 0/"container_port": 19092/' \
                "$VITRINE_DIR/vitrine.json"
            unshare --net sleep 200 >/dev/null 2>&1 &
            container=$!
            trap 'kill $container' EXIT
            until [ $(readlink /proc/$container/ns/net) != $(readlink /proc/$$/ns/net) ]; do :; done
            ip link add docker0 type veth peer name eth0 netns $container
            ip address add 10.2.0.1/24 dev docker0; ip link set docker0 up
            nsenter -t $container -n sh -c 'ip address add 10.2.0.2/24 dev eth0; ip link set eth0 up'
            $ctl up --detach >/dev/null
            ss -Hltn4 sport = 19092 | awk '{print $4}'
            nsenter -t $container -n kcat -b 10.2.0.1:19092 -C -t plain -e -q -f '%k '
            grep -o '"container_bind.*"' "$VITRINE_DIR/vitrine.json")");
        QCOMPARE(exit.out + exit.err,
                 "10.2.0.1:19092\nnone gzip snappy lz4 zstd \"container_bind\": \"bridge\"\n");
    }

    void aKilledExecLeavesNothing_data() {
        QTest::addColumn<bool>("wholeGroup");
        QTest::newRow("alone") << false;
        QTest::newRow("with its process group") << true;
    }

    void aKilledExecLeavesNothing() {
        QFETCH(bool, wholeGroup);
        const QTemporaryDir temporary;
        QProcess exec;
        exec.setChildProcessModifier([] { ::setpgid(0, 0); });
        // The command, a child, an orphan, and the cluster.
        const QString script = "sleep 200 & echo $$ $! $(sleep 200 >/dev/null & echo $!) "
                               "$(\"$0\" status --json | grep 'pid\"' | tr -dc '0-9\\n'); wait";
        exec.start("env", QStringList{"TMPDIR=" + temporary.path(), ctl, "exec"} + small +
                              QStringList{"--", "sh", "-c", script, ctl});
        QVERIFY(exec.waitForReadyRead(90'000));
        std::vector<int64_t> pids;
        for (const QByteArray& word : exec.readLine().trimmed().split(' ')) {
            pids.push_back(word.toLongLong());
        }
        QVERIFY(pids.size() == 6 && std::ranges::all_of(pids, isAlive) && !QDir(temporary.path()).isEmpty());

        const auto pid = static_cast<pid_t>(exec.processId());
        QCOMPARE(::kill(wholeGroup ? -pid : pid, SIGKILL), 0);
        finish(exec);
        VITRINE_EVENTUALLY(std::ranges::none_of(pids, isAlive) && QDir(temporary.path()).isEmpty());
    }
};

VITRINE_TEST(AccessTest)
#include "access_test.moc"
