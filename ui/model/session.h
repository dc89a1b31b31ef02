#pragma once

#include "ui/model/lag_alerts.h"
#include "ui/model/playback.h"
#include "ui/model/selector.h"

namespace vitrine::ui {

/// The parts that one window shares, for the pages and the shell, which need most of them. Anything smaller
/// takes only the parts that it uses. It must outlive the live cluster.
struct Session {
    Viewer viewer;
    Selector selector{viewer};
    Performer performer{viewer};
    LagAlerts alerts{performer};
    Worlds worlds{performer};
    Playback playback{worlds, viewer};
};

} // namespace vitrine::ui
