#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"
#include <QDir>
#include <QTcpSocket>
#include <csignal>

using namespace vitrine;
using namespace vitrine::test;

/// What a developer keeps: a cluster file, records, schemas, checkpoints, and a cluster for each test run.
class DeveloperTest : public QObject {
    Q_OBJECT

    const QString shop = QFINDTESTDATA("../../examples/shop/cluster.yaml");
    const QString ctl = QCoreApplication::applicationDirPath() + "/vitrinectl";
    QTemporaryDir scratch_;

    QString fileWith(const QString& name, const QByteArray& text) {
        QFile file(scratch_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : QString();
    }

    static QString http(const Sandbox& box, const QByteArray& start, const QByteArray& body = {},
                        const QByteArray& headers = "Host: localhost") {
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1",
                             box.status()["schema_registry"].toString().section(':', -1).toUShort());
        socket.write(start + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\nContent-Length: " +
                     QByteArray::number(body.size()) + "\r\n\r\n" + body);
        socket.waitForDisconnected(60'000);
        const QString response = socket.readAll();
        return response.mid(9, 4) + response.section("\r\n\r\n", 1);
    }

    std::unique_ptr<QProcess> exec(const QStringList& arguments) {
        auto process = std::make_unique<QProcess>();
        process->start("env", QStringList{"TMPDIR=" + scratch_.filePath("tmp"),
                                          "PATH=" + QCoreApplication::applicationDirPath() + ":/usr/bin:/bin",
                                          ctl, "exec"} +
                                  arguments);
        return process;
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir().mkdir(scratch_.filePath("tmp"))); }

    void aClusterFileIsAppliedAgainWithoutHarm() {
        Sandbox box;
        box.up({"--file", shop});
        QCOMPARE(box.run({"consume", "products", "--max", "1"}).out,
                 "{\"sku\":\"A7\",\"name\":\"Lamp\",\"cents\":\"4990\"}\n");
        VITRINE_CONTAINS(box.run({"consume", "orders"}).out,
                         "{\"id\":1,\"customer\":\"c-17\",\"skus\":[\"A7\"],\"coupon\":null}");
        box.ask({"up", "--file", shop});
        QCOMPARE(kafka::readAll(box.bootstrap(), "orders", 3).size(), 3);
        QCOMPARE(http(box, "GET /subjects/orders-value/versions"), "200 [1]");

        const Exit changed =
            box.run({"up", "--file",
                     fileWith("c.yaml", "topics:\n- {name: orders, partitions: 1}\n- {name: payments, "
                                        "partitions: 5, settings: {retention.ms: 9}}\n")});
        VITRINE_CONTAINS(changed.err, "keeps its 3 partitions");
        VITRINE_EVENTUALLY(
            box.ask({"topics", "describe", "payments"})["settings"].toObject()["retention.ms"] == "9");
        QCOMPARE(box.partitions("payments").size(), 5);
        QCOMPARE(box.ask({"topics", "list"})["topics"].toArray().size(), 5);
    }

    void aWrongClusterFileCreatesNothing() {
        const Sandbox box;
        fileWith("bad.csv", "a,b\n1\n");
        const Exit refused = box.run({"up", "--detach", "--port", "0", "--file",
                                      fileWith("c.yaml", "topics:\n- name: t\n  seed: {file: bad.csv}\n")});
        VITRINE_CONTAINS(refused.err, "c.yaml: Line 3: bad.csv: Line 2: It has 1 cells");
        QVERIFY(!QFile::exists(box.directory()));
    }

