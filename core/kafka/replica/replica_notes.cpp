#include "core/kafka/replica/replica_notes.h"

#include "core/events/notebook.h"
#include "core/events/sink.h"
#include "core/kafka/protocol/marker.h"

namespace vitrine::replica {

using notes::RangeKind;

ReplicaNotes::ReplicaNotes(const log::Log& log, Offset highWatermark)
    : log_(log),
      notebook_(isInternalTopic(log.partition().topic) ? nullptr : log.local().env.events().notebook()),
      epoch_(log.startOffset() < log.endOffset() ? log.local().epochs.epochAt(log.endOffset() - 1) : noEpoch),
      start_(log.startOffset()), end_(log.endOffset()), highWatermark_(highWatermark) {
    if (notebook_ != nullptr) {
        notebook_->note(rangeOf(RangeKind::Opened, start_, end_));
    }
}

notes::Range ReplicaNotes::rangeOf(RangeKind kind, Offset from, Offset to) const {
    return {.kind = kind,
            .partition = log_.partition().partition,
            .topic = log_.local().topicId,
            .from = from,
            .to = to,
            .epoch = epoch_};
}

void ReplicaNotes::update(Offset highWatermark, LeaderEpoch epoch, bool isLeader) {
    if (notebook_ == nullptr) {
        return;
    }
    epoch_ = epoch;
    const auto noteIfAny = [this](RangeKind kind, Offset from, Offset to) {
        if (from < to) {
            notebook_->note(rangeOf(kind, from, to));
        }
    };
    const Offset start = log_.startOffset();
    const Offset end = log_.endOffset();
    noteIfAny(RangeKind::Truncated, end, end_);
    if (isLeader) {
        noteIfAny(RangeKind::Visible, highWatermark_, highWatermark);
    } else {
        noteIfAny(RangeKind::Replicated, std::max(start, end_), end);
    }
    noteIfAny(RangeKind::Deleted, start_, start);
    start_ = start;
    end_ = end;
    highWatermark_ = highWatermark;
}

void ReplicaNotes::onLeading() {
    if (notebook_ == nullptr) {
        return;
    }
    const std::span epochs(log_.local().epochs.entries());
    for (size_t index = epochs.size() - std::min(epochs.size(), epochsNoted); index < epochs.size();
         ++index) {
        const Offset end = index + 1 < epochs.size() ? epochs[index + 1].startOffset : end_;
        if (epochs[index].startOffset < end) {
            notes::Range held = rangeOf(RangeKind::Inherited, epochs[index].startOffset, end);
            held.epoch = epochs[index].epoch;
            notebook_->note(held);
        }
    }
    notebook_->note(rangeOf(RangeKind::Led, end_, end_));
}

void ReplicaNotes::onCompacted() {
    if (notebook_ != nullptr && start_ < log_.compaction.firstDirtyOffset) {
        notebook_->note(rangeOf(RangeKind::Compacted, start_, log_.compaction.firstDirtyOffset));
    }
}

void ReplicaNotes::beforeAppend(ByteView batch, log::Origin origin, Author author) {
    if (notebook_ == nullptr) {
        return;
    }
    const protocol::BatchView header(batch);
    append_ = rangeOf(RangeKind::Written, end_, end_ + header.lastOffsetDelta() + 1);
    append_.producer = header.hasProducer() ? header.producerId() : noProducer;
    if (origin == log::Origin::Client) {
        append_.connection = author.connection;
        append_.acks = author.acks;
        append_.transactional = header.isTransactional();
        notebook_->beginAppend(append_);
    } else if (const auto marker = protocol::Marker::in(header)) {
        const auto* producer = log_.producers().find(marker->producerId);
        append_.kind = marker->commit ? RangeKind::TransactionCommitted : RangeKind::TransactionAborted;
        append_.from = producer != nullptr ? producer->openedAt.value_or(end_) : end_;
    }
}

void ReplicaNotes::afterAppend(const Result<log::AppendInfo>& appended) {
    if (notebook_ == nullptr) {
        return;
    }
    notebook_->endAppend();
    if (!appended) {
        return;
    }
    append_.to = appended->lastOffset + 1;
    if (appended->duplicate) {
        append_.kind = RangeKind::Retried;
        append_.from = appended->firstOffset;
        append_.epoch = log_.local().epochs.epochAt(appended->lastOffset);
    }
    notebook_->note(append_);
}

} // namespace vitrine::replica
