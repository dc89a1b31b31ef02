#pragma once

#include "core/control/scenario/play.h"
#include "ui/model/session.h"

namespace vitrine::ui {

/// Turns a session to what a cue speaks of: its selection, its lag alerts and its internal topics. Whoever
/// has the pages follows the signals.
class Aim : public QObject {
    Q_OBJECT

public:
    explicit Aim(Session& session) : session_(session) {}

    /// At the last of these cues, which are a run's from its first on.
    void at(std::span<const scenario::Cue> cues);
    /// Gives the user's own alerts and choice of topics back.
    void restore();

Q_SIGNALS:
    /// One of `scenario::pageNames`.
    void pageWanted(const std::string& page);
    /// With the object name of the control that the cue asks for. Both may be empty.
    void pointed(const vitrine::scenario::Pointer& pointer, const QString& control);

private:
    Session& session_;
    /// Internal topics are shown only because a cue points at one.
    bool hasShownInternal_ = false;
    /// The lag alerts that a scenario has replaced with its own.
    std::map<std::string, int64_t> usersLimits_;
};

} // namespace vitrine::ui
