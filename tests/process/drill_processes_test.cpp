#include "core/worlds/live/drill_instances.h"
#include "core/worlds/live/output_command.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTcpServer>

#include <algorithm>
#include <csignal>
#include <future>
#include <thread>

#include <unistd.h>

using namespace vitrine;
using namespace vitrine::test;

/// A drill's program and its output command, as real processes.
class DrillProcessesTest : public QObject {
    Q_OBJECT

    using Signal = drill::Instances::Signal;
    using Lines = std::vector<std::string>;

    /// Five processes: itself, a child, one in its own session, one whose parent has left, and one in the
    /// foreground.
    static constexpr const char* family = "sleep 900 & setsid sleep 900 & (setsid sleep 900 &); sleep 900; :";
    static constexpr size_t familySize = 5;

    std::optional<QTemporaryDir> home_;

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    }

    void write(const QString& name, const QByteArray& text, bool isExecutable) {
        QFile file(home_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
        QVERIFY(!isExecutable || file.setPermissions(file.permissions() | QFile::ExeOwner));
    }

    /// All that this test has started have its directory as their `TMPDIR`.
    QStringList processes(const QByteArray& name = {}) const {
        QStringList pids = QDir("/proc").entryList({"[0-9]*"});
        pids.removeIf([&](const QString& pid) {
            return !contentOf("/proc/" + pid + "/environ").contains("TMPDIR=" + home_->path().toUtf8()) ||
                   !contentOf("/proc/" + pid + "/comm").startsWith(name);
        });
        return pids;
    }

    size_t frozenCount() const {
        return std::ranges::count_if(processes(), [](const QString& pid) {
            return contentOf("/proc/" + pid + "/stat").contains(") T ");
        });
    }

    bool familiesRun(qsizetype count = 1) const {
        return processes("sleep").size() == count * 4 && processes().size() == count * qsizetype{familySize};
    }

    live::Launch launchOf(Lines words) const {
        const std::string path = home_->path().toStdString();
        return {std::move(words), {{"TMPDIR", path}}, path};
    }
    live::Launch shell(const std::string& script) const { return launchOf({"sh", "-c", script}); }

    QString whyNotStarted(live::Launch launch) const {
        const Result<> started = live::LiveInstances(std::move(launch)).start(1);
        return started ? "It started." : QString::fromStdString(started.error().message);
    }

    live::OutputCommand::Ids firstRunOf(const std::string& script, Duration patience = 30s) const {
        std::promise<live::OutputCommand::Ids> first;
        const live::OutputCommand command(
            shell(script),
            [&, isFirst = true](live::OutputCommand::Ids ids, Instant /*began*/) mutable {
                if (std::exchange(isFirst, false)) {
                    first.set_value(std::move(ids));
                }
            },
            patience);
        return first.get_future().get();
    }

    std::string failureOf(const std::string& script, Duration patience = 30s) const {
        const auto ids = firstRunOf(script, patience);
        return ids ? "It succeeded." : ids.error().message;
    }

private Q_SLOTS:
    void init() { home_.emplace(); }
    void cleanup() { QCOMPARE(processes(), QStringList()); }

    void aKillTakesTheWholeTreeAndNoOtherInstance() {
        live::LiveInstances instances(shell(family));
        QVERIFY(instances.start(1) && instances.start(2));
        VITRINE_EVENTUALLY(familiesRun(2));
        instances.kill(1);
        QVERIFY(familiesRun(1));
        QCOMPARE(instances.status(1), 128 + SIGKILL);
        QCOMPARE(instances.status(2), std::nullopt);
        QVERIFY(instances.start(1));
        QCOMPARE(instances.status(1), std::nullopt);
        VITRINE_EVENTUALLY(familiesRun(2));
    }

    void noProcessSeesTheDeathOfAnother() {
        // One waits for its child, and one for each end of a pipe.
        live::LiveInstances instances(shell("setsid sh -c 'sleep 900; echo >saw' & "
                                            "sleep 900 | setsid sh -c 'read x; echo >saw' & "
                                            "setsid sh -c 'trap \"\" PIPE; yes; echo >saw' | sleep 900"));
        for (int round = 0; round < 20; ++round) {
            QVERIFY(instances.start(1));
            VITRINE_EVENTUALLY(processes("sleep").size() == 3 && processes("yes").size() == 1);
            instances.kill(1);
            QCOMPARE(processes(), QStringList());
        }
        QVERIFY(!QFile::exists(home_->filePath("saw")));
    }

    void aTreeThatKeepsForkingIsFrozenWhole() {
        live::LiveInstances instances(
            shell("for n in 1 2; do while :; do (setsid true &); done & done; wait"));
        QVERIFY(instances.start(1));
        VITRINE_EVENTUALLY(processes().size() >= 3);
        for (int round = 0; round < 10; ++round) {
            instances.signal(1, Signal::Freeze);
            VITRINE_EVENTUALLY(frozenCount() == static_cast<size_t>(processes().size()));
            instances.signal(1, Signal::Thaw);
        }
    }

    void aFrozenTreeThawsAndEndsWithTheDrill() {
        live::LiveInstances instances(shell(family));
        QVERIFY(instances.start(1));
        VITRINE_EVENTUALLY(familiesRun());
        instances.signal(1, Signal::Freeze);
        QCOMPARE(frozenCount(), familySize);
        QCOMPARE(instances.status(1), std::nullopt);
        instances.signal(1, Signal::Thaw);
        QCOMPARE(frozenCount(), 0U);
        instances.signal(1, Signal::Freeze);
    }

    void theFirstProcessTakesTheOthersWithIt() {
        live::LiveInstances instances(shell("setsid sleep 900 & echo out; echo error >&2; exit 7"));
        QVERIFY(instances.start(1));
        VITRINE_EVENTUALLY(instances.status(1).has_value());
        QCOMPARE(processes(), QStringList());
        QCOMPARE(instances.status(1), 7);
        QCOMPARE(instances.output(1), "out\nerror");
    }

    void afterSigtermAChildEndsInItsOwnTime() {
        write("child",
              "trap 'echo asked; until [ -e may-end ]; do sleep 0.01; done; echo ended; exit' TERM\n"
              "sleep 900 & wait",
              false);
        live::LiveInstances instances(shell("setsid sh child; :"));
        QVERIFY(instances.start(1));
        VITRINE_EVENTUALLY(processes("sleep").size() == 1);
        instances.signal(1, Signal::Terminate);
        VITRINE_EVENTUALLY(instances.output(1) == "asked");
        QCOMPARE(instances.status(1), std::nullopt);
        write("may-end", "", false);
        VITRINE_EVENTUALLY(instances.status(1).has_value());
        QCOMPARE(instances.status(1), 128 + SIGTERM);
        QCOMPARE(instances.output(1), "asked\nended");
    }

    void itGetsItsNumberAndNothingOfTheDrills() {
        live::LiveInstances instances(
            shell("echo $VITRINE_INSTANCE; pwd -P; readlink /proc/$$/fd/0; "
                  "ls -m /proc/self/fd; grep Sig[BI] /proc/self/status | cut -f2; kill 0"));
        // Its keeper must not end with the thread that started it.
        std::thread([&] { std::ignore = instances.start(2); }).join();
        VITRINE_EVENTUALLY(instances.status(2).has_value());
        QCOMPARE(instances.status(2), 128 + SIGTERM);
        // The fourth descriptor is that of `ls` itself.
        QCOMPARE(instances.output(2), "2\n" + QDir(home_->path()).canonicalPath().toStdString() +
                                          "\n/dev/null\n0, 1, 2, 3\n0000000000000000\n0000000000000000");
    }

    void aChattyProgramNeverBlocks() {
        live::LiveInstances instances(shell("seq 1000000; seq 1000000 >&2; echo >done; sleep 900"));
        QVERIFY(instances.start(1));
        // Nothing asks the keeper meanwhile.
        VITRINE_EVENTUALLY(QFile::exists(home_->filePath("done")));
        const QStringList lines = QString::fromStdString(instances.output(1)).split('\n');
        QCOMPARE(lines.size(), 20);
        QCOMPARE(lines.back(), "1000000");

        live::LiveInstances endless(shell("yes é | tr -d '\\n'"));
        QVERIFY(endless.start(1));
        VITRINE_EVENTUALLY(endless.output(1).size() > 8000);
        endless.kill(1);
        QVERIFY(endless.output(1).size() <= 8192 && endless.output(1).starts_with("é"));
    }

    void itsActivityCountsEndedChildrenAndItsCalls() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const std::string port = std::to_string(server.serverPort());
        // The child works until it is killed for having used a second.
        live::LiveInstances instances(launchOf({"bash", "-c",
                                                "(ulimit -t 1; while :; do :; done); "
                                                "setsid sleep 900 3<>/dev/tcp/127.0.0.1/" +
                                                    port + "; :"}));
        QVERIFY(instances.start(1));
        VITRINE_EVENTUALLY(processes("sleep").size() == 1);
        const auto activity = instances.activity(1);
        QVERIFY(activity.processorTime >= 500ms);
        QCOMPARE(activity.peers, (std::vector<Endpoint>{{"127.0.0.1", server.serverPort()}}));
        instances.kill(1);
        QVERIFY(instances.activity(1).processorTime >= activity.processorTime);
        QVERIFY(instances.activity(1).peers.empty());
    }

    void aProgramThatCannotRunSaysWhy() {
        write("plain", "echo", false);
        write("windows", "#!/bin/sh\r\necho\r\n", true);
        QCOMPARE(whyNotStarted(launchOf({"no-such-program", "secret"})),
                 "Cannot run no-such-program: No such file or directory.");
        VITRINE_CONTAINS(whyNotStarted(launchOf({"./plain"})), "Permission denied. Make it executable");
        VITRINE_CONTAINS(whyNotStarted(launchOf({"./windows"})), "CRLF");
        VITRINE_CONTAINS(whyNotStarted(launchOf({"windows"})), "write ./windows");
        VITRINE_CONTAINS(whyNotStarted({{"true"}, {}, "/no/such/place"}),
                         "Cannot run true in /no/such/place");
        VITRINE_CONTAINS(whyNotStarted(launchOf({"PASSWORD=secret", "true"})),
                         "Cannot run PASSWORD=...: No such");
    }

    void itsNameHasNoArguments() {
        const auto nameOf = [this](Lines words) {
            return live::LiveInstances(launchOf(std::move(words))).name();
        };
        QCOMPARE(nameOf({"/usr/bin/python3", "-u", "shop/billing.py", "secret"}), "python3 billing.py");
        QCOMPARE(nameOf({"./billing", "secret"}), "billing");
        QCOMPARE(nameOf({"sh", "-c", "secret"}), "sh");
        QCOMPARE(nameOf({"billing --password a/secret"}), "billing ...");
    }

    void theOutputCommandsLinesAreIds() {
        QCOMPARE(
            firstRunOf(R"(printf '\357\273\277 1\r\n\r\n\t2 \n\n2\na b'; echo 3 >&2; sleep 900 &)").value(),
            (Lines{"1", "2", "2", "a b"}));
        QCOMPARE(firstRunOf("true").value(), Lines());
        QCOMPARE(firstRunOf("seq 500000").value().size(), 500'000U);
    }

    void theOutputCommandFailsWithItsLastWords() {
        QCOMPARE(failureOf("echo 1; echo no such table >&2; exit 3"),
                 "It ended with status 3.\nno such table");
        QCOMPARE(failureOf("yes"), "It printed more than 16 MiB.");
        QCOMPARE(failureOf(family, 1s), "It did not end within 1 s.");
    }

    void theOutputCommandRunsUntilTheDrillEnds() {
        const live::OutputCommand command(
            shell(std::string("[ -e twice ] || { [ -e once ] && echo >twice; echo >once; exit 1; }; ") +
                  family),
            [](const live::OutputCommand::Ids& /*ids*/, Instant /*began*/) {}, 1h);
        VITRINE_EVENTUALLY(familiesRun());
    }

    void nothingOutlivesTheCommand_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("isForGroup");
        QTest::newRow("Ctrl+C") << SIGINT << true;
        QTest::newRow("SIGKILL") << SIGKILL << false;
        QTest::newRow("SIGKILL of its group") << SIGKILL << true;
    }

    void nothingOutlivesTheCommand() {
        QFETCH(int, signal);
        QFETCH(bool, isForGroup);
        QProcess drill;
        drill.setChildProcessModifier([] {
            ::setsid();
            std::signal(SIGINT, SIG_DFL);
        });
        drill.start("env", {"TMPDIR=" + home_->path(), QCoreApplication::applicationDirPath() + "/vitrinectl",
                            "drill", "--input", "orders", "--output-command", family, "--promise",
                            "at-least-once", "--", "sh", "-c", family});
        VITRINE_EVENTUALLY(processes("sleep").size() == 8);
        QVERIFY(!QDir(home_->path()).isEmpty());
        for (const QString& pid : processes("sleep")) {
            ::kill(pid.toInt(), SIGSTOP);
        }
        const auto pid = static_cast<pid_t>(drill.processId());
        QVERIFY(pid > 0 && ::kill(isForGroup ? -pid : pid, signal) == 0);
        QVERIFY(finish(drill).status != 0);
        VITRINE_EVENTUALLY(processes().empty());
        QVERIFY(QDir(home_->path()).isEmpty());
    }
};

VITRINE_TEST(DrillProcessesTest)
#include "drill_processes_test.moc"
