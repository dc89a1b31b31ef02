// The window's frames, idle load and memory. docs/performance.md has the method and the results.
// Usage: vitrine-window-bench [MINUTES of traffic for the memory]

#include "tests/ui/driver.h"
#include "ui/model/language.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>
#include <QTimer>
#include <ctime>
#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;

namespace {

/// A frame is all that the GUI thread does from one paint of the window to the end of the next.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    std::vector<double> frames;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool paints = event->type() == QEvent::UpdateRequest;
        const bool counts = QThread::currentThread() == thread() && depth_++ == 0 && !paused;
        QElapsedTimer clock;
        clock.start();
        const bool taken = QApplication::notify(receiver, event);
        depth_ -= QThread::currentThread() == thread() ? 1 : 0;
        if (counts) {
            work_ += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        }
        if (counts && paints) {
            frames.push_back(std::exchange(work_, 0));
        }
        return taken;
    }

    bool paused = true;

private:
    int depth_ = 0;
    double work_ = 0;
};

void pass(Duration duration) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::duration_cast<Milliseconds>(duration), &loop, &QEventLoop::quit);
    loop.exec();
}

double residentMegabytes() {
    QFile file("/proc/self/statm");
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() * 4096 / 1e6 : 0;
}

void measureFrames(TimedApplication& application) {
    test::Driver driver({.brokers = 9});
    driver.until([&] { return driver.text("health").endsWith("Healthy"); });
    driver.act(CreateTopic{"big", 1});
    driver.act(CreateTopic{"wide", 999});
    driver.until([&] { return driver.view().partition({"wide", 998}) != nullptr; });
    QProcess::execute("sh", {"-c", QString("seq 10000000 | kcat -P -t big -b %1")
                                       .arg(QString::fromStdString(driver.view().bootstrap()))});
    driver.until([&] { return driver.view().partition({"big", 0})->highWatermark == Offset{10'000'000}; });
    driver.act(AddApp{
        {"writer", AppKind::Producer, {{"topic", "wide"}, {"records.per.second", "200"}, {"keys", "5000"}}}});
    driver.act(AddApp{{"appender", AppKind::Producer, {{"topic", "big"}, {"records.per.second", "100"}}}});
    driver.act(AddApp{{"reader", AppKind::Consumer, {{"topic", "wide"}}}});
    pass(10s);
    for (const QString page : {"Cluster", "Partitions", "Groups", "Quorum", "Records", "Wire", "Health"}) {
        driver.click("show" + page);
        driver.window().session().worlds.capture(page == "Wire");
        pass(1s);
        application.paused = false;
        for (int step = 0; step < 40; ++step) {
            if (page == "Partitions") {
                driver.press("lanes", step / 10 % 2 == 0 ? Qt::Key_Plus : Qt::Key_Minus);
            }
            pass(250ms);
        }
        application.paused = true;
        std::vector<double> frames = std::exchange(application.frames, {});
        std::ranges::sort(frames);
        fmt::print("{}: {} frames, median {:.1f} ms, 95% under {:.1f} ms\n", page.toStdString(),
                   frames.size(), frames.at(frames.size() / 2), frames.at(frames.size() * 95 / 100));
    }
}

void measureIdleLoad() {
    test::Driver driver(live::OpenOptions{});
    driver.until([&] { return driver.text("health").endsWith("Healthy"); });
    driver.act(CreateTopic{"quiet", 12});
    pass(3s);
    const std::clock_t before = std::clock();
    pass(20s);
    fmt::print("Idle: {:.1f}% of a core\n",
               static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 20 * 100);
}

void measureGoingBack() {
    test::Driver driver(live::OpenOptions{});
    driver.simulate();
    driver.play(5min);
    std::array<qint64, 9> times{};
    for (qint64& time : times) {
        QElapsedTimer clock;
        clock.start();
        driver.play(-100ms);
        time = clock.elapsed();
    }
    std::ranges::sort(times);
    fmt::print("Going back at the end of five minutes: {} ms (median of 9, from {} to {})\n", times[4],
               times.front(), times.back());
}

void measureMemory(int minutes) {
    const test::Driver driver;
    for (int minute = 1; minute <= minutes; ++minute) {
        pass(1min);
        fmt::print("After {} min of the demo shop: {:.0f} MB\n", minute, residentMegabytes());
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    TimedApplication application(argc, argv);
    ui::applyLanguage("en");
    if (const int minutes = QApplication::arguments().value(1).toInt(); minutes > 0) {
        measureMemory(minutes);
    } else {
        measureIdleLoad();
        measureGoingBack();
        measureFrames(application);
    }
    return 0;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
