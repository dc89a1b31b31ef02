#include "core/kafka/log/segment.h"

#include "core/kafka/log/layout.h"
#include "core/kafka/log/stray.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::log {

using protocol::BatchView;
using Entry = IndexFile::Entry;

namespace {

/// Followers and consumers that keep up read within this time, and cost no second look at the bytes.
constexpr Duration freshness = 250ms;

const Entry* entryAt(std::span<const Entry> index, int64_t position) {
    const auto found = std::ranges::lower_bound(index, position, {}, &Entry::value);
    return found != index.end() && found->value == position ? &*found : nullptr;
}

} // namespace

Segment::Segment(FileSystem& files, std::string directory, Offset baseOffset, const LogConfig& config,
                 Timestamp now)
    : files_(files), directory_(std::move(directory)), config_(config), baseOffset_(baseOffset),
      nextOffset_(baseOffset), openedAt_(now) {}

std::string Segment::pathOf(std::string_view suffix) const {
    return fmt::format("{}/{}{}", directory_, offsetFileName(baseOffset_, suffix), draft_ ? draftSuffix : "");
}

bool Segment::hasFullIndex() const {
    // Leaves room for the next time index entry, and the one that seals the segment.
    constexpr int64_t reserve = 24;
    return std::max(offsetIndex_.bytes(), timeIndex_.bytes()) + reserve > config_.segmentIndexBytes;
}

void Segment::open() {
    log_ = files_.open(pathOf(logSuffix));
    offsetIndex_.open(files_.open(pathOf(indexSuffix)));
    timeIndex_.open(files_.open(pathOf(timeIndexSuffix)));
    transactions_.open(files_, pathOf(transactionIndexSuffix));
}

void Segment::openDraft() {
    draft_ = true;
    removeFiles();
    open();
}

void Segment::commitDraft() {
    draft_ = false;
    // A crash between these steps leaves indexes missing, never those of the other records.
    files_.remove(pathOf(indexSuffix));
    files_.remove(pathOf(timeIndexSuffix));
    // That of transactions is never missing: an older snapshot may not know of it. The new one fits the old
    // records too.
    const std::string transactions = pathOf(transactionIndexSuffix);
    const bool hasAborted = !transactions_.entries().empty();
    if (hasAborted) {
        files_.rename(transactions + std::string(draftSuffix), transactions);
    }
    for (const std::string_view suffix : {logSuffix, timeIndexSuffix, indexSuffix}) {
        files_.rename(pathOf(suffix).append(draftSuffix), pathOf(suffix));
    }
    if (!hasAborted && files_.exists(transactions)) {
        files_.remove(transactions);
    }
    transactions_.open(files_, transactions);
}

void Segment::removeFiles() {
    for (const std::string_view suffix : {indexSuffix, timeIndexSuffix, logSuffix, transactionIndexSuffix}) {
        if (files_.exists(pathOf(suffix))) {
            files_.remove(pathOf(suffix));
        }
    }
}

std::optional<Bytes> Segment::indexedHeader(Entry entry) const {
    if (entry.value <= 0 || entry.value + int64_t{BatchView::headerSize} > log_->size()) {
        return std::nullopt;
    }
    Bytes header = log_->read(entry.value, BatchView::headerSize);
    const BatchView batch(header);
    if (!batch.hasPlausibleHeader() || batch.lastOffset() != baseOffset_ + entry.key) {
        return std::nullopt;
    }
    return header;
}

void Segment::rewindTo(Offset offset) {
    const int64_t relative = offset - baseOffset_;
    offsetIndex_.keep(offsetIndex_.countWhile([&](Entry entry) { return entry.key < relative; }));
    timeIndex_.keep(timeIndex_.countWhile([&](Entry entry) { return entry.value < relative; }));

    const auto indexed = offsetIndex_.last();
    const auto header = indexed ? indexedHeader(*indexed) : std::nullopt;
    Entry newest = timeIndex_.last().value_or(Entry{noTimestamp, 0});
    if (header && newest.value >= 0 && BatchView(*header).maxTimestamp() <= newest.key) {
        size_ = indexed->value;
        nextOffset_ = BatchView(*header).baseOffset();
        firstTimestamp_ = BatchView(log_->read(0, BatchView::headerSize)).maxTimestamp();
    } else {
        offsetIndex_.keep(0);
        timeIndex_.keep(0);
        newest = {noTimestamp, 0};
        size_ = 0;
        nextOffset_ = baseOffset_;
        firstTimestamp_ = noTimestamp;
    }
    lastIndexedPosition_ = size_;
    maxTimestamp_ = lastIndexedTimestamp_ = newest.key;
    offsetOfMaxTimestamp_ = baseOffset_ + newest.value;
    recent_.clear();
}

