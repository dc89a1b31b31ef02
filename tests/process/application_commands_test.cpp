#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QJsonDocument>

using namespace vitrine;
using namespace vitrine::test;

/// `trace`, `doctor`, `ledger`, `clients`, `requests` and `exec --strict`, on a real client.
class ApplicationCommandsTest : public QObject {
    Q_OBJECT

    static QStringList stepsOf(const QJsonValue& record) {
        QStringList types;
        for (const QJsonValue step : record[u"steps"].toArray()) {
            types << step[u"type"].toString();
        }
        types.removeDuplicates();
        return types;
    }

private Q_SLOTS:
    void aRecordIsFollowedFromItsWriteToItsCommit() {
        Sandbox box;
        box.up();
        kafka::createTopic(box.bootstrap(), "orders", 1);
        VITRINE_EVENTUALLY(!box.partitions("orders").empty());
        kafka::Producer producer(box.bootstrap(), "orders", {{"client.id", "checkout"}});
        for (const char* key : {"ana", "anabel", "ana"}) {
            producer.send({.key = key, .value = "v"});
            producer.flush();
        }
        const kafka::Member member(box.bootstrap(), "billing", "orders", kafka::Member::Commits::Blocking,
                                   {{"client.id", "biller"}});
        const auto record = [&] { return box.ask({"trace", "orders:0", "1"})["records"].toArray().at(0); };
        VITRINE_EVENTUALLY(stepsOf(record()).contains("committed"));
        QCOMPARE(stepsOf(record()),
                 QStringList({"written", "replicated", "visible", "acknowledged", "fetched", "committed"}));
        QCOMPARE(record()[u"fate"], "stored");
        QCOMPARE(findIn(record()[u"steps"], "type", "written")["client"], "checkout");
        QCOMPARE(findIn(record()[u"steps"], "type", "fetched")["group"], "billing");

        const QJsonArray byKey =
            box.ask({"trace", "orders", "--key", "ana", "--group", "nobody"})["records"].toArray();
        QCOMPARE(byKey.size(), 2);
        QCOMPARE(byKey.at(1)[u"offset"], 2);
        QCOMPARE(findIn(byKey.at(0)[u"groups"], "group", "nobody")["fetched"], false);
        QCOMPARE(box.ask({"trace", "orders:0", "--key", "ana", "--max", "1"})["records"].toArray().size(), 1);
        VITRINE_CONTAINS(box.run({"trace", "orders", "--key", "an"}).out, "No broker holds such a record");

        const QJsonObject ledger = box.ask({"ledger"});
        QCOMPARE(ledger["clients"][u"checkout"][u"acknowledged"], 3);
        QCOMPARE(ledger["clients"][u"checkout"][u"lost"], 0);
        QCOMPARE(ledger["groups"][u"billing"][u"fetched"], 3);
        QCOMPARE(ledger["groups"][u"billing"][u"never_fetched"], 0);
        QCOMPARE(ledger["total"][u"acknowledged"], 0);

        const QJsonObject client = findIn(box.ask({"clients"})["clients"], "client", "checkout");
        QCOMPARE(client["pid"].toInteger(), QCoreApplication::applicationPid());
        QCOMPARE(client["library"], "librdkafka");
        QCOMPARE(client["settings"][u"acks"], "all");
        QCOMPARE(box.run({"doctor"}).status, 0);
        QCOMPARE(box.ask({"topics", "describe", "orders"})["partitions"][0][u"last_stable_offset"], 3);
    }

    void aConsumerThatConnectsAgainStillFetchesForItsGroup() {
        Sandbox box;
        box.up({"--brokers", "1", "--controllers", "1"});
        kafka::createTopic(box.bootstrap(), "orders", 1);
        kafka::Producer(box.bootstrap(), "orders").fill(1, 3);
        box.ask({"drop-request", "--api", "fetch", "--after"});
        const kafka::Member member(box.bootstrap(), "billing", "orders", kafka::Member::Commits::Blocking,
                                   {{"reconnect.backoff.ms", "0"}, {"fetch.error.backoff.ms", "0"}});
        VITRINE_EVENTUALLY(member.seen().committed == kafka::Offsets{{0, 3}});
        VITRINE_EVENTUALLY(box.ask({"ledger"})["groups"][u"billing"][u"fetched"] == 3);
    }

