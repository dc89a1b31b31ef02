#include "core/kafka/share/log_slice.h"

#include "core/kafka/metadata/group_configs.h"

namespace vitrine::share {
namespace {

/// The segment that has the batch for `offset`, or else the next batch. Null if there is none.
const log::Segment* segmentFor(const log::Log& log, Offset offset) {
    for (const auto& segment : log.local().segments.from(offset)) {
        if (segment->size() > 0 && segment->nextOffset() > offset) {
            return segment.get();
        }
    }
    return nullptr;
}

// A share consumer is not told of aborted transactions, so the broker leaves their records out.
void markAborted(const log::LogReader& reader, std::span<const ProducerId> producers,
                 std::vector<LogBatch>& batches) {
    for (const auto& aborted : reader.abortedBetween(batches.front().from, batches.back().to)) {
        auto batch = std::ranges::lower_bound(batches, aborted.firstOffset, {}, &LogBatch::from);
        for (; batch != batches.end() && batch->from < aborted.lastOffset; ++batch) {
            batch->isAborted |= producers[static_cast<size_t>(batch - batches.begin())] == aborted.producerId;
        }
    }
}

} // namespace

FileRange LogSlice::between(Offset from, Offset to) const {
    FileRange part{range.file, range.position, 0};
    for (const LogBatch& batch : batches) {
        if (batch.to <= from) {
            part.position += static_cast<int64_t>(batch.bytes);
        } else if (batch.from < to) {
            part.length += batch.bytes;
        }
    }
    return part;
}

Offset visibleEnd(const replica::Partition& partition, const GroupSettings& settings) {
    return settings.readsCommitted ? partition.lastStableOffset() : partition.highWatermark();
}

// The headers tell how many bytes are needed. Only then does the reader check those bytes, which for all of
// `maxBytes` would take far longer.
Result<LogSlice> readSlice(replica::Partition& partition, const GroupSettings& settings, const Window& window,
                           const Demand& demand, size_t maxBytes, bool minOneBatch) {
    const Offset from = window.nextAvailable();
    const Offset end = visibleEnd(partition, settings);
    const log::Segment* segment = segmentFor(partition.log(), from);
    LogSlice slice;
    std::vector<ProducerId> producers;
    size_t bytes = 0;
    if (segment != nullptr) {
        log::BatchScanner scan = segment->scanFrom(from);
        for (Offset reach = end; (bytes == 0 || slice.batches.back().to < reach) && scan.next();) {
            const protocol::BatchView header = scan.header();
            if (header.nextOffset() > end ||
                (bytes + header.size() > maxBytes && (bytes > 0 || !minOneBatch))) {
                break;
            }
            if (bytes == 0) {
                reach = window.reach(std::max(from, header.baseOffset()), demand);
            }
            slice.batches.push_back({header.baseOffset(), header.nextOffset(), header.size()});
            producers.push_back(header.isTransactional() && !header.isControl() ? header.producerId()
                                                                                : noProducer);
            bytes += header.size();
        }
    }
    const Result<FileRange> range = partition.log().reader().read(from, bytes, end, minOneBatch);
    if (!range) {
        return fail(partition.errorForReader(range.error()));
    }
    slice.range = *range;
    // It has stopped before a damaged batch.
    while (bytes > range->length) {
        bytes -= slice.batches.back().bytes;
        slice.batches.pop_back();
    }
    if (settings.readsCommitted && !slice.batches.empty()) {
        markAborted(partition.log().reader(), producers, slice.batches);
    }
    return slice;
}

Result<Offset> resetOffset(replica::Partition& partition, const GroupSettings& settings, Timestamp now) {
    const std::string_view reset = settings.offsetReset;
    if (reset == "earliest") {
        return partition.log().startOffset();
    }
    const size_t colon = reset.find(':');
    if (colon == std::string_view::npos) {
        // A new leader's high watermark may still be behind what the last one has shown.
        if (!partition.hasCommittedUpToEpoch()) {
            return fail(ErrorCode::OffsetNotAvailable);
        }
        return partition.highWatermark();
    }
    const Duration age = metadata::parseIsoDuration(reset.substr(colon + 1)).value_or(Duration::zero());
    const auto found = partition.log().reader().findByTimestamp(
        std::max<Timestamp>(0, now - toMilliseconds(age)), partition.highWatermark());
    if (!found || !*found) {
        return fail(found ? ErrorCode::OffsetNotAvailable : partition.errorForReader(found.error()));
    }
    return (*found)->offset;
}

} // namespace vitrine::share
