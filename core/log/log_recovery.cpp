#include "core/events/sink.h"
#include "core/log/layout.h"
#include "core/log/log.h"
#include "core/log/segment.h"

#include <algorithm>

// What a log makes durable, and how it comes back from that. Syncs complete in the order of their calls, so
// only the last of a series needs a callback.

namespace vitrine::log {
namespace {

constexpr std::string_view epochsFileName = "leader-epoch-checkpoint";

/// A draft that was never renamed, or the index of a segment that is gone.
bool isDebris(const std::string& name, const std::vector<std::string>& names) {
    auto base = parseOffsetFileName(name, Segment::indexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::timeIndexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::transactionIndexSuffix);
    return name.ends_with(Segment::draftSuffix) || name.ends_with(".tmp") ||
           (base && !std::ranges::binary_search(names, offsetFileName(*base, Segment::logSuffix)));
}

} // namespace

void Log::flush(Task done) {
    flushTimer_.stop();
    // Not from the recovery point: asking a slow disk for the same segments again and again would bury it.
    const Offset from = std::exchange(flushedTo_, endOffset());
    Task finish =
        lifetime_.guard([this, end = endOffset(), era = truncations_, done = std::move(done)]() mutable {
            if (era == truncations_) {
                recoveryPoint_ = std::max(recoveryPoint_, end);
            }
            done();
        });
    if (!hasFiles_) {
        env_.schedule(0ms, std::move(finish));
        return;
    }
    if (std::exchange(namesChanged_, false)) {
        env_.files().open(pathOf(topicIdFileName))->sync([] {});
        env_.files().syncDirectory(partition_.toString(), [] {});
    }
    for (auto segment = segmentAt(from); *segment != segments_.back(); ++segment) {
        (*segment)->file()->sync([] {});
    }
    active().file()->sync(std::move(finish));
}

void Log::flushIfDue() {
    if (!hasFiles_ || flushedTo_ == endOffset()) {
        return;
    }
    if (endOffset() - flushedTo_ >= config_.flushMessages) {
        flush([] {});
    } else if (config_.flushMs != LogConfig::never && !flushTimer_.isActive()) {
        flushTimer_.start(Milliseconds(std::min(config_.flushMs, 365 * LogConfig::dayMs)),
                          [this] { flush([] {}); });
    }
}

void Log::close(Task done) {
    if (!hasFiles_ || (snapshots_.contains(endOffset()) && !touched_)) {
        flushTimer_.stop();
        env_.schedule(0ms, lifetime_.guard(std::move(done)));
        return;
    }
    active().seal();
    checkpoint(std::move(done));
}

void Log::checkpoint(Task done) {
    touched_ = true;
    const Offset vouched = snapshots_.empty() ? Offset{0} : *snapshots_.rbegin();
    for (auto segment = segmentAt(std::max(vouched, std::exchange(checkpointedTo_, endOffset())));
         segment != segments_.end(); ++segment) {
        if ((*segment)->size() > 0) {
            (*segment)->syncIndexes();
        }
    }
    env_.files().open(pathOf(epochsFileName))->sync([] {});
    flush([this, end = endOffset(), era = truncations_, snapshot = producers_.snapshot(indexChecksums()),
           done = std::move(done)]() mutable {
        if (era != truncations_ || end < segments_.front()->baseOffset()) {
            done();
            return;
        }
        const std::string path = pathOf(offsetFileName(end, snapshotSuffix));
        env_.files().replace(path, snapshot);
        snapshots_.insert(end);
        env_.files().open(path)->sync(lifetime_.guard([this, end, era, done = std::move(done)]() mutable {
            if (era == truncations_) {
                removeSnapshotsIf(
                    [&](Offset at) { return at < end && (*segmentAt(at))->baseOffset() != at; });
            }
            done();
        }));
    });
}

void Log::saveEpochs() {
    if (hasFiles_) {
        env_.files().replace(pathOf(epochsFileName), epochs_.format());
        touched_ = true;
    }
}

void Log::removeSnapshotsIf(const std::function<bool(Offset)>& isObsolete) {
    std::erase_if(snapshots_, [&](Offset at) {
        if (!isObsolete(at)) {
            return false;
        }
        env_.files().remove(pathOf(offsetFileName(at, snapshotSuffix)));
        return true;
    });
}

IndexChecksums Log::indexChecksums() const {
    IndexChecksums checksums;
    for (const auto& segment : segments_) {
        if (!segment->transactions().entries().empty()) {
            checksums[segment->baseOffset()] = segment->transactions().checksumBelow(endOffset());
        }
    }
    return checksums;
}

bool Log::hasSoundTransactionIndexes(Offset trusted, const IndexChecksums& expected) const {
    return std::ranges::all_of(segments_, [&](const auto& segment) {
        const TransactionIndex& index = segment->transactions();
        const auto checksum = expected.find(segment->baseOffset());
        return (segment->nextOffset() > trusted || !index.isDamaged()) &&
               (checksum == expected.end() || checksum->second == index.checksumBelow(trusted));
    });
}

std::pair<Offset, IndexChecksums> Log::loadSnapshot() {
    while (!snapshots_.empty()) {
        const Offset newest = *snapshots_.rbegin();
        const Bytes bytes = env_.files().open(pathOf(offsetFileName(newest, snapshotSuffix)))->readAll();
        if (auto state = ProducerState::fromSnapshot(bytes, env_.wallClock())) {
            producers_ = std::move(state->first);
            return {newest, std::move(state->second)};
        }
        env_.events().reach(RarePath::ProducerSnapshotDamaged);
        removeSnapshotsIf([&](Offset at) { return at == newest; });
    }
    producers_ = {};
    return {};
}

void Log::restoreProducers() {
    removeSnapshotsIf([&](Offset at) { return at > endOffset(); });
    const Offset from = restoredAt_ = loadSnapshot().first;
    for (const auto& segment : segments_) {
        segment->transactions().truncateTo(std::min(from, segment->nextOffset()));
    }
    forEachHeader(from, [&](protocol::BatchView batch) { noteProducer(batch); });
}

void Log::forEachHeader(Offset from, const std::function<void(protocol::BatchView)>& visit) const {
    for (auto segment = segmentAt(from); segment != segments_.end(); ++segment) {
        for (BatchScanner scan = (*segment)->scanFrom(from); scan.next();) {
            visit(scan.header().isControl() ? scan.whole() : scan.header());
        }
    }
}

void Log::load(Known known) {
    const auto names = env_.files().list(partition_.toString());
    std::vector<Offset> bases;
    for (const std::string& name : names) {
        if (isDebris(name, names)) {
            env_.files().remove(pathOf(name));
        } else if (const auto base = parseOffsetFileName(name, Segment::logSuffix)) {
            bases.push_back(*base);
        } else if (const auto at = parseOffsetFileName(name, snapshotSuffix)) {
            snapshots_.insert(*at);
        }
    }
    if (bases.empty()) {
        removeSnapshotsIf([](Offset) { return true; });
        segments_.push_back(makeSegment(Offset{0}));
        return;
    }
    hasFiles_ = true;
    if (!readTopicId(env_.files(), partition_)) {
        writeTopicId(env_.files(), partition_, topicId_);
        namesChanged_ = true;
    }
    const auto [snapshot, checksums] = loadSnapshot();
    const Offset trusted = std::max(snapshot, bases.front());
    loadSegments(bases, trusted, known);
    if (!known.cleanShutdown && snapshots_.contains(trusted) && wasRewrittenBefore(trusted)) {
        removeSnapshotsIf([&](Offset at) { return at == trusted; });
        segments_.clear();
        load(known);
        return;
    }
    const bool indexesHold = hasSoundTransactionIndexes(trusted, checksums);
    if (!indexesHold) {
        // The replay writes them again. An older snapshot could await a marker that compaction has removed.
        removeSnapshotsIf([](Offset) { return true; });
    }
    flushedTo_ = recoveryPoint_ = std::min(trusted, endOffset());
    loadEpochs(std::max(known.logStart, bases.front()));
    restoreProducers();
    if (known.logStart > endOffset()) {
        truncateFullyAndStartAt(known.logStart);
    }
    raiseStart(std::max(known.logStart, segments_.front()->baseOffset()));
    const bool needsSnapshot = endOffset() != trusted || !indexesHold;
    namesChanged_ |= needsSnapshot || !known.cleanShutdown;
    if (needsSnapshot) {
        checkpoint([] {});
    }
}

void Log::loadSegments(const std::vector<Offset>& bases, Offset trusted, Known known) {
    // A follower of a compacted log must leave a gap that is wider than a segment's offsets can span.
    const auto followsWideGap = [&](Offset base) {
        return known.cleanShutdown && base <= trusted && base - active().baseOffset() > Segment::maxSpan;
    };
    int64_t bytesCut = 0;
    bool repaired = false;
    bool broken = false;
    for (const Offset base : bases) {
        const auto segment = makeSegment(base);
        segment->open();
        // A power cut can end a segment between two batches, or keep a truncation and bring back the segments
        // after it. Only the gap betrays that. Compaction leaves none between segments.
        broken = broken || (!segments_.empty() && base > endOffset() && !followsWideGap(base));
        repaired |= broken;
        broken = broken && !(known.soleReplica && base <= trusted);
        if (broken) {
            bytesCut += segment->file()->size();
            segment->removeFiles();
        } else if (!segments_.empty() && base < endOffset()) {
            // Compaction had merged it into the one before.
            env_.events().reach(RarePath::CompactionLeftoverRemoved);
            segment->removeFiles();
        } else {
            if (!segments_.empty()) {
                active().seal();
            }
            segments_.push_back(segment);
            const int64_t cut = segment->recover(trusted);
            bytesCut += cut;
            broken = cut > 0;
            if (base < trusted) {
                segment->doubt();
            }
        }
    }
    if (repaired || broken) {
        env_.events().record(events::LogRepaired{partition_, bytesCut, endOffset()},
                             known.cleanShutdown
                                 ? Cause{.kind = CauseKind::Failure, .detail = "a segment is damaged"}
                                 : Cause{.kind = CauseKind::UncleanShutdown});
    }
}

// A power cut can keep the records that followed a truncation, and bring back the snapshots and epochs from
// before it.
bool Log::wasRewrittenBefore(Offset snapshot) const {
    if (snapshot > endOffset() || snapshot == segments_.front()->baseOffset()) {
        return snapshot > endOffset();
    }
    const auto saved = EpochCache::read(env_.files(), pathOf(epochsFileName));
    BatchScanner scan = (*segmentAt(snapshot - 1))->scanFrom(snapshot - 1);
    return saved && scan.next() && scan.header().baseOffset() < snapshot &&
           scan.header().leaderEpoch() != saved->epochAt(snapshot - 1);
}

void Log::loadEpochs(Offset start) {
    const auto saved = EpochCache::read(env_.files(), pathOf(epochsFileName));
    // The last life may have trimmed the epochs to a log start that it never checkpointed.
    const bool coversStart =
        saved && !saved->entries().empty() && saved->entries().front().startOffset <= start;
    const Offset from = coversStart ? recoveryPoint_ : Offset{0};
    epochs_ = saved.value_or(EpochCache());
    epochs_.truncateFromEnd(from);
    forEachHeader(
        from, [&](protocol::BatchView batch) { epochs_.assign(batch.leaderEpoch(), batch.baseOffset()); });
    if (!saved || saved->entries() != epochs_.entries()) {
        saveEpochs();
    }
}

} // namespace vitrine::log
