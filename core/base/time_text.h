#pragma once

#include "core/base/time.h"

#include <optional>
#include <string_view>

namespace vitrine {

/// `2026-03-01T12:30:00.250+01:00`, which may end after the date, the minutes or the seconds.
/// Without a zone it is UTC, as in Kafka's tools.
std::optional<Timestamp> parseDateTime(std::string_view text);

/// Kafka's `P1DT2H30M15.5S`, or `1d2h30m15s` and `500ms`.
std::optional<Milliseconds> parseDuration(std::string_view text);

} // namespace vitrine
