#pragma once

#include "ui/model/event_log.h"

#include <set>

namespace vitrine::ui {

struct TimelineLine {
    EventPtr logged;
    /// 0 opens an episode, 1 followed it, and 2 was unfolded from the line above.
    int depth = 0;
    /// How many more like it there are in its episode.
    int similar = 0;
    bool unfolded = false;
};

struct TimelineFilter {
    bool routine = false;
    bool internal = false;
    /// The events whose similar ones get lines of their own.
    std::set<int64_t> unfolded;
    /// An event that has a line whatever the rest says.
    std::optional<int64_t> pointed;
};

/// Arranges events so that a cause stays in sight above its many effects.
/// An episode is an event and what followed from it, or soon after it. The newest episode comes first, and
/// inside it time runs downward, with events of one kind folded into the first.
std::vector<TimelineLine> arrangeEpisodes(const std::deque<EventPtr>& events, const TimelineFilter& filter);

} // namespace vitrine::ui
