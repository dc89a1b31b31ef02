#pragma once

#include "core/kafka/replica/fetcher.h"
#include "core/kafka/replica/housekeeper.h"
#include "core/kafka/replica/isr_updater.h"

namespace vitrine::replica {

/// All replicas on one broker. It opens, closes and deletes them, and sets their roles, as the metadata says.
class ReplicaManager {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// A replica has a new leader epoch, or was removed.
        virtual void onLeadershipChanged(const Partition& partition) = 0;
        /// `report` has something new.
        virtual void onReplicasChanged() = 0;
    };

    struct Identity {
        NodeId self{};
        BrokerEpoch epoch{};
        bool cleanShutdown = false;
        /// What `shortened` was, if this process has had to register again since it first loaded the logs.
        std::set<TopicPartition> shortened;
    };

    ReplicaManager(Env& env, const metadata::Config& config, const metadata::Image& image,
                   const raft::RaftNode& raft, const Identity& identity, Listener& listener);

    /// The first call opens and recovers the logs, and must be for everything.
    void apply(const metadata::Delta& delta);
    void onQuorumChanged() { isrUpdater_.onQuorumChanged(); }
    void onSettingsChanged();
    /// Applies retention and starts compaction now.
    void sweep() { housekeeper_.sweep(); }
    /// Starts a new segment, if it can.
    void roll(Partition& partition);
    /// Stops copying and makes every log durable. Only `report` may follow.
    void close(Task done);

    /// The replicas that were found to have fewer records than the previous run of the node had left.
    const std::set<TopicPartition>& shortened() const { return identity_.shortened; }
    /// Whether consumers may be sent to followers, which then need each new high watermark at once.
    bool selectsByRack() const { return broker_.selectsByRack; }
    const Partitions& partitions() const { return partitions_; }
    /// Null if this broker has no replica.
    std::shared_ptr<Partition> find(const TopicPartition& name) const;
    /// The replica, if this broker leads it in `epoch` (or any, for `noEpoch`). Otherwise Kafka's error.
    std::expected<std::shared_ptr<Partition>, ErrorCode> findLeader(const TopicPartition& name,
                                                                    LeaderEpoch epoch = noEpoch) const;

    /// Adds the replicas that changed since the last call.
    void report(NodeReport& report);

private:
    /// A topic's settings, as they apply to this broker's replicas.
    struct TopicRules {
        log::LogConfig log;
        ThrottledPartitions asLeader;
        ThrottledPartitions asFollower;
    };

    TopicRules rulesOf(const metadata::Topic& topic) const;
    void configureThrottles();
    void removeTopic(const std::string& name);
    void remove(Partitions::iterator found);
    void applyTopic(const metadata::Topic& topic);
    void applyPartition(const metadata::Topic& topic, int32_t index, const TopicRules& rules);
    void stopFollowing(const Partition& partition);
    void startFollowing(Partition& partition);
    void onBrokersChanged();

    const metadata::Config& config_;
    Identity identity_;
    Listener& listener_;
    BrokerContext broker_;
    FetcherOptions fetcherOptions_;
    /// From the checkpoint files, until the logs are loaded.
    log::PartitionOffsets highWatermarks_;
    log::PartitionOffsets logStarts_;
    Partitions partitions_;
    std::map<NodeId, Fetcher> fetchers_;
    IsrUpdater isrUpdater_;
    Housekeeper housekeeper_;
    std::set<TopicPartition> unreported_;
};

} // namespace vitrine::replica
