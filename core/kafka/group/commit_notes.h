#pragma once

#include "core/events/range_notes.h"
#include "core/kafka/group/membership.h"

#include <deque>

namespace vitrine::notes {
class Notebook;
}

namespace vitrine::group {

/// Notes for the trace how the positions of one shard's groups change. A shard replays a change at once, but
/// it is only noted once it is committed, since until then a new coordinator may lack it.
class CommitNotes {
public:
    explicit CommitNotes(Env& env);

    // Each of these three says who makes the changes that follow it.
    void onCommit(const Identity& who, uint64_t connection);
    void onRewind() { current_ = {.kind = notes::Commit::Kind::Rewind}; }
    void onMarker(ProducerId producer);
    /// A transaction's offsets wait for its marker.
    void onPending(ProducerId producer) { transactions_[producer] = current_; }

    /// The change lies before `logEnd`. `to` is `noOffset` for a position that is removed.
    void onChange(const std::string& group, const TopicPartition& partition, Offset from, Offset to,
                  Offset logEnd);
    void onFound(const std::string& group, const TopicPartition& partition, Offset offset, Offset logEnd);
    void noteUpTo(Offset highWatermark);

private:
    void await(notes::Commit commit, Offset logEnd);

    notes::Notebook* notebook_;
    /// These have only the kind and the committer.
    notes::Commit current_;
    std::map<ProducerId, notes::Commit> transactions_;
    std::deque<std::pair<Offset, notes::Commit>> waiting_;
};

} // namespace vitrine::group
