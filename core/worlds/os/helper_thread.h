#pragma once

#include "core/worlds/os/loop.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace vitrine::live {

/// As the constructor of `Thread`, whose own error would not say what failed. Throws `std::runtime_error`.
template <typename Thread = std::thread>
Thread startThread(auto work) try {
    return Thread(std::move(work));
} catch (const std::system_error& error) {
    throw std::runtime_error("Cannot start a thread: " + error.code().message() +
                             ". Free some memory, or raise the limits that `ulimit -a` shows.");
}

/// Runs the calls that would block a loop, one after another, on a thread that starts with the first.
class HelperThread {
public:
    explicit HelperThread(Loop& loop) : loop_(loop) {}
    /// Waits for the work under way, and drops the rest.
    ~HelperThread();

    /// `prepare` runs on the loop when its turn is near, so that a long queue holds no descriptors.
    /// The work that it returns runs on the thread. Then the loop calls `done`, or throws what the work
    /// threw.
    void submit(std::move_only_function<Task()> prepare, Task done);

private:
    static constexpr size_t maxPrepared = 8;

    struct Job {
        std::move_only_function<Task()> prepare;
        Task done;
    };

    void prepareMore();
    void finishOldest(const std::exception_ptr& failure);
    void work(const std::weak_ptr<const void>& alive);

    Loop& loop_;
    /// The first `prepared_` are with the thread.
    std::deque<Job> jobs_;
    size_t prepared_ = 0;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Task> work_;
    bool stopping_ = false;

    std::thread thread_;
    Lifetime lifetime_;
};

} // namespace vitrine::live
