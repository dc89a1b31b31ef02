#include "core/kafka/log/flusher.h"

#include "core/base/check.h"

// Syncs complete in the order of their calls, so only the last of a series needs a callback.

namespace vitrine::log {

void Flusher::flush(Task done) {
    timer_.stop();
    const Offset end = log_.endOffset();
    // Not from the recovery point: a slow disk would be asked for the same segments again and again.
    const Offset from = std::exchange(flushedTo_, end);
    Task finish = log_.lifetime.guard([this, end, era = log_.truncations, done = std::move(done)]() mutable {
        if (era == log_.truncations) {
            recoveryPoint_ = std::max(recoveryPoint_, end);
        }
        VITRINE_CHECK(recoveryPoint_ <= log_.endOffset());
        done();
    });
    if (!log_.hasFiles) {
        log_.env.post(std::move(finish));
        return;
    }
    if (FileSystem& files = log_.env.files(); std::exchange(log_.namesChanged, false)) {
        files.open(log_.pathOf(topicIdFileName))->sync([] {});
        if (files.exists(log_.pathOf(manifestFileName))) {
            files.open(log_.pathOf(manifestFileName))->sync([] {});
        }
        files.syncDirectory(log_.partition.toString(), [] {});
    }
    for (size_t index = log_.segments.indexOf(from); index + 1 < log_.segments.size(); ++index) {
        log_.segments[index]->file()->sync([] {});
    }
    log_.segments.active().file()->sync(std::move(finish));
}

void Flusher::checkpoint(Task done) {
    const Offset end = log_.endOffset();
    const Offset newest = producers_.snapshots.empty() ? Offset{0} : *producers_.snapshots.rbegin();
    for (const auto& segment : log_.segments.from(std::max(newest, std::exchange(checkpointedTo_, end)))) {
        if (segment->size() > 0) {
            segment->syncIndexes();
        }
    }
    log_.env.files().open(log_.pathOf(epochsFileName))->sync([] {});
    log_.saveManifest();
    flush([this, end, era = log_.truncations, snapshot = producers_.encodeSnapshot(),
           done = std::move(done)]() mutable {
        if (era != log_.truncations || end < log_.segments.front()->baseOffset()) {
            done();
            return;
        }
        const std::string path = producers_.pathOf(end);
        log_.env.files().replace(path, snapshot);
        producers_.snapshots.insert(end);
        log_.env.files().open(path)->sync(
            log_.lifetime.guard([this, end, era, done = std::move(done)]() mutable {
                if (era == log_.truncations) {
                    // One at the start of each segment stays, so that a truncation replays at most one
                    // segment.
                    producers_.removeSnapshotsIf(
                        [&](Offset at) { return at < end && log_.segments.holding(at).baseOffset() != at; });
                }
                done();
            }));
    });
}

void Flusher::close(Task done) {
    if (!log_.hasFiles || (producers_.snapshots.contains(log_.endOffset()) && !log_.touched)) {
        timer_.stop();
        log_.env.post(log_.lifetime.guard(std::move(done)));
        return;
    }
    log_.segments.active().seal();
    checkpoint(std::move(done));
}

void Flusher::onAppended(Offset firstOffset) {
    if (!log_.hasFiles || flushedTo_ == log_.endOffset()) {
        return;
    }
    if (log_.endOffset() - flushedTo_ >= log_.config.flushMessages) {
        awaitingSync_.push_back(firstOffset);
        flush([this] {
            awaitingSync_.erase(awaitingSync_.begin());
            onSynced();
        });
    } else if (log_.config.flushMs != LogConfig::never && !timer_.isActive()) {
        timer_.start(Milliseconds(std::min(log_.config.flushMs, 365 * LogConfig::dayMs)),
                     log_.lifetime.guard([this] { flush([] {}); }));
    }
}

void Flusher::onTruncated() {
    flushedTo_ = recoveryPoint_ =
        std::clamp(recoveryPoint_, log_.segments.front()->baseOffset(), log_.endOffset());
    checkpointedTo_ = Offset{};
    ++unsyncedTruncations_;
    flush([this] { --unsyncedTruncations_; });
}

void Flusher::onConfigChanged() {
    timer_.stop();
    onAppended(flushedTo_);
}

} // namespace vitrine::log
