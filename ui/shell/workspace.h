#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/model/preferences.h"
#include "ui/model/session.h"
#include "ui/shell/launcher.h"

#include <QWidget>

class QBoxLayout;
class QSplitter;
class QStackedWidget;

namespace vitrine::ui {

class ApplicationsPage;
class AttachedNotice;
class ClusterPage;
class DrillPanel;
class DrillRun;
class Guide;
class Inspector;
class Navigation;
class SessionWidget;
class Toast;

/// All that the window holds: the pages and what surrounds them, or the start screen in their place.
class Workspace : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize leastSize{1024, 620};

    /// `height` is what the window will have. With a `drill`, the session shows that drill's cluster.
    Workspace(Session& session, Launcher& launcher, Guide& guide, const Preferences& preferences, int height,
              const DrillRun* drill = nullptr);

    Navigation& navigation() const { return *navigation_; }
    /// One of `scenario::pageNames`, or else the lessons.
    void showPage(const std::string& name);
    /// The one on screen. Null for the lessons, a drill's page and the start screen.
    SessionWidget* page() const;
    /// As `showPage` takes it. "drill" for a drill's page.
    std::string pageName() const;
    void saveTo(Preferences& preferences) const;

Q_SIGNALS:
    /// With the client whose topics it is about, or `noClient`.
    void drillWanted(vitrine::cluster::ClientKey client);
    /// Without a strike, the whole drill.
    void drillWantedAgain(const std::string& strike);
    void drillLeft();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page : uint8_t {
        ClusterAt,
        TopicAt,
        PartitionsAt,
        GroupsAt,
        ApplicationsAt,
        QuorumAt,
        RecordsAt,
        WireAt,
        HealthAt,
        SchemasAt,
        LessonsAt,
        DrillAt,
        /// In the place of those that the cluster cannot show.
        OutOfSightAt
    };

    QWidget* makePages(Guide& guide, const Preferences& preferences, int height);
    ApplicationsPage* addApplicationsPage(Guide& guide, ClusterPage& cluster);
    void addDrill(const DrillRun& drill, Guide& guide, ApplicationsPage& applications);
    void addPage(const QString& name, const QString& title, QWidget* page);
    void turnTo(int index);
    void follow();
    void pointAt(const scenario::Pointer& pointer);
    void placeInspector(int page);
    void makeRoom(bool forGuide);
    /// The page that shows most of the selection.
    Page pageOfSelection() const;

    Session& session_;
    Navigation* navigation_;
    QStackedWidget* screens_;
    QStackedWidget* pages_;
    QSplitter* splitter_;
    Inspector* inspector_;
    AttachedNotice* notice_;
    Toast* toast_;
    QWidget* topBar_ = nullptr;
    /// The inspector is in one of these two: beside the page, or under the drill's panel.
    QBoxLayout* sides_ = nullptr;
    QWidget* aside_;
    /// Null without a drill.
    DrillPanel* drill_ = nullptr;
    int page_ = 0;
    /// A lesson asks for a control that the Topic page does not have itself.
    bool needsInspector_ = false;
    /// The splitter as it was before a lesson.
    QByteArray unguided_;
};

} // namespace vitrine::ui
