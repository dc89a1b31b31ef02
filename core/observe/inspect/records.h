#pragma once

#include "core/observe/inspect/logs.h"

#include <limits>

// Questions to a replica's log. Each reads a bounded page and says where to go on, so whoever asks can show
// progress, or stop. They throw what `Logs` does, and `DecodeError` at a damaged batch.

namespace vitrine::inspect {

inline constexpr Offset endOfLog{std::numeric_limits<int64_t>::max()};

struct OffsetRange {
    TopicPartition partition;
    Offset from{};
    Offset to = endOfLog;
    bool operator==(const OffsetRange&) const = default;
};

enum class RecordKind : uint8_t { Plain, Transactional, Aborted, CommitMarker, AbortMarker, Control };

struct StoredRecord {
    Offset offset{};
    Timestamp timestamp = noTimestamp;
    std::optional<Bytes> key;
    std::optional<Bytes> value;
    std::vector<std::pair<Bytes, std::optional<Bytes>>> headers;
    RecordKind kind = RecordKind::Plain;
    ProducerId producerId = noProducer;
    LeaderEpoch epoch = noEpoch;
    /// Of its key, value and headers together, before any was cut.
    size_t size = 0;
    /// Its transaction has not ended. Only an export fills this in.
    bool isOpen = false;

    bool isData() const { return kind <= RecordKind::Aborted; }
};

struct ReadOptions {
    size_t maxRecords = 500;
    /// Keys and values are cut to this length. With a limit, headers are left out.
    std::optional<size_t> maxBytes;
    /// Only records with these bytes in their key, and no markers.
    std::optional<Bytes> inKey;
    /// Leaves out aborted records and markers.
    bool committedOnly = false;
};

struct RecordPage {
    std::vector<StoredRecord> records;
    /// All before it has been looked at.
    Offset next{};
    /// The range is read, as far as the log goes.
    bool isLast = false;
};

RecordPage readRecords(Logs& logs, const OffsetRange& range, const ReadOptions& options = {});

/// What the offsets from a range's start up to `next` hold. The rest of them are gaps of compaction.
struct Census {
    int64_t records = 0;
    int64_t markers = 0;
    int64_t aborted = 0;
    Offset next{};
    bool isLast = false;
};

Census countRecords(Logs& logs, const OffsetRange& range);

/// The first record in the range that is at least that late.
std::optional<Offset> offsetAt(Logs& logs, const OffsetRange& range, Timestamp time);

/// One record, and how a fetch comes to it.
struct RecordTrace {
    StoredRecord record;
    /// Its batch, as it lies in the file.
    Bytes batch;
    size_t plainBytes = 0;
    Offset segment{};
    /// 0 without files, and then nothing is known of how a fetch finds the record.
    size_t segments = 0;
    size_t indexEntries = 0;
    /// The offset and the position that the index gives.
    std::optional<std::pair<Offset, int64_t>> indexEntry;
    int64_t batchesSkipped = 0;
    int64_t position = 0;
};

/// Nothing if the log has no record at that offset.
std::optional<RecordTrace> traceRecord(Logs& logs, const TopicPartition& partition, Offset offset);

struct SnapshotFile {
    std::string name;
    Offset endOffset{};
    int64_t bytes = 0;
};

/// Of the metadata log, oldest first.
std::vector<SnapshotFile> listSnapshots(Logs& logs);

} // namespace vitrine::inspect
