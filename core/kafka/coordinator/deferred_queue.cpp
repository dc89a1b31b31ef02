#include "core/kafka/coordinator/deferred_queue.h"

namespace vitrine::coordinator {

void DeferredQueue::add(Offset end, Callback<ErrorCode> done, Events events) {
    waiting_.push_back({end, std::move(done), std::move(events), env_.now()});
    if (timeout_ && !expiry_.isActive()) {
        expire();
    }
}

void DeferredQueue::completeUpTo(Offset highWatermark) {
    while (!waiting_.empty() && waiting_.front().end <= highWatermark) {
        for (auto& [body, cause] : waiting_.front().events) {
            env_.events().record(std::move(body), std::move(cause));
        }
        finishFirst(ErrorCode::None);
    }
}

void DeferredQueue::failAll(ErrorCode error) {
    while (!waiting_.empty()) {
        finishFirst(error);
    }
}

void DeferredQueue::expire() {
    while (!waiting_.empty() && waiting_.front().since + *timeout_ <= env_.now()) {
        finishFirst(ErrorCode::CoordinatorNotAvailable);
    }
    if (!waiting_.empty()) {
        expiry_.start(waiting_.front().since + *timeout_ - env_.now(), [this] { expire(); });
    }
}

// The task has no guard, since the answers of a shard that resigned must still go out after it is destroyed.
void DeferredQueue::finishFirst(ErrorCode error) {
    if (auto& done = waiting_.front().done) {
        env_.post([done = std::move(done), error]() mutable { done(error); });
    }
    waiting_.pop_front();
}

} // namespace vitrine::coordinator
