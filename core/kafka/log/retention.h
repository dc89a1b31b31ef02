#pragma once

#include "core/kafka/log/log.h"

namespace vitrine::log {

/// Applies retention.bytes and retention.ms, and forgets idle producers. Returns whether it deleted anything.
/// It stays below `highWatermark`, so that no record goes before consumers could see it. However old its
/// records claim to be, a segment stays for `grace` after its last write, or for retention.ms if that is
/// less.
bool enforceRetention(Log& log, Offset highWatermark, Duration grace = 0s);

} // namespace vitrine::log
