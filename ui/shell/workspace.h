#pragma once

#include "ui/model/preferences.h"
#include "ui/model/session.h"
#include "ui/shell/launcher.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace vitrine::ui {

class AttachedNotice;
class ClusterPage;
class Guide;
class Inspector;
class Navigation;
class Toast;

/// All that the window holds: the pages and what surrounds them, or the start screen in their place.
class Workspace : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize leastSize{1120, 620};

    /// `height` is what the window will have.
    Workspace(Session& session, Launcher& launcher, Guide& guide, const Preferences& preferences, int height);

    Navigation& navigation() const { return *navigation_; }
    /// One of `scenario::pageNames`, or else the lessons.
    void showPage(const std::string& name);
    void saveTo(Preferences& preferences) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page : uint8_t {
        ClusterAt,
        PartitionsAt,
        GroupsAt,
        ApplicationsAt,
        QuorumAt,
        RecordsAt,
        WireAt,
        HealthAt,
        SchemasAt,
        LessonsAt,
        /// In the place of those that the cluster cannot show.
        OutOfSightAt
    };

    QWidget* makePages(Guide& guide, const Preferences& preferences, int height);
    void addApplicationsPage(Guide& guide, ClusterPage& cluster);
    void addPage(const QString& name, const QString& title, QWidget* page);
    void turnTo(int index);
    void follow();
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
    int page_ = 0;
    /// The splitter as it was before a lesson.
    QByteArray unguided_;
};

} // namespace vitrine::ui
