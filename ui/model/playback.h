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
    bool isAdvancing() const;
    /// The times that `goTo` can reach.
    std::pair<Timestamp, Timestamp> reach() const;
    void goTo(Timestamp time);
    /// From now on, this simulated run is always as far from its start as the leader's is from its own.
    void keepPaceWith(const Playback& leader);
    /// Whether it stands at the leader's moment.
    bool hasCaughtUp() const { return leader_ != nullptr && transport().now == leadersMoment(); }

Q_SIGNALS:
    /// The transport or the reach.
    void changed();

private:
    std::optional<Timestamp> leadersMoment() const;
    void catchUp();

    const Worlds& worlds_;
    Viewer& viewer_;
    ViewHistory history_;
    const Playback* leader_ = nullptr;
    /// Where it was last sent to keep pace.
    std::optional<Timestamp> heading_;
};

} // namespace vitrine::ui
