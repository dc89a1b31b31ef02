#pragma once

#include "core/env/env.h"
#include "core/events/cause.h"
#include "core/kafka/log/config.h"
#include "core/kafka/log/epoch_cache.h"
#include "core/kafka/log/producer_state.h"

#include <set>

namespace vitrine::log {

class Segment;
class Stray;
struct Manifest;

/// What the node knows of a log before it opens it. The log finds its own recovery point.
struct Known {
    /// `close` completed in the last life, and nothing was written since.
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

enum class Origin : uint8_t {
    /// Exactly one batch, whose records and producer sequence are all checked.
    Client,
    /// A coordinator or KRaft: any number of batches, control batches too. Only sizes, CRCs and epochs are
    /// checked.
    Internal,
};

struct AppendInfo {
    Offset firstOffset = noOffset;
    Offset lastOffset = noOffset;
    /// Only under message.timestamp.type=LogAppendTime.
    Timestamp logAppendTime = noTimestamp;
    /// A retry of a batch that the log already has, at these offsets. Nothing was written.
    bool duplicate = false;
    int64_t records = 0;
    int64_t bytes = 0;
    /// As it was sent.
    protocol::Compression compression = protocol::Compression::None;
};

struct TimestampedOffset {
    Offset offset = noOffset;
    Timestamp timestamp = noTimestamp;
    LeaderEpoch epoch = noEpoch;
    bool operator==(const TimestampedOffset&) const = default;
};

/// One replica of a partition, in Kafka's files under `TOPIC-N/`, which are made on the first write.
/// An append survives a kill at once, and a power cut after `flush`. The high watermark is the caller's.
/// Any call may throw `StorageError`. Callbacks come from the event loop, and are dropped with the log.
class Log {
public:
    /// Opens what is there, and repairs it after a crash. Compare the topic id first: this does not.
    Log(Env& env, TopicPartition partition, Uuid topicId, const LogConfig& config, Known known = {});
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log();

    const TopicPartition& partition() const { return partition_; }
    Uuid topicId() const { return topicId_; }
    const LogConfig& config() const { return config_; }
    void setConfig(const LogConfig& config);

    Offset startOffset() const { return startOffset_; }
    bool startsInMidSegment() const;
    /// The offset of the next record.
    Offset endOffset() const;
    /// All below it is durable.
    Offset recoveryPoint() const { return recoveryPoint_; }
    /// False until the first write.
    bool hasFiles() const { return hasFiles_; }
    int64_t sizeInBytes() const;
    size_t segmentCount() const { return segments_.size(); }
    const ProducerState& producers() const { return producers_; }
    /// Where `read_committed` stops.
    Offset lastStableOffset(Offset highWatermark) const {
        return std::max(startOffset_, producers_.lastStableOffset(highWatermark));
    }
    /// Lets the log forget what only matters above it.
    void onHighWatermark(Offset highWatermark) { producers_.forgetMarkersBelow(highWatermark); }
    /// Fills in all but the leader, its epoch and the high watermark.
    ReplicaReport report() const;

    /// Stamps `batches` in place with offsets and `epoch`, and appends all of them or none.
    Result<AppendInfo> appendAsLeader(SharedBytes batches, LeaderEpoch epoch, Origin origin);
    /// Appends all whole batches as they are, or none: `CorruptMessage`, or `OffsetOutOfRange` for offsets
    /// that do not rise. With no whole batch it succeeds, with `bytes` 0.
    Result<AppendInfo> appendAsFollower(const SharedBytes& batches);

    /// Whole batches of one segment, from the one that holds `offset`, or else the next, and all below
    /// `upperBound`. At most `maxBytes`, unless `minOneBatch`. With nothing to read, the range has no file.
    /// `OffsetOutOfRange` only below the start or past the end. It stops before a damaged batch, and gives
    /// `CorruptMessage` if that is the first.
    Result<FileRange> read(Offset offset, size_t maxBytes, Offset upperBound, bool minOneBatch = true) const;
    /// The aborted transactions that a reader of `range`, read from `offset`, must skip, in the order of
    /// their markers.
    std::vector<AbortedTransaction> abortedIn(Offset offset, const FileRange& range) const;
    /// Those that overlap the offsets from `from` up to `to`.
    std::vector<AbortedTransaction> abortedBetween(Offset from, Offset to) const;
    /// As `read`, but in memory, with at least one batch if there is one. `offset` must be in range.
    Bytes readBytes(Offset offset, size_t maxBytes, Offset upperBound) const;
    /// The first record at or after `timestamp`, between the log's start and `upperBound`.
    Result<std::optional<TimestampedOffset>> findByTimestamp(Timestamp timestamp, Offset upperBound) const;
    /// The first record with the greatest timestamp, in the same range.
    Result<std::optional<TimestampedOffset>> findMaxTimestamp(Offset upperBound) const;

