#include "core/kafka/log/cleaner.h"

#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/log/ages.h"

#include <algorithm>
#include <unordered_map>

namespace vitrine::log {

using protocol::BatchView;

/// What a pass would cover: the oldest segments that are rolled, committed and old enough.
struct Cleaner::Plan {
    LogSegments segments;
    /// No record from here on displaces another. After an age, it can lie within the last segment.
    Offset end{};
    int64_t bytes = 0;
    std::optional<causes::Limit> reason;

    Plan(const Log& log, Offset highWatermark)
        : Plan(log, highWatermark, log.local().ageMarks, log.local().segments.active().baseOffset()) {}

    Plan(const Log& log, Offset highWatermark, const AgeMarks& marks, Offset rolledTo) {
        const LocalLog& local = log.local();
        const LogConfig& config = local.config;
        const Ages ages(local, marks);
        const Timestamp now = local.env.wallClock();
        const auto isReady = [&, damage = log.reader().damage()](const Segment& segment, int64_t agedMs) {
            // A copy would make damage look sound, or a hole look like compaction's own work.
            const bool isDamaged = segment.lacksEnd() || (damage && *damage < segment.nextOffset());
            return !isDamaged && (config.minCompactionLagMs == 0 ||
                                  now + agedMs - segment.newestTime() >= config.minCompactionLagMs);
        };
        // A record past the last stable offset may yet be aborted or truncated, so it must not displace an
        // older one. That offset is not known until the high watermark has reached the producers' snapshot.
        const Offset stable = log.producers().lastStableOffset(highWatermark);
        const Offset bound = std::min(std::max(stable, local.startOffset), rolledTo);
        end = highWatermark < log.producers().snapshotOffset ? Offset{0} : ages.endOfDue(bound, isReady);
        const size_t count = local.segments.countOldest(
            bound, [&](const Segment& segment) { return segment.baseOffset() < end; });
        end = count > 0 ? std::min(end, local.segments.endOf(count - 1)) : Offset{0};
        const Offset firstDirty = log.compaction.firstDirtyOffset;
        int64_t dirtyBytes = 0;
        Timestamp oldestDirty = now;
        for (const auto& segment : std::span(local.segments).first(count)) {
            segments.push_back(segment);
            bytes += segment->size();
            if (std::min(segment->nextOffset(), end) > firstDirty) {
                dirtyBytes += segment->size();
                oldestDirty = std::min(oldestDirty, segment->oldestTime() -
                                                        ages.at(std::max(segment->baseOffset(), firstDirty)));
            }
        }
        const double ratio = config.minCleanableDirtyRatio;
        if (dirtyBytes > 0 && static_cast<double>(dirtyBytes) >= ratio * static_cast<double>(bytes)) {
            reason = causes::Limit{"min.cleanable.dirty.ratio", static_cast<int64_t>(ratio * 100), "percent"};
        } else if (now - oldestDirty > config.maxCompactionLagMs) {
            reason = causes::Limit{"max.compaction.lag.ms", config.maxCompactionLagMs};
        } else if (bytes > 0 && now >= log.deleteHorizonWith(marks)) {
            reason = causes::Limit{"delete.retention.ms", config.deleteRetentionMs};
        }
    }
};

/// First maps each key of the dirty part to its last offset. Then copies what survives, from a few segments
/// at a time into one, which takes their place.
class Cleaner::Pass {
public:
    Pass(Log& log, Offset highWatermark, Task done, CleanerLimits limits)
        : log_(log), plan_(log, highWatermark), limits_(limits), done_(std::move(done)),
          mappedTo_(log.compaction.firstDirtyOffset) {
        if (!plan_.segments.empty()) {
            for (const AbortedTransaction& aborted :
                 log.reader().abortedBetween(Offset{0}, plan_.segments.back()->nextOffset())) {
                aborted_[{aborted.producerId, aborted.lastOffset}] = aborted;
            }
        }
        next(&Pass::mapKeys);
    }

private:
    using Step = void (Pass::*)();

    void next(Step step) {
        checkedTo_ = 0;
        timer_.start(0ms, [this, step] { run(step); });
    }

    void run(Step step) {
        if (logAlive_.expired() || local_.truncations != era_ || local_.ageMarks != marks_ ||
            plan_.segments.empty() || lostSegments()) {
            finish();
            return;
        }
        try {
            (this->*step)();
        } catch (const DecodeError&) {
            // Damaged records stay as they are, and must not make the next pass due at once.
            log_.compaction.firstDirtyOffset = plan_.segments.back()->nextOffset();
            log_.compaction.nextDeleteHorizon = LogConfig::never;
            finish();
        }
    }

