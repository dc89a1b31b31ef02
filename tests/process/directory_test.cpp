#include "core/worlds/os/sockets.h"
#include "core/worlds/store/checkpoints.h"
#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>
#include <fstream>

#include <sys/socket.h>

using namespace vitrine;
using namespace vitrine::test;

/// Accidents to a cluster's directory, to its checkpoints, and at its start.
class DirectoryTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;
    using Files = std::map<Path, std::string>;
    using Verb = cluster::actions::Checkpoint::Verb;

    const QStringList small{"--brokers", "1", "--controllers", "1"};
    const QString ctl = QCoreApplication::applicationDirPath() + "/vitrinectl";

    static Path pathOf(const Sandbox& box) { return box.directory().toStdString(); }

    static void put(const Path& path, const std::string& contents) {
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << contents;
    }

    static Files filesBelow(const Path& directory) {
        Files files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(directory)) {
            if (entry.is_regular_file()) {
                std::ifstream file(entry.path());
                files[entry.path().lexically_relative(directory)] = {std::istreambuf_iterator(file), {}};
            }
        }
        return files;
    }

    /// Calls `check` with the file missing, empty, halved, and with each of `bits` flipped in each byte.
    static void damage(const Path& path, std::initializer_list<int> bits,
                       const std::function<void()>& check) {
        const std::string sound = filesBelow(path.parent_path()).at(path.filename());
        std::vector<std::string> variants{"", sound.substr(0, sound.size() / 2)};
        for (size_t at = 0; at < sound.size(); ++at) {
            for (const int bit : bits) {
                variants.emplace_back(sound)[at] ^= static_cast<char>(1 << bit);
            }
        }
        std::filesystem::remove(path);
        check();
        for (size_t index = 0; index < variants.size() && !QTest::currentTestFailed(); ++index) {
            put(path, variants[index]);
            check();
        }
        put(path, sound);
    }

    static void fill(const Sandbox& box, const std::string& topic, int records) {
        kafka::Producer producer(box.bootstrap(), topic);
        producer.fill(1, records);
        QCOMPARE(std::ssize(producer.acknowledged), records);
    }

    static size_t count(const Sandbox& box, const std::string& topic) {
        return kafka::readAll(box.bootstrap(), topic, 1).size();
    }

    /// `$ctl` acts on the sandbox.
    Exit shell(const Sandbox& box, const QString& script, const QStringList& within = {}) const {
        QProcess process;
        process.start("env", within + QStringList{"env", "VITRINE_DIR=" + box.directory(), "ctl=" + ctl, "sh",
                                                  "-c", script});
        return finish(process);
    }

