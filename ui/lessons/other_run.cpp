#include "ui/lessons/other_run.h"

#include "ui/shell/pages.h"

#include <ranges>

namespace vitrine::ui {

namespace {

const Take& otherTake(const Guide& guide) {
    return guide.takes().at(1 - guide.shown());
}

} // namespace

OtherRun::OtherRun(Session& leader, Guide& guide)
    : leader_(leader), guide_(guide), take_(1 - guide.shown()),
      traceHash_(otherTake(guide).rehearsal.traceHash) {
    setObjectName("otherRun");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setEnabled(false);
    session_.playback.keepPaceWith(leader.playback);
    session_.worlds.simulate(otherTake(guide).rehearsal.scene);
    session_.worlds.simulation()->setPlaying(false);

    connect(&aim_, &Aim::pointed, this, &OtherRun::pointAt);
    connect(&guide, &Guide::pointed, this, &OtherRun::aimSoon);
    connect(&session_.playback, &Playback::changed, this, &OtherRun::aim);
    connect(&leader.selector, &Selector::changed, this, &OtherRun::mirrorSelection);
    connect(&leader.viewer, &Viewer::changed, this, [this] {
        if (session_.viewer.showsInternal() != leader_.viewer.showsInternal()) {
            session_.viewer.showInternal(leader_.viewer.showsInternal());
        }
    });
}

// The pages refer to the session, so they must go before it does.
OtherRun::~OtherRun() {
    qDeleteAll(pages_ | std::views::values);
}

bool OtherRun::isCurrent() const {
    return guide_.takes().size() == 2 && guide_.shown() != take_ &&
           otherTake(guide_).rehearsal.traceHash == traceHash_;
}

void OtherRun::showPage(const std::string& name) {
    if (!pages_.contains(name)) {
        addWidget(pages_[name] = makePage(name, session_));
        aimSoon();
    }
    setCurrentWidget(pages_[name]);
}

std::vector<scenario::Cue> OtherRun::matchingCues() const {
    const std::vector<scenario::Cue>& own = otherTake(guide_).cues();
    std::vector<scenario::Cue> cues(guide_.cuesSoFar().begin(), guide_.cuesSoFar().end());
    for (scenario::Cue& cue : cues) {
        if (const auto same = std::ranges::find(own, cue.step, &scenario::Cue::step); same != own.end()) {
            cue.pointer = same->pointer;
        } else if (cue.pointer.kind == scenario::Pointer::Kind::Event) {
            // Its id means nothing in another run.
            cue.pointer = {};
        }
    }
    return cues;
}

// Later, since the guide points several times on its way to a cue.
void OtherRun::aimSoon() {
    hasAimed_ = false;
    QMetaObject::invokeMethod(this, &OtherRun::aim, Qt::QueuedConnection);
}

// What a cue names is looked up in the view, so this waits until the run has come as far.
void OtherRun::aim() {
    const bool isAtCue = guide_.phase() == Guide::Phase::AtCue;
    if (hasAimed_ || !isCurrent() || session_.viewer.view().nodes.empty() ||
        (isAtCue && !session_.playback.hasCaughtUp())) {
        return;
    }
    hasAimed_ = true;
    if (const std::vector<scenario::Cue> cues = matchingCues(); !cues.empty()) {
        aim_.at(cues);
    }
    if (!isAtCue) {
        pointAt({});
    }
    mirrorSelection();
}

void OtherRun::pointAt(const scenario::Pointer& pointer) {
    for (SessionWidget* page : pages_ | std::views::values) {
        page->pointAt(pointer);
    }
}

void OtherRun::mirrorSelection() {
    if (const Selection& selection = leader_.selector.selection();
        is<TopicName, TopicPartition, GroupName, ClientName>(selection)) {
        session_.selector.select(selection);
    }
}

} // namespace vitrine::ui
