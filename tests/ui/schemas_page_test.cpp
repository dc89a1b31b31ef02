#include "tests/ui/driver.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;

class SchemasPageTest : public QObject {
    Q_OBJECT

    static inline const live::OpenOptions oneNode{.brokers = 1, .controllers = 1, .combined = true};

private Q_SLOTS:
    void aSchemaEvolvesAndItsRecordsAreRead() {
        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(CreateTopic{"orders", 1});
        driver.click("showSchemas");
        VITRINE_SHOWS("schemasPage/advice",
                      QString::fromStdString("at " + driver.view().spec.registryUrl() + ","));
        driver.click("registerFirst");
        driver.type("schemaDialog/subject", "orders-value");
        driver.click("schemaDialog/register");
        VITRINE_SHOWS("schemasPage/versions", "Version 1");

        const QString wider = "{\"type\":\"record\",\"name\":\"Order\",\"fields\":[{\"name\":\"id\",\"type\":"
                              "\"long\"},{\"name\":\"note\",\"type\":\"string\"%1}]}";
        driver.click("schemasPage/register");
        driver.type("schemaDialog/schema", wider.arg(""));
        VITRINE_SHOWS("schemaDialog/note", "At Order.note, the records lack this field");
        driver.type("schemaDialog/schema", wider.arg(",\"default\":\"none\""));
        driver.click("schemaDialog/register");
        VITRINE_SHOWS("schemasPage/schema",
                      "+ |     {\"name\": \"note\", \"type\": \"string\", \"default\": \"none\"}");
        QCOMPARE(driver.text("schemasPage/schema").count('+') + driver.text("schemasPage/schema").count("−"),
                 1);
        QCOMPARE(driver.text("schemasPage/verdict").count("✓"), 2);

        driver.click("showRecords");
        driver.choose("recordsPage/topic", "orders");
        driver.click("recordsPage/sendRecord");
        driver.until([&] { return driver.find("sendRecordDialog/subject")->property("count") == 2; });
        driver.type("sendRecordDialog/value", "{\"id\": \"seven\"}");
        driver.click("sendRecordDialog/send");
        VITRINE_SHOWS("sendRecordDialog/note", "Order.id takes long");
        driver.type("sendRecordDialog/value", "{\"id\": 7}");
        driver.click("sendRecordDialog/send");
        VITRINE_SHOWS("records", "{\"id\":7,\"note\":\"none\"}");
    }

    void theWindowSwitchesClustersAndReturnsToACheckpoint() {
        Driver driver(oneNode);
        qputenv("XDG_DATA_HOME", driver.scratchFile("data").toUtf8());
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(CreateTopic{"kept", 1});
        driver.trigger("clusters", "Checkpoints…");
        driver.click("checkpointDialog/save");
        VITRINE_SHOWS("checkpointDialog/checkpoints", "default");
        driver.act(DeleteTopic{"kept"});
        VITRINE_AWAIT(driver.view().topic("kept") == nullptr);
        driver.click("checkpointDialog/restore");
        driver.click("checkpointQuestion/confirm");
        VITRINE_AWAIT(driver.view().topic("kept") != nullptr && driver.find("checkpointDialog") == nullptr);

        driver.window().launcher().startFile(driver.scratchFile("absent.yaml"));
        VITRINE_SHOWS("toast", "cannot be read");
        driver.window().launcher().startFile(QFINDTESTDATA("../../examples/shop/cluster.yaml"));
        VITRINE_AWAIT(driver.view().topic("products") != nullptr && driver.view().topic("kept") == nullptr);
        driver.trigger("clusters", "The first cluster");
        VITRINE_AWAIT(driver.view().topic("kept") != nullptr);
    }
};

VITRINE_TEST(SchemasPageTest)
#include "schemas_page_test.moc"
