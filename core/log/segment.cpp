#include "core/log/segment.h"

#include "core/log/layout.h"
#include "core/log/log.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::log {

using protocol::BatchView;
using Entry = IndexFile::Entry;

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
    // The first batch is never indexed, so zeros left by a power cut are no entry.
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

int64_t Segment::recover(Offset trusted) {
    rewindTo(trusted);
    for (BatchScanner scan(log_, size_); scan.next();) {
        const Offset last = scan.header().lastOffset();
        if (scan.header().baseOffset() < nextOffset_ || last - baseOffset_ > maxSpan ||
            (last >= trusted && !scan.whole().hasValidCrc())) {
            break;
        }
        track(scan.header());
    }
    commit();
    const int64_t cut = log_->size() - size_;
    if (cut > 0) {
        log_->truncate(size_);
    }
    // Damage below `trusted` can leave the indexes naming records that are gone.
    if (size_ > 0 && (size_ == lastIndexedPosition_ || offsetOfMaxTimestamp_ >= nextOffset_)) {
        return cut + recover(baseOffset_);
    }
    return cut;
}

void Segment::truncateTo(Offset offset) {
    log_->truncate(positionOf(offset));
    recover(offset);
    doubtedBytes_ = std::min(doubtedBytes_, size_);
}

std::optional<int64_t> Segment::findDamage(int64_t start, int64_t end) const {
    Offset next = baseOffset_;
    for (BatchScanner scan(log_, start); start < std::min(end, doubtedBytes_);) {
        // The CRC does not cover the offsets.
        if (!scan.next() || scan.header().baseOffset() < next || scan.header().nextOffset() > nextOffset_ ||
            !scan.whole().hasValidCrc()) {
            return start;
        }
        next = scan.header().nextOffset();
        start += static_cast<int64_t>(scan.header().size());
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
    if (size_ - lastIndexedPosition_ > config_.indexIntervalBytes) {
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
    BatchScanner scan(log_, indexedPosition([&](Entry entry) { return baseOffset_ + entry.key <= offset; }));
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

std::optional<TimestampedOffset> Segment::find(Timestamp timestamp, Offset from, Offset to) const {
    if (maxTimestamp_ < timestamp || nextOffset_ <= from) {
        return std::nullopt;
    }
    // Each offset index entry brings the time index up to date. So up to the last one before the time index
    // reaches `timestamp`, every record is older.
    const size_t older = timeIndex_.countWhile([&](Entry entry) { return entry.key < timestamp; });
    const int64_t reached = older < timeIndex_.count() ? timeIndex_.at(older).value : maxSpan;
    const int64_t start = indexedPosition([&](Entry entry) { return entry.key < reached; });

    for (BatchScanner scan(log_, std::max(start, positionOf(from)));
         scan.next() && scan.header().baseOffset() < to;) {
        if (scan.header().maxTimestamp() < timestamp || !scan.whole().hasValidCrc()) {
            continue;
        }
        for (protocol::RecordReader reader(scan.whole()); const auto* record = reader.next();) {
            if (record->timestamp >= timestamp && record->offset >= from && record->offset < to) {
                return TimestampedOffset{record->offset, record->timestamp, scan.header().leaderEpoch()};
            }
        }
    }
    return std::nullopt;
}

} // namespace vitrine::log
