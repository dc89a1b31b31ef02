#pragma once

#include "core/kafka/client/admin.h"
#include "core/kafka/client/consumer_config.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/record_batch.h"

namespace vitrine::client {

ConsumerRecord copyOf(const TopicPartition& partition, protocol::BatchView batch,
                      const protocol::Record& record);

/// A consumer's partitions: finds where each starts, and fetches one response ahead of the application.
class Fetcher {
public:
    /// Makes one attempt to get the group's offsets.
    using FetchCommitted = std::function<void(const Partitions&, Done<Positions>)>;

    Fetcher(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
            ConsumerListener listener, FetchCommitted fetchCommitted);

    /// Partitions that stay keep their positions. New ones start from the group's committed offsets.
    void assign(const Partitions& partitions);
    Partitions assignment() const;
    /// Ignores a partition that is not assigned.
    void seek(const TopicPartition& partition, Offset offset);
    std::vector<ConsumerRecord> poll(size_t maxRecords);
    /// The next offset to hand over, of each partition where that is known.
    Offsets positions() const;
    Positions progress() const;
    int64_t lag() const;
    std::optional<Error> problemOf(const TopicPartition& partition) const;
    /// As `Consumer`'s.
    void mark() { marked_.emplace(); }
    void release();
    void rewind();
    /// Looks for work, after the current callback.
    void wake();
    void reportError(const Error& error);

private:
    enum class Stage : uint8_t { NeedsCommitted, NeedsReset, LookingUp, Fetching };

    struct Cursor {
        /// A request remembers it, and its response is ignored if a seek or a reset has changed it since.
        uint64_t ticket = 0;
        Stage stage = Stage::NeedsCommitted;
        Offset fetchOffset = noOffset;
        /// Of the last batch since `fetchOffset` was set.
        LeaderEpoch lastFetchedEpoch = noEpoch;
        /// Of the committed offset, and then of the last batch.
        LeaderEpoch seenEpoch = noEpoch;
        bool hasFetched = false;
        /// How far the leader lets us read.
        Offset end = noOffset;
        std::deque<ConsumerRecord> records;
        bool inFlight = false;
        Instant notBefore;
        std::optional<Error> problem;
        /// Where the leader has sent us, and until when.
        std::optional<Endpoint> follower;
        Instant followerUntil;

        Offset position() const { return records.empty() ? fetchOffset : records.front().offset; }
    };
    using Tickets = std::map<TopicPartition, uint64_t>;

    Cursor* cursorOf(const TopicPartition& partition, const Tickets& tickets);
    void restart(Cursor& cursor, Stage stage, Offset offset = noOffset);
    void backOff(Cursor& cursor, const Error& error);
    void runOnce();
    void lookUp(Tickets tickets, Stage stage);
    void onLookedUp(const Tickets& tickets, Stage stage, const Result<Positions>& found);
    void resume(Cursor& cursor, Position position);
    Endpoint sourceOf(Cursor& cursor, const Endpoint& leader) const;
    void redirect(const TopicPartition& partition, Cursor& cursor, NodeId replica);
    void fetch(const Endpoint& source, Tickets tickets);
    void onFetched(const Tickets& tickets, const Result<protocol::FetchResponse>& response);
    void takeData(const TopicPartition& partition, Cursor& cursor,
                  const protocol::FetchResponse::PartitionData& data);
    Result<> takeBatches(const TopicPartition& partition, Cursor& cursor,
                         const protocol::FetchResponse::PartitionData& data) const;

    Env& env_;
    const ConsumerConfig& config_;
    MetadataCache& metadata_;
    Admin& admin_;
    ConsumerListener listener_;
    FetchCommitted fetchCommitted_;
    Connections connections_;
    std::map<TopicPartition, Cursor> cursors_;
    /// Where each partition stood that has been polled since `mark`.
    std::optional<Positions> marked_;
    uint64_t lastTicket_ = 0;
    size_t polls_ = 0;
    Timer wake_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
