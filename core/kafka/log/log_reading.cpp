#include "core/base/check.h"
#include "core/events/sink.h"
#include "core/kafka/log/log.h"
#include "core/kafka/log/segment.h"

#include <algorithm>
#include <fmt/format.h>

// Every way to a log's records leads through `read`, which hands out nothing that is damaged.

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

Result<FileRange> Log::read(Offset offset, size_t maxBytes, Offset upperBound, bool minOneBatch) const {
    if (offset < startOffset_ || offset > endOffset()) {
        return fail(ErrorCode::OffsetOutOfRange);
    }
    if (offset >= std::min(upperBound, endOffset())) {
        return FileRange{};
    }
    // Compaction may have left nothing at the offset in its own segment.
    const auto found = std::find_if(segmentAt(offset), segments_.end(), [&](const auto& segment) {
        return segment->lacksEnd() || (segment->size() > 0 && segment->nextOffset() > offset);
    });
    if (found == segments_.end()) {
        return FileRange{};
    }
    const Segment& segment = **found;
    if (segment.size() == 0 || offset >= segment.nextOffset()) {
        return refuseDamaged(std::max(offset, segment.baseOffset()));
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
    if (checkedTo > start && !segment.isFresh(start, env_.now())) {
        const auto damage = segment.findDamage(offset, checkedTo, epochs_);
        if (damage == start) {
            return refuseDamaged(std::max(offset, segment.baseOffset()));
        }
        end = damage.value_or(end);
    }
    return end > start ? FileRange{segment.file(), start, static_cast<size_t>(end - start)} : FileRange{};
}

std::unexpected<Error> Log::refuseDamaged(Offset offset) const {
    const std::string file = (*segmentAt(offset))->pathOf(Segment::logSuffix);
    if (!damage_ || offset < *damage_) {
        damage_ = offset;
        env_.events().record(events::LogDamaged{partition_, file},
                             causes::DamagedLog{.detail = describeDamage(), .offset = offset});
    }
    onDamage();
    return fail(ErrorCode::CorruptMessage, fmt::format("{} is damaged at offset {}", file, offset));
}

std::string Log::describeDamage() const {
    return fmt::format("{} is damaged at offset {}",
                       (*segmentAt(damage_.value()))->pathOf(Segment::logSuffix), damage_.value());
}

bool Log::isSound(Offset from, Offset to) const {
    constexpr size_t sliceBytes = size_t{1} << 20;
    for (from = std::max(from, startOffset_); from < to;) {
        const auto range = read(from, sliceBytes, to);
        if (!range || !range->file) {
            return range.has_value();
        }
        from = offsetAfter(from, *range);
    }
    return true;
}

Offset Log::offsetAfter(Offset offset, const FileRange& range) const {
    const Segment& segment =
        **std::ranges::find(segmentAt(offset), segments_.end(), range.file, &Segment::file);
    return segment.offsetAfter(range.position + static_cast<int64_t>(range.length));
}

std::vector<AbortedTransaction> Log::abortedIn(Offset offset, const FileRange& range) const {
    const auto hasAborted = [](const auto& segment) { return !segment->transactions().entries().empty(); };
    if (!range.file || std::none_of(segmentAt(offset), segments_.end(), hasAborted)) {
        return {};
    }
    return abortedBetween(offset, offsetAfter(offset, range));
}

std::vector<AbortedTransaction> Log::abortedBetween(Offset from, Offset to) const {
    std::vector<AbortedTransaction> found;
    bool complete = false;
    for (auto segment = segmentAt(from); segment != segments_.end() && !complete; ++segment) {
        const auto& entries = (*segment)->transactions().entries();
        for (auto entry = std::ranges::lower_bound(entries, from, {}, &AbortedTransaction::lastOffset);
             entry != entries.end() && !complete; ++entry) {
            if (entry->firstOffset < to) {
                found.push_back(*entry);
            }
            complete = entry->lastStableOffset >= to;
        }
    }
    return found;
}

Bytes Log::readBytes(Offset offset, size_t maxBytes, Offset upperBound) const {
    VITRINE_CHECK(offset >= startOffset_ && offset <= endOffset());
    const auto range = read(offset, maxBytes, upperBound);
    if (!range) {
        throw StorageError(range.error().message);
    }
    return range->file ? range->file->read(range->position, range->length) : Bytes();
}

Result<std::optional<TimestampedOffset>> Log::findByTimestamp(Timestamp timestamp, Offset upperBound) const {
    constexpr size_t sliceBytes = size_t{16} * 1024;
    for (size_t index = 0; index < segments_.size(); ++index) {
        const Segment& segment = *segments_[index];
        const Offset end =
            std::min(upperBound, segment.lacksEnd() ? endOfSegment(index) : segment.nextOffset());
        for (Offset next = std::max(startOffset_, segment.skipOlderThan(timestamp)); next < end;) {
            // Not up to `upperBound`, which may lie within a batch.
            const auto range = read(next, sliceBytes, endOffset());
            if (!range) {
                return std::unexpected(range.error());
            }
            const Bytes bytes = range->file->read(range->position, range->length);
            for (const BatchView batch : protocol::splitBatches(bytes)) {
                if (const auto found = findIn(batch, timestamp, startOffset_, upperBound)) {
                    return found;
                }
                next = batch.nextOffset();
            }
        }
    }
    return std::nullopt;
}

Result<std::optional<TimestampedOffset>> Log::findMaxTimestamp(Offset upperBound) const {
    Timestamp low = 0;
    Timestamp high = noTimestamp;
    for (const auto& segment : segments_) {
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
