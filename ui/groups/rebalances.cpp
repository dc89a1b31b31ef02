#include "ui/groups/rebalances.h"

#include "ui/model/format.h"

#include <ranges>

namespace vitrine::ui {

namespace {

template <typename Kind>
const Kind* aboutGroup(const LoggedEvent& logged, const std::string& group) {
    const auto* body = std::get_if<Kind>(&logged.event.body);
    return body != nullptr && body->group == group ? body : nullptr;
}

std::map<TopicPartition, std::string> ownersIn(const cluster::Ownership& ownership) {
    std::map<TopicPartition, std::string> owners;
    for (const MemberReport& member : ownership.members) {
        for (const TopicPartition& partition : member.assignment) {
            owners[partition] = member.memberId;
        }
    }
    return owners;
}

std::optional<std::set<TopicPartition>> pausedBy(const cluster::GroupView& group, int32_t generation) {
    const auto isSettled = [](const auto& each) {
        return each->state == GroupState::Stable || each->state == GroupState::Empty;
    };
    auto settled = group.ownership | std::views::filter(isSettled);
    const auto after =
        std::ranges::find_if(settled, [&](const auto& each) { return each->generation >= generation; });
    if (after == settled.end() || after == settled.begin()) {
        return generation <= 1 ? std::optional(std::set<TopicPartition>()) : std::nullopt;
    }
    const auto next = ownersIn(**after);
    std::set<TopicPartition> paused;
    for (const auto& [partition, owner] : ownersIn(**std::prev(after))) {
        if (isEager(group) || !next.contains(partition) || next.at(partition) != owner) {
            paused.insert(partition);
        }
    }
    return paused;
}

} // namespace

bool isEager(const cluster::GroupView& group) {
    return group.kind == GroupKind::Classic &&
           (group.protocol == "range" || group.protocol == "roundrobin" || group.protocol == "sticky");
}

std::vector<Rebalance> rebalancesOf(const cluster::GroupView& group, const EventLog& events) {
    std::vector<Rebalance> all;
    for (const EventPtr& logged : events.entries()) {
        const auto* completed = aboutGroup<events::RebalanceCompleted>(*logged, group.id);
        const bool underWay = !all.empty() && !all.back().end;
        if (aboutGroup<events::RebalanceStarted>(*logged, group.id) != nullptr ||
            (completed != nullptr && !underWay)) {
            if (underWay) {
                all.back().end = logged->event.time;
            }
            all.push_back({logged, logged->event.time - (completed != nullptr ? completed->durationMs : 0)});
        }
        if (completed != nullptr) {
            all.back().outcome = *completed;
            all.back().end = logged->event.time;
            all.back().paused = pausedBy(group, completed->generation);
        }
    }
    const bool rebalancing =
        group.state == GroupState::PreparingRebalance || group.state == GroupState::CompletingRebalance;
    if (!all.empty() && !all.back().end && !rebalancing) {
        all.back().end = group.ownership.empty() ? all.back().start
                                                 : std::max(all.back().start, group.ownership.back()->since);
    }
    return all;
}

QString partitionList(const std::set<TopicPartition>& partitions) {
    std::map<std::string_view, QStringList> topics;
    for (auto first = partitions.begin(); first != partitions.end();) {
        int32_t length = 1;
        auto next = std::next(first);
        for (; next != partitions.end() && next->topic == first->topic &&
               next->partition == first->partition + length;
             ++next) {
            ++length;
        }
        QStringList& numbers = topics[first->topic];
        if (length > 3) {
            numbers << QString("%1–%2").arg(first->partition).arg(first->partition + length - 1);
            first = next;
        } else {
            numbers << QString::number(first++->partition);
        }
    }
    QStringList parts;
    for (const auto& [topic, numbers] : topics) {
        parts << Format::text(topic) + ' ' + numbers.join(", ");
    }
    return Format::dotted(parts);
}

} // namespace vitrine::ui
