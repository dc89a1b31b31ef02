#include "tests/ui/lesson_driver.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/english_plurals.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QXmlStreamReader>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::Driver;

class ConsoleTest : public QObject {
    Q_OBJECT

    static inline const live::OpenOptions oneNode{.brokers = 1, .controllers = 1, .combined = true};

    static QRect onScreen(const QWidget* widget) {
        return {widget->mapToGlobal(QPoint()), widget->mapToGlobal(widget->rect().bottomRight())};
    }

    static void sortBy(const Driver& driver, int column) {
        QHeaderView* titles =
            qobject_cast<QTableView*>(driver.find("topicTableDialog/topics"))->horizontalHeader();
        QTest::mouseClick(titles->viewport(), Qt::LeftButton, {},
                          {titles->sectionViewportPosition(column) + 20, 8});
    }

private Q_SLOTS:
    void theTopicTableSortsSearchesAndOpens() {
        test::SimDriver driver;
        driver.act(CreateTopic{"Latest", 10, 2, {{"cleanup.policy", "compact"}}});
        driver.act(CreateTopic{"audit", 2, 1});
        driver.act(SendRecord{.topic = "audit", .value = "x"});
        driver.play(3s);
        driver.click("showTopic");
        driver.click("topicPage/allTopics");
        const auto rows = [&] { return driver.text("topicTableDialog/topics"); };
        QVERIFY2(rows().contains("audit | 2 | 1 | 1 | 69 B | 0 | delete | healthy"), qPrintable(rows()));
        QCOMPARE(driver.text("topicTableDialog/count"), "3 topics");
        sortBy(driver, 1);
        QVERIFY(rows().startsWith("audit"));
        sortBy(driver, 1);
        QVERIFY(rows().startsWith("Latest | 10 | 2 | 0 | 0 B | 0 | compact"));
        driver.act(ControlNode{NodeVerb::Kill, driver.view().partition({"audit", 0})->leader});
        driver.play(15s);
        sortBy(driver, 7);
        VITRINE_AWAIT(rows().startsWith("audit") && rows().section('\n', 0, 0).endsWith("offline"));
        driver.type("topicTableDialog/search", "offline");
        QCOMPARE(driver.text("topicTableDialog/count"), "1 of 3 topics");
        driver.type("topicTableDialog/search", "lATe");
        driver.press("topicTableDialog/search", Qt::Key_Return);
        VITRINE_AWAIT(!driver.find("topicTableDialog"));
        VITRINE_AWAIT(driver.find("topicPage/topic")->property("currentText") == "Latest");
    }

    void anErrorGoesWhenItsCauseDoes() {
        test::SimDriver driver;
        const auto fail = [&](const cluster::Action& action) {
            driver.window().session().performer.perform(action);
            driver.until([&] { return driver.find("toast") != nullptr; }, "the toast");
        };
        fail(EmptyTopic{"absent"});
        driver.act(CreateTopic{"another", 1});
        driver.play(1s);
        QVERIFY(driver.find("toast"));
        driver.act(CreateTopic{"absent", 1});
        QVERIFY(!driver.find("toast"));

        driver.act(ControlNode{NodeVerb::Kill, NodeId{3}});
        driver.play(1s);
        fail(ControlNode{NodeVerb::Freeze, NodeId{3}});
        driver.play(5s);
        QVERIFY(driver.find("toast"));
        driver.window().session().performer.perform(Recover{});
        driver.play(20s);
        QVERIFY(!driver.find("toast"));

        fail(DeleteTopic{"never"});
        driver.click("liveWorld");
        QVERIFY(!driver.find("toast"));
        driver.window().launcher().startFile(driver.scratchFile("absent.yaml"));
        VITRINE_SHOWS("toast", "absent.yaml");
        driver.window().launcher().startFile({});
        VITRINE_AWAIT(!driver.find("toast"));
    }

