#pragma once

#include "core/kafka/client/membership.h"

namespace vitrine::client {

/// Reads at the pace of `poll`. Heartbeats go on whether or not it is polled.
/// When the coordinator no longer knows it, it drops its positions, and starts from the committed offsets.
/// Destroying it without `close` is a crash: the group waits for its session to time out.
class Consumer {
public:
    Consumer(Env& env, ConsumerConfig config, ConsumerListener listener = {});

    /// Use one of these two. `subscribe` and `commit` need a `groupId`.
    void subscribe(std::set<std::string> topics) { membership().subscribe(std::move(topics)); }
    void assign(const Partitions& partitions) { fetcher_.assign(partitions); }
    void seek(const TopicPartition& partition, Offset offset) { fetcher_.seek(partition, offset); }

    /// Never waits. What it returns counts as consumed at the next commit.
    std::vector<ConsumerRecord> poll(size_t maxRecords = SIZE_MAX) { return fetcher_.poll(maxRecords); }
    /// While busy, it is as Java's consumer between two polls: it heartbeats, but rebalances and automatic
    /// commits wait. After `rebalanceTimeout`, which is `max.poll.interval.ms`, it gives up its partitions.
    void setBusy(bool busy) { membership().setBusy(busy); }

    /// Commits `positions`. Fails once the group has rebalanced without it.
    void commit(Done<> done) { membership().commit(std::move(done)); }
    /// Tries once to commit, if it commits automatically, and to leave. A static member keeps its place.
    void close(Task done);

    /// Call `mark` before a transaction's polls, and then `release` after its commit, or `rewind` after its
    /// abort to get the same records again. A partition that is lost and regained meanwhile is not read until
    /// then.
    void mark() { fetcher_.mark(); }
    void release() { fetcher_.release(); }
    void rewind() { fetcher_.rewind(); }
    /// For `TransactionalProducer::sendOffsets`. The group may rebalance between any two callbacks, so take
    /// both in the one that polls, and poll once for each transaction.
    Positions progress() const { return fetcher_.progress(); }
    GroupMetadata groupMetadata() const { return membership_ ? membership_->metadata() : GroupMetadata{}; }

    Partitions assignment() const { return fetcher_.assignment(); }
    Offsets positions() const { return fetcher_.positions(); }
    /// From its positions to the high watermarks, or last stable offsets, of its last fetches.
    int64_t lag() const { return fetcher_.lag(); }
    /// Why the partition's last fetch failed, if it did.
    std::optional<Error> problemOf(const TopicPartition& partition) const {
        return fetcher_.problemOf(partition);
    }
    /// -1 outside a group. Under the consumer protocol, the member epoch.
    int32_t generation() const { return membership_ ? membership_->generation() : -1; }

private:
    Membership& membership();
    void onMetadata();

    Env& env_;
    ConsumerConfig config_;

    MetadataCache metadata_;
    Admin admin_;
    Fetcher fetcher_;
    std::optional<Membership> membership_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