std::string Segment::recover(Offset trusted, const std::optional<IndexDigests>& expected,
                             const EpochCache& epochs, Offset limit) {
    const bool offsetsHold = offsetIndex_.restore(expected ? std::optional(expected->offsets) : std::nullopt);
    const bool timesHold = timeIndex_.restore(expected ? std::optional(expected->times) : std::nullopt);
    const auto index =
        offsetsHold ? std::optional(offsetIndex_.entries(0, offsetIndex_.count())) : std::nullopt;
    rewindTo(offsetsHold && timesHold ? trusted : baseOffset_);
    replay(index, epochs, limit);
    // Damage below `trusted` can leave the indexes naming records that are gone.
    if (size_ > 0 && (size_ == lastIndexedPosition_ || offsetOfMaxTimestamp_ >= nextOffset_)) {
        rewindTo(baseOffset_);
        replay(index, epochs, limit);
    }
    return offsetsHold && timesHold ? "" : pathOf(offsetsHold ? timeIndexSuffix : indexSuffix);
}

void Segment::replay(const std::optional<std::vector<Entry>>& index, const EpochCache& epochs, Offset limit) {
    const auto isContradicted = [&](BatchView batch) {
        BatchScanner after(log_, size_ + static_cast<int64_t>(batch.size()));
        return batch.nextOffset() > limit ||
               (after.next() && after.header().baseOffset() < batch.nextOffset());
    };
    for (BatchScanner scan(log_, size_); scan.next();) {
        const BatchView batch = scan.header();
        const int64_t relative = batch.lastOffset() - baseOffset_;
        const Entry* entry = index ? entryAt(*index, size_) : nullptr;
        const bool isInPlace = entry != nullptr
                                   ? entry->key == relative
                                   : batch.baseOffset() == nextOffset_ || (!index && !isContradicted(batch));
        if (!isInPlace || batch.baseOffset() < nextOffset_ || relative > maxSpan ||
            !epochs.agreesWith(batch) || !scan.hasValidCrc()) {
            break;
        }
        track(batch);
    }
    commit();
}

Offset Segment::endOfTail() const {
    Offset end = nextOffset_;
    BatchScanner scan(log_, size_);
    // The first is the bad one, and its offsets may be anything.
    for (bool more = scan.next() && scan.next(); more; more = scan.next()) {
        if (scan.hasValidCrc() && scan.header().lastOffset() - baseOffset_ <= maxSpan) {
            end = std::max(end, scan.header().nextOffset());
        }
    }
    return end;
}

void Segment::cutTail(Stray& stray) {
    stray.keepTail(*log_, size_, nextOffset_);
    log_->truncate(size_);
}

void Segment::truncateTo(Offset offset, const EpochCache& epochs) {
    log_->truncate(positionOf(offset));
    recover(offset, digests(), epochs);
    // A damaged batch at the cut may have misled the search.
    if (hasTail()) {
        log_->truncate(size_);
    }
    lacksEnd_ = false;
    freshUntil_ = Instant::min();
}

void Segment::noteWrite(Timestamp wallClock, Instant now) {
    writtenAt_ = wallClock;
    if (now >= freshUntil_) {
        freshFrom_ = size_;
        freshUntil_ = now + freshness;
    }
}

bool Segment::isFresh(int64_t position, Instant now) const {
    return position >= freshFrom_ && now < freshUntil_;
}

std::optional<int64_t> Segment::findDamage(Offset offset, int64_t end, const EpochCache& epochs) const {
    const int64_t start = positionOf(offset);
    // The walk starts where the index confirms the offsets.
    int64_t position =
        std::min(start, indexedPosition([&](Entry entry) { return baseOffset_ + entry.key <= offset; }));
    const size_t first = offsetIndex_.countWhile([&](Entry entry) { return entry.value < position; });
    const size_t last = offsetIndex_.countWhile([&](Entry entry) { return entry.value < end; });
    const auto index = offsetIndex_.entries(first, std::max(first, last));

    std::optional<bool> indexIsSound;
    bool skippedDamage = false;
    Offset next = baseOffset_;
    for (BatchScanner scan(log_, position, size_); position < end;) {
        if (!scan.next()) {
            return std::max(position, start);
        }
        const Offset base = scan.header().baseOffset();
        const Entry* entry = entryAt(index, position);
        const bool isConfirmed = entry != nullptr && baseOffset_ + entry->key == scan.header().lastOffset();
        bool isInPlace = isConfirmed || (entry == nullptr && base == next);
        if (!isInPlace) {
            // It may be the index that is wrong. The next start rebuilds it.
            indexIsSound = indexIsSound ? *indexIsSound : offsetIndex_.isSound();
            isInPlace = !*indexIsSound && base >= next;
        }
        if (position < start) {
            skippedDamage |= !isConfirmed && !(isInPlace && scan.hasValidCrc());
        } else if (!isInPlace || !epochs.agreesWith(scan.header()) || !scan.hasValidCrc() ||
                   (skippedDamage && position == start && base > offset)) {
            return position;
        }
        next = scan.header().nextOffset();
        position += static_cast<int64_t>(scan.header().size());
    }
    return std::nullopt;
}

