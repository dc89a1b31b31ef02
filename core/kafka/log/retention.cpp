#include "core/kafka/log/retention.h"

namespace vitrine::log {

Offset retainedFrom(const Log& log, const Ages& ages, Offset highWatermark, Duration grace) {
    const LogConfig& config = log.local().config;
    if (!config.cleanupDelete || config.retentionMs < 0) {
        return log.startOffset();
    }
    const Timestamp now = log.local().env.wallClock();
    const auto isOld = [&](const Segment& segment, int64_t agedMs) {
        // The records that cannot be read may be newer than the rest.
        const Timestamp newest = segment.lacksEnd() ? segment.writtenAt() : segment.newestTime();
        return now + agedMs - newest > config.retentionMs &&
               now + agedMs - segment.writtenAt() >= std::min(toMilliseconds(grace), config.retentionMs);
    };
    return std::max(log.startOffset(), ages.endOfDue(highWatermark, isOld));
}

std::vector<ProducerId> idleProducers(const Log& log, const Ages& ages, Offset highWatermark) {
    const Timestamp oldest = log.local().env.wallClock() - log.local().config.producerIdExpirationMs;
    std::vector<ProducerId> idle;
    for (const auto& [id, producer] : log.producers().producers()) {
        // A write that is not committed may yet be sent again, and must then be recognised.
        const Offset last = log.producers().lastOffsetOf(producer);
        const int64_t agedMs = last < highWatermark ? ages.at(last) : 0;
        if (producer.lastSeen - agedMs < oldest && !producer.openedAt) {
            idle.push_back(id);
        }
    }
    return idle;
}

bool enforceRetention(Log& log, Offset highWatermark, Duration grace) {
    const LogConfig& config = log.local().config;
    const Ages ages(log.local());
    for (const ProducerId id : idleProducers(log, ages, highWatermark)) {
        log.producers().forget(id);
    }
    bool changed = ages.needsRoll() && log.tryRoll();
    if (config.cleanupDelete && config.retentionBytes >= 0) {
        int64_t excess = log.local().segments.sizeInBytes() - config.retentionBytes;
        const auto isSurplus = [&](const Segment& segment) { return (excess -= segment.size()) >= 0; };
        changed |= log.deleteOldSegments(highWatermark, isSurplus,
                                         causes::Limit{"retention.bytes", config.retentionBytes});
    }
    if (config.cleanupDelete && config.retentionMs >= 0) {
        const causes::Limit cause{"retention.ms", config.retentionMs};
        const Offset start = retainedFrom(log, ages, highWatermark, grace);
        const Segment& holder = log.local().segments.holding(start);
        if (start > std::max(log.startOffset(), holder.baseOffset()) && start < holder.nextOffset()) {
            // The segment also has records that came after an age. Its older ones can only be hidden.
            log.advanceLogStart(start, cause);
            changed = true;
        } else {
            changed |= log.deleteOldSegments(start, [](const Segment&) { return true; }, cause);
        }
    }
    return changed;
}

} // namespace vitrine::log
