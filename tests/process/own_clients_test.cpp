#include "tests/process/kafka.h"
#include "tests/process/rig.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QStandardPaths>

#include <csignal>

#include <sys/prctl.h>

using namespace vitrine;
using namespace vitrine::test;

/// Who is who, with real clients in processes of their own.
class OwnClientsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox_;
    QTemporaryDir scratch_;

    struct Child final : QProcess {
        ~Child() override {
            kill();
            waitForFinished();
        }
    };

    static std::unique_ptr<QProcess> start(const QString& program, const QStringList& arguments) {
        auto process = std::make_unique<Child>();
        process->setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
        process->start(program, arguments);
        process->waitForStarted();
        return process;
    }

    QString bootstrap() const { return QString::fromStdString(sandbox_->bootstrap()); }

    std::unique_ptr<QProcess> startReader(const QString& id, const QString& program = "kcat") const {
        return start(program, {"-b", bootstrap(), "-C", "-E", "-t", "t", "-X", "client.id=" + id});
    }

    QJsonObject clientIn(qint64 pid) const {
        return findIn(sandbox_->ask({"clients"})["clients"], "pid", pid);
    }

    bool isStopped(qint64 pid) const {
        QFile stat(QString("/proc/%1/stat").arg(pid));
        return stat.open(QIODevice::ReadOnly) && stat.readAll().contains(") T ");
    }

    /// Empty if it was not refused.
    QString refusalOf(const QStringList& command) const {
        const Exit exit = sandbox_->run(command);
        return exit.status != 0 ? exit.err : "";
    }

