#pragma once

#include "core/kafka/coordinator/deferred_queue.h"

namespace vitrine::coordinator {

/// State that is built from a replicated log, on the node that leads that log. The active controller and each
/// coordinator's shard are one, and all keep three rules:
///
/// 1. A change is appended and then replayed, by the code that also loads the log. So the next leader
///    arrives at the same state.
/// 2. It is replayed at once, before its commit, so that the next decision builds on it.
/// 3. An answer waits until all that its decision saw is committed. Until then a new leader may lack those
///    records, and the client would have been told of something that never happened.
///
/// Nothing is ever undone: when the leadership ends, the whole object is thrown away.
template <typename Change>
class StateMachine {
public:
    StateMachine(Env& env, std::optional<Duration> commitTimeout) : deferred_(env, commitTimeout) {}
    virtual ~StateMachine() = default;

    /// Appends and replays. After an error, nothing has changed.
    ErrorCode write(const Change& change) {
        const ErrorCode error = append(change);
        if (error == ErrorCode::None) {
            replay(change);
        }
        return error;
    }

    /// Waits for all that has been written so far. After an error, that may or may not get committed.
    void afterCommit(Callback<ErrorCode> done, Events events = {}) {
        deferred_.add(logEnd(), std::move(done), std::move(events));
        onHighWatermark();
    }

    virtual void onHighWatermark() { deferred_.completeUpTo(highWatermark()); }

protected:
    virtual ErrorCode append(const Change& change) = 0;
    virtual void replay(const Change& change) = 0;
    virtual Offset logEnd() const = 0;
    virtual Offset highWatermark() const = 0;

    DeferredQueue deferred_;
};

} // namespace vitrine::coordinator
