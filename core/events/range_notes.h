#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

// What brokers note for the trace: ranges of offsets, never records.

namespace vitrine::notes {

enum class RangeKind : uint8_t {
    /// The leader appended them for `connection`, with `acks`.
    Written,
    /// `connection` sent them again, and the leader recognised them by their sequence numbers.
    Retried,
    /// The broker sent `connection` a reply that says that they are written.
    Acknowledged,
    /// They were appended, but `connection` got an error, or no reply. The range is one batch.
    Unanswered,
    /// This follower appended them.
    Replicated,
    /// This leader's high watermark passed them.
    Visible,
    /// This broker began to lead in `epoch`, which starts at `from`. The range is empty.
    Led,
    /// This replica cut them from the end of its log.
    Truncated,
    /// They were sent to the consumer on `connection`, which asked for `from`.
    Fetched,
    /// The marker at `to - 1` ends the transaction of `producer`, which began at `from`.
    TransactionCommitted,
    TransactionAborted,
    /// This replica's log start passed them.
    Deleted,
    /// This replica's cleaner went over them, so any of them may be gone.
    Compacted,
};

/// Plain bytes, so that it can lie in memory that outlives its broker.
struct Range {
    RangeKind kind = RangeKind::Written;
    /// Of `Fetched`.
    bool readCommitted = false;
    int16_t acks = 0;
    int32_t partition = 0;
    Uuid topic;
    /// `to` is not part of it.
    Offset from{};
    Offset to{};
    /// The leader epoch in which the records were written, where the kind knows it.
    LeaderEpoch epoch = noEpoch;
    /// How many notes were merged into this one.
    int32_t batches = 1;
    /// `Origin::connectionId`, for the kinds that have a client.
    uint64_t connection = 0;
    ProducerId producer = noProducer;
    /// When the first and the last of them were noted.
    Timestamp first = 0;
    Timestamp last = 0;
    VITRINE_FIELDS(Range, kind, readCommitted, acks, partition, topic, from, to, epoch, batches, connection,
                   producer, first, last)
};

/// A group's position in a partition has changed, for good.
struct Commit {
    enum class Kind : uint8_t { ByMember, InTransaction, FromOutside, Rewind, Removed };

    Kind kind = Kind::ByMember;
    Timestamp time = 0;
    std::string group;
    TopicPartition partition;
    /// `noOffset` for its first position, and for none.
    Offset from = noOffset;
    Offset to = noOffset;
    std::string member;
    int32_t generation = -1;
    std::optional<uint64_t> connection;
    VITRINE_FIELDS(Commit, kind, time, group, partition, from, to, member, generation, connection)
};

/// What one broker has noted since it last told, oldest first.
struct OfRanges {
    std::vector<Range> ranges;
    std::vector<Commit> commits;
    /// All that it noted until then is in this or an earlier message, or in a gap.
    Timestamp until = 0;
    /// If notes were dropped: since when.
    std::optional<Timestamp> gapSince;
    VITRINE_FIELDS(OfRanges, ranges, commits, until, gapSince)
};

} // namespace vitrine::notes
