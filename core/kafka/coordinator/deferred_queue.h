#pragma once

#include "core/env/env.h"
#include "core/events/sink.h"

#include <deque>

namespace vitrine::coordinator {

using Events = std::vector<std::pair<events::Body, Cause>>;

/// The answers and events that wait for a log to be committed, in the order of their offsets.
/// Kafka calls it `DeferredEventQueue`.
class DeferredQueue {
public:
    /// What has waited for `timeout` fails with `CoordinatorNotAvailable`.
    DeferredQueue(Env& env, std::optional<Duration> timeout) : env_(env), timeout_(timeout) {}

    bool isEmpty() const { return waiting_.empty(); }
    /// `done` may be null. The events are recorded only if all before `end` is committed.
    void add(Offset end, Callback<ErrorCode> done, Events events);
    void completeUpTo(Offset highWatermark);
    void failAll(ErrorCode error);

private:
    struct Waiting {
        Offset end{};
        Callback<ErrorCode> done;
        Events events;
        Instant since;
    };

    void finishFirst(ErrorCode error);
    void expire();

    Env& env_;
    std::optional<Duration> timeout_;
    std::deque<Waiting> waiting_;
    Timer expiry_{env_};
};

} // namespace vitrine::coordinator
