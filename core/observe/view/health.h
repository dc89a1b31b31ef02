#pragma once

#include "core/observe/view/view.h"

// Under-replicated, below min ISR and offline mean what they do in Kafka, and so go by the metadata alone.
// A broker that is down, but that the metadata still counts on, has states of its own.

namespace vitrine::cluster {

enum class TopicScope : uint8_t { UserTopics, AllTopics };

/// From best to worst.
enum class PartitionHealth : uint8_t {
    Healthy,
    FollowerDown,
    UnderReplicated,
    BelowMinIsr,
    LeaderDown,
    Offline
};

PartitionHealth healthOf(const ClusterView& view, const TopicView& topic, const PartitionView& partition);

struct Health {
    bool noActiveController = false;
    int32_t offline = 0;
    /// These three have a leader, and may overlap.
    int32_t leaderDown = 0;
    int32_t belowMinIsr = 0;
    int32_t underReplicated = 0;
    /// Stopped or frozen.
    int32_t nodesDown = 0;

    bool operator==(const Health&) const = default;
    bool isHealthy() const { return *this == Health{}; }
};

Health healthOf(const ClusterView& view, TopicScope scope);

/// The setting of a share group that names its dead-letter topic.
inline constexpr std::string_view deadLetterSetting = "errors.deadletterqueue.topic.name";

/// Empty if a group with these settings has none.
std::string deadLetterTopicIn(const Settings& ofGroup);

/// One that a built-in application sends poison to, or whose name ends in `dlt`, `dlq` or `dead-letter(s)`.
bool isDeadLetterTopic(const workload::Report& workload, std::string_view topic);

/// What would get worse. A partition that is already that bad is not listed.
struct Forecast {
    /// These would have no leader that runs.
    std::vector<TopicPartition> offline;
    /// These would keep a leader, but refuse acks=all.
    std::vector<TopicPartition> belowMinIsr;
    /// Led by this node, and taken over by another. None without a quorum, as nobody could elect one.
    std::vector<TopicPartition> leadersMoved;
    /// The controllers would go from a majority to none.
    bool losesQuorum = false;
    /// It is the active controller, and another would be elected.
    bool controllerMoves = false;
};

/// If `node` were killed now. Empty for a node that is not running.
Forecast forecastLoss(const ClusterView& view, NodeId node, TopicScope scope);

} // namespace vitrine::cluster