    /// The lowest offset that is known to be unreadable.
    std::optional<Offset> damage() const { return damage_; }
    /// Whether all from `from` up to `to` can be read.
    bool isSound(Offset from, Offset to) const;
    /// Names the file and the offset.
    std::string describeDamage() const;
    /// Called whenever damage is met. It must not call back.
    std::function<void()> onDamage = [] {};
    /// Whether it was found shorter than the last life had left it.
    bool wasShortened() const { return wasShortened_; }
    /// Sets aside the segments from the one that holds `offset` on, so that they can be fetched again.
    void setAsideFrom(Offset offset, Cause cause);

    /// For a new leader, before any write: `epoch` starts at the log's end.
    void assignEpochStart(LeaderEpoch epoch);
    /// These two give `noEpoch` when there is none.
    LeaderEpoch latestEpoch() const { return epochs_.latest(); }
    LeaderEpoch epochAt(Offset offset) const { return epochs_.epochAt(offset); }
    /// The greatest epoch at or below `epoch`, and where it ends. For one older than all: that one, and the
    /// start of the first. For one newer than all, or `noEpoch`: `noEpoch` and `noOffset`.
    EpochEnd endOffsetFor(LeaderEpoch epoch) const { return epochs_.endOffsetFor(epoch, endOffset()); }
    const std::vector<EpochStart>& epochs() const { return epochs_.entries(); }

    /// Removes each batch with a record at or after `offset`, so the end may fall below it, and each epoch
    /// that starts there or later, even if no batch goes. If it meets damage in what would stay, it does
    /// nothing, and returns false.
    bool truncateTo(Offset offset);
    void truncateFullyAndStartAt(Offset offset);
    /// Hides the records below `offset`, at most the log's end, and deletes the segments that hold no others.
    void advanceLogStart(Offset offset, Cause cause = causes::Requested{});
    /// Starts a new segment, unless the active one is empty.
    void roll(Cause cause = causes::Requested{});
    /// Call it now and then. It deletes old segments below `highWatermark`, and forgets idle producers.
    /// However old its records claim to be, a segment stays for `grace` after its last write, or for
    /// retention.ms if that is less. Returns whether it deleted any.
    bool enforceRetention(Offset highWatermark, Duration grace = 0s);

    /// Calls `done` once all appends and truncations so far are durable. Callbacks keep their order.
    void flush(Task done);
    /// What must be acknowledged only later: the records from here on await a sync that flush.messages asked
    /// for.
    Offset acknowledgeableEnd() const { return awaitingSync_.empty() ? endOffset() : awaitingSync_.front(); }
    /// Called after each such sync.
    std::function<void()> onSynced = [] {};
    /// Makes everything durable, so that the next life may say `cleanShutdown`. Write nothing afterwards.
    void close(Task done);
    /// Deletes the directory. Only the destructor may follow. Pending callbacks are dropped.
    void remove();

private:
    friend class Cleaner;

    using Segments = std::vector<std::shared_ptr<Segment>>;

    static Cause limitReached(std::string setting, int64_t value);
    Segment& active() const { return *segments_.back(); }
    /// The last that starts at or below `offset`, or else the first.
    Segments::const_iterator segmentAt(Offset offset) const;
    Offset endOfSegment(size_t index) const;
    std::unexpected<Error> refuseDamaged(Offset offset) const;
    /// The next offset after `range`, which was read from `offset`.
    Offset offsetAfter(Offset offset, const FileRange& range) const;
    std::shared_ptr<Segment> makeSegment(Offset baseOffset) const;
    std::string pathOf(std::string_view name) const;
    /// Control batches come whole.
    void forEachHeader(Offset from, const std::function<void(protocol::BatchView)>& visit) const;

