#pragma once

#include "core/base/error.h"
#include "core/kafka/log/transaction_index.h"
#include "core/kafka/protocol/marker.h"

#include <map>
#include <set>

namespace vitrine::log {

/// What one log knows of its idempotent producers and their transactions (KIP-98, KIP-360).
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
        /// Oldest first. Empty when its epoch has only seen markers.
        std::vector<Batch> batches;
        /// The first offset of its open transaction.
        std::optional<Offset> openedAt;
        int32_t coordinatorEpoch = -1;
        /// Not kept in snapshots: it only tells whether a marker came while the coordinator was being asked.
        Offset lastMarker = noOffset;
    };

    /// Of the snapshot that this state was restored from, or 0. A snapshot does not say which markers were
    /// replicated, so all before it count as such.
    Offset snapshotOffset{};

    const std::map<ProducerId, Producer>& producers() const { return producers_; }

    /// Null for one that it does not know.
    const Producer* find(ProducerId id) const;

    /// The earlier batch of which a client's `batch` is a retry, or null if it is the next, or why it is
    /// refused.
    Result<const Batch*> check(protocol::BatchView batch) const;
    /// For a coordinator's batches, which have no sequences.
    Result<> checkEpochs(protocol::BatchView batch) const;
    /// Takes note of a batch that is in the log. Returns the transaction that it aborts, if it does.
    std::optional<AbortedTransaction> apply(protocol::BatchView batch, Timestamp now);
    /// Only for one without an open transaction.
    void forget(ProducerId id);
    /// The offset of its last batch or marker, or a later one where a snapshot has left that out.
    Offset lastOffsetOf(const Producer& producer) const;

    /// Where `read_committed` stops: the first offset of the oldest transaction that is undecided (KIP-98).
    /// One whose marker is not yet below `highWatermark` is undecided too, since a new leader may lack it.
    Offset lastStableOffset(Offset highWatermark) const;
    /// The first offset of each.
    std::map<ProducerId, Offset> openTransactions() const;
    /// Call it as the high watermark rises.
    void forgetMarkersBelow(Offset highWatermark);

    /// The contents of a `.snapshot` file.
    Bytes snapshot(const IndexChecksums& indexes) const;
    /// Nothing if it is damaged.
    static std::optional<std::pair<ProducerState, IndexChecksums>> fromSnapshot(ByteView bytes,
                                                                                Timestamp now);

private:
    Producer& touch(ProducerId id, int16_t epoch, Timestamp now);
    void open(Producer& producer, Offset offset);

    std::map<ProducerId, Producer> producers_;
    /// The first offsets of open transactions.
    std::set<Offset> open_;
    /// From first offset to marker, while the marker may not be replicated.
    std::map<Offset, Offset> ending_;
};

} // namespace vitrine::log
