#include "core/control/drill/lab.h"
#include "core/control/scenario/results.h"
#include "core/worlds/attach/target.h"
#include "core/worlds/live/provision.h"
#include "tests/ui/driver.h"
#include "ui/model/format.h"
#include "ui/model/language.h"

#include <QProcess>
#include <QXmlStreamReader>

using namespace vitrine;
using namespace vitrine::cluster::actions;

class EngineTextTest : public QObject {
    Q_OBJECT

    /// What was shown with English in it.
    QStringList english_;

    static QMap<QString, QString> translationsIn(const QString& path) {
        QMap<QString, QString> found;
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            const bool starts = xml.readNext() == QXmlStreamReader::StartElement;
            if (starts && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (starts && xml.name() == u"translation") {
                found[source] = xml.readElementText();
            }
        }
        return found;
    }

    static QSet<QString> argumentsOf(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?(\d))");
        QSet<QString> found;
        for (const auto& match : placeholder.globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    void check(const std::string& message) {
        static const QRegularExpression names("'[^']*'|`[^`]*`|\\S+[._-]\\S+");
        static const QRegularExpression words(
            R"(\b(the|is|not|has|and|be|must|with|takes|needs|line|cannot|it|there|or|only|did|such|that)\b)",
            QRegularExpression::CaseInsensitiveOption);
        const QString shown = ui::Format::message(message);
        if (shown == ui::Format::text(message) || QString(shown).remove(names).contains(words)) {
            english_ << shown;
        }
    }

    void provoke(const std::function<void()>& mistake) {
        try {
            mistake();
            english_ << "One mistake was not refused.";
        } catch (const std::runtime_error& error) {
            check(error.what());
        }
    }

private Q_SLOTS:
    void init() {
        english_.clear();
        ui::applyLanguage("pt_BR");
    }

    void cleanup() { ui::applyLanguage("en"); }

    void everyMessageOfTheEngineIsTranslated() {
        const QTemporaryDir scratch;
        QCOMPARE(QProcess::execute(QFINDTESTDATA("../../translations/engine_errors.py"),
                                   {scratch.filePath("found.ts")}),
                 0);
        const QStringList sources = translationsIn(scratch.filePath("found.ts")).keys();
        const QMap<QString, QString> built = translationsIn(":/errors_pt_BR.ts");
        QVERIFY(sources.size() > 700);
        for (const QString& source : sources) {
            if (built[source].isEmpty() || argumentsOf(built[source]) != argumentsOf(source)) {
                english_ << source;
            }
        }
        QVERIFY2(english_.isEmpty(),
                 qPrintable("Run translations/update, and translate:\n" + english_.join('\n')));
    }

    // No template may lose its messages to another.
    void everyTemplateIsRecognised() {
        static const QRegularExpression placeholder(R"(%L?(\d))");
        const QMap<QString, QString> built = translationsIn(":/errors_pt_BR.ts");
        QVERIFY(!built.isEmpty());
        for (const auto& [source, translation] : built.asKeyValueRange()) {
            const QString shown =
                ui::Format::message(QString(source).replace(placeholder, "<\\1>").toStdString());
            if (source != translation && shown != QString(translation).replace(placeholder, "<\\1>")) {
                english_ << shown;
            }
        }
        QVERIFY2(english_.isEmpty(), qPrintable(english_.join('\n')));
    }

    void messagesNestAndFollowEachOther() {
        QCOMPARE(ui::Format::message(
                     "my file.yaml: Line 3: Invalid value x for configuration a.b: it must be a number."),
                 "my file.yaml: Linha 3: O valor x é inválido para a configuração a.b: deve ser um número.");
        QCOMPARE(ui::Format::message("Node 1 is still fenced. Node 2 did not answer. Something new."),
                 "O nó 1 ainda está barrado. O nó 2 não respondeu. Something new.");
        QCOMPARE(
            ui::Format::phrase(cluster::phrase("Events", "What went wrong: %1").with("a segment is damaged")),
            "O que deu errado: um segmento está danificado");
        ui::applyLanguage("en");
        QCOMPARE(ui::Format::message("Node 2 did not answer."), "Node 2 did not answer.");
    }

    void usersTextStaysAsItIs() {
        for (const std::string name : {"topic", "No broker answered.", "%1 %L2 <b>", "it's",
                                       "a. The cluster has returned to a checkpoint meanwhile. b"}) {
            QCOMPARE(ui::Format::message("There is no group '" + name + "'."),
                     QString::fromStdString("Não existe o grupo '" + name + "'."));
        }
        QCOMPARE(ui::Format::message("The topic missing does not exist."), "O tópico missing não existe.");
        const QString odd = QString("Line 1: Node a b. ").repeated(90);
        QCOMPARE(ui::Format::message(odd.toStdString()).count(" a b."), 90);
    }

    void refusalsOfActionsAreInPortuguese() {
        test::SimDriver driver;
        ui::applyLanguage("pt_BR");
        const std::string schema =
            "{\"type\":\"record\",\"name\":\"P\",\"fields\":[{\"name\":\"n\",\"type\":\"int\"}]}";
        driver.act(RegisterSchema{"p", schema});
        driver.act(CreateTopic{"table", 1, 1, {{"cleanup.policy", "compact"}}});
        using enum workload::AppKind;
        for (const cluster::Action& action : std::vector<cluster::Action>{
                 CreateTopic{"orders"},
                 CreateTopic{""},
                 CreateTopic{"a b"},
                 CreateTopic{"t", 1, 9},
                 CreateTopic{"t", 0},
                 CreateTopic{"t", 1, 1, {{"retention.ms", "soon"}}},
                 CreateTopic{"t", 1, 1, {{"cleanup.policy", "x"}}},
                 CreateTopic{"t", 1, 1, {{"retention", "1"}}},
                 GrowTopic{"table", 1},
                 DeleteTopic{"absent"},
                 EmptyTopic{"table"},
                 Configure{NodeId{1}, {{"min.insync.replicas", "2"}}},
                 Reassign{{"table", 0}, {NodeId{1}, NodeId{1}}},
                 SendRecord{.topic = "table", .value = "no key"},
                 SendRecord{.topic = "orders", .value = "{\"n\":1.5}", .subject = "p"},
                 SendRecord{.topic = "orders", .value = "{}", .subject = "p"},
                 SendRecord{.topic = "orders", .value = "{}", .subject = "absent"},
                 Rewind{.group = "absent"},
                 ExpireTransaction{"absent"},
                 RegisterSchema{"p", "\"string\""},
                 RegisterSchema{"q", "{\"type\":\"record\",\"name\":\"1\",\"fields\":[]}"},
                 RegisterSchema{"q", "{\"type\":\"enum\",\"name\":\"E\"}"},
                 SetCompatibility{"p", "SIDEWAYS"},
                 AddApp{{"a", Producer, {{"topic", "t"}, {"acks", "7"}}}},
                 AddApp{{"a", Consumer, {}}},
                 ControlApp{.app = "absent"},
                 ControlNode{NodeVerb::Kill, NodeId{77}},
                 RemoveBroker{NodeId{1}},
                 Age{-1},
                 Checkpoint{.name = "c"}}) {
            provoke([&] { driver.act(action); });
        }
        QVERIFY2(english_.isEmpty(), qPrintable(english_.join('\n')));

        driver.window().session().performer.perform(CreateTopic{"orders"});
        VITRINE_SHOWS("toast", "O tópico 'orders' já existe.");
    }

    void mistakesInFilesAreInPortuguese() {
        for (const char* yaml :
             {"steps:\n- kil: 1", "steps:\n- kill: leadr of orders-0", "steps:\n- wait: 5",
              "steps:\n- expect: lost==0", "steps:\n- expect: lag > 0", "steps:\n- kill: 1\n  wait: 1s",
              "steps:\n- say: so {lost", "steps:\n- cut: {from: 1}",
              "steps:\n- {ask: Why, choices: [a, b], answer: 3}", "seed: 1\nseed: 2",
              "steps:\n- kill: [1\n- heal", "steps:\n- point: orders", "title: Nothing", "stepz: heal", "- 1",
              "\xff", "apps:\n- producer: {name: a, topic: b, ack: 1}\nsteps: heal",
              "cluster: {brokers: 99}\nsteps: heal",
              "cluster: {topics: [{name: t, settings: {retention.mss: 1}}]}\nsteps: heal"}) {
            provoke([&] { scenario::Scenario::parse(yaml); });
        }
        provoke([] { drill::Lab::parse("command: rm"); });
        provoke([] { scenario::Results::parse("hello"); });
        provoke([] { live::loadClusterFile(QTemporaryDir().filePath("absent.yaml").toStdString()); });
        QVERIFY2(english_.isEmpty(), qPrintable(english_.join('\n')));
    }

    void failuresToStartOrAttachAreInPortuguese() {
        for (const Settings& settings :
             std::vector<Settings>{{},
                                   {{"bootstrap.servers", "kafka:port"}},
                                   {{"bootstrap.servers", "kafka:1"}, {"security.protocol", "TLS"}},
                                   {{"bootstrap.servers", "kafka:1"}, {"schema.registry.url", "ftp://x"}}}) {
            provoke([&] { attach::Target::of(settings); });
        }
        const QTemporaryDir scratch;
        QFile other(scratch.filePath("notes.txt"));
        QVERIFY(other.open(QIODevice::WriteOnly));
        for (const QString& directory : {scratch.path(), other.fileName() + "/below"}) {
            const auto opened = live::LiveCluster::open({.directory = directory.toStdString(), .port = 0});
            QVERIFY(!opened);
            check(opened.error().message);
        }
        const auto joined = live::LiveCluster::join(scratch.path().toStdString());
        QVERIFY(!joined);
        check(joined.error().message);
        QVERIFY2(english_.isEmpty(), qPrintable(english_.join('\n')));
    }
};

VITRINE_TEST(EngineTextTest)
#include "engine_text_test.moc"
