#include "core/kafka/txn/transaction.h"

#include "core/base/check.h"
#include "core/kafka/protocol/codec.h"
#include "core/kafka/protocol/messages/transaction_records.h"

#include <array>

namespace vitrine::txn {

using namespace protocol;

namespace {

/// No producer gets the highest epoch, so that there is always one left to fence it with.
constexpr int16_t lastEpoch = INT16_MAX - 1;
constexpr Version keyVersion = 0;
constexpr Version valueVersion = 1;

} // namespace

std::string_view stateName(State state) {
    constexpr auto names = std::to_array<std::string_view>(
        {"Empty", "Ongoing", "PrepareCommit", "PrepareAbort", "CompleteCommit", "CompleteAbort"});
    return names.at(static_cast<size_t>(state));
}

ErrorCode Transaction::initialize(std::optional<Producer> claimed, const TakeProducerId& takeId) {
    const bool isNew = producer.id == noProducer;
    // A producer may ask for a new epoch to recover from an error, but only if nobody has
    // replaced it (KIP-360).
    if (claimed && !isNew && claimed != producer && claimed != previous) {
        return ErrorCode::ProducerFenced;
    }
    if (isEnding() || state == State::Ongoing) {
        return ErrorCode::ConcurrentTransactions;
    }
    // The new epoch fences every earlier instance of the producer (KIP-98). A retry gets the same
    // epoch again.
    if (claimed != previous || producer.epoch > lastEpoch) {
        const auto id = isNew || producer.epoch >= lastEpoch ? takeId() : producer.id;
        if (!id) {
            return ErrorCode::CoordinatorLoadInProgress;
        }
        previous = claimed.value_or(Producer());
        producer = {*id, static_cast<int16_t>(id == producer.id ? producer.epoch + 1 : 0)};
    }
    state = State::Empty;
    started = noTimestamp;
    return ErrorCode::None;
}

ErrorCode Transaction::admit(Producer sender) const {
    // A producer that was handed the next id may be quicker than the markers.
    if (isEnding() && nextId != noProducer && sender.id == nextId) {
        return ErrorCode::ConcurrentTransactions;
    }
    // Only the latest epoch may write. An older one is a zombie: an instance that was replaced,
    // and still runs. Nobody was given the epoch that is kept for fencing.
    if (sender != producer || sender.epoch > lastEpoch) {
        return sender.id != producer.id ? ErrorCode::InvalidProducerIdMapping : ErrorCode::ProducerFenced;
    }
    return isEnding() ? ErrorCode::ConcurrentTransactions : ErrorCode::None;
}

ErrorCode Transaction::add(Producer sender, const std::set<TopicPartition>& more, Timestamp now) {
    const ErrorCode error = admit(sender);
    if (error == ErrorCode::None) {
        started = std::exchange(state, State::Ongoing) == State::Ongoing ? started : now;
        partitions.insert(more.begin(), more.end());
    }
    return error;
}

ErrorCode Transaction::end(Producer sender, bool commit, bool bump, const TakeProducerId& takeId) {
    const bool wasEnded = state != State::Empty && state != State::Ongoing;
    const bool wasCommit = state == State::PrepareCommit || state == State::CompleteCommit;
    // After a bump, a retry comes with the epoch before it. A commit that lost to an abort looks the same.
    const bool isRetry = wasEnded && (bump ? sender == previous : sender == producer);
    if (isRetry && commit == wasCommit) {
        return isEnding() ? ErrorCode::ConcurrentTransactions : ErrorCode::None;
    }
    if (isRetry) {
        return bump && commit ? ErrorCode::ProducerFenced : ErrorCode::InvalidTxnState;
    }
    if (const ErrorCode error = admit(sender); error != ErrorCode::None) {
        return error;
    }
    // A producer that bumps may abort without knowing whether any of its writes arrived.
    if (state != State::Ongoing && (commit || !bump)) {
        return ErrorCode::InvalidTxnState;
    }
    if (bump && producer.epoch >= lastEpoch) {
        const auto id = takeId();
        if (!id) {
            return ErrorCode::CoordinatorLoadInProgress;
        }
        nextId = *id;
    }
    // Each transaction gets an epoch of its own, so that a late write or EndTxn cannot join the
    // next (KIP-890).
    if (bump) {
        previous = producer;
        ++producer.epoch;
    }
    endBumpsEpoch = bump;
    state = commit ? State::PrepareCommit : State::PrepareAbort;
    return ErrorCode::None;
}

// The markers carry the new epoch to the partitions, which from then on refuse the producer's writes.
void Transaction::fence() {
    VITRINE_CHECK(state == State::Ongoing);
    previous = producer;
    ++producer.epoch;
    endBumpsEpoch = true;
    state = State::PrepareAbort;
}

void Transaction::complete() {
    VITRINE_CHECK(isEnding());
    state = state == State::PrepareCommit ? State::CompleteCommit : State::CompleteAbort;
    partitions.clear();
    if (nextId != noProducer) {
        producer = {std::exchange(nextId, noProducer), 0};
    }
}

std::string Transaction::encode() const {
    TransactionLogValue value{.producerId = producer.id,
                              .previousProducerId = previous.id,
                              .nextProducerId = nextId,
                              .producerEpoch = producer.epoch,
                              .transactionTimeoutMs = timeoutMs,
                              .transactionStatus = raw(state),
                              .transactionLastUpdateTimestampMs = updated,
                              .transactionStartTimestampMs = started,
                              .clientTransactionVersion = static_cast<int16_t>(endBumpsEpoch ? 2 : 0)};
    if (state != State::Empty) {
        value.transactionPartitions = byTopic<TransactionLogValue::PartitionsSchema>(partitions);
    }
    Bytes bytes;
    appendInteger(bytes, valueVersion);
    return bytes + protocol::encode(value, valueVersion);
}

Transaction Transaction::decode(std::string_view value) {
    ByteReader in(value);
    const auto version = in.integer<Version>();
    const auto stored = protocol::decode<TransactionLogValue>(in.rest(), version);
    if (stored.transactionStatus < 0 || stored.transactionStatus > raw(State::CompleteAbort)) {
        throw DecodeError("a transaction has an unknown state");
    }
    // The record has no field for the previous epoch, but a bump is always by one, or from the last.
    const auto before = static_cast<int16_t>(
        stored.previousProducerId == stored.producerId ? stored.producerEpoch - 1 : lastEpoch);
    return {.producer = {stored.producerId, stored.producerEpoch},
            .previous = stored.previousProducerId != noProducer ? Producer{stored.previousProducerId, before}
                                                                : Producer(),
            .nextId = stored.nextProducerId,
            .state = static_cast<State>(stored.transactionStatus),
            .partitions = stored.transactionPartitions ? partitionsIn(*stored.transactionPartitions)
                                                       : std::set<TopicPartition>(),
            .timeoutMs = stored.transactionTimeoutMs,
            .started = stored.transactionStartTimestampMs,
            .updated = stored.transactionLastUpdateTimestampMs,
            .endBumpsEpoch = stored.clientTransactionVersion >= 2};
}

std::string encodeKey(const std::string& transactionalId) {
    Bytes bytes;
    appendInteger(bytes, keyVersion);
    return bytes + encode(TransactionLogKey{transactionalId}, keyVersion);
}

std::optional<std::string> decodeKey(std::string_view key) {
    ByteReader in(key);
    if (in.integer<Version>() != keyVersion) {
        return std::nullopt;
    }
    return decode<TransactionLogKey>(in.rest(), keyVersion).transactionalId;
}

} // namespace vitrine::txn
