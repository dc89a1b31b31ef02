#include "core/env/env.h"

namespace vitrine {

void Timer::start(Duration delay, Task task) {
    stop();
    id_ = env_.schedule(delay, [this, task = std::move(task)]() mutable {
        id_.reset();
        task();
    });
}

void Timer::stop() {
    if (const auto id = std::exchange(id_, std::nullopt)) {
        env_.cancel(*id);
    }
}

} // namespace vitrine
