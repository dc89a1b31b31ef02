#include "tests/ui/driver.h"
#include "ui/help/help.h"
#include "ui/help/page_help.h"
#include "ui/model/language.h"
#include "ui/palette/palette.h"
#include "ui/shell/page_buttons.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::Driver;

class PaletteTest : public QObject {
    Q_OBJECT

    static QString firstFor(Driver& driver, const QString& words) {
        if (driver.find("palette") == nullptr) {
            ui::openPalette(driver.window());
        }
        qobject_cast<QLineEdit*>(driver.find("palette/search"))->setText(words);
        return driver.text("palette/results").section('\n', 0, 0);
    }

    static void run(Driver& driver, const QString& words) {
        firstFor(driver, words);
        driver.press("palette/search", Qt::Key_Return);
        driver.until([&] { return driver.find("palette") == nullptr; });
        QCoreApplication::processEvents();
    }

    static QString sheet(const Driver& driver, const QString& path) {
        QStringList texts;
        for (const QLabel* each : driver.find(path)->findChildren<QLabel*>()) {
            each->isVisible() ? texts.append(each->text()) : void();
        }
        return texts.join('\n');
    }

    static bool isOn(const Driver& driver, const QString& page) {
        return driver.find(page)->property("checked").toBool();
    }

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en"); }

    void itFindsEveryKindOfThing() {
        test::SimDriver driver;
        driver.act(
            AddApp{{"Conceição", workload::AppKind::Consumer, {{"topic", "orders"}, {"group.id", "Ação"}}}});
        driver.play(5s);
        QVERIFY(firstFor(driver, "").startsWith("Page · Cluster"));
        QVERIFY(firstFor(driver, "ORDERS").startsWith("Topic · orders"));
        QVERIFY(firstFor(driver, "acao").startsWith("Group · Ação"));
        QCOMPARE(firstFor(driver, "CONCEICAO"), "Client · Conceição");
        QCOMPARE(firstFor(driver, "controller 102"), "Node · Controller 102");
        QVERIFY(firstFor(driver, "keys-and-order").startsWith("Lesson · "));
        QVERIFY(firstFor(driver, "disks filling").startsWith("Incident · "));
        QVERIFY(firstFor(driver, "tombstone").startsWith("Term · tombstone"));
        QVERIFY(firstFor(driver, "theme dark").startsWith("Action · View: Dark theme"));
        QVERIFY(firstFor(driver, "delete orders").startsWith("Action · orders: Delete the topic…"));
        QCOMPARE(firstFor(driver, "zzzz"), "");
        driver.press("palette/search", Qt::Key_Return);
        driver.press("palette/search", Qt::Key_Escape);
        VITRINE_AWAIT(!driver.find("palette"));

        run(driver, "acao");
        QVERIFY(isOn(driver, "showGroups") &&
                driver.window().session().selector.isSelected(ui::GroupName{"Ação"}));
        firstFor(driver, "");
        driver.press("palette/search", Qt::Key_Down);
        driver.press("palette/search", Qt::Key_Return);
        VITRINE_AWAIT(isOn(driver, "showTopic"));
        run(driver, "tombstone");
        QVERIFY(sheet(driver, "helpDialog/glossary").startsWith("tombstone\n"));
        driver.click("helpDialog/cancel");
        run(driver, "keys-and-order");
        VITRINE_AWAIT(driver.window().guide().lesson() == "keys-and-order");
    }

    void theKeysAndTheMouseOpenThem() {
        test::SimDriver driver;
        for (const bool presenting : {true, false}) {
            driver.window().setPresenting(presenting);
            driver.hit(Qt::CTRL | Qt::Key_K);
            driver.type("palette/search", presenting ? "quorum" : "schemas");
            driver.press("palette/search", Qt::Key_Return);
            VITRINE_AWAIT(driver.window().pageName() == (presenting ? "quorum" : "schemas"));
            driver.hit(Qt::Key_F1);
            VITRINE_SHOWS("helpDialog/about", presenting ? "controllers" : "registry");
            driver.press("helpDialog", Qt::Key_Escape);
            VITRINE_AWAIT(!driver.find("helpDialog"));
        }
        driver.click("navigation/find");
        driver.click("palette/cancel");
        driver.click("navigation/help");
        QVERIFY(driver.find("helpDialog"));
    }

    void aStrayEnterDestroysNothing() {
        test::SimDriver driver;
        const auto isRunning = [&] {
            return driver.view().node(NodeId{2})->process.state == cluster::ProcessState::Running;
        };
        for (const auto& [words, question] : {std::pair("kill broker 2", "paletteQuestion"),
                                              {"delete orders", "deleteTopicDialog"},
                                              {"wipe broker 2", "wipeDialog"},
                                              {"the first cluster", "paletteQuestion"}}) {
            run(driver, words);
            driver.press(question, Qt::Key_Return);
            VITRINE_AWAIT(!driver.find(question));
            driver.play(1s);
            QVERIFY(isRunning() && driver.view().topic("orders") &&
                    driver.window().session().worlds.simulation());
        }

        driver.act(CreateTopic{"brief", 1, 1});
        driver.play(1s);
        QVERIFY(firstFor(driver, "configure brief").startsWith("Action"));
        driver.act(DeleteTopic{"brief"});
        driver.play(1s);
        QVERIFY(driver.view().topic("brief") == nullptr);
        driver.press("palette/search", Qt::Key_Return);
        VITRINE_SHOWS("toast", "no longer possible");

        run(driver, "kill broker 2");
        driver.click("paletteQuestion/confirm");
        VITRINE_AWAIT(!isRunning());
    }

    void everyPageHasHelpInBothLanguages() {
        test::SimDriver driver;
        QStringList seen;
        for (const char* language : {"en", "pt_BR"}) {
            driver.window().setLanguage(language);
            for (QPushButton* page : ui::pageButtons(driver.window().workspace())) {
                page->click();
                ui::openHelp(driver.window());
                const QString about = driver.text("helpDialog/about");
                QVERIFY2(about.endsWith('.') && !seen.contains(about), qPrintable(page->text()));
                seen << about;
                driver.click("helpDialog/cancel");
            }
        }
        ui::openHelp(driver.window());
        driver.click("helpDialog/showKeys");
        QVERIFY(sheet(driver, "helpDialog/keys").contains("Ctrl+K"));
        driver.type("helpDialog/search", "PARTICAO");
        QVERIFY(sheet(driver, "helpDialog/glossary").startsWith("partição\n"));
    }
};

VITRINE_TEST(PaletteTest)
#include "palette_test.moc"
