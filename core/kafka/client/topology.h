#pragma once

#include "core/kafka/client/connections.h"

namespace vitrine::client {

struct Leader {
    /// Nothing while the partition is offline.
    std::optional<Endpoint> endpoint;
    LeaderEpoch epoch = noEpoch;
    bool operator==(const Leader&) const = default;
};

struct TopicRoutes {
    Uuid id;
    /// By partition.
    std::vector<Leader> leaders;
    bool operator==(const TopicRoutes&) const = default;

    bool isFullyLed() const;
};

/// Where the partitions of some topics are led. Topics that do not exist are left out.
struct Topology {
    std::map<std::string, TopicRoutes> topics;
    bool operator==(const Topology&) const = default;

    /// 0 for an unknown topic.
    int32_t partitionCount(const std::string& topic) const;
    bool contains(const TopicPartition& partition) const;
    Leader leaderOf(const TopicPartition& partition) const;
};

/// One Metadata request to `connections.any()`.
void requestTopology(Connections& connections, const std::set<std::string>& topics, bool autoCreate,
                     Done<Topology> done);

/// Keeps the topology of some topics fresh, on a connection of its own, where no fetch can hold it up.
class MetadataCache {
public:
    /// `onUpdate` comes after each answer, changed or not.
    MetadataCache(Env& env, const ClientConfig& config, Task onUpdate);

    const Topology& topology() const { return topology_; }
    /// While a tracked topic is missing or lacks a leader, the cache keeps asking by itself.
    void track(const std::string& topic);
    /// Asks again soon. Answers that change nothing make it slow down, and ask another broker.
    void refresh();

private:
    void request();
    void onAnswer(Result<Topology> answer);
    bool merge(Topology fresh);
    bool isComplete() const;

    Env& env_;
    ClientConfig config_;
    Task onUpdate_;
    Connections connections_;
    std::set<std::string> tracked_;
    Topology topology_;
    Timer timer_;
    Duration backoff_;
    Instant notBefore_;
    bool wanted_ = false;
    bool inFlight_ = false;
};

} // namespace vitrine::client