private Q_SLOTS:
    void initTestCase() {
        sandbox_.emplace().up({"--brokers", "1", "--controllers", "1"});
        kafka::createTopic(sandbox_->bootstrap(), "t", 1, {{"max.message.bytes", "1000"}});
    }

    void cleanupTestCase() { sandbox_.reset(); }

    void showsTheScriptButNoArgumentAndWritesNoneToDisk() {
        QFile script(scratch_.filePath("checkout.py"));
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write(
            "import kafka, sys\n"
            "producer = kafka.KafkaProducer(bootstrap_servers=sys.argv[1], client_id='checkout', acks=1)\n"
            "producer.send('t', b'v').get()\n"
            "sys.stdin.read()\n");
        script.close();
        const auto python = start("/usr/bin/python3", {"-u", script.fileName(), bootstrap(), "hunter2"});
        const qint64 pid = python->processId();
        VITRINE_EVENTUALLY(clientIn(pid)["writes_to"] == QJsonArray{"t"});
        const QJsonObject client = clientIn(pid);
        QCOMPARE(client["command"], "python3 checkout.py");
        QCOMPARE(client["library"], "kafka-python");
        QCOMPARE(client["settings"]["acks"], "1");

        sandbox_->ask({"kill-client", "checkout"});
        QCOMPARE(clientIn(pid)["state"], "ended");
        QCOMPARE(finish(*python).status, -1);
        VITRINE_CONTAINS(refusalOf({"kill-client", "checkout"}), "has ended");
        QCOMPARE(sandbox_->events("client_killed").size(), 1);
        for (QDirIterator files(sandbox_->directory(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : "";
            QVERIFY2(!bytes.contains("hunter2") && !bytes.contains("checkout.py"),
                     qPrintable(file.fileName()));
        }
    }

    void tellsApartProcessesThatShareAnIdAndSignalsOnlyTheOneThatIsNamed() {
        const auto first = startReader("twin");
        const auto second = startReader("twin");
        const QString pid = QString::number(second->processId());
        VITRINE_EVENTUALLY(clientIn(first->processId())["reads_from"] == QJsonArray{"t"} &&
                           clientIn(second->processId())["reads_from"] == QJsonArray{"t"});
        const QJsonObject client = clientIn(first->processId());
        QCOMPARE(client["command"], "kcat");
        QCOMPARE(client["library"], "librdkafka");
        QCOMPARE(client["library_version"], rd_kafka_version_str());

        VITRINE_CONTAINS(refusalOf({"freeze-client", "twin"}), pid + " (kcat)");
        VITRINE_CONTAINS(refusalOf({"thaw-client", "twin"}), "is not frozen");
        sandbox_->ask({"freeze-client", "twin", "--pid", pid});
        QVERIFY(isStopped(second->processId()) && !isStopped(first->processId()));
        QCOMPARE(clientIn(second->processId())["state"], "frozen");
        sandbox_->ask({"thaw-client", "twin"});
        QVERIFY(!isStopped(second->processId()));
        sandbox_->ask({"freeze-client", "twin", "--pid", pid});
        sandbox_->ask({"recover"});
        QVERIFY(!isStopped(second->processId()));
        QCOMPARE(sandbox_->events("client_thawed").size(), 2);
    }

    void signalsNeitherAStrangerNorAProxyNorVitrine() {
        const auto reader = startReader("reader");
        const auto bystander = start("cat", {});
        // To Vitrine, a proxy is a program with such a name.
        QVERIFY(QFile::copy(QStandardPaths::findExecutable("kcat"), scratch_.filePath("docker-proxy")));
        const auto proxy = startReader("behind", scratch_.filePath("docker-proxy"));
        sandbox_->ask({"app", "consumer", "built-in", "t"});
        VITRINE_EVENTUALLY(clientIn(reader->processId())["client"] == "reader" &&
                           clientIn(proxy->processId())["proxy"].toBool() &&
                           clientIn(sandbox_->pids().front())["built_in"].toBool());

        VITRINE_CONTAINS(refusalOf({"kill-client", "nobody"}), "no client with the id nobody");
        VITRINE_CONTAINS(refusalOf({"kill-client", "behind"}), "docker-proxy");
        VITRINE_CONTAINS(refusalOf({"kill-client", "built-in"}), "part of Vitrine");
        for (const qint64 pid : {bystander->processId(), sandbox_->node(1)["pid"].toInteger()}) {
            VITRINE_CONTAINS(refusalOf({"kill-client", "reader", "--pid", QString::number(pid)}),
                             "is no client");
            QVERIFY(isAlive(pid));
        }
        QVERIFY(isAlive(proxy->processId()) && isAlive(reader->processId()));
    }

    void sparesAProcessThatOnlyUsedTheIdEarlier() {
        const auto earlier =
            start("/usr/bin/python3",
                  {"-c",
                   "import kafka, sys\n"
                   "producer = kafka.KafkaProducer(bootstrap_servers=sys.argv[1], client_id='service')\n"
                   "producer.send('t', b'v').get()\n"
                   "sys.stdin.readline()\n"
                   "producer.close()\n"
                   "sys.stdin.read()\n",
                   bootstrap()});
        VITRINE_EVENTUALLY(clientIn(earlier->processId())["writes_to"] == QJsonArray{"t"});
        earlier->write("\n");
        QVERIFY(earlier->waitForBytesWritten());
        VITRINE_EVENTUALLY(clientIn(earlier->processId())["state"] == "disconnected");
        QVERIFY(QFile::copy(QStandardPaths::findExecutable("kcat"), scratch_.filePath("socat")));
        const auto proxy = startReader("service", scratch_.filePath("socat"));
        const qint64 pid = proxy->processId();
        VITRINE_EVENTUALLY(clientIn(pid)["reads_from"] == QJsonArray{"t"});
        VITRINE_CONTAINS(refusalOf({"kill-client", "service"}), "socat");
        proxy->kill();
        VITRINE_EVENTUALLY(clientIn(pid)["connections"] == 0);
        VITRINE_CONTAINS(refusalOf({"kill-client", "service"}), "has ended");
        QVERIFY(isAlive(earlier->processId()));
    }

    void catchesShortLivedPrograms() {
        // The supervisor may be kept waiting, so one of them may end unseen.
        VITRINE_EVENTUALLY(
            finish(*start("kcat", {"-b", bootstrap(), "-L", "-X", "client.id=brief"})).status == 0 &&
            findIn(sandbox_->ask({"clients"})["clients"], "client", "brief")["command"] == "kcat");
    }

    void aRefusedRecordIsInTheTimelineAndTheLog() {
        kafka::Producer producer(sandbox_->bootstrap(), "t", {{"client.id", "large"}});
        producer.send({.value = Bytes(2000, 'v')});
        producer.flush();
        VITRINE_EVENTUALLY(
            sandbox_->run({"requests", "--client", "large", "--errors"}).out.contains("MESSAGE_TOO_LARGE"));
        const auto refused = sandbox_->events("request_refused");
        QCOMPARE(refused.size(), 1);
        VITRINE_CONTAINS(refused[0]["why"].toString(), "max.message.bytes");
    }

    void namesTheProtocolThatAStrangerSpoke() {
        const QString registry = sandbox_->status()["schema_registry"].toString().section("//", 1);
        const auto tls = start("kcat", {"-b", bootstrap(), "-L", "-m", "90", "-X", "security.protocol=ssl"});
        const auto misdirected = start("kcat", {"-b", registry, "-L", "-m", "90"});
        const auto spoken = [&] {
            QStringList all;
            for (const QJsonObject& event : sandbox_->events("connection_dropped")) {
                all << event["cause"]["kind"].toString() + ' ' + event["cause"]["detail"].toString();
            }
            all.sort();
            return all;
        };
        VITRINE_EVENTUALLY(spoken() == QStringList{"wrong_protocol Kafka", "wrong_protocol TLS"});

        LiveRig rig;
        const Endpoint broker{"127.0.0.1", static_cast<uint16_t>(sandbox_->node(1)["port"].toInt())};
        for (const Endpoint& port :
             {broker, broker, Endpoint{"127.0.0.1", registry.section(':', 1).toUShort()}}) {
            Peer peer(rig.env().network().connect(port));
            peer.send(port == broker ? "GET / HTTP/1.1\r\n\r\n" : "\x16\x03\x01\x02 hello");
            QVERIFY(rig.runUntil([&] { return !peer.closes.empty(); }));
        }
        VITRINE_EVENTUALLY(spoken() == QStringList{"wrong_protocol HTTP", "wrong_protocol Kafka",
                                                   "wrong_protocol TLS", "wrong_protocol TLS"});
    }

    void theClustersEndThawsWhatItFroze() {
        const auto reader = startReader("last");
        VITRINE_EVENTUALLY(!clientIn(reader->processId()).isEmpty());
        sandbox_->ask({"freeze-client", "last"});
        QVERIFY(isStopped(reader->processId()));
        sandbox_->ask({"down"});
        QVERIFY(isAlive(reader->processId()) && !isStopped(reader->processId()));
    }
};

VITRINE_TEST(OwnClientsTest)
#include "own_clients_test.moc"
