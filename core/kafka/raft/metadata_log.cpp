#include "core/kafka/raft/metadata_log.h"

#include "core/base/check.h"
#include "core/base/text.h"
#include "core/events/sink.h"
#include "core/kafka/log/stray.h"
#include "core/kafka/protocol/codec.h"
#include "core/kafka/protocol/messages/raft_records.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::raft {

using namespace protocol;

namespace {

constexpr auto catchingUpPath = "__cluster_metadata-0/catching-up";
constexpr size_t chunkBytes = size_t{1} << 20;

std::string snapshotPath(LogEnd id) {
    return fmt::format("{}/{:020}-{:010}.checkpoint", metadataDirectory, raw(id.offset), raw(id.epoch));
}

std::optional<LogEnd> newestSnapshot(const FileSystem& files) {
    std::optional<LogEnd> newest;
    for (const std::string& name : files.list(metadataDirectory)) {
        const auto parts = split(name, "-.");
        const auto offset =
            parts.size() == 3 && parts[2] == "checkpoint" ? parseInteger(parts[0]) : std::nullopt;
        if (const auto epoch = offset ? parseInteger(parts[1]) : std::nullopt) {
            newest = LogEnd{static_cast<LeaderEpoch>(*epoch), Offset{*offset}};
        }
    }
    return newest;
}

log::LogConfig metadataLogConfig(const Options& options) {
    log::LogConfig config;
    config.segmentBytes = options.segmentBytes;
    // One decision is one batch, however many partitions it touches.
    config.maxMessageBytes = INT32_MAX;
    return config;
}

void readValues(BatchView batch, const MetadataLog::OnValue& onValue) {
    if (!batch.isControl()) {
        for (RecordReader reader(batch); const Record* record = reader.next();) {
            onValue(record->value.value_or(""));
        }
    }
}

bool isWholeSnapshot(ByteView bytes) {
    try {
        const auto batches = splitBatches(bytes);
        return batches.size() >= 2 && batches.back().isControl() &&
               std::ranges::all_of(batches, &BatchView::hasValidCrc);
    } catch (const DecodeError&) {
        return false;
    }
}

Bytes encodeSnapshot(const std::vector<Bytes>& values, LeaderEpoch epoch, Timestamp now) {
    Bytes file;
    Offset offset{};
    BatchBuilder batch;
    const auto endBatch = [&] {
        const int32_t count = batch.recordCount();
        Bytes bytes = batch.finish();
        BatchEditor(bytes).stamp(std::exchange(offset, offset + count), epoch);
        file += bytes;
    };
    batch.addControl(now, ControlType::SnapshotHeader,
                     encode(SnapshotHeaderRecord{.lastContainedLogTimestamp = now}, 0));
    endBatch();
    for (const Bytes& value : values) {
        batch.add(now, std::nullopt, value);
        if (batch.size() >= chunkBytes || &value == &values.back()) {
            endBatch();
        }
    }
    batch.addControl(now, ControlType::SnapshotFooter, encode(SnapshotFooterRecord{}, 0));
    endBatch();
    return file;
}

} // namespace

MetadataLog::MetadataLog(Env& env, const Options& options)
    : env_(env), options_(options), mark_(env.files()),
      log_(env, {std::string(metadataTopic), 0}, metadataTopicId, metadataLogConfig(options),
           {.soleReplica = isOnlyVoter(), .synced = mark_.get().offset}),
      snapshot_(newestSnapshot(env.files())), catchingUp_(env.files().exists(catchingUpPath)) {
    checkSnapshot();
    alignWithSnapshot();
    const auto sound = check();
    const bool isShort = log_.endOffset() < mark_.get().offset;
    if (isOnlyVoter() && (!sound || isShort)) {
        refuseToStart(sound ? fmt::format("{} is damaged: it ends at offset {}, but had {} records",
                                          metadataDirectory, log_.endOffset(), mark_.get().offset)
                            : sound.error().message);
    }
    if (options_.isVoter() && (!sound || isShort)) {
        beginCatchingUp();
    }
    if (!sound) {
        log_.setAsideFrom(Offset{0}, causes::Failure{sound.error().message});
        log_.truncateFullyAndStartAt(highWatermark_);
    }
    // An observer syncs nothing, so after a power cut its mark may speak of records that it no longer has.
    if (!options_.isVoter() &&
        (log_.endOffset() < mark_.get().offset || endAt(mark_.get().offset) != mark_.get())) {
        mark_.set({});
    }
    log_.reader().onDamage = [this] {
        if (log_.reader().damage() >= highWatermark_) {
            throw StorageError(describeDamage() +
                               ". Start this node again, and it fetches the rest from the others");
        }
        onDamage();
    };
}

