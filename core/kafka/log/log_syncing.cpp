#include "core/kafka/log/layout.h"
#include "core/kafka/log/log.h"
#include "core/kafka/log/segment.h"

#include <algorithm>

// What a log makes durable. Syncs complete in the order of their calls, so only the last of a series needs a
// callback.

namespace vitrine::log {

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
        if (env_.files().exists(pathOf(manifestFileName))) {
            env_.files().open(pathOf(manifestFileName))->sync([] {});
        }
        env_.files().syncDirectory(partition_.toString(), [] {});
    }
    for (auto segment = segmentAt(from); *segment != segments_.back(); ++segment) {
        (*segment)->file()->sync([] {});
    }
    active().file()->sync(std::move(finish));
}

void Log::flushIfDue(Offset written) {
    if (!hasFiles_ || flushedTo_ == endOffset()) {
        return;
    }
    if (endOffset() - flushedTo_ >= config_.flushMessages) {
        awaitingSync_.push_back(written);
        flush([this] {
            awaitingSync_.erase(awaitingSync_.begin());
            onSynced();
        });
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
    saveManifest();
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
        touched_ = manifestIsStale_ = true;
    }
}

Bytes Log::manifest() const {
    Manifest manifest{topicId_, startOffset_, epochs_};
    for (const auto& segment : segments_) {
        manifest.segments.emplace_hint(manifest.segments.end(), segment->baseOffset(), segment->digests());
    }
    return manifest.format();
}

void Log::saveManifest() {
    if (hasFiles_) {
        env_.files().replace(pathOf(manifestFileName), manifest());
        manifestIsStale_ = false;
        touched_ = namesChanged_ = true;
    }
}

void Log::dropManifest() {
    env_.files().remove(pathOf(manifestFileName));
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

} // namespace vitrine::log
