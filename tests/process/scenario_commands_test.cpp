#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

class ScenarioCommandsTest : public QObject {
    Q_OBJECT

    QString fileWith(const QByteArray& yaml) {
        QFile file(scratch_.filePath("drill.yaml"));
        return file.open(QIODevice::WriteOnly) && file.write(yaml) > 0 ? file.fileName() : QString();
    }

    QTemporaryDir scratch_;

private Q_SLOTS:
    void aLessonReportsItsCauseAndItsCure() {
        const Sandbox box;
        const QJsonValue lessons = box.ask({"scenario", "list", "--lang", "pt_BR"})["scenarios"];
        QCOMPARE(findIn(lessons, "name", "acks-1")["title"], "acks=1 perde dados");

        const QJsonObject result = box.ask({"scenario", "run", "acks-1", "--seed", "4"});
        QCOMPARE(result["passed"], true);
        QVERIFY(result["ledger"]["lost"].toInt() > 0);
        QCOMPARE(result["cure"]["ledger"]["lost"], 0);
        QCOMPARE(box.ask({"scenario", "run", "acks-1", "--seed", "4", "--with", "all"})["trace_hash"],
                 result["cure"]["trace_hash"]);
        QVERIFY(!QFile::exists(box.directory()));
    }

    void whatIsWrongIsNamed() {
        const Sandbox box;
        VITRINE_CONTAINS(box.run({"scenario", "run", "acks1"}).err, "Did you mean 'acks-1'?");
        VITRINE_CONTAINS(box.run({"scenario", "run", fileWith("steps:\n- kil: 1\n")}).err,
                         "drill.yaml: Line 2");
        const Exit failed = box.run({"scenario", "run", fileWith("steps:\n- expect: lost > 0\n"), "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["passed"], false);
        QCOMPARE(box.run({"scenario", "run", "acks-1", "--live"}).status, 1);
    }

    void aFilePlaysAgainstARunningCluster() {
        Sandbox box;
        box.up();
        kafka::createTopic(box.bootstrap(), "mine", 1);
        kafka::Producer(box.bootstrap(), "mine").fill(1, 10);
        const QJsonObject result =
            box.ask({"scenario", "run", "--live",
                     fileWith("apps: [producer: {name: p, topic: mine, records: 20}]\n"
                              "steps:\n- wait: acknowledged > 0\n"
                              "- let: {old: leader of mine-0}\n- kill: old\n"
                              "- wait: stored == 20 and high watermark of mine == 30\n"
                              "- expect: leader of mine-0 != old and records of mine == 30\n")});
        QCOMPARE(result["ledger"]["acknowledged"], 20);
        QVERIFY(result["trace_hash"].isNull());
        QCOMPARE(box.events("node_killed").size(), 1);
    }
};

VITRINE_TEST(ScenarioCommandsTest)
#include "scenario_commands_test.moc"