void MetadataLog::checkSnapshot() {
    if (!snapshot_ || isWholeSnapshot(snapshotFile()->readAll())) {
        return;
    }
    const std::string path = snapshotPath(*snapshot_);
    if (isOnlyVoter() && log_.startOffset() > Offset{0}) {
        refuseToStart(path + " is damaged");
    }
    log::Stray stray(env_.files(), log_.partition());
    stray.keep(path);
    env_.files().remove(path);
    env_.events().record(events::FileRebuilt{path}, causes::Failure{path + " is damaged"});
    snapshot_ = newestSnapshot(env_.files());
    checkSnapshot();
}

Result<> MetadataLog::check() {
    const auto isTopicLog = [](const std::string& name) { return log::parseDirectoryName(name).has_value(); };
    if (isOnlyVoter() && !env_.files().exists(metadataDirectory) &&
        std::ranges::any_of(env_.files().list(""), isTopicLog)) {
        return fail(fmt::format("{} is missing, though this node has logs of topics", metadataDirectory));
    }
    if (log_.startOffset() > highWatermark_) {
        return fail(
            fmt::format("{} is damaged: it starts at offset {}, and no snapshot holds what came before",
                        metadataDirectory, log_.startOffset()));
    }
    return log_.reader().isSound(highWatermark_, log_.endOffset()) ? Result<>() : fail(describeDamage());
}

void MetadataLog::refuseToStart(const std::string& why) const {
    throw StorageError(
        fmt::format("{}. No other controller has a copy. In the cluster's directory, replace node-{}/{} with "
                    "a copy of a broker's or from a backup. Or restore a checkpoint, or reset the cluster",
                    why, options_.self, metadataDirectory));
}

void MetadataLog::refuseForgetfulQuorum() const {
    throw StorageError(
        fmt::format("The controllers have lost metadata that this broker still has, up to offset {1}. With "
                    "the cluster stopped, replace {0} in each controller's directory with a copy of "
                    "node-{2}/{0}. If another broker names a higher offset, take its copy. To start without "
                    "the topics instead, move every broker's {0} away: their logs are then set aside",
                    metadataDirectory, log_.endOffset(), options_.self));
}

void MetadataLog::beginCatchingUp() {
    if (!std::exchange(catchingUp_, true)) {
        // It is durable before the next flush lowers the mark.
        env_.files().open(catchingUpPath);
        env_.files().syncDirectory(metadataDirectory, [] {});
    }
}

void MetadataLog::noteLeadersHighWatermark(Offset offset) {
    if (catchingUp_ && offset != noOffset && log_.flusher().recoveryPoint() >= offset) {
        catchingUp_ = false;
        env_.files().remove(catchingUpPath);
        // If a power cut brought it back on a majority, nobody could be elected.
        env_.files().syncDirectory(metadataDirectory, [] {});
    }
}

void MetadataLog::flush(Task done) {
    log_.flusher().flush([this, era = cuts_, done = std::move(done)]() mutable {
        if (era == cuts_ && !installing_ && log_.endOffset() > Offset{0}) {
            mark_.set(endAt(log_.flusher().recoveryPoint()));
        }
        done();
    });
}

void MetadataLog::prepareCut(Offset offset, Task done) {
    if (!options_.isVoter() && offset < mark_.get().offset) {
        refuseForgetfulQuorum();
    }
    // If a power cut kept the cut and the old mark, the log would look damaged.
    ++cuts_;
    if (options_.isVoter() && offset < mark_.get().offset) {
        mark_.set(endAt(offset));
    }
    mark_.sync(std::move(done));
}

bool MetadataLog::hasSoundSnapshot() {
    snapshotIsDamaged_ = !isWholeSnapshot(snapshotFile()->readAll());
    if (snapshotIsDamaged_) {
        onDamage();
    }
    return !snapshotIsDamaged_;
}

