#include "core/control/faults/lane.h"

namespace vitrine::faults {

void Lane::set(bool cut, Duration delay) {
    cut_ = cut;
    delay_ = delay;
    awaitFirst();
}

void Lane::hold(size_t bytes, Task pass) {
    held_.push_back({env_.now(), bytes, std::move(pass)});
    bytes_ += bytes;
    if (held_.size() == 1) {
        awaitFirst();
    }
}

void Lane::awaitFirst() {
    timer_.stop();
    if (cut_ || held_.empty()) {
        return;
    }
    timer_.start(std::max<Duration>(0s, held_.front().since + delay_ - env_.now()), [this] {
        Held first = std::move(held_.front());
        held_.pop_front();
        bytes_ -= first.bytes;
        awaitFirst();
        first.pass();
    });
}

} // namespace vitrine::faults