    /// Whether retention has deleted what is still to be replaced.
    bool lostSegments() const {
        return replaced_ < plan_.segments.size() &&
               plan_.segments[replaced_]->baseOffset() < local_.segments.front()->baseOffset();
    }

    void finish() {
        if (draft_ && !logAlive_.expired()) {
            local_.env.events().reach(RarePath::CompactionOvertaken);
            draft_->removeFiles();
        }
        timer_.start(0ms, std::move(done_));
    }

    /// The next whole batch at or after `from`, among the segments before `end`.
    std::optional<BatchView> nextBatch(size_t end, Offset from) {
        for (; reading_ < end; ++reading_, scan_.reset()) {
            const Segment& segment = *plan_.segments[reading_];
            if (!scan_) {
                scan_ = segment.scanFrom(from);
                checkedTo_ = 0;
                unread_ = std::max(from, segment.baseOffset());
            }
            if (unread_ >= segment.nextOffset()) {
                continue;
            }
            const bool found = scan_->next();
            if (!found || scan_->position() >= checkedTo_) {
                check(segment);
            }
            unread_ = scan_->header().nextOffset();
            return scan_->whole();
        }
        return std::nullopt;
    }

    /// Checks a slice from the current batch on. Throws if that batch itself is damaged.
    void check(const Segment& segment) {
        const int64_t position = scan_.value().position();
        const int64_t end = std::clamp(position + static_cast<int64_t>(limits_.sliceBytes), position + 1,
                                       std::max(position + 1, segment.size()));
        checkedTo_ = segment.findDamage(unread_, end, local_.epochs).value_or(end);
        if (checkedTo_ <= position) {
            throw DecodeError(
                log_.reader().noteDamage(std::max(unread_, log_.startOffset())).error().message);
        }
    }

    void mapKeys() {
        for (size_t read = 0; read < limits_.sliceBytes;) {
            const auto batch = nextBatch(plan_.segments.size(), mappedTo_);
            const bool isPastEnd = batch && batch->baseOffset() >= plan_.end;
            mappedTo_ = isPastEnd ? std::max(mappedTo_, plan_.end) : mappedTo_;
            if (!batch || isPastEnd || (mapBytes_ >= limits_.keyMapBytes && !lastOffsets_.empty())) {
                reading_ = 0;
                scan_.reset();
                next(&Pass::startGroup);
                return;
            }
            mapKeysOf(*batch);
            read += batch->size();
        }
        next(&Pass::mapKeys);
    }

    /// The aborted transaction that `batch` belongs to or ends, or null.
    const AbortedTransaction* abortedWith(BatchView batch) const {
        const auto next = aborted_.lower_bound({batch.producerId(), batch.baseOffset()});
        const bool within = next != aborted_.end() && next->second.producerId == batch.producerId() &&
                            next->second.firstOffset <= batch.lastOffset();
        return within ? &next->second : nullptr;
    }

    void mapKeysOf(BatchView batch) {
        constexpr size_t bytesPerEntry = 80;
        mappedTo_ = batch.nextOffset();
        if (batch.isControl() || abortedWith(batch) != nullptr) {
            return;
        }
        for (protocol::RecordReader reader(batch); const auto* record = reader.next();) {
            if (record->key && lastOffsets_.insert_or_assign(Bytes(*record->key), record->offset).second) {
                mapBytes_ += record->key->size() + bytesPerEntry;
            }
        }
    }

    void startGroup() {
        if (replaced_ == plan_.segments.size() || plan_.segments[replaced_]->baseOffset() >= mappedTo_) {
            log_.compaction.firstDirtyOffset = mappedTo_;
            log_.compaction.nextDeleteHorizon = nextDeleteHorizon_;
            local_.env.events().record(events::LogCompacted{local_.partition, bytesBefore_, bytesAfter_},
                                       plan_.reason ? Cause(*plan_.reason) : Cause(causes::Requested{}));
            finish();
            return;
        }
        const Offset base = plan_.segments[replaced_]->baseOffset();
        int64_t bytes = plan_.segments[replaced_]->size();
        for (groupEnd_ = replaced_ + 1; groupEnd_ < plan_.segments.size(); ++groupEnd_) {
            const Segment& segment = *plan_.segments[groupEnd_];
            bytes += segment.size();
            if (bytes > local_.config.segmentBytes || segment.nextOffset() - base > Segment::maxSpan ||
                segment.baseOffset() >= mappedTo_) {
                break;
            }
        }
        draft_ = local_.makeSegment(base);
        draft_->openDraft();
        next(&Pass::copy);
    }

