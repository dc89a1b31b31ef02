#include "core/observe/inspect/records.h"

#include "core/base/text.h"
#include "core/observe/inspect/log_files.h"

#include <fmt/format.h>

namespace vitrine::inspect {

using namespace protocol;

namespace {

/// What one page may scan. Each record or batch counts for a little more, since small ones cost by their
/// number.
class PageBudget {
public:
    bool isSpent() const { return bytes_ >= size_t{4} * 1024 * 1024; }
    void spend(size_t bytes) { bytes_ += bytes + 128; }

private:
    size_t bytes_ = 0;
};

RecordKind kindOf(BatchView batch, const Record& record, bool aborted) {
    if (!batch.isControl()) {
        return aborted                   ? RecordKind::Aborted
               : batch.isTransactional() ? RecordKind::Transactional
                                         : RecordKind::Plain;
    }
    const ControlType type = controlTypeOf(record);
    return type == ControlType::Commit  ? RecordKind::CommitMarker
           : type == ControlType::Abort ? RecordKind::AbortMarker
                                        : RecordKind::Control;
}

StoredRecord keep(BatchView batch, const Record& record, bool aborted, std::optional<size_t> maxBytes) {
    StoredRecord stored{.offset = record.offset,
                        .timestamp = record.timestamp,
                        .kind = kindOf(batch, record, aborted),
                        .producerId = batch.producerId(),
                        .epoch = batch.leaderEpoch()};
    const auto cut = [&](std::optional<ByteView> bytes) {
        stored.size += bytes.value_or("").size();
        return bytes ? std::optional<Bytes>(bytes->substr(0, maxBytes.value_or(SIZE_MAX))) : std::nullopt;
    };
    stored.key = cut(record.key);
    stored.value = cut(record.value);
    for (const RecordHeader& header : record.headers) {
        stored.size += header.key.size() + header.value.value_or("").size();
        if (!maxBytes) {
            stored.headers.emplace_back(header.key, header.value);
        }
    }
    return stored;
}

BatchView checked(Logs::Batch& scanner) {
    const BatchView batch = scanner.whole();
    if (!batch.hasValidCrc()) {
        throw DecodeError(fmt::format("the batch at offset {} does not match its CRC", batch.baseOffset()));
    }
    return batch;
}

void traceWay(const LogFiles& log, RecordTrace& trace) {
    trace.segments = log.segmentCount();
    if (trace.segments == 0) {
        return;
    }
    const LogFiles::Start start = log.startFor(trace.record.offset);
    trace.segment = start.segment;
    trace.indexEntries = start.indexEntries;
    if (start.entry) {
        trace.indexEntry = {Offset{start.entry->key}, start.entry->value};
    }
    log.scan(start.entry ? Offset{start.entry->key} : start.segment, [&](log::BatchScanner& scanner) {
        const bool skipped = scanner.header().lastOffset() < trace.record.offset;
        trace.batchesSkipped += skipped ? 1 : 0;
        trace.position = scanner.position();
        return skipped;
    });
}

} // namespace

RecordPage readRecords(Logs& logs, const OffsetRange& range, const ReadOptions& options) {
    RecordPage page{.next = range.from};
    PageBudget budget;
    const bool ended = logs.scan(range.partition, range.from, [&](Logs::Batch& scanner) {
        const BatchView batch = checked(scanner);
        const bool aborted = scanner.isAborted();
        const bool hidden =
            (batch.isControl() && options.inKey) || ((aborted || batch.isControl()) && options.committedOnly);
        for (RecordReader reader(batch); const Record* record = hidden ? nullptr : reader.next();) {
            if (record->offset < page.next || record->offset >= range.to) {
                continue;
            }
            if (page.records.size() == options.maxRecords || budget.isSpent()) {
                return false;
            }
            budget.spend(record->value.value_or("").size());
            page.next = record->offset + 1;
            if (!options.inKey || (record->key && record->key->contains(*options.inKey))) {
                page.records.push_back(keep(batch, *record, aborted, options.maxBytes));
            }
        }
        page.next = std::min(batch.nextOffset(), range.to);
        budget.spend(hidden ? batch.size() : 0);
        return page.next < range.to && !budget.isSpent();
    });
    page.isLast = ended || page.next >= range.to;
    return page;
}

Census countRecords(Logs& logs, const OffsetRange& range) {
    Census census{.next = range.from};
    PageBudget budget;
    const bool ended = logs.scan(range.partition, range.from, [&](Logs::Batch& scanner) {
        const BatchView header = scanner.header();
        int64_t& count = header.isControl()    ? census.markers
                         : scanner.isAborted() ? census.aborted
                                               : census.records;
        census.next = std::min(header.nextOffset(), range.to);
        if (header.baseOffset() >= range.from && header.nextOffset() <= range.to) {
            count += header.recordCount();
        } else {
            for (RecordReader reader(checked(scanner)); const Record* record = reader.next();) {
                count += record->offset >= range.from && record->offset < range.to ? 1 : 0;
            }
        }
        budget.spend(0);
        return census.next < range.to && !budget.isSpent();
    });
    census.isLast = ended || census.next >= range.to;
    return census;
}

std::optional<Offset> offsetAt(Logs& logs, const OffsetRange& range, Timestamp time) {
    std::optional<Offset> found;
    const Offset from = std::max(range.from, logs.skipBefore(range.partition, time));
    logs.scan(range.partition, from, [&](Logs::Batch& scanner) {
        if (scanner.header().maxTimestamp() >= time) {
            for (RecordReader reader(checked(scanner));
                 const Record* record = found ? nullptr : reader.next();) {
                found = record->offset >= range.from && record->timestamp >= time
                            ? std::optional(record->offset)
                            : std::nullopt;
            }
        }
        return !found && scanner.header().nextOffset() < range.to;
    });
    return found < range.to ? found : std::nullopt;
}

std::optional<RecordTrace> traceRecord(Logs& logs, const TopicPartition& partition, Offset offset) {
    RecordTrace trace;
    bool aborted = false;
    logs.scan(partition, offset, [&](Logs::Batch& scanner) {
        trace.batch = checked(scanner).bytes();
        aborted = scanner.isAborted();
        return false;
    });
    if (trace.batch.empty()) {
        return std::nullopt;
    }
    const BatchView batch(trace.batch);
    const ByteView body = batch.bytes().substr(BatchView::headerSize);
    trace.plainBytes =
        batch.compression() == Compression::None ? body.size() : decompress(batch.compression(), body).size();
    for (RecordReader reader(batch); const Record* record = reader.next();) {
        if (record->offset == offset) {
            trace.record = keep(batch, *record, aborted, std::nullopt);
            if (FileSystem* files = logs.files()) {
                traceWay(LogFiles(*files, partition), trace);
            }
            return trace;
        }
    }
    return std::nullopt;
}

std::vector<SnapshotFile> listSnapshots(Logs& logs) {
    const std::string directory = TopicPartition{std::string(metadataTopic), 0}.toString();
    std::vector<SnapshotFile> snapshots;
    FileSystem* files = logs.files();
    for (const std::string& name : files != nullptr ? files->list(directory) : std::vector<std::string>()) {
        const auto end = parseInteger(std::string_view(name).substr(0, name.find('-')));
        if (end && name.ends_with(".checkpoint")) {
            snapshots.push_back(
                {name, Offset{*end}, files->open(fmt::format("{}/{}", directory, name))->size()});
        }
    }
    return snapshots;
}

} // namespace vitrine::inspect
