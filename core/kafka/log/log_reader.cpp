#include "core/kafka/log/log_reader.h"

#include "core/events/sink.h"

#include <fmt/format.h>

namespace vitrine::log {

using protocol::BatchView;

namespace {

std::optional<TimestampedOffset> findIn(BatchView batch, Timestamp timestamp, Offset from, Offset to) {
    if (batch.maxTimestamp() >= timestamp) {
        for (protocol::RecordReader reader(batch); const auto* record = reader.next();) {
            if (record->timestamp >= timestamp && record->offset >= from && record->offset < to) {
                return TimestampedOffset{record->offset, record->timestamp, batch.leaderEpoch()};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Result<FileRange> LogReader::read(Offset offset, size_t maxBytes, Offset upperBound, bool minOneBatch,
                                  bool checkFresh) {
    if (offset < log_.startOffset || offset > log_.endOffset()) {
        return fail(ErrorCode::OffsetOutOfRange);
    }
    if (offset >= std::min(upperBound, log_.endOffset())) {
        return FileRange{};
    }
    // Compaction may have left nothing at the offset in its own segment.
    const auto later = log_.segments.from(offset);
    const auto found = std::ranges::find_if(later, [&](const auto& segment) {
        return segment->lacksEnd() || (segment->size() > 0 && segment->nextOffset() > offset);
    });
    if (found == later.end()) {
        return FileRange{};
    }
    const Segment& segment = **found;
    if (segment.size() == 0 || offset >= segment.nextOffset()) {
        return noteDamage(std::max(offset, segment.baseOffset()));
    }
    const int64_t start = segment.positionOf(offset);
    int64_t end = segment.positionOf(upperBound);
    if (std::cmp_greater(end - start, maxBytes)) {
        end = segment.boundaryBefore(start, start + static_cast<int64_t>(maxBytes));
        if (end == start && minOneBatch) {
            BatchScanner first(segment.file(), start);
            end += first.next() ? static_cast<int64_t>(first.header().size()) : 0;
        }
    }
    // A damaged header ends both searches where it is, so that batch is checked even if none was found.
    const int64_t checkedTo = std::max(end, minOneBatch ? start + 1 : start);
    if (checkedTo > start && (checkFresh || !segment.isFresh(start, log_.env.now()))) {
        const auto damage = segment.findDamage(offset, checkedTo, log_.epochs);
        if (damage == start) {
            return noteDamage(std::max(offset, segment.baseOffset()));
        }
        end = damage.value_or(end);
    }
    return end > start ? FileRange{segment.file(), start, static_cast<size_t>(end - start)} : FileRange{};
}

Result<Bytes> LogReader::readBatches(Offset offset, size_t maxBytes, Offset upperBound) {
    const auto range = read(offset, maxBytes, upperBound, /*minOneBatch=*/true, /*checkFresh=*/true);
    if (!range) {
        return std::unexpected(range.error());
    }
    return range->file ? range->file->read(range->position, range->length) : Bytes();
}

std::unexpected<Error> LogReader::noteDamage(Offset offset) {
    if (!damage_ || offset < *damage_) {
        damage_ = offset;
        log_.env.events().record(
            events::LogDamaged{log_.partition, log_.segments.holding(offset).pathOf(Segment::logSuffix)},
            causes::DamagedLog{.detail = describeDamage(offset), .offset = offset});
    }
    onDamage();
    return fail(ErrorCode::CorruptMessage, describeDamage(offset));
}

std::string LogReader::describeDamage(Offset offset) const {
    return fmt::format("{} is damaged at offset {}", log_.segments.holding(offset).pathOf(Segment::logSuffix),
                       offset);
}

void LogReader::forgetDamageOutsideLog() {
    if (damage_ && (*damage_ < log_.startOffset || *damage_ >= log_.endOffset())) {
        damage_.reset();
    }
}

bool LogReader::isSound(Offset from, Offset to) {
    constexpr size_t sliceBytes = size_t{1} << 20;
    for (from = std::max(from, log_.startOffset); from < to;) {
        // Fresh batches too: `offsetAfter` would never get past a damaged header.
        const auto range = read(from, sliceBytes, to, /*minOneBatch=*/true, /*checkFresh=*/true);
        if (!range || !range->file) {
            return range.has_value();
        }
        from = offsetAfter(from, *range);
    }
    return true;
}

Offset LogReader::offsetAfter(Offset offset, const FileRange& range) const {
    const Segment& segment = **std::ranges::find(log_.segments.from(offset), range.file, &Segment::file);
    return segment.offsetAfter(range.position + static_cast<int64_t>(range.length));
}

std::vector<AbortedTransaction> LogReader::abortedIn(Offset offset, const FileRange& range) const {
    const auto hasAborted = [](const auto& segment) { return !segment->transactions().entries().empty(); };
    if (!range.file || std::ranges::none_of(log_.segments.from(offset), hasAborted)) {
        return {};
    }
    return abortedBetween(offset, offsetAfter(offset, range));
}

std::vector<AbortedTransaction> LogReader::abortedBetween(Offset from, Offset to) const {
    std::vector<AbortedTransaction> found;
    for (const auto& segment : log_.segments.from(from)) {
        const auto& entries = segment->transactions().entries();
        for (auto entry = std::ranges::lower_bound(entries, from, {}, &AbortedTransaction::lastOffset);
             entry != entries.end(); ++entry) {
            if (entry->firstOffset < to) {
                found.push_back(*entry);
            }
            // Every transaction that began below `to` had ended by this marker, so no later entry overlaps.
            if (entry->lastStableOffset >= to) {
                return found;
            }
        }
    }
    return found;
}

Result<std::optional<TimestampedOffset>> LogReader::findByTimestamp(Timestamp timestamp, Offset upperBound) {
    constexpr size_t sliceBytes = size_t{16} * 1024;
    for (size_t index = 0; index < log_.segments.size(); ++index) {
        const Segment& segment = *log_.segments[index];
        const Offset end =
            std::min(upperBound, segment.lacksEnd() ? log_.segments.endOf(index) : segment.nextOffset());
        for (Offset next = std::max(log_.startOffset, segment.skipOlderThan(timestamp)); next < end;) {
            // Not up to `upperBound`, which may lie within a batch.
            const auto range = read(next, sliceBytes, log_.endOffset());
            if (!range) {
                return std::unexpected(range.error());
            }
            const Bytes bytes = range->file->read(range->position, range->length);
            for (const BatchView batch : protocol::splitBatches(bytes)) {
                if (const auto found = findIn(batch, timestamp, log_.startOffset, upperBound)) {
                    return found;
                }
                next = batch.nextOffset();
            }
        }
    }
    return std::nullopt;
}

Result<std::optional<TimestampedOffset>> LogReader::findMaxTimestamp(Offset upperBound) {
    Timestamp low = 0;
    Timestamp high = noTimestamp;
    for (const auto& segment : log_.segments) {
        high = std::max(high, segment->maxTimestamp());
    }
    // The segments' maximum may lie outside the range. Then a bisection finds the greatest one inside.
    std::optional<TimestampedOffset> best;
    for (Timestamp probe = high; low <= high; probe = low + (high - low) / 2) {
        const auto search = findByTimestamp(probe, upperBound);
        if (!search) {
            return search;
        }
        if (const auto& found = *search) {
            best = found;
            if (found->timestamp >= high) {
                break;
            }
            low = found->timestamp + 1;
        } else {
            high = probe - 1;
        }
    }
    return best;
}

} // namespace vitrine::log
