#include "core/kafka/log/retention.h"

namespace vitrine::log {

bool enforceRetention(Log& log, Offset highWatermark, Duration grace) {
    const LogConfig& config = log.local().config;
    const Timestamp now = log.local().env.wallClock();
    log.producers().expire(now - config.producerIdExpirationMs);
    bool deleted = false;
    if (config.cleanupDelete && config.retentionBytes >= 0) {
        int64_t excess = log.local().segments.sizeInBytes() - config.retentionBytes;
        const auto isSurplus = [&](const Segment& segment) { return (excess -= segment.size()) >= 0; };
        deleted |= log.deleteOldSegments(highWatermark, isSurplus,
                                         causes::Limit{"retention.bytes", config.retentionBytes});
    }
    if (config.cleanupDelete && config.retentionMs >= 0) {
        const auto isOld = [&](const Segment& segment) {
            // The records that cannot be read may be newer than the rest.
            const Timestamp newest = segment.lacksEnd() ? segment.writtenAt() : segment.newestTime();
            return now - newest > config.retentionMs &&
                   now - segment.writtenAt() >= std::min(toMilliseconds(grace), config.retentionMs);
        };
        deleted |=
            log.deleteOldSegments(highWatermark, isOld, causes::Limit{"retention.ms", config.retentionMs});
    }
    return deleted;
}

} // namespace vitrine::log
