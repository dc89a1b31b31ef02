#pragma once

#include "core/kafka/protocol/messages/describe_quorum.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/raft/metadata_log.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::raft {

/// What a node does while it leads the quorum in one epoch: append, serve fetches, and count majorities.
class Leader {
public:
    /// Appends the LeaderChange record. `onCommitted` is called when the high watermark has moved.
    Leader(Env& env, const Options& options, MetadataLog& log, LeaderEpoch epoch,
           const std::vector<NodeId>& votes, Task onCommitted);

    /// Only then does the high watermark say what is committed.
    bool hasCommittedInEpoch() const { return log_.highWatermark() > epochStart_; }

    void append(const std::vector<Bytes>& values);
    /// For a request of our epoch.
    void fetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);
    /// Answers the parked fetches, which then learn that the leader is gone.
    void releaseFetches();

    bool hasHeardFrom(NodeId voter, Duration within) const;
    bool hasHeardFromMajority(Duration within) const;
    /// The other voters, the furthest along first.
    std::vector<NodeId> successors() const;
    protocol::DescribeQuorumResponse::PartitionData describe() const;

private:
    struct ParkedFetch {
        rpc::ReplyTo<protocol::FetchRequest> reply;
        int32_t maxBytes = 0;
    };

    struct Replica {
        explicit Replica(Env& env) : wait(env) {}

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
    void release(Replica& replica);
    /// Where the fetcher's log parts from ours, or the snapshot that it needs.
    std::optional<protocol::FetchResponse::PartitionData> mismatch(LogEnd fetcher) const;
    protocol::FetchResponse respond(protocol::FetchResponse::PartitionData partition) const;

    Env& env_;
    const Options& options_;
    MetadataLog& log_;
    LeaderEpoch epoch_;
    Offset epochStart_;
    Instant since_;
    Task onCommitted_;
    std::map<NodeId, Replica> replicas_;
    bool flushing_ = false;
    Lifetime lifetime_;
};

protocol::FetchResponse metadataFetchResponse(protocol::FetchResponse::PartitionData partition);

} // namespace vitrine::raft
