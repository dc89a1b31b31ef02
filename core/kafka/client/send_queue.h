#pragma once

#include "core/kafka/client/producer_config.h"
#include "core/kafka/protocol/record_batch.h"

#include <deque>

namespace vitrine::client {

/// A record that the producer has accepted.
struct PendingRecord {
    ProducerRecord record;
    Done<Delivery> done;
    /// What it takes of `bufferBytes`.
    size_t bytes = 0;
    Instant acceptedAt;
};

/// The callbacks of a batch's records, in order, and where the first of them was written.
struct CompletedBatch {
    TopicPartition partition;
    std::vector<Done<Delivery>> callbacks;
    size_t bytes = 0;
    Result<Offset> baseOffset;
};

/// One partition's batches, from their first record until they are acknowledged or given up. It decides what
/// may be sent and with which sequence numbers, and does no I/O.
///
/// The leader takes a producer's batches only in the order of their sequence numbers, and answers one that it
/// has already without writing it again. That is why retries neither reorder nor duplicate (KIP-98).
class SendQueue {
public:
    /// With `transaction`, it serves that transaction alone, and keeps the epoch that the coordinator gave.
    SendQueue(TopicPartition partition, const ProducerConfig& config,
              std::optional<protocol::ProducerStamp> transaction = {})
        : partition_(std::move(partition)), config_(config), transactional_(transaction.has_value()),
          stamp_(transaction.value_or(protocol::ProducerStamp())), needsEpoch_(!transactional_) {}

    /// Returns when its batch is due.
    Instant add(PendingRecord pending);
    bool empty() const { return batches_.empty(); }
    bool hasInFlight() const { return inFlight_ > 0; }

    /// When the next batch may go to `leader`. Nothing if there is none, or it must wait for a response.
    std::optional<Instant> readyAt(const Endpoint& leader) const;
    /// Whether this partition has used up the epochs of `producer`, and needs another id.
    bool hasExhausted(ProducerId producer) const;

    struct InFlightBatch {
        uint64_t batch = 0;
        SharedBytes bytes;
    };
    /// The batch that `readyAt` spoke of. Call `onResponse` for it, whether or not a response comes.
    InFlightBatch take(const Endpoint& leader, ProducerId producer);
    /// Nothing if the batch will be sent again, or has expired meanwhile.
    std::optional<CompletedBatch> onResponse(uint64_t batch, Result<Offset> result, Instant now);

    std::optional<Instant> expiresAt() const;
    /// Gives up the oldest batch, whether or not it was written.
    CompletedBatch expire();
    CompletedBatch giveUp(Error error) {
        return complete(batches_.begin(), std::unexpected(std::move(error)));
    }

private:
    struct Batch {
        uint64_t id = 0;
        Instant createdAt;
        protocol::BatchBuilder builder;
        std::vector<Done<Delivery>> callbacks;
        size_t bufferBytes = 0;
        /// Empty while it still takes records.
        SharedBytes sealed;
        size_t failures = 0;
        bool hasSequence = false;
        bool inFlight = false;
        /// A copy of it went unanswered, and may still reach the broker.
        bool isInDoubt = false;
    };

    Instant dueAt(const Batch& batch) const;
    void startEpoch(ProducerId producer);
    CompletedBatch complete(const std::deque<Batch>::iterator& batch, Result<Offset> result);

    TopicPartition partition_;
    const ProducerConfig& config_;
    bool transactional_;
    std::deque<Batch> batches_;
    uint64_t nextBatch_ = 0;
    /// Holds the next sequence number.
    protocol::ProducerStamp stamp_;
    bool needsEpoch_;
    /// The leader knows our sequence, so it would refuse a batch that overtook another.
    bool mayPipeline_ = false;
    size_t inFlight_ = 0;
    Endpoint destination_;
    std::optional<Instant> retryAt_;
    std::optional<Error> lastError_;
};

} // namespace vitrine::client