    void createFiles();
    void write(std::span<const protocol::BatchView> batches, AppendInfo& info);
    void noteProducer(protocol::BatchView batch);
    std::optional<Cause> reasonToRoll(protocol::BatchView batch) const;
    void startSegment(Offset baseOffset);
    void drawJitter();

    /// How many of the oldest segments end by `bound` and are due.
    size_t countDeletable(Offset bound, const std::function<bool(const Segment&)>& isDue) const;
    size_t deleteOldest(size_t count, Cause cause);
    void raiseStart(Offset offset);
    void forgetDamageOutsideLog();
    void dropSegmentsAfter(size_t kept);
    void afterTruncation();

    /// `written` is the first offset of the last append.
    void flushIfDue(Offset written);
    /// Syncs records and indexes, and only then writes a producer snapshot, which thus vouches for them.
    void checkpoint(Task done);
    void saveEpochs();
    Bytes manifest() const;
    void saveManifest();
    /// For a change of several files. A kill in the middle leaves no manifest, rather than a wrong one.
    void dropManifest();
    void removeSnapshotsIf(const std::function<bool(Offset)>& isObsolete);
    IndexChecksums indexChecksums() const;
    /// Restores the newest sound snapshot. Returns its offset, or 0, and what it knows of the indexes.
    std::pair<Offset, IndexChecksums> loadSnapshot();
    bool hasSoundTransactionIndexes(Offset trusted, const IndexChecksums& expected) const;
    void restoreProducers();
    void load(Known known);
    /// Removes debris, notes the snapshots, and returns the segments' base offsets.
    std::set<Offset> takeStock(const std::optional<Manifest>& manifest);
    void loadFiles(const std::set<Offset>& bases, const std::optional<Manifest>& manifest, Known known,
                   Stray& stray);
    void loadSegments(const std::set<Offset>& bases, Offset trusted, const std::optional<Manifest>& manifest,
                      Known known, Stray& stray);
    bool wasRewrittenBefore(Offset snapshot) const;
    void loadEpochsAndStart(const std::optional<Manifest>& manifest, Known known);
    void rewriteIfWrong(std::string_view name, ByteView contents, bool tell);

    Env& env_;
    TopicPartition partition_;
    Uuid topicId_;
    LogConfig config_;
    Random random_;
    /// By base offset, and never empty.
    Segments segments_;
    EpochCache epochs_;
    ProducerState producers_;
    std::set<Offset> snapshots_;
    Offset startOffset_{};
    Offset recoveryPoint_{};
    /// Where the last flush that was started will put the recovery point.
    Offset flushedTo_{};
    /// The same for the indexes.
    Offset checkpointedTo_{};
    int64_t rollJitterMs_ = 0;
    bool hasFiles_ = false;
    /// The epochs or the offset index have something that the manifest must say before records rely on it.
    bool manifestIsStale_ = false;
    bool wasShortened_ = false;
    /// Reads find it.
    mutable std::optional<Offset> damage_;
    /// For each sync that flush.messages asked for, the first offset of the append that was due.
    std::vector<Offset> awaitingSync_;
    /// Whether files were made or removed since the last flush was started.
    bool namesChanged_ = false;
    /// False while this life has neither truncated, compacted, changed the epochs nor begun a checkpoint.
    bool touched_ = false;
    /// Counts truncations, which void what pending syncs and a cleaner have seen.
    uint64_t truncations_ = 0;
    /// While a truncation is not yet durable, the log does not roll: a power cut could put the old tail back
    /// in front of the new segment.
    int32_t unsyncedTruncations_ = 0;
    /// Where the snapshot that the producers were restored from ends. It takes the markers before it as
    /// replicated.
    Offset restoredAt_{};
    /// All below it has been compacted in this life.
    Offset firstDirtyOffset_{};
    /// When the first of the tombstones that compaction kept may go.
    Timestamp nextDeleteHorizon_ = LogConfig::never;
    Timer flushTimer_;
    Lifetime lifetime_;
};

} // namespace vitrine::log
