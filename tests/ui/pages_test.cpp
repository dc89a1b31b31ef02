#include "tests/ui/driver.h"
#include "ui/shell/magnifier.h"
#include "ui/theme/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableView>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

/// The Quorum and Health pages, and what holds for all pages.
class PagesTest : public QObject {
    Q_OBJECT

    static void visitAll(Driver& driver) {
        for (const QString page :
             {"Partitions", "Groups", "Applications", "Quorum", "Records", "Wire", "Health", "Cluster"}) {
            driver.click("show" + page);
            driver.settle();
            driver.window().repaint();
        }
    }

private Q_SLOTS:
    void theQuorumElectsAndShowsItsLog() {
        SimDriver driver;
        driver.click("showQuorum");
        VITRINE_SHOWS("metadataLog", "RegisterBrokerRecord");
        const NodeId first = driver.view().activeController.value_or(noNode);
        driver.act(ControlNode{NodeVerb::Kill, first});
        driver.play(8s);
        const NodeId second = driver.view().activeController.value_or(noNode);
        QVERIFY(second != noNode && second != first);
        QVERIFY(driver.text("elections").section('\n', 0, 0).contains(QString::number(raw(second))));
        QVERIFY(driver.text("quorumNodes").contains(QString("Controller %1 | killed").arg(raw(first))));
        QVERIFY(driver.text("quorumNodes").contains("Broker 3 | "));

        driver.clickRow("metadataLog", "\"orders\"");
        VITRINE_AWAIT(!driver.find("elections") && driver.text("quorumPage/fields").contains("\"orders\""));
    }

    void aFrozenBrokerIsInSyncUntilTheIsrSaysOtherwise() {
        SimDriver driver;
        driver.click("showPartitions");
        driver.act(ControlNode{NodeVerb::Freeze, NodeId{3}});
        driver.play(1s);
        const QString before = driver.text("partitionsPage/topics");
        QVERIFY2(before.count("follower down") == 2 && before.count("leader down") == 1,
                 qPrintable(driver.dump()));
        QVERIFY(!driver.dump().contains("under-replicated"));
        driver.play(15s);
        QCOMPARE(driver.text("partitionsPage/topics").count("2/3 in sync"), 3);
    }

    void aLostRecordLeadsToItsCause() {
        SimDriver driver;
        driver.act(AddApp{{"hasty", workload::AppKind::Producer, {{"topic", "orders"}, {"acks", "1"}}}});
        driver.play(2s);
        driver.click("showHealth");
        QCOMPARE(driver.text("findings"), "");
        const NodeId zombie = driver.view().partition({"orders", 0})->leader;
        driver.act(Isolate{zombie});
        driver.play(15s);
        QVERIFY(driver.text("ailing").startsWith("3 under-replicated"));
        driver.act(Heal{});
        driver.play(40s);

        const int64_t lost = driver.view().workload.ledger.producers.at("hasty").lost;
        QVERIFY(lost > 0);
        QVERIFY(driver.text("ledger").contains(
            QRegularExpression(QString(R"(hasty · producer \| \d+ \| %1 \|)").arg(lost))));
        driver.clickRow("findings", "lost");
        const ui::Session& session = driver.window().session();
        QVERIFY(std::holds_alternative<events::NodeIsolated>(session.selector.causes().back()->event.body));
        QVERIFY(session.selector.isTouched(zombie));
        driver.click("inspector/open");
        QVERIFY(driver.find("partitionsPage"));
    }

    void sortedRecordsAreChosenAndCopiedWhileMoreArrive() {
        SimDriver driver;
        driver.click("showRecords");
        VITRINE_AWAIT(driver.number("recordsPage/status") > 100);
        qobject_cast<QTableView*>(driver.find("records"))->sortByColumn(4, Qt::AscendingOrder);
        driver.clickRow("records", 9);
        VITRINE_SHOWS("recordView/content", "value: checkout 10");

        const int64_t before = driver.number("recordsPage/status");
        driver.play(2s);
        VITRINE_AWAIT(driver.number("recordsPage/status") > before);
        QTest::keySequence(driver.find("records"), QKeySequence::Copy);
        QVERIFY(QApplication::clipboard()->text().contains(QRegularExpression("\tcheckout 10[\t\n]")));
        QVERIFY(driver.text("records").section('\n', 9, 9).contains("| checkout 10 |"));
    }

    void everyTableKeepsItsContractWhateverHappens() {
        SimDriver driver;
        driver.click("showWire");
        driver.choose("wirePage/api", "Heartbeat");
        for (const QTableView* table : driver.window().findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), table->model());
        }
        visitAll(driver);
        for (const cluster::NodeView& node : std::vector(driver.view().nodes)) {
            driver.act(ControlNode{NodeVerb::Kill, node.id});
        }
        driver.play(5s);
        visitAll(driver);
        driver.click("showRecords");
        VITRINE_AWAIT(driver.number("recordsPage/status") > 100);
        driver.play(-15s);
        driver.act(DeleteTopic{"orders"});
        visitAll(driver);
    }

    void everyControlHasANameAndTakesTheFocus() {
        SimDriver driver;
        visitAll(driver);
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                   widget->inherits("QTableView") || widget->inherits("QComboBox") ||
                                   widget->inherits("QAbstractSpinBox") ||
                                   widget->inherits("vitrine::ui::Card");
            QVERIFY2(!isControl ||
                         (!widget->accessibleName().isEmpty() && (widget->focusPolicy() & Qt::TabFocus) != 0),
                     qPrintable(widget->objectName()));
        }
    }

    void theLayoutIsRemembered() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.click("showQuorum");
        driver.trigger("view", "Light theme");
        driver.trigger("view", "Presenter mode");
        VITRINE_AWAIT(driver.find("magnifier"));

        driver.reopen();
        VITRINE_AWAIT(driver.find("quorumPage"));
        QVERIFY(ui::colors().window.lightness() > 200);
        QVERIFY(static_cast<ui::Magnifier*>(driver.find("magnifier"))->zoom() > 1.2);
    }
};

VITRINE_TEST(PagesTest)
#include "pages_test.moc"