    void recordsGoOutAndComeBack() {
        Sandbox box;
        box.up();
        QCOMPARE(
            box.ask({"produce", "a",
                     fileWith("in.jsonl", "{\"key_base64\":\"/"
                                          "w==\",\"value\":null,\"timestamp\":1700000000000,\"headers\":{"
                                          "\"h\":\"é\"}}\n{\"key\":\"k\",\"value\":\"=1\"}")})["records"],
            2);
        const QString exported = box.run({"consume", "a", "--json"}).out;
        VITRINE_CONTAINS(exported, "\"timestamp\":1700000000000,\"key_base64\":\"/"
                                   "w==\",\"value\":null,\"headers\":[{\"key\":\"h\",\"value\":\"é\"}]");
        box.ask(
            {"produce", "b", fileWith("out.csv", box.run({"consume", "a", "--format", "csv"}).out.toUtf8())});
        QCOMPARE(box.run({"consume", "b", "--json"}).out, exported);
        QCOMPARE(box.run({"consume", "b", "--offset", "1"}).out, "=1\n");

        VITRINE_CONTAINS(
            box.run({"produce", "b", fileWith("big.txt", "small\n" + QByteArray(2'000'000, 'x'))}).err,
            "Nothing was sent. Record 2");
        QCOMPARE(kafka::readAll(box.bootstrap(), "b", 1).size(), 2);
        VITRINE_CONTAINS(box.run({"consume", "none"}).err, "There is no topic 'none'");
        QCOMPARE(box.ask({"groups", "list"})["groups"].toArray().size(), 0);
    }

    void theRegistryOutlastsRestartsAndRefusesWebPages() {
        Sandbox box;
        box.up();
        const QByteArray schema = "{\"schema\":\"\\\"int\\\"\"}";
        QCOMPARE(http(box, "GET /subjects"), "200 []");
        QCOMPARE(http(box, "POST /subjects/a%2Fb/versions", schema), "200 {\"id\":1}");
        for (const char* headers :
             {"Host: localhost\r\nOrigin: http://localhost:3000", "Host: rebound.example:8081"}) {
            QVERIFY(http(box, "POST /subjects/evil/versions", schema, headers).startsWith("403 "));
        }
        QVERIFY(http(box, "THIS IS NOT").startsWith("400 "));
        box.ask({"down"});
        finish(box.supervisor());
        box.up();
        QCOMPARE(http(box, "GET /subjects"), "200 [\"a/b\"]");
        for (const char* broker : {"1", "2", "3"}) {
            box.ask({"kill", broker});
        }
        QCOMPARE(http(box, "GET /schemas/ids/1"), "200 " + schema);
        VITRINE_EVENTUALLY(http(box, "GET /metrics").contains("\nvitrine_offline_partitions 1\n"));
        VITRINE_CONTAINS(http(box, "GET /metrics"),
                         "\nvitrine_partition_replicas{topic=\"_schemas\",partition=\"0\"} 3\n");
    }

    void aCheckpointBringsEverythingBack() {
        Sandbox box;
        box.up({"--file", shop});
        QCOMPARE(box.ask({"checkpoint", "save", "início"})["checkpoints"][0]["name"], "início");
        const QString before = box.run({"consume", "products", "--json"}).out;

        box.ask({"produce", "products", fileWith("more.csv", "key,value\nk,v")});
        box.ask({"topics", "delete", "orders"});
        box.ask({"topics", "create", "later"});
        QCOMPARE(http(box, "POST /subjects/later/versions", "{\"schema\":\"\\\"int\\\"\"}"),
                 "200 {\"id\":2}");
        box.ask({"add-broker"});
        box.ask({"kill", "1"});
        box.ask({"checkpoint", "restore", "início"});
        QCOMPARE(box.run({"consume", "products", "--json"}).out, before);
        QCOMPARE(kafka::readAll(box.bootstrap(), "orders", 3).size(), 3);
        QCOMPARE(http(box, "GET /subjects"), "200 [\"orders-value\"]");
        VITRINE_EVENTUALLY(box.partitions("later").isEmpty() && box.partitions("orders").size() == 3 &&
                           box.isHealed());
        QCOMPARE(box.run({"checkpoint", "save", "../out"}).status, 1);
        QCOMPARE(box.run({"checkpoint", "restore", "none"}).status, 1);

        // As a crash in the middle of restoring leaves it.
        box.ask({"down"});
        finish(box.supervisor());
        QVERIFY(QFile::link("início", box.directory() + "/checkpoints/.restoring") &&
                QDir(box.directory() + "/node-101").removeRecursively() &&
                QDir(box.directory() + "/node-102").removeRecursively());
        box.up();
        QCOMPARE(box.run({"consume", "products", "--json"}).out, before);
        QVERIFY(box.ask({"checkpoint", "delete", "início"})["checkpoints"].toArray().isEmpty());
    }

