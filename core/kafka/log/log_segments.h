#pragma once

#include "core/kafka/log/segment.h"

#include <algorithm>

namespace vitrine::log {

/// The segments of one log, by base offset. Once the log is loaded, there is always at least one.
struct LogSegments : std::vector<std::shared_ptr<Segment>> {
    /// The one that is appended to.
    Segment& active() const { return *back(); }

    /// The last that starts at or below `offset`, or else the first, and all after it.
    std::span<const value_type> from(Offset offset) const {
        return {std::prev(std::ranges::upper_bound(begin() + 1, end(), offset, {}, &Segment::baseOffset)),
                end()};
    }
    Segment& holding(Offset offset) const { return *from(offset).front(); }
    size_t indexOf(Offset offset) const { return size() - from(offset).size(); }

    /// Where the next one starts. That is past this one's last record if damage or compaction took its end.
    Offset endOf(size_t index) const {
        return index + 1 < size() ? at(index + 1)->baseOffset() : active().nextOffset();
    }

    int64_t sizeInBytes() const {
        int64_t bytes = 0;
        for (const auto& segment : *this) {
            bytes += segment->size();
        }
        return bytes;
    }

    /// How many of the oldest end by `bound` and are due. An empty active segment never counts.
    size_t countOldest(Offset bound, const std::function<bool(const Segment&)>& isDue) const {
        const size_t candidates = size() - (active().size() == 0 ? 1 : 0);
        size_t count = 0;
        while (count < candidates && endOf(count) <= bound && isDue(*at(count))) {
            ++count;
        }
        return count;
    }

    /// Visits each batch from `offset` on. Only control batches come with their records.
    void forEachHeader(Offset offset, const std::function<void(protocol::BatchView)>& visit) const {
        for (const auto& segment : from(offset)) {
            for (BatchScanner scan = segment->scanFrom(offset); scan.next();) {
                visit(scan.header().isControl() ? scan.whole() : scan.header());
            }
        }
    }
};

} // namespace vitrine::log
