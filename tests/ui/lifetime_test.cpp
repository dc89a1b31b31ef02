#include "tests/ui/driver.h"

#include <QProcess>
#include <QScopeGuard>

using namespace vitrine;
using vitrine::test::Driver;

/// How the window starts, fails to start, and leaves its cluster.
class LifetimeTest : public QObject {
    Q_OBJECT

    static live::OpenOptions oneNode() { return {.brokers = 1, .controllers = 1, .combined = true}; }

    /// Runs one of the programs that lie beside this one, and returns its exit status.
    static int run(const QString& program, const QStringList& arguments, QString* output = nullptr) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        process.waitForFinished(60'000);
        if (output != nullptr) {
            *output = process.readAll();
        }
        return process.error() == QProcess::UnknownError ? process.exitCode() : -1;
    }

    static int down(const Driver& driver) {
        return run("vitrinectl", {"down", "--dir", QString::fromStdString(driver.directory())});
    }

private Q_SLOTS:
    void aPortInUseOffersFreeOnes() {
        Driver first(oneNode());
        QVERIFY(QTest::qWaitFor([&] { return first.number("address") > 0; }, 60'000));
        live::OpenOptions options = oneNode();
        options.port = static_cast<uint16_t>(first.number("address"));

        Driver driver(options);
        VITRINE_AWAIT(driver.text("startScreen/title") == QString("Port %1 is in use").arg(*options.port));
        driver.click("useFreePorts");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        QVERIFY(driver.number("address") != *options.port);
    }

    void aForeignDirectoryIsExplainedAndLeftAlone() {
        const QTemporaryDir foreign;
        QFile letter(foreign.filePath("letter.txt"));
        QVERIFY(letter.open(QIODevice::WriteOnly));
        live::OpenOptions options = oneNode();
        options.directory = foreign.path().toStdString();

        Driver driver(options);
        VITRINE_AWAIT(driver.text("startScreen/message").contains(foreign.path()));
        QCOMPARE(QDir(foreign.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"letter.txt"});
        QVERIFY(letter.remove());
        driver.click("retry");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
    }

    void aClusterThatEndedStartsAgain() {
        Driver driver(oneNode());
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        QCOMPARE(down(driver), 0);
        VITRINE_AWAIT(driver.text("startScreen/title") == "The cluster has ended");
        driver.click("restart");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
    }

    void closingWithoutOutsideClientsStopsTheCluster() {
        Driver driver({.demo = live::DemoChoice::InNewCluster});
        VITRINE_AWAIT(driver.find("client-shop.checkout"));
        QVERIFY(driver.window().close());
        driver.destroyWindow();
        QVERIFY(!live::LiveCluster::join(driver.directory()));
    }

    void closingWithAnOutsideClientAsks_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("answer");
        QTest::newRow("keep") << "keepRunning";
        QTest::newRow("stop") << "stopCluster";
    }

    void closingWithAnOutsideClientAsks() {
        QFETCH(const QString, answer);
        Driver driver(oneNode());
        const auto leaveNothing = qScopeGuard([&] { down(driver); });
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        QProcess kcat;
        const auto stopClient = qScopeGuard([&] {
            kcat.kill();
            kcat.waitForFinished();
        });
        kcat.start("kcat", {"-P", "-b", driver.text("address"), "-t", "mine", "-X", "client.id=<i>mine"});
        VITRINE_AWAIT(driver.window().findChild<QWidget*>("client-<i>mine"));

        QVERIFY(!driver.window().close());
        driver.click("closeDialog/cancel");
        QVERIFY(driver.window().isVisible());
        VITRINE_AWAIT(!driver.window().findChild<QWidget*>("closeDialog"));
        QVERIFY(!driver.window().close());
        driver.click("closeDialog/" + answer);
        QVERIFY(!driver.window().isVisible());
        driver.destroyWindow();
        QCOMPARE(live::LiveCluster::join(driver.directory()).has_value(), answer == "keepRunning");
    }

    void wrongFlagsAreRefusedBeforeAnythingStarts() {
        const QTemporaryDir scratch;
        QString output;
        QCOMPARE(run("vitrine", {"--help"}, &output), 0);
        QVERIFY(output.contains("--timing"));
        for (const QString flag : {"--port=70000", "--port=x", "--timing=slow", "--colour", "stray"}) {
            QCOMPARE(run("vitrine", {"--dir", scratch.path(), "--port=0", flag}, &output), 2);
            QVERIFY2(output.contains("vitrine --help"), qPrintable(output));
        }
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

VITRINE_TEST(LifetimeTest)
#include "lifetime_test.moc"
