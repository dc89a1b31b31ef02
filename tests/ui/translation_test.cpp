#include "tests/ui/driver.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include <QProcess>
#include <QPushButton>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace vitrine;

class TranslationTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?[\dn])");
        QStringList found;
        for (const auto& match : placeholder.globalMatch(text)) {
            found << match.captured();
        }
        found.sort();
        return found;
    }

    static QString clippedButtons(const QWidget& window) {
        QStringList texts;
        for (const QPushButton* each : window.findChildren<QPushButton*>()) {
            if (each->isVisible() && each->width() < each->sizeHint().width()) {
                texts << each->text();
            }
        }
        return texts.join(", ");
    }

    static void checkButtons(test::Driver& driver, const ui::Selection& subject) {
        driver.window().session().selector.select(subject);
        driver.settle();
        if (!QTest::currentTestFailed()) {
            QTRY_COMPARE_WITH_TIMEOUT(clippedButtons(driver.window()), "", patienceMs);
        }
    }

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en"); }

    void everyTextOfTheSourcesIsTranslated() {
        const QTemporaryDir scratch;
        QFile file(scratch.filePath("found.ts"));
        QCOMPARE(QProcess::execute(QFINDTESTDATA("../../translations/update"), {file.fileName()}), 0);
        QVERIFY(file.open(QIODevice::ReadOnly));

        QTranslator portuguese;
        QVERIFY(portuguese.load(":/pt_BR"));
        QStringList wanting;
        int count = 0;
        QByteArray context;
        bool isPlural = false;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            const QString tag =
                xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
            if (tag == "name") {
                context = xml.readElementText().toUtf8();
            } else if (tag == "message") {
                isPlural = xml.attributes().hasAttribute("numerus");
            } else if (tag == "source") {
                const QString source = xml.readElementText();
                ++count;
                for (const int n : isPlural ? QList{1, 2} : QList{-1}) {
                    const QString translated = portuguese.translate(context, source.toUtf8(), nullptr, n);
                    if (translated.isEmpty() || placeholdersIn(translated) != placeholdersIn(source)) {
                        wanting << source;
                    }
                }
            }
        }
        QVERIFY(count > 1000);
        QCOMPARE(wanting.join('\n'), "");
    }

    void everyButtonHasRoomForItsText() {
        test::SimDriver driver;
        driver.window().resize(driver.window().minimumSize());
        const std::string topic = driver.view().groups.front().partitions.front().partition.topic;
        const std::vector<ui::Selection> subjects{
            {},
            NodeId{1},
            NodeId{101},
            ui::EventId{1},
            ui::TopicName{topic},
            TopicPartition{topic, 0},
            ui::GroupName{driver.view().groups.front().id},
            ui::ClientName{driver.view().workload.apps.front().spec.name},
            ui::ClientName{driver.view().workload.apps.back().spec.name}};
        for (const char* language : {"English", "Português (Brasil)"}) {
            driver.trigger("view", language);
            for (const char* page :
                 {"showCluster", "showTopic", "showPartitions", "showGroups", "showApplications",
                  "showQuorum", "showRecords", "showWire", "showHealth", "showSchemas", "showLessons"}) {
                driver.click(page);
                for (const ui::Selection& subject : subjects) {
                    checkButtons(driver, subject);
                }
            }
        }
    }

    void theMenuChangesTheLanguageOfAll() {
        test::Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        driver.window().guide().openLesson("why-a-log");
        VITRINE_SHOWS("guide/text", "A partition is a log.");
        driver.trigger("view", "Português (Brasil)");
        VITRINE_SHOWS("guide/text", "Uma partição é um log.");
        VITRINE_SHOWS("timeline/events", "O tópico orders foi criado");
        QCOMPARE(driver.text("showGroups"), "Grupos");
        QCOMPARE(ui::Format::recordRate(1200), "1.200 registros/s");
        driver.destroyWindow();
        QCOMPARE(ui::Preferences::load().language, "pt_BR");
    }
};

VITRINE_TEST(TranslationTest)
#include "translation_test.moc"
