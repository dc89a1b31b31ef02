#pragma once

#include "core/events/events.h"
#include "core/observe/explain/phrase.h"

namespace vitrine::cluster {

struct Explanation {
    Tone tone = Tone::Neutral;
    /// A headline, without a full stop.
    Phrase what;
    Phrase why;
    /// Housekeeping that a healthy cluster does all the time, such as rolling a segment.
    bool routine = false;
    /// About one of Kafka's own topics.
    bool internal = false;
};

Explanation explain(const Event& event);

/// The same as `explain(event).routine`, but cheap.
bool isRoutine(const Event& event);

} // namespace vitrine::cluster
