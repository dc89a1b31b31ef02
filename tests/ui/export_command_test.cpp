#include "core/worlds/live/blocking_cluster.h"
#include "core/worlds/live/live_cluster.h"
#include "tests/support/test.h"
#include "tests/ui/exported.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace vitrine;
using namespace vitrine::test;

namespace {

const QByteArray smallLesson =
    "title: '<script>alert(1)</script> & co'\n"
    "compare: {setting: key, cause: red, cure: blue, figures: [{label: Records, of: records of orders}]}\n"
    "cluster: {brokers: 1, controllers: 1, topics: [{name: orders, partitions: 1}]}\n"
    "steps:\n"
    "  - {show: topic, say: The **topic** is empty.}\n"
    "  - say: \"It still is.\\x1b <img src=x>\"\n"
    "  - prompt: Send one.\n"
    "    send: {topic: orders, key: $value, value: \"<b>&\\x01\"}\n"
    "    hints: [Click the button.]\n"
    "  - {send: {topic: orders, key: more, value: more}, only: cure}\n"
    "  - wait: 2s\n"
    "  - point: {records: orders, from: 0, to: 0}\n"
    "    ask: How many?\n"
    "    choices: [{say: None, why: One was sent.}, Some]\n"
    "    answer: 2\n"
    "recap: ['There are {records of orders}.']\n";

} // namespace

/// The real program, in an empty home and without a display.
class ExportCommandTest : public QObject {
    Q_OBJECT

    struct Ended {
        int status = 0;
        QString out;
        QString err;
    };