    void copy() {
        Bytes kept;
        std::optional<BatchView> batch;
        for (size_t read = 0; read < limits_.sliceBytes && (batch = nextBatch(groupEnd_, Offset{0}));) {
            const Bytes left = batch->isControl() ? filterMarker(*batch) : filter(*batch);
            noteSurvivor(*batch, left);
            kept += left;
            read += batch->size();
        }
        for (const BatchView survivor : protocol::splitBatches(kept)) {
            draft_->stage(survivor);
        }
        draft_->commit();
        if (batch) {
            next(&Pass::copy);
            return;
        }
        draft_->seal();
        draft_->syncIndexes();
        draft_->file()->sync(lifetime_.guard([this] { run(&Pass::swap); }));
    }

    void noteSurvivor(BatchView batch, ByteView left) {
        if (batch.isControl()) {
            if (const AbortedTransaction* aborted = abortedWith(batch); aborted != nullptr && !left.empty()) {
                draft_->transactions().add(*aborted);
            }
            unended_.erase(batch.producerId());
        } else if (batch.isTransactional() && !left.empty()) {
            unended_.insert(batch.producerId());
        }
    }

    /// When a tombstone or marker that is found useless now may go, so that slow readers still see it.
    Timestamp horizonOf(BatchView batch) {
        const LogConfig& config = local_.config;
        const Timestamp now = local_.env.wallClock();
        const int64_t agedMs = ages_.at(batch.baseOffset());
        // Had that time really passed, a pass would have come by as soon as min.compaction.lag.ms allowed.
        const int64_t lagLeft = config.minCompactionLagMs > 0 && batch.maxTimestamp() >= 0
                                    ? config.minCompactionLagMs - (now - batch.maxTimestamp())
                                    : config.minCompactionLagMs;
        const Timestamp seen = now + std::clamp<int64_t>(lagLeft, 0, agedMs);
        const int64_t grace = std::min(config.deleteRetentionMs, LogConfig::never - seen);
        const Timestamp horizon = batch.deleteHorizon().value_or(seen + grace);
        nextDeleteHorizon_ = std::min(nextDeleteHorizon_, horizon - agedMs);
        return horizon;
    }

    bool isPastHorizon(BatchView batch) const {
        return batch.deleteHorizon().value_or(LogConfig::never) <=
               local_.env.wallClock() + ages_.at(batch.baseOffset());
    }

    /// A marker stays while any batch of its transaction does, or that transaction would look open for ever.
    Bytes filterMarker(BatchView batch) {
        if (batch.baseOffset() >= mappedTo_ || unended_.contains(batch.producerId()) ||
            mustKeepHeader(batch)) {
            return Bytes(batch.bytes());
        }
        if (isPastHorizon(batch)) {
            return {};
        }
        protocol::RecordReader reader(batch);
        return protocol::BatchBuilder::rewrite(batch, {reader.next(), 1}, batch.compression(),
                                               horizonOf(batch));
    }

    /// What is left of `batch`, which may be nothing.
    Bytes filter(BatchView batch) {
        if (batch.baseOffset() >= mappedTo_) {
            return Bytes(batch.bytes());
        }
        const bool aborted = abortedWith(batch) != nullptr;
        const bool dropTombstones = isPastHorizon(batch);
        std::vector<protocol::Record> records;
        protocol::RecordReader reader(batch);
        while (const auto* record = reader.next()) {
            if (!aborted && record->key && isLatest(*record) && (record->value || !dropTombstones)) {
                records.push_back(*record);
            }
        }
        std::optional<Timestamp> horizon;
        if (std::ranges::any_of(records, [](const auto& record) { return !record.value; })) {
            horizon = horizonOf(batch);
        }
        if (records.empty() && !mustKeepHeader(batch)) {
            return {};
        }
        if (std::ssize(records) == batch.recordCount() && horizon == batch.deleteHorizon()) {
            return Bytes(batch.bytes());
        }
        return protocol::BatchBuilder::rewrite(batch, records, batch.compression(), horizon);
    }

