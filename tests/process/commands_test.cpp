#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::test;

/// vitrinectl, used as its manual says.
class CommandsTest : public QObject {
    Q_OBJECT

    static QString stateAfter(const Sandbox& sandbox, const QString& verb, int node) {
        return findIn(sandbox.ask({verb, QString::number(node)})["nodes"], "id", node)["state"].toString();
    }

    static int leaderOf(const Sandbox& sandbox) {
        return sandbox.partitions("orders").at(0)["leader"].toInt();
    }

private Q_SLOTS:
    void createsReopensAndDeletesACluster() {
        const Sandbox sandbox("données du " + QString(120, 'x') + "/a cluster");
        const QJsonObject status = sandbox.ask({"up", "--detach", "--port", "0"});
        const int port = findIn(status["nodes"], "id", 1)["port"].toInt();
        QCOMPARE(status["bootstrap"],
                 QString("127.0.0.1:%1,127.0.0.1:%2,127.0.0.1:%3").arg(port).arg(port + 1).arg(port + 2));
        QVERIFY(status["schema_registry"].toString().startsWith("http://127.0.0.1:"));
        QCOMPARE(findIn(status["nodes"], "id", status["active_controller"])["roles"],
                 QJsonArray{"controller"});
        for (const int id : {1, 2, 3, 101, 102, 103}) {
            const QJsonObject node = findIn(status["nodes"], "id", id);
            QCOMPARE(node["state"], "running");
            QCOMPARE(node["log_dir"], QString("%1/node-%2").arg(sandbox.directory()).arg(id));
            QVERIFY(isAlive(node["pid"].toInteger()));
        }
        const auto others = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther |
                            QFile::WriteOther | QFile::ExeOther;
        QVERIFY(!(QFile::permissions(sandbox.directory()) & others));
        QVERIFY(!(QFile::permissions(sandbox.directory() + "/supervisor.sock") & others));

        const std::string bootstrap = status["bootstrap"].toString().toStdString();
        kafka::Producer(bootstrap, "orders").fill(1, 10);
        const auto pids = sandbox.pids();
        QCOMPARE(sandbox.ask({"down"})["was_running"], true);
        QVERIFY(std::ranges::none_of(pids.begin() + 1, pids.end(), isAlive));
        QCOMPARE(sandbox.ask({"down"})["was_running"], false);

        const QJsonObject reopened = sandbox.ask({"up", "--detach"});
        QCOMPARE(reopened["bootstrap"], status["bootstrap"]);
        QCOMPARE(reopened["cluster_id"], status["cluster_id"]);
        QCOMPARE(kafka::readAll(bootstrap, "orders", 1).size(), 10U);
        VITRINE_CONTAINS(sandbox.run({"status"}).out,
                         QRegularExpression(R"(orders +0 +\d +\d,\d,\d +[\d,]+ +0 +\d+)"));

        QVERIFY(QDir(sandbox.directory()).mkdir("node-7"));
        VITRINE_CONTAINS(sandbox.run({"reset"}).err, "--yes");
        QCOMPARE(sandbox.status()["supervisor_pid"], reopened["supervisor_pid"]);
        QCOMPARE(sandbox.ask({"reset", "--yes"})["deleted"], true);
        QCOMPARE(QDir(sandbox.directory())
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot),
                 QStringList{"node-7"});
    }

    void addsAndRemovesBrokersWhileRunning() {
        const Sandbox sandbox;
        sandbox.ask({"up", "--detach", "--port", "0", "--brokers", "1", "--controllers", "1", "--racks",
                     "east,west"});
        VITRINE_CONTAINS(sandbox.run({"remove-broker", "1"}).err, "the last one");
        sandbox.ask({"add-broker"});
        const QJsonObject grown = sandbox.ask({"add-broker"});
        QCOMPARE(findIn(grown["nodes"], "id", 2)["rack"], "west");
        QCOMPARE(findIn(grown["nodes"], "id", 3)["serving"], true);
        VITRINE_CONTAINS(sandbox.run({"remove-broker", "2"}).err, "highest id, 3");
        QVERIFY(findIn(sandbox.ask({"remove-broker", "3"})["nodes"], "id", 3).isEmpty());
        QVERIFY(!QDir(sandbox.directory()).exists("node-3"));

        sandbox.ask({"down"});
        const std::string bootstrap = sandbox.ask({"up", "--detach"})["bootstrap"].toString().toStdString();
        QCOMPARE(std::ranges::count(bootstrap, ','), 1);
        kafka::createTopic(bootstrap, "orders", 2);
        VITRINE_EVENTUALLY(sandbox.partitions("orders").size() == 2);
        // The defaults stay those of the size that the cluster was created with.
        QCOMPARE(sandbox.partitions("orders").at(0)["replicas"].toArray().size(), 1);
        VITRINE_CONTAINS(sandbox.run({"remove-broker", "2"}).err, "still has a replica of orders-");
    }

    void runsEveryShape_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("replicas");
        QTest::newRow("one process") << "--brokers 1 --combined" << 1 << 1;
        QTest::newRow("one of each") << "--brokers 1 --controllers 1" << 2 << 1;
        QTest::newRow("two") << "--brokers 2 --controllers 2 --timing kafka" << 4 << 2;
        QTest::newRow("combined") << "--brokers 4 --combined" << 4 << 3;
        QTest::newRow("nine") << "--brokers 9 --controllers 5" << 14 << 3;
    }

    void runsEveryShape() {
        QFETCH(QString, flags);
        QFETCH(int, nodes);
        QFETCH(int, replicas);
        Sandbox sandbox;
        QCOMPARE(
            sandbox.up(flags.split(' ') + QStringList{"--set", "num.partitions=9"})["nodes"].toArray().size(),
            nodes);
        QCOMPARE(sandbox.node(1)["roles"].toArray().size(), flags.contains("combined") ? 2 : 1);
        kafka::Producer(sandbox.bootstrap(), "orders").fill(9, 5);
        VITRINE_EVENTUALLY(sandbox.partitions("orders").at(8)["replicas"].toArray().size() == replicas);
        sandbox.ask({"down"});
        QCOMPARE(finish(sandbox.supervisor()).status, 0);
        sandbox.up();
        QCOMPARE(kafka::readAll(sandbox.bootstrap(), "orders", 9).size(), 45U);
    }

    void breaksAndMendsNodes() {
        Sandbox sandbox;
        sandbox.up();
        kafka::Producer producer(sandbox.bootstrap(), "orders");
        producer.fill(1, 10);
        for (const auto& [verb, state, cure, cause] :
             {std::array{"kill", "stopped", "start", "connection_refused"},
              std::array{"stop", "stopped", "start", "controlled_shutdown"},
              std::array{"freeze", "frozen", "thaw", "timeout"}}) {
            VITRINE_EVENTUALLY(leaderOf(sandbox) > 0 && sandbox.isHealed());
            const int leader = leaderOf(sandbox);
            const auto fenced = sandbox.events("broker_fenced").size();
            QCOMPARE(stateAfter(sandbox, verb, leader), state);
            QCOMPARE(stateAfter(sandbox, verb, leader), state);
            VITRINE_EVENTUALLY(leaderOf(sandbox) != leader &&
                               sandbox.events("broker_fenced").size() > fenced);
            QCOMPARE(sandbox.events("broker_fenced").at(fenced)["cause"][u"kind"], cause);
            QCOMPARE(stateAfter(sandbox, cure, leader), "running");
            producer.fill(1, 10);
        }
        const QJsonObject fenced = sandbox.events("broker_fenced").front();
        QCOMPARE(fenced["caused_by"], sandbox.events("node_killed").front()["id"]);
        VITRINE_CONTAINS(sandbox.run({"events"}).out, fenced["what"].toString());

        sandbox.ask({"freeze", "1"});
        VITRINE_CONTAINS(sandbox.run({"start", "1"}).err, "Thaw it");
        QCOMPARE(stateAfter(sandbox, "stop", 1), "stopped");
        QCOMPARE(sandbox.events("node_stopped").back()["node"], 1);
        VITRINE_CONTAINS(sandbox.run({"freeze", "1"}).err, "Start it first");
        VITRINE_CONTAINS(sandbox.run({"kill", "7"}).err, "The nodes are 1, 2, 3, 101, 102, 103");
        QCOMPARE(kafka::readAll(sandbox.bootstrap(), "orders", 1).size(), 40U);
    }

    void actsWithoutAQuorumAndRecovers() {
        Sandbox sandbox;
        sandbox.up();
        sandbox.ask({"kill", "101"});
        sandbox.ask({"freeze", "102"});
        VITRINE_EVENTUALLY(sandbox.status()["active_controller"].isNull());
        QCOMPARE(stateAfter(sandbox, "stop", 2), "stopped");
        QCOMPARE(stateAfter(sandbox, "start", 2), "running");
        QCOMPARE(sandbox.node(2)["serving"], false);
        sandbox.ask({"kill", "3"});

        const QJsonObject status = sandbox.ask({"recover"});
        QVERIFY(!status["active_controller"].isNull());
        for (const int id : {1, 2, 3}) {
            QCOMPARE(findIn(status["nodes"], "id", id)["serving"], true);
        }
        kafka::Producer(sandbox.bootstrap(), "orders").fill(1, 1);
    }

    void switchesTimingAndKeepsIt() {
        Sandbox sandbox;
        sandbox.up({"--set", "broker.session.timeout.ms=3000", "--set", "broker.heartbeat.interval.ms=300"});
        QCOMPARE(sandbox.ask({"timing", "kafka"})["timing"], "kafka");
        sandbox.ask({"kill", "1"});
        VITRINE_EVENTUALLY(!sandbox.events("broker_fenced").empty());
        const QJsonValue cause = sandbox.events("broker_fenced").front()["cause"];
        QCOMPARE(cause["setting"], "broker.session.timeout.ms");
        QCOMPARE(cause["value"], 3000);
        QCOMPARE(findIn(sandbox.ask({"start", "1"})["nodes"], "id", 1)["serving"], true);

        sandbox.ask({"down"});
        QCOMPARE(sandbox.up()["timing"], "kafka");
        sandbox.ask({"down"});
        QCOMPARE(sandbox.up({"--timing", "fast"})["timing"], "fast");
    }

    void followsEventsUntilTheClusterStops() {
        Sandbox sandbox;
        sandbox.up({"--brokers", "2", "--controllers", "1"});
        const auto follower = sandbox.launch({"events", "--follow", "--json"});
        QVERIFY(follower->waitForReadyRead(60'000));
        sandbox.ask({"freeze", "2"});
        sandbox.ask({"down"});
        const Exit exit = finish(*follower);
        QCOMPARE(exit.status, 0);
        QList<int> stopped;
        for (const QString& line : exit.out.split('\n', Qt::SkipEmptyParts)) {
            if (const QJsonObject event = Exit{.out = line}.json(); event["type"] == "node_stopped") {
                stopped << event["node"].toInt();
            }
        }
        QCOMPARE(stopped.size(), 3);
        QCOMPARE(stopped.back(), 101);
    }

    void keepsTheDemoUntilItIsRemoved() {
        Sandbox sandbox;
        QCOMPARE(sandbox.up({"--demo"})["demo"], true);
        VITRINE_EVENTUALLY(sandbox.group("shop.inventory")["state"] == "Stable");
        sandbox.ask({"down"});
        sandbox.up();
        VITRINE_EVENTUALLY(sandbox.status()["demo"] == true);

        QCOMPARE(sandbox.ask({"demo", "remove"})["demo"], false);
        VITRINE_EVENTUALLY(sandbox.partitions("shop.orders").empty() &&
                           sandbox.status()["groups"].toArray().empty());
        sandbox.ask({"down"});
        QFile record(sandbox.directory() + "/vitrine.json");
        QVERIFY(record.open(QIODevice::ReadOnly));
        QCOMPARE(Exit{.out = record.readAll()}.json()["demo"], false);
        QCOMPARE(sandbox.up()["demo"], false);
        QCOMPARE(sandbox.ask({"demo", "start"})["demo"], true);
        VITRINE_EVENTUALLY(sandbox.partitions("shop.orders").at(0)["high_watermark"].toInt() > 0);
    }

    void startsManyClustersAtOnce() {
        const std::array<Sandbox, 6> sandboxes;
        std::vector<std::unique_ptr<QProcess>> launched;
        for (const Sandbox& sandbox : sandboxes) {
            launched.push_back(
                sandbox.launch({"up", "--detach", "--json", "--port", "0", "--brokers", "1", "--combined"}));
        }
        QSet<QString> addresses;
        for (const auto& process : launched) {
            addresses << finish(*process).json()["bootstrap"].toString();
        }
        QCOMPARE(addresses.size(), 6);
        QVERIFY(!addresses.contains(""));
    }
};

VITRINE_TEST(CommandsTest)
#include "commands_test.moc"
