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

} // namespace vitrine::ui
