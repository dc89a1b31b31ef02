#include "tests/ui/driver.h"
#include "ui/applications/client_list.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextDocumentFragment>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

class ApplicationsPageTest : public QObject {
    Q_OBJECT

    static inline const live::OpenOptions oneNode{.brokers = 1, .controllers = 1, .combined = true};

    /// Client `n` is in process `n / 2`.
    static ui::ViewPtr crowd(int first, int last) {
        auto applications = std::make_shared<cluster::Applications>();
        for (int n = first; n <= last; ++n) {
            applications->clients.push_back({.key = cluster::ClientKey{n},
                                             .clientId = "<b>worker-" + std::to_string(n) + "</b>",
                                             .process = {.kind = cluster::ClientProcess::Kind::Users,
                                                         .pid = n / 2,
                                                         .command = "java Work"},
                                             .connections = 1});
        }
        return std::make_shared<cluster::ClusterView>(cluster::ClusterView{.applications = applications});
    }

private Q_SLOTS:
    void aLossReachesTheHealthLightAndLeadsToItsCure() {
        SimDriver driver;
        driver.loseRecords();
        const int64_t lost = driver.view().workload.ledger.producers.at("hasty").lost;
        QVERIFY(lost > 1);
        VITRINE_SHOWS("health", QString("hasty lost %1 records").arg(lost));
        driver.press("health", Qt::Key_Space);
        QCOMPARE(driver.text("applicationsPage/title"), "hasty");
        QVERIFY(driver.text("applicationsPage/facts").contains("acks=1 · not idempotent"));
        QCOMPARE(driver.number("clientSummary/lost"), lost);
        QVERIFY(driver.text("clients").contains("checkout · fine"));
        driver.click("records_lost/copyCode");
        QVERIFY(QGuiApplication::clipboard()->text().contains("all"));
        VITRINE_SHOWS("requests", "Produce");
        QVERIFY(driver.text("clientFacts").contains("acks | 1"));

        driver.click("no_idempotence/toggle");
        QVERIFY(driver.text("no_idempotence/cure").startsWith("Cure: "));
        driver.click("records_lost/lesson");
        VITRINE_AWAIT(driver.window().guide().lesson() == "acks-1");
    }

