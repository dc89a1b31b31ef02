#include "core/worlds/os/helper_thread.h"

namespace vitrine::live {

HelperThread::~HelperThread() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void HelperThread::submit(std::move_only_function<Task()> prepare, Task done) {
    if (!thread_.joinable()) {
        thread_ = startThread([this, alive = lifetime_.watch()] { work(alive); });
    }
    jobs_.push_back({std::move(prepare), std::move(done)});
    prepareMore();
}

void HelperThread::prepareMore() {
    while (prepared_ < std::min(jobs_.size(), maxPrepared)) {
        Task task = jobs_[prepared_].prepare();
        ++prepared_;
        const std::lock_guard lock(mutex_);
        work_.push_back(std::move(task));
        changed_.notify_one();
    }
}

void HelperThread::finishOldest(const std::exception_ptr& failure) {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    --prepared_;
    if (failure) {
        std::rethrow_exception(failure);
    }
    prepareMore();
    job.done();
}

void HelperThread::work(const std::weak_ptr<const void>& alive) {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stopping_ || !work_.empty(); });
        if (stopping_) {
            return;
        }
        Task task = std::move(work_.front());
        work_.pop_front();
        lock.unlock();

        std::exception_ptr failure;
        try {
            task();
        } catch (...) {
            failure = std::current_exception();
        }
        loop_.post([this, alive, failure] {
            if (!alive.expired()) {
                finishOldest(failure);
            }
        });
    }
}

} // namespace vitrine::live
