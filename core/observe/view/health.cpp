#include "core/observe/view/health.h"

#include <algorithm>
#include <array>

namespace vitrine::cluster {
namespace {

bool isUp(const ClusterView& view, NodeId id) {
    const NodeView* node = view.node(id);
    return node != nullptr && node->process.state == ProcessState::Running;
}

int64_t inSyncAndUp(const ClusterView& view, const PartitionView& partition, NodeId except = noNode) {
    return std::ranges::count_if(partition.isr, [&](NodeId id) { return id != except && isUp(view, id); });
}

int64_t minInsyncOf(const TopicView& topic, const PartitionView& partition) {
    return std::min<int64_t>(topic.minInsyncReplicas, std::ssize(partition.replicas));
}

bool hasMajority(const ClusterView& view, NodeId except = noNode) {
    int32_t voters = 0;
    int32_t up = 0;
    for (const NodeView& node : view.nodes) {
        voters += node.controller ? 1 : 0;
        up += node.controller && node.id != except && isUp(view, node.id) ? 1 : 0;
    }
    return up > voters / 2;
}

void forEachPartition(const ClusterView& view, TopicScope scope, auto visit) {
    for (const TopicView& topic : view.topics) {
        if (scope == TopicScope::AllTopics || !topic.internal) {
            for (const PartitionView& partition : topic.partitions) {
                visit(topic, partition);
            }
        }
    }
}

} // namespace

PartitionHealth healthOf(const ClusterView& view, const TopicView& topic, const PartitionView& partition) {
    using enum PartitionHealth;
    if (!isUp(view, partition.leader)) {
        return partition.leader == noNode ? Offline : LeaderDown;
    }
    const int64_t inSync = std::ssize(partition.isr);
    return inSync < minInsyncOf(topic, partition)    ? BelowMinIsr
           : inSync < std::ssize(partition.replicas) ? UnderReplicated
           : inSync > inSyncAndUp(view, partition)   ? FollowerDown
                                                     : Healthy;
}

Health healthOf(const ClusterView& view, TopicScope scope) {
    Health health{.noActiveController = !view.activeController && !view.attachment};
    for (const NodeView& node : view.nodes) {
        // An attached cluster may keep its quorum to itself.
        health.noActiveController |= node.controller && !view.activeController;
        health.nodesDown += isUp(view, node.id) ? 0 : 1;
    }
    forEachPartition(view, scope, [&](const TopicView& topic, const PartitionView& partition) {
        if (partition.leader == noNode) {
            ++health.offline;
            return;
        }
        health.leaderDown += isUp(view, partition.leader) ? 0 : 1;
        health.belowMinIsr += std::ssize(partition.isr) < minInsyncOf(topic, partition) ? 1 : 0;
        health.underReplicated += partition.isr.size() < partition.replicas.size() ? 1 : 0;
    });
    return health;
}

std::string deadLetterTopicIn(const Settings& ofGroup) {
    const auto found = ofGroup.find(deadLetterSetting);
    return found != ofGroup.end() ? found->second : "";
}

bool isDeadLetterTopic(const workload::Report& workload, std::string_view topic) {
    constexpr auto endings =
        std::to_array<std::string_view>({"dlt", "DLT", "dlq", "DLQ", "dead-letter", "dead-letters"});
    return std::ranges::any_of(endings, [&](std::string_view ending) { return topic.ends_with(ending); }) ||
           std::ranges::any_of(workload.apps, [&](const auto& app) {
               return app.spec.setting("dead.letter.topic") == topic;
           });
}

Forecast forecastLoss(const ClusterView& view, NodeId node, TopicScope scope) {
    if (!isUp(view, node)) {
        return {};
    }
    const bool canElect = hasMajority(view, node);
    Forecast forecast{.losesQuorum = hasMajority(view) && !canElect,
                      .controllerMoves = canElect && view.activeController == node};
    forEachPartition(view, scope, [&](const TopicView& topic, const PartitionView& partition) {
        const PartitionHealth before = healthOf(view, topic, partition);
        if (before >= PartitionHealth::LeaderDown) {
            return;
        }
        const TopicPartition name{topic.name, partition.index};
        const int64_t left = inSyncAndUp(view, partition, node);
        if (partition.leader == node && (left == 0 || !canElect)) {
            forecast.offline.push_back(name);
            return;
        }
        if (partition.leader == node) {
            forecast.leadersMoved.push_back(name);
        }
        if (const int64_t least = minInsyncOf(topic, partition);
            left < least && inSyncAndUp(view, partition) >= least) {
            forecast.belowMinIsr.push_back(name);
        }
    });
    return forecast;
}

} // namespace vitrine::cluster
