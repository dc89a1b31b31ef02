#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/model/preferences.h"
#include "ui/model/session.h"
#include "ui/shell/launcher.h"
#include "ui/shell/spare_keys.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace vitrine::ui {

class ApplicationsPage;
class AttachedNotice;
class ClusterPage;
class ControlRing;
class DrillPanel;
class DrillRun;
class Guide;
class GuideBar;
class Inspector;
class Navigation;
class OnCall;
class PresenterBar;
class SessionWidget;
class SideBySide;
class Toast;
class TopBar;
class TurnBar;

/// All that the window holds: the pages and what surrounds them, or the start screen in their place.
class Workspace : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize leastSize{1024, 620};
    /// Presenter mode magnifies the workspace as far as leaves it this much.
    static constexpr QSize presentingSize{1024, 660};

    /// `height` is what the window will have. With a `drill`, the session shows that drill's cluster.
    Workspace(Session& session, Launcher& launcher, Guide& guide, OnCall& onCall,
              const Preferences& preferences, int height, const DrillRun* drill = nullptr);

    Navigation& navigation() const { return *navigation_; }
    /// One of `scenario::pageNames`, or else the lessons.
    void showPage(const std::string& name);
    /// The one on screen. Null for the lessons, a drill's page and the start screen.
    SessionWidget* page() const;
    /// That page with its run's figures, and with the other run if that is beside it. Null if `page` is.
    QWidget* picture() const;
    /// As `showPage` takes it. "drill" for a drill's page.
    std::string pageName() const;
    /// Hides all but the page, the lesson, and what its step needs.
    void setPresenting(bool presenting);
    void focusPage();
    /// Closes what the user has opened. With nothing open, it ends presenter mode.
    void escape();
    void saveTo(Preferences& preferences) const;

Q_SIGNALS:
    /// With the client whose topics it is about, or `noClient`.
    void drillWanted(vitrine::cluster::ClientKey client);
    /// Without a strike, the whole drill.
    void drillWantedAgain(const std::string& strike);
    void drillLeft();
    void presentingEnded();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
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

    QPushButton* makeLeaveButton();
    void addKeys();
    QWidget* makePages(OnCall& onCall, const Preferences& preferences, int height);
    ApplicationsPage* addApplicationsPage(Guide& guide, ClusterPage& cluster);
    void addDrill(const DrillRun& drill, Guide& guide, ApplicationsPage& applications);
    void addPage(const QString& name, const QString& title, QWidget* page);
    void turnTo(int index);
    void pointAt(const scenario::Pointer& pointer, const QString& control);
    /// The page that shows most of the selection.
    Page pageOfSelection() const;

    /// Shows the parts that are wanted now, and hides the others.
    void follow();
    void placeNavigation(bool hasPages);
    void placeTimeline(bool hasTime, bool showsBoth);
    void placeInspector(int page);
    void makeRoom(bool forPicture);
    bool isGuided() const;
    /// Whether it has the control that the lesson asks for.
    bool holdsControl(const QWidget& part) const;
    bool needsInspector() const;
    bool wantsInspector(int page) const;

    Session& session_;
    Guide& guide_;
    Navigation* navigation_;
    QStackedWidget* screens_;
    QStackedWidget* pages_;
    QSplitter* splitter_;
    Inspector* inspector_;
    SessionWidget* timeline_;
    QWidget* player_;
    AttachedNotice* notice_;
    Toast* toast_;
    TopBar* topBar_;
    PresenterBar* presenterBar_;
    GuideBar* guideBar_;
    TurnBar* turnBar_;
    SideBySide* pictures_;
    ControlRing* ring_ = nullptr;
    QCheckBox* unfoldPages_ = nullptr;
    QCheckBox* unfoldTimeline_ = nullptr;
    /// The inspector is in one of these two: beside the page, or under the drill's panel.
    QBoxLayout* sides_ = nullptr;
    QWidget* aside_;
    /// Null without a drill.
    DrillPanel* drill_ = nullptr;
    int page_ = 0;
    bool presenting_ = false;
    /// What the lesson's step asks for, and what it has selected.
    QString control_;
    bool pointsAtEvent_ = false;
    Selection lessonsChoice_;
    /// The user has selected something since.
    bool isUsersChoice_ = false;
    /// The splitter as it was before a lesson or presenter mode.
    QByteArray usersSplit_;
    SpareKeys pageKeys_;
    SpareKeys playerKeys_;
    /// They turn the pages, in presenter mode outside a lesson.
    SpareKeys clickerKeys_;
};

} // namespace vitrine::ui
