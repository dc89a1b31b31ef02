#pragma once

#include "ui/model/preferences.h"
#include "ui/shell/launcher.h"

#include "ui/lessons/guide.h"
#include "ui/model/session.h"
#include <QWidget>

class QMenu;

namespace vitrine::ui {

class Magnifier;
class Workspace;

/// The window. It starts or joins its cluster in the background as soon as it is made.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With `attachTo`, as `Launcher::attach` takes it, no cluster is started.
    explicit MainWindow(live::OpenOptions options, const QString& clusterFile = {},
                        const QString& attachTo = {});
    ~MainWindow() override;

    Session& session() { return session_; }
    Guide& guide() { return guide_; }
    Launcher& launcher() { return launcher_; }
    /// In presenter mode, it is no child of the window.
    QWidget& workspace() const;
    void setTheme(Theme theme);
    void setPresenting(bool presenting);
    /// As `applyLanguage` takes it.
    void setLanguage(const QString& language);
    /// Once the cluster runs, unless that has been done before.
    void welcome();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void makeWorkspace();
    void fillViewMenu(QMenu& menu);
    void addLanguages(QMenu& menu);
    void offerToKeepRunning(const QStringList& clients);

    Preferences preferences_ = Preferences::load();
    Session session_;
    Launcher launcher_;
    Guide guide_{session_, preferences_.finishedLessons};
    Workspace* workspace_ = nullptr;
    Magnifier* magnifier_ = nullptr;
    bool mayClose_ = false;
};

} // namespace vitrine::ui