private Q_SLOTS:
    void aRunningClusterFollowsARename() {
        Sandbox before;
        Sandbox after;
        before.up(small);
        fill(before, "old", 3);
        std::filesystem::rename(pathOf(before), pathOf(after));
        fill(before, "new", 5);
        for (const QString command : {"stop 1", "start 1", "add-broker", "wipe 2", "recover",
                                      "checkpoint save", "checkpoint restore"}) {
            after.ask(command.split(' '));
        }
        VITRINE_EVENTUALLY(after.node(101)["log_dir"] == after.directory() + "/node-101");
        after.ask({"down"});
        QVERIFY(!QFile::exists(before.directory()));
        after.up();
        QCOMPARE(count(after, "old"), 3U);
        QCOMPARE(count(after, "new"), 5U);
    }

    void aClusterEndsWithItsDirectory() {
        Sandbox box;
        box.up();
        fill(box, "t", 1);
        const auto pids = box.pids();
        // As `rm -rf` is, this is outrun now and then by a node that makes a file.
        VITRINE_EVENTUALLY(QDir(box.directory()).removeRecursively());
        const Exit exit = finish(box.supervisor());
        QCOMPARE(exit.status, 1);
        VITRINE_CONTAINS(exit.err, box.directory() + " was deleted");
        QVERIFY(std::ranges::none_of(pids, isAlive) && !QFile::exists(box.directory()));
    }

    void aDeletedClustersPortsCanBeTakenAtOnce() {
        const Sandbox box;
        const QString port =
            box.ask(QStringList{"up", "--detach", "--port", "0"} + small)["bootstrap"].toString().section(':',
                                                                                                          -1);
        VITRINE_EVENTUALLY(QDir(box.directory()).removeRecursively());
        QCOMPARE(box.ask(QStringList{"up", "--detach", "--port", port} + small)["bootstrap"],
                 "127.0.0.1:" + port);
    }

    void aClusterThatLosesItsSocketEndsAndKeepsItsRecords() {
        Sandbox box;
        box.up(small);
        fill(box, "t", 4);
        QVERIFY(QFile::remove(box.directory() + "/supervisor.sock"));
        VITRINE_CONTAINS(finish(box.supervisor()).err, "supervisor.sock");
        box.up();
        QCOMPARE(count(box, "t"), 4U);
    }

    void aNodeEndsWithItsDirectoryAndIsRefilled() {
        Sandbox box;
        box.up();
        fill(box, "t", 4);
        VITRINE_EVENTUALLY(QDir(box.directory() + "/node-2").removeRecursively());
        VITRINE_EVENTUALLY(box.node(2)["state"] == "stopped");
        VITRINE_CONTAINS(box.events("node_crashed").at(0)["why"].toString(), "/node-2");
        box.ask({"recover"});
        VITRINE_EVENTUALLY(box.isHealed());
        QCOMPARE(count(box, "t"), 4U);
    }

    void aCopyNeverCallsTheOriginal() {
        Sandbox original;
        Sandbox copy;
        const QJsonObject status = original.up();
        kafka::createTopic(original.bootstrap(), "t", 3);
        kafka::Producer(original.bootstrap(), "t").fill(3, 2);
        // The copy's metadata has every broker alive, at the original's port.
        const auto pids = original.pids();
        QCOMPARE(::kill(static_cast<pid_t>(pids.front()), SIGKILL), 0);
        VITRINE_EVENTUALLY(std::ranges::none_of(pids, isAlive));
        QCOMPARE(QProcess::execute("cp", {"-a", original.directory(), copy.directory()}), 0);
        std::vector<live::Descriptor> standIns;
        for (const QJsonValue node : status["nodes"].toArray()) {
            auto sockets = live::listenOn({"127.0.0.1", static_cast<uint16_t>(node["port"].toInt())}).value();
            std::ranges::move(sockets, std::back_inserter(standIns));
        }

        copy.up({"--demo"});
        kafka::Producer(copy.bootstrap(), "t").fill(3, 1);
        QCOMPARE(kafka::readAll(copy.bootstrap(), "t", 3).size(), 9U);
        for (const live::Descriptor& socket : standIns) {
            QVERIFY(!live::Descriptor(::accept(socket.get(), nullptr, nullptr)));
        }
    }

    void aDamagedRecordIsRightOrRefused() {
        const Sandbox box;
        const live::ClusterRecord record{{.clusterId = "y5F72ki6bqqeuebA3Ig_lw",
                                          .brokers = 1,
                                          .controllers = 1,
                                          .settings = {{"retention.ms", "604800000"}},
                                          .brokerPorts = {9092},
                                          .controllerPorts = {20'000},
                                          .allowedUsers = {"1000"}}};
        auto directory = live::DataDirectory::lock(pathOf(box)).value();
        QVERIFY(directory.create(record));
        damage(pathOf(box) / "vitrine.json", {0, 1, 2, 3, 4, 5, 6, 7}, [&] {
            if (const auto read = directory.read()) {
                QVERIFY(*read == record);
            } else {
                VITRINE_CONTAINS(read.error().message.c_str(), box.directory() + "/vitrine.json ");
                VITRINE_CONTAINS(read.error().message.c_str(), "a copy of vitrine.json.bak");
            }
        });
        damage(pathOf(box) / "vitrine.json.bak", {0}, [&] { QVERIFY(directory.read().value() == record); });
    }

    void theRemediesForTheRecordWork() {
        Sandbox box;
        box.up(small + QStringList{"--set", "num.partitions=1", "--set", "retention.ms=604800000"});
        fill(box, "t", 2);
        const auto reopen = [&](const QString& change) {
            box.ask({"down"});
            QCOMPARE(shell(box, "cd \"$VITRINE_DIR\" && " + change).status, 0);
            box.up();
            QCOMPARE(count(box, "t"), 2U);
        };
        const QString refused = " && ! $ctl up --detach --port 0 && ";
        reopen("rm vitrine.json" + refused + "cp vitrine.json.bak vitrine.json");
        reopen("sed -i /num.partitions/d vitrine.json");
        reopen("sed -i s/604800000/704800000/ vitrine.json" + refused + "sed -i /checksum/d vitrine.json");
        reopen("rm -f supervisor.sock; for f in events.log supervisor.log supervisor.sock *.bak; do echo x "
               ">$f; done");
        const Files files = filesBelow(pathOf(box));
        QCOMPARE(files.at("vitrine.json.bak"), files.at("vitrine.json"));
        QVERIFY(live::StoredRecord::parse(files.at("vitrine.json")).record.value().spec.settings ==
                (Settings{{"retention.ms", "704800000"}}));
    }

    void aDamagedCheckpointReplacesNothing() {
        const Sandbox box;
        const Path top = pathOf(box);
        const cluster::ClusterSpec spec{.brokers = 1, .controllers = 1};
        const auto setNodes = [&](const std::string& text) {
            put(top / "node-1/t-0/0.log", text);
            put(top / "node-101/state", text);
        };
        setNodes("saved");
        QVERIFY(live::checkpoints::perform(top, spec, {Verb::Save, "c"}));
        for (const auto& file : filesBelow(top / "checkpoints/c")) {
            damage(top / "checkpoints/c" / file.first, {1}, [&] {
                setNodes("live");
                const Files before = filesBelow(top);
                if (const auto restored = live::checkpoints::perform(top, spec, {Verb::Restore, "c"})) {
                    const Files after = filesBelow(top);
                    QVERIFY(after.at("node-1/t-0/0.log") == "saved" && after.at("node-101/state") == "saved");
                } else {
                    VITRINE_CONTAINS(restored.error().message.c_str(),
                                     (top / "checkpoints/c" / file.first).c_str());
                    QVERIFY(filesBelow(top) == before);
                }
            });
        }
    }

    void aCheckpointThatIsCutShortLosesNothing() {
        Sandbox box;
        box.up(small);
        fill(box, "t", 2000);
        box.ask({"checkpoint", "save"});
        fill(box, "t", 1);
        box.ask({"down"});
        const Files before = filesBelow(pathOf(box));
        for (const QString verb : {"save", "restore"}) {
            // The copy of the first large file ends the process, or with the signal ignored, fails.
            const QString command = "ulimit -c 0; ulimit -f 4; exec $ctl checkpoint " + verb;
            QCOMPARE(shell(box, command).status, -1);
            VITRINE_CONTAINS(shell(box, "trap '' XFSZ; " + command).err, "Nothing was changed");
            QVERIFY(filesBelow(pathOf(box)) == before);
        }

        // Cut short later: one node is in its place, and the other's directory is half deleted.
        QCOMPARE(shell(box, "cd \"$VITRINE_DIR\" && cp -r checkpoints/default .restoring && rm -r node-1 "
                            "node-101/*/*.log && mv .restoring/node-1 .")
                     .status,
                 0);
        box.ask({"checkpoint", "delete"});
        box.up();
        QCOMPARE(count(box, "t"), 2000U);
        QVERIFY(!QFile::exists(box.directory() + "/.restoring"));
    }

    void aRunningClusterOutlastsARefusedRestoration() {
        Sandbox box;
        box.up(small);
        fill(box, "t", 2);
        box.ask({"checkpoint", "save"});
        fill(box, "t", 1);
        QVERIFY(QDir(box.directory() + "/checkpoints/default/node-1/t-0").removeRecursively());
        VITRINE_CONTAINS(box.run({"checkpoint", "restore"}).err, "checkpoints/default/node-1/t-0/");
        QCOMPARE(count(box, "t"), 3U);
    }

    void aFullDiskRefusesToCopyButNotToDelete() {
        const Sandbox box;
        const QStringList ownMounts{"unshare", "--map-root-user", "--mount"};
        const QString mount = "mkdir -p \"$VITRINE_DIR\" && mount -t tmpfs -o size=8m none \"$VITRINE_DIR\"";
        if (shell(box, mount, ownMounts).status != 0) {
            QSKIP("This needs mount namespaces.");
        }
        const Exit exit = shell(box, mount + R"( || exit
            trap '$ctl down >/dev/null' EXIT
            up() { $ctl up --detach --port 0 --brokers 1 --controllers 1 >/dev/null; }
            up; seq 10000 | $ctl produce t >/dev/null; $ctl checkpoint save
            echo last | $ctl produce t >/dev/null; $ctl down >/dev/null
            cat /dev/zero >"$VITRINE_DIR/ballast" 2>/dev/null
            $ctl checkpoint restore; $ctl checkpoint save; $ctl checkpoint delete
            up; $ctl consume t --offset 9999)",
                                ownMounts);
        QCOMPARE(exit.out, "Checkpoint default was saved.\nCheckpoint default was deleted.\n10000\nlast\n");
        QCOMPARE(exit.err.count("Nothing was changed: the copy needs"), 2);
    }

    void aFailureAtTheStartNamesItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("ulimit -n 64") << "only 64 files here, and this cluster needs 256";
        QTest::newRow("ulimit -f 0") << "vitrine.json: File too large";
        QTest::newRow("ulimit -s 4000000; ulimit -v 2000000") << "Cannot start a thread";
        QTest::newRow("ulimit -f 1") << "File too large";
    }

    void aFailureAtTheStartNamesItsCause() {
        QFETCH(QString, cause);
        for (const QString command : {"up --port 0", "up --port 0 --detach", "exec -- true"}) {
            const Sandbox box;
            const Exit exit = shell(box, QString("%1; exec $ctl %2").arg(QTest::currentDataTag(), command));
            QCOMPARE(exit.status, 1);
            VITRINE_CONTAINS(exit.err, cause);
        }
    }

    void theLowestLimitThatIsAcceptedIsEnough() {
        const Sandbox box;
        const Exit exit = shell(box, "ulimit -n 256; $ctl up --detach --port 0 --demo >/dev/null && echo hi "
                                     "| $ctl produce t >/dev/null && $ctl consume t");
        QCOMPARE(exit.out + exit.err, "hi\n");
        VITRINE_CONTAINS(box.run({"add-broker"}).err, "ulimit -n");
    }
};

VITRINE_TEST(DirectoryTest)
#include "directory_test.moc"
