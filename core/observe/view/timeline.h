#pragma once

#include "core/events/events.h"

#include <deque>
#include <map>

namespace vitrine::cluster {

/// The recent events of a cluster, each linked to the one that led to it.
class Timeline {
public:
    static constexpr size_t defaultCapacity = 5000;

    explicit Timeline(size_t capacity = defaultCapacity) : capacity_(capacity) {}

    /// Gives the event its `id` and `causedBy`. The result is valid until the next call.
    /// When full, it forgets routine events before others, so that they never crowd out a failure.
    const Event& add(Event event);

    /// Oldest first. Ids rise, with gaps where events were forgotten.
    const std::deque<Event>& events() const { return events_; }
    /// Null for one that is forgotten.
    const Event* find(int64_t id) const;
    /// A rewind removes the members, so the group's next rebalance is its doing. Null once that is over.
    const Event* unansweredRewind(const std::string& group) const;

private:
    void noteRewind(const Event& event);
    void makeRoom();

    size_t capacity_;
    std::deque<Event> events_;
    /// Event ids by group, since a search would walk the whole timeline at every rebalance.
    std::map<std::string, int64_t> rewinds_;
    int64_t lastId_ = 0;
};

} // namespace vitrine::cluster