    void aDialogLeavesItsInstructionReadable_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("presenting");
        QTest::newRow("small") << QSize(1024, 768) << false;
        QTest::newRow("wide") << QSize(1366, 768) << false;
        QTest::newRow("small, presenting") << QSize(1024, 768) << true;
    }

    void aDialogLeavesItsInstructionReadable() {
        QFETCH(QSize, size);
        QFETCH(bool, presenting);
        test::LessonDriver driver;
        driver.window().resize(size);
        driver.window().setPresenting(presenting);
        driver.guide().openFile(driver.fileWith("cluster: {topics: [{name: orders}]}\n"
                                                "steps:\n"
                                                "  - prompt: Send the key order-7.\n"
                                                "    send: {topic: orders, key: order-7}\n"));
        driver.arrive();
        QCoreApplication::processEvents();
        const QWidget* prompt = nullptr;
        for (const QWidget* each : driver.window().workspace().findChildren<QWidget*>()) {
            prompt =
                each->isVisible() && each->accessibleDescription().contains("key order-7") ? each : prompt;
        }
        QVERIFY(prompt != nullptr);
        ui::Session& session = driver.window().session();
        for (ui::Dialog* dialog : std::initializer_list<ui::Dialog*>{
                 new ui::SendRecordDialog(session, &driver.window()),
                 new ui::CreateTopicDialog(session, &driver.window()),
                 new ui::ConfigureDialog(session.performer, &driver.window(), "orders", "orders")}) {
            dialog->open();
            QCoreApplication::processEvents();
            const auto isRepeated = [&] { return driver.text("repeatedPrompt").contains("key order-7"); };
            QVERIFY(!dialog->geometry().intersects(onScreen(prompt)) || (presenting && isRepeated()));
            QVERIFY(driver.window().geometry().contains(dialog->geometry()));
            dialog->move(onScreen(prompt).topLeft());
            VITRINE_AWAIT(isRepeated());
            dialog->reject();
        }
    }

    void aTopicKeepsItsColour() {
        Driver driver(oneNode);
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        const auto colorOf = [&](const char* topic) {
            return driver.window().session().viewer.colorOf(topic);
        };
        std::map<const char*, QColor> first;
        QSet<QRgb> different;
        for (const char* topic : {"f", "e", "d", "c", "b", "a"}) {
            driver.act(CreateTopic{topic, 1});
            VITRINE_AWAIT(driver.view().topic(topic));
            different << (first[topic] = colorOf(topic)).rgb();
        }
        QCOMPARE(different.size(), 6);
        driver.act(DeleteTopic{"f"});
        driver.act(DeleteTopic{"e"});
        VITRINE_AWAIT(!driver.view().topic("e"));
        // The time strip can still show it.
        QCOMPARE(colorOf("e"), first["e"]);
        driver.reopen();
        VITRINE_AWAIT(driver.view().topic("a"));
        for (const auto& [topic, color] : first) {
            QVERIFY2(!driver.view().topic(topic) || colorOf(topic) == color, topic);
        }

        driver.simulate();
        driver.play(5s);
        for (const char* topic : {"z", "y", "x"}) {
            driver.act(CreateTopic{topic, 1});
            driver.play(1s);
        }
        const QList before{colorOf("x"), colorOf("y"), colorOf("z")};
        driver.play(-7s);
        QVERIFY(!driver.view().topic("z"));
        driver.play(7s);
        QVERIFY(driver.view().topic("x"));
        QCOMPARE(QList({colorOf("x"), colorOf("y"), colorOf("z")}), before);
    }

    void theWelcomeSpeaksOfTheShopOnlyWhileItRuns() {
        Driver driver(oneNode);
        driver.window().welcome();
        VITRINE_SHOWS("welcomeDialog/introduction", "already running");
        QVERIFY(!driver.text("welcomeDialog/introduction").contains("shop"));
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.act(StartDemo{});
        VITRINE_SHOWS("welcomeDialog/introduction", "shop");
    }

    void aTombstoneIsSent() {
        test::SimDriver driver;
        std::optional<SendRecord> sent;
        driver.window().session().performer.intercept = [&](const cluster::Action& action) {
            sent = *cluster::actionAs<SendRecord>(action);
            return false;
        };
        driver.click("inspector/sendRecord");
        driver.type("sendRecordDialog/key", "gone");
        driver.type("sendRecordDialog/value", "typed before");
        driver.press("sendRecordDialog/tombstone", Qt::Key_Space);
        driver.click("sendRecordDialog/send");
        VITRINE_SHOWS("sendRecordDialog/note", "Written to");
        QVERIFY(sent && sent->key == "gone" && !sent->value);
        driver.press("sendRecordDialog/tombstone", Qt::Key_Space);
        driver.type("sendRecordDialog/value", "");
        driver.click("sendRecordDialog/send");
        QVERIFY(sent && sent->value == "");
    }

    void theInspectorKeepsAnIncidentsSecret() {
        test::SimDriver driver;
        ui::Session& session = driver.window().session();
        const std::string app = driver.view().workload.apps.back().spec.name;
        driver.act(SlowReplica{NodeId{2}, 700});
        driver.act(ControlApp{workload::AppVerb::Hang, app});
        driver.play(1s);
        for (const bool hides : {false, true}) {
            session.viewer.hideCauses(hides ? std::optional(driver.view().time) : std::nullopt);
            session.selector.select(NodeId{2});
            VITRINE_SHOWS("inspector/title", "Broker 2");
            QCOMPARE(driver.text("inspector").contains("700 ms"), !hides);
            session.selector.select(ui::ClientName{app});
            VITRINE_SHOWS("inspector", hides ? "State: running" : "State: hung");
            QCOMPARE(driver.find("inspector/resume") != nullptr, !hides);
        }
        session.selector.select(TopicPartition{"orders", 0});
        VITRINE_SHOWS("inspector", "In sync (ISR): 3 of 3: {");
    }

    void noTextLeavesAPluralOpen() {
        QFile file(QFINDTESTDATA("../../translations/pt_BR.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        static const QRegularExpression open(R"(\w\((s|es)\)|\(\w*\|\w*\))");
        static const QRegularExpression fixed(
            R"(%Ln (\w+ )?(records|bytes|partitions|topics|members|brokers)\b)");
        const ui::EnglishPlurals english;
        QStringList wrong;
        int plurals = 0;
        bool isPlural = false;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            const QString tag =
                xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
            if (tag == "message") {
                isPlural = xml.attributes().hasAttribute("numerus");
                plurals += isPlural ? 1 : 0;
            } else if (tag == "source" || tag == "numerusform" || (tag == "translation" && !isPlural)) {
                const QString text = xml.readElementText();
                const bool resolves = isPlural && tag == "source";
                const QString shown = resolves ? english.translate("", text.toUtf8(), nullptr, 1) : text;
                if (shown.contains(open) || (resolves && shown.contains(fixed))) {
                    wrong << text;
                }
            }
        }
        QVERIFY(plurals > 50);
        QCOMPARE(wrong.join('\n'), "");
    }
};

VITRINE_TEST(ConsoleTest)
#include "console_test.moc"
