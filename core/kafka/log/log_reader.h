#pragma once

#include "core/base/error.h"
#include "core/kafka/log/local_log.h"

namespace vitrine::log {

struct TimestampedOffset {
    Offset offset = noOffset;
    Timestamp timestamp = noTimestamp;
    LeaderEpoch epoch = noEpoch;
    bool operator==(const TimestampedOffset&) const = default;
};

/// The only way to a log's records. It changes no file, hands out no damaged batch, and remembers where it
/// met one: that is why reading is not const. What to do about damage is up to the log's owner.
class LogReader {
public:
    explicit LogReader(const LocalLog& log) : log_(log) {}

    /// Whole batches of one segment, from the one that holds `offset`, or else the next, and all below
    /// `upperBound`. At most `maxBytes`, unless `minOneBatch`. With nothing to read, the range has no file.
    /// `OffsetOutOfRange` only below the start or past the end. It stops before a damaged batch, and gives
    /// `CorruptMessage` if that is the first. Bytes that were only just written go unchecked, for speed.
    Result<FileRange> read(Offset offset, size_t maxBytes, Offset upperBound, bool minOneBatch = true,
                           bool checkFresh = false);
    /// As `read`, but in memory and all checked, with at least one batch if there is one.
    Result<Bytes> readBatches(Offset offset, size_t maxBytes, Offset upperBound);
    /// The next offset after `range`, which was read from `offset`.
    Offset offsetAfter(Offset offset, const FileRange& range) const;
    /// Whether all from `from` up to `to` can be read.
    bool isSound(Offset from, Offset to);

    /// The first record at or after `timestamp`, between the log's start and `upperBound`.
    Result<std::optional<TimestampedOffset>> findByTimestamp(Timestamp timestamp, Offset upperBound);
    /// The first record with the greatest timestamp, in the same range.
    Result<std::optional<TimestampedOffset>> findMaxTimestamp(Offset upperBound);

    /// The aborted transactions that overlap the offsets from `from` up to `to`, in the order of their
    /// markers.
    std::vector<AbortedTransaction> abortedBetween(Offset from, Offset to) const;
    /// Those that a consumer of `range`, which was read from `offset`, must skip.
    std::vector<AbortedTransaction> abortedIn(Offset offset, const FileRange& range) const;

    /// The lowest offset that is known to be unreadable.
    std::optional<Offset> damage() const { return damage_; }
    /// Names the file and the offset.
    std::string describeDamage(Offset offset) const;
    /// Returns the error for a reader of `offset`.
    std::unexpected<Error> noteDamage(Offset offset);
    /// Call it when the log has lost records at either end.
    void forgetDamageOutsideLog();
    /// An observer of each `noteDamage`.
    std::function<void()> onDamage = [] {};

private:
    const LocalLog& log_;
    std::optional<Offset> damage_;
};

} // namespace vitrine::log