    void anErrorLeavesTheHealthLightAfterFiveMinutes() {
        auto applications = std::make_shared<cluster::Applications>();
        applications->findings = {
            {.code = "stuck_on_record", .severity = cluster::Severity::Error, .last = 1000},
            {.code = "weak_topic", .severity = cluster::Severity::Warning, .last = 9000}};
        QCOMPARE(ui::Diagnosis::recentErrors({.time = 301'000, .applications = applications}).size(), 1U);
        QCOMPARE(ui::Diagnosis::recentErrors({.time = 301'001, .applications = applications}).size(), 0U);
    }

    void aFaultFiresAndAHeldRequestShowsItsFields() {
        SimDriver driver;
        driver.click("showApplications");
        driver.clickRow("clients", "checkout");
        driver.click("failRequests");
        driver.choose("requestFaultDialog/error", "NOT_ENOUGH_REPLICAS");
        driver.type("requestFaultDialog/count", "2");
        driver.click("requestFaultDialog/setFault");
        VITRINE_AWAIT(!driver.find("requestFaultDialog"));
        driver.play(3s);
        QCOMPARE(driver.text("armedFaults"),
                 "Fail Produce with NOT_ENOUGH_REPLICAS | checkout | fired 2 of 2");
        QVERIFY(driver.text("health").endsWith("Healthy"));
        driver.click("onlyErrors");
        VITRINE_SHOWS("requests", "NOT_ENOUGH_REPLICAS");
        QVERIFY(!driver.text("requests").contains("answered"));

        driver.click("failRequests");
        driver.click("requestFaultDialog/toHold");
        driver.click("requestFaultDialog/setFault");
        VITRINE_AWAIT(!driver.find("requestFaultDialog"));
        driver.play(1s);
        QVERIFY(driver.text("heldRequests").contains("holds Produce from checkout"));
        QVERIFY(driver.text("faultList/fields").contains("Acks | -1"));
        QVERIFY(driver.text("clients").contains("checkout · request held"));
        driver.clickRow("clients", "billing-1");
        QVERIFY(!driver.find("faultList"));
        driver.clickRow("timeline/events", "holds produce");
        QCOMPARE(driver.text("applicationsPage/title"), "checkout");
        driver.click("release");
        driver.play(1s);
        QVERIFY(!driver.find("heldRequests"));
        driver.click("heal");
        VITRINE_AWAIT(!driver.find("faultList"));

        QVERIFY(!driver.find("clientSummary/kill"));
        driver.click("clientSummary/crash");
        VITRINE_SHOWS("applicationsPage/state", "crashed");
    }

    void aBlockedPartitionNamesTheTransaction() {
        SimDriver driver;
        driver.act(CreateTopic{"refunds", 1});
        driver.act(AddApp{{"audit",
                           workload::AppKind::Consumer,
                           {{"topic", "refunds"}, {"isolation.level", "read_committed"}}}});
        driver.act(AddApp{
            {"till",
             workload::AppKind::Producer,
             {{"topic", "refunds"}, {"transactional.id", "till-tx"}, {"transaction.records", "1000"}}}});
        driver.play(8s);
        driver.window().session().selector.reveal(ui::GroupName{"audit"});
        QVERIFY2(driver.text("groupsPage/blockage").startsWith("till has kept the transaction till-tx open"),
                 qPrintable(driver.dump()));
        QVERIFY(driver.text("realLag").endsWith("behind an open transaction"));
        QCOMPARE(driver.window().session().alerts.toneOf(*driver.view().group("audit")), ui::Tone::Warning);
        driver.clickRow("groups", "billing");
        QVERIFY(!driver.find("blockage"));
        driver.window().session().selector.reveal(TopicPartition{"refunds", 0});
        QVERIFY(driver.text("partitionsPage/blockage").contains("wait at offset 0 of refunds-0"));
        driver.click("partitionsPage/expireTransaction");
        driver.play(1s);
        QVERIFY(!driver.find("blockage"));
        QVERIFY(driver.view().partition({"refunds", 0})->lastStableOffset > Offset{});
    }

    void ageIsPreviewedFirst() {
        SimDriver driver;
        driver.trigger("clusters", "Make everything older");
        QVERIFY(!driver.find("ageDialog/age")->isEnabled());
        driver.click("ageDialog/preview");
        VITRINE_SHOWS("expiries", "orders-0");
        QCOMPARE(driver.view().partition({"orders", 0})->logStart, Offset{});
        driver.type("ageDialog/amount", "9");
        QVERIFY(!driver.find("ageDialog/age")->isEnabled());
        driver.click("ageDialog/preview");
        driver.click("ageDialog/age");
        VITRINE_SHOWS("timeline/events", "Everything became 9 d");
        driver.play(3s);
        QVERIFY(driver.view().partition({"orders", 0})->logStart > Offset{});
    }

    void hundredsOfClientsKeepTheirPlace() {
        ui::ClientList list;
        list.resize(260, 600);
        list.show();
        list.present(crowd(100, 599), cluster::noClient, true);
        QCOMPARE(std::ranges::count(list.rows(), ui::ClientRow::Kind::Process, &ui::ClientRow::kind), 250);
        list.verticalScrollBar()->setValue(402);
        list.setCurrentIndex(list.model()->index(403, 0));
        const QString top = list.indexAt({0, 0}).data().toString();
        const QString current = list.currentIndex().data().toString();
        QVERIFY(top.startsWith("<b>worker-"));
        QCOMPARE(QTextDocumentFragment::fromHtml(list.indexAt({0, 0}).data(Qt::ToolTipRole).toString())
                     .toPlainText(),
                 top);

        list.present(crowd(151, 700), cluster::noClient, true);
        QCOMPARE(list.indexAt({0, 0}).data().toString(), top);
        QCOMPARE(list.currentIndex().data().toString(), current);
    }

    void theUsersProcessIsShownFrozenAndKilled() {
        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(CreateTopic{"mine", 1});
        driver.act(SendRecord{.topic = "mine", .value = "hello"});
        driver.click("showApplications");
        QCOMPARE(driver.text("bootstrap/code"), "bootstrap.servers=" + driver.text("address"));

        QProcess kcat;
        const auto stopClient = qScopeGuard([&] {
            kcat.kill();
            kcat.waitForFinished();
        });
        kcat.start("kcat",
                   {"-b", driver.text("address"), "-X", "client.id=<i>mine", "-X", "sasl.password=hush", "-X",
                    "auto.offset.reset=earliest", "-G", "readers", "mine"});
        VITRINE_AWAIT(driver.text("applicationsPage/title") == "<i>mine");
        VITRINE_SHOWS("applicationsPage/facts", QString("pid %1").arg(kcat.processId()));
        VITRINE_AWAIT(driver.number("clientSummary/fetched") == 1);
        QVERIFY(driver.text("clients").contains("kcat · librdkafka"));
        VITRINE_SHOWS("requests", "JoinGroup");
        QVERIFY(!driver.dump().contains("hush"));

        driver.click("clientSummary/freeze");
        VITRINE_SHOWS("applicationsPage/state", "frozen");
        driver.click("clientSummary/thaw");
        VITRINE_SHOWS("applicationsPage/state", "connected");
        driver.click("clientSummary/kill");
        VITRINE_AWAIT(kcat.state() == QProcess::NotRunning);
        VITRINE_SHOWS("applicationsPage/state", "ended");
        QVERIFY(!driver.find("clientSummary/kill"));
        driver.click("showHealth");
        VITRINE_SHOWS("ledger", "readers · group · as fetched |  |  |  |  | 1 | 0 | 0");
    }

    void theLedgerCoversTheDemoShop() {
        Driver driver;
        driver.click("showHealth");
        VITRINE_SHOWS("ledger", QRegularExpression(R"(shop.checkout · producer \| [1-9])"));
        VITRINE_SHOWS("ledger", "shop.fraud · group");
        VITRINE_SHOWS("latency", QRegularExpression(R"(\d m?s$)"));
        driver.clickRow("ledger", "shop.checkout");
        QCOMPARE(driver.text("applicationsPage/title"), "shop.checkout");
        QVERIFY(!driver.find("clientSummary/kill"));
    }
};

VITRINE_TEST(ApplicationsPageTest)
#include "applications_page_test.moc"
