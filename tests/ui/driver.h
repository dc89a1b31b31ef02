#pragma once

#include "tests/support/test.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

/// As long as a very busy machine may need.
inline const int patienceMs = qEnvironmentVariable("VITRINE_PATIENCE_MS", "60000").toInt();

#define VITRINE_AWAIT(condition)                                                                             \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, patienceMs),                      \
             qPrintable(#condition "\n" + driver.dump()))

namespace vitrine::test {

/// Waits until what `path` shows contains that text or expression.
#define VITRINE_SHOWS(path, part) VITRINE_AWAIT(driver.text(path).contains(part))

/// The real window on a real cluster in a scratch directory, used as a person would: by what it shows.
/// A path such as `broker-2/kill` is the object names of visible widgets, each inside the one before.
class Driver {
public:
    /// On free ports, unless `options` names one.
    explicit Driver(live::OpenOptions options = {.demo = live::DemoChoice::InNewCluster});

    ui::MainWindow& window() { return *window_; }
    std::string directory() const { return options_.directory; }
    /// Closes the window without asking, and opens a new one on the same directory.
    void reopen();
    void destroyWindow() { window_.reset(); }

    /// Null unless it is visible.
    QWidget* find(const QString& path) const;
    /// Whether nothing that holds the widget cuts a part of it off.
    static bool isWhole(const QWidget& widget);
    /// These wait for the widget to be visible and enabled, and throw if it never is.
    void click(const QString& path);
    void type(const QString& path, const QString& text);
    void press(const QString& path, Qt::Key key);
    /// As the keyboard would: to whatever has the focus, or has that shortcut.
    void hit(QKeyCombination key);
    /// The entry of a list, or of the menu that a button opens.
    void choose(const QString& path, const QString& entry);
    void trigger(const QString& path, const QString& entry);
    /// A table's row, or its last that contains `text`.
    void clickRow(const QString& path, int row);
    void clickRow(const QString& path, const QString& text);
    void drag(const QString& path, QPoint from, QPoint to);

    void until(const std::function<bool()>& condition, const QString& what = {}) const;
    const cluster::ClusterView& view() { return window_->session().viewer.view(); }
    /// Waits until it is done, and throws if it fails.
    void act(cluster::Action action);
    /// Shows a new simulated run, paused at its start.
    void simulate(sim::Player::Scene scene = ui::Simulation::firstScene());
    /// Moves the simulated run on by exactly that much, or back.
    void play(Duration duration);
    /// Waits until the window shows all that the simulation was told to do.
    void settle();
    /// In the first scene, a producer `hasty` with acks=1 writes to a leader that is cut off. Returns that
    /// broker.
    NodeId loseRecords();
    QString scratchFile(const QString& name) const { return scratch_.filePath(name); }

    /// A label's text, a table's rows, or else what a screen reader is told. Empty unless it is visible.
    QString text(const QString& path) const;
    /// The last number in its text, or -1.
    int64_t number(const QString& path) const;
    /// All that the window says, for a failure's message.
    QString dump() const;

private:
    QWidget* await(const QString& path) const;

    QTemporaryDir scratch_;
    live::OpenOptions options_;
    std::unique_ptr<ui::MainWindow> window_;
};

/// On the first simulated scene, paused once its group has read for a while.
class SimDriver : public Driver {
public:
    explicit SimDriver(sim::Player::Scene scene = ui::Simulation::firstScene())
        : Driver({.brokers = 1, .controllers = 1, .combined = true}) {
        simulate(std::move(scene));
        play(15s);
    }
};

} // namespace vitrine::test
