#include "core/kafka/group/commit_notes.h"

#include "core/events/notebook.h"
#include "core/events/sink.h"

namespace vitrine::group {

using notes::Commit;

CommitNotes::CommitNotes(Env& env) : notebook_(env.events().notebook()) {}

void CommitNotes::onCommit(const Identity& who, uint64_t connection) {
    current_ = {.kind = who.memberId.empty() ? Commit::Kind::FromOutside : Commit::Kind::ByMember,
                .member = who.memberId,
                .generation = who.generation,
                .connection = connection};
}

void CommitNotes::onMarker(ProducerId producer) {
    const auto begun = transactions_.extract(producer);
    current_ = begun ? std::move(begun.mapped()) : Commit();
    current_.kind = Commit::Kind::InTransaction;
}

void CommitNotes::onChange(const std::string& group, const TopicPartition& partition, Offset from, Offset to,
                           Offset logEnd) {
    if (from != to) {
        Commit commit = to == noOffset ? Commit{.kind = Commit::Kind::Removed} : current_;
        commit.group = group;
        commit.partition = partition;
        commit.from = from;
        commit.to = to;
        await(std::move(commit), logEnd);
    }
}

void CommitNotes::onFound(const std::string& group, const TopicPartition& partition, Offset offset,
                          Offset logEnd) {
    await({.kind = Commit::Kind::Found, .group = group, .partition = partition, .to = offset}, logEnd);
}

void CommitNotes::await(Commit commit, Offset logEnd) {
    if (notebook_ != nullptr && commit.from != commit.to && !isInternalTopic(commit.partition.topic)) {
        commit.time = notebook_->now();
        waiting_.emplace_back(logEnd, std::move(commit));
    }
}

void CommitNotes::noteUpTo(Offset highWatermark) {
    for (; !waiting_.empty() && waiting_.front().first <= highWatermark; waiting_.pop_front()) {
        notebook_->note(waiting_.front().second);
    }
}

} // namespace vitrine::group
