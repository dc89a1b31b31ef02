#include "core/worlds/live/blocking_cluster.h"
#include "core/worlds/live/live_drill.h"
#include "tests/ui/driver.h"
#include "ui/drill/drill_dialog.h"
#include "ui/model/diagnosis.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>
#include <thread>

using namespace vitrine;
using namespace vitrine::cluster::actions;

class DrillTest : public QObject {
    Q_OBJECT

    static live::OpenOptions oneNode() { return {.brokers = 1, .controllers = 1, .combined = true}; }
    static QString services() { return QFINDTESTDATA("../../examples/drills/commit-first"); }

    static void openDialog(test::Driver& driver) {
        driver.click("showApplications");
        driver.click("drill");
        driver.type("drillDialog/folder", services());
    }

    static void start(test::Driver& driver, const QString& command, const QString& strikes) {
        openDialog(driver);
        driver.type("drillDialog/program", command);
        driver.type("drillDialog/inputs", "orders");
        driver.type("drillDialog/outputs", "payments");
        driver.click("drillDialog/more");
        driver.type("drillDialog/strikes", strikes);
        driver.click("drillDialog/start");
    }

    static void write(const QString& path, const QByteArray& text) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Waits until the drill's program has connected.
    static QString processOfProgram(test::Driver& driver) {
        int64_t pid = 0;
        driver.until([&] {
            for (const cluster::Client& client : ui::applicationsOf(driver.view()).clients) {
                pid = client.process.command.contains("python") ? client.process.pid : pid;
            }
            return pid > 0;
        });
        return "/proc/" + QString::number(pid);
    }

private Q_SLOTS:
    void theDialogShowsItsCommandAndSaysWhatIsWrong() {
        test::SimDriver driver;
        driver.window().session().selector.reveal(ui::ClientName{"billing-1"});
        driver.click("clientSummary/drill");
        QCOMPARE(driver.text("drillDialog/code"),
                 "vitrinectl drill --input orders --promise at-least-once -- …");
        const auto refusal = [&] {
            driver.click("drillDialog/start");
            return driver.text("drillDialog/note");
        };
        QCOMPARE(refusal(), "Give the command that starts your program.");
        driver.type("drillDialog/program", "java -cp 'libs/*' Billing.java");
        QVERIFY(refusal().endsWith("Use double quotes."));
        driver.type("drillDialog/program", R"(python3 "my billing.py" $HOME)");
        QVERIFY(refusal().startsWith("Give the topics that it writes to"));
        driver.type("drillDialog/outputs", "payments, receipts");
        driver.click("drillDialog/exactlyOnce");
        driver.click("drillDialog/more");
        driver.type("drillDialog/id", "header:trace");
        driver.type("drillDialog/seed", "7");
        QCOMPARE(driver.text("drillDialog/code"),
                 "vitrinectl drill --input orders --output payments --output receipts --promise exactly-once "
                 "--id header:trace --seed 7 -- python3 'my billing.py' '$HOME'");

        driver.type("drillDialog/strikes", "no-such-strike");
        QVERIFY(refusal().contains("no-such-strike"));
        write(driver.scratchFile("orders.json"), "{\"order\": 1}\n{broken\n");
        driver.type("drillDialog/records", driver.scratchFile("orders.json"));
        QVERIFY(refusal().startsWith("orders.json:2: "));
        driver.type("drillDialog/folder", driver.scratchFile("missing"));
        QVERIFY(refusal().startsWith("There is no folder"));
        driver.type("drillDialog/seed", "-1");
        QVERIFY(refusal().startsWith("The seed must be"));
    }

    void aFindingOpensItsRecordsAndItsLesson() {
        test::Driver driver(oneNode());
        driver.until([&] { return driver.text("health").endsWith("Healthy"); });
        driver.act(CreateTopic{"mine", 1});
        start(driver, "/usr/bin/python3 buggy.py --password=hunter2",
              "crash-after-commit, lose-commit-reply");
        VITRINE_SHOWS("drillPanel/status", "Failed");
        QVERIFY(driver.view().topic("mine") == nullptr);
        QVERIFY(driver.text("drillPanel/crash-after-commit/head").endsWith(" lost"));
        QVERIFY(driver.text("drillPage/lost/story").contains("commit"));
        QVERIFY(driver.text("drillPage/lost/cure").startsWith("Cure: "));
        driver.click("drillPanel/crash-after-commit/head");
        QVERIFY(!driver.text("drillPanel/crash-after-commit/story").isEmpty());

        driver.click("lost/showFindingRecords");
        VITRINE_SHOWS("journeyTitle", "The journey of orders-");
        QVERIFY(driver.find("drillPanel"));
        driver.click("showVerdict");
        driver.click("lost/lesson");
        VITRINE_AWAIT(driver.window().guide().lesson() == "at-most-once");
        driver.click("showDrill");

        const auto first = driver.window().launcher().cluster()->directory();
        driver.click("lost/strikeAgain");
        VITRINE_AWAIT(!std::filesystem::exists(first));
        VITRINE_SHOWS("drillPanel/status", "Failed");
        QVERIFY(driver.find("drillPanel/crash-after-commit") && !driver.find("drillPanel/lose-commit-reply"));

        driver.click("leaveDrill");
        VITRINE_AWAIT(driver.view().topic("mine") != nullptr);
        QVERIFY(!driver.find("drillPanel") && driver.view().topic("orders") == nullptr);
        driver.destroyWindow();
        for (QDirIterator files(driver.scratchFile("vitrine"), QDir::Files); files.hasNext();) {
            QVERIFY(!contentsOf(files.next()).contains("hunter2"));
        }
        QVERIFY(QFile::exists(driver.scratchFile("vitrine/window.ini")));
    }

