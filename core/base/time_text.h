#pragma once

#include "core/base/time.h"

#include <optional>
#include <string_view>

namespace vitrine {

/// Since 1970, or since midnight.
struct ExactTime {
    int64_t seconds = 0;
    int64_t nanoseconds = 0;
    bool hasZone = false;

    /// In milliseconds for 3 `decimals`, and so on. Nothing if that would lose a digit.
    std::optional<int64_t> inUnits(int decimals) const;
};

/// `2026-03-01T12:30:00.250+01:00`, which may end after the date, the minutes or the seconds.
/// Without a zone it is UTC, as in Kafka's tools.
std::optional<ExactTime> parseExactTime(std::string_view text);
/// `12:30:00.250`, which may end after the minutes or the seconds.
std::optional<ExactTime> parseTimeOfDay(std::string_view text);
/// As `parseExactTime`, for a place in a log: cut to the millisecond, and no earlier than 1970.
std::optional<Timestamp> parseDateTime(std::string_view text);

/// Kafka's `P1DT2H30M15.5S`, or `1d2h30m15s`, `90min` and `500ms`.
std::optional<Milliseconds> parseDuration(std::string_view text);

} // namespace vitrine
