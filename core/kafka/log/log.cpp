#include "core/kafka/log/log.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/log/ages.h"
#include "core/kafka/log/log_loader.h"

namespace vitrine::log {

using protocol::BatchView;

Log::Log(Env& env, TopicPartition partition, Uuid topicId, const LogConfig& config, LoadOptions options)
    : local_{env, std::move(partition), topicId, config}, random_(env.random("log")) {
    drawJitter();
    LogLoader(*this, local_, producers_, options).load();
}

void Log::setConfig(const LogConfig& config) {
    if (config != local_.config) {
        local_.config = config;
        drawJitter();
        flusher_.onConfigChanged();
    }
}

bool Log::setAgeMarks(const AgeMarks& marks) {
    if (marks == local_.ageMarks) {
        return false;
    }
    compaction.nextDeleteHorizon = deleteHorizonWith(marks);
    local_.ageMarks = marks;
    return true;
}

Timestamp Log::deleteHorizonWith(const AgeMarks& marks) const {
    const int64_t older = Ages(local_, marks).at(startOffset()) - Ages(local_).at(startOffset());
    const Timestamp next = compaction.nextDeleteHorizon;
    return next == LogConfig::never ? next : next - std::max<int64_t>(older, 0);
}

// Appending.

void Log::assignEpochStart(LeaderEpoch epoch) {
    if (local_.epochs.assign(epoch, endOffset())) {
        local_.saveEpochs();
    }
    VITRINE_PLANT(
        ForgetSequences, for (const auto& [id, each] : std::map(producers().producers())) {
            if (!each.openedAt) {
                producers().forget(id);
            }
        });
}

Result<AppendInfo> Log::appendAsLeader(SharedBytes batches, LeaderEpoch epoch, Origin origin) {
    VITRINE_CHECK(epoch >= local_.epochs.latest());
    auto info = prepareForLeader(batches, origin, local_.config, local_.env.wallClock());
    if (!info) {
        return info;
    }
    const auto views = protocol::splitBatches(batches.view());
    if (origin == Origin::Client) {
        const auto earlier = producers().check(views.front());
        if (!earlier) {
            local_.env.events().reach(RarePath::BatchRefusedForItsProducer);
            return std::unexpected(earlier.error());
        }
        // The producer missed our answer and sent the batch again. It gets the same answer, and the log gets
        // no second copy (KIP-98).
        if (const ProducerState::Batch* original = *earlier) {
            local_.env.events().reach(RarePath::DuplicateBatchRecognised);
            info->duplicate = true;
            info->firstOffset = original->lastOffset - original->offsetDelta;
            info->lastOffset = original->lastOffset;
            // Kafka does this also where records keep the producer's time.
            info->logAppendTime = original->timestamp;
            return info;
        }
    } else if (const auto current = producers().checkEpochs(views.front()); !current) {
        return std::unexpected(current.error());
    }
    // Each batch carries its leader's epoch, so that two replicas can later tell where they differ (KIP-101).
    Offset next = endOffset();
    std::span<char> rest = batches.span();
    for (const BatchView batch : views) {
        protocol::BatchEditor(rest.first(batch.size())).stamp(next, epoch);
        rest = rest.subspan(batch.size());
        next = batch.nextOffset();
    }
    write(views, *info);
    return info;
}

Result<AppendInfo> Log::appendAsFollower(const SharedBytes& batches) {
    const auto views = checkedBatches(batches.view());
    if (!views) {
        return std::unexpected(views.error());
    }
    AppendInfo info;
    if (views->empty()) {
        return info;
    }
    // The leader's log may start in the middle of a batch, and then so does a follower's that starts afresh.
    const BatchView first = views->front();
    const bool straddles = startOffset() == endOffset() && first.baseOffset() < startOffset() &&
                           first.lastOffset() >= startOffset();
    Offset next = straddles ? first.baseOffset() : endOffset();
    for (const BatchView batch : *views) {
        if (batch.baseOffset() < next) {
            return fail(ErrorCode::OffsetOutOfRange, "The leader sent offsets that this log already has.");
        }
        next = batch.nextOffset();
        info.count(batch);
    }
    if (straddles) {
        local_.env.events().reach(RarePath::FollowerStartsInMidBatch);
        truncateFullyAndStartAt(first.baseOffset());
    }
    write(*views, info);
    return info;
}

void Log::write(std::span<const BatchView> batches, AppendInfo& info) {
    VITRINE_CHECK(batches.front().baseOffset() >= endOffset());
    local_.createFiles();
    bool leavesGaps = false;
    for (const BatchView batch : batches) {
        if (auto cause = reasonToRoll(batch)) {
            roll(std::move(*cause));
        }
        if (batch.lastOffset() - active().baseOffset() > Segment::maxSpan) {
            startSegment(batch.baseOffset());
        }
        if (local_.epochs.assign(batch.leaderEpoch(), batch.baseOffset())) {
            local_.saveEpochs();
        }
        if (local_.manifestIsStale) {
            local_.saveManifest();
        }
        leavesGaps |= batch.baseOffset() > endOffset();
        active().noteWrite(local_.env.wallClock(), local_.env.now());
        active().stage(batch);
        producers_.apply(batch);
    }
    active().commit();
    // The leader has compacted these offsets away. Unless the manifest confirms the gap, it looks like
    // damage.
    if (leavesGaps) {
        local_.saveManifest();
    }
    info.firstOffset = batches.front().baseOffset();
    info.lastOffset = batches.back().lastOffset();
    flusher_.onAppended(info.firstOffset);
}

std::optional<Cause> Log::reasonToRoll(BatchView batch) const {
    const LogConfig& config = local_.config;
    const int64_t size = active().size() + static_cast<int64_t>(batch.size());
    if (flusher_.isSyncingTruncation() && size <= Segment::maxSpan) {
        return std::nullopt;
    }
    if (size > std::min(config.segmentBytes, Segment::maxSpan)) {
        return causes::Limit{"segment.bytes", config.segmentBytes};
    }
    const Timestamp time = batch.maxTimestamp() >= 0 ? batch.maxTimestamp() : local_.env.wallClock();
    const int64_t age = time - active().oldestTime();
    if (age > config.segmentMs - rollJitterMs_) {
        return causes::Limit{"segment.ms", config.segmentMs};
    }
    if (config.cleanupCompact && age > config.maxCompactionLagMs) {
        return causes::Limit{"max.compaction.lag.ms", config.maxCompactionLagMs};
    }
    if (active().hasFullIndex() || batch.lastOffset() - active().baseOffset() > Segment::maxSpan) {
        return causes::Limit{"segment.index.bytes", config.segmentIndexBytes};
    }
    if (Ages(local_).needsRoll()) {
        return causes::Requested{};
    }
    return std::nullopt;
}

void Log::roll(Cause cause) {
    if (active().size() == 0) {
        return;
    }
    active().seal();
    startSegment(endOffset());
    flusher_.checkpoint([] {});
    local_.env.events().record(events::SegmentRolled{partition(), endOffset()}, std::move(cause));
}

bool Log::tryRoll() {
    if (active().size() == 0 || flusher_.isSyncingTruncation()) {
        return false;
    }
    roll();
    return true;
}

void Log::startSegment(Offset baseOffset) {
    local_.segments.push_back(local_.makeSegment(baseOffset));
    active().open();
    local_.namesChanged = true;
    drawJitter();
}

void Log::drawJitter() {
    const int64_t range = std::min(local_.config.segmentJitterMs, local_.config.segmentMs);
    rollJitterMs_ = range > 0 ? random_.between(0, range - 1) : 0;
}

// Removing records from the end. Files go from the last one backwards, so a crash at any step leaves no hole.

bool Log::truncateTo(Offset offset) {
    if (offset >= endOffset()) {
        if (local_.epochs.truncateFromEnd(endOffset())) {
            local_.saveEpochs();
        }
        return true;
    }
    if (offset < local_.segments.front()->baseOffset()) {
        truncateFullyAndStartAt(offset);
        return true;
    }
    // The place of the cut and the producers' state are both taken from these batches.
    const auto later = producers_.snapshots.upper_bound(offset);
    const Offset replayed = later != producers_.snapshots.begin() ? *std::prev(later) : Offset{0};
    if (!reader_.isSound(std::min(replayed, local_.segments.holding(offset).baseOffset()), offset)) {
        return false;
    }
    local_.dropManifest();
    producers_.removeSnapshotsIf([&](Offset at) { return at > offset; });
    local_.dropSegmentsAfter(local_.segments.indexOf(offset) + 1);
    active().truncateTo(offset, local_.epochs);
    afterTruncation();
    return true;
}

void Log::truncateFullyAndStartAt(Offset offset) {
    VITRINE_CHECK(offset >= Offset{0});
    local_.epochs = {};
    if (!local_.hasFiles && offset == Offset{0}) {
        return;
    }
    local_.createFiles();
    local_.dropManifest();
    producers_.removeSnapshotsIf([](Offset) { return true; });
    local_.dropSegmentsAfter(0);
    startSegment(offset);
    local_.startOffset = offset;
    afterTruncation();
}

void Log::setAsideFrom(Offset offset, Cause cause) {
    const size_t kept = local_.segments.indexOf(offset);
    const Offset base = local_.segments[kept]->baseOffset();
    Stray stray(local_.env.files(), partition());
    local_.dropManifest();
    producers_.removeSnapshotsIf([&](Offset at) { return at > base; });
    for (; local_.segments.size() > kept; local_.segments.pop_back()) {
        stray.keep(active().pathOf(Segment::logSuffix));
        active().removeFiles();
    }
    // What lay below the start has been deleted, and the leader may no longer have it.
    if (base < startOffset()) {
        truncateFullyAndStartAt(startOffset());
    } else {
        startSegment(base);
        afterTruncation();
    }
    local_.env.events().record(
        events::LogRepaired{partition(), stray.bytes(), endOffset(), stray.directory()}, std::move(cause));
}

// Epochs and producers must forget the removed batches too. Otherwise a producer's retry of one of them would
// be taken for a duplicate, and acknowledged without being written.
void Log::afterTruncation() {
    ++local_.truncations;
    local_.startOffset = std::min(startOffset(), endOffset());
    local_.epochs.truncateFromEnd(endOffset());
    reader_.forgetDamageOutsideLog();
    compaction.firstDirtyOffset = std::min(compaction.firstDirtyOffset, active().baseOffset());
    local_.saveEpochs();
    local_.saveManifest();
    producers_.restore();
    flusher_.onTruncated();
}

// Removing old records.

void Log::advanceLogStart(Offset offset, Cause cause) {
    if (offset > startOffset()) {
        raiseStart(offset);
        if (!deleteOldSegments(offset, [](const Segment&) { return true; }, std::move(cause))) {
            local_.saveManifest();
        }
    }
}

void Log::raiseStart(Offset offset) {
    VITRINE_CHECK(offset <= endOffset());
    local_.startOffset = std::max(startOffset(), offset);
    if (local_.epochs.truncateFromStart(startOffset())) {
        local_.saveEpochs();
    }
    reader_.forgetDamageOutsideLog();
}

bool Log::deleteOldSegments(Offset bound, const std::function<bool(const Segment&)>& isDue, Cause cause) {
    LogSegments& segments = local_.segments;
    // Deleting the active segment takes a roll.
    bound = flusher_.isSyncingTruncation() ? std::min(bound, active().baseOffset()) : bound;
    const auto count = static_cast<int32_t>(segments.countOldest(bound, isDue));
    if (count == 0) {
        return false;
    }
    if (count == std::ssize(segments)) {
        // The name of an empty segment keeps the next offset.
        roll(cause);
    }
    const LogSegments deleted{{segments.begin(), segments.begin() + count}};
    segments.erase(segments.begin(), segments.begin() + count);
    const Offset first = segments.front()->baseOffset();
    raiseStart(first);
    // Before the files go, so that they never look lost.
    local_.saveManifest();
    for (const auto& segment : deleted) {
        segment->removeFiles();
    }
    producers_.removeSnapshotsIf([&](Offset at) { return at < first; });
    local_.env.events().record(
        events::SegmentsDeleted{partition(), count, deleted.sizeInBytes(), startOffset()}, std::move(cause));
    return true;
}

void Log::replaceSegments(std::shared_ptr<Segment> draft, size_t count) {
    LogSegments& segments = local_.segments;
    const size_t first = segments.indexOf(draft->baseOffset());
    VITRINE_CHECK(segments[first]->baseOffset() == draft->baseOffset() && first + count < segments.size());
    local_.dropManifest();
    draft->commitDraft();
    const auto merged = std::span(segments).subspan(first + 1, count - 1);
    for (const auto& segment : merged) {
        segment->removeFiles();
    }
    producers_.removeSnapshotsIf(
        [&](Offset at) { return at > draft->baseOffset() && at < draft->nextOffset(); });
    segments[first] = std::move(draft);
    const auto after = segments.begin() + static_cast<ptrdiff_t>(first + 1);
    segments.erase(after, after + std::ssize(merged));
    local_.saveManifest();
}

void Log::remove() {
    local_.lifetime.renew();
    if (local_.env.files().exists(partition().toString())) {
        local_.env.files().remove(partition().toString());
    }
}

} // namespace vitrine::log
