#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

// What brokers note for the trace: ranges of offsets, never records. Kafka's internal topics are left out,
// and so is what Vitrine's own readers fetch. Times are by the clock of the events.

namespace vitrine::notes {

enum class RangeKind : uint8_t {
    // These have a `connection`, `acks` and a `producer`, and their `epoch` is the one that they were written
    // in. Unless `acks` is 0, each `Written` or `Retried` batch is later `Acknowledged` or `Unanswered`. If
    // it
    // is neither when its broker's process ends, or opens that log again, it got no reply.

    /// The leader appended them.
    Written,
    /// The process ended while it appended this batch. Its next `Opened` shows whether the log has it.
    Interrupted,
    /// The batch came again, and the leader recognised it by its sequence numbers.
    Retried,
    /// A reply that says that they are written left the broker's process. A retry is acknowledged again.
    Acknowledged,
    /// This batch is in the log, but its reply had `error`, or with no error, never left.
    Unanswered,
    /// This batch was `Acknowledged`, but the connection then broke with replies unread. The client may or
    /// may not have had this one.
    Doubted,

    // In the others, `epoch` is the replica's leader epoch at the time, unless it says otherwise.

    /// A reply with them left for the consumer on `connection`, which asked for `from`. They include markers,
    /// aborted records, and offsets that compaction has emptied.
    Fetched,
    /// This follower appended them.
    Replicated,
    /// This leader's high watermark passed them. A new leader may pass some again.
    Visible,
    /// This broker opened its replica, which has just these. What it had beyond them is gone, as after a
    /// power
    /// cut or a wipe. `epoch` is that of the last of them.
    Opened,
    /// The broker that is about to be `Led` holds these from `epoch`. There is one for each of its latest
    /// epochs with records, oldest first. After an unclean election they may be records that an earlier
    /// leader
    /// lacked, in the place of that leader's.
    Inherited,
    /// This broker began to lead in `epoch`, which starts at `from`. The range is empty.
    Led,
    /// This replica cut them from the end of its log.
    Truncated,
    /// The leader appended a marker at `to - 1`. It ends the transaction of `producer`, whose first record
    /// here
    /// is at `from`. If it had none, the range is only the marker.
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
    LeaderEpoch epoch = noEpoch;
    /// How many notes were merged into this one. Only `Written`, `Acknowledged`, `Fetched`, `Replicated` and
    /// `Visible` merge.
    int32_t batches = 1;
    /// `Origin::connectionId`, for the kinds that have a client.
    uint64_t connection = 0;
    ProducerId producer = noProducer;
    /// When the first and the last of them were noted.
    Timestamp first = 0;
    Timestamp last = 0;
    /// Of `Unanswered`.
    ErrorCode error = ErrorCode::None;
    /// Of a batch that is part of a transaction.
    bool transactional = false;
    VITRINE_FIELDS(Range, kind, readCommitted, acks, partition, topic, from, to, epoch, batches, connection,
                   producer, first, last, error, transactional)
};

/// A group's position in a partition has changed, and the record of that is committed.
struct Commit {
    enum class Kind : uint8_t {
        ByMember,
        /// Noted at the transaction's marker.
        InTransaction,
        /// With no member id: by a tool, or by a consumer that assigns itself its partitions.
        FromOutside,
        Rewind,
        Removed,
        /// A new coordinator loaded `to`. If that is news, the last one ended before it could note a change.
        Found,
    };

    Kind kind = Kind::ByMember;
    /// When the coordinator took it.
    Timestamp time = 0;
    std::string group;
    TopicPartition partition;
    /// `noOffset` for its first position, and for none. The two always differ.
    Offset from = noOffset;
    Offset to = noOffset;
    /// These three are unknown for a transaction that began under another coordinator.
    std::string member;
    int32_t generation = -1;
    std::optional<uint64_t> connection;
    VITRINE_FIELDS(Commit, kind, time, group, partition, from, to, member, generation, connection)
};

/// A partition's leader has moved some records of a share group on. `to` is not one of them.
struct Delivery {
    enum class Kind : uint8_t {
        /// The leader has read the stored state, or applied share.auto.offset.reset. The window is `from` to
        /// `to`, and all earlier locks are gone.
        Loaded,
        /// A reply with them is about to leave.
        Acquired,
        Renewed,
        // The rest are noted once the share coordinator has stored them.
        Accepted,
        /// By its member, or with the end of the member's session.
        Released,
        Expired,
        Rejected,
        /// Archived at the limit of deliveries. It follows their `Released` or `Expired`.
        Exhausted,
        /// Archived without a delivery: markers, aborted records, gaps, and what the log's start has passed.
        Passed,
    };

    Kind kind = Kind::Acquired;
    Timestamp time = 0;
    std::string group;
    TopicPartition partition;
    LeaderEpoch epoch = noEpoch;
    int32_t stateEpoch = 0;
    Offset from{};
    Offset to{};
    int16_t deliveryCount = 0;
    /// Their holder, and the connection on which it acquired them.
    std::string member;
    std::optional<uint64_t> connection;
    VITRINE_FIELDS(Delivery, kind, time, group, partition, epoch, stateEpoch, from, to, deliveryCount, member,
                   connection)
};

/// What one broker has noted since it last told.
///
/// The kinds that do not merge are in their order. Between two of those come first the `Written`, and then
/// the rest. Two brokers' ranges are in no order, but a commit is told after every range that any broker
/// noted before it. All that a process noted is told before its end is.
struct OfRanges {
    std::vector<Range> ranges;
    std::vector<Commit> commits;
    /// Each range that it noted before then is in this or an earlier message, or in a gap.
    Timestamp until = 0;
    /// If notes were dropped: some of those from then on, up to `until`.
    std::optional<Timestamp> gapSince;
    /// In their order, and after the ranges.
    std::vector<Delivery> deliveries;
    VITRINE_FIELDS(OfRanges, ranges, commits, until, gapSince, deliveries)
};

} // namespace vitrine::notes
