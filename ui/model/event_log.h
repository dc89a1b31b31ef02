#pragma once

#include "core/events/events.h"
#include "ui/theme/theme.h"

#include <QString>

#include <deque>
#include <memory>

namespace vitrine::ui {

/// An event, with its explanation in the user's language.
struct LoggedEvent {
    Event event;
    QString what;
    QString why;
    Tone tone = Tone::Accent;
    bool routine = false;
    bool internal = false;
};

using EventPtr = std::shared_ptr<const LoggedEvent>;

/// The recent events, oldest first. When full, it forgets routine events before others.
class EventLog {
public:
    static constexpr size_t capacity = 5000;

    /// Without it, no event says why it happened.
    bool tellsWhy = true;

    void add(std::vector<Event> events);
    /// In the language that is now chosen.
    void retranslate();
    const std::deque<EventPtr>& entries() const { return entries_; }

    /// Null for one that is forgotten.
    EventPtr find(int64_t id) const;
    /// That event, then its cause, and so on, as far as they are remembered.
    std::vector<EventPtr> chainOf(int64_t id) const;
    EventLog until(Timestamp time) const;

private:
    std::deque<EventPtr> entries_;
};

} // namespace vitrine::ui
