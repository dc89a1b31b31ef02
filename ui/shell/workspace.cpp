#include "ui/shell/workspace.h"

#include "ui/applications/applications_page.h"
#include "ui/cluster/cluster_page.h"
#include "ui/drill/drill_page.h"
#include "ui/drill/drill_panel.h"
#include "ui/groups/groups_page.h"
#include "ui/health/health_page.h"
#include "ui/inspector/inspector.h"
#include "ui/partitions/partitions_page.h"
#include "ui/quorum/quorum_page.h"
#include "ui/records/records_page.h"
#include "ui/shell/navigation.h"
#include "ui/shell/start_screen.h"
#include "ui/shell/toast.h"
#include "ui/shell/top_bar.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/topic/topic_page.h"
#include "ui/wire/wire_page.h"

#include "ui/lessons/control_ring.h"
#include "ui/lessons/guide_bar.h"
#include "ui/lessons/lessons_page.h"
#include "ui/schemas/schemas_page.h"
#include "ui/shell/attached_notice.h"
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <ranges>

namespace vitrine::ui {

Workspace::Workspace(Session& session, Launcher& launcher, Guide& guide, const Preferences& preferences,
                     int height, const DrillRun* drill)
    : session_(session), navigation_(new Navigation(session)), screens_(new QStackedWidget),
      pages_(new QStackedWidget), splitter_(new QSplitter(Qt::Vertical)), inspector_(new Inspector(session)),
      notice_(new AttachedNotice(session)), toast_(new Toast(screens_)), aside_(new QWidget) {
    setObjectName("workspace");
    setAutoFillBackground(true);
    auto* cluster = new ClusterPage(session);
    addPage("showCluster", tr("Cluster"), cluster);
    addPage("showTopic", tr("Topic"), new TopicPage(session));
    addPage("showPartitions", tr("Partitions"), new PartitionsPage(session));
    addPage("showGroups", tr("Groups"), new GroupsPage(session));
    ApplicationsPage* applications = addApplicationsPage(guide, *cluster);
    addPage("showQuorum", tr("Quorum"), new QuorumPage(session));
    addPage("showRecords", tr("Records"), new RecordsPage(session));
    addPage("showWire", tr("Wire"), new WirePage(session));
    addPage("showHealth", tr("Health"), new HealthPage(session));
    addPage("showSchemas", tr("Schemas"), new SchemasPage(session));
    addPage("showLessons", tr("Lessons"), new LessonsPage(guide, launcher, session.performer));
    column(12, aside_)->setContentsMargins(0, 12, 16, 14);
    drill != nullptr ? addDrill(*drill, guide, *applications) : void(pages_->addWidget(new QWidget));
    pages_->addWidget(
        named(new EmptyState(
                  tr("An attached cluster does not show this"),
                  tr("Kafka’s protocol does not show other clients’ requests. To watch them, copy this "
                     "cluster’s shape from the Cluster menu, and run your clients against the local copy.")),
              "outOfSight", {}));

    QHBoxLayout* layout = row(0, this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(navigation_);
    layout->addWidget(screens_);
    setMinimumSize(leastSize);
    screens_->addWidget(new StartScreen(session.worlds, launcher));
    screens_->addWidget(makePages(guide, preferences, height));

    connect(navigation_, &Navigation::chosen, this, &Workspace::turnTo);
    connect(&session.selector, &Selector::revealed, this, [this] { turnTo(pageOfSelection()); });
    connect(&guide, &Guide::pageWanted, this, &Workspace::showPage);
    connect(&guide, &Guide::pointed, this,
            [this, ring = new ControlRing(this)](const scenario::Pointer& pointer, const QString& control) {
                needsInspector_ = !control.isEmpty() && control != "sendRecord" && control != "add";
                follow();
                pointAt(pointer);
                ring->surround(control);
            });
    connect(&guide, &Guide::changed, this,
            [this, &guide] { makeRoom(guide.phase() != Guide::Phase::Closed); });
    makeRoom(guide.phase() != Guide::Phase::Closed);
    connect(&session.viewer, &Viewer::changed, this, &Workspace::follow);
    connect(&session.worlds.live(), &Feed::ended, this, &Workspace::follow);
    connect(&launcher, &Launcher::starting, this, &Workspace::follow);
    connect(&session.performer, &Performer::announced, toast_, &Toast::announce);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this,
            [&session] { session.selector.select({}); });
    turnTo(drill == nullptr  ? std::clamp<int>(preferences.page, 0, LessonsAt)
           : drill->isOver() ? DrillAt
                             : ApplicationsAt);
}

void Workspace::addDrill(const DrillRun& drill, Guide& guide, ApplicationsPage& applications) {
    auto* page = new DrillPage(session_, drill);
    addPage("showDrill", tr("Drill"), page);
    drill_ = new DrillPanel(drill);
    static_cast<QBoxLayout*>(aside_->layout())->addWidget(drill_, 1);
    // A lesson would go on under the verdict.
    connect(navigation_, &Navigation::chosen, this, [this, &guide](int index) {
        if (index == DrillAt && session_.worlds.world() != World::Live) {
            guide.close();
            session_.worlds.showWorld(World::Live);
        }
    });
    connect(&drill, &DrillRun::ended, this, [this] {
        if (session_.worlds.world() == World::Live && page_ != LessonsAt) {
            turnTo(DrillAt);
        }
    });
    connect(drill_, &DrillPanel::verdictWanted, this, [this] { turnTo(DrillAt); });
    connect(drill_, &DrillPanel::leaveWanted, this, &Workspace::drillLeft);
    connect(page, &DrillPage::lessonWanted, &guide, &Guide::openLesson);
    connect(page, &DrillPage::againWanted, this, &Workspace::drillWantedAgain);
    connect(page, &DrillPage::changeWanted, this, [this] { Q_EMIT drillWanted(cluster::noClient); });
    connect(page, &DrillPage::recordsWanted, this,
            [this, &applications](const std::vector<cluster::RecordRange>& records) {
                session_.worlds.showWorld(World::Live);
                turnTo(ApplicationsAt);
                applications.showJourneys(records);
            });
}

ApplicationsPage* Workspace::addApplicationsPage(Guide& guide, ClusterPage& cluster) {
    auto* page = new ApplicationsPage(session_);
    addPage("showApplications", tr("Applications"), page);
    const auto turnThere = [this] { turnTo(ApplicationsAt); };
    connect(&session_.selector, &Selector::recordFollowed, this, turnThere);
    connect(&session_.selector, &Selector::findingRevealed, this, turnThere);
    connect(&cluster, &ClusterPage::journeyWanted, this, turnThere);
    connect(page, &ApplicationsPage::lessonWanted, &guide, &Guide::openLesson);
    connect(page, &ApplicationsPage::playWanted, this, [this, page, &cluster] {
        turnTo(ClusterAt);
        cluster.play(*page->journey());
    });
    connect(page, &ApplicationsPage::drillWanted, this, &Workspace::drillWanted);
    return page;
}

QWidget* Workspace::makePages(Guide& guide, const Preferences& preferences, int height) {
    auto* upper = new QWidget;
    sides_ = row(14, upper);
    sides_->addWidget(pages_, 1);
    sides_->addWidget(inspector_);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    upper->setMinimumHeight(260);

    splitter_->setObjectName("splitter");
    splitter_->addWidget(upper);
    splitter_->addWidget(new TimelinePanel(session_));
    splitter_->setContentsMargins(16, 12, 16, 14);
    splitter_->setStretchFactor(0, 1);
    if (!splitter_->restoreState(preferences.splitter)) {
        const int timeline = std::clamp(((height - 720) * 50 / 180) + 150, 100, 300);
        splitter_->setSizes({height - 94 - timeline, timeline});
    }
    splitter_->setHandleWidth(12);
    splitter_->setChildrenCollapsible(false);

    auto* all = new QWidget;
    QVBoxLayout* layout = column(0, all);
    topBar_ = new TopBar(session_);
    layout->addWidget(topBar_);
    layout->addWidget(new GuideBar(session_.playback, guide));
    layout->addWidget(notice_);
    QHBoxLayout* below = row(0);
    below->addWidget(splitter_, 1);
    below->addWidget(aside_);
    layout->addLayout(below, 1);
    return all;
}

void Workspace::saveTo(Preferences& preferences) const {
    preferences.page = page_;
    if (screens_->currentIndex() == 1 && page_ != LessonsAt) {
        preferences.splitter = unguided_.isEmpty() ? splitter_->saveState() : unguided_;
    }
}

void Workspace::addPage(const QString& name, const QString& title, QWidget* page) {
    navigation_->addPage(name, title);
    pages_->addWidget(page);
}

// The timeline gives the guide's bar its height, so that the page stays whole.
void Workspace::makeRoom(bool forGuide) {
    if (forGuide && unguided_.isEmpty()) {
        unguided_ = splitter_->saveState();
        splitter_->setSizes({height(), height() < 800 ? 100 : 150});
    } else if (!forGuide && !unguided_.isEmpty()) {
        splitter_->restoreState(std::exchange(unguided_, {}));
    }
}

void Workspace::showPage(const std::string& name) {
    turnTo(static_cast<int>(std::ranges::find(scenario::pageNames(), name) - scenario::pageNames().begin()));
}

SessionWidget* Workspace::page() const {
    return screens_->currentIndex() == 1 && pages_->currentIndex() < LessonsAt
               ? static_cast<SessionWidget*>(pages_->currentWidget())
               : nullptr;
}

std::string Workspace::pageName() const {
    return page_ < LessonsAt    ? std::string(scenario::pageNames().at(static_cast<size_t>(page_)))
           : page_ == LessonsAt ? "lessons"
                                : "drill";
}

void Workspace::pointAt(const scenario::Pointer& pointer) {
    for (int index = 0; index < LessonsAt; ++index) {
        static_cast<SessionWidget*>(pages_->widget(index))->pointAt(pointer);
    }
    static_cast<SessionWidget*>(splitter_->widget(1))->pointAt(pointer);
}

void Workspace::turnTo(int index) {
    // Qt would pass a clicked table's focus on to the new page's first control, which may be a Kill button.
    if (index != page_ && pages_->isAncestorOf(focusWidget()) &&
        !window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        window()->setFocus();
    }
    page_ = index;
    follow();
}

void Workspace::follow() {
    const bool hasCluster =
        session_.playback.simulation() != nullptr ||
        (session_.worlds.live().cluster != nullptr && !session_.viewer.view().nodes.empty());
    // A drill has its own page to show while its cluster starts, and after that has ended.
    const bool hasPages = hasCluster || drill_ != nullptr;
    const int page = hasCluster || !hasPages ? page_ : DrillAt;
    navigation_->setVisible(hasPages);
    navigation_->setCurrent(page);
    screens_->setCurrentIndex(hasPages ? 1 : 0);
    topBar_->setVisible(hasCluster);
    const bool isBlind = !session_.viewer.capabilities().showsClients && (page == WireAt || page == HealthAt);
    pages_->setCurrentIndex(isBlind ? OutOfSightAt : page);
    notice_->setVisible(session_.viewer.view().attachment && page != LessonsAt);
    if (notice_->isVisibleTo(this)) {
        notice_->turnTo(scenario::pageNames().at(static_cast<size_t>(page)));
    }
    inspector_->offerOpen(pageOfSelection() != page);
    placeInspector(page);
    splitter_->widget(1)->setVisible(page < LessonsAt);
}

void Workspace::placeInspector(int page) {
    const Selection& selection = session_.selector.selection();
    // The other pages need the room for details of their own.
    const bool showsDrill = drill_ != nullptr &&
                            (page == DrillAt || (page < RecordsAt && session_.worlds.world() == World::Live));
    const bool isWanted =
        page == TopicAt
            ? needsInspector_ || !is<std::monostate, TopicName, TopicPartition>(selection)
            : (page < RecordsAt && page != ApplicationsAt) || (page < LessonsAt && is<EventId>(selection));
    if (QLayout* place = showsDrill ? aside_->layout() : sides_; place->indexOf(inspector_) < 0) {
        static_cast<QBoxLayout*>(place)->addWidget(inspector_, showsDrill ? 1 : 0);
    }
    const int inspectorWidth = width() < 1400 ? 240 : 256;
    inspector_->setFixedWidth(showsDrill ? inspectorWidth + 24 : inspectorWidth);
    inspector_->setVisible(isWanted && !(showsDrill && is<std::monostate>(selection)));
    aside_->setVisible(showsDrill);
    if (showsDrill) {
        drill_->setFixedWidth(inspector_->width());
        drill_->offerVerdict(page != DrillAt);
    }
}

Workspace::Page Workspace::pageOfSelection() const {
    const auto pageOf = [](const Selection& subject) {
        return std::visit(
            Overloaded{
                [](const OneOf<TopicName, TopicPartition> auto&) { return PartitionsAt; },
                [](const GroupName&) { return GroupsAt; },
                [](const OneOf<std::monostate, NodeId, ClientName, EventId> auto&) { return ClusterAt; }},
            subject);
    };
    if (session_.selector.causes().empty()) {
        const Selection& selection = session_.selector.selection();
        return is<ClientName>(selection) ? ApplicationsAt : pageOf(selection);
    }
    using namespace events;
    const Event& event = session_.selector.causes().front()->event;
    if (is<RequestRefused, RequestFaultSet, RequestFaulted, RequestsReleased, ClientKilled, ClientFrozen,
           ClientThawed>(event.body)) {
        return ApplicationsAt;
    }
    if (is<SchemaRegistered>(event.body)) {
        return SchemasAt;
    }
    return std::ranges::max(subjectsOf(event) | std::views::transform(pageOf));
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    navigation_->setFixedWidth(width() < 1400 ? 148 : 164);
    follow();
    if (!unguided_.isEmpty()) {
        makeRoom(false);
        makeRoom(true);
    }
    toast_->place();
}

} // namespace vitrine::ui
