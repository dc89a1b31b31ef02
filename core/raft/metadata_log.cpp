#include "core/raft/metadata_log.h"

#include "core/base/text.h"
#include "core/events/sink.h"
#include "core/log/layout.h"
#include "core/protocol/codec.h"
#include "core/protocol/messages/raft_records.h"
#include "core/protocol/record_batch.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::raft {

using namespace protocol;

namespace {

constexpr auto metadataDirectory = "__cluster_metadata-0";
constexpr auto committedPath = "__cluster_metadata-0/committed-offset-checkpoint";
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
    if (!batch.hasValidCrc()) {
        throw StorageError(fmt::format("{} is damaged at offset {}", metadataDirectory, batch.baseOffset()));
    }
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
    : env_(env), options_(options),
      log_(env, {std::string(metadataTopic), 0}, metadataTopicId, metadataLogConfig(options)),
      snapshot_(newestSnapshot(env.files())) {
    alignWithSnapshot();
    const auto sound = check();
    if (sound) {
        return;
    }
    // A voter has promised to keep its records, so only a person may make it forget them.
    if (options_.isVoter()) {
        const std::string remedy =
            options_.voters.size() == 1
                ? "No other controller has a copy, so restore a checkpoint or reset the cluster"
                : fmt::format("If the other controllers are sound, delete {} in this node's log directory, "
                              "and it copies theirs",
                              metadataDirectory);
        throw StorageError(fmt::format("{}. {}", sound.error().message, remedy));
    }
    discard(sound.error().message);
}

Offset MetadataLog::committedAtLastStop() const {
    return log::readOffsetCheckpoint(env_.files(), committedPath)[log_.partition()];
}

void MetadataLog::close(Task done) {
    const Offset committed = std::min(std::max(highWatermark_, committedAtLastStop()), log_.endOffset());
    log_.close([this, committed, done = std::move(done)]() mutable {
        if (options_.isVoter()) {
            env_.files().replace(committedPath, log::formatOffsetCheckpoint({{log_.partition(), committed}}));
        }
        done();
    });
}

Result<> MetadataLog::check() const {
    // Recovery cuts a log at damage as it does at a torn tail. Only this tells the two apart.
    if (const Offset committed = committedAtLastStop(); log_.endOffset() < committed) {
        return fail(fmt::format("{} is damaged: it ends at offset {}, but {} records were committed",
                                metadataDirectory, log_.endOffset(), committed));
    }
    if (snapshot_ && !isWholeSnapshot(snapshotFile()->readAll())) {
        return fail(snapshotPath(*snapshot_) + " is damaged");
    }
    if (log_.startOffset() > highWatermark_) {
        return fail(fmt::format("{} starts at offset {}, and no snapshot holds what came before",
                                metadataDirectory, log_.startOffset()));
    }
    for (Offset offset = highWatermark_; offset < log_.endOffset();) {
        const auto range = log_.read(offset, chunkBytes, log_.endOffset());
        if (!range || !range->file) {
            return fail(fmt::format("{} is damaged at offset {}", metadataDirectory, offset));
        }
        offset = splitBatches(range->file->read(range->position, range->length)).back().nextOffset();
    }
    return {};
}

void MetadataLog::discard(std::string why) {
    const int64_t bytes = log_.sizeInBytes();
    for (; snapshot_; snapshot_ = newestSnapshot(env_.files())) {
        env_.files().remove(snapshotPath(*snapshot_));
    }
    log_.truncateFullyAndStartAt(highWatermark_ = Offset{0});
    env_.events().record(events::LogRepaired{log_.partition(), bytes, log_.endOffset()},
                         {.kind = CauseKind::Failure, .detail = std::move(why)});
}

void MetadataLog::alignWithSnapshot() {
    if (!snapshot_) {
        return;
    }
    const Offset end = snapshot_->offset;
    if (log_.endOffset() < end || (log_.startOffset() < end && log_.epochAt(end - 1) != snapshot_->epoch)) {
        env_.events().reach(RarePath::MetadataLogReplacedBySnapshot);
        log_.truncateFullyAndStartAt(end);
    }
    advanceHighWatermark(end);
}

LogEnd MetadataLog::end() const {
    const Offset offset = log_.endOffset();
    return offset > log_.startOffset() ? LogEnd{log_.epochAt(offset - 1), offset}
                                       : snapshot_.value_or(LogEnd());
}

bool MetadataLog::advanceHighWatermark(Offset offset) {
    return std::exchange(highWatermark_, std::max(highWatermark_, offset)) < offset;
}

void MetadataLog::readCommitted(Offset offset, const OnValue& onValue) const {
    while (offset < highWatermark_) {
        const Bytes bytes = log_.readBytes(offset, chunkBytes, highWatermark_);
        const auto batches = splitBatches(bytes);
        if (batches.empty() || batches.front().baseOffset() != offset) {
            throw StorageError(fmt::format("{} has lost offset {}", metadataDirectory, offset));
        }
        for (const BatchView batch : batches) {
            readValues(batch, onValue);
        }
        offset = batches.back().nextOffset();
    }
}

std::shared_ptr<File> MetadataLog::snapshotFile() const {
    return env_.files().open(snapshotPath(snapshot_.value()));
}

void MetadataLog::readSnapshot(const OnValue& onValue) const {
    const Bytes bytes = snapshotFile()->readAll();
    if (!isWholeSnapshot(bytes)) {
        throw StorageError(snapshotPath(snapshot_.value()) + " is damaged");
    }
    for (const BatchView batch : splitBatches(bytes)) {
        readValues(batch, onValue);
    }
}

void MetadataLog::writeSnapshot(Offset end, const std::vector<Bytes>& values, Cause cause) {
    if (storing_ || end <= snapshot_.value_or(LogEnd()).offset) {
        return;
    }
    const LogEnd id{log_.epochAt(end - 1), end};
    const Bytes bytes = encodeSnapshot(values, id.epoch, env_.wallClock());
    store(id, bytes, [this, id, size = std::ssize(bytes), cause = std::move(cause)] {
        env_.events().record(events::SnapshotWritten{id.offset, size}, cause);
        if (options_.retentionBytes >= 0 && log_.sizeInBytes() > options_.retentionBytes) {
            const Cause limit{.kind = CauseKind::Limit,
                              .setting = "metadata.max.retention.bytes",
                              .value = options_.retentionBytes};
            log_.roll(limit);
            log_.advanceLogStart(id.offset, limit);
        }
    });
}

void MetadataLog::installSnapshot(LogEnd id, ByteView bytes, Task done) {
    if (storing_ || id.offset <= highWatermark_ || !isWholeSnapshot(bytes)) {
        env_.schedule(10ms, std::move(done));
        return;
    }
    store(id, bytes, [this, id, size = std::ssize(bytes), done = std::move(done)]() mutable {
        alignWithSnapshot();
        env_.events().record(events::SnapshotFetched{id.offset, size}, {CauseKind::BehindLogStart});
        done();
    });
}

void MetadataLog::store(LogEnd id, ByteView bytes, Task done) {
    storing_ = true;
    env_.files().replaceDurably(snapshotPath(id), bytes, [this, id, done = std::move(done)]() mutable {
        storing_ = false;
        if (const auto older = std::exchange(snapshot_, id)) {
            env_.files().remove(snapshotPath(*older));
        }
        done();
    });
}

} // namespace vitrine::raft
