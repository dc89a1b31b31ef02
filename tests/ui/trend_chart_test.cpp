#include "tests/ui/driver.h"
#include "ui/widgets/trend_chart.h"

#include <QCategoryAxis>
#include <QLegendMarker>

using namespace vitrine;
using vitrine::test::SimDriver;

class TrendChartTest : public QObject {
    Q_OBJECT

    static ui::TrendChart& chartOf(const SimDriver& driver, const QString& name) {
        return *qobject_cast<ui::TrendChart*>(driver.find(name));
    }

    static QStringList legendOf(const ui::TrendChart& view) {
        QStringList names;
        for (const QLegendMarker* marker : view.chart()->legend()->markers()) {
            names << (marker->isVisible() ? QStringList{marker->label()} : QStringList());
        }
        return names;
    }

    static int secondsOf(const ui::TrendChart& view) {
        const auto* axis = qobject_cast<QCategoryAxis*>(view.chart()->axes(Qt::Horizontal).front());
        return qRound((axis->max() - axis->min()) / 1000);
    }

    static QPoint across(const ui::TrendChart& view, double share) {
        const QRectF area = view.chart()->plotArea();
        return QPointF(area.left() + (share * area.width()), area.center().y()).toPoint();
    }

private Q_SLOTS:
    void theLegendNamesEachSeriesAndThePointerReadsIt() {
        SimDriver driver;
        driver.click("showHealth");
        QCOMPARE(legendOf(chartOf(driver, "bytesChart")), QStringList({"in", "out"}));
        QCOMPARE(legendOf(chartOf(driver, "rebalanceTimesChart")), QStringList{"duration"});
        ui::TrendChart& chart = chartOf(driver, "throughputChart");
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, across(chart, 0.95));
        VITRINE_SHOWS("throughputChart", QRegularExpression(R"(^00:1\d · records/s 10$)"));
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, across(chart, 0.1));
        QVERIFY(!driver.text("throughputChart").contains("records/s"));
        QCOMPARE(secondsOf(chart), 60);
    }

    void aDragZoomsAllChartsOfThePage() {
        SimDriver driver;
        driver.click("showHealth");
        ui::TrendChart& chart = chartOf(driver, "throughputChart");
        QTest::mousePress(chart.viewport(), Qt::LeftButton, {}, across(chart, 0.75));
        QTest::mouseRelease(chart.viewport(), Qt::LeftButton, {}, across(chart, 0.5));
        QCOMPARE(secondsOf(chartOf(driver, "bytesChart")), 15);
        driver.click("bytesChart/showAll");
        QCOMPARE(secondsOf(chart), 60);
        QVERIFY(driver.find("throughputChart/showAll") == nullptr);

        driver.click("showGroups");
        driver.press("lagChart", Qt::Key_Plus);
        QCOMPARE(secondsOf(chartOf(driver, "lagChart")), 30);
        driver.press("lagChart", Qt::Key_Left);
        VITRINE_SHOWS("lagChart", QRegularExpression(R"( · lag \d+$)"));
    }

    void aZoomFollowsThePresentOnlyIfItReachesIt() {
        using ui::TimeSpan;
        using ui::TimeZoom;
        const TimeSpan first{0, 60'000};
        const TimeSpan later{15'000, 75'000};
        QCOMPARE(TimeZoom({50'000, 60'000}, first).within(later), TimeSpan(65'000, 75'000));
        QCOMPARE(TimeZoom({20'000, 30'000}, first).within(later), TimeSpan(20'000, 30'000));
        QCOMPARE(TimeZoom({0, 10'000}, first).within(later), TimeSpan(15'000, 25'000));
        QCOMPARE(TimeZoom({20'000, 21'000}, first).within(first), TimeSpan(18'000, 23'000));
        QCOMPARE(TimeZoom({-10'000, 60'000}, first), TimeZoom());
    }
};

VITRINE_TEST(TrendChartTest)
#include "trend_chart_test.moc"
