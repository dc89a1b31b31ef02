#pragma once

#include "core/kafka/log/batch_scanner.h"
#include "core/kafka/log/config.h"
#include "core/kafka/log/manifest.h"
#include "core/kafka/log/transaction_index.h"

namespace vitrine::log {

class Stray;

/// A `.log` file and its indexes. It reads as empty until `open`.
///
/// A batch's CRC does not cover its base offset. So each batch must either go on from the one before, or have
/// an entry in the offset index, which the manifest confirms.
class Segment {
public:
    static constexpr std::string_view logSuffix = ".log";
    static constexpr std::string_view indexSuffix = ".index";
    static constexpr std::string_view timeIndexSuffix = ".timeindex";
    static constexpr std::string_view transactionIndexSuffix = ".txnindex";
    /// Ends the names of what compaction has not finished.
    static constexpr std::string_view draftSuffix = ".cleaned";
    /// The indexes hold offsets and positions in 32 bits.
    static constexpr int64_t maxSpan = std::numeric_limits<int32_t>::max();

    Segment(FileSystem& files, std::string directory, Offset baseOffset, const LogConfig& config,
            Timestamp now);

    Offset baseOffset() const { return baseOffset_; }
    Offset nextOffset() const { return nextOffset_; }
    int64_t size() const { return size_; }
    Timestamp maxTimestamp() const { return maxTimestamp_; }
    /// For rolling and retention. Where records have no timestamps, this node's clock stands in.
    Timestamp oldestTime() const { return firstTimestamp_ >= 0 ? firstTimestamp_ : openedAt_; }
    Timestamp newestTime() const { return maxTimestamp_ >= 0 ? maxTimestamp_ : writtenAt_; }
    /// By this node's clock. Before its first write since the node started, the time that it was opened.
    Timestamp writtenAt() const { return writtenAt_; }
    /// Call it before each `stage`.
    void noteWrite(Timestamp wallClock, Instant now);
    IndexDigests digests() const { return {offsetIndex_.digest(), timeIndex_.digest()}; }
    std::string pathOf(std::string_view suffix) const;
    bool hasFullIndex() const;
    const std::shared_ptr<File>& file() const { return log_; }

    TransactionIndex& transactions() { return transactions_; }
    const TransactionIndex& transactions() const { return transactions_; }

    /// Opens or creates the files. Follow it with `recover` if they may hold anything.
    void open();
    /// Opens empty files under other names, for `commitDraft`.
    void openDraft();
    /// Takes the place of the segment with the same base offset, atomically.
    void commitDraft();
    void removeFiles();
    /// Believes what is indexed below `trusted`, checks and indexes the rest, and ends before the first bad
    /// batch. If an index was not as `expected` says, it rebuilds both, and returns that one's path.
    std::string recover(Offset trusted, const std::optional<IndexDigests>& expected, const EpochCache& epochs,
                        Offset limit = Offset{INT64_MAX});
    /// Moves what `recover` did not take out of the file.
    void cutTail(Stray& stray);
    bool hasTail() const { return log_->size() > size_; }
    /// The next offset after the last sound batch of that tail, as far as its batches can be told apart.
    Offset endOfTail() const;
    /// Records that should follow the last one are lost or unreadable.
    bool lacksEnd() const { return lacksEnd_; }
    void noteLostEnd() { lacksEnd_ = true; }
    /// Removes each batch with a record at or after `offset`.
    void truncateTo(Offset offset, const EpochCache& epochs);

    /// Whether the bytes from `position` on have only just been written, and so need no check.
    bool isFresh(int64_t position, Instant now) const;
    /// The position of the first bad batch that a reader of `offset` meets before `end`. It is
    /// `positionOf(offset)` if that position itself cannot be trusted.
    std::optional<int64_t> findDamage(Offset offset, int64_t end, const EpochCache& epochs) const;

    /// Batches that lie end to end in memory are written in one call. Keep them until `commit`.
    void stage(protocol::BatchView batch);
    void commit();
    /// Completes the time index, when no more batches are expected.
    void seal();
    void syncIndexes();

    /// Of the first batch that ends at or after `offset`, or else the size.
    int64_t positionOf(Offset offset) const;
    /// The end of the last batch that ends by `limit`, given that one starts at `start`.
    int64_t boundaryBefore(int64_t start, int64_t limit) const;
    /// The next offset after the batch that ends at `position`.
    Offset offsetAfter(int64_t position) const;
    BatchScanner scanFrom(Offset offset) const { return {log_, positionOf(offset), size_}; }
    /// Every record before it is older than `timestamp`.
    Offset skipOlderThan(Timestamp timestamp) const;

private:
    /// So many of the newest batches, at least, are found without reading the file.
    static constexpr size_t recentKept = 64;

    struct Recent {
        /// The segment's next offset before this batch.
        Offset from{};
        int64_t position = 0;
    };

    /// Takes note of the batch at the end.
    void track(protocol::BatchView batch);
    void indexMaxTimestamp();
    /// Tracks the sound batches that follow. Without `index`, it believes a gap between their offsets unless
    /// `limit` or the next batch contradicts it.
    void replay(const std::optional<std::vector<IndexFile::Entry>>& index, const EpochCache& epochs,
                Offset limit);
    /// Drops the index entries from `offset` on, and returns to the state at the last one left.
    void rewindTo(Offset offset);
    /// The header at the entry's position, if it is the one that the entry names.
    std::optional<Bytes> indexedHeader(IndexFile::Entry entry) const;
    /// The position of the last sound index entry that satisfies `holds`, or 0.
    int64_t indexedPosition(const std::function<bool(IndexFile::Entry)>& holds) const;

    FileSystem& files_;
    std::string directory_;
    const LogConfig& config_;
    bool draft_ = false;
    std::shared_ptr<File> log_;
    IndexFile offsetIndex_{sizeof(int32_t)};
    IndexFile timeIndex_{sizeof(int64_t)};
    TransactionIndex transactions_;
    ByteView staged_;
    std::vector<Recent> recent_;

    Offset baseOffset_;
    Offset nextOffset_;
    int64_t size_ = 0;
    bool lacksEnd_ = false;
    int64_t freshFrom_ = 0;
    Instant freshUntil_ = Instant::min();
    Timestamp openedAt_;
    Timestamp writtenAt_ = openedAt_;
    Timestamp firstTimestamp_ = noTimestamp;
    Timestamp maxTimestamp_ = noTimestamp;
    Offset offsetOfMaxTimestamp_{};
    int64_t lastIndexedPosition_ = 0;
    Timestamp lastIndexedTimestamp_ = noTimestamp;
};

} // namespace vitrine::log
