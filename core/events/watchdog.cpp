#include "core/events/watchdog.h"

#include "core/events/sink.h"

namespace vitrine {

void Watchdog::feed(Duration timeout, Duration usual, Subject subject, Task expire) {
    relent();
    const Duration quiet = std::min(usual, timeout / 2);
    timer_.start(quiet, [this, deadline = env_.now() + timeout, subject = std::move(subject),
                         expire = std::move(expire)]() mutable {
        const Duration left = std::max<Duration>(deadline - env_.now(), 0s);
        told_ = subject();
        if (told_) {
            told_->deadline = env_.wallClock() + toMilliseconds(left);
            env_.events().countDown(*told_);
        }
        timer_.start(left, std::move(expire));
    });
}

void Watchdog::relent() {
    if (auto countdown = std::exchange(told_, std::nullopt)) {
        countdown->deadline = noTimestamp;
        env_.events().countDown(std::move(*countdown));
    }
}

} // namespace vitrine
