#include "tests/ui/lesson_driver.h"
#include "ui/model/language.h"
#include "ui/widgets/session_widget.h"

#include <QApplication>
#include <QPushButton>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::LessonDriver;
using vitrine::test::SimDriver;

class ShellTest : public QObject {
    Q_OBJECT

    /// The names of the buttons in that part that are cut off, or narrower than their text.
    static QStringList crampedIn(const test::Driver& driver, const QString& part) {
        QStringList names;
        for (const QPushButton* each : driver.find(part)->findChildren<QPushButton*>()) {
            if (each->isVisible() && (!driver.isWhole(*each) || each->width() < each->sizeHint().width())) {
                names << each->objectName();
            }
        }
        return names;
    }

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en"); }

    void theSmallestWindowHoldsItsControls() {
        SimDriver driver;
        driver.act(ControlNode{NodeVerb::Kill, NodeId{2}});
        driver.window().setLanguage("pt_BR");
        for (const QSize size : {QSize(1024, 620), QSize(1366, 690)}) {
            driver.window().resize(size);
            QCOMPARE(driver.window().size(), size);
            VITRINE_AWAIT(driver.find("workspace")->size() == size && driver.find("recover") != nullptr);
            for (const QString part : {"topBar", "navigation"}) {
                VITRINE_AWAIT(crampedIn(driver, part).isEmpty());
            }
            QVERIFY(driver.find("topBar/health")->width() >= 150);
        }
    }

    void aNarrowTopBarKeepsItsControlsInAMenu() {
        SimDriver driver;
        driver.window().resize(1024, 768);
        VITRINE_AWAIT(driver.find("fastTiming") == nullptr);
        driver.trigger("more", "Fast timing");
        VITRINE_AWAIT(driver.view().timing == Timing::Fast);
        driver.trigger("more", "New run");
        VITRINE_AWAIT(driver.find("newRunDialog") != nullptr);
    }

    void theFocusLandsInThePage() {
        SimDriver driver;
        driver.click("showGroups");
        QCOMPARE(driver.window().pageName(), "groups");
        driver.hit(Qt::CTRL | Qt::Key_1);
        VITRINE_AWAIT(driver.window().page() == driver.find("clusterPage"));
        QCOMPARE(QApplication::focusWidget(), driver.window().page());
        driver.hit(Qt::Key_Tab);
        QVERIFY(driver.window().page()->isAncestorOf(QApplication::focusWidget()));

        driver.window().showPage("lessons");
        QVERIFY(driver.window().page() == nullptr && driver.find("lessonsPage")->hasFocus());
    }

    void escapeClearsTheSelection() {
        SimDriver driver;
        driver.click("broker-2");
        QCOMPARE(driver.text("inspector/title"), "Broker 2");
        driver.hit(Qt::Key_Escape);
        QVERIFY(driver.window().session().selector.isSelected({}));
    }

    void aLessonFoldsASmallWindowsSurroundings() {
        LessonDriver driver;
        driver.window().resize(1024, 768);
        driver.guide().openLesson("keys-and-order");
        driver.arrive();
        VITRINE_AWAIT(driver.window().page()->height() > 768 * 3 / 5 &&
                      driver.window().page()->width() > 960);
        QVERIFY(driver.find("navigation") == nullptr && driver.find("timeline") == nullptr);
        QVERIFY(driver.find("player/play") != nullptr);

        driver.click("unfoldPages");
        driver.click("unfoldTimeline");
        QVERIFY(driver.find("navigation") != nullptr && driver.find("timeline/events") != nullptr);
        driver.hit(Qt::Key_Escape);
        QVERIFY(driver.find("navigation") == nullptr);

        const scenario::Pointer pointer = driver.guide().cue()->pointer;
        driver.window().setLanguage("pt_BR");
        QVERIFY(pointer.kind != scenario::Pointer::Kind::Nothing &&
                driver.window().page()->pointer() == pointer);
        driver.click("guide/close");
        QVERIFY(driver.find("navigation") != nullptr && driver.find("timeline") != nullptr);
    }

    void longTextsAndChoicesAreNeverCut() {
        LessonDriver driver;
        driver.window().resize(1024, 768);
        const QByteArray words = QByteArray("uma palavra comprida ").repeated(4);
        driver.guide().openFile(driver.fileWith("steps:\n- {ask: " + words.repeated(5) +
                                                ", answer: 1, choices: [" + words + "1, " + words + "2, " +
                                                words + "3, {say: " + words + "4, why: " + words.repeated(3) +
                                                "}]}\n- say: " + words.repeated(5)));
        driver.arrive();
        const auto isUncut = [&](const QStringList& paths) {
            return std::ranges::all_of(paths, [&](const QString& path) {
                const QWidget* part = driver.find("guide/" + path);
                return driver.isWhole(*part) && part->height() >= part->heightForWidth(part->width());
            });
        };
        for (const bool presenting : {true, false}) {
            driver.window().setPresenting(presenting);
            VITRINE_AWAIT(isUncut({"text", "choice1", "choice2", "choice3", "choice4", "next"}));
        }
        const std::vector<size_t> order = driver.guide().choiceOrder();
        const auto wrong = std::ranges::find(order, 3) - order.begin();
        driver.hit(static_cast<Qt::Key>(Qt::Key_1 + wrong));
        driver.arrive();
        QVERIFY(driver.text("guide/advice").contains("4”."));
        for (const bool presenting : {true, false}) {
            driver.window().setPresenting(presenting);
            VITRINE_AWAIT(isUncut({"text", "question", "remark", "advice", "next"}));
        }
    }
};

VITRINE_TEST(ShellTest)
#include "shell_test.moc"
