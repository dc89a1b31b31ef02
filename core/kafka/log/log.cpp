#include "core/kafka/log/log.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/log/layout.h"
#include "core/kafka/log/segment.h"
#include "core/kafka/log/validation.h"

#include <algorithm>
#include <fmt/format.h>

// Appending. The rest is in log_reading.cpp, log_trimming.cpp, log_syncing.cpp and log_recovery.cpp.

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
        flushIfDue(flushedTo_);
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
    bool leavesGaps = false;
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
        if (manifestIsStale_) {
            saveManifest();
        }
        leavesGaps |= batch.baseOffset() > endOffset();
        active().noteWrite(env_.wallClock(), env_.now());
        active().stage(batch);
        noteProducer(batch);
    }
    active().commit();
    if (leavesGaps) {
        saveManifest();
    }
    info.firstOffset = batches.front().baseOffset();
    info.lastOffset = batches.back().lastOffset();
    flushIfDue(info.firstOffset);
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
        env_.files().replace(pathOf(topicIdFileName), formatTopicId(topicId_));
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
    return causes::Limit{std::move(setting), value};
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

} // namespace vitrine::log
