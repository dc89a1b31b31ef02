#pragma once

#include "core/events/events.h"
#include "ui/theme/theme.h"

#include <QString>

#include <deque>
#include <memory>

namespace vitrine::ui {

/// An event, with its explanation in the user's language.
struct Told {
    Event event;
    QString what;
    QString why;
    Tone tone = Tone::Accent;
    bool routine = false;
    bool internal = false;
};

using ToldPtr = std::shared_ptr<const Told>;

/// The recent events, oldest first. When full, it forgets routine events before others.
class EventLog {
public:
    static constexpr size_t capacity = 5000;

    void add(std::vector<Event> events);
    /// In the language that is now chosen.
    void retell();
    const std::deque<ToldPtr>& entries() const { return entries_; }

    /// Null for one that is forgotten.
    ToldPtr find(int64_t id) const;
    /// That event, then its cause, and so on, as far as they are remembered.
    std::vector<ToldPtr> chainOf(int64_t id) const;
    EventLog until(Timestamp time) const;

private:
    std::deque<ToldPtr> entries_;
};

} // namespace vitrine::ui
