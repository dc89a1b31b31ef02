#include "tests/ui/lesson_driver.h"
#include "ui/shell/magnifier.h"
#include "ui/widgets/session_widget.h"

#include <QApplication>

using namespace vitrine;
using vitrine::test::LessonDriver;
using vitrine::test::SimDriver;

class PresenterTest : public QObject {
    Q_OBJECT

    static void present(test::Driver& driver, QSize size) {
        driver.window().resize(size);
        driver.hit(Qt::Key_F5);
        driver.until(
            [&] { return driver.find("magnifier") != nullptr && driver.find("magnifier")->size() == size; });
    }

    /// Those of the window's surroundings that are on screen.
    static QStringList surroundings(const test::Driver& driver) {
        QStringList names{"navigation", "topBar", "inspector", "timeline", "player"};
        names.removeIf([&](const QString& name) { return driver.find(name) == nullptr; });
        return names;
    }

    /// With the mouse, where the magnifier draws it.
    static void clickOnScreen(test::Driver& driver, const QString& path) {
        driver.until([&] { return driver.find(path) != nullptr && driver.isWhole(*driver.find(path)); },
                     path);
        QCoreApplication::processEvents();
        const QWidget* control = driver.find(path);
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, {},
                          driver.window().mapFromGlobal(control->mapToGlobal(QPoint(12, 8))));
    }

    static void clicker(LessonDriver& driver, Qt::Key key) {
        driver.hit(key);
        driver.arrive();
    }

private Q_SLOTS:
    void aStepShowsOnlyWhatItNeeds_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("projector") << QSize(1024, 768);
        QTest::newRow("large") << QSize(1920, 1080);
    }

    void aStepShowsOnlyWhatItNeeds() {
        QFETCH(const QSize, size);
        LessonDriver driver;
        driver.guide().openFile(driver.fileWith(R"(title: Steps
cluster: {topics: [{name: orders, partitions: 1}]}
steps:
  - {show: cluster, point: {node: 3}, say: This is broker 3.}
  - {prompt: Isolate it., point: {node: 3}, isolate: 3}
  - wait: 1s
  - {prompt: Mend it., recover: }
  - wait: 1s
  - {point: {event: topic_created}, say: It began here.}
)"));
        driver.arrive();
        present(driver, size);
        const double zoom = static_cast<ui::Magnifier*>(driver.find("magnifier"))->zoom();
        QCOMPARE(zoom > 1.5, size.width() > 1024);
        QCOMPARE(surroundings(driver), QStringList());
        VITRINE_AWAIT(driver.window().page()->height() * zoom > size.height() * 0.68 &&
                      driver.isWhole(*driver.find("broker-3")));

        clicker(driver, Qt::Key_PageDown);
        QCOMPARE(surroundings(driver), QStringList{"inspector"});
        VITRINE_AWAIT(driver.find("controlRing") != nullptr);
        clickOnScreen(driver, "inspector/isolate");
        driver.arrive();
        QCOMPARE(driver.text("guide/text"), "Mend it.");
        QCOMPARE(surroundings(driver), QStringList{"topBar"});
        QVERIFY(driver.find("topBar/add") == nullptr);
        clickOnScreen(driver, "recover");
        driver.arrive();
        QCOMPARE(surroundings(driver), QStringList{"timeline"});

        clicker(driver, Qt::Key_Left);
        QCOMPARE(driver.text("guide/text"), "Mend it.");
        clicker(driver, Qt::Key_Right);
        QCOMPARE(driver.text("guide/text"), "It began here.");
        clickOnScreen(driver, "leavePresenting");
        VITRINE_AWAIT(driver.find("navigation") != nullptr || driver.find("unfoldPages") != nullptr);
        QCOMPARE(driver.text("guide/text"), "It began here.");
    }

    void aPageIsShownAloneWithItsKeys() {
        SimDriver driver;
        present(driver, {1366, 768});
        QCOMPARE(surroundings(driver), QStringList());
        driver.hit(Qt::CTRL | Qt::Key_4);
        QCOMPARE(driver.text("presenterBar/title"), "Groups");
        driver.hit(Qt::Key_PageUp);
        QCOMPARE(driver.window().pageName(), "partitions");
        for (const bool playing : {true, false}) {
            driver.hit(Qt::Key_F7);
            VITRINE_AWAIT(driver.window().session().playback.transport().playing == playing);
        }
        QVERIFY(driver.text("presenterBar/clock").contains("paused"));

        // Escape closes the inspector first.
        driver.hit(Qt::CTRL | Qt::Key_1);
        clickOnScreen(driver, "broker-2");
        VITRINE_SHOWS("inspector/title", "Broker 2");
        driver.hit(Qt::Key_Escape);
        QCoreApplication::processEvents();
        QVERIFY(driver.window().isPresenting() && driver.find("inspector") == nullptr);
        driver.hit(Qt::Key_Escape);
        VITRINE_AWAIT(driver.find("navigation") != nullptr);
    }

    void aDialogOpensOverIt() {
        SimDriver driver;
        driver.window().showPage("topic");
        present(driver, {1366, 768});
        clickOnScreen(driver, "sendRecord");
        VITRINE_AWAIT(driver.find("sendRecordDialog") != nullptr);
        const QWidget* dialog = driver.find("sendRecordDialog");
        QCOMPARE(QApplication::activeModalWidget(), dialog);
        QVERIFY(driver.window().geometry().contains(dialog->geometry()));
        driver.press("sendRecordDialog", Qt::Key_Escape);
        VITRINE_AWAIT(driver.find("sendRecordDialog") == nullptr);
        driver.hit(Qt::Key_PageUp);
        QVERIFY(driver.window().isPresenting() && driver.window().pageName() == "cluster");
    }
};

VITRINE_TEST(PresenterTest)
#include "presenter_test.moc"
