#include "core/events/sink.h"
#include "core/kafka/log/layout.h"
#include "core/kafka/log/log.h"
#include "core/kafka/log/segment.h"
#include "core/kafka/log/stray.h"

#include <algorithm>

// How a log comes back from what is on its disk.

namespace vitrine::log {
namespace {

/// A draft that was never renamed, or the index of a segment that is gone.
bool isDebris(const std::string& name, const std::set<Offset>& bases) {
    auto base = parseOffsetFileName(name, Segment::indexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::timeIndexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::transactionIndexSuffix);
    return name.ends_with(Segment::draftSuffix) || name.ends_with(".tmp") || (base && !bases.contains(*base));
}

/// A segment that was begun after the manifest has no entries to rely on. Of an older one, nothing is known.
std::optional<IndexDigests> vouchedFor(Offset base, const std::optional<Manifest>& manifest) {
    if (!manifest || manifest->segments.empty()) {
        return std::nullopt;
    }
    if (const auto found = manifest->segments.find(base); found != manifest->segments.end()) {
        return found->second;
    }
    return base > manifest->segments.rbegin()->first ? std::optional(IndexDigests()) : std::nullopt;
}

} // namespace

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
        segment->transactions().truncateTo(segment->lacksEnd() ? from
                                                               : std::min(from, segment->nextOffset()));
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

std::set<Offset> Log::takeStock(const std::optional<Manifest>& manifest) {
    const auto names = env_.files().list(partition_.toString());
    std::set<Offset> bases;
    for (const std::string& name : names) {
        if (const auto base = parseOffsetFileName(name, Segment::logSuffix)) {
            bases.insert(*base);
        } else if (const auto at = parseOffsetFileName(name, snapshotSuffix)) {
            snapshots_.insert(*at);
        }
    }
    if (manifest) {
        // One that is missing counts as empty.
        for (const auto& [base, indexes] : manifest->segments) {
            wasShortened_ |= bases.insert(base).second;
        }
    }
    for (const std::string& name : names) {
        if (isDebris(name, bases)) {
            env_.files().remove(pathOf(name));
        }
    }
    return bases;
}

void Log::load(Known known) {
    auto manifest = Manifest::read(env_.files(), partition_);
    if (manifest && manifest->topicId != topicId_) {
        manifest.reset();
    }
    const std::set<Offset> bases = takeStock(manifest);
    Stray stray(env_.files(), partition_);
    if (bases.empty()) {
        removeSnapshotsIf([](Offset) { return true; });
        segments_.push_back(makeSegment(Offset{0}));
    } else {
        hasFiles_ = true;
        loadFiles(bases, manifest, known, stray);
    }
    wasShortened_ = !damage_ && (wasShortened_ || endOffset() < known.highWatermark);
    if (wasShortened_ || stray.bytes() > 0) {
        env_.events().record(events::LogRepaired{partition_, stray.bytes(), endOffset(), stray.directory()},
                             known.cleanShutdown ? Cause(causes::Failure{"a segment is damaged"})
                                                 : Cause(causes::UncleanShutdown{}));
    }
}

void Log::loadFiles(const std::set<Offset>& bases, const std::optional<Manifest>& manifest, Known known,
                    Stray& stray) {
    const auto [snapshot, checksums] = loadSnapshot();
    const Offset trusted = std::max(snapshot, *bases.begin());
    epochs_ = manifest ? manifest->epochs : EpochCache();
    loadSegments(bases, trusted, manifest, known, stray);
    wasShortened_ |= trusted > endOffset();
    if (!known.cleanShutdown && snapshots_.contains(trusted) &&
        (trusted > endOffset() || (!manifest && wasRewrittenBefore(trusted)))) {
        removeSnapshotsIf([&](Offset at) { return at == trusted; });
        std::set<Offset> kept;
        std::ranges::transform(std::exchange(segments_, {}), std::inserter(kept, kept.end()),
                               &Segment::baseOffset);
        loadFiles(kept, manifest, known, stray);
        return;
    }
    const bool indexesHold = hasSoundTransactionIndexes(trusted, checksums);
    if (!indexesHold) {
        // The replay writes them again. An older snapshot could await a marker that compaction has removed.
        removeSnapshotsIf([](Offset) { return true; });
    }
    flushedTo_ = recoveryPoint_ = std::min(trusted, endOffset());
    restoreProducers();
    loadEpochsAndStart(manifest, known);

    // A power cut often empties these, and an epoch without records is forgotten. Neither is news.
    rewriteIfWrong(topicIdFileName, formatTopicId(topicId_), manifest || known.cleanShutdown);
    rewriteIfWrong(epochsFileName, epochs_.format(), false);
    rewriteIfWrong(manifestFileName, this->manifest(),
                   known.cleanShutdown && !manifest && env_.files().exists(pathOf(manifestFileName)));
    const bool needsSnapshot = endOffset() != trusted || !indexesHold;
    namesChanged_ |= needsSnapshot || !known.cleanShutdown;
    if (needsSnapshot) {
        checkpoint([] {});
    }
    for (const auto& segment : segments_) {
        if (segment->lacksEnd() &&
            (*std::next(segmentAt(segment->baseOffset())))->baseOffset() > startOffset_) {
            std::ignore = refuseDamaged(std::max(segment->nextOffset(), startOffset_));
        }
    }
}

void Log::loadSegments(const std::set<Offset>& bases, Offset trusted, const std::optional<Manifest>& manifest,
                       Known known, Stray& stray) {
    // A follower of a compacted log must leave a gap that is wider than a segment's offsets can span.
    const auto followsWideGap = [&](Offset base) {
        return (known.cleanShutdown || known.soleReplica) && base <= trusted &&
               base - active().baseOffset() > Segment::maxSpan;
    };
    // What was synced can only have been damaged. With no other copy, it stays for a person to mend.
    const Offset keptTo = known.soleReplica ? std::max(trusted, known.synced) : Offset{0};
    const auto add = [&](const std::shared_ptr<Segment>& segment) {
        if (!segments_.empty()) {
            active().seal();
        }
        segments_.push_back(segment);
        const auto vouched = vouchedFor(segment->baseOffset(), manifest);
        const std::string rebuilt = segment->recover(trusted, vouched, epochs_);
        // Only compaction makes a segment reach into the next, and then it ends where a later one starts.
        const auto next = bases.upper_bound(segment->baseOffset());
        const Offset limit =
            next != bases.end()
                ? *next
                : (known.cleanShutdown && snapshots_.contains(trusted) && !manifest ? trusted : endOffset());
        if (endOffset() > limit && !bases.contains(endOffset()) && !(vouched && rebuilt.empty())) {
            segment->recover(segment->baseOffset(), std::nullopt, epochs_, limit);
        }
        if (!rebuilt.empty() && vouched && known.cleanShutdown) {
            env_.events().record(events::FileRebuilt{rebuilt}, causes::Startup{});
        }
    };
    bool broken = false;
    for (const Offset base : bases) {
        const auto segment = makeSegment(base);
        segment->open();
        // A power cut can end a segment between two batches, or keep a truncation and bring back the segments
        // after it. Only the gap betrays that. Compaction leaves none between segments.
        const bool followsGap =
            !segments_.empty() && base > endOffset() && (active().hasTail() || !followsWideGap(base));
        broken = broken || (followsGap && endOffset() >= keptTo);
        const bool isCovered = !segments_.empty() && base < endOffset();
        if (isCovered && !broken && config_.cleanupCompact && bases.contains(endOffset()) &&
            !(manifest && manifest->segments.contains(base))) {
            // Compaction had merged it into the one before.
            env_.events().reach(RarePath::CompactionLeftoverRemoved);
            segment->removeFiles();
        } else if (broken || isCovered) {
            stray.keep(segment->pathOf(Segment::logSuffix));
            segment->removeFiles();
        } else {
            if (followsGap) {
                active().noteLostEnd();
            }
            add(segment);
        }
    }
    if (endOffset() < keptTo) {
        // New records must not take the offsets of the lost ones.
        active().noteLostEnd();
        const auto next = makeSegment(std::max({keptTo, known.highWatermark, active().endOfTail()}));
        next->open();
        add(next);
    }
    wasShortened_ |= broken;
    for (const auto& segment : segments_) {
        if (segment->hasTail() && !segment->lacksEnd()) {
            wasShortened_ |= segment == segments_.back();
            segment->cutTail(stray);
        }
    }
}

// A power cut can keep the records that followed a truncation, and bring back the snapshots and epochs from
// before it.
bool Log::wasRewrittenBefore(Offset snapshot) const {
    if (snapshot == segments_.front()->baseOffset()) {
        return false;
    }
    const auto saved = EpochCache::read(env_.files(), pathOf(epochsFileName));
    BatchScanner scan = (*segmentAt(snapshot - 1))->scanFrom(snapshot - 1);
    return saved && scan.next() && scan.header().baseOffset() < snapshot &&
           scan.header().leaderEpoch() != saved->epochAt(snapshot - 1);
}

void Log::loadEpochsAndStart(const std::optional<Manifest>& manifest, Known known) {
    Offset start = manifest ? manifest->logStart : known.logStart;
    if (!manifest) {
        // Neither file has a checksum, and the lower start hides no records.
        const auto saved = EpochCache::read(env_.files(), pathOf(epochsFileName));
        start = saved && !saved->entries().empty() ? std::min(start, saved->entries().front().startOffset)
                                                   : start;
    }
    // A power cut can bring back a manifest from when the log was empty.
    if (epochs_.entries().empty()) {
        forEachHeader(Offset{0}, [&](protocol::BatchView batch) {
            epochs_.assign(batch.leaderEpoch(), batch.baseOffset());
        });
    }
    epochs_.truncateFromEnd(endOffset());
    if (start > endOffset()) {
        truncateFullyAndStartAt(start);
    }
    startOffset_ = std::max(start, segments_.front()->baseOffset());
    epochs_.truncateFromStart(startOffset_);
}

void Log::rewriteIfWrong(std::string_view name, ByteView contents, bool tell) {
    if (contentsOf(env_.files(), pathOf(name)) != contents) {
        env_.files().replace(pathOf(name), contents);
        touched_ = namesChanged_ = true;
        if (tell) {
            env_.events().record(events::FileRebuilt{pathOf(name)}, causes::Startup{});
        }
    }
}

} // namespace vitrine::log
