#include "core/worlds/os/sockets.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDirIterator>

using namespace vitrine;
using namespace vitrine::test;

/// Each refusal names its cause and its cure, and changes nothing.
class RefusalsTest : public QObject {
    Q_OBJECT

    const QStringList small{"--brokers", "2", "--controllers", "1"};

    static void put(const QString& path, const QByteArray& contents) {
        QFile file(path);
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly));
        file.write(contents);
    }

    static QMap<QString, QByteArray> contentsOf(const Sandbox& sandbox) {
        QMap<QString, QByteArray> contents;
        const QString parent = QFileInfo(sandbox.directory()).path();
        for (QDirIterator entries(parent,
                                  QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            QFile file(entries.next());
            contents[file.fileName()] =
                QByteArray::number(file.permissions().toInt()) +
                (entries.fileInfo().isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : "");
        }
        return contents;
    }

    static void refuses(const Sandbox& sandbox, const QStringList& arguments, const QString& kind,
                        const QStringList& words) {
        const auto before = contentsOf(sandbox);
        const Exit exit = sandbox.run(arguments + QStringList{"--json"});
        QCOMPARE(exit.json()["error"][u"kind"].toString(), kind);
        QCOMPARE(exit.status, kind == "wrong_usage" ? 2 : 1);
        for (const QString& word : words) {
            VITRINE_CONTAINS(exit.err, word);
        }
        QVERIFY(contentsOf(sandbox) == before);
    }

private Q_SLOTS:
    void helpsWithEveryCommand() {
        const Sandbox sandbox;
        const QString overview = sandbox.run({"--help"}).out;
        for (const QString command : {"up", "status", "down", "reset", "kill", "stop", "start", "freeze",
                                      "thaw", "recover", "rewind", "events", "timing", "demo"}) {
            VITRINE_CONTAINS(overview, "  " + command + " ");
            const Exit exit = sandbox.run({command, "--help"});
            QCOMPARE(exit.status, 0);
            QVERIFY(exit.out.contains("vitrinectl " + command) && exit.out.contains("--dir") &&
                    exit.out.contains("--json"));
        }
    }

    void refusesWrongUsage_data() {
        QTest::addColumn<QString>("word");
        const auto row = [](const char* arguments, const char* word) { QTest::newRow(arguments) << word; };
        row("explode", "explode");
        row("up --port 0 --brokers 0", "from 1 to 9");
        row("up --port 0 --brokers 10", "from 1 to 9");
        row("up --port 70000", "from 0 to 65535");
        row("up --port 0 --timing slow", "fast or kafka");
        row("up --port 0 --set novalue", "KEY=VALUE");
        row("kill", "NODE");
        row("kill one", "'one'");
        row("demo stop", "start or remove");
        row("rewind group", "exactly one");
        row("rewind group --to-earliest --shift-by 1", "exactly one");
        row("rewind group --to-offset -1", "0 or more");
        row("rewind group --to-earliest --topic orders:", "orders:0");
        row("rewind group --to-datetime 2026-02-30", "such as");
        row("rewind group --to-datetime 2026-02-03T25:00", "such as");
        row("rewind group --by-duration 5", "such as");
        row("rewind group --by-duration PT", "such as");
    }

    void refusesWrongUsage() {
        QFETCH(QString, word);
        refuses(Sandbox(), QString(QTest::currentDataTag()).split(' '), "wrong_usage", {word, "--help"});
    }

    void refusesToActOnNothing() {
        const Sandbox sandbox;
        for (const QString command : {"status", "events", "recover", "kill 1", "rewind group --to-latest"}) {
            refuses(sandbox, command.split(' '), "not_running", {sandbox.directory(), "vitrinectl up"});
        }
        QCOMPARE(sandbox.ask({"reset"})["deleted"], false);
    }

    void refusesWrongSettings() {
        const Sandbox sandbox;
        const QStringList up{"up", "--detach", "--port", "0"};
        refuses(sandbox, up + QStringList{"--set", "log.retention.mss=1"}, "wrong_options",
                {"log.retention.mss"});
        refuses(sandbox, up + QStringList{"--set", "num.partitions=many"}, "wrong_options",
                {"num.partitions", "many"});
        refuses(sandbox, up + QStringList{"--combined", "--brokers", "1", "--controllers", "3"},
                "wrong_options", {"controllers"});
        refuses(sandbox, {"up", "--port", "65535"}, "wrong_options", {"lower --port"});
        VITRINE_CONTAINS(sandbox.run(up + small + QStringList{"--set", "num.io.threads=2"}).err,
                         "num.io.threads");
    }

    void refusesAPortInUse() {
        const Sandbox sandbox;
        SparePorts ports(2);
        const QStringList up = QStringList{"up", "--detach", "--port", QString::number(ports.first)} + small;
        auto squatter = live::listenOn({"127.0.0.1", static_cast<uint16_t>(ports.first + 1)}).value();
        ports.release();
        refuses(sandbox, up, "port_in_use",
                {QString::number(ports.first + 1), "another program", "--port 0"});

        squatter.clear();
        sandbox.ask(up);
        sandbox.ask({"kill", "1"});
        refuses(Sandbox(), up, "port_in_use", {QString::number(ports.first), "another Vitrine cluster"});

        squatter = live::listenOn({"127.0.0.1", ports.first}).value();
        VITRINE_CONTAINS(sandbox.run({"start", "1"}).err, QString("%1 is in use").arg(ports.first));
        sandbox.ask({"down"});
        refuses(sandbox, {"up"}, "port_in_use", {QString::number(ports.first)});
        QVERIFY(findIn(sandbox.ask({"up", "--detach", "--port", "0"})["nodes"], "id", 1)["port"] !=
                ports.first);
    }

    void picksAnotherPortForAController() {
        Sandbox sandbox;
        const QJsonObject first = sandbox.up(small);
        const QJsonValue port = sandbox.node(101)["port"];
        sandbox.ask({"down"});
        const auto squatter = live::listenOn({"127.0.0.1", static_cast<uint16_t>(port.toInt())}).value();
        QCOMPARE(sandbox.up()["bootstrap"], first["bootstrap"]);
        QVERIFY(sandbox.node(101)["port"] != port);
    }

    void refusesADirectoryInUseOrOfAnotherShape() {
        Sandbox sandbox;
        sandbox.up(small);
        const Exit second = sandbox.run({"up", "--port", "0", "--json"});
        QCOMPARE(second.json()["error"][u"kind"], "directory_in_use");
        VITRINE_CONTAINS(second.err, "vitrinectl down");
        sandbox.ask({"down"});
        refuses(sandbox, {"up", "--brokers", "3"}, "wrong_options",
                {"--brokers 2 --controllers 1", "vitrinectl reset"});
        refuses(sandbox, {"up", "--timing", "kafka", "--set", "nonsense=1"}, "wrong_options", {"nonsense"});
    }

    void leavesOtherDirectoriesAlone_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "/vitrine.json" << "format 3, from a newer Vitrine";
        QTest::newRow("foreign") << "/node-1/thesis.tex" << "not a Vitrine data directory";
        QTest::newRow("a file") << "" << "Not a directory";
    }

    void leavesOtherDirectoriesAlone() {
        QFETCH(QString, file);
        QFETCH(QString, cause);
        const Sandbox sandbox;
        put(sandbox.directory() + file, "{\"format\": 3}");
        for (const QString command : {"up --port 0", "up --port 0 --detach", "reset --yes"}) {
            refuses(sandbox, command.split(' '), "directory_unusable", {cause, "--dir"});
        }
    }

    void resetsADamagedDirectory() {
        const Sandbox sandbox;
        put(sandbox.directory() + "/node-1/log", "records");
        for (const char* record : {"{\"format\": 1, \"brok", "{\"format\": 1}", "[]", ""}) {
            put(sandbox.directory() + "/vitrine.json", record);
            refuses(sandbox, {"up", "--port", "0"}, "directory_unusable", {"damaged", "vitrinectl reset"});
        }
        sandbox.ask({"reset", "--yes"});
        QVERIFY(QDir(sandbox.directory()).isEmpty());
    }

    void saysWhyANodeCannotUseItsDisk() {
        Sandbox sandbox;
        sandbox.up(small);
        const QString disk = sandbox.node(2)["log_dir"].toString();
        sandbox.ask({"stop", "2"});
        QVERIFY(QDir(disk).removeRecursively());
        put(disk, "a file in its place");
        VITRINE_CONTAINS(sandbox.run({"start", "2"}).err, "Not a directory");
        VITRINE_CONTAINS(sandbox.events("node_crashed").at(0)["why"].toString(), disk);

        sandbox.ask({"down"});
        for (const QString command : {"up", "up --detach"}) {
            const Exit exit = sandbox.run(command.split(' '));
            QCOMPARE(exit.status, 1);
            VITRINE_CONTAINS(exit.err, disk);
            QCOMPARE(sandbox.ask({"down"})["was_running"], false);
        }
    }
};

VITRINE_TEST(RefusalsTest)
#include "refusals_test.moc"
