#pragma once

#include "core/base/error.h"
#include "core/protocol/record_batch.h"

#include <map>

namespace vitrine::log {

/// What one log knows of its idempotent producers (KIP-98, KIP-360).
class ProducerState {
public:
    /// A producer has at most this many requests in flight.
    static constexpr size_t batchesKept = 5;

    struct Batch {
        int32_t lastSequence = 0;
        int32_t offsetDelta = 0;
        Offset lastOffset{};
        /// The batch's greatest.
        Timestamp timestamp = noTimestamp;
    };

    struct Producer {
        int16_t epoch = 0;
        /// By this node's clock, so that records with old timestamps do not expire their producer.
        Timestamp lastSeen = 0;
        /// Oldest first, and never empty.
        std::vector<Batch> batches;
    };

    const std::map<ProducerId, Producer>& producers() const { return producers_; }

    /// The earlier batch of which `batch` is a retry, or null if it is the next, or why it is refused.
    Result<const Batch*> check(protocol::BatchView batch) const;
    /// Takes note of a batch that is in the log.
    void apply(protocol::BatchView batch, Timestamp now);
    void expire(Timestamp lastSeenBefore);

    /// The contents of a `.snapshot` file.
    Bytes snapshot() const;
    /// Nothing if it is damaged.
    static std::optional<ProducerState> fromSnapshot(ByteView bytes, Timestamp now);

private:
    void remember(ProducerId id, int16_t epoch, const Batch& batch, Timestamp now);

    std::map<ProducerId, Producer> producers_;
};

} // namespace vitrine::log