    Ended run(const QString& line) const {
        QProcessEnvironment environment;
        environment.insert("HOME", path("home"));
        environment.insert("XDG_CACHE_HOME", cache_.path());
        environment.insert("XDG_RUNTIME_DIR", cache_.path());
        environment.insert("LANG", "C.UTF-8");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder_->path());
        program.start(QCoreApplication::applicationDirPath() + "/vitrine",
                      QStringList("export") + line.split(' '));
        const bool hasEnded =
            program.waitForFinished(120'000) && program.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? program.exitCode() : -1, program.readAllStandardOutput(),
                program.readAllStandardError()};
    }

    /// What it wrote. Throws unless it succeeds without a word.
    QByteArray made(const QString& line, const QString& file) const {
        const Ended ended = run(line + " -o " + file);
        return ended.status == 0 && ended.err.isEmpty() ? bytesOfFile(path(file))
                                                        : throw std::runtime_error(ended.err.toStdString());
    }

    QString path(const QString& name) const { return folder_->filePath(name); }

    void put(const QString& name, const QByteArray& bytes) const {
        QFileInfo(path(name)).dir().mkpath(".");
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static QList<QByteArray> picturesIn(const QString& html) {
        QList<QByteArray> pictures;
        for (const auto& match :
             QRegularExpression("src=\"data:image/svg.xml;base64,([^\"]*)").globalMatch(html)) {
            pictures << QByteArray::fromBase64(match.captured(1).toLatin1());
        }
        return pictures;
    }

    std::optional<QTemporaryDir> folder_;
    QTemporaryDir cache_;

private Q_SLOTS:
    void init() {
        folder_.emplace();
        put("small.yaml", smallLesson);
    }

    void aStepIsPicturedWithItsRecords() {
        const QByteArray svg = made("keys-and-order --step 4", "step.svg");
        const QStringList texts = textsOfSvg(svg);
        QVERIFY(texts.count("order-7") >= 3);
        QVERIFY(texts.contains("shipped"));
        QVERIFY(svg.count("<image") < 4);
        QCOMPARE(made("keys-and-order --step 4", "again.svg"), svg);
        QVERIFY(!QFileInfo::exists(path("home")));
    }

    void thePreferencesAreNeitherReadNorChanged() {
        const QByteArray preferences = "[General]\ntheme=dark\nlanguage=pt_BR\n";
        put("home/.config/vitrine/window.ini", preferences);
        const QImage light = QImage::fromData(made("small.yaml --size 800x400", "light.png"));
        QCOMPARE(light.size(), QSize(1600, 800));
        QVERIFY(light.pixelColor(0, 0).lightness() > 200);
        QVERIFY(QImage::fromData(made("small.yaml --theme dark", "dark.png")).pixelColor(0, 0).lightness() <
                50);
        QVERIFY(textsOfSvg(made("small.yaml", "en.svg")).join(' ').contains("Partition"));
        QVERIFY(textsOfSvg(made("small.yaml --lang pt_BR", "pt.svg")).join(' ').contains("Partição"));
        QCOMPARE(bytesOfFile(path("home/.config/vitrine/window.ini")), preferences);
        QCOMPARE(QDir(path("home/.config/vitrine")).entryList(QDir::Files), QStringList("window.ini"));
    }

    void aPageIsPicturedAtATimeOfEitherRun() {
        QVERIFY(textsOfSvg(made("small.yaml --page records", "end.svg")).contains("red"));
        QVERIFY(textsOfSvg(made("small.yaml --page records --cure", "cure.svg")).contains("blue"));
        QVERIFY(!textsOfSvg(made("small.yaml --page records --at 00:00", "start.svg")).contains("red"));
    }

    void aHandoutIsWholeAndKeepsTextAsText() {
        const QString html = made("small.yaml", "small.html");
        for (const char* part :
             {"<h1>&lt;script&gt;alert(1)&lt;/script&gt; &amp; co</h1>", "&lt;img src=x&gt;",
              "<strong>topic</strong>", "Click the button.", "<details><summary>The answer", "One was sent.",
              "key = red", "key = blue", "<td>1</td>\n<td>2</td>", "There are 2.", "<dt>topic</dt>"}) {
            QVERIFY2(html.contains(part), part);
        }
        QVERIFY(!html.contains(QRegularExpression("<script|<b>&|\x1b|\x01|(src|href)=\"(?!data:|#)|url\\(")));
        // The cure's first steps are the cause's, and three steps share the empty topic.
        QCOMPARE(html.count("It still is."), 1);
        const QList<QByteArray> pictures = picturesIn(html);
        QCOMPARE(pictures.size(), 3);
        QCOMPARE(textsOfSvg(pictures[1]).count("red"), 1);
        QVERIFY(textsOfSvg(pictures[2]).contains("blue"));
    }

    void aCoursesLessonTakesItsGlossary() {
        put("course/mine.yaml", "\xef\xbb\xbftitle: Mine\r\nsteps: [{say: A saga.}]\r\n");
        put("course/glossary.yaml", "[{term: saga, means: A chain of <steps>.}]");
        QVERIFY(made("mine --course course", "mine.html").contains("<dd>A chain of &lt;steps&gt;.</dd>"));
    }

    void anAnimationHasItsFramesAndItsLength() {
        const Ended ended =
            run("keys-and-order --from 6s --to 8s --speed 4 --size 640x360 --progress -o run.gif");
        QVERIFY2(ended.status == 0, qPrintable(ended.err));
        QCOMPARE(ended.out, "1/6\n2/6\n3/6\n4/6\n5/6\n6/6\n");
        const PlayedGif gif(path("run.gif"));
        QCOMPARE(gif.frames.size(), 6);
        QCOMPARE(gif.frames.first().size(), QSize(640, 360));
        QCOMPARE(gif.milliseconds, 2500);
    }

    void picturesARunningCluster() {
        live::BlockingCluster cluster(live::LiveCluster::start({.directory = path("live").toStdString(),
                                                                .brokers = 1,
                                                                .controllers = 1,
                                                                .combined = true,
                                                                .port = 0})
                                          .value());
        QVERIFY(cluster.perform(cluster::actions::Recover{}));
        QVERIFY(cluster.perform(cluster::actions::CreateTopic{"letters", 2, 1, {}}));
        QVERIFY(textsOfSvg(made("--dir live --page topic --topic letters", "live.svg")).contains("letters"));
    }

    void refuses_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("small.yaml") << 2 << "-o takes a file";
        QTest::newRow("small.yaml -o a.jpg") << 2 << ".png, .svg, .gif or .html";
        QTest::newRow("small.yaml -o a.png --colour red") << 2 << "colour";
        QTest::newRow("small.yaml -o a.png --size 99999x99999") << 2 << "640x360 to 3840x2160";
        QTest::newRow("small.yaml -o a.png --page attic") << 2 << "cluster, topic";
        QTest::newRow("small.yaml -o a.png --step 0") << 2 << "counted from 1";
        QTest::newRow("small.yaml -o a.png --step 1 --at 1s") << 2 << "either --step or --at";
        QTest::newRow("small.yaml -o a.png --at soon") << 2 << "--at takes a time";
        QTest::newRow("small.yaml -o a.png --speed 2") << 2 << "only with an animation";
        QTest::newRow("small.yaml -o a.gif --speed nan") << 2 << "0.01 to 100";
        QTest::newRow("-o a.html") << 2 << "needs a lesson";
        QTest::newRow("small.yaml -o nowhere/a.html") << 1 << "nowhere/a.html could not be saved";
        QTest::newRow("keys-and-ordre -o a.png") << 1 << "keys-and-order";
        QTest::newRow("missing.yaml -o a.png") << 1 << "missing.yaml";
        QTest::newRow("keys-and-order --cure -o a.png") << 1 << "no cure";
        QTest::newRow("small.yaml -o a.png --step 9") << 1 << "only 4 steps";
        QTest::newRow("small.yaml -o a.png --at 1h") << 1 << "The run ends at";
        QTest::newRow("small.yaml -o a.png --topic attic") << 1 << "no topic or partition attic";
        QTest::newRow("small.yaml -o a.gif --speed 0.01") << 1 << "two minutes at most";
        QTest::newRow("--dir nothing -o a.png") << 1 << "nothing";
    }

    void refuses() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Ended ended = run(QTest::currentDataTag());
        QVERIFY2(ended.err.contains(cause), qPrintable(ended.err));
        QCOMPARE(ended.status, status);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList("small.yaml"));
    }
};

VITRINE_TEST(ExportCommandTest)
#include "export_command_test.moc"
