#pragma once

#include "core/control/workload/app.h"

namespace vitrine::workload {

/// An application that polls for records, and that can hang in the middle of processing them.
class PollingApp : public App {
public:
    void stop() final {
        stopping_ = true;
        setPace(false, 0s);
    }

    void setPace(bool hung, Duration slowdown) final {
        hung_ = hung;
        slowdown_ = slowdown;
        if (!hung_ && stuck_) {
            std::exchange(stuck_, nullptr)();
        } else {
            poll();
        }
    }

protected:
    virtual void poll() = 0;

    /// What a hang has interrupted.
    Task stuck_;
    Duration slowdown_{};
    bool hung_ = false;
    bool stopping_ = false;
};

} // namespace vitrine::workload
