#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

class ScenarioCommandsTest : public QObject {
    Q_OBJECT

    QString fileWith(const QByteArray& yaml, const QString& name = "drill.yaml") {
        QFile file(scratch_.filePath(name));
        QFileInfo(file).dir().mkpath(".");
        return file.open(QIODevice::WriteOnly) && file.write(yaml) > 0 ? file.fileName() : QString();
    }

    QTemporaryDir scratch_;

private Q_SLOTS:
    void aLessonReportsItsCauseAndItsCure() {
        const Sandbox box;
        const QJsonValue lessons = box.ask({"scenario", "list", "--lang", "pt_BR"})["scenarios"];
        QCOMPARE(findIn(lessons, "name", "acks-1")["title"], "acks=1 e um líder que morre");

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

    void aRunIsToldAsAHandout() {
        const Sandbox box;
        const QString file = fileWith("recap: It is `{1 + 1}`.\nsteps:\n"
                                      "- {ask: 'Which?', choices: [Right, Wrong], answer: 1}\n"
                                      "- {prompt: Heal., heal: }\n- say: So **it** is.\n");
        QSet<bool> places;
        for (int seed = 1; places.size() < 2 && seed <= 10; ++seed) {
            const QString out = box.run({"scenario", "run", file, "--seed", QString::number(seed)}).out;
            const bool isFirst = out.startsWith("Which? (1) Right (2) Wrong");
            places << isFirst;
            VITRINE_CONTAINS(
                out, QString("Heal.\n\nAnswer: (%1) Right\n\nSo it is.\n\nTo remember:\n\n- It is `2`.")
                         .arg(isFirst ? 1 : 2));
        }
        QCOMPARE(places.size(), 2);
    }

    void aFolderIsChecked() {
        const Sandbox box;
        fileWith("steps: [say: A partition]", "course/good.yaml");
        fileWith("steps:\n- kil: 1", "course/broken.yaml");
        fileWith("steps:\n- expect: lost > 0", "course/wrong.yaml");
        const QString folder = scratch_.filePath("course");
        const Exit all = box.run({"course", "check", folder});
        QCOMPARE(all.status, 1);
        for (const char* line : {"broken.yaml: Line 2", "good.yaml: ok", "wrong.yaml: Line 2: Expected"}) {
            VITRINE_CONTAINS(all.out, line);
        }
        QVERIFY(QFile::remove(folder + "/broken.yaml"));
        QCOMPARE(box.ask({"course", "check", folder, "--lesson", "good"})["passed"], true);
        QCOMPARE(box.run({"course", "check", folder, "--lesson", "good", "--strict"}).status, 1);
        VITRINE_CONTAINS(box.run({"course", "check", folder + "s"}).err, "cannot be read");
    }

    void resultsAreSummedAndNamesStayText() {
        const Sandbox box;
        fileWith("vitrine-results: 1\nstudent: \"=1+1,\\e[2J\"\nseed: 1\ncures:\nlessons:\n"
                 "  lag: {digest: a, finished: true, step: 3, answers: [{step: 1, choice: 0, right: true}]}\n"
                 "complete: true\n",
                 "results/ana/handed in.txt");
        fileWith("%PDF-1.4", "results/essay.pdf");
        const QString folder = scratch_.filePath("results");
        const Exit csv = box.run({"course", "results", folder, "--csv"});
        QCOMPARE(csv.status, 0);
        VITRINE_CONTAINS(csv.err, "Skipped essay.pdf");
        VITRINE_CONTAINS(csv.out, "\r\n\"'=1+1,");
        VITRINE_CONTAINS(csv.out, ",\"ana/handed in.txt\",1,1,1,1,0,0,1,1,1\r\n");
        QVERIFY(!(csv.out + box.run({"course", "results", folder}).out).contains(QChar(0x1b)));
        QCOMPARE(box.ask({"course", "results", folder}).value("students")[0]["lessons"]["lag"]["right"], 1);
    }

    void aTermIsFoundInEitherLanguage() {
        const Sandbox box;
        QCOMPARE(box.ask({"glossary", "PARTIÇÕES"}).value("terms")[0]["term"], "partition");
        VITRINE_CONTAINS(box.run({"glossary", "partiton"}).err, "Did you mean 'partition'?");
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
