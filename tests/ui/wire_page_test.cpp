#include "tests/ui/driver.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"

#include <QRegularExpression>
#include <QScrollBar>

using namespace vitrine;
using namespace vitrine::ui;
using vitrine::test::Driver;
using vitrine::test::SimDriver;

class WirePageTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(Driver& driver, const QString& pattern = {}) {
        return driver.text("messages").split('\n').filter(QRegularExpression(pattern));
    }

    static void step(Driver& driver) {
        driver.click("step");
        driver.settle();
    }

private Q_SLOTS:
    void theWireIsFilteredAndOpened() {
        SimDriver driver;
        driver.click("showWire");
        driver.trigger("wirePage/party", "checkout");
        driver.choose("wirePage/api", "Produce");
        const QStringList lines = driver.text("messages").split('\n');
        QVERIFY(lines.size() > 10);
        QCOMPARE(lines.filter(QRegularExpression("checkout.*: Produce")), lines);

        driver.clickRow("messages", "checkout → ");
        QCOMPARE(driver.text("wirePage/title"), "Produce request");
        QVERIFY(driver.text("wirePage/fields").contains("Acks | -1"));
    }

    void theLiveWireRecordsOnlyWhileAsked() {
        Driver driver;
        VITRINE_SHOWS("group-shop.fraud", "stable");
        driver.click("showWire");
        QCOMPARE(driver.text("messages"), "");
        driver.click("wirePage/record");
        VITRINE_SHOWS("parties", "shop.checkout");
        driver.click("wirePage/record");
        QCOMPARE(driver.text("wirePage/record"), "Record");
    }

    void severalPartiesAreChosen() {
        SimDriver driver;
        driver.click("showWire");
        driver.trigger("wirePage/party", "checkout");
        driver.trigger("wirePage/party", "billing-1");
        QCOMPARE(driver.text("wirePage/party"), "2 parties");
        QCOMPARE(linesOf(driver, "checkout|billing-1"), linesOf(driver));
        QVERIFY(!linesOf(driver, "checkout").isEmpty() && !linesOf(driver, "billing-1").isEmpty());

        driver.trigger("wirePage/party", "billing-1");
        driver.trigger("wirePage/party", "Broker 2");
        driver.trigger("wirePage/party", "Only between");
        QCOMPARE(driver.text("wirePage/parties"), "checkout · Broker 2");
        driver.trigger("wirePage/party", "All parties");
        QVERIFY(driver.text("wirePage/parties").contains("billing-2") &&
                linesOf(driver, "BrokerHeartbeat").isEmpty());
        driver.trigger("wirePage/party", "KRaft");
        QVERIFY(!linesOf(driver, "Controller.*BrokerHeartbeat").isEmpty());
        QCOMPARE(driver.text("wirePage/legend"), "request · response · with records · with an error");
    }

    void emptyFetchesAreHiddenWithTheirRequests() {
        SimDriver driver;
        driver.click("showWire");
        const QStringList full = linesOf(driver, ": Fetch · (\\d+ record|[A-Z_]+ )");
        const QStringList others = linesOf(driver, ": Produce");
        QVERIFY(!full.isEmpty() && !linesOf(driver, ": Fetch · [\\d.]+ m?s").isEmpty());
        driver.click("hideEmptyFetches");
        QCOMPARE(linesOf(driver, ": Fetch · "), full);
        QCOMPARE(linesOf(driver, ": Produce"), others);
        // The requests of the first few are older than what was kept.
        const qsizetype requests = linesOf(driver, ": Fetch$").size();
        QVERIFY(requests <= full.size() && requests > full.size() - 12);

        driver.choose("wirePage/api", "Fetch");
        driver.trigger("wirePage/party", "billing-1");
        for (int times = 0; times < 5; ++times) {
            const qsizetype before = linesOf(driver).size();
            step(driver);
            QCOMPARE(linesOf(driver).size(), before + 2);
            QVERIFY(linesOf(driver).last().contains("record"));
        }
    }

    void itKeepsFollowingWhenStepped() {
        SimDriver driver;
        driver.click("showWire");
        driver.choose("wirePage/api", "Produce");
        auto* table = static_cast<TableView*>(driver.find("messages"));
        driver.clickRow("messages", 3);
        QVERIFY(!table->isAtEnd());
        QStringList titles;
        for (int times = 0; times < 4; ++times) {
            step(driver);
            QVERIFY(table->isAtEnd());
            QCOMPARE(driver.text("wirePage/title").endsWith("request"),
                     linesOf(driver).last().contains("checkout →"));
            titles << driver.text("wirePage/title");
        }
        QVERIFY(titles.contains("Produce request") && titles.contains("Produce response"));
        table->verticalScrollBar()->setValue(0);
        step(driver);
        QVERIFY(table->isAtEnd());
    }

    void aPointerLightsTheLatestExchangeAndGivesTheFilterBack() {
        SimDriver driver;
        driver.click("showWire");
        driver.choose("wirePage/api", "Heartbeat");
        const auto* table = static_cast<TableView*>(driver.find("messages"));
        SessionWidget& page = *driver.window().page();
        for (const char* api : {"Produce", "Fetch"}) {
            page.pointAt({.kind = scenario::Pointer::Kind::Message, .name = api});
            QCOMPARE(driver.text("wirePage/title"), QString(api) + " request");
            QVERIFY(page.spots().size() == 1 &&
                    page.spots().front().area.height() >= 2 * table->rowHeight(0));
            VITRINE_AWAIT(std::ranges::all_of(
                page.spots(), [](const Spot& spot) { return QRectF(spot.on->rect()).contains(spot.area); }));
        }
        QVERIFY(linesOf(driver).last().contains("record"));
        page.pointAt({});
        QVERIFY(page.spots().empty());
        QCOMPARE(linesOf(driver, "Heartbeat"), linesOf(driver));
    }
};

VITRINE_TEST(WirePageTest)
#include "wire_page_test.moc"
