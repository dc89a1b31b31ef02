#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

class IncidentCommandsTest : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& text) {
        QVERIFY(QDir(scratch_.path()).mkpath(QFileInfo(name).path()));
        QFile file(scratch_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
    }

    QTemporaryDir scratch_;

private Q_SLOTS:
    void anIncidentIsListedAndPlayedWithItsSolution() {
        const Sandbox box;
        const QJsonValue all = box.ask({"incident", "list", "--lang", "pt_BR"})["incidents"];
        QCOMPARE(findIn(all, "name", "no-leader")["title"], "Nenhum líder assume");

        const QJsonObject solved = box.ask({"incident", "run", "no-leader", "--cause", "stale-replicas"});
        QVERIFY(solved["lost"].toInt() > 0 && solved["mended_after_ms"].toInt() > 0);
        const Exit told =
            box.run({"incident", "run", "no-leader", "--seed", QString::number(solved["seed"].toInt())});
        QCOMPARE(told.status, 0);
        VITRINE_CONTAINS(told.out, "Both followers are stopped");
        VITRINE_CONTAINS(told.out, QString("Records lost: %1.").arg(solved["lost"].toInt()));

        VITRINE_CONTAINS(box.run({"incident", "run", "no-leadr"}).err, "Did you mean 'no-leader'?");
        VITRINE_CONTAINS(box.run({"incident", "run", "no-leader", "--cause", "x"}).err, "controllers-down");
    }

    void aCourseFolderBringsItsOwn() {
        const Sandbox box;
        QFile builtIn(VITRINE_SOURCE_DIR "/resources/incidents/disk-filling.yaml");
        QVERIFY(builtIn.open(QIODevice::ReadOnly));
        write("course/incidents/ours.yaml",
              builtIn.readAll().replace("cleanup.policy: delete", "segment.ms: 1000") + "limit: 1min\n");
        write("course/incidents/broken.yaml", "title: Ours\nsimptom: lost > 0");
        const QString folder = scratch_.filePath("course");
        const Exit check = box.run({"course", "check", folder});
        QCOMPARE(check.status, 1);
        VITRINE_CONTAINS(check.out, "incidents/broken.yaml: Line 2: ");
        VITRINE_CONTAINS(check.out, "incidents/ours.yaml: With the cause 'compacted'");
        VITRINE_CONTAINS(check.out, "Incidents: 1. Mistakes: 2.");
        VITRINE_CONTAINS(box.run({"incident", "list", folder}).out, "ours");
        QCOMPARE(box.run({"incident", "run", folder + "/incidents/ours.yaml", "--cause", "compacted"}).status,
                 1);
    }

    void verdictsAreSummedWithTheResults() {
        const Sandbox box;
        const QByteArray start = "vitrine-results: 1\nseed: 1\nlessons:\ncures:\ncomplete: true\n";
        write("results/ana", start + "student: Ana\nincidents:\n  no-leader:\n"
                                     "  - {seed: 1, cause: a, named: b, hints: 0, mended-after-ms: 9000, "
                                     "lost: 0, duplicated: 0, skipped: 0}\n"
                                     "  - {seed: 2, cause: b, named: b, hints: 1, mended-after-ms: 41000, "
                                     "lost: 3, duplicated: 2, skipped: 0}\n");
        write("results/bo", start + "student: Bo\n");
        const QString folder = scratch_.filePath("results");
        const QString csv = box.run({"course", "results", folder, "--csv"}).out;
        VITRINE_CONTAINS(csv, ",shown,incidents,solved,\"no-leader attempts\",\"no-leader solved\",");
        VITRINE_CONTAINS(csv, ",1,1,2,1,41,5\r\n\"Bo\",");
        VITRINE_CONTAINS(box.run({"course", "results", folder}).out, "SOLVED");
        QCOMPARE(box.ask({"course", "results", folder})
                     .value("students")[0]["incidents"]["no-leader"][0]["solved"],
                 false);
    }
};

VITRINE_TEST(IncidentCommandsTest)
#include "incident_commands_test.moc"
