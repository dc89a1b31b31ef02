#pragma once

#include "core/kafka/log/log.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/alter_partition.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/replica/replica_notes.h"
#include "core/kafka/replica/throttle.h"

namespace vitrine::replica {

class Partition;

/// A topic's id and a partition's index. Unlike a name, it is never used again for a new topic.
using TopicIdPartition = std::pair<Uuid, int32_t>;

/// What every partition of one broker shares. The functions are observers, called as things happen.
struct BrokerContext {
    Env& env;
    const metadata::Image& image;
    NodeId self{};
    /// replica.lag.time.max.ms
    Duration maxLag{};
    /// Something that a report shows has changed.
    std::function<void(const Partition&)> onChanged;
    /// `Partition::isrProposal` has something for the controller.
    std::function<void(const Partition&)> onIsrProposed;
    /// `log-start-offset-checkpoint` must be written now, or a crash could restore a wrong log start.
    std::function<void()> onLogStartMoved;
    /// replica.selector.class
    bool selectsByRack = false;
    Throttle leaderThrottle;
    Throttle followerThrottle;
};

/// This broker's replica of one partition: its log and high watermark, and while it leads, the ISR.
/// partition.cpp has the roles, the high watermark and truncation, partition_isr.cpp the changes of the ISR,
/// partition_readers.cpp the choice of a replica and the throttles, and partition_healing.cpp what a damaged
/// replica does.
class Partition {
public:
    /// An observer of new records, a new high watermark or a new role. It must not change the partition.
    class Watcher {
    public:
        virtual ~Watcher() = default;
        virtual void onPartitionChanged() = 0;
    };

    Partition(BrokerContext& broker, const TopicPartition& name, Uuid topicId, const log::LogConfig& config,
              log::LoadOptions options);

    const TopicPartition& name() const { return log_.partition(); }
    TopicIdPartition id() const { return {log_.local().topicId, name().partition}; }
    log::Log& log() { return log_; }
    const log::Log& log() const { return log_; }
    const ReplicaNotes& notes() const { return notes_; }
    const metadata::PartitionState& state() const { return state_; }
    /// All below it is committed, and only that is shown to consumers.
    Offset highWatermark() const { return highWatermark_; }
    Offset lastStableOffset() const {
        return std::max(log_.startOffset(), log_.producers().lastStableOffset(highWatermark_));
    }
    bool isLeader() const { return leadership_.has_value(); }
    bool isRemoved() const { return removed_; }
    ReplicaReport report() const;
    /// As `LogReader::readBatches`, from the log's start at the earliest and up to its end.
    Result<Bytes> readBatches(Offset from, size_t maxBytes) {
        return log_.reader().readBatches(std::max(from, log_.startOffset()), maxBytes, log_.endOffset());
    }

    void watch(Watcher& watcher) { watchers_.push_back(&watcher); }
    void unwatch(Watcher& watcher) { std::erase(watchers_, &watcher); }

    /// Takes leader and ISR from the controller, unless a newer state is known.
    void update(const metadata::PartitionState& state, int32_t minInsyncReplicas);
    /// A pass of the cleaner has ended.
    void onCompacted();
    /// Deletes the log. Afterwards it only refuses.
    void remove();
    void enforceRetention(Duration grace);

    void setThrottled(bool asLeader, bool asFollower) {
        throttledAsLeader_ = asLeader;
        throttledAsFollower_ = asFollower;
    }
    /// The limit that this replica's copying counts against in its present role. Null if there is none.
    Throttle* throttle() const;
    /// The throttle has slowed a follower that is out of sync. Reports show that until a moment after
    /// `until`.
    void noteHeldBack(Instant until);

    // Each wait ends with `NotLeaderOrFollower` if the leader epoch ends first, or the replica is removed.

    /// For a leader: until the high watermark reaches `end`.
    void awaitCommit(Offset end, Callback<ErrorCode> done);
    /// Until the records below `end` have had the sync that flush.messages asks for.
    void awaitSync(Offset end, Callback<ErrorCode> done);
    /// For a leader: until no running follower's log starts before this one's does now.
    void awaitLogStart(Callback<ErrorCode> done);

    // As leader.

