#include "core/observe/view/metrics.h"

#include "core/observe/explain/explain.h"
#include "core/observe/view/health.h"
#include <fmt/format.h>

namespace vitrine::cluster {

namespace {

/// A client may name its group anything, even in bytes that are no UTF-8.
std::string labelText(std::string_view text) {
    std::string escaped;
    for (size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<uint8_t>(text[at]);
        const bool isPlain = byte >= ' ' && byte < 0x7f && byte != '"' && byte != '\\' && byte != '%';
        escaped += isPlain ? std::string(1, text[at]) : fmt::format("%{:02X}", byte);
    }
    return escaped;
}

class Exposition {
public:
    void add(std::string_view name, std::string_view help, const std::string& labels, auto value) {
        std::string& lines = families_[name];
        if (lines.empty()) {
            lines = fmt::format("# HELP vitrine_{0} {1}\n# TYPE vitrine_{0} {2}\n", name, help,
                                name.ends_with("_total") ? "counter" : "gauge");
        }
        lines += fmt::format("vitrine_{}{} {}\n", name, labels.empty() ? "" : '{' + labels + '}', value);
    }

    std::string text() const {
        std::string all;
        for (const auto& [name, lines] : families_) {
            all += lines;
        }
        return all;
    }

private:
    std::map<std::string_view, std::string> families_;
};

void addTopic(Exposition& out, const TopicView& topic) {
    for (const PartitionView& partition : topic.partitions) {
        const std::string labels =
            fmt::format(R"(topic="{}",partition="{}")", labelText(topic.name), partition.index);
        out.add("partition_records_total", "The high watermark.", labels, raw(partition.highWatermark));
        out.add("partition_leader", "The broker that leads, or -1.", labels, raw(partition.leader));
        out.add("partition_replicas", "Replicas in all.", labels, partition.replicas.size());
        out.add("partition_in_sync_replicas", "The size of the ISR.", labels, partition.isr.size());
    }
}

void addWindow(Exposition& out, const SharePartitionReport& window, const std::string& place) {
    out.add("share_window_start", "All before it is finished.", place, raw(window.start));
    out.add("share_window_end", "Nothing from it on was ever delivered.", place, raw(window.end));
    out.add("share_window_unfinished", "The window's records that are held, or wait for another delivery.",
            place, window.end - window.start - window.completed);
    const DeliveryCounts& counts = window.counts;
    for (const auto& [what, count] : {std::pair("acquired", counts.acquired),
                                      {"accepted", counts.accepted},
                                      {"released", counts.released},
                                      {"rejected", counts.rejected},
                                      {"expired", counts.expired},
                                      {"exhausted", counts.exhausted}}) {
        out.add("share_records_total", "Since the leader loaded the window.",
                fmt::format(R"({},what="{}")", place, what), count);
    }
}

void addGroup(Exposition& out, const GroupView& group, const RecordsToRead& toRead) {
    const std::string labels = fmt::format(R"(group="{}")", labelText(group.id));
    out.add("group_members", "Members.", labels, group.members.size());
    out.add("group_rebalances_total", "The generation, or the group epoch.", labels, group.generation);
    out.add("group_rebalancing", "1 during a rebalance.", labels,
            group.state == GroupState::PreparingRebalance || group.state == GroupState::CompletingRebalance
                ? 1
                : 0);
    for (const GroupPartitionView& each : group.partitions) {
        const std::string place = fmt::format(R"({},topic="{}",partition="{}")", labels,
                                              labelText(each.partition.topic), each.partition.partition);
        if (each.lag) {
            out.add("group_lag",
                    "The high watermark less the committed offset, or the offsets that a share group has not "
                    "finished.",
                    place, *each.lag);
        }
        out.add("group_backlog", "The lag, or without a commit all that the log holds.", place, each.backlog);
        if (const auto records = toRead.of(each)) {
            out.add("group_records_to_read", "The backlog less markers, aborted records and gaps.", place,
                    *records);
        }
        if (each.window && each.window->start != noOffset) {
            addWindow(out, *each.window, place);
        }
    }
}

} // namespace

std::string metricsOf(const ClusterView& view, const RecordsToRead& toRead) {
    Exposition out;
    const auto health = healthOf(view, TopicScope::AllTopics);
    out.add("active_controller", "Its id, or -1.", "", raw(view.activeController.value_or(noNode)));
    out.add("offline_partitions", "Partitions without a leader.", "", health.offline);
    out.add("leader_down_partitions", "Partitions whose leader does not run, and is not replaced yet.", "",
            health.leaderDown);
    out.add("under_min_isr_partitions", "Partitions that refuse acks=all.", "", health.belowMinIsr);
    out.add("under_replicated_partitions", "Partitions with a replica out of sync.", "",
            health.underReplicated);
    for (const NodeView& node : view.nodes) {
        const std::string labels = fmt::format(R"(node="{}")", node.id);
        out.add("node_up", "1 while it runs.", labels, node.process.state == ProcessState::Running ? 1 : 0);
        if (node.broker) {
            out.add("broker_in_bytes_per_second", "What clients write.", labels, node.bytesInPerSecond);
            out.add("broker_out_bytes_per_second", "What clients read.", labels, node.bytesOutPerSecond);
        }
    }
    for (const TopicView& topic : view.topics) {
        addTopic(out, topic);
    }
    for (const GroupView& group : view.groups) {
        addGroup(out, group, toRead);
    }
    return out.text();
}

} // namespace vitrine::cluster