void MetadataLog::alignWithSnapshot() {
    if (!snapshot_) {
        return;
    }
    const Offset end = snapshot_->offset;
    if (log_.endOffset() < end ||
        (log_.startOffset() < end && log_.local().epochs.epochAt(end - 1) != snapshot_->epoch)) {
        env_.events().reach(RarePath::MetadataLogReplacedBySnapshot);
        log_.truncateFullyAndStartAt(end);
    }
    advanceHighWatermark(end);
}

LogEnd MetadataLog::end() const {
    return endAt(log_.endOffset());
}

LogEnd MetadataLog::endAt(Offset offset) const {
    return offset > log_.startOffset() ? LogEnd{log_.local().epochs.epochAt(offset - 1), offset}
                                       : snapshot_.value_or(LogEnd());
}

bool MetadataLog::advanceHighWatermark(Offset offset) {
    if (!options_.isVoter() && offset > mark_.get().offset) {
        mark_.set(endAt(offset));
    }
    return std::exchange(highWatermark_, std::max(highWatermark_, offset)) < offset;
}

void MetadataLog::readCommitted(Offset offset, const OnValue& onValue) {
    while (offset < highWatermark_) {
        VITRINE_CHECK(offset >= log_.startOffset());
        const auto bytes = log_.reader().readBatches(offset, chunkBytes, highWatermark_);
        if (!bytes) {
            throw StorageError(bytes.error().message);
        }
        const auto batches = splitBatches(*bytes);
        if (batches.empty() || batches.front().baseOffset() != offset) {
            throw StorageError(fmt::format("{} has lost offset {}", metadataDirectory, offset));
        }
        for (const BatchView batch : batches) {
            readValues(batch, onValue);
        }
        offset = batches.back().nextOffset();
    }
}

std::shared_ptr<File> MetadataLog::snapshotFile() {
    return env_.files().open(snapshotPath(snapshot_.value()));
}

void MetadataLog::readSnapshot(const OnValue& onValue) {
    const Bytes bytes = snapshotFile()->readAll();
    if (!isWholeSnapshot(bytes)) {
        throw StorageError(snapshotPath(snapshot_.value()) + " is damaged");
    }
    for (const BatchView batch : splitBatches(bytes)) {
        readValues(batch, onValue);
    }
}

void MetadataLog::writeSnapshot(Offset end, const std::vector<Bytes>& values, Cause cause) {
    const bool mends = snapshotIsDamaged_ || log_.reader().damage();
    if (storing_ || (end <= snapshot_.value_or(LogEnd()).offset && !mends)) {
        return;
    }
    const LogEnd id = endAt(end);
    const Bytes bytes = encodeSnapshot(values, id.epoch, env_.wallClock());
    store(id, bytes, [this, id, size = std::ssize(bytes), cause = std::move(cause)] {
        env_.events().record(events::SnapshotWritten{id.offset, size}, cause);
        if (log_.reader().damage()) {
            const Cause damage = causes::Failure{describeDamage()};
            log_.roll(damage);
            log_.advanceLogStart(id.offset, damage);
        } else if (options_.retentionBytes >= 0 &&
                   log_.local().segments.sizeInBytes() > options_.retentionBytes) {
            const Cause limit = causes::Limit{"metadata.max.retention.bytes", options_.retentionBytes};
            log_.roll(limit);
            log_.advanceLogStart(id.offset, limit);
        }
    });
}

void MetadataLog::installSnapshot(LogEnd id, ByteView bytes, Task done) {
    if (storing_ || id.offset <= highWatermark_ || !isWholeSnapshot(bytes)) {
        env_.schedule(10ms, lifetime_.guard(std::move(done)));
        return;
    }
    installing_ = true;
    prepareCut(id.offset, [] {});
    store(id, bytes, [this, id, size = std::ssize(bytes), done = std::move(done)]() mutable {
        installing_ = false;
        alignWithSnapshot();
        env_.events().record(events::SnapshotFetched{id.offset, size}, causes::BehindLogStart{});
        done();
    });
}

void MetadataLog::store(LogEnd id, ByteView bytes, Task done) {
    storing_ = true;
    env_.files().replaceDurably(snapshotPath(id), bytes, [this, id, done = std::move(done)]() mutable {
        storing_ = snapshotIsDamaged_ = false;
        if (const auto older = std::exchange(snapshot_, id); older && older != id) {
            env_.files().remove(snapshotPath(*older));
        }
        done();
    });
}

} // namespace vitrine::raft
