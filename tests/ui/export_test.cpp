#include "tests/ui/exported.h"
#include "tests/ui/lesson_driver.h"
#include "ui/export/picture.h"
#include "ui/export/svg_canvas.h"
#include "ui/export/waiting.h"
#include "ui/widgets/session_widget.h"

#include <QFileDialog>
#include <QPainter>
#include <QProgressBar>
#include <QtSvg/QSvgRenderer>

using namespace vitrine;
using namespace vitrine::test;

/// The window's Export menu.
class ExportTest : public QObject {
    Q_OBJECT

    static void saveAs(Driver& driver, const QString& path) {
        driver.until([&] { return driver.find("exportFile") != nullptr; }, "the file chooser");
        auto* chooser = qobject_cast<QFileDialog*>(driver.find("exportFile"));
        Q_EMIT chooser->fileSelected(path);
        chooser->close();
    }

    static void askForAnimation(Driver& driver, const QString& from, const QString& to) {
        driver.trigger("exportMenu", "This page as an animation");
        driver.type("animationDialog/from", from);
        driver.type("animationDialog/to", to);
    }

    /// The count of the simulator's steps is in it, so it tells moments within a millisecond apart.
    static std::string runSoFar(Driver& driver) {
        std::string run;
        driver.settle();
        driver.window().session().playback.simulation()->record(
            [&](std::string text) { run = std::move(text); });
        driver.settle();
        return run;
    }

    static QImage shownPage(Driver& driver) {
        ui::settle(*driver.window().page(), driver.window().session().viewer);
        return ui::imageOf(*driver.window().page(), 1);
    }

