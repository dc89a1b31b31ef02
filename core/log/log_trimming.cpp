#include "core/base/check.h"
#include "core/events/sink.h"
#include "core/log/log.h"
#include "core/log/segment.h"

#include <algorithm>

// The ways that a log loses records. Each works inward from an end, so a crash at any step leaves no hole.

namespace vitrine::log {

void Log::truncateTo(Offset offset) {
    if (offset >= endOffset()) {
        if (epochs_.truncateFromEnd(endOffset())) {
            saveEpochs();
        }
        return;
    }
    if (offset < segments_.front()->baseOffset()) {
        truncateFullyAndStartAt(offset);
        return;
    }
    removeSnapshotsIf([&](Offset at) { return at > offset; });
    dropSegmentsAfter(static_cast<size_t>(segmentAt(offset) - segments_.begin()) + 1);
    active().truncateTo(offset);
    startOffset_ = std::min(startOffset_, endOffset());
    epochs_.truncateFromEnd(endOffset());
    afterTruncation();
}

void Log::truncateFullyAndStartAt(Offset offset) {
    VITRINE_CHECK(offset >= Offset{0});
    epochs_ = {};
    if (!hasFiles_ && offset == Offset{0}) {
        return;
    }
    createFiles();
    removeSnapshotsIf([](Offset) { return true; });
    dropSegmentsAfter(0);
    startSegment(offset);
    startOffset_ = offset;
    afterTruncation();
}

void Log::dropSegmentsAfter(size_t kept) {
    for (; segments_.size() > kept; segments_.pop_back()) {
        active().removeFiles();
        namesChanged_ = true;
    }
}

void Log::afterTruncation() {
    ++truncations_;
    recoveryPoint_ = std::clamp(recoveryPoint_, segments_.front()->baseOffset(), endOffset());
    flushedTo_ = recoveryPoint_;
    checkpointedTo_ = Offset{};
    firstDirtyOffset_ = std::min(firstDirtyOffset_, active().baseOffset());
    saveEpochs();
    restoreProducers();
    // The snapshots beyond the cut must stay removed.
    namesChanged_ = true;
    ++unsyncedTruncations_;
    flush([this] { --unsyncedTruncations_; });
}

void Log::advanceLogStart(Offset offset, Cause cause) {
    VITRINE_CHECK(offset <= endOffset());
    if (offset > startOffset_) {
        raiseStart(offset);
        deleteOldest(countDeletable(offset, [](const Segment&) { return true; }), std::move(cause));
    }
}

void Log::raiseStart(Offset offset) {
    startOffset_ = std::max(startOffset_, offset);
    if (epochs_.truncateFromStart(startOffset_)) {
        saveEpochs();
    }
}

bool Log::enforceRetention(Offset highWatermark, Duration grace) {
    const Timestamp now = env_.wallClock();
    producers_.expire(now - config_.producerIdExpirationMs);
    size_t deleted = 0;
    if (config_.cleanupDelete && config_.retentionBytes >= 0) {
        int64_t excess = sizeInBytes() - config_.retentionBytes;
        const auto isSurplus = [&](const Segment& segment) { return (excess -= segment.size()) >= 0; };
        deleted += deleteOldest(countDeletable(highWatermark, isSurplus),
                                limitReached("retention.bytes", config_.retentionBytes));
    }
    if (config_.cleanupDelete && config_.retentionMs >= 0) {
        const auto isOld = [&](const Segment& segment) {
            return now - segment.newestTime() > config_.retentionMs &&
                   now - segment.writtenAt() >= std::min(toMilliseconds(grace), config_.retentionMs);
        };
        deleted += deleteOldest(countDeletable(highWatermark, isOld),
                                limitReached("retention.ms", config_.retentionMs));
    }
    return deleted > 0;
}

size_t Log::countDeletable(Offset bound, const std::function<bool(const Segment&)>& isDue) const {
    const size_t candidates = segments_.size() - (active().size() == 0 || unsyncedTruncations_ > 0 ? 1 : 0);
    size_t count = 0;
    while (count < candidates && endOfSegment(count) <= bound && isDue(*segments_[count])) {
        ++count;
    }
    return count;
}

Offset Log::endOfSegment(size_t index) const {
    return index + 1 < segments_.size() ? segments_[index + 1]->baseOffset() : endOffset();
}

size_t Log::deleteOldest(size_t count, Cause cause) {
    if (count == 0) {
        return 0;
    }
    if (count == segments_.size()) {
        // The name of an empty segment keeps the next offset.
        roll(cause);
    }
    int64_t bytes = 0;
    for (const auto& segment : std::span(segments_).first(count)) {
        bytes += segment->size();
        segment->removeFiles();
    }
    segments_.erase(segments_.begin(), segments_.begin() + static_cast<ptrdiff_t>(count));
    const Offset first = segments_.front()->baseOffset();
    removeSnapshotsIf([&](Offset at) { return at < first; });
    raiseStart(first);
    env_.events().record(
        events::SegmentsDeleted{partition_, static_cast<int32_t>(count), bytes, startOffset_},
        std::move(cause));
    return count;
}

void Log::remove() {
    lifetime_.renew();
    flushTimer_.stop();
    if (env_.files().exists(partition_.toString())) {
        env_.files().remove(partition_.toString());
    }
}

} // namespace vitrine::log
