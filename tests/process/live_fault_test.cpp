#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFileInfo>

using namespace vitrine;
using namespace vitrine::test;

/// The faults of disks and links on real processes, by their commands, and with a real client.
class LiveFaultTest : public QObject {
    Q_OBJECT

    struct Scene : Sandbox {
        QString leader;
        QString follower;

        Scene() {
            up({"--set", "replica.lag.time.max.ms=2000", "--set", "auto.leader.rebalance.enable=false"});
            kafka::createTopic(bootstrap(), "t", 1);
            fill(10);
            eventually([&] { return !partitions("t").empty(); });
            leader = QString::number(partition()["leader"].toInt());
            follower = QString::number((leader.toInt() % 3) + 1);
        }

        QJsonObject partition() const { return partitions("t").at(0).toObject(); }
        void fill(int count, const kafka::Properties& properties = {}) const {
            kafka::Producer(bootstrap(), "t", properties).fill(1, count);
        }
        size_t stored() const { return kafka::readAll(bootstrap(), "t", 1).size(); }
        qint64 logBytes(const QString& node) const {
            return QFileInfo(directory() + "/node-" + node + "/t-0/00000000000000000000.log").size();
        }
    };

private Q_SLOTS:
    void aPowerCutDropsOnlyWhatWasNeverSynced() {
        Scene scene;
        scene.ask({"stop", scene.follower});
        const qint64 synced = scene.logBytes(scene.follower);
        scene.ask({"recover"});
        VITRINE_EVENTUALLY(scene.isHealed());
        scene.fill(10);
        scene.ask({"kill", scene.follower});
        QVERIFY(synced > 0 && scene.logBytes(scene.follower) > synced);
        scene.ask({"power-cut", scene.follower});
        QCOMPARE(scene.logBytes(scene.follower), synced);

        for (const char* controller : {"101", "102", "103"}) {
            scene.ask({"power-cut", controller});
        }
        scene.ask({"recover"});
        VITRINE_EVENTUALLY(scene.isHealed());
        QCOMPARE(scene.logBytes(scene.follower), scene.logBytes(scene.leader));
        QCOMPARE(scene.stored(), 20U);
    }

    void aWipedOrFullBrokerHeals() {
        Scene scene;
        scene.ask({"wipe", scene.leader});
        QVERIFY(QDir(scene.directory() + "/node-" + scene.leader)
                    .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        scene.ask({"recover"});
        VITRINE_EVENTUALLY(scene.isHealed());

        QCOMPARE(scene.ask({"fill-disk", scene.follower})["faults"][0][u"kind"], "full_disk");
        scene.fill(10);
        VITRINE_EVENTUALLY(!scene.events("node_crashed").empty());
        VITRINE_CONTAINS(scene.run({"start", scene.follower}).err, "No space left on device");
        QVERIFY(scene.ask({"recover"})["faults"].toArray().empty());
        QCOMPARE(scene.stored(), 20U);
    }

    void cutsAreSilentAndHeal() {
        Scene scene;
        scene.ask({"cut", scene.leader, scene.follower, "--one-way"});
        scene.fill(10);
        VITRINE_EVENTUALLY(scene.partition()["isr"].toArray().size() == 2);
        scene.ask({"heal"});
        VITRINE_EVENTUALLY(scene.isHealed());

        scene.ask({"isolate", scene.leader});
        VITRINE_EVENTUALLY(scene.partition()["leader"] != scene.leader.toInt());
        QCOMPARE(scene.events("broker_fenced").last()["cause"][u"kind"], "timeout");
        scene.ask({"heal"});
        VITRINE_EVENTUALLY(scene.isHealed());
        QCOMPARE(scene.stored(), 20U);
    }

    void aUsersClientMeetsLostRepliesAndDelays() {
        Scene scene;
        scene.ask({"lose-reply", scene.leader});
        scene.fill(1);
        QCOMPARE(scene.stored(), 11U);
        scene.ask({"lose-reply", scene.leader, "--client", "plain"});
        scene.fill(1, {{"enable.idempotence", "false"}, {"client.id", "plain"}});
        QCOMPARE(scene.stored(), 13U);
        QCOMPARE(scene.events("reply_lost").size(), 2);

        scene.ask({"delay", scene.leader, "clients", "300"});
        const auto start = std::chrono::steady_clock::now();
        QCOMPARE(scene.stored(), 13U);
        QVERIFY(std::chrono::steady_clock::now() - start >= 300ms);
    }

    void theLedgerWorksLive() {
        Scene scene;
        scene.ask({"app", "consumer", "reader", "t", "--set", "commit=after"});
        scene.ask({"lose-reply", scene.leader, "--client", "writer"});
        scene.ask(
            {"app", "producer", "writer", "t", "--set", "records=1", "--set", "enable.idempotence=false"});
        VITRINE_EVENTUALLY(scene.ask({"ledger"})["total"][u"processed"] == 2);
        VITRINE_EVENTUALLY(scene.events("records_duplicated").size() == 1);
        QCOMPARE(scene.events("records_duplicated").at(0)["caused_by"],
                 scene.events("reply_lost").at(0)["id"]);
        QCOMPARE(scene.ask({"app", "crash", "reader"})["apps"][0][u"state"], "crashed");
        VITRINE_CONTAINS(scene.run({"app", "producer", "p", "t", "--set", "acks=2"}).err, "acks takes");
    }

    void simPrintsItsRunsAsJson() {
        const Sandbox sandbox;
        const QJsonArray batch = sandbox.ask({"sim", "--seed", "5", "--runs", "3"})["runs"].toArray();
        const QJsonObject alone = sandbox.ask({"sim", "--seed", "6"})["runs"][0].toObject();
        QCOMPARE(batch.at(1).toObject(), alone);
        QCOMPARE(alone["seed"], 6);
        QVERIFY(alone["simulated_seconds"].toDouble() > 60 && alone["violations"] == QJsonArray());
        QCOMPARE(sandbox.run({"sim", "--plant", "two_owners"}).status, 2);
    }
};

VITRINE_TEST(LiveFaultTest)
#include "live_fault_test.moc"
