#include "ui/widgets/time_zoom.h"

#include <algorithm>

namespace vitrine::ui {

TimeZoom::TimeZoom(TimeSpan part, TimeSpan whole) {
    if (const Timestamp length = std::max(part.length(), shortestMs); length < whole.length()) {
        length_ = length;
        const Timestamp end = part.to + ((length - part.length()) / 2);
        end_ = end < whole.to ? std::optional(end) : std::nullopt;
    }
}

TimeSpan TimeZoom::within(TimeSpan whole) const {
    const Timestamp length = std::min(length_.value_or(whole.length()), whole.length());
    const Timestamp end = std::clamp(end_.value_or(whole.to), whole.from + length, whole.to);
    return {end - length, end};
}

} // namespace vitrine::ui
