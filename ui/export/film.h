#pragma once

#include "ui/export/output.h"
#include "ui/export/waiting.h"

namespace vitrine::ui {

/// Told after each frame or step.
using ExportProgress = std::function<void(int done, int total)>;

/// A part of a run, as an animation.
struct Film {
    Q_DECLARE_TR_FUNCTIONS(Film)

public:
    /// Under the page, for the clock.
    static constexpr int stripHeight = 24;
    static constexpr Milliseconds frameTime{100};
    static constexpr Milliseconds longest = 2min;
    static constexpr std::array speeds{0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0};

    /// Real time, or else the lowest speed at which that stretch takes no more than half a minute.
    static double speedFor(Timestamp from, Timestamp to);

    /// How long it plays.
    Milliseconds length() const;
    /// Why it cannot be made. Empty if it can.
    QString objection() const;
    /// Takes the session through the stretch, and then back to where it was, also after a failure. Throws as
    /// `travel` does, and is cancelled too if the page goes or another cluster is shown.
    void shoot(Session& session, QWidget& page, Output& output, const ExportProgress& progress,
               const std::stop_token& stop = {}) const;

    Timestamp from = 0;
    Timestamp to = 0;
    /// Seconds of the run in one second of the animation.
    double speed = 1;

private:
    /// The page, over a strip with the run's clock.
    QImage frameOf(QWidget& page, QSize size, Timestamp time) const;
};

} // namespace vitrine::ui