    /// Whether a client that believes in `epoch`, or `noEpoch`, may use this replica as the leader.
    ErrorCode checkLeader(LeaderEpoch epoch = noEpoch) const;
    /// Until then, the high watermark may be behind what an earlier leader has shown.
    bool hasCommittedUpToEpoch() const { return leadership_ && highWatermark_ >= leadership_->epochStart; }
    /// With `forAllReplicas`, as for acks=all, it refuses below min ISR.
    Result<log::AppendInfo> append(SharedBytes batches, log::Origin origin, bool forAllReplicas,
                                   Author author = {});
    /// DeleteRecords, where `noOffset` is the high watermark.
    ErrorCode deleteRecordsBefore(Offset offset);
    /// Nothing if a log that ends at `offset`, with a record of `lastEpoch`, is a prefix of this one.
    std::optional<log::EpochEnd> findDivergence(Offset offset, LeaderEpoch lastEpoch) const;
    /// A follower has asked for `offset`, and so has all before it.
    ErrorCode onFollowerFetch(NodeId id, BrokerEpoch epoch, Offset offset, Offset logStart);

    /// The follower that a consumer in `rack` should read from instead, or `noNode`.
    NodeId nearestReplica(std::string_view rack, Offset offset, std::string_view listener) const;
    void noteRedirect(const std::string& clientId, NodeId replica, const std::string& rack);

    /// Proposes an ISR without the followers that lag, or with one that has caught up.
    void reviewIsr();
    /// What the controller has yet to confirm. A damaged replica, leader or not, proposes an ISR without
    /// itself.
    std::optional<protocol::AlterPartitionRequest::PartitionData> isrProposal() const;
    /// `partitionEpoch` is that of the proposal. Returns whether to send it again.
    bool onIsrAnswer(int32_t partitionEpoch, const protocol::AlterPartitionResponse::PartitionData& answer);

    // As follower.

    /// The epoch of the record before `offset`, or `noEpoch`.
    LeaderEpoch epochBefore(Offset offset) const {
        return offset > log_.startOffset() ? log_.local().epochs.epochAt(offset - 1) : noEpoch;
    }
    /// Appends or truncates as the leader says. False if that failed, so that the fetcher should wait.
    bool follow(const protocol::FetchResponse::PartitionData& fetched);

    // After damage.

    std::optional<Offset> damage() const { return log_.reader().damage(); }
    /// It may lack records that it once had, so no election should count on it alone.
    bool isSuspect() const { return shortened_ || damage(); }
    /// Holds until it has caught up, or leads.
    void noteShortened() { shortened_ = true; }
    /// What a reader is told of the log's `error`. Damage that another replica can repair is worth a retry.
    ErrorCode errorForReader(const Error& error) const;

private:
    /// What the leader has learned from one follower's fetches.
    struct Follower {
        BrokerEpoch epoch = noBrokerEpoch;
        Offset logEnd = noOffset;
        std::optional<Instant> lastCaughtUp;
        Instant lastFetch;
        Offset leaderEndAtLastFetch = noOffset;
        Offset logStart{};
    };

    struct Leadership {
        Offset epochStart{};
        std::map<NodeId, Follower> followers;
        std::optional<metadata::NodeIds> proposedIsr;
        /// The client ids and replicas that `noteRedirect` has told of.
        std::set<std::pair<std::string, NodeId>> redirects;
    };

    using Waiters = std::multimap<Offset, Callback<ErrorCode>>;

    void endEpoch();
    void lead();
    void release(Waiters& waiters, Offset upTo, ErrorCode outcome = ErrorCode::None);
    void changed();
    void updateHighWatermark();
    void updateLowWatermark();
    bool truncate(log::EpochEnd leaders);

    bool isBelowMinIsr() const { return std::ssize(state_.isr) < minInsyncReplicas_; }
    bool isInSync(const Follower& follower) const;
    bool isEligible(NodeId id, const Follower& follower) const;
    void expandIsr();
    void propose(metadata::NodeIds isr);

    bool wantsToLeave() const;
    void askToLeaveIfDamaged();
    void healIfDamaged();

    BrokerContext& broker_;
    log::Log log_;
    metadata::PartitionState state_{.leaderEpoch = noEpoch, .partitionEpoch = -1};
    int32_t minInsyncReplicas_ = 1;
    Offset highWatermark_;
    ReplicaNotes notes_{log_, highWatermark_};
    std::optional<Leadership> leadership_;
    std::vector<Watcher*> watchers_;
    Waiters awaitingCommit_;
    Waiters awaitingSync_;
    Waiters awaitingLogStart_;
    bool shortened_ = false;
    bool removed_ = false;
    bool throttledAsLeader_ = false;
    bool throttledAsFollower_ = false;
    Timer heldBack_{broker_.env};
};

} // namespace vitrine::replica
