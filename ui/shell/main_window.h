#pragma once

#include "ui/model/preferences.h"
#include "ui/shell/launcher.h"

#include "ui/incidents/on_call.h"
#include "ui/lessons/guide.h"
#include "ui/model/session.h"
#include <QWidget>

class QMenu;

namespace vitrine::ui {

class DrillRun;
struct DrillPlan;
class Magnifier;
class SessionWidget;
class Workspace;

/// The window. It starts or joins its cluster in the background as soon as it is made.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With `attachTo`, as `Launcher::attach` takes it, no cluster is started. Nor is one if a drill runs in
    /// the directory that `options` names: the window then watches that.
    explicit MainWindow(live::OpenOptions options, const QString& clusterFile = {},
                        const QString& attachTo = {});
    ~MainWindow() override;

    /// During a drill, these are the drill's own.
    Session& session() { return shown().session; }
    Guide& guide() { return shown().guide; }
    OnCall& onCall() { return shown().onCall; }
    Launcher& launcher() { return shown().launcher; }
    /// In presenter mode, it is no child of the window.
    QWidget& workspace() const;
    /// The one on screen. Null for the lessons, a drill's page and the start screen.
    SessionWidget* page() const;
    /// That page with its run's figures, and with the other run if that is beside it. Null if `page` is.
    QWidget* picture() const;
    /// One of `scenario::pageNames`, "lessons" or "drill".
    std::string pageName() const;
    /// One of `scenario::pageNames`, or else the lessons.
    void showPage(const std::string& name);
    bool isPresenting() const { return preferences_.presenting; }
    void setTheme(Theme theme);
    void setPresenting(bool presenting);
    /// As `applyLanguage` takes it.
    void setLanguage(const QString& language);
    /// Once the cluster runs, unless that has been done before.
    void welcome();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// A cluster, and all that shows it. A drill has its own, so the user's stays as it was left.
    struct Site {
        Site(live::OpenOptions options, const QString& clusterFile,
             const std::set<std::string>& finishedLessons)
            : launcher(session.worlds, session.performer, std::move(options), clusterFile),
              guide(session, finishedLessons) {}

        Session session;
        Launcher launcher;
        Guide guide;
        OnCall onCall{session, guide};
        Workspace* workspace = nullptr;
        /// A child of the window, which outlives the site until its cluster is gone.
        DrillRun* drill = nullptr;
    };

    Site& shown() { return away_ ? *away_ : home_; }
    const Site& shown() const { return away_ ? *away_ : home_; }
    void addKeys();
    void makeWorkspace(Site& site);
    /// Runs what makes or deletes workspaces, and then shows the right one.
    void rearrange(const std::function<void()>& change);
    void askForDrill(cluster::ClientKey client);
    /// These are called from the workspace that they delete, so they act later.
    void startDrill(const DrillPlan& plan);
    void repeatDrill(const std::string& strike);
    void leaveDrill();
    void enter(DrillRun* drill);
    void closeDrill();
    void fillViewMenu(QMenu& menu);
    void addLanguages(QMenu& menu);
    void offerToKeepRunning(const QStringList& clients);

    Preferences preferences_ = Preferences::load();
    Site home_;
    std::unique_ptr<Site> away_;
    /// What the drill's dialog last held.
    std::unique_ptr<DrillPlan> plan_;
    /// Not if the window began by watching a drill.
    bool hasLaunched_ = false;
    Magnifier* magnifier_ = nullptr;
    bool mayClose_ = false;
};

} // namespace vitrine::ui
