#include "ui/model/event_log.h"

#include "core/observe/explain/explain.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"

namespace vitrine::ui {
namespace {

LoggedEvent explained(Event event, bool tellsWhy) {
    std::visit(
        [](auto& cause) {
            if constexpr (requires { cause.member; }) {
                cause.member = Format::member(cause.member).toStdString();
            }
        },
        event.cause);
    const cluster::Explanation explanation = cluster::explain(event);
    return {.event = std::move(event),
            .what = Format::phrase(explanation.what),
            .why = tellsWhy ? Format::phrase(explanation.why) : QString(),
            .tone = toneOf(explanation.tone),
            .routine = explanation.routine,
            .internal = explanation.internal};
}

} // namespace

EventPtr EventLog::find(int64_t id) const {
    const auto found =
        std::ranges::lower_bound(entries_, id, {}, [](const EventPtr& logged) { return logged->event.id; });
    return found != entries_.end() && (*found)->event.id == id ? *found : nullptr;
}

std::vector<EventPtr> EventLog::chainOf(int64_t id) const {
    std::vector<EventPtr> chain;
    for (EventPtr logged = find(id); logged; logged = find(logged->event.causedBy)) {
        chain.push_back(logged);
    }
    return chain;
}

EventLog EventLog::until(Timestamp time) const {
    EventLog earlier = *this;
    std::erase_if(earlier.entries_, [&](const EventPtr& logged) { return logged->event.time > time; });
    return earlier;
}

void EventLog::retranslate() {
    for (EventPtr& logged : entries_) {
        logged = std::make_shared<const LoggedEvent>(explained(logged->event, tellsWhy));
    }
}

void EventLog::add(std::vector<Event> events) {
    for (Event& event : events) {
        entries_.push_back(std::make_shared<const LoggedEvent>(explained(std::move(event), tellsWhy)));
    }
    auto excess = std::ssize(entries_) - static_cast<ptrdiff_t>(capacity);
    if (excess > 0) {
        std::erase_if(entries_, [&](const EventPtr& logged) { return logged->routine && excess-- > 0; });
        entries_.erase(entries_.begin(), entries_.begin() + std::max<ptrdiff_t>(excess, 0));
    }
}

} // namespace vitrine::ui
