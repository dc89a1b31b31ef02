#include "core/log/log.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/log/layout.h"
#include "core/log/segment.h"
#include "core/log/validation.h"

#include <algorithm>
#include <fmt/format.h>

// Appending and reading. Deleting is in log_trimming.cpp, syncing and recovery in log_recovery.cpp.

namespace vitrine::log {

using protocol::BatchView;

Log::Log(Env& env, TopicPartition partition, Uuid topicId, const LogConfig& config, Known known)
    : env_(env), partition_(std::move(partition)), topicId_(topicId), random_(env.random("log")),
      flushTimer_(env) {
    setConfig(config);
    load(known);
}

Log::~Log() = default;

void Log::setConfig(const LogConfig& config) {
    if (config != config_) {
        config_ = config;
        drawJitter();
        flushTimer_.stop();
        flushIfDue();
    }
}

bool Log::startsInMidSegment() const {
    return startOffset_ > segments_.front()->baseOffset();
}

Offset Log::endOffset() const {
    return active().nextOffset();
}

int64_t Log::sizeInBytes() const {
    int64_t bytes = 0;
    for (const auto& segment : segments_) {
        bytes += segment->size();
    }
    return bytes;
}

ReplicaReport Log::report() const {
    ReplicaReport report{.partition = partition_,
                         .topicId = topicId_,
                         .logStart = startOffset_,
                         .logEnd = endOffset(),
                         .bytes = sizeInBytes(),
                         .segmentCount = static_cast<int32_t>(segments_.size())};
    for (const auto& segment :
         std::span(segments_).last(std::min(segments_.size(), ReplicaReport::maxListed))) {
        report.segments.push_back(
            {segment->baseOffset(), segment->size(), segment->maxTimestamp(), segment->oldestTime()});
    }
    const auto newest = std::span(epochs()).last(std::min(epochs().size(), ReplicaReport::maxListed));
    report.epochs.assign(newest.begin(), newest.end());
    report.openTransactions = producers_.openTransactions();
    return report;
}

Log::Segments::const_iterator Log::segmentAt(Offset offset) const {
    return std::prev(std::ranges::upper_bound(std::next(segments_.begin()), segments_.end(), offset, {},
                                              &Segment::baseOffset));
}

std::string Log::pathOf(std::string_view name) const {
    return partition_.toString().append("/").append(name);
}

std::shared_ptr<Segment> Log::makeSegment(Offset baseOffset) const {
    return std::make_shared<Segment>(env_.files(), partition_.toString(), baseOffset, config_,
                                     env_.wallClock());
}

Result<AppendInfo> Log::appendAsLeader(SharedBytes batches, LeaderEpoch epoch, Origin origin) {
    VITRINE_CHECK(epoch >= latestEpoch());
    auto info = prepareForLeader(batches, origin, config_, env_.wallClock());
    if (!info) {
        return info;
    }
    const auto views = protocol::splitBatches(batches.view());
    if (origin == Origin::Client) {
        const auto earlier = producers_.check(views.front());
        if (!earlier) {
            env_.events().reach(RarePath::BatchRefusedForItsProducer);
            return std::unexpected(earlier.error());
        }
        if (const ProducerState::Batch* original = *earlier) {
            env_.events().reach(RarePath::DuplicateBatchRecognised);
            info->duplicate = true;
            info->firstOffset = original->lastOffset - original->offsetDelta;
            info->lastOffset = original->lastOffset;
            // Kafka does this also where records keep the producer's time.
            info->logAppendTime = original->timestamp;
            return info;
        }
    } else if (const auto current = producers_.checkEpochs(views.front()); !current) {
        return std::unexpected(current.error());
    }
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
    const bool straddles = startOffset_ == endOffset() && first.baseOffset() < startOffset_ &&
                           first.lastOffset() >= startOffset_;
    Offset next = straddles ? first.baseOffset() : endOffset();
    for (const BatchView batch : *views) {
        if (batch.baseOffset() < next) {
            return fail(ErrorCode::OffsetOutOfRange, "The leader sent offsets that this log already has.");
        }
        next = batch.nextOffset();
        info.records += batch.recordCount();
        info.bytes += static_cast<int64_t>(batch.size());
        info.compression = batch.compression();
    }
    if (straddles) {
        env_.events().reach(RarePath::FollowerStartsInMidBatch);
        truncateFullyAndStartAt(first.baseOffset());
    }
    write(*views, info);
    return info;
}

void Log::write(std::span<const BatchView> batches, AppendInfo& info) {
    createFiles();
    const Timestamp now = env_.wallClock();
    for (const BatchView batch : batches) {
        if (auto cause = reasonToRoll(batch)) {
            roll(std::move(*cause));
        }
        if (batch.lastOffset() - active().baseOffset() > Segment::maxSpan) {
            startSegment(batch.baseOffset());
        }
        if (epochs_.assign(batch.leaderEpoch(), batch.baseOffset())) {
            saveEpochs();
        }
        active().stage(batch);
        active().noteWrite(now);
        noteProducer(batch);
    }
    active().commit();
    info.firstOffset = batches.front().baseOffset();
    info.lastOffset = batches.back().lastOffset();
    flushIfDue();
}

void Log::noteProducer(BatchView batch) {
    if (!batch.hasProducer()) {
        return;
    }
    if (const auto aborted = producers_.apply(batch, env_.wallClock())) {
        TransactionIndex& index = (*segmentAt(aborted->lastOffset))->transactions();
        namesChanged_ |= index.entries().empty();
        index.add(*aborted);
    }
}

void Log::createFiles() {
    if (!std::exchange(hasFiles_, true)) {
        writeTopicId(env_.files(), partition_, topicId_);
        active().open();
        saveEpochs();
        namesChanged_ = true;
    }
}

std::optional<Cause> Log::reasonToRoll(BatchView batch) const {
    const Segment& segment = active();
    if (unsyncedTruncations_ > 0 && segment.size() + static_cast<int64_t>(batch.size()) <= Segment::maxSpan) {
        return std::nullopt;
    }
    if (segment.size() + static_cast<int64_t>(batch.size()) >
        std::min(config_.segmentBytes, Segment::maxSpan)) {
        return limitReached("segment.bytes", config_.segmentBytes);
    }
    const Timestamp time = batch.maxTimestamp() >= 0 ? batch.maxTimestamp() : env_.wallClock();
    const int64_t age = time - segment.oldestTime();
    if (age > config_.segmentMs - rollJitterMs_) {
        return limitReached("segment.ms", config_.segmentMs);
    }
    if (config_.cleanupCompact && age > config_.maxCompactionLagMs) {
        return limitReached("max.compaction.lag.ms", config_.maxCompactionLagMs);
    }
    if (segment.hasFullIndex() || batch.lastOffset() - segment.baseOffset() > Segment::maxSpan) {
        return limitReached("segment.index.bytes", config_.segmentIndexBytes);
    }
    return std::nullopt;
}

Cause Log::limitReached(std::string setting, int64_t value) {
    return {.kind = CauseKind::Limit, .setting = std::move(setting), .value = value};
}

void Log::roll(Cause cause) {
    if (active().size() == 0) {
        return;
    }
    active().seal();
    startSegment(endOffset());
    checkpoint([] {});
    env_.events().record(events::SegmentRolled{partition_, endOffset()}, std::move(cause));
}

void Log::startSegment(Offset baseOffset) {
    segments_.push_back(makeSegment(baseOffset));
    active().open();
    namesChanged_ = true;
    drawJitter();
}

void Log::drawJitter() {
    const int64_t range = std::min(config_.segmentJitterMs, config_.segmentMs);
    rollJitterMs_ = range > 0 ? random_.between(0, range - 1) : 0;
}

void Log::assignEpochStart(LeaderEpoch epoch) {
    if (isPlanted(Bug::ForgetSequences)) {
        producers_.expire(LogConfig::never);
    }
    if (epochs_.assign(epoch, endOffset())) {
        saveEpochs();
    }
}

Result<FileRange> Log::read(Offset offset, size_t maxBytes, Offset upperBound, bool minOneBatch) const {
    if (offset < startOffset_ || offset > endOffset()) {
        return fail(ErrorCode::OffsetOutOfRange);
    }
    if (offset >= std::min(upperBound, endOffset())) {
        return FileRange{};
    }
    // Compaction may have left nothing at the offset in its own segment.
    const auto found = std::find_if(segmentAt(offset), segments_.end(), [&](const auto& segment) {
        return segment->size() > 0 && segment->nextOffset() > offset;
    });
    if (found == segments_.end()) {
        return FileRange{};
    }
    const Segment& segment = **found;
    const int64_t start = segment.positionOf(offset);
    int64_t end = segment.positionOf(upperBound);
    if (std::cmp_greater(end - start, maxBytes)) {
        end = segment.boundaryBefore(start, start + static_cast<int64_t>(maxBytes));
        if (end == start && minOneBatch) {
            BatchScanner first(segment.file(), start);
            if (!first.next()) {
                return refuseDamaged(segment, start, offset);
            }
            end += static_cast<int64_t>(first.header().size());
        }
    }
    // A damaged header ends both searches where it is, so that batch is checked even if none was found.
    if (const auto damage = segment.findDamage(start, std::max(end, minOneBatch ? start + 1 : start))) {
        if (*damage == start) {
            return refuseDamaged(segment, start, offset);
        }
        end = *damage;
    }
    return end > start ? FileRange{segment.file(), start, static_cast<size_t>(end - start)} : FileRange{};
}

std::unexpected<Error> Log::refuseDamaged(const Segment& segment, int64_t position, Offset offset) const {
    const std::string what = fmt::format("{} is damaged at offset {}", partition_.toString(), offset);
    if (hasSoundCopy()) {
        segment.file()->truncate(position);
        throw StorageError(what +
                           ". Start this broker again, and it fetches the rest from the other replicas");
    }
    return fail(ErrorCode::CorruptMessage, what);
}

std::vector<AbortedTransaction> Log::abortedIn(Offset offset, const FileRange& range) const {
    const auto hasAborted = [](const auto& segment) { return !segment->transactions().entries().empty(); };
    if (!range.file || std::none_of(segmentAt(offset), segments_.end(), hasAborted)) {
        return {};
    }
    const Segment& segment =
        **std::ranges::find(segmentAt(offset), segments_.end(), range.file, &Segment::file);
    const int64_t end = range.position + static_cast<int64_t>(range.length);
    return abortedBetween(offset, end < segment.size()
                                      ? BatchView(range.file->read(end, BatchView::headerSize)).baseOffset()
                                      : segment.nextOffset());
}

std::vector<AbortedTransaction> Log::abortedBetween(Offset from, Offset to) const {
    std::vector<AbortedTransaction> found;
    bool complete = false;
    for (auto segment = segmentAt(from); segment != segments_.end() && !complete; ++segment) {
        const auto& entries = (*segment)->transactions().entries();
        for (auto entry = std::ranges::lower_bound(entries, from, {}, &AbortedTransaction::lastOffset);
             entry != entries.end() && !complete; ++entry) {
            if (entry->firstOffset < to) {
                found.push_back(*entry);
            }
            complete = entry->lastStableOffset >= to;
        }
    }
    return found;
}

Bytes Log::readBytes(Offset offset, size_t maxBytes, Offset upperBound) const {
    VITRINE_CHECK(offset >= startOffset_ && offset <= endOffset());
    const auto range = read(offset, maxBytes, upperBound);
    if (!range) {
        throw StorageError(range.error().message);
    }
    return range->file ? range->file->read(range->position, range->length) : Bytes();
}

std::optional<TimestampedOffset> Log::findByTimestamp(Timestamp timestamp, Offset upperBound) const {
    for (const auto& segment : segments_) {
        if (const auto found = segment->find(timestamp, startOffset_, upperBound)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<TimestampedOffset> Log::findMaxTimestamp(Offset upperBound) const {
    Timestamp low = 0;
    Timestamp high = noTimestamp;
    for (const auto& segment : segments_) {
        high = std::max(high, segment->maxTimestamp());
    }
    // The segments' maximum may lie outside the range. Then a bisection finds the greatest one inside.
    std::optional<TimestampedOffset> best;
    for (Timestamp probe = high; low <= high; probe = low + (high - low) / 2) {
        if (const auto found = findByTimestamp(probe, upperBound)) {
            best = found;
            if (found->timestamp >= high) {
                break;
            }
            low = found->timestamp + 1;
        } else {
            high = probe - 1;
        }
    }
    return best;
}

} // namespace vitrine::log
