#pragma once

#include "core/base/time.h"

#include <optional>

namespace vitrine::ui {

struct TimeSpan {
    Timestamp from = 0;
    Timestamp to = 0;

    Timestamp length() const { return to - from; }
    bool operator==(const TimeSpan&) const = default;
};

/// Which part of the last minutes a chart shows. A part that reaches the present moves on with it, and any
/// other stays where it is.
class TimeZoom {
public:
    static constexpr Timestamp shortestMs = 5000;

    /// Shows all.
    TimeZoom() = default;
    /// As near to `part` as fits into `whole`.
    TimeZoom(TimeSpan part, TimeSpan whole);

    TimeSpan within(TimeSpan whole) const;
    bool operator==(const TimeZoom&) const = default;

private:
    std::optional<Timestamp> length_;
    std::optional<Timestamp> end_;
};

} // namespace vitrine::ui
