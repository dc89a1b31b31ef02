#include "ui/model/playback.h"

namespace vitrine::ui {

Playback::Playback(const Worlds& worlds, Viewer& viewer) : worlds_(worlds), viewer_(viewer) {
    connect(&worlds, &Worlds::liveReplaced, this, [this] { history_ = ViewHistory(); });
    connect(&worlds.live(), &Feed::viewArrived, this, [this](bool notable) {
        history_.add(worlds_.live().view, notable);
        if (viewer_.showsThePast()) {
            Q_EMIT changed();
        }
    });
    connect(&worlds.simulated(), &Feed::transportChanged, this, &Playback::changed);
    connect(&viewer, &Viewer::replaced, this, &Playback::changed);
}

bool Playback::isAdvancing() const {
    return leader_ != nullptr        ? leader_->isAdvancing()
           : simulation() != nullptr ? transport().playing
                                     : !viewer_.showsThePast();
}

std::pair<Timestamp, Timestamp> Playback::reach() const {
    if (simulation() != nullptr) {
        return {transport().start, transport().horizon};
    }
    const Timestamp now = worlds_.live().view->time;
    return {history_.oldest().value_or(now), now};
}

void Playback::goTo(Timestamp time) {
    simulation() != nullptr ? simulation()->goTo(time) : viewer_.showPast(history_.at(time));
}

void Playback::keepPaceWith(const Playback& leader) {
    leader_ = &leader;
    connect(&leader, &Playback::changed, this, [this] {
        catchUp();
        // It may only have paused, which stops what the pages animate.
        if (!leader_->isAdvancing()) {
            Q_EMIT viewer_.changed();
        }
    });
    // A new run tells where it starts only once it is set up.
    connect(this, &Playback::changed, this, &Playback::catchUp);
}

std::optional<Timestamp> Playback::leadersMoment() const {
    const Transport& ahead = leader_->transport();
    if (simulation() == nullptr || leader_->simulation() == nullptr || transport().start == 0 ||
        ahead.start == 0) {
        return std::nullopt;
    }
    return transport().start + (ahead.now - ahead.start);
}

void Playback::catchUp() {
    if (const auto moment = leadersMoment(); std::exchange(heading_, moment) != moment && moment) {
        simulation()->goTo(*moment);
    }
}

} // namespace vitrine::ui
