#include "core/control/drill/habits.h"

#include "core/base/text.h"
#include "core/kafka/protocol/constants.h"

#include <algorithm>

namespace vitrine::drill {

void Habits::learn(const cluster::Applications& applications) {
    for (const cluster::Client& client : applications.clients) {
        // It has written the seeds of a cluster file.
        if (client.clientId == protocol::commandClientId) {
            continue;
        }
        hasConnected = true;
        for (const auto& [api, times] : client.times) {
            apis.insert(api);
        }
        reads.insert(client.readsFrom.begin(), client.readsFrom.end());
        writesTo.insert(client.writesTo.begin(), client.writesTo.end());
        // As text too, 0 is less than 1, and 1 less than all.
        if (const auto acks = client.settings.find("acks");
            acks != client.settings.end() && (!writer || acks->second <= setting("acks"))) {
            writer = client;
        }
        if (const auto session = client.settings.find("session.timeout.ms");
            session != client.settings.end()) {
            sessionTimeoutMs = parseInteger(session->second).value_or(sessionTimeoutMs);
        }
    }
}

bool Habits::hasStages() const {
    return std::ranges::any_of(reads, [&](const std::string& topic) { return writesTo.contains(topic); });
}

std::string Habits::setting(const std::string& name) const {
    return writer && writer->settings.contains(name) ? writer->settings.at(name) : "";
}

std::optional<Offset> committedOffset(const cluster::ClusterView& view, const TopicPartition& partition) {
    std::optional<std::pair<bool, Offset>> lowest;
    for (const cluster::GroupView& group : view.groups) {
        const auto found =
            std::ranges::find(group.partitions, partition, &cluster::GroupPartitionView::partition);
        if (found != group.partitions.end() && found->committed) {
            const std::pair commit(group.members.empty(), *found->committed);
            lowest = std::min(lowest.value_or(commit), commit);
        }
    }
    return lowest ? std::optional(lowest->second) : std::nullopt;
}

bool isCommittedPast(const cluster::ClusterView& view, const Place& place) {
    const auto finishes = [&](const DeliveryRun& run) {
        return run.from <= place.offset && place.offset < run.to &&
               (run.state == DeliveryState::Acknowledged || run.state == DeliveryState::Archived);
    };
    return committedOffset(view, place.partition) > place.offset ||
           std::ranges::any_of(windowsIn(view), [&](const SharePartitionReport* window) {
               return window->partition == place.partition && std::ranges::any_of(window->runs, finishes);
           });
}

std::vector<const SharePartitionReport*> windowsIn(const cluster::ClusterView& view) {
    std::vector<const SharePartitionReport*> windows;
    for (const cluster::GroupView& group : view.groups) {
        for (const cluster::GroupPartitionView& partition : group.partitions) {
            if (partition.window) {
                windows.push_back(partition.window.get());
            }
        }
    }
    return windows;
}

int64_t recordsIn(const cluster::TopicView& topic) {
    int64_t sum = 0;
    for (const cluster::PartitionView& partition : topic.partitions) {
        sum += raw(partition.highWatermark);
    }
    return sum;
}

std::set<std::string> membersIn(const cluster::ClusterView& view, bool ownersOnly) {
    std::set<std::string> ids;
    for (const cluster::GroupView& group : view.groups) {
        for (const MemberReport& member : group.members) {
            if (!ownersOnly || !member.assignment.empty()) {
                ids.insert(member.memberId);
            }
        }
    }
    return ids;
}

} // namespace vitrine::drill