    void aRefusalIsAFindingAndUsersTextStaysText() {
        const QString name = "\x1b[2J<b>%1{}";
        Sandbox box;
        box.up({"--brokers", "1", "--controllers", "1"});
        kafka::createTopic(box.bootstrap(), "orders", 1, {{"max.message.bytes", "1000"}});
        const auto following = box.launch({"requests", "--errors", "--follow", "--api", "Produce", "--json"});
        kafka::Producer producer(box.bootstrap(), "orders", {{"client.id", name.toStdString()}});
        producer.send({.value = std::string(2000, 'x')});
        producer.flush();

        VITRINE_EVENTUALLY(box.run({"doctor"}).status == 1);
        const QJsonObject finding = findIn(box.run({"doctor", "--json", "--client", name}).json()["findings"],
                                           "code", "request_refused");
        QCOMPARE(finding["client"], name);
        QCOMPARE(finding["severity"], "error");
        VITRINE_CONTAINS(finding["why"].toString() + finding["cure"].toString(), "max.message.bytes");
        const Exit mistyped = box.run({"doctor", "--topic", "order"});
        QCOMPARE(mistyped.status, 0);
        VITRINE_CONTAINS(mistyped.err, "no topic 'order'");
        for (const char* command : {"doctor", "clients", "requests", "events"}) {
            VITRINE_CONTAINS(box.run({command}).out, "\\x1b[2J<b>%1{}");
        }

        VITRINE_EVENTUALLY(following->waitForReadyRead(10) || following->canReadLine());
        box.ask({"down"});
        const Exit followed = finish(*following);
        QCOMPARE(followed.status, 0);
        QCOMPARE(followed.json()["error"], "MESSAGE_TOO_LARGE");
        QCOMPARE(followed.json()["topics"][0], "orders");
    }

    void wrongQuestionsAreRefused() {
        Sandbox box;
        box.up({"--brokers", "1", "--controllers", "1"});
        kafka::createTopic(box.bootstrap(), "orders", 1);
        for (const QStringList& words : {QStringList{"trace", "orders"},
                                         {"trace", "orders", "4"},
                                         {"trace", "orders:x", "4"},
                                         {"trace", "orders:0", "4", "--key", "k"},
                                         {"requests", "--api", "fetsh"}}) {
            QCOMPARE(box.run(words).status, 2);
        }
        for (const QStringList& words : {QStringList{"trace", "ordres:0", "0"},
                                         {"trace", "orders:1", "0"},
                                         {"trace", "orders:0", "7"},
                                         {"trace", "ordres", "--key", "k"},
                                         {"trace", "orders:1", "--key", "k"},
                                         {"kill-client", "nobody"}}) {
            const Exit refused = box.run(words);
            QVERIFY2(refused.status == 1 && !refused.err.isEmpty(), qPrintable(words.join(' ')));
        }
    }

    void execTellsTheErrorsAndStrictFailsOnThem() {
        const QString speaksHttp = "import os, socket\n"
                                   "host, port = os.environ['KAFKA_BOOTSTRAP_SERVERS'].split(':')\n"
                                   "s = socket.create_connection((host, int(port)))\n"
                                   "s.sendall(b'GET / HTTP/1.1\\r\\n\\r\\n')\n"
                                   "s.recv(1)\n";
        const auto exec = [](const QStringList& flags, const QString& script) {
            const Sandbox box;
            QProcess process;
            process.start(
                QCoreApplication::applicationDirPath() + "/vitrinectl",
                QStringList{"exec", "--dir", box.directory(), "--brokers", "1", "--controllers", "1"} +
                    flags + QStringList{"--", "/usr/bin/python3", "-c", script});
            return finish(process);
        };
        const Exit lenient = exec({}, speaksHttp);
        QCOMPARE(lenient.status, 0);
        QCOMPARE(lenient.out, "");
        VITRINE_CONTAINS(lenient.err, "error [wrong_protocol]");
        QCOMPARE(exec({"--strict"}, speaksHttp).status, 1);
        QCOMPARE(exec({"--strict"}, speaksHttp + "exit(7)").status, 7);
        const Exit clean = exec({"--strict"}, "pass");
        QCOMPARE(clean.status, 0);
        QCOMPARE(clean.err, "");
    }
};

VITRINE_TEST(ApplicationCommandsTest)
#include "application_commands_test.moc"
