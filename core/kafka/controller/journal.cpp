#include "core/kafka/controller/journal.h"
#include "core/events/sink.h"

namespace vitrine::controller {

Journal::Journal(raft::RaftNode& raft, EventSink& events, metadata::Image committed)
    : raft_(raft), events_(events), image_(std::move(committed)), committed_(image_.endOffset) {}

void Journal::write(const metadata::Record& record) {
    metadata::Delta unused;
    image_.apply(record, unused);
    batch_.push_back(metadata::encodeRecord(record));
}

void Journal::tell(events::Body body, Cause cause) {
    untold_.emplace_back(std::move(body), std::move(cause));
}

void Journal::commit(Callback<bool> done) {
    if (!batch_.empty()) {
        raft_.append(std::exchange(batch_, {}));
    }
    waiting_.push_back({raft_.logEnd(), std::exchange(untold_, {}), std::move(done)});
    onCommitted(committed_);
}

void Journal::onCommitted(Offset endOffset) {
    committed_ = endOffset;
    while (!waiting_.empty() && waiting_.front().endOffset <= committed_) {
        Waiting finished = std::move(waiting_.front());
        waiting_.pop_front();
        for (auto& [body, cause] : finished.events) {
            events_.record(std::move(body), std::move(cause));
        }
        finished.done(true);
    }
}

void Journal::abandon() {
    for (Waiting& waiting : std::exchange(waiting_, {})) {
        events_.reach(RarePath::DecisionAbandoned);
        waiting.done(false);
    }
}

} // namespace vitrine::controller
