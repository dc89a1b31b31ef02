#include "app/ctl/group_details.h"

#include "app/ctl/columns.h"
#include "core/observe/explain/phrase.h"
#include "core/observe/view/task_copies.h"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

using cluster::ChangelogLag;

const char* wordFor(DeliveryState state) {
    return std::array{"available", "acquired", "acknowledged", "archiving", "archived"}.at(raw(state));
}

/// Empty for a member that has left.
std::string clientOfHolder(const cluster::GroupView& group, const DeliveryRun& run) {
    const auto found = std::ranges::find(group.members, run.member, &MemberReport::memberId);
    return found != group.members.end() ? found->clientId : "";
}

bool isLocked(const DeliveryRun& run) {
    return run.state == DeliveryState::Acquired && run.lockedUntil != noTimestamp;
}

std::string windowTable(const cluster::ClusterView& view, const cluster::GroupView& group) {
    std::vector<Row> rows{{"TOPIC", "PARTITION", "OFFSETS", "STATE", "DELIVERIES", "HOLDER", "LOCK"}};
    for (const cluster::GroupPartitionView& each : group.partitions) {
        if (!each.window) {
            continue;
        }
        const auto add = [&](Offset from, Offset to, const Row& rest) {
            Row& row = rows.emplace_back(
                Row{printable(each.partition.topic), fmt::to_string(each.partition.partition),
                    to - from == 1 ? fmt::format("{}", from) : fmt::format("{}-{}", from, to - 1)});
            row.insert(row.end(), rest.begin(), rest.end());
        };
        for (const DeliveryRun& run : each.window->runs) {
            const std::string client = clientOfHolder(group, run);
            add(run.from, run.to,
                {wordFor(run.state), fmt::to_string(run.deliveryCount),
                 textOrDash(run.state != DeliveryState::Acquired ? ""
                            : client.empty()                     ? run.member
                                                                 : client),
                 isLocked(run)
                     ? cluster::durationText(std::max<int64_t>(run.lockedUntil - view.time, 0)) + " left"
                     : "-"});
        }
        if (const auto& runs = each.window->runs;
            runs.size() == SharePartitionReport::maxRuns && runs.back().to < each.window->end) {
            add(runs.back().to, each.window->end, {"not listed", "-", "-", "-"});
        }
    }
    return section(std::move(rows));
}

std::string topicList(std::vector<std::string> topics, const std::vector<std::string>& more = {}) {
    topics.insert(topics.end(), more.begin(), more.end());
    return textOrDash(fmt::to_string(fmt::join(topics, ", ")));
}

std::string topologyTable(const TopologyReport& topology) {
    std::vector<Row> rows{{"SUBTOPOLOGY", "TASKS", "READS", "WRITES", "CHANGELOGS"}};
    for (const SubtopologyReport& each : topology.subtopologies) {
        rows.push_back({printable(each.id), fmt::to_string(each.tasks),
                        topicList(each.sourceTopics, each.repartitionSources),
                        topicList(each.repartitionSinks), topicList(each.changelogs)});
    }
    return section(std::move(rows));
}

/// Each with its instance's name. By task, and the active one first.
std::vector<std::pair<std::string, cluster::TaskCopy>> copiesByTask(const cluster::ClusterView& view,
                                                                    const cluster::GroupView& group) {
    std::vector<std::pair<std::string, cluster::TaskCopy>> copies;
    for (const cluster::StreamsInstance& instance : cluster::instancesOf(view, group)) {
        for (const cluster::TaskCopy& copy : instance.copies) {
            copies.emplace_back(instance.name, copy);
        }
    }
    std::ranges::stable_sort(
        copies, {}, [](const auto& each) { return std::pair(each.second.task, !each.second.active); });
    return copies;
}

std::string changelogLagText(const cluster::TaskCopy& copy) {
    constexpr std::array wordings{"unknown", "%1", "%1 (reported)", "at most %1 (reported)"};
    std::vector<std::string> parts;
    if (copy.active && !copy.lags.empty()) {
        parts.emplace_back("restoring");
    }
    for (const ChangelogLag& each : copy.lags) {
        parts.push_back(cluster::fillIn(wordings.at(raw(each.source)), {fmt::to_string(each.lag)}));
    }
    return topicList(parts);
}

std::string taskTable(const cluster::ClusterView& view, const cluster::GroupView& group) {
    std::vector<Row> rows{{"TASK", "INSTANCE", "ROLE", "CHANGELOG LAG"}};
    for (const auto& [instance, copy] : copiesByTask(view, group)) {
        rows.push_back({printable(cluster::taskName(copy.task)), printable(instance),
                        copy.active ? "active" : "standby", changelogLagText(copy)});
    }
    return section(std::move(rows));
}

Json describeChangelogLag(const ChangelogLag& each) {
    constexpr std::array sources{"unknown", "fetched", "reported", "reported_sum"};
    return {{"changelog", each.changelog},
            {"lag", each.source != ChangelogLag::Source::Unknown ? Json(each.lag) : Json()},
            {"source", sources.at(raw(each.source))}};
}

} // namespace

std::string detailTables(const cluster::ClusterView& view, const cluster::GroupView& group) {
    return group.topology ? topologyTable(*group.topology) + taskTable(view, group)
                          : windowTable(view, group);
}

std::string membersSharing(const cluster::GroupView& group, const TopicPartition& partition) {
    const auto count = std::ranges::count_if(group.members, [&](const MemberReport& member) {
        return std::ranges::count(member.assignment, partition) > 0;
    });
    return count == 0 ? "" : fmt::format("{} member{}", count, count == 1 ? "" : "s");
}

Json describeWindow(const cluster::GroupView& group, const cluster::GroupPartitionView& progress) {
    if (!progress.window || progress.window->start == noOffset) {
        return {};
    }
    const auto describeRun = [&](const DeliveryRun& run) {
        return Json{{"first", raw(run.from)},
                    {"last", raw(run.to - 1)},
                    {"state", wordFor(run.state)},
                    {"delivery_count", run.deliveryCount},
                    {"member", textOrNull(run.member)},
                    {"client", textOrNull(clientOfHolder(group, run))},
                    {"locked_until", isLocked(run) ? Json(run.lockedUntil) : Json()}};
    };
    const SharePartitionReport& window = *progress.window;
    const auto ofLeader = [&](const Json& value) { return window.lockMs > 0 ? value : Json(); };
    return {{"start", raw(window.start)},
            {"end", raw(window.end)},
            {"completed", window.completed},
            {"runs", listOf(window.runs, describeRun)},
            {"counts", ofLeader(toJson(window.counts))},
            {"lock_ms", ofLeader(window.lockMs)},
            {"delivery_limit", ofLeader(window.deliveryLimit)},
            {"max_locks", ofLeader(window.maxLocks)}};
}

Json describeTopology(const cluster::ClusterView& view, const cluster::GroupView& group) {
    if (!group.topology) {
        return {};
    }
    const auto describeCopy = [](const std::pair<std::string, cluster::TaskCopy>& each) {
        const cluster::TaskCopy& copy = each.second;
        return Json{{"task", cluster::taskName(copy.task)},
                    {"role", copy.active ? "active" : "standby"},
                    {"instance", each.first},
                    {"member", copy.member->memberId},
                    {"changelogs", listOf(copy.lags, describeChangelogLag)}};
    };
    return {{"epoch", group.topology->epoch},
            {"not_ready", textOrNull(group.topology->notReady)},
            {"subtopologies", toJson(group.topology->subtopologies)},
            {"tasks", listOf(copiesByTask(view, group), describeCopy)}};
}

} // namespace vitrine::ctl
