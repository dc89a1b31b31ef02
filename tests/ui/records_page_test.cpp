#include "tests/ui/driver.h"

#include <QFile>
#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Driver;
using vitrine::test::SimDriver;
using workload::AppKind;

class RecordsPageTest : public QObject {
    Q_OBJECT

    static void open(Driver& driver, const QString& topic) {
        driver.click("showRecords");
        driver.choose("recordsPage/topic", topic);
    }

    static qsizetype rows(const Driver& driver) {
        return driver.text("records").split('\n', Qt::SkipEmptyParts).size();
    }

    static QByteArray exportTo(Driver& driver, const QString& name) {
        driver.click("recordsPage/export");
        driver.type("exportDialog/path", driver.scratchFile(name));
        driver.click("exportDialog/start");
        driver.until([&] { return !driver.find("exportDialog"); }, "the export");
        QFile file(driver.scratchFile(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void aSmallWindowShowsTheEventOrTheRecord() {
        SimDriver driver;
        driver.window().resize(driver.window().minimumSize());
        open(driver, "orders");
        VITRINE_AWAIT(rows(driver) > 0);
        driver.clickRow("timeline/events", 0);
        VITRINE_AWAIT(driver.find("inspector") && !driver.find("recordView"));
        driver.clickRow("records", 0);
        VITRINE_AWAIT(!driver.find("inspector") && driver.find("recordView"));
    }

    void recordsAreFollowedSoughtAndFiltered() {
        SimDriver driver;
        driver.act(CreateTopic{"people", 1});
        driver.act(SendRecords{{{.topic = "people", .key = "a", .value = R"({"home":{"city":"Lisbon"}})"},
                                {.topic = "people",
                                 .key = "b",
                                 .value = R"({"home":{"city":"Porto"},"was":"Lisbon"})",
                                 .headers = {{"trace", "7"}}}}});
        open(driver, "people");
        VITRINE_AWAIT(rows(driver) == 2);
        driver.act(SendRecord{.topic = "people", .key = "c", .value = "<b>bold</b>"});
        VITRINE_AWAIT(driver.text("records").section('\n', 0, 0).contains("| 2 | c | <b>bold</b> |"));
        driver.clickRow("records", 0);
        VITRINE_SHOWS("recordView/content", "value: <b>bold</b>");
        driver.click("asHex");
        QVERIFY(driver.text("recordView/content").contains("3c 62 3e"));

        driver.type("recordsPage/filter", "Lisbon");
        VITRINE_AWAIT(driver.text("recordsPage/status") == "2 matches · following");
        driver.choose("filterKind", "JSON field");
        driver.type("recordsPage/filter", "home.city=Lisbon");
        VITRINE_AWAIT(rows(driver) == 1 && driver.text("records").contains("| a |"));
        driver.choose("filterKind", "Header");
        driver.type("recordsPage/filter", "trace=7");
        VITRINE_AWAIT(rows(driver) == 1 && driver.text("records").contains("| b |"));

        driver.type("recordsPage/filter", "");
        driver.choose("recordsPage/from", "From an offset");
        driver.type("recordsPage/offset", "1");
        VITRINE_AWAIT(rows(driver) == 2 && driver.text("records").section('\n', 0, 0).contains("| 1 | b |"));
    }

    void abortedRecordsAreMarkedOrHidden() {
        SimDriver driver;
        driver.act(CreateTopic{"refunds", 1});
        driver.act(AddApp{{"clerk",
                           AppKind::Producer,
                           {{"topic", "refunds"}, {"transactional.id", "clerk"}, {"abort.percent", "50"}}}});
        driver.play(10s);
        open(driver, "refunds");
        VITRINE_AWAIT(driver.text("records").contains("· aborted") &&
                      driver.text("records").contains("commit marker"));
        driver.click("hideAborted");
        VITRINE_AWAIT(rows(driver) > 0 &&
                      !driver.text("records").contains(QRegularExpression("aborted|marker")));

        driver.click("showInternal");
        driver.choose("recordsPage/topic", "__transaction_state");
        VITRINE_SHOWS("records", "\"clerk\"");
        driver.choose("recordsPage/topic", "__consumer_offsets");
        VITRINE_SHOWS("records", "\"billing\"");
    }

    void aDeadLetterGoesBackToItsTopic() {
        SimDriver driver;
        driver.act(CreateTopic{"letters", 1});
        driver.act(CreateTopic{"letters.DLT", 1});
        driver.act(SendRecord{.topic = "letters.DLT", .key = "k", .value = "\xff\xfe"});
        open(driver, "letters.DLT");
        driver.clickRow("records", 0);
        driver.click("sendAgain");
        driver.click("sendRecordDialog/send");
        VITRINE_AWAIT(driver.text("sendRecordDialog/note") == "Written to letters-0 at offset 0.");
        driver.click("sendRecordDialog/cancel");
        open(driver, "letters");
        QVERIFY(exportTo(driver, "letters.jsonl").contains("\"value_base64\":\"//4=\""));
    }

    void anExportIsSentAgainWholeAndIsReadWithEveryBrokerDead() {
        Driver driver({.brokers = 1, .controllers = 1});
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(CreateTopic{"first", 1});
        driver.act(CreateTopic{"second", 1});
        driver.act(
            SendRecords{{{.topic = "first", .key = "ação", .value = "two\nlines", .headers = {{"h", {}}}},
                         {.topic = "first", .key = std::string(1, '\0')}}});
        open(driver, "first");
        VITRINE_AWAIT(rows(driver) == 2);
        const QByteArray exported = exportTo(driver, "first.jsonl");
        QCOMPARE(exported.count('\n'), 2);

        open(driver, "second");
        driver.click("recordsPage/sendFile");
        driver.type("sendFileDialog/path", driver.scratchFile("absent.jsonl"));

        driver.click("sendFileDialog/start");
        VITRINE_SHOWS("sendFileDialog/note", "Nothing was sent. It cannot be read");
        driver.type("sendFileDialog/path", driver.scratchFile("first.jsonl"));
        driver.click("sendFileDialog/start");
        VITRINE_AWAIT(driver.text("toast") == "Sent 2 records to second." && rows(driver) == 2);

        driver.act(ControlNode{NodeVerb::Kill, NodeId{1}});
        QCOMPARE(exportTo(driver, "second.jsonl"), exported);
    }

    void aCsvFileIsSentAsAvro() {
        SimDriver driver;
        driver.act(CreateTopic{"prices", 1});
        driver.act(RegisterSchema{
            "prices-value", R"({"type":"record","name":"P","fields":[{"name":"price","type":"float"}]})"});
        QFile file(driver.scratchFile("prices.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Price\n19.99\n") > 0 && file.flush());
        open(driver, "prices");
        driver.click("recordsPage/sendFile");
        driver.until([&] { return driver.find("sendFileDialog/subject")->property("count") == 2; });
        driver.choose("sendFileDialog/subject", "Avro: prices-value");
        driver.type("sendFileDialog/path", file.fileName());
        driver.click("sendFileDialog/start");
        VITRINE_SHOWS("records", "{\"price\":19.99}");
    }

    void aLongSearchIsCancelledAndGoesOn() {
        SimDriver driver;
        driver.act(CreateTopic{"long", 1});
        driver.act(AddApp{{"flood",
                           AppKind::Producer,
                           {{"topic", "long"}, {"records.per.second", "5000"}, {"records", "2500"}}}});
        driver.play(5s);
        open(driver, "long");
        driver.choose("recordsPage/from", "From the oldest");
        VITRINE_AWAIT(driver.text("recordsPage/status") == "1,000 records · stopped at 40%");

        // The button shows only while a search is under way, which here is too brief to wait for.
        qobject_cast<QPushButton*>(driver.find("more"))->click();
        driver.find("recordsPage")->findChild<QPushButton*>("cancelSearch")->click();
        VITRINE_AWAIT(driver.text("recordsPage/status") == "1,250 records · stopped at 50%");
        driver.click("more");
        VITRINE_AWAIT(driver.text("recordsPage/status") == "2,250 records · stopped at 90%");
    }
};

VITRINE_TEST(RecordsPageTest)
#include "records_page_test.moc"
