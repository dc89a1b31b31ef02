#include "ui/lessons/aim.h"

#include "ui/lessons/pointing.h"

namespace vitrine::ui {

void Aim::at(std::span<const scenario::Cue> cues) {
    const scenario::Cue& last = cues.back();
    for (const auto& [group, lag] : last.alerts) {
        usersLimits_.try_emplace(group, session_.alerts.limitOf(group));
        session_.alerts.setLimit(group, lag);
    }
    // A cue stays with the topic or the group of an earlier one, unless it points at something else.
    Selection subject;
    std::string page;
    for (const scenario::Cue& each : cues) {
        const Selection pointedAt = selectionFor(each.pointer, session_.viewer.view());
        page = each.page.empty() ? page : each.page;
        const bool isPlace = is<TopicName, TopicPartition>(pointedAt);
        // The Topic page lights groups and clients itself.
        if (isPlace || (is<GroupName>(pointedAt) && page != "topic") ||
            (&each == &last && !is<std::monostate>(pointedAt) &&
             (page != "topic" || last.action || is<NodeId, EventId>(pointedAt)))) {
            subject = pointedAt;
        }
        if (isPlace) {
            session_.selector.select(pointedAt);
            Q_EMIT pointed(each.pointer, {});
        }
    }
    if (is<TopicName, TopicPartition>(subject) && last.pointer.name.starts_with("__") &&
        !session_.viewer.showsInternal()) {
        hasShownInternal_ = true;
        session_.viewer.showInternal(true);
    }
    session_.selector.select(subject);
    if (!page.empty()) {
        Q_EMIT pageWanted(page);
    }
    Q_EMIT pointed(last.pointer, controlOf(last));
    if (last.pointer.kind == scenario::Pointer::Kind::Record) {
        session_.selector.follow(std::get<TopicPartition>(subject), Offset{last.pointer.id});
    }
}

void Aim::restore() {
    if (std::exchange(hasShownInternal_, false)) {
        session_.viewer.showInternal(false);
    }
    for (const auto& [group, lag] : std::exchange(usersLimits_, {})) {
        session_.alerts.setLimit(group, lag);
    }
}

} // namespace vitrine::ui
