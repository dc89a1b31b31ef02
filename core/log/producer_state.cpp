#include "core/log/producer_state.h"

#include "core/protocol/crc32c.h"

#include <fmt/format.h>

namespace vitrine::log {
namespace {

constexpr int16_t snapshotVersion = 1;

} // namespace

using protocol::BatchView;

Result<const ProducerState::Batch*> ProducerState::check(BatchView batch) const {
    const auto found = producers_.find(batch.producerId());
    if (found == producers_.end()) {
        return nullptr;
    }
    const Producer& producer = found->second;
    if (batch.producerEpoch() < producer.epoch) {
        return fail(ErrorCode::InvalidProducerEpoch,
                    fmt::format("Producer {} wrote with epoch {}, but has already used epoch {}.",
                                raw(batch.producerId()), batch.producerEpoch(), producer.epoch));
    }
    int32_t expected = 0;
    if (batch.producerEpoch() == producer.epoch) {
        for (const Batch& earlier : producer.batches) {
            if (earlier.lastSequence == batch.lastSequence() &&
                earlier.offsetDelta == batch.lastOffsetDelta()) {
                return &earlier;
            }
        }
        expected = protocol::advanceSequence(producer.batches.back().lastSequence, 1);
    }
    if (batch.baseSequence() != expected) {
        return fail(ErrorCode::OutOfOrderSequenceNumber,
                    fmt::format("Producer {} sent sequence number {}, but the next is {}.",
                                raw(batch.producerId()), batch.baseSequence(), expected));
    }
    return nullptr;
}

void ProducerState::apply(BatchView batch, Timestamp now) {
    if (batch.hasProducer() && batch.baseSequence() >= 0) {
        remember(batch.producerId(), batch.producerEpoch(),
                 {batch.lastSequence(), batch.lastOffsetDelta(), batch.lastOffset(), batch.maxTimestamp()},
                 now);
    }
}

void ProducerState::remember(ProducerId id, int16_t epoch, const Batch& batch, Timestamp now) {
    Producer& producer = producers_[id];
    if (producer.epoch != epoch) {
        producer.batches.clear();
    } else if (producer.batches.size() == batchesKept) {
        producer.batches.erase(producer.batches.begin());
    }
    producer.epoch = epoch;
    producer.lastSeen = now;
    producer.batches.push_back(batch);
}

void ProducerState::expire(Timestamp lastSeenBefore) {
    std::erase_if(producers_, [&](const auto& entry) { return entry.second.lastSeen < lastSeenBefore; });
}

Bytes ProducerState::snapshot() const {
    // Kafka writes only each producer's last batch. With all five, a restart still knows every retry.
    Bytes body(sizeof(int32_t), '\0');
    int32_t count = 0;
    for (const auto& [id, producer] : producers_) {
        for (const Batch& batch : producer.batches) {
            appendInteger(body, raw(id));
            appendInteger(body, producer.epoch);
            appendInteger(body, batch.lastSequence);
            appendInteger(body, raw(batch.lastOffset));
            appendInteger(body, batch.offsetDelta);
            appendInteger(body, batch.timestamp);
            appendInteger(body, int32_t{-1});   // No transaction coordinator's epoch,
            appendInteger(body, raw(noOffset)); // and no open transaction.
            ++count;
        }
    }
    storeBigEndian(body.data(), count);
    Bytes out;
    appendInteger(out, snapshotVersion);
    appendInteger(out, protocol::crc32c(body));
    return out + body;
}

std::optional<ProducerState> ProducerState::fromSnapshot(ByteView bytes, Timestamp now) try {
    ByteReader in(bytes);
    const auto version = in.integer<int16_t>();
    const auto crc = in.integer<uint32_t>();
    if (version != snapshotVersion || crc != protocol::crc32c(in.rest())) {
        return std::nullopt;
    }
    ProducerState state;
    for (auto left = in.integer<int32_t>(); left > 0; --left) {
        const ProducerId id{in.integer<int64_t>()};
        const auto epoch = in.integer<int16_t>();
        Batch batch;
        batch.lastSequence = in.integer<int32_t>();
        batch.lastOffset = Offset{in.integer<int64_t>()};
        batch.offsetDelta = in.integer<int32_t>();
        batch.timestamp = in.integer<int64_t>();
        in.take(sizeof(int32_t) + sizeof(int64_t));
        state.remember(id, epoch, batch, now);
    }
    return state;
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace vitrine::log
