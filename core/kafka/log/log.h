#pragma once

#include "core/events/cause.h"
#include "core/kafka/log/flusher.h"
#include "core/kafka/log/log_reader.h"
#include "core/kafka/log/validation.h"

namespace vitrine::log {

/// What the node can tell a log that it is about to load. The log finds its own recovery point.
struct LoadOptions {
    /// The previous run of the node closed the log, and nothing was written since.
    bool cleanShutdown = false;
    /// From `log-start-offset-checkpoint`, for a log without a manifest.
    Offset logStart{};
    /// No other replica can give back what a cut takes, so damage that no power cut explains stays in place.
    bool soleReplica = false;
    /// All below it was synced.
    Offset synced{};
    /// The log has reached at least this far.
    Offset highWatermark{};
};

/// The records of one replica, like Kafka's `UnifiedLog`. It adds and removes them, and keeps its parts in
/// step: `LocalLog` has the files, `LogReader` reads them, `Flusher` syncs them, and `ProducerStateManager`
/// tracks who wrote them. `LogLoader`, `enforceRetention` and `Cleaner` work on it from outside.
///
/// An append survives a kill at once, and a power cut after a flush. The high watermark is the caller's.
/// Any call may throw `StorageError`.
class Log {
public:
    /// Loads what is there, and repairs it after a crash. Compare the topic id first: this does not.
    Log(Env& env, TopicPartition partition, Uuid topicId, const LogConfig& config, LoadOptions options = {});

    const LocalLog& local() const { return local_; }
    LogReader& reader() { return reader_; }
    const LogReader& reader() const { return reader_; }
    Flusher& flusher() { return flusher_; }
    ProducerState& producers() { return producers_.state; }
    const ProducerState& producers() const { return producers_.state; }

    const TopicPartition& partition() const { return local_.partition; }
    Offset startOffset() const { return local_.startOffset; }
    Offset endOffset() const { return local_.endOffset(); }
    EpochEnd endOffsetFor(LeaderEpoch epoch) const { return local_.epochs.endOffsetFor(epoch, endOffset()); }
    void setConfig(const LogConfig& config);
    /// Returns whether they differ from those that it had.
    bool setAgeMarks(const AgeMarks& marks);

    /// For a new leader, before any write: `epoch` starts at the log's end.
    void assignEpochStart(LeaderEpoch epoch);
    /// Stamps `batches` in place with offsets and `epoch`, and appends all of them or none.
    Result<AppendInfo> appendAsLeader(SharedBytes batches, LeaderEpoch epoch, Origin origin);
    /// Appends all whole batches as they are, or none: `CorruptMessage`, or `OffsetOutOfRange` for offsets
    /// that do not rise. With no whole batch it succeeds, with `bytes` 0.
    Result<AppendInfo> appendAsFollower(const SharedBytes& batches);
    /// Starts a new segment, unless the active one is empty.
    void roll(Cause cause = causes::Requested{});
    /// As `roll`, but not while a truncation is being synced. Returns whether it rolled.
    bool tryRoll();

    /// Removes each batch with a record at or after `offset`, so the end may fall below it, and each epoch
    /// that starts there or later, even if no batch goes. If it meets damage in what would stay, it does
    /// nothing, and returns false.
    bool truncateTo(Offset offset);
    void truncateFullyAndStartAt(Offset offset);
    /// Sets aside the segments from the one that holds `offset` on, so that they can be fetched again.
    void setAsideFrom(Offset offset, Cause cause);

    /// Hides the records below `offset`, at most the log's end, and deletes the segments that hold no others.
    void advanceLogStart(Offset offset, Cause cause = causes::Requested{});
    /// Deletes the oldest segments for as long as they end by `bound` and are due. Returns whether any went.
    bool deleteOldSegments(Offset bound, const std::function<bool(const Segment&)>& isDue, Cause cause);
    /// Puts a compacted copy in the place of `count` segments, from the one with its base offset on.
    void replaceSegments(std::shared_ptr<Segment> draft, size_t count);
    /// Deletes the directory, and drops pending callbacks. Only the destructor may follow.
    void remove();

    /// The cleaner's notes, which are not stored.
    struct {
        /// All below it has been compacted.
        Offset firstDirtyOffset{};
        /// When the first of the tombstones that were kept may go.
        Timestamp nextDeleteHorizon = LogConfig::never;
    } compaction;
    /// What `nextDeleteHorizon` would be with other marks. It may be too early, but is never too late.
    Timestamp deleteHorizonWith(const AgeMarks& marks) const;

private:
    Segment& active() const { return local_.segments.active(); }
    void write(std::span<const protocol::BatchView> batches, AppendInfo& info);
    std::optional<Cause> reasonToRoll(protocol::BatchView batch) const;
    void startSegment(Offset baseOffset);
    void drawJitter();
    void afterTruncation();
    void raiseStart(Offset offset);

    LocalLog local_;
    LogReader reader_{local_};
    ProducerStateManager producers_{local_};
    Flusher flusher_{local_, producers_};
    Random random_;
    int64_t rollJitterMs_ = 0;
};

} // namespace vitrine::log
