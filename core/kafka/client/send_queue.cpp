#include "core/kafka/client/send_queue.h"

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

Instant SendQueue::add(Outgoing outgoing) {
    const bool fits = !batches_.empty() && batches_.back().sealed.empty() &&
                      batches_.back().builder.size() + outgoing.bytes <= config_.batchBytes;
    const bool closesAnother = !fits && !batches_.empty() && batches_.back().sealed.empty();
    if (!fits) {
        batches_.push_back({.id = nextBatch_++,
                            .createdAt = outgoing.acceptedAt,
                            .builder = protocol::BatchBuilder(
                                {.compression = config_.compression, .transactional = transactional_})});
    }
    const ProducerRecord& record = outgoing.record;
    std::vector<protocol::RecordHeader> headers;
    headers.reserve(record.headers.size());
    for (const Header& header : record.headers) {
        headers.push_back({header.key, header.value});
    }
    Batch& batch = batches_.back();
    batch.builder.add(record.timestamp.value_or(noTimestamp), record.key, record.value, headers);
    batch.callbacks.push_back(std::move(outgoing.done));
    batch.bufferBytes += outgoing.bytes;
    return closesAnother ? outgoing.acceptedAt : dueAt(batch);
}

Instant SendQueue::dueAt(const Batch& batch) const {
    const bool full =
        &batch != &batches_.back() || !batch.sealed.empty() || batch.builder.size() >= config_.batchBytes;
    return full ? batch.createdAt : batch.createdAt + config_.linger;
}

std::optional<Instant> SendQueue::readyAt(const Endpoint& leader) const {
    const auto next = std::ranges::find(batches_, false, &Batch::inFlight);
    // After a failure or a change of leader, all flights land first. Then we start over from the oldest
    // batch.
    if (next == batches_.end() || (flights_ > 0 && (retryAt_ || leader != destination_))) {
        return std::nullopt;
    }
    const size_t window = mayPipeline_ ? ProducerConfig::idempotenceWindow : 1;
    if (config_.isIdempotent() && next->id - batches_.front().id >= window) {
        return std::nullopt;
    }
    return std::max(dueAt(*next), retryAt_.value_or(next->createdAt));
}

bool SendQueue::hasExhausted(ProducerId producer) const {
    return needsEpoch_ && stamp_.id == producer && stamp_.epoch == INT16_MAX;
}

// Brokers keep an epoch for each partition, so one partition can start afresh without the others (KIP-360).
void SendQueue::startEpoch(ProducerId producer) {
    stamp_ = {producer, static_cast<int16_t>(stamp_.id == producer ? stamp_.epoch + 1 : 0), 0};
    needsEpoch_ = false;
    mayPipeline_ = false;
    for (Batch& batch : batches_) {
        batch.hasSequence = batch.isInDoubt = false;
    }
}

SendQueue::Flight SendQueue::take(const Endpoint& leader, ProducerId producer) {
    if (config_.isIdempotent() && needsEpoch_) {
        startEpoch(producer);
    }
    Batch& batch = *std::ranges::find(batches_, false, &Batch::inFlight);
    if (batch.sealed.empty()) {
        batch.sealed = SharedBytes(batch.builder.finish());
    }
    if (config_.isIdempotent() && !std::exchange(batch.hasSequence, true)) {
        if (batch.sealed.isShared()) {
            batch.sealed = SharedBytes(Bytes(batch.sealed.view()));
        }
        protocol::BatchEditor(batch.sealed.span()).setProducer(stamp_);
        stamp_.baseSequence =
            protocol::advanceSequence(stamp_.baseSequence, static_cast<int32_t>(batch.callbacks.size()));
    }
    batch.inFlight = true;
    ++flights_;
    destination_ = leader;
    retryAt_.reset();
    return {batch.id, batch.sealed};
}

std::optional<Settlement> SendQueue::land(uint64_t batch, Result<Offset> result, Instant now) {
    --flights_;
    const auto found = std::ranges::find(batches_, batch, &Batch::id);
    if (found == batches_.end()) {
        return std::nullopt;
    }
    if (result || result.error().code == ErrorCode::DuplicateSequenceNumber) {
        if (config_.isIdempotent() && found != batches_.begin()) {
            // Callbacks come in order, so it goes again behind the batch that failed, and is known as a
            // duplicate.
            found->inFlight = false;
            return std::nullopt;
        }
        mayPipeline_ = true;
        lastError_.reset();
        return settle(found, result.value_or(noOffset));
    }
    const ErrorCode code = result.error().code;
    // A transaction cannot start afresh. All that it can mend is a batch that overtook another.
    const bool outOfSequence = transactional_
                                   ? code == ErrorCode::OutOfOrderSequenceNumber && found != batches_.begin()
                                   : config_.isIdempotent() && isSequenceError(code);
    const bool mayHeal = isRetriable(code) || code == ErrorCode::UnknownTopicOrPartition;
    if (!outOfSequence && (!mayHeal || ++found->failures > config_.retries)) {
        return settle(found, std::move(result));
    }
    found->isInDoubt |= code == ErrorCode::NetworkException || code == ErrorCode::RequestTimedOut;
    if (outOfSequence && found == batches_.begin() && found->isInDoubt) {
        // The batch that is missing may yet come late with that copy behind it, so a new number would
        // duplicate it.
        return settle(found, fail(code, fmt::format("An earlier record for {} was given up, and so is this "
                                                    "one. It may have been written all the same.",
                                                    partition_.toString())));
    }
    // A gap before the oldest batch will never be filled. It also proves that none of ours was written,
    // so that all can take new numbers without being duplicated.
    needsEpoch_ = needsEpoch_ || (outOfSequence && found == batches_.begin());
    found->inFlight = false;
    mayPipeline_ = false;
    retryAt_ = now + config_.client.retryBackoff;
    if (!outOfSequence) {
        lastError_ = std::move(result.error());
    }
    return std::nullopt;
}

std::optional<Instant> SendQueue::expiresAt() const {
    return batches_.empty() ? std::nullopt
                            : std::optional(batches_.front().createdAt + config_.deliveryTimeout);
}

Settlement SendQueue::expire() {
    std::string why = batches_.front().sealed.empty()
                          ? "It was never sent, for want of a leader that answers."
                          : "It may have been written all the same.";
    if (lastError_) {
        why = fmt::format("{} {}", lastError_->message, why);
    }
    return settle(batches_.begin(),
                  fail(ErrorCode::RequestTimedOut,
                       fmt::format("A record for {} was not acknowledged within {} ms. {}",
                                   partition_.toString(), toMilliseconds(config_.deliveryTimeout), why)));
}

Settlement SendQueue::settle(const std::deque<Batch>::iterator& batch, Result<Offset> result) {
    Settlement settlement{partition_, std::move(batch->callbacks), batch->bufferBytes, std::move(result)};
    batches_.erase(batch);
    return settlement;
}

} // namespace vitrine::client
