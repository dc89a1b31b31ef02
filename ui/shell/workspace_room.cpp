// Which parts of the workspace are shown. A lesson and presenter mode give the picture all the room that
// the step does not need for something else.
#include "ui/shell/workspace.h"

#include "ui/drill/drill_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/lessons/guide_bar.h"
#include "ui/lessons/side_by_side.h"
#include "ui/lessons/turn_bar.h"
#include "ui/shell/attached_notice.h"
#include "ui/shell/navigation.h"
#include "ui/shell/presenter_bar.h"
#include "ui/shell/toast.h"
#include "ui/shell/top_bar.h"

#include <QKeyEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace vitrine::ui {

namespace {

/// In a smaller window, a lesson folds the navigation, or the timeline, away.
constexpr QSize roomyForLessons{1180, 820};
/// A narrower one cannot hold two pictures and the inspector.
constexpr int roomyForInspector = 1400;

} // namespace

bool Workspace::isGuided() const {
    return guide_.phase() != Guide::Phase::Closed;
}

bool Workspace::holdsControl(const QWidget& part) const {
    return !control_.isEmpty() &&
           (part.objectName() == control_ || part.findChild<QWidget*>(control_) != nullptr);
}

void Workspace::setPresenting(bool presenting) {
    presenting_ = presenting;
    isUsersChoice_ = false;
    guideBar_->setPresenting(presenting);
    turnBar_->setPresenting(presenting);
    follow();
}

void Workspace::follow() {
    const bool hasCluster =
        session_.playback.simulation() != nullptr ||
        (session_.worlds.live().cluster != nullptr && !session_.viewer.view().nodes.empty());
    // A drill has its own page to show while its cluster starts, and after that has ended.
    const bool hasPages = hasCluster || drill_ != nullptr;
    const int page = hasCluster || !hasPages ? page_ : DrillAt;
    screens_->setCurrentIndex(hasPages ? 1 : 0);
    const bool isBlind = !session_.viewer.capabilities().showsClients && (page == WireAt || page == HealthAt);
    pages_->setCurrentIndex(isBlind ? OutOfSightAt : page);
    notice_->setVisible(session_.viewer.view().attachment && page != LessonsAt);
    if (notice_->isVisibleTo(this)) {
        notice_->turnTo(scenario::pageNames().at(static_cast<size_t>(page)));
    }
    navigation_->setCurrent(page);
    placeNavigation(hasPages);
    topBar_->holdBackErrors(isGuided() && guide_.phase() != Guide::Phase::Over && !guide_.lesson().empty());
    topBar_->offer(control_, presenting_);
    topBar_->setVisible(hasCluster && (!presenting_ || holdsControl(*topBar_)));
    presenterBar_->setVisible(presenting_ && !isGuided());
    presenterBar_->setTitle(navigation_->currentTitle());
    inspector_->offerOpen(pageOfSelection() != page);
    placeInspector(page);
    const bool both =
        page < LessonsAt && guide_.showsBoth() && (inspector_->isHidden() || width() >= roomyForInspector);
    pictures_->present(page < LessonsAt ? pageName() : std::string(), both);
    placeTimeline(page < LessonsAt, both);
    makeRoom(isGuided() || presenting_);
}

void Workspace::placeNavigation(bool hasPages) {
    const bool folds = isGuided() && width() < roomyForLessons.width();
    const bool shown =
        hasPages && (holdsControl(*navigation_) || (!presenting_ && (!folds || unfoldPages_->isChecked())));
    navigation_->setVisible(shown);
    unfoldPages_->setVisible(folds && !presenting_);
    pageKeys_.setEnabled(hasPages && !shown);
    clickerKeys_.setEnabled(hasPages && presenting_ && !isGuided());
}

