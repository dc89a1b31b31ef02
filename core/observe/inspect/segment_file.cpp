#include "core/observe/inspect/segment_file.h"

#include "core/kafka/log/batch_scanner.h"
#include "core/kafka/log/layout.h"
#include "core/kafka/log/segment.h"

namespace vitrine::inspect {

namespace {

std::shared_ptr<File> openIfThere(FileSystem& files, const TopicPartition& partition, Offset base,
                                  std::string_view suffix) {
    const std::string path = log::pathIn(partition, log::offsetFileName(base, suffix));
    return files.exists(path) ? files.open(path) : nullptr;
}

} // namespace

SegmentFile::SegmentFile(FileSystem& files, const TopicPartition& partition, Offset base)
    : SegmentFile(openIfThere(files, partition, base, log::Segment::logSuffix),
                  openIfThere(files, partition, base, log::Segment::indexSuffix), base) {}

SegmentFile::SegmentFile(std::shared_ptr<File> file, std::shared_ptr<File> index, Offset base)
    : base_(base), file_(std::move(file)) {
    index_.open(std::move(index));
}

// The index of a node that lost power may point anywhere.
std::optional<int64_t> SegmentFile::positionOf(size_t entry) const {
    const auto [relative, position] = index_.at(entry);
    if (position < 0 || position >= file_->size()) {
        return std::nullopt;
    }
    log::BatchScanner batch(file_, position);
    return batch.next() && batch.header().lastOffset() == base_ + relative ? std::optional<int64_t>(position)
                                                                           : std::nullopt;
}

int64_t SegmentFile::startWithin(size_t entries) const {
    while (entries-- > 0) {
        if (const auto position = positionOf(entries)) {
            return *position;
        }
    }
    return 0;
}

StoredBatch SegmentFile::atByte(int64_t position) const {
    position = std::max<int64_t>(0, std::min(position, file_->size() - 1));
    const size_t before =
        index_.countWhile([&](log::IndexFile::Entry entry) { return entry.value <= position; });
    log::BatchScanner scan(file_, startWithin(before));
    while (scan.next() && scan.position() + static_cast<int64_t>(scan.header().size()) <= position) {
    }
    return read(scan.position());
}

StoredBatch SegmentFile::atOffset(Offset offset) const {
    const size_t before =
        index_.countWhile([&](log::IndexFile::Entry entry) { return entry.key <= offset - base_; });
    log::BatchScanner scan(file_, startWithin(before));
    while (scan.next() && scan.header().lastOffset() < offset) {
    }
    return atByte(scan.position());
}

StoredBatch SegmentFile::read(int64_t position) const {
    StoredBatch batch{.position = position, .fileSize = file_->size()};
    const auto firstBytes = [&] {
        return file_->read(position, std::min(static_cast<size_t>(batch.size), Anatomy::maxBytes));
    };
    if (log::BatchScanner scan(file_, position); scan.next()) {
        batch.size = static_cast<int64_t>(scan.header().size());
        batch.anatomy = dissect(firstBytes(), scan.hasValidCrc() ? Condition::Sound : Condition::BadCrc);
        return batch;
    }
    // Its length cannot be trusted, so it reaches to the next batch that the index knows.
    std::optional<int64_t> next;
    for (size_t entry = index_.countWhile([&](log::IndexFile::Entry each) { return each.value <= position; });
         next <= position && entry < index_.count(); ++entry) {
        next = positionOf(entry);
    }
    const bool isLast = next <= position;
    batch.size = (isLast ? batch.fileSize : *next) - position;
    if (batch.size > 0) {
        Bytes bytes = firstBytes();
        const bool isTorn =
            isLast && (bytes.size() < protocol::BatchView::headerSize || protocol::headerOf(bytes));
        batch.anatomy = dissect(std::move(bytes), isTorn ? Condition::Torn : Condition::BadHeader);
    }
    return batch;
}

} // namespace vitrine::inspect