    void nothingIsLeft_data() {
        QTest::addColumn<bool>("closes");
        QTest::newRow("stopped") << false;
        QTest::newRow("closed") << true;
    }

    void nothingIsLeft() {
        QFETCH(const bool, closes);
        test::Driver driver(oneNode());
        start(driver, "/usr/bin/python3 mended.py", "");
        const QString program = processOfProgram(driver);
        const auto directory = driver.window().launcher().cluster()->directory();
        // Neither the language nor presenter mode disturbs it.
        driver.window().setPresenting(true);
        driver.window().setLanguage("en");
        closes ? driver.destroyWindow() : driver.click("leaveDrill");
        VITRINE_AWAIT(!std::filesystem::exists(directory) && !QFile::exists(program));
        if (!closes) {
            QCOMPARE(driver.window().launcher().cluster()->directory().string(), driver.directory());
            driver.window().setPresenting(false);
            VITRINE_SHOWS("health", "Healthy");
        }
    }

    void aProblemShowsTheEndOfTheOutput() {
        test::Driver driver(oneNode());
        start(driver, R"(sh -c "echo '<b>no such module</b>'; exit 3")", "");
        VITRINE_SHOWS("drillPanel/status", "Not judged");
        QVERIFY(driver.text("drillPage/output/code").endsWith("<b>no such module</b>"));
        QCOMPARE(driver.text("drillPanel/calm/head"), "not finished");
        driver.click("changeDrill");
        QVERIFY(driver.text("drillDialog/code").contains("--input orders --output payments"));
    }

    void aLabGivesMarksAndAResult() {
        test::Driver driver(oneNode());
        openDialog(driver);
        auto* dialog = qobject_cast<ui::DrillDialog*>(driver.find("drillDialog"));
        const QString lab = driver.scratchFile("billing.yaml");
        const QByteArray terms =
            "title: Lose <nothing>\ntask: |\n  Bill each\n  order.\ninput: orders\n"
            "output: payments\nstrikes: [crash-after-commit]\npromises: {at-least-once: 10}\n";
        write(lab, terms + "command: touch started\n");
        dialog->openLab(lab);
        QVERIFY(driver.text("drillDialog/note").startsWith("billing.yaml cannot be opened as a lab."));
        write(lab, terms);
        dialog->openLab(lab);
        QCOMPARE(driver.text("drillDialog/labTask"), "Bill each order.");
        QVERIFY(!driver.find("drillDialog/inputs")->isEnabled());
        driver.type("drillDialog/program", "/usr/bin/python3 mended.py");
        QVERIFY(driver.text("drillDialog/code").endsWith("--lab " + lab + " -- /usr/bin/python3 mended.py"));
        driver.click("drillDialog/start");
        VITRINE_SHOWS("drillPanel/status", "Passed");
        QCOMPARE(driver.text("drillPage/points"), "10 of 10 points");

        driver.click("saveResult");
        const QString path = driver.scratchFile("billing.result.json");
        Q_EMIT driver.window().findChild<QFileDialog*>("resultChooser")->fileSelected(path);
        QCOMPARE(QJsonDocument::fromJson(contentsOf(path))["total"]["earned"].toInt(), 10);
    }

    void aWindowWatchesTheDrillOfAnotherProcess() {
        const QTemporaryDir scratch;
        const std::string directory = scratch.filePath("cluster").toStdString();
        live::BlockingCluster owner(live::LiveCluster::start({.directory = directory, .port = 0}).value());
        QVERIFY(owner.perform(Recover{}));
        // The program waits until the window has been seen to watch.
        const QString gate = scratch.filePath("gate");
        live::LiveDrill drill(
            directory,
            {.inputs = {"orders"},
             .outputs = {"payments"},
             .strikes = {"crash-after-commit"},
             .startPatience = 600s},
            {.program = {"sh", "-c",
                         R"(until [ -e "$0" ]; do sleep 0.1; done; exec /usr/bin/python3 buggy.py)",
                         gate.toStdString()},
             .workingDirectory = services().toStdString()});
        const std::jthread running([&](const std::stop_token& stop) {
            const std::stop_callback interrupting(stop, [&] { drill.interrupt("The test has ended."); });
            try {
                drill.run([](const drill::Verdict&) {});
            } catch (const std::runtime_error& error) {
                qWarning("%s", error.what());
            }
        });
        QTRY_VERIFY_WITH_TIMEOUT(live::readDrill(directory).has_value(), patienceMs);

        test::Driver driver({.directory = directory, .demo = live::DemoChoice::InNewCluster});
        driver.window().welcome();
        VITRINE_AWAIT(driver.find("applicationsPage") && driver.find("drillPanel/crash-after-commit"));
        QCOMPARE(driver.text("drillPanel/status"), "Starting…");
        write(gate, "");
        VITRINE_SHOWS("drillPanel/status", "Failed");
        QVERIFY(!driver.find("strikeAgain") && !driver.window().findChild<QDialog*>() &&
                !driver.view().demoRunning);
        driver.click("lost/showFindingRecords");
        VITRINE_SHOWS("journeyTitle", "The journey of orders-");
        driver.click("leaveDrill");
        VITRINE_AWAIT(!driver.window().isVisible());
        driver.destroyWindow();
        QVERIFY(owner.perform(Recover{}));
    }
};

VITRINE_TEST(DrillTest)
#include "drill_test.moc"
