#include "app/ctl/interruption.h"

#include "core/worlds/os/helper_thread.h"

#include <atomic>
#include <csignal>

namespace vitrine::ctl {
namespace {

std::atomic<int> notedSignal = 0;

} // namespace

void noteInterruptions() {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int signal) { notedSignal = signal; });
    }
}

int interruptedStatus() {
    constexpr int signalled = 128;
    return notedSignal == 0 ? 0 : signalled + notedSignal;
}

std::jthread onInterruption(std::function<void()> interrupt) {
    noteInterruptions();
    return live::startThread<std::jthread>([interrupt = std::move(interrupt)](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(50ms)) {
            if (notedSignal != 0) {
                interrupt();
                return;
            }
        }
    });
}

} // namespace vitrine::ctl
