#pragma once

#include "tests/support/test.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

/// Waits for a condition for as long as a very busy machine may need.
#define VITRINE_AWAIT(condition)                                                                             \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, 60'000),                          \
             qPrintable(#condition "\n" + driver.dump()))

namespace vitrine::test {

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
    /// Waits for the widget to be visible and enabled. These fail the test if it never is.
    void click(const QString& path);
    void type(const QString& path, const QString& text);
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

} // namespace vitrine::test
