#include "tests/ui/driver.h"
#include "ui/shell/pages.h"

#include <QFile>
#include <QTableView>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::SimDriver;

/// The Records page's filters, columns, panel and spotlight, all on one simulated run.
class RecordFiltersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SimDriver> driver_;

    SimDriver& open(const std::string& topic, std::vector<SendRecord> records) {
        driver_->act(CreateTopic{topic, 1});
        for (SendRecord& record : records) {
            record.topic = topic;
            driver_->act(record);
        }
        driver_->click("showRecords");
        driver_->choose("recordsPage/topic", QString::fromStdString(topic));
        return *driver_;
    }

    void filterBy(const QString& kind, const QString& text) {
        driver_->choose("filterKind", kind);
        driver_->type("recordsPage/filter", text);
    }

    static QString columnOf(const QWidget* list, int column) {
        const auto* table = qobject_cast<const QTableView*>(list);
        QStringList cells;
        for (int row = 0;
             table != nullptr && !table->isColumnHidden(column) && row < table->model()->rowCount(); ++row) {
            cells << table->model()->index(row, column).data().toString();
        }
        return cells.join(' ');
    }

    QString keys() const { return columnOf(driver_->find("records"), 3); }
    QString values() const { return columnOf(driver_->find("records"), 4); }

private Q_SLOTS:
    void initTestCase() { driver_ = std::make_unique<SimDriver>(); }
    void cleanupTestCase() { driver_.reset(); }

    void cleanup() {
        driver_->window().resize(1366, 768);
        if (driver_->find("recordsPage/filter") != nullptr) {
            filterBy("Anywhere", "");
            if (driver_->find("latestOnly")->property("checked").toBool()) {
                driver_->press("latestOnly", Qt::Key_Space);
            }
        }
    }

    void expressionsSeeJsonAndAvro() {
        driver_->act(RegisterSchema{
            "p", "{\"type\":\"record\",\"name\":\"P\",\"fields\":[{\"name\":\"age\",\"type\":\"int\"}]}"});
        SimDriver& driver = open(
            "people", {{.key = "josé", .value = "{\"pad\":\"" + std::string(900, 'x') + "\",\"age\":41}"},
                       {.key = "ana", .value = "{\"age\":29}"},
                       {.key = "bia", .value = "{\"age\":50}", .subject = "p"},
                       {.key = "rui", .value = "age 99"}});
        filterBy("Anywhere", "JOSÉ");
        VITRINE_AWAIT(keys() == "josé");
        filterBy("Expression", ".age > 30");
        VITRINE_AWAIT(keys() == "bia josé");
        filterBy("Expression", ".age >");
        VITRINE_AWAIT(driver.text("recordsPage/status") == "The expression ends too early." &&
                      keys().isEmpty());
        filterBy("Expression", ".age.years");
        VITRINE_AWAIT(
            driver.find("records")->accessibleDescription().contains("jq says: Cannot index number"));
    }

    void theWindowOutlivesAnyExpression() {
        SimDriver& driver = open("numbers", {{.key = "one", .value = "1"}});
        filterBy("Expression", "\"a\" | until(false; . + .)");
        VITRINE_SHOWS("recordsPage/status", "more than 256 MiB");
        filterBy("Expression", "until(false; .)");
        VITRINE_SHOWS("recordsPage/status", "searching");
        driver.play(100ms);
        filterBy("Expression", "$key == \"one\"");
        VITRINE_AWAIT(keys() == "one");
    }

    void theLatestValuesAreListedFollowedAndExported() {
        const std::string prefix(500, 'k');
        SimDriver& driver = open("stock", {{.key = "a", .value = "a1"},
                                           {.key = "b", .value = "b1"},
                                           {.key = prefix + "x", .value = "x1"},
                                           {.key = prefix + "y", .value = "y2"},
                                           {.key = "a", .value = "a2"},
                                           {.value = "keyless"}});
        driver.press("latestOnly", Qt::Key_Space);
        VITRINE_AWAIT(values() == "a2 y2 x1 b1");
        driver.act(SendRecord{.topic = "stock", .key = "b"});
        VITRINE_AWAIT(values() == "a2 y2 x1" && driver.text("recordsPage/status") == "3 keys · following");
        filterBy("Anywhere", "1");
        VITRINE_AWAIT(values() == "x1");

        driver.click("recordsPage/export");
        driver.type("exportDialog/path", driver.scratchFile("latest.jsonl"));
        driver.click("exportDialog/start");
        VITRINE_SHOWS("toast", "Exported 1 record");
        QFile file(driver.scratchFile("latest.jsonl"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("\"value\":\"x1\""));
    }

    void anAbortedRecordIsNoLatestValue() {
        SimDriver& driver = open("refunds", {{.key = "kept", .value = "1"}});
        driver.act(AddApp{{"clerk",
                           workload::AppKind::Producer,
                           {{"topic", "refunds"},
                            {"transactional.id", "clerk"},
                            {"abort.percent", "100"},
                            {"keys", "3"}}}});
        driver.play(3s);
        VITRINE_SHOWS("records", "· aborted");
        driver.press("latestOnly", Qt::Key_Space);
        VITRINE_AWAIT(keys() == "kept" && driver.text("recordsPage/status") == "1 key · following");
        driver.press("hideAborted", Qt::Key_Space);
        VITRINE_AWAIT(driver.text("recordsPage/status") == "4 keys · following");
        driver.act(ControlApp{workload::AppVerb::Crash, "clerk"});
    }

    void aPausedListStandsStillAndMissesNothing() {
        SimDriver& driver = open("news", {{.key = "a"}});
        VITRINE_AWAIT(keys() == "a");
        driver.click("pauseRecords");
        driver.act(SendRecord{.topic = "news", .key = "b"});
        driver.play(1s);
        driver.settle();
        VITRINE_AWAIT(driver.text("recordsPage/status") == "1 record · paused");
        driver.click("pauseRecords");
        VITRINE_AWAIT(keys() == "b a");
    }

    void columnsComeWhenTheyHelpOrAreChosen() {
        SimDriver& driver = open("mail", {{.key = "a", .value = "1234"}});
        const QWidget* list = driver.find("records");
        VITRINE_AWAIT(keys() == "a" && columnOf(list, 6) == "5 B");
        QCOMPARE(columnOf(list, 7) + columnOf(list, 5), "");
        driver.act(SendRecord{
            .topic = "mail", .key = "b", .headers = {{"via", "app"}}, .timestamp = 1'000'000'000'000});
        // It is still the newest, whatever its timestamp says.
        VITRINE_AWAIT(keys() == "b a" && columnOf(list, 5) == "via=app ");
        QVERIFY(columnOf(list, 7).startsWith("2001-09-09 "));
        driver.trigger("recordsPage/columns", "Headers");
        QCOMPARE(columnOf(list, 5), "");
    }

    void escapeClosesTheRecord() {
        SimDriver& driver = open("notes", {{.key = "a", .value = "hello"}});
        QVERIFY(!driver.find("recordView"));
        driver.window().activateWindow();
        VITRINE_AWAIT(driver.window().isActiveWindow());
        for (const char* focus : {"records", "recordView/content", "showRecords"}) {
            driver.clickRow("records", 0);
            VITRINE_SHOWS("recordView/content", "value: hello");
            driver.press(focus, Qt::Key_Escape);
            QVERIFY2(!driver.find("recordView"), focus);
        }
    }

    void aSmallPageLightsWhatALessonPointsAt() {
        using enum scenario::Pointer::Kind;
        SimDriver& driver = open("tasks", {{.key = "t-2", .value = "asked"},
                                           {.key = "t-20", .value = "other"},
                                           {.key = "t-3", .value = "asked"},
                                           {.key = "t-2", .value = "done"}});
        const std::unique_ptr<ui::SessionWidget> page(ui::makePage("records", driver.window().session()));
        page->resize(480, 380);
        page->show();
        const QWidget* list = page->findChild<QWidget*>("records");
        const auto lit = [&] {
            return std::ranges::count_if(page->spots(), [&](const ui::Spot& spot) {
                return spot.visibleWithin(*page).size() == spot.area.size();
            });
        };
        page->pointAt({.kind = Records, .name = "tasks", .key = "t-2"});
        VITRINE_AWAIT(columnOf(list, 4) == "asked other done" && lit() == 2);
        QCOMPARE(page->size(), QSize(480, 380));
        page->pointAt({.kind = Records, .name = "tasks-0", .from = Offset{1}, .to = Offset{1}});
        VITRINE_AWAIT(columnOf(list, 4) == "other asked done" && lit() == 1);
        page->pointAt({.kind = Records, .name = "tasks", .with = "asked"});
        VITRINE_AWAIT(columnOf(list, 3) == "t-2 t-3" && lit() == 2);
        page->pointAt({});
        VITRINE_AWAIT(columnOf(list, 3) == "t-2 t-3 t-20 t-2" && lit() == 0);
        page->pointAt({.kind = Topic, .name = "__consumer_offsets"});
        VITRINE_AWAIT(columnOf(list, 4).contains("billing") && lit() == 1);
    }
};

VITRINE_TEST(RecordFiltersTest)
#include "record_filters_test.moc"
