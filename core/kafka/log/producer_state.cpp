#include "core/kafka/log/producer_state.h"

#include "core/base/check.h"
#include "core/kafka/protocol/crc32c.h"

#include <fmt/format.h>

namespace vitrine::log {
namespace {

constexpr int16_t snapshotVersion = 1;

} // namespace

using protocol::BatchView;

const ProducerState::Producer* ProducerState::find(ProducerId id) const {
    const auto found = producers_.find(id);
    return found != producers_.end() ? &found->second : nullptr;
}

Result<> ProducerState::checkEpochs(BatchView batch) const {
    const Producer* producer = find(batch.producerId());
    if (producer == nullptr) {
        return {};
    }
    // A newer instance of the producer, or the abort of its transaction, has raised the epoch. The old
    // instance may still run, and must not add to what the new one commits (KIP-98).
    if (batch.producerEpoch() < producer->epoch) {
        return fail(ErrorCode::InvalidProducerEpoch,
                    fmt::format("Producer {} wrote with epoch {}, but has already used epoch {}.",
                                raw(batch.producerId()), batch.producerEpoch(), producer->epoch));
    }
    // A late marker from a deposed coordinator could end a later transaction of the producer (KIP-98).
    if (const auto marker = protocol::Marker::in(batch);
        marker && marker->coordinatorEpoch < producer->coordinatorEpoch) {
        return fail(ErrorCode::TransactionCoordinatorFenced);
    }
    return {};
}

Result<const ProducerState::Batch*> ProducerState::check(BatchView batch) const {
    if (const auto current = checkEpochs(batch); !current) {
        return std::unexpected(current.error());
    }
    // Any first sequence is accepted, since the producer's state may have expired while it lived on
    // (KIP-360).
    const Producer* found = find(batch.producerId());
    if (found == nullptr) {
        return nullptr;
    }
    const Producer& producer = *found;
    // Sequences start at 0 in each epoch and leave no gap. A gap means that an earlier batch is missing, and
    // taking this one would put the retry of that one out of order (KIP-98).
    int32_t expected = 0;
    if (batch.producerEpoch() == producer.epoch && !producer.batches.empty()) {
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
    if (producer.openedAt && !batch.isTransactional()) {
        return fail(ErrorCode::InvalidTxnState,
                    "The producer has an open transaction, and wrote outside it.");
    }
    return nullptr;
}

std::optional<AbortedTransaction> ProducerState::apply(BatchView batch, Timestamp now) {
    VITRINE_CHECK(batch.hasProducer());
    Producer& producer = touch(batch.producerId(), batch.producerEpoch(), now);
    const auto marker = protocol::Marker::in(batch);
    if (!marker) {
        if (producer.batches.size() == batchesKept) {
            producer.batches.erase(producer.batches.begin());
        }
        producer.batches.push_back(
            {batch.lastSequence(), batch.lastOffsetDelta(), batch.lastOffset(), batch.maxTimestamp()});
        if (batch.isTransactional()) {
            open(producer, batch.baseOffset());
        }
        return std::nullopt;
    }
    producer.coordinatorEpoch = marker->coordinatorEpoch;
    producer.lastMarker = batch.baseOffset();
    const auto first = std::exchange(producer.openedAt, std::nullopt);
    if (!first) {
        return std::nullopt;
    }
    open_.erase(*first);
    ending_[*first] = batch.baseOffset();
    const AbortedTransaction ended{batch.producerId(), *first, batch.baseOffset(),
                                   open_.empty() ? batch.nextOffset() : *open_.begin()};
    return marker->commit ? std::nullopt : std::optional(ended);
}

ProducerState::Producer& ProducerState::touch(ProducerId id, int16_t epoch, Timestamp now) {
    Producer& producer = producers_[id];
    if (std::exchange(producer.epoch, epoch) != epoch) {
        producer.batches.clear();
    }
    producer.lastSeen = now;
    return producer;
}

void ProducerState::open(Producer& producer, Offset offset) {
    if (!producer.openedAt) {
        producer.openedAt = offset;
        open_.insert(offset);
    }
}

void ProducerState::forget(ProducerId id) {
    VITRINE_CHECK(!producers_.at(id).openedAt);
    producers_.erase(id);
}

Offset ProducerState::lastOffsetOf(const Producer& producer) const {
    const bool hasSeenMarker = producer.coordinatorEpoch != -1 || producer.batches.empty();
    const Offset marker =
        hasSeenMarker && producer.lastMarker == noOffset ? snapshotOffset - 1 : producer.lastMarker;
    return producer.batches.empty() ? marker : std::max(marker, producer.batches.back().lastOffset);
}

Offset ProducerState::lastStableOffset(Offset highWatermark) const {
    const auto ending =
        std::ranges::find_if(ending_, [&](const auto& entry) { return entry.second >= highWatermark; });
    return std::min({highWatermark, open_.empty() ? highWatermark : *open_.begin(),
                     ending == ending_.end() ? highWatermark : ending->first});
}

std::map<ProducerId, Offset> ProducerState::openTransactions() const {
    std::map<ProducerId, Offset> open;
    for (auto each = producers_.begin(); each != producers_.end() && open.size() < open_.size(); ++each) {
        if (const auto first = each->second.openedAt) {
            open[each->first] = *first;
        }
    }
    return open;
}

void ProducerState::forgetMarkersBelow(Offset highWatermark) {
    std::erase_if(ending_, [&](const auto& entry) { return entry.second < highWatermark; });
}

Bytes ProducerState::snapshot(const IndexChecksums& indexes) const {
    // Kafka writes only each producer's last batch. With all five, a restart still knows every retry.
    Bytes body(sizeof(int32_t), '\0');
    int32_t count = 0;
    for (const auto& [id, producer] : producers_) {
        const std::vector<Batch> onlyMarkers{
            {.lastSequence = -1, .lastOffset = noOffset, .timestamp = producer.lastSeen}};
        for (const Batch& batch : producer.batches.empty() ? onlyMarkers : producer.batches) {
            appendInteger(body, raw(id));
            appendInteger(body, producer.epoch);
            appendInteger(body, batch.lastSequence);
            appendInteger(body, raw(batch.lastOffset));
            appendInteger(body, batch.offsetDelta);
            appendInteger(body, batch.timestamp);
            appendInteger(body, producer.coordinatorEpoch);
            appendInteger(body, raw(producer.openedAt.value_or(noOffset)));
            ++count;
        }
    }
    storeBigEndian(body.data(), count);
    // Kafka reads no further than the producers.
    for (const auto& [base, checksum] : indexes) {
        appendInteger(body, raw(base));
        appendInteger(body, checksum);
    }
    Bytes out;
    appendInteger(out, snapshotVersion);
    appendInteger(out, protocol::crc32c(body));
    return out + body;
}

std::optional<std::pair<ProducerState, IndexChecksums>> ProducerState::fromSnapshot(ByteView bytes,
                                                                                    Timestamp now) try {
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
        Producer& producer = state.touch(id, epoch, now);
        if (batch.lastOffset != noOffset) {
            producer.batches.push_back(batch);
        }
        producer.coordinatorEpoch = in.integer<int32_t>();
        if (const Offset openedAt{in.integer<int64_t>()}; openedAt != noOffset) {
            state.open(producer, openedAt);
        }
    }
    IndexChecksums indexes;
    while (!in.rest().empty()) {
        const Offset base{in.integer<int64_t>()};
        indexes[base] = in.integer<uint32_t>();
    }
    return std::pair(std::move(state), std::move(indexes));
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace vitrine::log
