#pragma once

#include "ui/shell/launcher.h"

#include <QWidget>

class QStackedWidget;

namespace vitrine::ui {

class Inspector;
class Navigation;
class Toast;

/// The window. It starts or joins its cluster in the background as soon as it is made.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(live::OpenOptions options);
    ~MainWindow() override;

    Session& session() { return session_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeWorkspace();
    void addPage(const QString& name, const QString& title, QWidget* page);
    void showPage(int index);
    void showCluster(bool shown);
    /// The page that shows most of the selection.
    int pageOfSelection() const;
    void offerToKeepRunning(const QStringList& clients);

    Session session_;
    Launcher launcher_;
    Navigation* navigation_;
    QStackedWidget* screens_;
    QStackedWidget* pages_;
    Inspector* inspector_;
    Toast* toast_;
    bool mayClose_ = false;
};

} // namespace vitrine::ui
