#pragma once

#include "core/env/env.h"

#include <deque>

namespace vitrine::faults {

/// One direction of a connection. It holds bytes back while the link is cut or their delay lasts, and then
/// passes them on in order.
class Lane {
public:
    explicit Lane(Env& env) : env_(env), timer_(env) {}

    void set(bool cut, Duration delay);
    /// Whether new bytes can be passed on at once.
    bool isClear() const { return !cut_ && delay_ == 0s && held_.empty(); }
    size_t heldBytes() const { return bytes_; }
    void hold(size_t bytes, Task pass);

private:
    struct Held {
        Instant since;
        size_t bytes = 0;
        Task pass;
    };

    void awaitFirst();

    Env& env_;
    Timer timer_;
    std::deque<Held> held_;
    size_t bytes_ = 0;
    bool cut_ = false;
    Duration delay_{};
};

} // namespace vitrine::faults
