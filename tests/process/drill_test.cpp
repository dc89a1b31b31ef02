#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <csignal>

using namespace vitrine;
using namespace vitrine::test;

/// `vitrinectl drill` on real programs in Python, as their developers and students run it.
class DrillTest : public QObject {
    Q_OBJECT

    const QString python = "/usr/bin/python3";
    const QString examples = VITRINE_SOURCE_DIR "/examples/";
    const QString programs = QCoreApplication::applicationDirPath() + '/';
    const QStringList billing{"--input", "orders", "--output", "payments", "--promise", "at-least-once"};
    /// The working directory of one test. The temporary files of its drills go to `tmp` in it.
    std::optional<QTemporaryDir> scratch_;

    QString fileWith(const QString& name, const QByteArray& text) {
        QFile file(scratch_->filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? name : QString();
    }

    QString textOf(const QString& name) const {
        QFile file(scratch_->filePath(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    std::unique_ptr<QProcess> launch(const QStringList& words) const {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(scratch_->path());
        process->setStandardInputFile(QProcess::nullDevice());
        process->start("env", QStringList{"TMPDIR=" + scratch_->filePath("tmp"),
                                          "PATH=" + programs + ":/usr/bin:/bin",
                                          "VITRINE_DIR=" + scratch_->filePath("stored")} +
                                  words);
        return process;
    }

    std::unique_ptr<QProcess> drill(const QStringList& flags, const QStringList& program = {}) const {
        return launch(QStringList{"vitrinectl", "drill"} + flags + QStringList{"--"} + program);
    }

    QStringList example(const QString& name) const { return {python, examples + "drills/" + name}; }

    /// A correct service. `write` is Python that sends the output for the record `m`.
    QStringList relay(const QString& write, const QString& topic = "orders",
                      const QString& servers = "os.environ['KAFKA_BOOTSTRAP_SERVERS']") const {
        return {python, "-u", "-c",
                QString(R"(import json, os
from confluent_kafka import Consumer, Producer
print("the relay is up")
servers = {"bootstrap.servers": %3}
p = Producer(servers | {"enable.idempotence": True})
c = Consumer(servers | {"group.id": "relay", "auto.offset.reset": "earliest", "enable.auto.commit": False})
c.subscribe(["%2"])
while True:
    m = c.poll(1)
    if m is not None and not m.error():
        %1
        p.flush()
        c.commit(m, asynchronous=False)
)")
                    .arg(write, topic, servers)};
    }

    /// Each test case's name, with the element that says how it went. Nothing unless the file is well-formed.
    QStringList junitCases(const QString& name) const {
        QXmlStreamReader xml(textOf(name));
        QStringList cases;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase") {
                cases << xml.attributes().value("name").toString();
                cases.back() += xml.readNextStartElement() ? ' ' + xml.name().toString() : QString();
            }
        }
        return xml.hasError() ? QStringList() : cases;
    }

    QString labFile() {
        return fileWith("billing.yaml", "title: {en: Billing, pt_BR: Cobrança}\n"
                                        "task: {en: Pay each order., pt_BR: Pague cada pedido.}\n"
                                        "input: orders\noutput: payments\nstrikes: [crash-before-commit]\n"
                                        "promises: {at-least-once: 6, exactly-once: 4}\n");
    }

    /// The programs in a folder of their own, with this script as the window.
    QString installWith(const QByteArray& window) {
        for (const char* name : {"vitrinectl", "vitrine-node"}) {
            QFile::copy(programs + name, scratch_->filePath(name));
        }
        if (!window.isEmpty()) {
            QFile::setPermissions(scratch_->filePath(fileWith("vitrine", "#!/bin/sh\n" + window)),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        return scratch_->filePath("vitrinectl");
    }

    static bool awaitError(QProcess& process, const QByteArray& part) {
        QByteArray told;
        process.setReadChannel(QProcess::StandardError);
        while (!(told += process.readAllStandardError()).contains(part)) {
            if (!process.waitForReadyRead(120'000)) {
                return false;
            }
        }
        return true;
    }

private Q_SLOTS:
    void init() { QVERIFY(QDir(scratch_.emplace().path()).mkdir("tmp")); }

    void cleanup() {
        QCOMPARE(QDir(scratch_->filePath("tmp")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList());
        QVERIFY(!QFile::exists(scratch_->filePath("stored")));
    }

    void aBuggyServiceFailsAndItsTwinPasses() {
        const auto inJson =
            drill(billing + QStringList{"--strike", "crash-after-commit", "--seed", "5", "--json"},
                  example("commit-first/buggy.py"));
        const auto twin = drill(billing + QStringList{"--strike", "crash-after-commit", "--strike",
                                                      "crash-after-transaction", "--strike", "kill-leader",
                                                      "--seed", "7", "--json", "--junit", "twin.xml"},
                                example("commit-first/mended.py"));
        const QStringList program = example("commit-first/buggy.py")
                                    << "pass'word $HOME \\ \x1b[2J\nsecret" << "it's *" << "";
        const Exit failed = finish(*drill(
            billing + QStringList{"--strike", "crash-after-commit", "--junit", "report.xml"}, program));
        QVERIFY2(failed.status == 1 && failed.out.startsWith("FAIL  billing "),
                 qPrintable(failed.out + failed.err));
        for (const char* part :
             {"\n  1. ", "\n  Why: ", "\n  Cure: ", "\n  Lesson: vitrinectl scenario run "}) {
            VITRINE_CONTAINS(failed.out, part);
        }
        QVERIFY(!failed.out.contains('\x1b'));
        VITRINE_CONTAINS(failed.err, "\n  crash-after-commit ");
        QCOMPARE(junitCases("report.xml"), QStringList({"calm", "crash-after-commit failure"}));
        QVERIFY(!textOf("report.xml").contains("secret"));

        const QString seed = QRegularExpression("seed (\\d+)").match(failed.err).captured(1);
        const QString again = QRegularExpression("Again: +vitrinectl (.*)").match(failed.out).captured(1);
        QCOMPARE(finish(*launch({"bash", "-c", "printf '|%s' " + again})).out.mid(1).split('|'),
                 QStringList({"drill", "--strike", "crash-after-commit", "--seed", seed}) + billing +
                     QStringList{"--"} + program);

        const Exit reported = finish(*inJson);
        QCOMPARE(reported.status, 1);
        const QJsonObject verdict = reported.json();
        QCOMPARE(verdict["passed"], false);
        QCOMPARE(verdict["seed"], 5);
        const QJsonValue finding = verdict["findings"][0];
        QCOMPARE(finding["kind"], "lost");
        QCOMPARE(finding["strike"], "crash-after-commit");
        for (const QJsonValue& text : {finding["ids"][0], finding["what"], finding["why"], finding["cure"],
                                       finding["steps"][0], finding["lesson"], verdict["summary"]}) {
            QVERIFY2(!text.toString().isEmpty(), qPrintable(reported.out));
        }

        const Exit passed = finish(*twin);
        QVERIFY2(passed.status == 0, qPrintable(passed.out + passed.err));
        const QJsonObject clean = passed.json();
        QCOMPARE(clean["passed"], true);
        QCOMPARE(clean["seed"], 7);
        QCOMPARE(clean["findings"], QJsonArray());
        QCOMPARE(findIn(clean["strikes"], "name", "kill-leader")["fired"], true);
        QVERIFY(findIn(clean["strikes"], "name", "crash-after-transaction")["why_not"].isString());
        QCOMPARE(junitCases("twin.xml"), QStringList({"calm", "crash-after-commit",
                                                      "crash-after-transaction skipped", "kill-leader"}));
    }

    void ownRecordsCarryTheIdAnywhere() {
        const QStringList quick = billing + QStringList{"--strike", "crash-after-commit", "--records"};
        const QString sheet = fileWith("orders.csv", "\xef\xbb\xbf"
                                                     "customer;id;note\r\nc-17;1;olá\r\n");
        const QString avro =
            fileWith("cluster.yaml", "schemas: [{subject: orders-value, file: order.avsc}]\n");
        fileWith("order.avsc",
                 R"({"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"},
            {"name": "customer", "type": "string"}, {"name": "note", "type": "string"}]})");
        const std::array drills{
            drill(quick +
                      QStringList{sheet, "--key", "customer", "--file", avro, "--subject", "orders-value"},
                  relay("assert m.value()[0] == 0 and 'olá'.encode() in m.value(); p.produce('payments', "
                        "m.value())")),
            drill(quick + QStringList{sheet, "--id", "key", "--output-id", "header:order"},
                  relay("p.produce('payments', json.loads(m.value())['note'], headers={'order': m.key()})")),
            drill(quick + QStringList{fileWith("orders.txt", "plain text\n"), "--id", "header:ref",
                                      "--output-id", "field:order.ref"},
                  relay("p.produce('payments', json.dumps({'order': {'ref': "
                        "dict(m.headers())['ref'].decode()}}))"))};
        for (const auto& each : drills) {
            const Exit passed = finish(*each);
            QVERIFY2(passed.status == 0 && passed.out.startsWith("PASS  relay "),
                     qPrintable(passed.out + passed.err));
        }
    }

    void aMissingIdFieldIsPointedOut() {
        for (const QString column : {"id", "ID"}) {
            const QString sheet = fileWith("orders.csv", column.toUtf8() + ",note\n1,a\n");
            const Exit ended =
                finish(*drill(billing + QStringList{"--records", sheet}, {"./no-such-program"}));
            QCOMPARE(ended.err.contains("orders.csv has no field 'id'"), column == "ID");
        }
    }

    void duplicatesAreFoundInADatabaseAndOfAProducer() {
        const QString listing = python + R"( -c 'import sqlite3
for row in sqlite3.connect("payments.db").execute("SELECT id FROM payments"): print(row[0])')";
        const QStringList once{"--promise", "exactly-once", "--json", "--strike"};
        const auto database =
            drill(once + QStringList{"crash-before-commit", "--input", "orders", "--output-command", listing},
                  example("no-unique-key/buggy.py"));
        const auto producer = drill(once + QStringList{"lose-write-reply", "--output", "payments"},
                                    example("no-idempotence/buggy.py"));

        const Exit inserted = finish(*database);
        QVERIFY2(inserted.json().value("findings")[0]["kind"] == "duplicated", qPrintable(inserted.out));
        const Exit written = finish(*producer);
        const QJsonObject finding = findIn(written.json()["findings"], "kind", "duplicated");
        QVERIFY2(finding["ids"][0].toString().startsWith("payments-"), qPrintable(written.out));
    }

    void aLabGivesItsTaskAndThenMarks() {
        const Exit task = finish(*drill({"--lab", labFile(), "--language", "pt_BR"}));
        QCOMPARE(task.status, 0);
        VITRINE_CONTAINS(task.out, "Cobrança\n\nPague cada pedido.\n");

        const Exit marked =
            finish(*drill({"--lab", labFile()}, example("commit-first/mended.py") << "--password=secret"));
        QCOMPARE(marked.status, 1);
        VITRINE_CONTAINS(marked.out, "Billing: 6 of 10 points\n");
        const QJsonObject result = Exit{.out = textOf("billing.result.json")}.json();
        QCOMPARE(result["lab"]["title"], "Billing");
        QVERIFY(!result["lab"]["digest"].toString().isEmpty());
        QCOMPARE(result["lab"], finish(*drill({"--lab", labFile(), "--json"})).json().value("lab"));
        QCOMPARE(result["total"], QJsonObject({{"earned", 6}, {"possible", 10}}));
        QCOMPARE(findIn(result["marks"], "promise", "exactly-once")["earned"], 0);
        QCOMPARE(result["verdict"]["findings"][0]["kind"], "duplicated");
        QVERIFY(result["time"].toInteger() > 0);
        QCOMPARE("vitrinectl " + result["version"].toString() + '\n',
                 finish(*launch({"vitrinectl", "--version"})).out);
        QVERIFY(!textOf("billing.result.json").contains("secret"));
    }

    void aProgramThatCannotBeJudgedIsToldWhy() {
        const SparePorts closed;
        const QString elsewhere = QString("127.0.0.1:%1").arg(closed.first);
        const QString copy = "p.produce('payments', m.value())";
        const std::vector<std::tuple<QStringList, QString, QString>> cases{
            {{"sh", "-c", "echo dozing; exec sleep 1000"}, "did not connect", "dozing"},
            {relay(copy, "orders", "'" + elsewhere + "'"), "another address", elsewhere},
            {relay(copy, "ordres"), "ordres", "the relay is up"},
            {relay("p.produce('payments', 'paid')"), "paid", "the relay is up"},
            {{"sh", "-c", R"(printf 'no <config> & \033[2J\377\357\277\277]]>\n'; exit 3)"},
             "status 3",
             R"(no <config> & \x1b[2J)"}};
        std::vector<std::unique_ptr<QProcess>> drills;
        for (const auto& [program, cause, output] : cases) {
            const QString patience = cause == "did not connect" ? "1" : "120";
            drills.push_back(
                drill(billing + QStringList{"--start-timeout", patience, "--strike", "kill-leader", "--junit",
                                            QString("%1.xml").arg(drills.size())},
                      program));
        }
        for (size_t index = 0; const auto& [program, cause, output] : cases) {
            const Exit failed = finish(*drills[index]);
            QCOMPARE(failed.status, 1);
            VITRINE_CONTAINS(failed.out.section("The end of its output:", 0, 0).simplified(), cause);
            VITRINE_CONTAINS(failed.out.section("The end of its output:", 1), output);
            QCOMPARE(junitCases(QString("%1.xml").arg(index++)),
                     QStringList({"calm error", "kill-leader skipped"}));
        }
    }

    void wrongUsageStartsNothing_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("cause");
        const QString sound = billing.join(' ') + ' ';
        for (const auto& [flags, cause] : std::vector<std::pair<QString, QString>>{
                 {"--input a --output b", "--promise"},
                 {"--input a --output b --promise once", "at-least-once or exactly-once, not 'once'"},
                 {"--input a --promise exactly-once", "Say where the program writes"},
                 {"--output b --promise exactly-once --records orders.txt", "--records needs --input"},
                 {sound + "--output-command true", "not both"},
                 {sound + "--dir stored", "takes no --dir"},
                 {sound + "--strike crash-after-comit", "crash-after-comit"},
                 {sound + "--id body", "key, header:NAME or field:PATH"},
                 {sound + "--records none.json", "none.json: It cannot be read"},
                 {sound + "--records orders.txt", "orders.txt: "},
                 {sound + "--demo", "--demo does not go with a drill"},
                 {sound + "--subject orders-value", "--subject needs --file"},
                 {sound + "--key id", "only with --records"},
                 {sound + "--junit none/report.xml", "Cannot write none/report.xml"},
                 {sound + "--result result.json", "only with --lab"},
                 {sound + "--watch", "needs a display"},
                 {"--lab billing.yaml --promise at-least-once", "--promise does not go with --lab"},
                 {"--lab billing.yaml --brokers 1", "--brokers does not go with --lab"},
                 {"--lab billing.yaml --output-command true", "whose output is a topic"},
                 {"--lab billing.yaml --result ./billing.yaml", "for something else"},
                 {"--lab orders.txt", "orders.txt: Line 1"}}) {
            QTest::newRow(qPrintable(cause)) << flags << cause;
        }
    }

    void wrongUsageStartsNothing() {
        QFETCH(QString, flags);
        QFETCH(QString, cause);
        const QStringList files{labFile(), fileWith("orders.txt", "plain text\n")};
        // A cluster could not start without a place for its directory.
        const Exit refused = finish(*launch(QStringList{"TMPDIR=none", "DISPLAY=", "WAYLAND_DISPLAY=",
                                                        "QT_QPA_PLATFORM=", "vitrinectl", "drill", "--json"} +
                                            flags.split(' ') + QStringList{"--", "touch", "started"}));
        VITRINE_CONTAINS(refused.err, cause);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.json()["error"].toObject()["kind"], "wrong_usage");
        QCOMPARE(QDir(scratch_->path()).entryList(QDir::Files), files);
    }

    void itSaysHowItIsUsed() {
        VITRINE_CONTAINS(finish(*drill({"--help"})).out, "\n  kill-leader * ");
        VITRINE_CONTAINS(finish(*launch({"vitrinectl", "man"})).out, "crash\\-after\\-fetch");
        VITRINE_CONTAINS(finish(*drill(billing)).err, "Give the program after --");
        VITRINE_CONTAINS(finish(*launch({"vitrinectl", "drill", "python3"})).err, "goes after --");
    }

    void aSignalEndsItAndLeavesNothing() {
        for (const int signal : {SIGINT, SIGTERM}) {
            const QString file = QString::number(signal);
            const auto running =
                drill(billing + QStringList{"--json"}, {"sh", "-c", "sleep 1000 & echo $! > $0; wait", file});
            VITRINE_EVENTUALLY(textOf(file).endsWith('\n'));
            ::kill(static_cast<pid_t>(running->processId()), signal);
            const Exit ended = finish(*running);
            QCOMPARE(ended.status, 128 + signal);
            QCOMPARE(ended.json()["error"].toObject()["kind"], "interrupted");
            QVERIFY(!isAlive(textOf(file).toLongLong()));
        }
    }

    void aWatchedClusterStaysForItsWindow() {
        const QStringList watch = QStringList{"DISPLAY=unused", installWith({}), "drill", "--watch"} +
                                  billing + QStringList{"--", "./no-such-program"};
        VITRINE_CONTAINS(finish(*launch(watch)).err, "--watch needs Vitrine's window");

        installWith("echo $$ \"$@\" > window; until [ -e close ]; do sleep 0.05; done");
        for (const bool closes : {false, true}) {
            fileWith("window", "");
            const auto running = launch(watch);
            QVERIFY(awaitError(*running, "The cluster stays"));
            VITRINE_EVENTUALLY(textOf("window").endsWith('\n'));
            QStringList window = textOf("window").trimmed().split(' ');
            const int64_t pid = window.takeFirst().toLongLong();
            QCOMPARE(finish(*launch(QStringList{"vitrinectl", "status"} + window)).status, 0);
            closes ? void(fileWith("close", "")) : running->terminate();
            const Exit ended = finish(*running);
            QCOMPARE(ended.status, 1);
            VITRINE_CONTAINS(ended.out, "no-such-program");
            QVERIFY(!isAlive(pid));
        }
    }
};

VITRINE_TEST(DrillTest)
#include "drill_test.moc"