void Workspace::placeTimeline(bool hasTime, bool showsBoth) {
    const bool folds = isGuided() && height() < roomyForLessons.height();
    const bool isNeeded = pointsAtEvent_ || holdsControl(*timeline_);
    const bool whole = hasTime && (isNeeded || (!presenting_ && (!folds || unfoldTimeline_->isChecked())));
    // Two pictures come with the clock that they share.
    const bool brief = hasTime && !whole && (!presenting_ || showsBoth);
    timeline_->setVisible(whole);
    player_->setVisible(brief);
    unfoldTimeline_->setVisible(folds && !presenting_);
    playerKeys_.setEnabled(hasTime && !whole && !brief && session_.playback.simulation() != nullptr);
}

// Every node and application has the same buttons, and the inspector's are those of the selected one.
bool Workspace::needsInspector() const {
    if (control_.isEmpty() || holdsControl(*topBar_) || holdsControl(*navigation_) ||
        holdsControl(*timeline_)) {
        return false;
    }
    const QWidget* shown = pages_->currentWidget();
    return (guide_.cue() != nullptr && guide_.cue()->action &&
            is<NodeId, ClientName>(session_.selector.selection())) ||
           std::ranges::none_of(shown->findChildren<QWidget*>(control_),
                                [shown](const QWidget* each) { return each->isVisibleTo(shown); });
}

bool Workspace::wantsInspector(int page) const {
    const Selection& selection = session_.selector.selection();
    if (page < LessonsAt && needsInspector()) {
        return true;
    }
    if ((isGuided() || presenting_) && (!isUsersChoice_ || is<std::monostate>(selection))) {
        return false;
    }
    // The other pages need the room for details of their own.
    return page == TopicAt
               ? !is<std::monostate, TopicName, TopicPartition>(selection)
               : (page < RecordsAt && page != ApplicationsAt) || (page < LessonsAt && is<EventId>(selection));
}

void Workspace::placeInspector(int page) {
    const bool showsDrill = drill_ != nullptr &&
                            (page == DrillAt || (page < RecordsAt && session_.worlds.world() == World::Live));
    if (QLayout* place = showsDrill ? aside_->layout() : sides_; place->indexOf(inspector_) < 0) {
        static_cast<QBoxLayout*>(place)->addWidget(inspector_, showsDrill ? 1 : 0);
    }
    const int inspectorWidth = width() < roomyForInspector ? 240 : 256;
    inspector_->setFixedWidth(showsDrill ? inspectorWidth + 24 : inspectorWidth);
    inspector_->setVisible(wantsInspector(page) &&
                           !(showsDrill && is<std::monostate>(session_.selector.selection())));
    aside_->setVisible(showsDrill);
    if (showsDrill) {
        drill_->setFixedWidth(inspector_->width());
        drill_->offerVerdict(page != DrillAt);
    }
}

void Workspace::makeRoom(bool forPicture) {
    if (forPicture == !usersSplit_.isEmpty()) {
        return;
    }
    if (forPicture) {
        usersSplit_ = splitter_->saveState();
        splitter_->setSizes({height(), height() < roomyForLessons.height() ? 100 : 125});
    } else {
        splitter_->restoreState(std::exchange(usersSplit_, {}));
    }
    splitter_->setContentsMargins(16, forPicture ? 8 : 12, 16, forPicture ? 8 : 14);
    // A toast must not cover the learner's bar.
    const bool isAnnouncing = !toast_->isHidden();
    toast_->setParent(forPicture ? static_cast<QWidget*>(pictures_) : screens_);
    toast_->setVisible(isAnnouncing);
    toast_->place();
}

void Workspace::escape() {
    const bool isCalm = isGuided() || presenting_;
    if (!isCalm || (isUsersChoice_ && !inspector_->isHidden())) {
        session_.selector.select(isGuided() ? lessonsChoice_ : Selection());
        isUsersChoice_ = false;
        follow();
    } else if (presenting_) {
        Q_EMIT presentingEnded();
    } else {
        unfoldPages_->setChecked(false);
        unfoldTimeline_->setChecked(false);
    }
}

// Not a shortcut, so that a page's own panel or field gets the key first.
void Workspace::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? escape() : QWidget::keyPressEvent(event);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    navigation_->setFixedWidth(width() < roomyForInspector ? 148 : 164);
    makeRoom(false);
    follow();
    toast_->place();
}

} // namespace vitrine::ui