    bool isLatest(const protocol::Record& record) const {
        const auto found = lastOffsets_.find(Bytes(*record.key));
        VITRINE_PLANT(CompactToFirstValue,
                      return found == lastOffsets_.end() || found->second > record.offset);
        return found == lastOffsets_.end() || found->second <= record.offset;
    }

    /// Some batches stay even when they have no record left. A segment's last lets a consumer reach the
    /// segment's end. A producer's last tells a new follower that producer's sequence. An epoch's first tells
    /// it where that epoch began: without it, it would as leader have other replicas truncate too far.
    bool mustKeepHeader(BatchView batch) const {
        const ProducerState::Producer* producer = log_.producers().find(batch.producerId());
        const bool isProducersLast = producer != nullptr && !producer->batches.empty() &&
                                     producer->batches.back().lastOffset == batch.lastOffset();
        const bool beginsEpoch = batch.baseOffset() > log_.startOffset() &&
                                 std::ranges::binary_search(local_.epochs.entries(), batch.baseOffset(), {},
                                                            &EpochStart::startOffset);
        return isProducersLast || beginsEpoch ||
               batch.nextOffset() == plan_.segments[groupEnd_ - 1]->nextOffset();
    }

    void swap() {
        const auto group = std::span(plan_.segments).subspan(replaced_, groupEnd_ - replaced_);
        for (const auto& segment : group) {
            bytesBefore_ += segment->size();
        }
        bytesAfter_ += draft_->size();
        log_.replaceSegments(std::exchange(draft_, nullptr), group.size());
        // Lets go of the old files, whose space is freed only then.
        std::ranges::fill(group, nullptr);
        replaced_ = groupEnd_;
        next(&Pass::startGroup);
    }

    Log& log_;
    const LocalLog& local_ = log_.local();
    std::weak_ptr<const void> logAlive_ = local_.lifetime.watch();
    uint64_t era_ = local_.truncations;
    AgeMarks marks_ = local_.ageMarks;
    Ages ages_{local_};
    Plan plan_;
    CleanerLimits limits_;
    Task done_;
    Timer timer_{local_.env};

    /// Only ever searched, so its order does not matter.
    std::unordered_map<Bytes, Offset> lastOffsets_;
    size_t mapBytes_ = 0;
    Offset mappedTo_;

    /// By producer and marker.
    std::map<std::pair<ProducerId, Offset>, AbortedTransaction> aborted_;
    /// The producers with a batch kept since their last marker.
    std::set<ProducerId> unended_;

    /// Indexes into the plan's segments.
    size_t reading_ = 0;
    size_t replaced_ = 0;
    size_t groupEnd_ = 0;
    std::optional<BatchScanner> scan_;
    /// In the segment that is being read.
    Offset unread_{};
    int64_t checkedTo_ = 0;
    std::shared_ptr<Segment> draft_;

    int64_t bytesBefore_ = 0;
    int64_t bytesAfter_ = 0;
    Timestamp nextDeleteHorizon_ = LogConfig::never;
    Lifetime lifetime_;
};

bool Cleaner::isDue(const Log& log, Offset highWatermark) {
    return log.local().config.cleanupCompact && Plan(log, highWatermark).reason.has_value();
}

std::optional<Cleaner::Forecast> Cleaner::foresee(const Log& log, Offset highWatermark,
                                                  const AgeMarks& marks) {
    const LocalLog& local = log.local();
    if (!local.config.cleanupCompact) {
        return std::nullopt;
    }
    const bool rolls = Ages(local, marks).needsRoll();
    const Plan plan(log, highWatermark, marks,
                    rolls ? log.endOffset() : local.segments.active().baseOffset());
    if (!plan.reason) {
        return std::nullopt;
    }
    const std::string& setting = plan.reason->setting;
    const Offset from = setting == "delete.retention.ms" ? Offset{0} : log.compaction.firstDirtyOffset;
    const bool hasWaited = setting == "min.cleanable.dirty.ratio" && local.config.minCompactionLagMs > 0;
    return Forecast{from, plan.end, hasWaited ? "min.compaction.lag.ms" : setting};
}

Cleaner::Cleaner(Log& log, Offset highWatermark, Task done, CleanerLimits limits)
    : pass_(std::make_unique<Pass>(log, highWatermark, std::move(done), limits)) {}

Cleaner::~Cleaner() = default;

} // namespace vitrine::log
