#pragma once

#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/raft/metadata_log.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::raft {

/// What a node does while it leads the quorum in one epoch: append, serve fetches, and count majorities.
class Leader {
public:
    /// Appends the LeaderChange record. `onCommitted` observes each move of the high watermark.
    Leader(Env& env, const Options& options, MetadataLog& log, LeaderEpoch epoch,
           const std::vector<NodeId>& grantingVoters, std::function<void()> onCommitted);

    /// Until it has, its high watermark may be behind what earlier leaders committed.
    bool hasCommittedInEpoch() const { return log_.highWatermark() > epochStart_; }

    void append(const std::vector<Bytes>& values);
    /// For a request of our epoch.
    void fetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);
    /// Answers the fetches that wait for new records, with whatever there is.
    void answerParkedFetches();

    bool hasHeardFrom(NodeId voter, Duration within) const;
    bool hasHeardFromMajority(Duration within) const;
    /// All voters, the one that has acknowledged most first.
    std::vector<NodeId> votersByProgress() const;
    protocol::DescribeQuorumResponse::PartitionData describe() const;

private:
    struct ParkedFetch {
        rpc::ReplyTo<protocol::FetchRequest> reply;
        int32_t maxBytes = 0;
    };

    struct Replica {
        explicit Replica(Env& env) : wait(env) {}

        /// A voter has synced all below it. For a follower, it is the offset of its last valid fetch.
        Offset endOffset = noOffset;
        std::optional<Instant> lastFetch;
        Timestamp lastFetchTime = noTimestamp;
        Timestamp lastCaughtUpTime = noTimestamp;
        std::optional<ParkedFetch> parked;
        Timer wait;
    };

    void appendBatch(Bytes batch);
    void flush();
    void updateHighWatermark();
    void answerParkedFetch(Replica& replica);
    /// Nothing if the fetcher's log is a prefix of ours. Otherwise, where it diverges, or the snapshot that
    /// it needs.
    std::optional<protocol::FetchResponse::PartitionData> validateOffsetAndEpoch(LogEnd fetcher) const;
    protocol::FetchResponse respond(protocol::FetchResponse::PartitionData partition) const;

    Env& env_;
    const Options& options_;
    MetadataLog& log_;
    LeaderEpoch epoch_;
    /// The offset of our LeaderChange record.
    Offset epochStart_;
    Instant since_;
    std::function<void()> onCommitted_;
    std::map<NodeId, Replica> replicas_;
    bool flushing_ = false;
    Lifetime lifetime_;
};

protocol::FetchResponse metadataFetchResponse(protocol::FetchResponse::PartitionData partition);

} // namespace vitrine::raft
