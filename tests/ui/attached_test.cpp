#include "tests/ui/driver.h"
#include "ui/partitions/replica_lanes.h"

#include <QDirIterator>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;

/// Another window's cluster stands in for Apache Kafka, which `./dev interop` attaches to.
class AttachedTest : public QObject {
    Q_OBJECT

    static inline const live::OpenOptions oneNode{.brokers = 1, .controllers = 1, .combined = true};

    static void attach(Driver& driver, const std::string& address, const std::string& registry = {}) {
        driver.trigger("clusters", "Attach to Apache Kafka");
        driver.type("attachDialog/address", QString::fromStdString(address));
        driver.type("attachDialog/registry", QString::fromStdString(registry));
        driver.click("attachDialog/attach");
    }

private Q_SLOTS:
    void aShareGroupHasOnlyItsStartAndItsLag() {
        Driver other(oneNode);
        other.until([&] { return other.text("health").endsWith("Healthy"); });
        other.act(CreateTopic{"jobs", 1});
        other.act(Configure{GroupId{"workers"}, {{"share.auto.offset.reset", "earliest"}}});
        other.act(SendRecord{.topic = "jobs", .value = "x"});
        other.act(AddApp{{"workers", workload::AppKind::ShareConsumer, {{"topic", "jobs"}}}});

        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        attach(driver, other.view().bootstrap());
        VITRINE_AWAIT(driver.view().attachment && driver.view().group("workers") != nullptr);
        driver.click("showGroups");
        VITRINE_SHOWS("deliveries/limits", "Kafka tells only");
        VITRINE_SHOWS("deliveryPicture", "jobs-0: lag 0");
        QCOMPARE(driver.text("configureGroup"), "Settings…");
    }

    void itIsShownAndStaysUntouchedUntilUnlocked() {
        Driver other({.brokers = 3, .controllers = 1});
        other.until([&] { return other.text("health").endsWith("Healthy"); });
        other.act(CreateTopic{"orders", 1});
        other.act(Reassign{{"orders", 0}, {NodeId{1}, NodeId{2}, NodeId{3}}});
        other.act(RegisterSchema{"orders-value",
                                 R"({"type":"record","name":"O","fields":[{"name":"id","type":"long"}]})"});
        other.act(SetCompatibility{"orders-value", "FULL"});
        other.act(SendRecord{.topic = "orders", .value = R"({"id": 7})", .subject = "orders-value"});

        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        attach(driver, other.view().bootstrap(),
               "http://ana:hush@127.0.0.1:" + std::to_string(other.view().spec.registryPort));
        VITRINE_SHOWS("inspector", "Brokers serving: 3 of 3 · Active controller: 101");
        QVERIFY(driver.find("broker-1/kill") == nullptr);
        driver.click("showSchemas");
        VITRINE_SHOWS("schemasPage/subjects", "orders-value");
        VITRINE_AWAIT(driver.find("schemasPage/level")->property("currentText") == "FULL");
        QVERIFY(!driver.dump().contains("hush"));
        driver.click("showRecords");
        driver.choose("recordsPage/topic", "orders");
        VITRINE_SHOWS("records", R"({"id":7})");
        QVERIFY(driver.find("followRecord") == nullptr);
        other.act(CreateTopic{"frail", 1, 1});
        other.act(SendRecord{.topic = "frail", .value = "x"});
        driver.click("showApplications");
        VITRINE_SHOWS("findingList", "frail");
        QVERIFY(!driver.find("clients") && !driver.find("failRequests"));
        other.act(DeleteTopic{"frail"});
        driver.click("showPartitions");
        VITRINE_SHOWS("lanes", "leader");
        QCOMPARE(driver.text("segments"), "");
        auto* lanes = qobject_cast<ui::ReplicaLanes*>(driver.find("lanes"));
        QTest::mouseClick(lanes, Qt::LeftButton, {},
                          QPointF(lanes->axis().x(Offset{0}) + 9, lanes->laneRect(0).bottom() - 8).toPoint());
        QVERIFY(driver.find("segmentView") == nullptr);
        driver.click("showWire");
        QVERIFY(driver.find("outOfSight") != nullptr);

        QVERIFY_THROWS_EXCEPTION(std::runtime_error, driver.act(DeleteTopic{"orders"}));
        driver.click("lock");
        driver.click("unlockDialog/confirm");
        VITRINE_SHOWS("lock", "Unlocked");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, driver.act(StartDemo{}));
        for (const cluster::Action& expire :
             std::vector<cluster::Action>{ExpireSessions{"g"}, ExpireTransaction{"tx"}}) {
            std::string refusal;
            try {
                driver.act(expire);
            } catch (const std::runtime_error& error) {
                refusal = error.what();
            }
            QVERIFY(refusal.starts_with("That cannot be done to an attached cluster."));
        }
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, driver.act(SetCompatibility{"orders-value", "NONE"}));
        driver.act(GrowTopic{"orders", 2});
        VITRINE_AWAIT(other.view().partition({"orders", 1}) != nullptr);
        QCOMPARE(other.view().topics.size(), 2U);

        const NodeId leader = other.view().partition({"orders", 0})->leader;
        other.act(ControlNode{NodeVerb::Kill, leader});
        driver.click("showCluster");
        VITRINE_SHOWS("broker-" + QString::number(raw(leader)), "out of service");
        VITRINE_SHOWS("timeline/events", "is no longer in service");
        VITRINE_AWAIT(driver.view().partition({"orders", 0})->leader != leader);
        other.destroyWindow();
        VITRINE_SHOWS("health", "No broker answers");
        VITRINE_SHOWS("problems", "as it was when it last answered.");

        driver.trigger("clusters", "The first cluster");
        VITRINE_AWAIT(driver.find("broker-1/kill") != nullptr && driver.find("lock") == nullptr);
        driver.destroyWindow();
        for (QDirIterator files(driver.scratchFile(""), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly) && !file.readAll().contains("hush"));
        }
    }

    void aFailureIsToldAndTheOwnClusterStays() {
        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        attach(driver, "no port");
        VITRINE_SHOWS("attachDialog/note", "is not a host and a port");
        driver.type("attachDialog/address", QString::fromStdString(driver.view().bootstrap()));
        for (const auto& [protocol, cause] :
             {std::pair("SSL", "may not use TLS"), {"SASL_PLAINTEXT", "needs a username"}}) {
            driver.choose("attachDialog/protocol", protocol);
            driver.click("attachDialog/attach");
            VITRINE_SHOWS("attachDialog/note", cause);
        }
        driver.click("attachDialog/cancel");
        QVERIFY(driver.find("broker-1/kill") != nullptr);
    }
};

VITRINE_TEST(AttachedTest)
#include "attached_test.moc"
