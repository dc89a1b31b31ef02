#include "core/kafka/log/log_loader.h"

#include "core/base/check.h"
#include "core/events/sink.h"

namespace vitrine::log {
namespace {

/// A draft that was never renamed, or the index of a segment that is gone.
bool isDebris(const std::string& name, const std::set<Offset>& bases) {
    auto base = parseOffsetFileName(name, Segment::indexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::timeIndexSuffix);
    base = base ? base : parseOffsetFileName(name, Segment::transactionIndexSuffix);
    return name.ends_with(Segment::draftSuffix) || name.ends_with(".tmp") || (base && !bases.contains(*base));
}

/// What the manifest says of a segment's indexes. Those of a segment that was begun after it count as empty.
std::optional<IndexDigests> digestsOf(Offset base, const std::optional<Manifest>& manifest) {
    if (!manifest || manifest->segments.empty()) {
        return std::nullopt;
    }
    if (const auto found = manifest->segments.find(base); found != manifest->segments.end()) {
        return found->second;
    }
    return base > manifest->segments.rbegin()->first ? std::optional(IndexDigests()) : std::nullopt;
}

} // namespace

void LogLoader::load() {
    if (manifest_ && manifest_->topicId != local_.topicId) {
        manifest_.reset();
    }
    listFiles();
    if (bases_.empty()) {
        producers_.removeSnapshotsIf([](Offset) { return true; });
        segments_.push_back(local_.makeSegment(Offset{0}));
    } else {
        local_.hasFiles = true;
        loadFiles();
    }
    const Offset end = local_.endOffset();
    VITRINE_CHECK(local_.startOffset <= end);
    local_.wasShortened = !log_.reader().damage() && (local_.wasShortened || end < options_.highWatermark);
    if (local_.wasShortened || stray_.bytes() > 0) {
        local_.env.events().record(
            events::LogRepaired{local_.partition, stray_.bytes(), end, stray_.directory()},
            options_.cleanShutdown ? Cause(causes::Failure{"a segment is damaged"})
                                   : Cause(causes::UncleanShutdown{}));
    }
}

/// Finds the segments and the snapshots, and removes debris.
void LogLoader::listFiles() {
    const auto names = files_.list(local_.partition.toString());
    for (const std::string& name : names) {
        if (const auto base = parseOffsetFileName(name, Segment::logSuffix)) {
            bases_.insert(*base);
        } else if (const auto at = parseOffsetFileName(name, snapshotSuffix)) {
            producers_.snapshots.insert(*at);
        }
    }
    if (manifest_) {
        // A segment that is missing counts as empty.
        for (const auto& [base, indexes] : manifest_->segments) {
            local_.wasShortened |= bases_.insert(base).second;
        }
    }
    for (const std::string& name : names) {
        if (isDebris(name, bases_)) {
            files_.remove(local_.pathOf(name));
        }
    }
}

void LogLoader::loadFiles() {
    const IndexChecksums checksums = recoverFromSnapshot();
    const bool indexesHold = std::ranges::all_of(segments_, [&](const auto& segment) {
        const TransactionIndex& index = segment->transactions();
        const auto checksum = checksums.find(segment->baseOffset());
        return (segment->nextOffset() > trusted_ || !index.isDamaged()) &&
               (checksum == checksums.end() || checksum->second == index.checksumBelow(trusted_));
    });
    if (!indexesHold) {
        // A replay of the whole log writes the transaction indexes again. An older snapshot will not do: it
        // could await a marker that compaction has removed.
        producers_.removeSnapshotsIf([](Offset) { return true; });
    }
    log_.flusher().onLoaded(std::min(trusted_, local_.endOffset()));
    producers_.restore();
    loadEpochsAndStart();

    // A power cut often empties these files, and an epoch without records is forgotten. Neither is news.
    const bool clean = options_.cleanShutdown;
    rewriteIfWrong(topicIdFileName, formatTopicId(local_.topicId), manifest_ || clean);
    rewriteIfWrong(epochsFileName, local_.epochs.format(), false);
    rewriteIfWrong(manifestFileName, local_.manifest(),
                   clean && !manifest_ && files_.exists(local_.pathOf(manifestFileName)));
    const bool needsSnapshot = local_.endOffset() != trusted_ || !indexesHold;
    local_.namesChanged |= needsSnapshot || !clean;
    if (needsSnapshot) {
        log_.flusher().checkpoint([] {});
    }
    for (size_t index = 0; index < segments_.size(); ++index) {
        if (segments_[index]->lacksEnd() && segments_.endOf(index) > local_.startOffset) {
            std::ignore =
                log_.reader().noteDamage(std::max(segments_[index]->nextOffset(), local_.startOffset));
        }
    }
}

/// Loads the segments with the newest snapshot as the recovery point. If they contradict that snapshot, it
/// starts over with the one before. Returns what the snapshot says of the transaction indexes.
IndexChecksums LogLoader::recoverFromSnapshot() {
    IndexChecksums checksums = producers_.loadSnapshot();
    trusted_ = std::max(producers_.state.snapshotOffset, *bases_.begin());
    local_.epochs = manifest_ ? manifest_->epochs : EpochCache();
    loadSegments();
    local_.wasShortened |= trusted_ > local_.endOffset();
    if (options_.cleanShutdown || !producers_.snapshots.contains(trusted_) || !isSnapshotOutdated()) {
        return checksums;
    }
    producers_.removeSnapshotsIf([&](Offset at) { return at == trusted_; });
    bases_.clear();
    for (const auto& segment : std::exchange(segments_, {})) {
        bases_.insert(segment->baseOffset());
    }
    return recoverFromSnapshot();
}

/// A power cut can keep a truncation and the records that followed it, yet bring back the snapshot and the
/// epochs from before it. That snapshot then lies past the end, or after a batch of another epoch.
bool LogLoader::isSnapshotOutdated() const {
    if (trusted_ > local_.endOffset()) {
        return true;
    }
    if (manifest_ || trusted_ == segments_.front()->baseOffset()) {
        return false;
    }
    const auto saved = EpochCache::read(files_, local_.pathOf(epochsFileName));
    BatchScanner scan = segments_.holding(trusted_ - 1).scanFrom(trusted_ - 1);
    return saved && scan.next() && scan.header().baseOffset() < trusted_ &&
           scan.header().leaderEpoch() != saved->epochAt(trusted_ - 1);
}

void LogLoader::loadSegments() {
    // A follower of a compacted log must leave a gap that is wider than a segment's offsets can span.
    const auto followsWideGap = [&](Offset base) {
        return (options_.cleanShutdown || options_.soleReplica) && base <= trusted_ &&
               base - segments_.active().baseOffset() > Segment::maxSpan;
    };
    // What was synced can only have been damaged. With no other copy, it stays for a person to mend.
    const Offset keptTo = options_.soleReplica ? std::max(trusted_, options_.synced) : Offset{0};
    bool broken = false;
    for (const Offset base : bases_) {
        const auto segment = local_.makeSegment(base);
        segment->open();
        // A power cut can end a segment between two batches, or keep a truncation and bring back the segments
        // after it. Only the gap shows that, since compaction leaves none between segments.
        const Offset end = segments_.empty() ? base : local_.endOffset();
        const bool followsGap = base > end && (segments_.active().hasTail() || !followsWideGap(base));
        broken = broken || (followsGap && end >= keptTo);
        if (base < end && !broken && local_.config.cleanupCompact && bases_.contains(end) &&
            !(manifest_ && manifest_->segments.contains(base))) {
            // Compaction had merged it into the one before.
            local_.env.events().reach(RarePath::CompactionLeftoverRemoved);
            segment->removeFiles();
        } else if (broken || base < end) {
            stray_.keep(segment->pathOf(Segment::logSuffix));
            segment->removeFiles();
        } else {
            if (followsGap) {
                segments_.active().noteLostEnd();
            }
            recoverSegment(segment);
        }
    }
    if (local_.endOffset() < keptTo) {
        // New records must not take the offsets of the lost ones.
        segments_.active().noteLostEnd();
        const auto next =
            local_.makeSegment(std::max({keptTo, options_.highWatermark, segments_.active().endOfTail()}));
        next->open();
        recoverSegment(next);
    }
    local_.wasShortened |= broken;
    for (const auto& segment : segments_) {
        if (segment->hasTail() && !segment->lacksEnd()) {
            local_.wasShortened |= segment == segments_.back();
            segment->cutTail(stray_);
        }
    }
}

/// Makes it the log's last segment, with the batches that are sound.
void LogLoader::recoverSegment(const std::shared_ptr<Segment>& segment) {
    if (!segments_.empty()) {
        segments_.active().seal();
    }
    segments_.push_back(segment);
    const auto digests = digestsOf(segment->baseOffset(), manifest_);
    const std::string rebuilt = segment->recover(trusted_, digests, local_.epochs);

    // With no sound index, a flipped bit in a base offset passes for a gap, and the segment ends too late.
    // Compaction too can make one reach into the next, but then it ends where a later one starts. Only the
    // first scan tells these apart, so a damaged segment is scanned again, up to where it must end.
    const Offset end = segment->nextOffset();
    const auto next = bases_.upper_bound(segment->baseOffset());
    const bool endsAtSnapshot =
        options_.cleanShutdown && producers_.snapshots.contains(trusted_) && !manifest_;
    const Offset limit = next != bases_.end() ? *next : (endsAtSnapshot ? trusted_ : end);
    if (end > limit && !bases_.contains(end) && !(digests && rebuilt.empty())) {
        segment->recover(segment->baseOffset(), std::nullopt, local_.epochs, limit);
    }
    if (!rebuilt.empty() && digests && options_.cleanShutdown) {
        local_.env.events().record(events::FileRebuilt{rebuilt}, causes::Startup{});
    }
}

void LogLoader::loadEpochsAndStart() {
    EpochCache& epochs = local_.epochs;
    Offset start = manifest_ ? manifest_->logStart : options_.logStart;
    if (!manifest_) {
        // Neither file has a checksum, and the lower start hides no records.
        const auto saved = EpochCache::read(files_, local_.pathOf(epochsFileName));
        start = saved && !saved->entries().empty() ? std::min(start, saved->entries().front().startOffset)
                                                   : start;
    }
    // A power cut can bring back a manifest from when the log was empty.
    if (epochs.entries().empty()) {
        segments_.forEachHeader(Offset{0}, [&](protocol::BatchView batch) {
            epochs.assign(batch.leaderEpoch(), batch.baseOffset());
        });
    }
    epochs.truncateFromEnd(local_.endOffset());
    if (start > local_.endOffset()) {
        log_.truncateFullyAndStartAt(start);
        manifestText_ = local_.manifest();
    }
    local_.startOffset = std::max(start, segments_.front()->baseOffset());
    epochs.truncateFromStart(local_.startOffset);
}

void LogLoader::rewriteIfWrong(std::string_view name, ByteView contents, bool isNews) {
    const std::string path = local_.pathOf(name);
    if (contents != (name == manifestFileName ? manifestText_ : contentsOf(files_, path))) {
        files_.replace(path, contents);
        local_.touched = local_.namesChanged = true;
        if (isNews) {
            local_.env.events().record(events::FileRebuilt{path}, causes::Startup{});
        }
    }
}

} // namespace vitrine::log