void Segment::track(BatchView batch) {
    if (size_ == 0) {
        firstTimestamp_ = batch.maxTimestamp();
    }
    if (batch.maxTimestamp() > maxTimestamp_) {
        maxTimestamp_ = batch.maxTimestamp();
        offsetOfMaxTimestamp_ = batch.lastOffset();
    }
    if (size_ - lastIndexedPosition_ > config_.indexIntervalBytes || batch.baseOffset() > nextOffset_) {
        offsetIndex_.stage({batch.lastOffset() - baseOffset_, static_cast<int32_t>(size_)});
        lastIndexedPosition_ = size_;
        indexMaxTimestamp();
    }
    if (recent_.size() == 2 * recentKept) {
        recent_.erase(recent_.begin(), recent_.begin() + recentKept);
    }
    recent_.push_back({nextOffset_, size_});
    size_ += static_cast<int64_t>(batch.size());
    nextOffset_ = batch.nextOffset();
}

void Segment::indexMaxTimestamp() {
    if (maxTimestamp_ > lastIndexedTimestamp_) {
        timeIndex_.stage({maxTimestamp_, static_cast<int32_t>(offsetOfMaxTimestamp_ - baseOffset_)});
        lastIndexedTimestamp_ = maxTimestamp_;
    }
}

void Segment::stage(BatchView batch) {
    if (staged_.data() + staged_.size() != batch.bytes().data()) {
        commit();
        staged_ = batch.bytes().substr(0, 0);
    }
    staged_ = ByteView(staged_.data(), staged_.size() + batch.size());
    track(batch);
}

void Segment::commit() {
    if (!staged_.empty()) {
        log_->append(std::exchange(staged_, {}));
    }
    timeIndex_.commit();
    offsetIndex_.commit();
}

void Segment::seal() {
    indexMaxTimestamp();
    commit();
    recent_ = std::vector<Recent>();
}

void Segment::syncIndexes() {
    offsetIndex_.file().sync([] {});
    timeIndex_.file().sync([] {});
    transactions_.sync();
}

int64_t Segment::indexedPosition(const std::function<bool(Entry)>& holds) const {
    for (size_t count = offsetIndex_.countWhile(holds); count > 0; --count) {
        const Entry entry = offsetIndex_.at(count - 1);
        if (holds(entry) && indexedHeader(entry)) {
            return entry.value;
        }
    }
    return 0;
}

int64_t Segment::positionOf(Offset offset) const {
    if (offset >= nextOffset_) {
        return size_;
    }
    if (offset <= baseOffset_) {
        return 0;
    }
    if (!recent_.empty() && offset >= recent_.front().from) {
        return std::prev(std::ranges::upper_bound(recent_, offset, {}, &Recent::from))->position;
    }
    BatchScanner scan(log_, indexedPosition([&](Entry entry) { return baseOffset_ + entry.key <= offset; }),
                      size_);
    while (scan.next() && scan.header().lastOffset() < offset) {
    }
    return scan.position();
}

int64_t Segment::boundaryBefore(int64_t start, int64_t limit) const {
    if (!recent_.empty() && limit >= recent_.front().position) {
        return std::prev(std::ranges::upper_bound(recent_, limit, {}, &Recent::position))->position;
    }
    BatchScanner scan(log_,
                      std::max(start, indexedPosition([&](Entry entry) { return entry.value <= limit; })));
    while (scan.next() && scan.position() + static_cast<int64_t>(scan.header().size()) <= limit) {
    }
    return scan.position();
}

Offset Segment::offsetAfter(int64_t position) const {
    if (position == size_) {
        return nextOffset_;
    }
    if (const auto recent = std::ranges::lower_bound(recent_, position, {}, &Recent::position);
        recent != recent_.end() && recent->position == position) {
        return recent->from;
    }
    Offset next = baseOffset_;
    for (BatchScanner scan(log_, indexedPosition([&](Entry entry) { return entry.value < position; }),
                           position);
         scan.next();) {
        next = scan.header().nextOffset();
    }
    return next;
}

Offset Segment::skipOlderThan(Timestamp timestamp) const {
    if (maxTimestamp_ < timestamp) {
        return nextOffset_;
    }
    if (!timeIndex_.isSound() || !offsetIndex_.isSound()) {
        return baseOffset_;
    }
    // Each offset index entry brings the time index up to date. So up to the last one before the time index
    // reaches `timestamp`, every record is older.
    const size_t older = timeIndex_.countWhile([&](Entry entry) { return entry.key < timestamp; });
    const int64_t reached = older < timeIndex_.count() ? timeIndex_.at(older).value : maxSpan;
    const size_t before = offsetIndex_.countWhile([&](Entry entry) { return entry.key < reached; });
    return before > 0 ? baseOffset_ + offsetIndex_.at(before - 1).key + 1 : baseOffset_;
}

} // namespace vitrine::log
