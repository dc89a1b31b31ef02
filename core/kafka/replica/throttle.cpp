#include "core/kafka/replica/throttle.h"

#include "core/base/text.h"

#include <algorithm>

namespace vitrine::replica {
namespace {

using ExactSeconds = std::chrono::duration<double>;

constexpr Duration sliceTime = 100ms;

} // namespace

void Throttle::configure(int64_t bytesPerSecond, Duration window, Instant now) {
    const double owed = ExactSeconds(std::max(paidUntil_, now) - now).count() * static_cast<double>(rate_);
    rate_ = std::max<int64_t>(bytesPerSecond, 1);
    window_ = window;
    paidUntil_ = after(now, owed, now);
}

// The round trip since the last payment is time that was waited too.
void Throttle::record(size_t bytes, Instant now) {
    if (isLimited()) {
        paidUntil_ = after(std::max(paidUntil_, now - sliceTime), static_cast<double>(bytes), now);
    }
}

size_t Throttle::slice() const {
    return static_cast<size_t>(std::max<int64_t>(rate_ / (1s / sliceTime), 1));
}

Instant Throttle::after(Instant start, double bytes, Instant now) const {
    const auto cost = std::min<ExactSeconds>(ExactSeconds(bytes / static_cast<double>(rate_)), window_);
    return std::min(start + std::chrono::duration_cast<Duration>(cost), now + window_);
}

ThrottledPartitions::ThrottledPartitions(std::string_view list, NodeId broker) {
    for (const std::string_view item : split(list, ",")) {
        all_ = all_ || item == "*";
        if (const auto pair = split(item, ":"); pair.size() == 2 && parseInteger(pair[1]) == raw(broker)) {
            named_.insert(parseInteger(pair[0]).value_or(-1));
        }
    }
}

} // namespace vitrine::replica
