#pragma once

#include "core/log/batch_scanner.h"
#include "core/log/config.h"
#include "core/log/index_file.h"
#include "core/log/transaction_index.h"

namespace vitrine::log {

struct TimestampedOffset;

/// A `.log` file and its indexes. It reads as empty until `open`.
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
    /// For rolling and retention. Where records have no timestamps, the time that it was opened stands in.
    Timestamp oldestTime() const { return firstTimestamp_ >= 0 ? firstTimestamp_ : openedAt_; }
    Timestamp newestTime() const { return maxTimestamp_ >= 0 ? maxTimestamp_ : openedAt_; }
    /// By this node's clock. Before its first write in this life, the time that it was opened.
    Timestamp writtenAt() const { return writtenAt_; }
    void noteWrite(Timestamp now) { writtenAt_ = now; }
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
    /// Believes what lies below `trusted`, checks and indexes all the rest, and cuts from the first bad
    /// batch. Rebuilds indexes that do not fit the records. Returns the bytes cut.
    int64_t recover(Offset trusted);
    /// For a segment that `recover` believed: from now on its bytes are checked when they are read.
    void doubt() { doubtedBytes_ = size_; }
    /// The position of the first bad batch from `start` up to `end`, among those that are in doubt.
    std::optional<int64_t> findDamage(int64_t start, int64_t end) const;
    /// Removes each batch with a record at or after `offset`.
    void truncateTo(Offset offset);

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
    BatchScanner scanFrom(Offset offset) const { return {log_, positionOf(offset)}; }
    /// The first record in [`from`, `to`) at or after `timestamp`.
    std::optional<TimestampedOffset> find(Timestamp timestamp, Offset from, Offset to) const;

private:
    /// So many of the newest batches, at least, are found without reading the file.
    static constexpr size_t recentKept = 64;

    struct Recent {
        /// The segment's next offset before this batch.
        Offset from{};
        int64_t position = 0;
    };

    std::string pathOf(std::string_view suffix) const;
    /// Takes note of the batch at the end.
    void track(protocol::BatchView batch);
    void indexMaxTimestamp();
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
    int64_t doubtedBytes_ = 0;
    Timestamp openedAt_;
    Timestamp writtenAt_ = openedAt_;
    Timestamp firstTimestamp_ = noTimestamp;
    Timestamp maxTimestamp_ = noTimestamp;
    Offset offsetOfMaxTimestamp_{};
    int64_t lastIndexedPosition_ = 0;
    Timestamp lastIndexedTimestamp_ = noTimestamp;
};

} // namespace vitrine::log
