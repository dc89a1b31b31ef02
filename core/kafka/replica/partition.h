#pragma once

#include "core/kafka/log/log.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/alter_partition.h"
#include "core/kafka/protocol/messages/fetch.h"

namespace vitrine::replica {

class Partition;

/// What every partition of one broker shares.
struct Surroundings {
    Env& env;
    const metadata::Image& image;
    NodeId self{};
    Duration maxLag{};
    /// Something that a report shows has changed.
    std::function<void(const Partition&)> onChanged;
    /// `Partition::isrProposal` has something for the controller.
    std::function<void(const Partition&)> onIsrProposed;
    /// A log's start is no longer told by its first segment and the checkpoint, so a crash would get it
    /// wrong.
    Task onLogStartMoved;
};

/// This broker's replica of one partition: its log and high watermark, and while it leads, the ISR.
class Partition {
public:
    /// Hears of new records, a new high watermark or a new role. It must not call back.
    class Watcher {
    public:
        virtual ~Watcher() = default;
        virtual void onPartitionChanged() = 0;
    };

    Partition(Surroundings& surroundings, const TopicPartition& name, Uuid topicId,
              const log::LogConfig& config, log::Known known);

    const TopicPartition& name() const { return log_.partition(); }
    log::Log& log() { return log_; }
    const log::Log& log() const { return log_; }
    const metadata::PartitionState& state() const { return state_; }
    Offset highWatermark() const { return highWatermark_; }
    Offset lastStableOffset() const { return log_.lastStableOffset(highWatermark_); }
    bool isLeader() const { return leadership_.has_value(); }
    bool isRemoved() const { return removed_; }
    ReplicaReport report() const;

    void watch(Watcher& watcher) { watchers_.push_back(&watcher); }
    void unwatch(Watcher& watcher) { std::erase(watchers_, &watcher); }

    /// Takes the controller's word on leader and ISR, unless a newer one is known.
    void update(const metadata::PartitionState& state, int32_t minInsyncReplicas);
    /// Deletes the log. Afterwards it only refuses.
    void remove();
    void enforceRetention(Duration grace);

    /// It may lack records that it once had, so no election should count on it alone.
    bool isSuspect() const { return shortened_ || log_.damage(); }
    /// Holds until it has caught up, or leads.
    void noteShortened() { shortened_ = true; }
    /// The end of the records before any damage, and the epoch of the last.
    log::EpochEnd soundEnd() const;

    /// What a reader is told of the log's `error`. Damage that another replica can make good is worth a
    /// retry.
    ErrorCode errorForReader(const Error& error) const;

    // As leader.

    /// Whether a client that believes in `epoch`, or `noEpoch`, may use this replica as the leader.
    ErrorCode checkLeader(LeaderEpoch epoch = noEpoch) const;
    /// Until then, the high watermark may be behind what an earlier leader has shown.
    bool hasCommittedUpToEpoch() const;
    /// With `forAllReplicas`, as for acks=all, it refuses below min ISR.
    Result<log::AppendInfo> append(SharedBytes batches, log::Origin origin, bool forAllReplicas);
    /// Calls `done`, perhaps at once, when the high watermark reaches `end` or this epoch's leadership ends.
    /// `done` must not call back.
    void awaitCommit(Offset end, Callback<ErrorCode> done);
    /// The same for acks=1, which waits only for a sync that flush.messages asks for.
    void awaitSync(Offset end, Callback<ErrorCode> done);
    /// DeleteRecords, where `noOffset` is the high watermark.
    ErrorCode deleteRecordsBefore(Offset offset);
    /// Like `awaitCommit`, but until no running follower's log starts before this one's does now.
    void awaitLogStart(Callback<ErrorCode> done);
    /// A follower has asked for `offset`, and so has all before it.
    ErrorCode onFollowerFetch(NodeId follower, BrokerEpoch epoch, Offset offset, Offset logStart);
    /// Proposes an ISR without the followers that lag, or with one that has caught up.
    void reviewIsr();

    /// What the controller has yet to confirm. A damaged replica, leader or not, proposes an ISR without
    /// itself.
    std::optional<protocol::AlterPartitionRequest::PartitionData> isrProposal() const;
    /// `partitionEpoch` is that of the proposal. Returns whether to send it again.
    bool onIsrAnswer(int32_t partitionEpoch, const protocol::AlterPartitionResponse::PartitionData& answer);

    // As follower.

    /// Of the last record, which the leader compares with its own log.
    LeaderEpoch lastEpoch() const;
    /// Appends or truncates as the leader says. False if that failed, so that the fetcher should wait.
    bool follow(const protocol::FetchResponse::PartitionData& fetched);

private:
    struct Follower {
        BrokerEpoch epoch = noBrokerEpoch;
        Offset logEnd = noOffset;
        std::optional<Instant> lastCaughtUp;
        Instant lastFetch;
        Offset leaderEndAtLastFetch = noOffset;
        Offset logStart{};
    };

    using Waiters = std::multimap<Offset, Callback<ErrorCode>>;

    struct Leadership {
        Offset epochStart{};
        std::map<NodeId, Follower> followers;
        std::optional<metadata::NodeIds> proposedIsr;
        Waiters awaitingCommit;
        Waiters awaitingSync;
        Waiters awaitingLogStart;
    };

    bool isBelowMinIsr() const { return std::ssize(state_.isr) < minInsyncReplicas_; }
    bool isInSync(const Follower& follower) const;
    bool isEligible(NodeId id, const Follower& follower) const;
    void propose(Leadership& leadership, metadata::NodeIds isr);
    void expandIsr(Leadership& leadership);
    void updateHighWatermark(Leadership& leadership);
    void updateLowWatermark(Leadership& leadership);
    static void release(Waiters& waiters, Offset upTo, ErrorCode outcome);
    void resign();
    void onSynced();
    bool wantsToLeave() const;
    void askToLeaveIfDamaged();
    void healIfDamaged();
    bool truncate(log::EpochEnd leaders);
    void changed();

    Surroundings& surroundings_;
    log::Log log_;
    metadata::PartitionState state_{.leaderEpoch = noEpoch, .partitionEpoch = -1};
    int32_t minInsyncReplicas_ = 1;
    Offset highWatermark_;
    std::optional<Leadership> leadership_;
    std::vector<Watcher*> watchers_;
    bool shortened_ = false;
    bool removed_ = false;
};

} // namespace vitrine::replica
