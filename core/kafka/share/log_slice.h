#pragma once

#include "core/kafka/replica/partition.h"
#include "core/kafka/share/settings.h"

// What a share-partition reads of its log.

namespace vitrine::share {

/// Neighbouring batches of one segment. Only their headers are in memory.
struct LogSlice {
    FileRange range;
    std::vector<LogBatch> batches;

    /// The batches that have any of the offsets from `from` up to `to`.
    FileRange between(Offset from, Offset to) const;
};

/// Members get nothing from there on, since it may yet be lost or aborted.
Offset visibleEnd(const replica::Partition& partition, const GroupSettings& settings);

/// What `window` needs to meet `demand`, as far as it fits into `maxBytes`. It may be empty.
Result<LogSlice> readSlice(replica::Partition& partition, const GroupSettings& settings, const Window& window,
                           const Demand& demand, size_t maxBytes, bool minOneBatch);

/// Where share.auto.offset.reset makes a group start. `OffsetNotAvailable` if that cannot be told yet.
Result<Offset> resetOffset(replica::Partition& partition, const GroupSettings& settings, Timestamp now);

} // namespace vitrine::share
