#include "core/worlds/os/loop.h"

#include "core/worlds/os/asio.h"

#include <list>
#include <optional>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace vitrine::live {
namespace {

/// How many ready descriptors are served between two rounds of timers that are already due.
constexpr int handlersPerRound = 64;
/// A timer that is later than this was held up with the whole process.
constexpr Duration stall = 50ms;

thread_local std::optional<Instant> readInCallback;

void awaitSignal(asio::signal_set& signals, Task handler) {
    signals.async_wait([&signals, handler = std::move(handler)](const AsioError& error, int) mutable {
        if (!error) {
            handler();
            awaitSignal(signals, std::move(handler));
        }
    });
}

} // namespace

struct Loop::Asio {
    asio::io_context context{1};
    asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
    asio::steady_timer alarm{context};
    std::list<asio::signal_set> signals;
};

Loop::Loop() : asio_(std::make_unique<Asio>()) {}

Loop::~Loop() {
    dropTimers();
}

asio::io_context& Loop::context() {
    return asio_->context;
}

Instant Loop::now() {
    return readInCallback.emplace(std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now()));
}

Instant Loop::lastNow() {
    return readInCallback ? *readInCallback : now();
}

TimerId Loop::schedule(Duration delay, Task task) {
    constexpr Duration century = 24h * 365 * 100;
    const TimerId id{nextTimer_++};
    const Instant deadline = now() + std::clamp(delay, Duration::zero(), century);
    timersById_.emplace(id, timers_.emplace(std::pair(deadline, id), std::move(task)).first);
    return id;
}

void Loop::cancel(TimerId id) {
    if (const auto entry = timersById_.extract(id)) {
        // Extracted first, since what the task holds may cancel other timers as it is destroyed.
        const auto timer = timers_.extract(entry.mapped());
    }
}

void Loop::dropTimers() {
    while (!timers_.empty()) {
        cancel(timers_.begin()->first.second);
    }
}

void Loop::post(Task task) {
    asio::post(asio_->context, std::move(task));
}

void Loop::onSignal(int signal, Task handler) {
    awaitSignal(asio_->signals.emplace_back(asio_->context, signal), std::move(handler));
}

void Loop::runUntil(const std::function<bool()>& isDone) {
    const auto isDue = [this](Duration since) {
        return !timers_.empty() && timers_.begin()->first.first + since <= now();
    };
    const auto pollOne = [this] {
        readInCallback.reset();
        return asio_->context.poll_one() > 0;
    };
    while (!isDone()) {
        const bool busy = isDue(0us);
        if (!busy) {
            setAlarm();
            readInCallback.reset();
            asio_->context.run_one();
        }
        // After a stall, the heartbeats that arrived meanwhile are read before their timeouts fire.
        if (busy || isDue(stall)) {
            for (int left = handlersPerRound; left > 0 && !isDone() && pollOne();) {
                --left;
            }
        }
        runDueTimers(isDone);
    }
}

void Loop::runDueTimers(const std::function<bool()>& isDone) {
    // Tasks that these schedule wait for the next round, so work done in slices lets sockets through.
    const std::pair end(now(), TimerId{nextTimer_});
    while (!timers_.empty() && timers_.begin()->first < end && !isDone()) {
        const auto timer = timers_.extract(timers_.begin());
        timersById_.erase(timer.key().second);
        readInCallback.reset();
        timer.mapped()();
    }
}

void Loop::setAlarm() {
    // The alarm only ever moves forward in the queue: ringing for a cancelled timer is cheaper than
    // resetting.
    if (timers_.empty() || alarm_ <= timers_.begin()->first.first) {
        return;
    }
    alarm_ = timers_.begin()->first.first;
    asio_->alarm.expires_at(alarm_);
    asio_->alarm.async_wait([this](const AsioError& error) {
        if (!error) {
            alarm_ = Instant::max();
        }
    });
}

} // namespace vitrine::live
