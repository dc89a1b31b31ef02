#include "ui/shell/workspace.h"

#include "ui/applications/applications_page.h"
#include "ui/cluster/cluster_page.h"
#include "ui/drill/drill_page.h"
#include "ui/drill/drill_panel.h"
#include "ui/incidents/incident_bar.h"
#include "ui/inspector/inspector.h"
#include "ui/lessons/control_ring.h"
#include "ui/lessons/guide_bar.h"
#include "ui/lessons/lessons_page.h"
#include "ui/lessons/side_by_side.h"
#include "ui/lessons/turn_bar.h"
#include "ui/shell/attached_notice.h"
#include "ui/shell/navigation.h"
#include "ui/shell/pages.h"
#include "ui/shell/player_bar.h"
#include "ui/shell/presenter_bar.h"
#include "ui/shell/start_screen.h"
#include "ui/shell/toast.h"
#include "ui/shell/top_bar.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/widgets/fields.h"

#include <QApplication>
#include <QSplitter>
#include <QStackedWidget>

#include <ranges>

namespace vitrine::ui {

Workspace::Workspace(Session& session, Launcher& launcher, Guide& guide, OnCall& onCall,
                     const Preferences& preferences, int height, const DrillRun* drill)
    : session_(session), guide_(guide), navigation_(new Navigation(session)), screens_(new QStackedWidget),
      pages_(new QStackedWidget), splitter_(new QSplitter(Qt::Vertical)), inspector_(new Inspector(session)),
      timeline_(new TimelinePanel(session)), player_(new PlayerBar(session)),
      notice_(new AttachedNotice(session)), toast_(new Toast(screens_)), topBar_(new TopBar(session)),
      presenterBar_(new PresenterBar(session, makeLeaveButton())),
      guideBar_(new GuideBar(guide, makeLeaveButton())), turnBar_(new TurnBar(guide)),
      pictures_(new SideBySide(session, guide, pages_)), aside_(new QWidget) {
    setObjectName("workspace");
    setAutoFillBackground(true);
    auto* cluster = new ClusterPage(session);
    addPage("showCluster", tr("Cluster"), cluster);
    addPage("showTopic", tr("Topic"), makePage("topic", session));
    addPage("showPartitions", tr("Partitions"), makePage("partitions", session));
    addPage("showGroups", tr("Groups"), makePage("groups", session));
    ApplicationsPage* applications = addApplicationsPage(guide, *cluster);
    addPage("showQuorum", tr("Quorum"), makePage("quorum", session));
    addPage("showRecords", tr("Records"), makePage("records", session));
    addPage("showWire", tr("Wire"), makePage("wire", session));
    addPage("showHealth", tr("Health"), makePage("health", session));
    addPage("showSchemas", tr("Schemas"), makePage("schemas", session));
    addPage("showLessons", tr("Lessons"), new LessonsPage(guide, launcher, session.performer, onCall));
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
    screens_->addWidget(makePages(onCall, preferences, height));
    ring_ = new ControlRing(this);
    addKeys();

    connect(navigation_, &Navigation::chosen, this, [this](int index) {
        turnTo(index);
        focusPage();
    });
    connect(&session.selector, &Selector::revealed, this, [this] { turnTo(pageOfSelection()); });
    connect(&session.selector, &Selector::changed, this, [this] {
        isUsersChoice_ = true;
        follow();
    });
    connect(&onCall, &OnCall::pageWanted, this, &Workspace::showPage);
    connect(&guide, &Guide::pageWanted, this, &Workspace::showPage);
    connect(&guide, &Guide::pointed, this, &Workspace::pointAt);
    connect(&guide, &Guide::changed, this, &Workspace::follow);
    connect(&session.viewer, &Viewer::changed, this, &Workspace::follow);
    connect(&session.worlds.live(), &Feed::ended, this, &Workspace::follow);
    connect(&launcher, &Launcher::starting, this, &Workspace::follow);
    connect(&session.performer, &Performer::announced, toast_, &Toast::announce);
    guide.pointAgain();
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

QPushButton* Workspace::makeLeaveButton() {
    QPushButton* leave = smallButton("leavePresenting", tr("F5 leaves"), Look::Quiet);
    connect(leave, &QPushButton::clicked, this, &Workspace::presentingEnded);
    return leave;
}

void Workspace::addKeys() {
    pageKeys_.standInFor(*navigation_, this);
    playerKeys_.standInFor(*player_, this);
    clickerKeys_.add(Qt::Key_PageDown, this, [this] { turnTo(std::min<int>(page_ + 1, LessonsAt)); });
    clickerKeys_.add(Qt::Key_PageUp, this, [this] { turnTo(std::max(page_ - 1, 0)); });
}

QWidget* Workspace::makePages(OnCall& onCall, const Preferences& preferences, int height) {
    auto* upper = new QWidget;
    sides_ = row(14, upper);
    sides_->addWidget(pictures_, 1);
    sides_->addWidget(inspector_);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    upper->setMinimumHeight(200);

    splitter_->setObjectName("splitter");
    splitter_->addWidget(upper);
    splitter_->addWidget(timeline_);
    splitter_->setContentsMargins(16, 12, 16, 14);
    splitter_->setStretchFactor(0, 1);
    if (!splitter_->restoreState(preferences.splitter)) {
        const int timeline = std::clamp(((height - 720) * 50 / 180) + 150, 100, 300);
        splitter_->setSizes({height - 94 - timeline, timeline});
    }
    splitter_->setHandleWidth(12);
    splitter_->setChildrenCollapsible(false);

    unfoldPages_ = checkBox("unfoldPages", tr("Pages"), tr("Shows the list of pages during the lesson."));
    unfoldTimeline_ = checkBox("unfoldTimeline", tr("Events"), tr("Shows the timeline during the lesson."));
    for (QCheckBox* unfold : {unfoldPages_, unfoldTimeline_}) {
        topBar_->addControl(unfold);
        connect(unfold, &QCheckBox::toggled, this, &Workspace::follow);
    }

    auto* all = new QWidget;
    QVBoxLayout* layout = column(0, all);
    for (QWidget* bar : std::initializer_list<QWidget*>{topBar_, presenterBar_, guideBar_,
                                                        new IncidentBar(onCall), notice_}) {
        layout->addWidget(bar);
    }
    QHBoxLayout* below = row(0);
    below->addWidget(splitter_, 1);
    below->addWidget(aside_);
    layout->addLayout(below, 1);
    layout->addWidget(player_);
    layout->addWidget(turnBar_);
    return all;
}

void Workspace::saveTo(Preferences& preferences) const {
    preferences.page = page_;
    if (screens_->currentIndex() == 1 && page_ != LessonsAt) {
        preferences.splitter = usersSplit_.isEmpty() ? splitter_->saveState() : usersSplit_;
    }
}

void Workspace::addPage(const QString& name, const QString& title, QWidget* page) {
    navigation_->addPage(name, title);
    pages_->addWidget(page);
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

QWidget* Workspace::picture() const {
    return page() != nullptr ? pictures_ : nullptr;
}

void Workspace::pointAt(const scenario::Pointer& pointer, const QString& control) {
    control_ = control;
    pointsAtEvent_ = pointer.kind == scenario::Pointer::Kind::Event;
    lessonsChoice_ = session_.selector.selection();
    isUsersChoice_ = false;
    follow();
    for (int index = 0; index < LessonsAt; ++index) {
        static_cast<SessionWidget*>(pages_->widget(index))->pointAt(pointer);
    }
    timeline_->pointAt(pointer);
    ring_->surround(control);
}

void Workspace::turnTo(int index) {
    const bool turns = std::exchange(page_, index) != index;
    // Whoever goes through a lesson by keyboard keeps the focus on its buttons.
    const bool takesFocus = turns && !turnBar_->isAncestorOf(QApplication::focusWidget());
    follow();
    if (takesFocus) {
        focusPage();
    }
}

// On the page itself, from where Tab leads in. Its first control may be a Kill button.
void Workspace::focusPage() {
    if (pages_->isVisible()) {
        pages_->currentWidget()->setFocus();
    }
}

// Qt puts the controls that a page makes later at the end of the whole window's order.
bool Workspace::focusNextPrevChild(bool next) {
    const QWidget* shown = pages_->currentWidget();
    if (next && shown == focusWidget()) {
        for (QWidget* each = shown->nextInFocusChain(); each != shown; each = each->nextInFocusChain()) {
            if (shown->isAncestorOf(each) && each->isVisible() && each->isEnabled() &&
                (each->focusPolicy() & Qt::TabFocus) != 0) {
                each->setFocus(Qt::TabFocusReason);
                return true;
            }
        }
    }
    return QWidget::focusNextPrevChild(next);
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

} // namespace vitrine::ui
