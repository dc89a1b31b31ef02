#include "core/observe/view/backlog.h"

#include <algorithm>

namespace vitrine::cluster {
namespace {

/// A page of `inspect::countRecords` has some 30,000 batches.
constexpr int maxFullPages = 32;

std::optional<int64_t> recordsIn(inspect::Logs& logs, inspect::OffsetRange range, int& pagesLeft) try {
    int64_t records = 0;
    while (range.from < range.to) {
        if (pagesLeft == 0) {
            return std::nullopt;
        }
        const inspect::Census census = inspect::countRecords(logs, range);
        if (census.isLast && census.next < range.to) {
            return std::nullopt;
        }
        pagesLeft -= census.isLast ? 0 : 1;
        records += census.records;
        range.from = census.next;
    }
    return records;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

/// The part of a backlog that a share group has delivered, and not finished. It is all records.
int64_t inFlightOf(const GroupPartitionView& progress) {
    const SharePartitionReport* window = progress.window.get();
    return window != nullptr
               ? std::clamp<int64_t>(window->end - window->start - window->completed, 0, progress.backlog)
               : 0;
}

int64_t undeliveredOf(const GroupPartitionView& progress) {
    return progress.backlog - inFlightOf(progress);
}

} // namespace

NodeId sourceOf(const PartitionView& partition) {
    const auto best = std::ranges::max_element(partition.replicas, {}, [&](const ReplicaView& replica) {
        return std::pair(replica.broker == partition.leader,
                         replica.report ? replica.report->highWatermark : noOffset);
    });
    return best != partition.replicas.end() ? best->broker : noNode;
}

inspect::OffsetRange unreadOf(const ClusterView& view, const GroupPartitionView& progress) {
    return {progress.partition,
            std::max(progress.highWatermark - undeliveredOf(progress),
                     view.partition(progress.partition)->logStart),
            progress.highWatermark};
}

RecordsToRead::RecordsToRead(const ClusterView& view, std::span<const GroupView> groups,
                             const std::function<inspect::Logs&(NodeId)>& logsOf) {
    std::map<TopicPartition, std::map<int64_t, inspect::OffsetRange>> unread;
    for (const GroupView& group : groups) {
        for (const GroupPartitionView& each : group.partitions) {
            if (undeliveredOf(each) > 0) {
                unread[each.partition][undeliveredOf(each)] = unreadOf(view, each);
            }
        }
    }
    int pagesLeft = maxFullPages;
    for (const auto& [partition, ranges] : unread) {
        inspect::Logs& logs = logsOf(sourceOf(*view.partition(partition)));
        // Each backlog holds the shorter ones.
        int64_t total = 0;
        Offset counted = inspect::endOfLog;
        for (const auto& [backlog, range] : ranges) {
            const auto more =
                recordsIn(logs, {partition, range.from, std::min(range.to, counted)}, pagesLeft);
            if (!more) {
                break;
            }
            total += *more;
            counted = range.from;
            counts_[{partition, backlog}] = total;
        }
    }
}

std::optional<int64_t> RecordsToRead::of(const GroupPartitionView& progress) const {
    if (undeliveredOf(progress) == 0) {
        return progress.backlog;
    }
    const auto found = counts_.find({progress.partition, undeliveredOf(progress)});
    return found != counts_.end() ? std::optional(found->second + inFlightOf(progress)) : std::nullopt;
}

std::optional<int64_t> RecordsToRead::of(const GroupView& group) const {
    int64_t total = 0;
    for (const GroupPartitionView& each : group.partitions) {
        const std::optional<int64_t> records = of(each);
        if (!records) {
            return std::nullopt;
        }
        total += *records;
    }
    return total;
}

} // namespace vitrine::cluster