    /// Cancels as soon as the progress bar moves.
    static void cancelAtFirstProgress(Driver& driver, QObject& context) {
        auto* watch = new QTimer(&context);
        connect(watch, &QTimer::timeout, &context, [&driver, watch] {
            if (auto* bar = qobject_cast<QProgressBar*>(driver.find("exportProgress/progress"))) {
                watch->stop();
                connect(bar, &QProgressBar::valueChanged,
                        qobject_cast<QPushButton*>(driver.find("exportProgress/cancel")),
                        &QPushButton::click);
            }
        });
        watch->start(0);
    }

private Q_SLOTS:
    void everyPageAsSvgLooksLikeThePage() {
        SimDriver driver;
        for (const std::string_view name : scenario::pageNames()) {
            driver.window().showPage(std::string(name));
            const QImage shown = shownPage(driver);
            const QByteArray svg = ui::pictureOf(*driver.window().page(), ui::PictureFormat::Svg, "A page");
            QVERIFY2(textsOfSvg(svg).size() >= 2, name.data());
            QImage drawn(shown.size(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            // Qt's renderer takes a list of fonts for one name.
            QSvgRenderer(QByteArray(svg).replace(", sans-serif", "").replace(", monospace", ""))
                .render(&painter);
            // It also clips nothing, and places letters a little differently, so both are blurred.
            const auto blurred = [](const QImage& image) {
                return image.scaledToWidth(image.width() / 4, Qt::SmoothTransformation);
            };
            const double share = shareThatDiffers(blurred(shown), blurred(drawn));
            QVERIFY2(share < 0.01, qPrintable(QString("%1: %2").arg(name.data()).arg(share)));
        }
    }

    void anSvgLeavesOutWhatIsClippedAway() {
        ui::SvgCanvas canvas({200, 200}, {});
        QPainter painter(&canvas);
        painter.setClipRect(0, 0, 200, 100);
        painter.drawText(10, 50, "inside");
        painter.drawText(10, 103, "across");
        painter.drawText(10, 150, "outside");
        painter.end();
        QCOMPARE(textsOfSvg(canvas.bytes()), (QStringList{"inside", "across"}));
        QCOMPARE(canvas.bytes().count("clip-path="), 1);
    }

    void savesThePageThatIsShown() {
        SimDriver driver;
        driver.window().showPage("topic");
        const QImage shown = shownPage(driver);
        driver.trigger("exportMenu", "This page as PNG");
        saveAs(driver, driver.scratchFile("page.png"));
        VITRINE_SHOWS("toast", "page.png");
        QCOMPARE(QImage(driver.scratchFile("page.png")).size(), 2 * shown.size());

        driver.trigger("exportMenu", "This page as SVG");
        saveAs(driver, driver.scratchFile("page.svg"));
        VITRINE_SHOWS("toast", "page.svg");
        QVERIFY(textsOfSvg(bytesOfFile(driver.scratchFile("page.svg"))).contains("billing-1"));

        driver.trigger("exportMenu", "This page as SVG");
        saveAs(driver, driver.scratchFile("nowhere/page.svg"));
        VITRINE_SHOWS("toast", "could not be saved");
    }

    void anAnimationLeavesTheRunWhereItWas() {
        SimDriver driver;
        driver.window().showPage("topic");
        driver.window().session().playback.goTo(sim::World::wallClockAt(Instant(8s)));
        driver.settle();
        const QImage atItsEnd = shownPage(driver);
        driver.play(3s);
        driver.click("step");
        const std::string before = runSoFar(driver);
        const ui::Transport transport = driver.window().session().playback.transport();

        askForAnimation(driver, "6", "5");
        VITRINE_SHOWS("animationDialog/note", "must end after it begins");
        driver.type("animationDialog/to", "8");
        driver.choose("animationDialog/speed", "0.01×");
        VITRINE_SHOWS("animationDialog/note", "two minutes at most");
        QVERIFY(!driver.find("animationDialog/save")->isEnabled());
        driver.choose("animationDialog/speed", "2×");
        driver.click("animationDialog/save");
        saveAs(driver, driver.scratchFile("run.gif"));
        VITRINE_SHOWS("toast", "run.gif");

        const PlayedGif gif(driver.scratchFile("run.gif"));
        QCOMPARE(gif.frames.size(), 11);
        QCOMPARE(gif.milliseconds, 3000);
        QVERIFY(shareThatDiffers(gif.frames.last().copy(atItsEnd.rect().adjusted(0, 0, 0, -12)),
                                 atItsEnd.copy(atItsEnd.rect().adjusted(0, 0, 0, -12))) < 0.001);
        QVERIFY(shareThatDiffers(gif.frames.first(), gif.frames.last()) > 0.01);
        QCOMPARE(runSoFar(driver), before);
        QVERIFY(driver.window().session().playback.transport() == transport);
    }

    void aCancelledAnimationLeavesTheOldFile() {
        LessonDriver driver;
        driver.simulate();
        driver.play(15s);
        const std::string before = runSoFar(driver);
        const QString path = driver.fileWith("old", "run.gif");
        askForAnimation(driver, "5", "15");
        driver.click("animationDialog/save");
        QObject context;
        cancelAtFirstProgress(driver, context);
        saveAs(driver, path);
        VITRINE_AWAIT(!context.findChild<QTimer*>()->isActive() && driver.find("exportProgress") == nullptr);
        QCOMPARE(runSoFar(driver), before);
        QCOMPARE(bytesOfFile(path), "old");
        QCOMPARE(QFileInfo(path).dir().entryList({"run.gif*"}).size(), 1);
    }

    void filmsTheLiveClustersPast() {
        LessonDriver driver;
        const ui::Playback& playback = driver.window().session().playback;
        VITRINE_AWAIT(driver.window().page() != nullptr &&
                      playback.reach().second - playback.reach().first > 1500);
        askForAnimation(driver, "1.5", "1");
        driver.click("animationDialog/save");
        saveAs(driver, driver.scratchFile("live.gif"));
        VITRINE_SHOWS("toast", "live.gif");
        QCOMPARE(PlayedGif(driver.scratchFile("live.gif")).frames.size(), 6);
        QVERIFY(!driver.window().session().viewer.showsThePast());
    }

    void writesAHandoutOfTheOpenLessonOrOfAnother() {
        LessonDriver driver;
        driver.guide().openFile(driver.fileWith("title: My own\nsteps: [{say: First.}, {say: Second.}]\n"));
        driver.arrive();
        driver.trigger("exportMenu", "A lesson as a handout");
        driver.click("handoutDialog/save");
        saveAs(driver, driver.scratchFile("mine.html"));
        VITRINE_SHOWS("toast", "mine.html");
        QVERIFY(bytesOfFile(driver.scratchFile("mine.html")).contains("<h1>My own</h1>"));
        QCOMPARE(driver.guide().position(), 1U);

        driver.trigger("exportMenu", "A lesson as a handout");
        driver.choose("handoutDialog/lesson", "Keys, partitions and order");
        driver.click("handoutDialog/save");
        saveAs(driver, driver.scratchFile("nowhere/keys.html"));
        VITRINE_SHOWS("toast", "keys.html could not be saved");
    }
};

VITRINE_TEST(ExportTest)
#include "export_test.moc"
