#include "core/kafka/client/send_queue.h"

#include "core/base/check.h"
#include "core/kafka/client/retrier.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::client {
namespace {

bool isSequenceError(ErrorCode code) {
    return code == ErrorCode::OutOfOrderSequenceNumber || code == ErrorCode::UnknownProducerId ||
           code == ErrorCode::InvalidProducerEpoch;
}

} // namespace

Instant SendQueue::add(PendingRecord pending) {
    const bool fits = !batches_.empty() && batches_.back().sealed.empty() &&
                      batches_.back().builder.size() + pending.bytes <= config_.batchBytes;
    const bool closesAnother = !fits && !batches_.empty() && batches_.back().sealed.empty();
    if (!fits) {
        batches_.push_back({.id = nextBatch_++,
                            .createdAt = pending.acceptedAt,
                            .builder = protocol::BatchBuilder(
                                {.compression = config_.compression, .transactional = transactional_})});
    }
    const ProducerRecord& record = pending.record;
    std::vector<protocol::RecordHeader> headers;
    headers.reserve(record.headers.size());
    for (const Header& header : record.headers) {
        headers.push_back({header.key, header.value});
    }
    Batch& batch = batches_.back();
    batch.builder.add(record.timestamp.value_or(noTimestamp), record.key, record.value, headers);
    batch.callbacks.push_back(std::move(pending.done));
    batch.bufferBytes += pending.bytes;
    return closesAnother ? pending.acceptedAt : dueAt(batch);
}

Instant SendQueue::dueAt(const Batch& batch) const {
    const bool full =
        &batch != &batches_.back() || !batch.sealed.empty() || batch.builder.size() >= config_.batchBytes;
    return full ? batch.createdAt : batch.createdAt + config_.linger;
}

std::optional<Instant> SendQueue::readyAt(const Endpoint& leader) const {
    const auto next = std::ranges::find(batches_, false, &Batch::inFlight);
    // After a failure or a change of leader, wait for all that is in flight. Sending then starts over from
    // the oldest batch, so that no later batch overtakes it.
    if (next == batches_.end() || (inFlight_ > 0 && (retryAt_ || leader != destination_))) {
        return std::nullopt;
    }
    // The leader remembers only a producer's last five batches, and could not recognise the retry of an older
    // one. Until it has acknowledged one, it may know nothing of us and take any sequence, so only one goes.
    const size_t window = mayPipeline_ ? ProducerConfig::idempotenceWindow : 1;
    if (config_.isIdempotent() && next->id - batches_.front().id >= window) {
        return std::nullopt;
    }
    return std::max(dueAt(*next), retryAt_.value_or(next->createdAt));
}

bool SendQueue::hasExhausted(ProducerId producer) const {
    return needsEpoch_ && stamp_.id == producer && stamp_.epoch == INT16_MAX;
}

// A new epoch starts again at sequence 0, and the leader then refuses late batches of the old one (KIP-360).
// Brokers keep the epoch for each partition, so the other partitions go on as they are.
void SendQueue::startEpoch(ProducerId producer) {
    stamp_ = {producer, static_cast<int16_t>(stamp_.id == producer ? stamp_.epoch + 1 : 0), 0};
    needsEpoch_ = false;
    mayPipeline_ = false;
    for (Batch& batch : batches_) {
        batch.hasSequence = batch.isInDoubt = false;
    }
}

SendQueue::InFlightBatch SendQueue::take(const Endpoint& leader, ProducerId producer) {
    if (config_.isIdempotent() && needsEpoch_) {
        startEpoch(producer);
    }
    Batch& batch = *std::ranges::find(batches_, false, &Batch::inFlight);
    if (batch.sealed.empty()) {
        batch.sealed = SharedBytes(batch.builder.finish());
    }
    // A retry keeps its sequence number, by which the leader knows it as a duplicate (KIP-98).
    if (config_.isIdempotent() && !std::exchange(batch.hasSequence, true)) {
        if (batch.sealed.isShared()) {
            batch.sealed = SharedBytes(Bytes(batch.sealed.view()));
        }
        protocol::BatchEditor(batch.sealed.span()).setProducer(stamp_);
        stamp_.baseSequence =
            protocol::advanceSequence(stamp_.baseSequence, static_cast<int32_t>(batch.callbacks.size()));
    }
    batch.inFlight = true;
    ++inFlight_;
    destination_ = leader;
    retryAt_.reset();
    return {batch.id, batch.sealed};
}