    void execPassesOnAndCleansUp() {
        const QString script = "echo hi | vitrinectl produce t && vitrinectl consume t && "
                               "echo \"$0\" $SCHEMA_REGISTRY_URL; exit 7";
        const auto first = exec({"--", "sh", "-c", script, "[a,b]"});
        const auto second =
            exec({"--brokers", "1", "--", "sh", "-c", "echo $KAFKA_BOOTSTRAP_SERVERS; exec sleep 100"});
        const Exit ended = finish(*first);
        QCOMPARE(ended.status, 7);
        VITRINE_CONTAINS(ended.out, "hi\n[a,b] http:");
        QVERIFY(second->waitForReadyRead(60'000));
        ::kill(static_cast<pid_t>(second->processId()), SIGTERM);
        QCOMPARE(finish(*second).status, 128 + SIGTERM);
        QCOMPARE(finish(*exec({"--", "no-such-program"})).status, 127);
        QCOMPARE(finish(*exec({})).status, 2);
        QVERIFY(QDir(scratch_.filePath("tmp")).isEmpty());
    }

    void theGuidesTestPasses() {
        const QString folder = QFINDTESTDATA("../../examples/pytest");
        const Exit ended = finish(*exec({"--file", folder + "/cluster.yaml", "--", "/usr/bin/python3", "-B",
                                         "-m", "pytest", "-p", "no:cacheprovider", folder}));
        VITRINE_CONTAINS(ended.out + ended.err, "1 passed");
    }

    void aSecondListenerNamesItsOwnAddresses() {
        Sandbox box;
        const QJsonObject status = box.up({"--container-host", "127.0.0.2", "--container-bind", "127.0.0.2"});
        const QString outside = status["container_bootstrap"].toString();
        kafka::createTopic(box.bootstrap(), "t", 3);
        kafka::Producer(outside.toStdString(), "t").fill(3, 4);
        QCOMPARE(kafka::readAll(box.bootstrap(), "t", 3).size(), 12);
        QProcess kcat;
        kcat.start("kcat", {"-L", "-b", outside.section(',', 0, 0)});
        const QString listed = finish(kcat).out;
        QVERIFY2(listed.contains("broker 3 at " + outside.section(',', 2)) && !listed.contains("127.0.0.1"),
                 qPrintable(listed));
        QCOMPARE(http(box, "GET /subjects", {}, "Host: 127.0.0.2:1"), "200 []");
    }

    void theShellCompletesCommandsAndChoices() {
        const auto complete = [&](const QString& words) {
            QProcess bash;
            bash.start("bash",
                       {"-c",
                        "source <(\"$0\" completion); COMP_WORDS=(vitrinectl " + words +
                            "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _vitrinectl; echo ${COMPREPLY[*]}",
                        ctl});
            return finish(bash).out.trimmed();
        };
        QCOMPARE(complete("che"), "checkpoint");
        QCOMPARE(complete("checkpoint r"), "restore");
        QCOMPARE(complete("up --det"), "--detach");
        QCOMPARE(complete("up --timing ''"), "fast kafka");
        QCOMPARE(complete("produce t ''"), "");
        VITRINE_CONTAINS(Sandbox().run({"man"}).out, "vitrinectl checkpoint restore");
    }
};

VITRINE_TEST(DeveloperTest)
#include "developer_test.moc"
