#pragma once

#include "core/kafka/log/ages.h"
#include "core/kafka/log/log.h"

namespace vitrine::log {

/// Applies retention.bytes and retention.ms, and forgets idle producers. Returns whether the log's segments
/// or its start changed.
/// It stays below `highWatermark`, so that no record goes before consumers could see it. However old its
/// records claim to be, a segment stays for `grace` after its last write, or for retention.ms if that is
/// less.
bool enforceRetention(Log& log, Offset highWatermark, Duration grace = 0s);

/// Where retention.ms would have the log start, with these ages.
Offset retainedFrom(const Log& log, const Ages& ages, Offset highWatermark, Duration grace);
/// Those that producer.id.expiration.ms would have the log forget, with these ages.
std::vector<ProducerId> idleProducers(const Log& log, const Ages& ages, Offset highWatermark);

} // namespace vitrine::log