std::optional<CompletedBatch> SendQueue::onResponse(uint64_t batch, Result<Offset> result, Instant now) {
    VITRINE_CHECK(inFlight_ > 0);
    --inFlight_;
    const auto found = std::ranges::find(batches_, batch, &Batch::id);
    if (found == batches_.end()) {
        return std::nullopt;
    }
    if (result || result.error().code == ErrorCode::DuplicateSequenceNumber) {
        if (config_.isIdempotent() && found != batches_.begin()) {
            // An earlier batch is still open, and callbacks come in order. So this one is sent again after
            // it, and the leader answers it as a duplicate.
            found->inFlight = false;
            return std::nullopt;
        }
        mayPipeline_ = true;
        lastError_.reset();
        return complete(found, result.value_or(noOffset));
    }
    const ErrorCode code = result.error().code;
    // Only the coordinator gives a transaction a new epoch. So there a sequence error is retried only if the
    // batch merely overtook an earlier one.
    const bool outOfSequence = transactional_
                                   ? code == ErrorCode::OutOfOrderSequenceNumber && found != batches_.begin()
                                   : config_.isIdempotent() && isSequenceError(code);
    const bool mayHeal = isRetriable(code) || code == ErrorCode::UnknownTopicOrPartition;
    if (!outOfSequence && (!mayHeal || ++found->failures > config_.retries)) {
        return complete(found, std::move(result));
    }
    found->isInDoubt |= code == ErrorCode::NetworkException || code == ErrorCode::RequestTimedOut;
    if (outOfSequence && found == batches_.begin() && found->isInDoubt) {
        // An unanswered copy of this batch may still arrive, behind the missing batch, and be written. Under
        // a new epoch the leader would not know the retry as its duplicate.
        return complete(found, fail(code, fmt::format("An earlier record for {} was given up, and so is this "
                                                      "one. It may have been written all the same.",
                                                      partition_.toString())));
    }
    // The leader waits for a batch that we have given up. So it has written none of those that are left, and
    // they can be numbered anew in a new epoch without being duplicated (KIP-360).
    needsEpoch_ = needsEpoch_ || (outOfSequence && found == batches_.begin());
    found->inFlight = false;
    mayPipeline_ = false;
    retryAt_ = now + config_.client.retryBackoff;
    if (!outOfSequence) {
        lastError_ = std::move(result.error());
    }
    return std::nullopt;
}

// The delivery timeout covers lingering, waiting and every retry (KIP-91).
std::optional<Instant> SendQueue::expiresAt() const {
    return batches_.empty() ? std::nullopt
                            : std::optional(batches_.front().createdAt + config_.deliveryTimeout);
}

CompletedBatch SendQueue::expire() {
    std::string why = batches_.front().sealed.empty()
                          ? "It was never sent, for want of a leader that answers."
                          : "It may have been written all the same.";
    if (lastError_) {
        why = fmt::format("{} {}", lastError_->message, why);
    }
    return complete(batches_.begin(),
                    fail(ErrorCode::RequestTimedOut,
                         fmt::format("A record for {} was not acknowledged within {} ms. {}",
                                     partition_.toString(), toMilliseconds(config_.deliveryTimeout), why)));
}

CompletedBatch SendQueue::complete(const std::deque<Batch>::iterator& batch, Result<Offset> result) {
    CompletedBatch completed{partition_, std::move(batch->callbacks), batch->bufferBytes, std::move(result)};
    batches_.erase(batch);
    return completed;
}

} // namespace vitrine::client
