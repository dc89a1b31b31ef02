#include "core/base/check.h"
#include "core/events/sink.h"
#include "core/kafka/log/log.h"
#include "core/kafka/log/segment.h"
#include "core/kafka/log/stray.h"

#include <algorithm>

// The ways that a log loses records. Each works inward from an end, so a crash at any step leaves no hole.

namespace vitrine::log {

bool Log::truncateTo(Offset offset) {
    if (offset >= endOffset()) {
        if (epochs_.truncateFromEnd(endOffset())) {
            saveEpochs();
        }
        return true;
    }
    if (offset < segments_.front()->baseOffset()) {
        truncateFullyAndStartAt(offset);
        return true;
    }
    // The place of the cut and the producers' state are both taken from these batches.
    const auto later = snapshots_.upper_bound(offset);
    const Offset replayed = later != snapshots_.begin() ? *std::prev(later) : Offset{0};
    if (!isSound(std::min(replayed, (*segmentAt(offset))->baseOffset()), offset)) {
        return false;
    }
    dropManifest();
    removeSnapshotsIf([&](Offset at) { return at > offset; });
    dropSegmentsAfter(static_cast<size_t>(segmentAt(offset) - segments_.begin()) + 1);
    active().truncateTo(offset, epochs_);
    afterTruncation();
    return true;
}

void Log::setAsideFrom(Offset offset, Cause cause) {
    const auto first = segmentAt(offset);
    const Offset base = (*first)->baseOffset();
    const auto kept = static_cast<size_t>(first - segments_.begin());
    Stray stray(env_.files(), partition_);
    dropManifest();
    removeSnapshotsIf([&](Offset at) { return at > base; });
    for (; segments_.size() > kept; segments_.pop_back()) {
        stray.keep(active().pathOf(Segment::logSuffix));
        active().removeFiles();
    }
    // What lay below the start has been deleted, and the leader may no longer have it.
    if (base < startOffset_) {
        truncateFullyAndStartAt(startOffset_);
    } else {
        startSegment(base);
        afterTruncation();
    }
    env_.events().record(events::LogRepaired{partition_, stray.bytes(), endOffset(), stray.directory()},
                         std::move(cause));
}

void Log::truncateFullyAndStartAt(Offset offset) {
    VITRINE_CHECK(offset >= Offset{0});
    epochs_ = {};
    if (!hasFiles_ && offset == Offset{0}) {
        return;
    }
    createFiles();
    dropManifest();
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
    startOffset_ = std::min(startOffset_, endOffset());
    epochs_.truncateFromEnd(endOffset());
    forgetDamageOutsideLog();
    recoveryPoint_ = std::clamp(recoveryPoint_, segments_.front()->baseOffset(), endOffset());
    flushedTo_ = recoveryPoint_;
    checkpointedTo_ = Offset{};
    firstDirtyOffset_ = std::min(firstDirtyOffset_, active().baseOffset());
    saveEpochs();
    saveManifest();
    restoreProducers();
    ++unsyncedTruncations_;
    flush([this] { --unsyncedTruncations_; });
}

void Log::advanceLogStart(Offset offset, Cause cause) {
    VITRINE_CHECK(offset <= endOffset());
    if (offset > startOffset_) {
        raiseStart(offset);
        if (deleteOldest(countDeletable(offset, [](const Segment&) { return true; }), std::move(cause)) ==
            0) {
            saveManifest();
        }
    }
}

void Log::raiseStart(Offset offset) {
    startOffset_ = std::max(startOffset_, offset);
    if (epochs_.truncateFromStart(startOffset_)) {
        saveEpochs();
    }
    forgetDamageOutsideLog();
}

void Log::forgetDamageOutsideLog() {
    if (damage_ && (*damage_ < startOffset_ || *damage_ >= endOffset())) {
        damage_.reset();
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
            // The records that cannot be read may be newer than the rest.
            const Timestamp newest = segment.lacksEnd() ? segment.writtenAt() : segment.newestTime();
            return now - newest > config_.retentionMs &&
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
    const Segments deleted(segments_.begin(), segments_.begin() + static_cast<ptrdiff_t>(count));
    segments_.erase(segments_.begin(), segments_.begin() + static_cast<ptrdiff_t>(count));
    const Offset first = segments_.front()->baseOffset();
    raiseStart(first);
    // First, so that these segments never look lost.
    saveManifest();
    int64_t bytes = 0;
    for (const auto& segment : deleted) {
        bytes += segment->size();
        segment->removeFiles();
    }
    removeSnapshotsIf([&](Offset at) { return at < first; });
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
