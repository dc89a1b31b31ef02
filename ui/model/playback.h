#pragma once

#include "ui/model/worlds.h"

namespace vitrine::ui {

/// Moves the window through time. A simulated run really goes to another moment. Of a live cluster, the
/// viewer shows a view that was kept from then.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(const Worlds& worlds, Viewer& viewer);

    /// Null unless a simulated run is shown.
    Simulation* simulation() const { return worlds_.simulation(); }
    const Transport& transport() const { return worlds_.simulated().transport; }
    /// False while it is paused, or shows the past.
    bool isAdvancing() const {
        return simulation() != nullptr ? transport().playing : !viewer_.showsThePast();
    }
    /// The times that `goTo` can reach.
    std::pair<Timestamp, Timestamp> reach() const;
    void goTo(Timestamp time);

Q_SIGNALS:
    /// The transport or the reach.
    void changed();

private:
    const Worlds& worlds_;
    Viewer& viewer_;
    ViewHistory history_;
};

} // namespace vitrine::ui
